//! Guests with no phone, and the boards that they share.

use tostadas_party::*;
use tostadas_rules::Side;

use super::Party;

pub fn add(names: &[&str]) -> Command {
    Command::AddGuests { names: names.iter().map(ToString::to_string).collect() }
}

pub fn boards(paper: u32, device: bool) -> Command {
    Command::SetBoards { boards: Boards { paper, device } }
}

pub fn acting_for(guest: GuestId, command: Command) -> Command {
    Command::For { guest, command: command.into() }
}

impl Party {
    /// A host's screen, and so many guests of whom none has a phone.
    pub fn phoneless(count: usize) -> (Party, ConnectionId) {
        let (mut party, host) = Party::of(0);
        party.add_phoneless(host, count);
        (party, host)
    }

    pub fn add_phoneless(&mut self, host: ConnectionId, count: usize) {
        let names = (1..=count).map(|number| format!("Gran {number}")).collect();
        self.send(host, Command::AddGuests { names }).unwrap();
    }

    /// The tables whose games are not over.
    pub fn live(&self) -> Vec<TableView> {
        self.look().tables.into_iter().filter(|table| table.ending.is_none()).collect()
    }

    /// Sends a player's command from their own phone, or else from this device.
    pub fn act(&mut self, device: ConnectionId, guest: GuestId, command: Command) {
        let has_phone = self.clients.values().any(|it| it.you.guest == Some(guest));
        let sent = if has_phone {
            self.tell(guest.0, command)
        } else {
            self.send(device, acting_for(guest, command))
        };
        sent.unwrap();
    }

    pub fn ready_on(&mut self, device: ConnectionId, table: &TableView) {
        for side in Side::ALL {
            self.act(device, table.players[side], Command::Ready { game: table.at.game });
        }
    }

    /// Answers a call, and has o resign.
    pub fn finish_on(&mut self, device: ConnectionId, table: &TableView) {
        self.ready_on(device, table);
        self.act(device, table.players.o, Command::Resign { at: table.at });
    }
}

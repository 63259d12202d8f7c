use serde::{Deserialize, Serialize};
use tostadas_rules::BySide;

use super::{Character, Guest, GuestId, GuestKind};
use crate::protocol::seat_ids;
use crate::token::Fingerprint;
use crate::{BotLevel, Player, Refusal, Seat, name};

/// Far more than a host removes by hand, and a bound on what a program can make a room store.
const MOST_BARRED: usize = 4096;

/// A room's guests in the order of their arrival, the departed included.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Guests {
    pub list: Vec<Guest>,
    last_id: u32,
    /// The tokens of removed guests who are no longer listed.
    #[serde(default)]
    barred: Vec<Fingerprint>,
}

impl Guests {
    pub fn get(&self, id: GuestId) -> Option<&Guest> {
        // Until somebody comes back or is forgotten, they are in the order of their numbers.
        let likely = self.list.get((id.0 as usize).wrapping_sub(1));
        likely.into_iter().chain(&self.list).find(|guest| guest.id == id)
    }

    /// The guest in a seat, if it is a guest's.
    pub fn at(&self, seat: Seat) -> Option<&Guest> {
        self.get(seat.guest()?)
    }

    /// The level of the bot in a seat, be it a guest or the format's own.
    pub fn bot_at(&self, seat: Seat) -> Option<BotLevel> {
        match seat {
            Seat::Bot(level) => Some(level),
            _ => self.at(seat)?.bot,
        }
    }

    pub fn has_no_phone(&self, seat: impl Into<Seat>) -> bool {
        self.at(seat.into()).is_some_and(|guest| guest.kind == GuestKind::NoPhone)
    }

    /// The guest, unless they have departed.
    pub fn get_in(&mut self, id: GuestId) -> Result<&mut Guest, Refusal> {
        let found = self.list.iter_mut().find(|guest| guest.id == id && guest.is_in());
        found.ok_or(Refusal::NoSuchGuest)
    }

    pub fn with_token(&self, token: &Fingerprint) -> Option<&Guest> {
        self.list.iter().find(|guest| guest.token.as_ref() == Some(token))
    }

    pub fn is_barred(&self, token: &Fingerprint) -> bool {
        match self.with_token(token) {
            Some(guest) => guest.is_removed(),
            None => self.barred.contains(token),
        }
    }

    /// Takes a departed guest off the list. One who was removed stays barred.
    pub fn forget(&mut self, id: GuestId) {
        let gone = self.list.extract_if(.., |guest| guest.id == id);
        self.barred.extend(gone.filter(Guest::is_removed).filter_map(|guest| guest.token));
        self.barred.drain(..self.barred.len().saturating_sub(MOST_BARRED));
    }

    pub fn wants_to_play(&self, id: GuestId) -> bool {
        self.get(id).is_some_and(Guest::wants_to_play)
    }

    /// Those who want to play, whether or not they are away.
    pub fn players(&self) -> impl Iterator<Item = &Guest> {
        self.list.iter().filter(|guest| guest.wants_to_play())
    }

    pub fn available(&self) -> impl Iterator<Item = GuestId> {
        self.list.iter().filter(|guest| guest.is_available()).map(|guest| guest.id)
    }

    /// How a game's players go down in the history.
    pub fn players_at(&self, seats: BySide<Seat>) -> BySide<Player> {
        BySide::from_fn(|side| match (self.player(seats[side]), seats[!side]) {
            (team, Seat::Rivals) => Player { name: "Team Salsa".into(), ..team },
            (player, _) => player,
        })
    }

    pub fn player(&self, seat: impl Into<Seat>) -> Player {
        let seat = seat.into();
        let (name, number) = match (self.at(seat), seat) {
            (Some(known), _) => (known.name.clone(), known.number),
            (None, Seat::Bot(level)) => (level.title(), 1),
            (None, Seat::Rivals) => ("Team Guac".into(), 1),
            (None, _) => ("The room".into(), 1),
        };
        Player { guest: seat_ids::id_of(seat), name, number }
    }

    pub fn count_in(&self) -> usize {
        self.list.iter().filter(|guest| guest.is_in()).count()
    }

    /// Lets a guest in. One who had departed with this token is the same guest again.
    pub fn admit(&mut self, token: Option<Fingerprint>, name: String, watching: bool) -> GuestId {
        let former = token.as_ref().and_then(|token| self.with_token(token)).map(|guest| guest.id);
        let id = former.unwrap_or_else(|| {
            self.last_id += 1;
            GuestId(self.last_id)
        });
        let former = self.list.extract_if(.., |guest| guest.id == id).last();
        let (has_hosted, hand) =
            former.as_ref().map(|it| (it.has_hosted, it.hand)).unwrap_or_default();
        let character =
            self.free_character(former.map_or(Character::usual_for(id), |it| it.character));
        let number = self.free_number(&name, id);
        let (departure, kind, bot, away, obeyed, reactions, present, host) = Default::default();
        self.list.push(Guest {
            id,
            token,
            name,
            number,
            watching,
            departure,
            kind,
            bot,
            away,
            character,
            hand,
            has_hosted,
            obeyed,
            reactions,
            present,
            host,
        });
        id
    }

    pub fn rename(&mut self, id: GuestId, name: String) -> Result<(), Refusal> {
        let number = self.free_number(&name, id);
        let guest = self.get_in(id)?;
        if guest.name == name {
            return Err(Refusal::Unchanged);
        }
        (guest.name, guest.number) = (name, number);
        Ok(())
    }

    fn free_number(&self, name: &str, owner: GuestId) -> u32 {
        let likeness = name::likeness(name);
        let is_namesake = |it: &&Guest| it.id != owner && name::likeness(&it.name) == likeness;
        let taken: Vec<u32> = self.list.iter().filter(is_namesake).map(|it| it.number).collect();
        (1..).find(|number| !taken.contains(number)).unwrap_or(1)
    }
}

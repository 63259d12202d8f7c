//! Who has which hand, and what follows for their games.

use tostadas_rules::BySide;

use super::{Seating, Surface};
use crate::guest::Guest;
use crate::hand::GivenHand;
use crate::results::Tallies;
use crate::table::Table;
use crate::{GuestId, Hand, Refusal, Seat};

impl Seating {
    /// A guest's hand in their next game. A bot would use no help.
    pub fn hand_of(&self, guest: &Guest, tallies: &Tallies) -> Hand {
        let moves = self.settings.even_out && guest.bot.is_none();
        if moves { guest.hand.evened_out(tallies.of(guest.id)) } else { guest.hand.chosen }
    }

    /// The hands that two players would have. There are none against a team, and paper gives
    /// neither warnings nor hints.
    pub(super) fn hands_at(&self, seats: BySide<Seat>, surface: Surface) -> BySide<Hand> {
        let Some(guests) = Seat::guests(seats) else { return BySide::default() };
        let tallies =
            if self.settings.even_out { self.results.tallies() } else { Tallies::default() };
        let most = if surface.is_screen() { Hand::Hints } else { Hand::Start };
        let hand = |guest| self.guests.get(guest).map(|it| self.hand_of(it, &tallies).min(most));
        BySide::from_fn(|side| hand(guests[side]).unwrap_or_default())
    }

    /// These seats, or swapped if o has the higher hand and so starts.
    pub fn by_hands(&self, seats: BySide<Seat>) -> BySide<Seat> {
        let hands = self.hands_at(seats, Surface::Screen);
        if hands.o > hands.x { BySide { x: seats.o, o: seats.x } } else { seats }
    }

    pub fn set_hand(&mut self, id: GuestId, hand: Hand) -> Result<(), Refusal> {
        let given = GivenHand::new(hand, self.results.tallies().of(id));
        let guest = self.guests.get_in(id)?;
        if guest.bot.is_some() {
            return Err(Refusal::WrongFormat);
        }
        if std::mem::replace(&mut guest.hand, given) == given {
            return Err(Refusal::Unchanged);
        }
        self.apply_hands();
        Ok(())
    }

    /// Starts afresh each game that has not begun, and whose hands have changed.
    pub fn apply_hands(&mut self) {
        self.lay_again(|seating, it: &Table| {
            it.help.hands != seating.hands_at(it.seats, it.surface)
        });
    }
}

//! The snack with a face that a guest is known by.

use serde::{Deserialize, Serialize};

use super::{GuestId, Guests};
use crate::{Refusal, name};

/// One of the 64 characters, from 0. What each looks like is up to the client.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
pub struct Character(pub(super) u8);

impl Character {
    /// How many there are.
    pub const COUNT: u8 = 64;

    /// Its number, from 0.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The one that a guest gets unless it is taken.
    pub(crate) fn usual_for(guest: GuestId) -> Character {
        Character((guest.0.wrapping_sub(1) % u32::from(Character::COUNT)) as u8)
    }

    fn bit(self) -> u64 {
        1 << self.0
    }

    /// This one, or else the next that is not among those bits.
    fn or_next_free(self, taken: u64) -> Option<Character> {
        let ahead = (0..Character::COUNT).map(|step| Character((self.0 + step) % Character::COUNT));
        ahead.into_iter().find(|it| taken & it.bit() == 0)
    }
}

impl TryFrom<u8> for Character {
    type Error = Refusal;

    fn try_from(number: u8) -> Result<Character, Refusal> {
        (number < Character::COUNT).then_some(Character(number)).ok_or(Refusal::BadCommand)
    }
}

impl Guests {
    pub fn set_character(&mut self, id: GuestId, character: Character) -> Result<(), Refusal> {
        let is_taken = self.characters_in_use() & character.bit() != 0;
        let guest = self.get_in(id)?;
        if guest.character == character {
            return Err(Refusal::Unchanged);
        }
        if is_taken {
            return Err(Refusal::CharacterTaken);
        }
        guest.character = character;
        Ok(())
    }

    /// For somebody who is not listed. Those who have gone may be back, so theirs go last.
    pub(super) fn free_character(&self, wish: Character) -> Character {
        let listed = self.list.iter().fold(0, |taken, guest| taken | guest.character.bit());
        wish.or_next_free(listed).or(wish.or_next_free(self.characters_in_use())).unwrap_or(wish)
    }

    /// Of two guests with one character, as when one has come back, gives the later another.
    pub fn part_lookalikes(&mut self) {
        let (mut taken, mut seen) = (self.characters_in_use(), 0);
        for guest in self.list.iter_mut().filter(|guest| guest.is_in()) {
            if seen & guest.character.bit() != 0 {
                guest.character = guest.character.or_next_free(taken).unwrap_or(guest.character);
            }
            (taken, seen) = (taken | guest.character.bit(), seen | guest.character.bit());
        }
    }

    /// Gives each guest the character and the hand that their namesake had at an earlier party.
    pub fn take_after(&mut self, earlier: &Guests) {
        let known: Vec<_> = earlier.list.iter().map(|it| (name::likeness(&it.name), it)).collect();
        for index in 0..self.list.len() {
            let (likeness, own) =
                (name::likeness(&self.list[index].name), self.list[index].character);
            let Some((_, then)) = known.iter().rfind(|(name, _)| *name == likeness) else {
                continue;
            };
            let holder = self.list.iter_mut().find(|guest| guest.character == then.character);
            holder.into_iter().for_each(|holder| holder.character = own);
            (self.list[index].character, self.list[index].hand) =
                (then.character, then.hand.carried_over());
        }
    }

    fn characters_in_use(&self) -> u64 {
        let present = self.list.iter().filter(|guest| guest.is_in());
        present.fold(0, |taken, guest| taken | guest.character.bit())
    }
}

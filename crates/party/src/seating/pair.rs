//! How the table of a room for two differs from a party's.

use super::Seating;
use crate::Terms;

impl Seating {
    pub fn are_friends(&self) -> bool {
        self.pair.is_some_and(|pair| !pair.strangers)
    }

    pub fn are_strangers(&self) -> bool {
        self.pair.is_some_and(|pair| pair.strangers)
    }

    /// Whether the invited friend has yet to come. Nothing at the table counts until then.
    pub fn awaits_friend(&self) -> bool {
        self.pair.is_some_and(|pair| pair.vacant.is_some())
    }

    pub fn set_terms(&mut self, Terms { rules, clock }: Terms) {
        (self.settings.rules, self.settings.clock) = (rules, clock);
        match self.tables.first() {
            Some(table) if self.awaits_friend() => {
                self.start_game(table.id, table.seats, table.gold)
            }
            _ => self.apply_settings(),
        }
    }
}

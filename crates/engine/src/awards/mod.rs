//! The end of a party: the game of the night, and an award that is true of each guest.
//!
//! The [`Jury`] reads each game as two `showing`s, and adds them to the players' `career`s. Those
//! give every guest several `claims`, of which they get one.

mod career;
mod claims;
mod jury;
mod kind;
mod moment;
mod party;
mod showing;

use serde::{Deserialize, Serialize};

pub use self::jury::Jury;
pub use self::kind::AwardKind;
pub use self::moment::{Highlight, Moment};
pub use self::party::{PartyGame, PartyGuest, PartyPlayer, PartySummary};
use crate::{Error, ErrorCode};

/// The most guests in a request, each of whom is answered with a whole game.
const MOST_GUESTS: usize = 320;

/// A party to give awards for.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
pub struct AwardsSpec {
    /// Who was there.
    pub summary: PartySummary,
    /// Its games, in any order.
    pub games: Vec<PartyGame>,
}

impl AwardsSpec {
    /// Works out the awards, after solving the games' rules if nobody has yet.
    ///
    /// # Errors
    ///
    /// If a game is against the rules, or there are more guests than a room can list.
    pub fn decide(&self) -> Result<Awards, Error> {
        if self.summary.guests.len() > MOST_GUESTS {
            let message = format!("a party has at most {MOST_GUESTS} guests");
            return Err(Error::new(ErrorCode::BadRequest, message));
        }
        let mut order: Vec<_> = self.games.iter().collect();
        order.sort_by_key(|game| game.game);
        let mut jury = Jury::new(self.summary.clone());
        order.into_iter().try_for_each(|game| jury.watch(game.clone()))?;
        Ok(jury.decide())
    }
}

/// What a party is remembered by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct Awards {
    /// The party's number.
    pub party: u32,
    /// How many took part.
    pub guests: usize,
    /// When its last game ended, in milliseconds since 1970.
    pub ended: Option<u64>,
    /// The game that is most worth seeing again, if one was played out on a screen.
    pub game_of_the_night: Option<Moment>,
    /// One for each guest, in the summary's order.
    pub awards: Vec<Award>,
}

impl Awards {
    /// Only what is on one guest's card, if they took part.
    pub fn of_guest(&self, guest: u32) -> Option<Awards> {
        let award = self.awards.iter().find(|award| award.guest == guest)?.clone();
        Some(Awards { game_of_the_night: None, awards: vec![award], ..*self })
    }
}

/// One guest's award.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct Award {
    /// Whose it is.
    pub guest: u32,
    /// What it is for.
    pub kind: AwardKind,
    /// The number that its kind speaks of, or else 0.
    pub count: u32,
    /// The opponent, if it is about one game.
    pub rival: Option<u32>,
    /// The guest's team, if it is for what the team did.
    pub team: Option<u32>,
    /// From the award's game if that has moves, and otherwise their best, if they made a move.
    pub moment: Option<Moment>,
}

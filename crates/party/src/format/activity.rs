//! What each guest should do now. A client that reads this need not know the format.

use serde::{Deserialize, Serialize};

use super::FormatView;
use crate::guest::Guest;
use crate::seating::Seating;
use crate::{GuestId, TableId};

/// What a guest should do now, or what they are waiting for. A pause does not change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum Activity {
    /// They are called to a table, or their game there is on.
    Play {
        /// Where.
        table: TableId,
    },
    /// They vote on their team's moves.
    Vote,
    /// They have chosen to watch.
    Watch,
    /// They missed a game, and are passed over until they send `back`.
    Away,
    /// There is nobody to play against yet.
    NeedOpponent,
    /// Their next game starts once both players have sent `rematch`.
    Rematch {
        /// Against whom.
        opponent: GuestId,
        /// Who will play x.
        starter: GuestId,
        /// Whether they have sent it.
        asked: bool,
    },
    /// Others have the only table, until one of them gives it up.
    WaitForSeat,
    /// They wait in line for a table.
    InLine {
        /// 1 for the next.
        place: usize,
    },
    /// They have won or are the champion, and keep their table for the next game.
    StayOn,
    /// Their next opponent is known.
    WaitFor {
        /// Who.
        opponent: GuestId,
    },
    /// Their next opponent depends on the games still being played.
    WaitForRound,
    /// They have no game in this round.
    Bye,
    /// They came late, and play from the next round.
    JoinNextRound,
    /// They came too late, and must wait for the next party.
    TooLate,
    /// They have been knocked out.
    Out,
    /// They have played all their games.
    Done,
    /// They wait for the host to say that everybody is in.
    Gather,
}

impl FormatView {
    /// What a guest who is in the room should do now.
    pub(crate) fn activity_of(&self, guest: &Guest, seating: &Seating) -> Activity {
        if let Some(table) = seating.live_table_of(guest.id) {
            return Activity::Play { table: table.id };
        }
        match self {
            _ if guest.away => Activity::Away,
            _ if guest.watching => Activity::Watch,
            FormatView::Series(series) => series.activity_of(guest.id),
            FormatView::WinnerStays(winner_stays) => winner_stays.activity_of(guest.id, seating),
            FormatView::Tournament(tournament) => tournament.activity_of(guest.id),
            FormatView::Crowd(_) => Activity::Vote,
            FormatView::Teams(teams) => teams.activity_of(guest),
        }
    }
}

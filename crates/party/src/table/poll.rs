//! A team's vote on a move.

use serde::{Deserialize, Serialize};
use tostadas_rules::Move;

use crate::timer::Timer;
use crate::{Countdown, GuestId, Millis, Refusal};

/// The time to vote.
pub(crate) const POLL: Millis = 8_000;

/// The votes on the next move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct PollView {
    /// The moves that have votes, the leader first. It is played when the time is up. Against
    /// people this is empty, and the team has it in `you.votes`.
    pub votes: Vec<Votes>,
    /// How many guests have voted.
    #[serde(default)]
    pub cast: usize,
    /// How many guests have voted or are expected to.
    pub voters: usize,
    /// The time left. It starts again if nobody has voted, and shortens once everybody has.
    pub countdown: Countdown,
}

/// The votes for one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct Votes {
    /// The move.
    #[serde(rename = "move")]
    pub played: Move,
    /// Who wants it.
    pub guests: Vec<GuestId>,
}

/// After a restart the ballots stand, and the time to vote begins again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Poll {
    /// In the order in which they were cast.
    pub ballots: Vec<(GuestId, Move)>,
    /// Whether only its team may see them.
    #[serde(default)]
    pub secret: bool,
    /// How many more are expected.
    #[serde(skip)]
    pub awaited: usize,
    #[serde(skip, default = "time_to_vote")]
    pub timer: Timer,
}

fn time_to_vote() -> Timer {
    Timer::new(POLL)
}

impl Poll {
    pub fn new(secret: bool) -> Poll {
        Poll { ballots: Vec::new(), secret, awaited: 0, timer: time_to_vote() }
    }

    /// Casts or changes a vote.
    pub fn cast(&mut self, guest: GuestId, played: Move) -> Result<(), Refusal> {
        if self.ballots.contains(&(guest, played)) {
            return Err(Refusal::Unchanged);
        }
        self.ballots.retain(|&(voter, _)| voter != guest);
        self.ballots.push((guest, played));
        Ok(())
    }

    /// Of moves with as many votes, the one with the oldest vote leads.
    pub fn count(&self) -> Vec<Votes> {
        let mut votes: Vec<Votes> = Vec::new();
        for &(guest, played) in &self.ballots {
            match votes.iter_mut().find(|it| it.played == played) {
                Some(known) => known.guests.push(guest),
                None => votes.push(Votes { played, guests: vec![guest] }),
            }
        }
        votes.sort_by_key(|it| std::cmp::Reverse(it.guests.len()));
        votes
    }

    pub fn view(&self, now: Millis) -> PollView {
        let (votes, cast) =
            (if self.secret { Vec::new() } else { self.count() }, self.ballots.len());
        PollView { votes, cast, voters: cast + self.awaited, countdown: self.timer.view(now) }
    }
}

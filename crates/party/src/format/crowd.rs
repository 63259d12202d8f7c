//! The room votes on its moves against a bot.

use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Side};

use super::{Format, FormatView};
use crate::guest::Guest;
use crate::protocol::seat_ids;
use crate::results::{Event, Results, Tallies};
use crate::seating::{Seating, Surface};
use crate::standings::Merit;
use crate::table::{Poll, Table};
use crate::{
    BotLevel, Command, GuestId, GuestKind, Millis, Refusal, Score, Scoring, Seat, TableId, TieBreak,
};

const TABLE: TableId = TableId(1);
/// The time to see the votes once everybody has cast theirs.
const LAST_LOOK: Millis = 1_000;

/// The score of the room against a bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct CrowdView {
    /// What stands for the room in a table's `players`. It is not among the guests.
    pub crowd: GuestId,
    /// What stands for the bot there. It is not among the guests either.
    pub bot: GuestId,
    /// The bot's level.
    pub level: BotLevel,
    /// How many games there are to be.
    pub games: u32,
    /// The games that the room has won.
    pub wins: u32,
    /// The games drawn.
    pub draws: u32,
    /// The games that the bot has won.
    pub losses: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Crowd {
    level: BotLevel,
    games: u32,
    over: bool,
}

impl Crowd {
    pub fn new(level: BotLevel, games: u32) -> Crowd {
        Crowd { level, games, over: false }
    }

    fn score_in(&self, results: &Results) -> Score {
        Score { games: Some(self.games), ..results.score([Seat::Team, Seat::Bot(self.level)]) }
    }
}

impl Format for Crowd {
    fn arrange(&mut self, seating: &mut Seating, now: Millis) {
        if seating.is_quiet(now) {
            let played = self.score_in(&seating.results).played();
            self.over = played >= self.games;
            if !self.over {
                let side = Side::ALL[played as usize % 2];
                let seat = |it| if it == side { Seat::Team } else { Seat::Bot(self.level) };
                seating.call(TABLE, BySide::from_fn(seat), 0, Surface::Screen);
            }
        }
        close_poll(seating, now);
        keep_poll(seating, now);
    }

    fn command(
        &mut self,
        by: GuestId,
        command: &Command,
        seating: &mut Seating,
    ) -> Result<(), Refusal> {
        let Command::Vote { at, played } = *command else { return Err(Refusal::WrongFormat) };
        if !seating.guests.wants_to_play(by) {
            return Err(Refusal::Watching);
        }
        let table = seating.tables.first_mut().ok_or(Refusal::Stale)?;
        table.check(at)?;
        let poll = table.poll.as_mut().ok_or(Refusal::NotYourTurn)?;
        table.board.position().play(played).map_err(|reason| Refusal::IllegalMove { reason })?;
        poll.cast(by, played)?;
        table.changed = true;
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.over
    }

    fn has_one_table(&self) -> bool {
        true
    }

    fn bot(&self) -> Option<BotLevel> {
        Some(self.level)
    }

    fn score(&self, results: &Results) -> Option<Score> {
        Some(self.score_in(results))
    }

    fn scoring(&self) -> (Scoring, &'static [TieBreak]) {
        (Scoring::Votes, &[])
    }

    fn takes_part(&self, guest: &Guest) -> bool {
        is_voter(guest)
    }

    fn merits(&self, guests: &[GuestId], tallies: &Tallies, _: &Seating) -> Vec<Merit> {
        let merit = |&guest: &GuestId| Merit {
            guest,
            points: tallies.of(guest).votes_played,
            credit: 0,
            tie_breaks: vec![],
        };
        guests.iter().map(merit).collect()
    }

    fn mentions(&self, _: GuestId) -> bool {
        false
    }

    fn view(&self, seating: &Seating) -> FormatView {
        let Crowd { level, games, .. } = *self;
        let Score { wins: [wins, losses], draws, .. } = self.score_in(&seating.results);
        let (crowd, bot) = (seat_ids::id_of(Seat::Team), seat_ids::id_of(Seat::Bot(level)));
        FormatView::Crowd(CrowdView { crowd, bot, level, games, wins, draws, losses })
    }
}

fn is_voter(guest: &Guest) -> bool {
    guest.kind == GuestKind::Phone && guest.wants_to_play()
}

/// Plays the leading move once the time is up. The room never plays a move that nobody chose.
fn close_poll(seating: &mut Seating, now: Millis) -> Option<()> {
    let table = seating.tables.first_mut()?;
    let poll = table.poll.take_if(|poll| poll.timer.is_up(now))?;
    let (at, leader) = (table.at(), poll.count().into_iter().next()?);
    seating.play(Seat::Team, at, leader.played, now).ok()?;
    seating.record(Event::Vote(leader.guests));
    Some(())
}

/// Keeps a poll open while it is the room's turn.
fn keep_poll(seating: &mut Seating, now: Millis) {
    let is_due = |it: &&mut Table| it.seats[it.chooser()] == Seat::Team;
    let Some(table) = seating.tables.first_mut().filter(|it| it.is_live()).filter(is_due) else {
        return;
    };
    let poll = table.poll.get_or_insert_with(|| Poll::new().into());
    let before = poll.view(now);
    poll.ballots.retain(|&(voter, _)| seating.guests.wants_to_play(voter));
    let has_voted = |guest: &Guest| poll.ballots.iter().any(|&(voter, _)| voter == guest.id);
    let awaited =
        seating.guests.list.iter().filter(|it| is_voter(it) && it.present && !has_voted(it));
    poll.awaited = awaited.count();
    if poll.awaited == 0 && !poll.ballots.is_empty() {
        poll.timer.shorten(LAST_LOOK, now);
    }
    table.changed |= poll.view(now) != before;
}

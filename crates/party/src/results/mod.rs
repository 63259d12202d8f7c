//! A party's one list of results. Standings, scores, brackets, the podium and `results.csv` are all
//! worked out from it, and nothing else counts anything.

mod tally;

use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Side};

use crate::{Form, GameId, GuestId, Score, Seat};
pub(crate) use tally::{Tallies, Tally};

/// How many results a party that may run for ever keeps one by one.
const KEPT: usize = 500;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Results {
    /// The sum of the results that came before the list's first.
    earlier: Sums,
    list: Vec<Entry>,
    /// How many have left the list, all of them older than any that can be taken back.
    #[serde(default)]
    dropped: usize,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Sums {
    tallies: Tallies,
    scores: Vec<Score>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entry {
    /// A tournament's round, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    round: Option<usize>,
    event: Event,
}

/// Something that counts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Game {
        /// Its number in the room's history, if that is known.
        game: Option<GameId>,
        seats: BySide<Seat>,
        winner: Option<Side>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        right_picks: Vec<GuestId>,
    },
    /// A pairing was not played. With no winner, both were missing.
    Walkover { guests: [GuestId; 2], winner: Option<GuestId> },
    /// A guest got through a round with nobody to beat.
    Bye(GuestId),
    /// A guest won a drawn pairing by lot.
    Lot(GuestId),
    /// These guests were the team on this side of a game, which counts as each one's own.
    Shared { guests: Vec<GuestId>, side: Side, winner: Option<Side> },
    /// A team played the move that these guests voted for.
    Vote(Vec<GuestId>),
}

impl Event {
    /// Whether it is a result of this guest's own.
    pub fn is_of(&self, guest: GuestId) -> bool {
        match self {
            Event::Game { seats, .. } => [seats.x, seats.o].contains(&guest.into()),
            Event::Walkover { guests, .. } => guests.contains(&guest),
            Event::Bye(own) | Event::Lot(own) => *own == guest,
            Event::Vote(guests) | Event::Shared { guests, .. } => guests.contains(&guest),
        }
    }
}

impl Results {
    /// A list that begins where only the sums of the results so far are known.
    pub fn after(tallies: Tallies, score: Option<Score>) -> Results {
        Results { earlier: Sums { tallies, scores: Vec::from_iter(score) }, ..Results::default() }
    }

    pub fn add(&mut self, round: Option<usize>, event: Event) {
        self.list.push(Entry { round, event });
        if round.is_none() && self.list.len() > KEPT {
            self.earlier.add(&self.list.remove(0).event);
            self.dropped += 1;
        }
    }

    pub fn withdraw(&mut self, event: &Event) {
        self.dropped += self.list.extract_if(.., |entry| entry.event == *event).count();
    }

    /// Puts back a result of the first round that was withdrawn, if it was.
    pub fn reinstate(&mut self, event: Event) {
        if self.dropped > 0 && self.list.iter().all(|entry| entry.event != event) {
            self.list.insert(0, Entry { round: Some(1), event });
            self.dropped -= 1;
        }
    }

    /// How many results there have been.
    pub fn count(&self) -> usize {
        self.dropped + self.list.len()
    }

    /// The results that followed the first `count`.
    pub fn since(&self, count: usize) -> impl Iterator<Item = &Event> {
        self.list.iter().skip(count.saturating_sub(self.dropped)).map(|entry| &entry.event)
    }

    /// Whether there have been so many results, and all since are still known one by one.
    pub fn can_truncate(&self, count: usize) -> bool {
        (self.dropped..=self.count()).contains(&count)
    }

    /// Takes back the results that followed the first `count`.
    pub fn truncate(&mut self, count: usize) {
        self.list.truncate(count.saturating_sub(self.dropped));
    }

    /// Drops the sums of a guest whom the room no longer lists.
    pub fn forget(&mut self, guest: GuestId) {
        self.earlier.tallies.forget(guest);
        self.earlier.scores.retain(|score| !score.seats.contains(&guest.into()));
    }

    /// The results of a tournament's rounds, in order.
    pub fn in_rounds(&self, is_wanted: impl Fn(usize) -> bool) -> impl Iterator<Item = &Event> {
        self.list.iter().filter(move |it| it.round.is_some_and(&is_wanted)).map(|it| &it.event)
    }

    pub fn tallies(&self) -> Tallies {
        let mut tallies = self.earlier.tallies.clone();
        self.list.iter().for_each(|entry| tallies.add(&entry.event));
        tallies
    }

    /// The records of two players, if either has one.
    pub fn form(&self, seats: BySide<Seat>) -> Option<BySide<Form>> {
        let tallies = self.tallies();
        let form = BySide::from_fn(|side| {
            let tally = seats[side].guest().map(|it| tallies.of(it)).unwrap_or_default();
            Form { wins: tally.wins, losses: tally.losses, streak: tally.streak }
        });
        (form != BySide::default()).then_some(form)
    }

    /// How the games between these two have gone.
    pub fn score(&self, seats: [Seat; 2]) -> Score {
        let mut score = Score::new(seats);
        self.earlier.scores.iter().for_each(|&earlier| score.add(earlier));
        self.list.iter().filter_map(|it| score_of(&it.event)).for_each(|game| score.add(game));
        score
    }
}

impl Sums {
    fn add(&mut self, event: &Event) {
        self.tallies.add(event);
        let Some(game) = score_of(event) else { return };
        match self.scores.iter_mut().find(|score| score.is_between(game.seats)) {
            Some(score) => score.add(game),
            None => self.scores.push(game),
        }
    }
}

fn score_of(event: &Event) -> Option<Score> {
    let Event::Game { seats, winner, .. } = *event else { return None };
    let wins = Side::ALL.map(|side| u32::from(winner == Some(side)));
    Some(Score { wins, draws: u32::from(winner.is_none()), ..Score::new([seats.x, seats.o]) })
}

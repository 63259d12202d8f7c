//! A party whose games take simulated time and end by chance.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use tostadas_party::*;
use tostadas_rules::Side;

use super::page::*;
use crate::support::{add, boards};

/// The time to change places. A game then takes one to three minutes.
const HANDOVER: Millis = 20_000;

pub struct Evening {
    pub page: Page,
    plan: Plan,
    rng: Rng,
    /// When each game that has been called ends.
    ends: BTreeMap<GameId, Millis>,
    /// For each guest who waits, the games that have been called meanwhile.
    passed: BTreeMap<GuestId, usize>,
    /// The most that one guest has seen called in one wait.
    pub longest_wait: usize,
}

impl Evening {
    /// The phone is one of the boards on odd seeds.
    pub fn new(plan: Plan, guests: usize, count: u32, seed: u32) -> Evening {
        let boards = if seed % 2 == 1 { phone_and(count - 1) } else { paper(count) };
        let page = Page::after(Kept::default(), guests, boards, plan, seed);
        let (rng, (ends, passed)) = (Rng::with_seed(seed.into()), Default::default());
        Evening { page, plan, rng, ends, passed, longest_wait: 0 }
    }

    /// Plays on until the next game ends. Winner stays on is ended after two games a guest.
    pub fn step(&mut self, draws: f64) {
        self.check_boards();
        self.note_calls();
        let page = &mut self.page;
        if self.plan == Plan::WinnerStays && page.kept.history.len() >= 2 * page.room.guests.len() {
            return page.send(Command::End { party: 1 }).unwrap();
        }
        let table = page.tables.iter().min_by_key(|it| self.ends[&it.at.game]).unwrap().clone();
        page.now = page.now.max(self.ends[&table.at.game]);
        page.finish(&table, (self.rng.f64() >= draws).then(|| Side::ALL[self.rng.usize(..2)]));
    }

    fn note_calls(&mut self) {
        let Page { tables, room, now, .. } = &self.page;
        let called: Vec<_> =
            tables.iter().filter(|it| !self.ends.contains_key(&it.at.game)).collect();
        for table in &called {
            self.ends.insert(table.at.game, now + HANDOVER + self.rng.u64(60_000..=180_000));
        }
        for guest in &room.guests {
            let passed = self.passed.entry(guest.id).or_default();
            *passed = match guest.now {
                Some(Activity::Play { .. } | Activity::Out | Activity::Done) => 0,
                _ => *passed + called.len(),
            };
            self.longest_wait = self.longest_wait.max(*passed);
        }
    }

    fn check_boards(&self) {
        let Page { tables, room, .. } = &self.page;
        let used = BTreeSet::from_iter(tables.iter().map(|table| table.paper));
        let seated = BTreeSet::from_iter(tables.iter().flat_map(|it| [it.players.x, it.players.o]));
        assert_eq!((used.len(), seated.len()), (tables.len(), 2 * tables.len()), "{tables:?}");
        let players = room.guests.iter().filter(|it| it.departure.is_none() && !it.watching);
        let (players, Boards { paper, device }) = (players.count(), room.settings.boards);
        let mut boards = (1..=paper).map(Some).chain(device.then_some(None));
        if !boards.all(|board| used.contains(&board)) {
            assert_eq!(room.party.waiting, Vec::<[GuestId; 2]>::new());
            // Winner stays on keeps a third of its guests in line, and lets no two play again at once.
            let could_use_it = tables.len() < players.div_ceil(3) && players > seated.len() + 2;
            assert!(self.plan != Plan::WinnerStays || !could_use_it, "{:?}", room.format);
        }
    }

    /// Somebody comes or goes, the boards change, or results are undone.
    pub fn disturb(&mut self) {
        let (page, rng) = (&mut self.page, &mut self.rng);
        let guest = rng.choice(&page.room.guests).unwrap().clone();
        let players = page.room.guests.iter().filter(|it| it.departure.is_none() && !it.watching);
        let (can_go, game) = (players.count() > 2, page.tables[0].at.game);
        let command = match rng.u32(..20) {
            0 => add(&[&format!("Latecomer {}", rng.u8(..9))]),
            1 => add(&[&guest.name]),
            2 if can_go => Command::Remove { guest: guest.id },
            3 | 4 if can_go => Command::SetWatching { guest: guest.id, watching: !guest.watching },
            5 => boards(rng.u32(..=16), rng.bool()),
            6 => Command::UsePaper { game },
            7 | 8 => {
                let count = rng.usize(1..=3).min(page.kept.checkpoints.len());
                (0..count).for_each(|_| page.undo(true).unwrap());
                return page.recount();
            }
            _ => return,
        };
        _ = page.send(command);
        if page.tables.iter().any(|table| table.ending.is_some()) {
            page.clear();
        }
    }
}

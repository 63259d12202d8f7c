//! Whether "even things out" gives the weakest guest wins and leaves the strongest on top, in real
//! rooms whose guests are the engine's bots.

mod player;

use std::sync::Arc;

use fastrand::Rng;
use tostadas_engine::bot::Level::{self, Habanero, Hot, Medium, Mild};
use tostadas_party::*;
use tostadas_rules::{Game, Side};

use crate::support::{Client, REST, host_key, join, token};

/// Winner stays on is ended once the average guest has played this often.
const GAMES_EACH: usize = 9;
/// A game is drawn at the time limit, which comes after about this many plies.
const LONGEST: usize = 60;
const HOST: ConnectionId = ConnectionId(0);

struct Evening {
    room: Room,
    now: Millis,
    /// By the guests' numbers.
    levels: Vec<Level>,
    rng: Rng,
}

impl Evening {
    fn play(field: &[Level], plan: Plan, even_out: bool, seed: u64) -> Vec<(Level, Standing)> {
        let room = Room::new("KZRMT".parse().unwrap(), &host_key(), seed, Arc::default(), 0);
        let (levels, rng) = (field.to_vec(), Rng::with_seed(seed));
        let mut evening = Evening { room: room.gathering(), now: 0, levels, rng };
        evening.rng.shuffle(&mut evening.levels);
        evening.begin(plan, even_out);
        let mut games = 0;
        loop {
            let Client { room, tables, .. } = evening.look();
            let is_late = plan == Plan::WinnerStays && 2 * games >= GAMES_EACH * field.len();
            if is_late || room.party.phase == Phase::Over {
                let level = |it: &Standing| evening.levels[it.guest.0 as usize - 1];
                return room.party.standings.into_iter().map(|it| (level(&it), it)).collect();
            }
            for table in tables.iter().filter(|table| table.ending.is_none()) {
                evening.play_game(table);
                games += 1;
            }
            evening.now += REST;
            evening.room.tick(evening.now);
        }
    }

    fn begin(&mut self, plan: Plan, even_out: bool) {
        let host = Credentials { host_key: Some(host_key()), ..Credentials::default() };
        self.room.connect(HOST, host, 0).unwrap();
        for number in 1..=self.levels.len() as u8 {
            let phone = Credentials { token: Some(token(number)), ..Credentials::default() };
            self.room.connect(ConnectionId(number.into()), phone, 0).unwrap();
            self.send(GuestId(number.into()), join("Guest"));
        }
        if even_out {
            self.room.command(HOST, Command::SetEvenOut { even_out }, 0).unwrap();
        }
        self.room.command(HOST, Command::Start { party: 1, plan, keep_rules: false }, 0).unwrap();
    }

    fn send(&mut self, guest: GuestId, command: Command) {
        self.room.command(ConnectionId(guest.0.into()), command, self.now).unwrap();
    }

    fn look(&mut self) -> Client {
        self.room.take_changes(self.now);
        Client::peek(self.room.clone(), self.now)
    }

    fn play_game(&mut self, table: &TableView) {
        let (players, hands) = (table.players, table.hands.unwrap_or_default());
        let mut hints = table.hints.map(|it| it.left).unwrap_or_default();
        let (mut game, seed) = (Game::new(table.view.rules), self.rng.u32(..).into());
        Side::ALL
            .into_iter()
            .for_each(|it| self.send(players[it], Command::Ready { game: table.at.game }));
        while game.outcome().is_none() {
            let (at, side) =
                (At { ply: game.moves().len(), ..table.at }, game.position().chooser());
            if at.ply == LONGEST {
                let offer = Command::Offer { at, kind: OfferKind::Draw };
                return Side::ALL.into_iter().for_each(|it| self.send(players[it], offer.clone()));
            }
            let level = self.levels[players[side].0 as usize - 1];
            let (played, is_hinted) = player::choose(&game, level, hands[side], hints[side], seed);
            if is_hinted {
                self.send(players[side], Command::UseHint { at });
                hints[side] -= 1;
            }
            self.send(players[side], Command::Move { at, played });
            game.play(played).unwrap();
        }
    }
}

/// The percentages of the Milds' games that they win, and of parties that a Habanero wins outright
/// or shares only with another.
fn measure(field: &[Level], plan: Plan, even_out: bool, parties: u32) -> (u32, u32) {
    let (mut wins, mut games, mut firsts) = (0, 0, 0);
    for seed in 0..parties.into() {
        let standings = Evening::play(field, plan, even_out, seed);
        for (_, it) in standings.iter().filter(|(level, _)| *level == Mild) {
            (wins, games) = (wins + it.wins, games + it.wins + it.draws + it.losses);
        }
        let mut leaders = standings.iter().filter(|(_, it)| it.rank == 1);
        firsts += u32::from(leaders.all(|(level, _)| *level == Habanero));
    }
    (100 * wins / games, 100 * firsts / parties)
}

fn field([mild, medium, hot, habanero]: [usize; 4]) -> Vec<Level> {
    [vec![Mild; mild], vec![Medium; medium], vec![Hot; hot], vec![Habanero; habanero]].concat()
}

/// How many guests play as Mild, Medium, Hot and Habanero, and in what format.
const PARTIES: [([usize; 4], Plan); 5] = [
    ([3, 3, 3, 3], Plan::WinnerStays),
    ([1, 5, 5, 1], Plan::WinnerStays),
    ([1, 3, 3, 1], Plan::RoundRobin),
    ([1, 1, 1, 1], Plan::WinnerStays),
    ([3, 3, 3, 3], Plan::Swiss { rounds: None }),
];

#[test]
fn evening_out_gives_the_weakest_one_game_in_four_and_the_strongest_the_party() {
    // The four rounds of the Swiss are too few, and fall short: see `docs/performance.md`.
    for (counts, plan) in &PARTIES[..4] {
        let (wins, firsts) = measure(&field(*counts), *plan, true, 40);
        assert!(wins >= 25 && firsts > 50, "{counts:?} {plan:?}: {wins}% and {firsts}%");
    }
}

#[test]
#[ignore = "takes minutes: run it with --ignored --nocapture"]
fn evening_out_gives_the_weakest_more_wins_in_every_kind_of_party() {
    for (counts, plan) in PARTIES {
        let [plain, evened] = [false, true].map(|on| measure(&field(counts), plan, on, 200));
        println!("{counts:?} {plan:?}: Mild wins, Habanero first: {plain:?}, evened {evened:?}");
        assert!(evened.0 > plain.0 && evened.1 > 50);
    }
}

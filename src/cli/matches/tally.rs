//! Adds up a match's games.

use std::collections::HashSet;
use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::Serialize;
use tostadas_engine::bot::Level;
use tostadas_engine::coach::Review;
use tostadas_rules::Rules;

use super::estimate::{Rating, Score};
use super::forfeit::Forfeit;
use super::grade::Grade;
use super::player::Player;
use super::referee::Played;

/// As FIRST sees them.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Results {
    pub games: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "won {}, drew {}, lost {}", self.wins, self.draws, self.losses)
    }
}

/// One player's part in the match.
#[derive(Serialize)]
pub struct Showing {
    pub name: String,
    pub bot: Option<Level>,
    /// Only a bot's opponent has one.
    pub rating: Option<Rating>,
    #[serde(flatten)]
    pub grade: Grade,
    pub forfeits: Vec<Forfeits>,
}

/// A player's forfeits of one kind.
#[derive(Serialize)]
pub struct Forfeits {
    pub count: u32,
    /// The game of the first, which stands for them all.
    pub game: u32,
    #[serde(flatten)]
    pub first: Forfeit,
}

/// The last line of `--json`.
#[derive(Serialize)]
pub struct Summary {
    #[serde(flatten)]
    pub results: Results,
    /// The games asked for, which are more if the match was interrupted.
    pub planned: u32,
    /// The games that were no repeat of an earlier one.
    pub distinct: usize,
    pub rules: Rules,
    pub seed: u64,
    /// FIRST's, once there is a game.
    pub score: Option<Score>,
    pub first: Showing,
    pub second: Showing,
}

pub struct Tally {
    pub results: Results,
    rules: Rules,
    seed: u64,
    showings: [Showing; 2],
    /// A hash of each game.
    seen: HashSet<u64>,
}

impl Tally {
    pub fn new(players: &[Player; 2], rules: Rules, seed: u64) -> Tally {
        let showings = players.each_ref().map(|player| Showing {
            name: player.name.clone(),
            bot: player.level(),
            rating: None,
            grade: Grade::default(),
            forfeits: Vec::new(),
        });
        Tally { results: Results::default(), rules, seed, showings, seen: HashSet::new() }
    }

    pub fn add(&mut self, played: &Played) {
        self.results.games += 1;
        match played.winner() {
            Some(winner) if winner == played.sides[0] => self.results.wins += 1,
            Some(_) => self.results.losses += 1,
            None => self.results.draws += 1,
        }
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        self.seen.insert(hasher.hash_one((played.sides, played.record.game())));

        let review = Review::of(&played.record);
        for (showing, side) in self.showings.iter_mut().zip(played.sides) {
            showing.grade.add(played, &review, side);
            if let Some(forfeit) = &played.forfeit
                && played.winner() != Some(side)
            {
                let (game, first) = (played.number, forfeit.clone());
                match showing.forfeits.iter_mut().find(|like| like.first.kind == first.kind) {
                    Some(like) => like.count += 1,
                    None => showing.forfeits.push(Forfeits { count: 1, game, first }),
                }
            }
        }
    }

    pub fn summary(self, planned: u32) -> Summary {
        let Tally { results, rules, seed, showings: [mut first, mut second], seen } = self;
        let (games, distinct) = (f64::from(results.games), seen.len());
        let points = f64::from(results.wins) + f64::from(results.draws) / 2.0;
        // A game that is played again is no new evidence.
        let score = (distinct > 0).then(|| Score::of(points / games, distinct));
        if let Some(score) = score {
            let started = f64::from(results.games.div_ceil(2)) / games;
            first.rating = second.bot.map(|bot| Rating::of(score, bot, started));
            second.rating = first.bot.map(|bot| Rating::of(score.opposite(), bot, 1.0 - started));
        }
        Summary { results, planned, distinct, rules, seed, score, first, second }
    }
}

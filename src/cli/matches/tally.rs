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

/// How one player did.
#[derive(Serialize)]
pub struct PlayerResults {
    pub name: String,
    pub bot: Option<Level>,
    /// Only a bot's opponent has one.
    pub rating: Option<Rating>,
    #[serde(flatten)]
    pub grade: Grade,
    pub forfeits: Vec<Forfeits>,
}

impl PlayerResults {
    pub fn forfeited(&self) -> u32 {
        self.forfeits.iter().map(|like| like.count).sum()
    }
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
    /// The games that the error bar counts.
    pub samples: usize,
    pub rules: Rules,
    pub seed: u64,
    /// FIRST's, once there is a game.
    pub score: Option<Score>,
    pub first: PlayerResults,
    pub second: PlayerResults,
}

pub struct Tally {
    pub results: Results,
    rules: Rules,
    seed: u64,
    players: [PlayerResults; 2],
    /// A hash of each game that two programs played to its end.
    seen: HashSet<u64>,
    samples: usize,
}

impl Tally {
    pub fn new(players: &[Player; 2], rules: Rules, seed: u64) -> Tally {
        let players = players.each_ref().map(|player| PlayerResults {
            name: player.name.clone(),
            bot: player.level(),
            rating: None,
            grade: Grade::default(),
            forfeits: Vec::new(),
        });
        Tally {
            results: Results::default(),
            rules,
            seed,
            players,
            seen: HashSet::new(),
            samples: 0,
        }
    }

    pub fn add(&mut self, played: &Played) {
        self.results.games += 1;
        match played.winner() {
            Some(winner) if winner == played.sides[0] => self.results.wins += 1,
            Some(_) => self.results.losses += 1,
            None => self.results.draws += 1,
        }
        // A bot has a fresh seed in each game, but two programs may only be replaying an old one.
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        let is_replay = self.players.iter().all(|player| player.bot.is_none())
            && played.forfeit.is_none()
            && !self.seen.insert(hasher.hash_one((played.sides, played.record.game())));
        self.samples += usize::from(!is_replay);

        let review = Review::of(&played.record);
        for (player, side) in self.players.iter_mut().zip(played.sides) {
            player.grade.add(played, &review, side);
            if let Some(forfeit) = &played.forfeit
                && played.winner() != Some(side)
            {
                let (game, first) = (played.number, forfeit.clone());
                match player.forfeits.iter_mut().find(|like| like.first.kind == first.kind) {
                    Some(like) => like.count += 1,
                    None => player.forfeits.push(Forfeits { count: 1, game, first }),
                }
            }
        }
    }

    pub fn summary(self, planned: u32) -> Summary {
        let Tally { results, rules, seed, players: [mut first, mut second], samples, .. } = self;
        let games = f64::from(results.games);
        let points = f64::from(results.wins) + f64::from(results.draws) / 2.0;
        let score = (samples > 0).then(|| Score::of(points / games, samples));
        // A match in which no game was played out says nothing of anybody's strength.
        if let Some(score) = score
            && first.forfeited() + second.forfeited() < results.games
        {
            let started = f64::from(results.games.div_ceil(2)) / games;
            first.rating = second.bot.map(|bot| Rating::of(score, bot, started));
            second.rating = first.bot.map(|bot| Rating::of(score.opposite(), bot, 1.0 - started));
        }
        Summary { results, planned, samples, rules, seed, score, first, second }
    }
}

//! Measures the ratings that the engine takes as given, and how well Padrón finds a player's level.

use std::ops::Range;

use tostadas_engine::bot::{self, Level};
use tostadas_engine::progress::{self, Encounter, Opponent, Rating};
use tostadas_engine::puzzle::{Grade, Judgement, Progress, Puzzle};
use tostadas_rules::{BySide, Game, Position, Rules, Side};

use super::players::{Player, play_on, seats};

/// Those whom Padrón must be able to match.
pub const NEWCOMERS: [Player; 5] = [
    Player::Bot(Level::Mild),
    Player::Novice,
    Player::Bot(Level::Medium),
    Player::Bot(Level::Hot),
    Player::Bot(Level::Habanero),
];

/// A game that has gone on this long is taken as drawn.
const LONGEST: usize = 200;

/// The ratings that best explain the games of all against all, with Mild's as it is.
pub struct Fit {
    pub ratings: Vec<(Player, f64)>,
    /// What it is worth to start.
    pub start: f64,
}

impl Fit {
    /// Has each player start so many games against each: the bots, and Padrón in between.
    pub fn of(games: u64) -> Fit {
        let between = [bot::WEAKEST, 800, 1000, 1300, 1750, 2100].map(Player::Peer);
        let players: Vec<Player> = Level::ALL.map(Player::Bot).into_iter().chain(between).collect();
        let mut shares = Vec::new();
        for (x, o) in (0..players.len()).flat_map(|x| (0..players.len()).map(move |o| (x, o))) {
            let seated = BySide { x: players[x], o: players[o] };
            let seeds = (shares.len() as u64 * games..).take(games as usize);
            let points: f64 = seeds.map(|seed| points(winner(seated, seed), Side::X)).sum();
            shares.push((x, o, points / games as f64));
        }
        // The likelihood is highest where the surprises cancel.
        let (mut ratings, mut start) = (vec![0.0; players.len()], 0.0);
        for &(x, o, share) in shares.iter().cycle().take(20_000 * shares.len()) {
            let surprise =
                share - 1.0 / (1.0 + 10f64.powf((ratings[o] - ratings[x] - start) / 400.0));
            ratings[x] += surprise;
            ratings[o] -= surprise;
            start += surprise / 10.0;
        }
        let offset = f64::from(Level::Mild.rating()) - ratings[0];
        let ratings = players.into_iter().zip(ratings.iter().map(|rating| rating + offset));
        Fit { ratings: ratings.collect(), start }
    }
}

fn winner(players: BySide<Player>, seed: u64) -> Option<Side> {
    play_on(Game::new(Rules::default()), players, seed, LONGEST).position().winner()
}

fn points(winner: Option<Side>, side: Side) -> f64 {
    winner.map_or(0.5, |winner| f64::from(winner == side))
}

/// The least strength, to the next 25, at which Padrón solves half of so many puzzles of a grade.
pub fn strength_to_solve(grade: Grade, count: u32) -> u16 {
    let puzzles: Vec<_> = (0..count).map(|seed| (seed, Puzzle::practice(grade, seed))).collect();
    let strengths: Vec<u16> = (600..Level::Wasabi.rating()).step_by(25).collect();
    let fails = |&strength: &u16| {
        let is_solved =
            |(seed, puzzle): &&(u32, Puzzle)| solves(puzzle, strength, *seed) == Some(true);
        2 * puzzles.iter().filter(is_solved).count() < puzzles.len()
    };
    strengths.get(strengths.partition_point(fails)).copied().unwrap_or(Level::Wasabi.rating())
}

fn solves(puzzle: &Puzzle, strength: u16, seed: u32) -> Option<bool> {
    let mut game = Game::from_position(Position::new(puzzle.position, puzzle.rules).ok()?);
    loop {
        game.play(bot::choose_at(&game, strength, seed.into())?.play).ok()?;
        let judgement = Judgement::of(&game, puzzle.task)?;
        if judgement.progress != Progress::OnTrack {
            return Some(judgement.progress == Progress::Solved);
        }
        game.play(judgement.reply?).ok()?;
    }
}

/// A newcomer's games against Padrón, starting in turns: its points in each, and the rating after it.
pub fn career(player: Player, number: u64, games: u64) -> Vec<(f64, Rating)> {
    let mut rating = Rating::NEWCOMER;
    let play = |game| {
        let (side, players) = seats(player, Player::Peer(rating.peer), game);
        let winner = winner(players, number * 1000 + game);
        let score = match winner {
            Some(winner) if winner == side => progress::Score::Win,
            Some(_) => progress::Score::Loss,
            None => progress::Score::Draw,
        };
        let opponent = Opponent::Peer { strength: Some(rating.peer) };
        rating = rating.after(&Encounter { opponent, side: Some(side), score, day: 0 });
        (points(winner, !side), rating)
    };
    (0..games).map(play).collect()
}

/// Padrón's share of the points in some games of each career, in percent.
pub fn peers_percent(careers: &[Vec<(f64, Rating)>], games: Range<usize>) -> f64 {
    let points: f64 = careers.iter().flat_map(|all| &all[games.clone()]).map(|game| game.0).sum();
    100.0 * points / (careers.len() * games.len()) as f64
}

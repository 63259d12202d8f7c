//! Prints the bots' figures in `docs/performance.md`. The matches can be played under other rules:
//!
//! ```text
//! cargo run -p tostadas-engine --example bots [RULES]
//! ```

mod players;
mod ratings;

use std::hint::black_box;
use std::time::Instant;

use tostadas_engine::Solution;
use tostadas_engine::bot::{self, Level};
use tostadas_engine::puzzle::Grade;
use tostadas_rules::{BySide, Game, ParseRulesError, Rules};

use self::players::{Player, Score, play_on};
use self::ratings::{Fit, NEWCOMERS, career, peers_percent, strength_to_solve};

fn main() -> Result<(), ParseRulesError> {
    let rules: Rules = std::env::args().nth(1).unwrap_or_default().parse()?;
    print_matches(rules);
    println!();
    print_ratings();
    println!();
    print_speeds();
    Ok(())
}

fn print_matches(rules: Rules) {
    let bots = Level::ALL.map(Player::Bot);
    let ladder = bots.windows(2).map(|pair| (pair[1], pair[0]));
    let against_novice = bots.map(|bot| (bot, Player::Novice));

    println!("| Bot | Opponent | Won | Drawn | Lost | Points | Median plies |");
    println!("| --- | --- | ---: | ---: | ---: | ---: | ---: |");
    for (bot, opponent) in
        [(bots[0], Player::Random)].into_iter().chain(ladder).chain(against_novice)
    {
        let mut score = Score::of(bot, opponent, rules);
        score.lengths.sort_unstable();
        let Score { wins, draws, losses, lengths } = &score;
        let (points, median) = (score.percent(), lengths[lengths.len() / 2]);
        let (bot, opponent) = (name(bot), name(opponent));
        println!("| {bot} | {opponent} | {wins} | {draws} | {losses} | {points:.0}% | {median} |");
    }
}

fn print_ratings() {
    let Fit { ratings, start } = Fit::of(200);
    println!("| Player | Fitted rating |");
    println!("| --- | ---: |");
    for (player, rating) in ratings {
        println!("| {} | {rating:.0} |", name(player));
    }
    println!("| starting | +{start:.0} |");
    for grade in Grade::ALL {
        println!("| {grade:?} puzzles | {} |", strength_to_solve(grade, Score::GAMES));
    }
    println!();
    println!("| Newcomer | Padrón's points, games 11 and 12 | 11 to 30 | Rating after ten |");
    println!("| --- | ---: | ---: | ---: |");
    for player in NEWCOMERS {
        let careers: Vec<_> = (0..500).map(|number| career(player, number, 30)).collect();
        let [next, later] = [10..12, 10..30].map(|games| peers_percent(&careers, games));
        let mut found: Vec<u16> = careers.iter().map(|career| career[9].1.value).collect();
        found.sort_unstable();
        let [low, median, high] = [1, 5, 9].map(|tenths| found[found.len() * tenths / 10]);
        println!("| {} | {next:.0}% | {later:.0}% | {median} ({low} to {high}) |", name(player));
    }
}

/// Times each bot on every move of some games under all the rule sets, once they are solved.
fn print_speeds() {
    let mut games = Vec::new();
    for (seed, rules) in (0..).zip((0..5).flat_map(|_| Rules::all())) {
        Solution::of(rules);
        let players = BySide::from_fn(|_| Player::Bot(Level::Hot));
        let mut game = play_on(Game::new(rules), players, seed, Game::PLY_LIMIT);
        while game.undo().is_some() {
            games.push(game.clone());
        }
    }
    println!("| Bot | Median µs | Slowest µs |");
    println!("| --- | ---: | ---: |");
    for level in Level::ALL {
        let time = |game| {
            let start = Instant::now();
            black_box(bot::choose(game, level, 0));
            start.elapsed().as_micros()
        };
        let best_of_three = |game| time(game).min(time(game)).min(time(game));
        let mut times: Vec<u128> = games.iter().map(best_of_three).collect();
        times.sort_unstable();
        println!("| {level:?} | {} | {} |", times[times.len() / 2], times[times.len() - 1]);
    }
}

fn name(player: Player) -> String {
    match player {
        Player::Bot(level) => format!("{level:?}"),
        scripted => format!("{scripted:?}").to_lowercase(),
    }
}

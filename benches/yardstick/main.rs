//! The solver that ours is timed against: the same method, untuned and on one thread.
//!
//! It solves the default rules and prints the empty board's value. `cargo xtask bench` compiles it
//! with `rustc` alone. On purpose it shares no code with the game, not even the rules, and it must
//! not be made faster or slower: the targets in `docs/performance.md` are shares of its time.

mod drops;
mod sets;
mod slides;

use self::sets::Sets;

/// A position's value for the side to move: `WON - n` for a win in `n` plies, `n - WON` for such a
/// loss, and 0 for a draw.
type Score = i8;
const WON: Score = 126;

fn main() {
    let by_size: Vec<Sets> = (0..=4).map(Sets::of_size).collect();
    let is_goal: Vec<bool> = by_size[4].all.iter().map(|&set| sets::is_goal(set)).collect();
    let mut scores = slides::solve(&by_size[4], &is_goal);
    for placed in (0..8_usize).rev() {
        let (movers, others) = (&by_size[placed / 2], &by_size[placed.div_ceil(2)]);
        scores = drops::solve(movers, others, (placed == 7).then_some(&is_goal), &scores);
    }
    match scores[0] {
        0 => println!("start D"),
        score @ 1.. => println!("start W{}", WON - score),
        score => println!("start L{}", WON + score),
    }
}

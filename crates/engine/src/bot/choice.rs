use std::cmp::Reverse;

use fastrand::Rng;
use serde::Serialize;
use tostadas_rules::{Game, Move, Position};

use super::Level;
use super::foresight::foresee;
use super::plan::Plan;
use super::sight::Sight;
use super::traps::chance_of_slip;
use crate::Value;

/// Moves whose appeal differs by less than this are a close call, which the seed decides.
const CLOSE: i32 = 60;

/// A bot's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[cfg_attr(feature = "ts", ts(rename = "BotChoice"))]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    #[serde(rename = "move")]
    pub play: Move,
    /// How long a person might take over it, in milliseconds: little for an obvious move, and
    /// under two seconds for a close call.
    pub pause_ms: u16,
}

/// The move that a bot picks as the position's chooser, unless the game is over.
///
/// Habanero and Wasabi consult the [`Solution`](crate::Solution), so their first move under a
/// rule set may block while it is solved.
pub fn choose(game: &Game, level: Level, seed: u64) -> Option<Choice> {
    choose_seeing(game, seed, |rng| Sight::of(level, rng))
}

/// The move of a player whose attention, for this move, is what `look` draws.
pub(super) fn choose_seeing(
    game: &Game,
    seed: u64,
    look: impl FnOnce(&mut Rng) -> Sight,
) -> Option<Choice> {
    if game.outcome().is_some() {
        return None;
    }
    // Only draws of a fixed width are taken from it: those of `usize` differ between platforms.
    let mut rng = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ game.moves().len() as u64);
    let sight = look(&mut rng);
    let position = game.position();
    let player = position.chooser();

    let mut moves: Vec<(Move, Position)> = position.successors().collect();
    let outlook = keep_best(&mut moves, |(_, next)| foresee(next, player, &sight))?;
    let history: Vec<Position> = game.positions().collect();
    keep_best(&mut moves, |(play, next)| {
        Reverse((history.iter().filter(|&past| past == next).count(), goes_back(game, *play)))
    });

    let sets_traps = sight.is_perfect() && !matches!(outlook, Value::Win { .. });
    let plan = Plan::new(&position, &sight);
    let appeal = |next: &Position| match sets_traps {
        true => chance_of_slip(next, player) + plan.appeal(next) / 4,
        false => plan.appeal(next),
    };
    let mut moves: Vec<(Move, i32)> = moves.iter().map(|(m, next)| (*m, appeal(next))).collect();
    let best = moves.iter().map(|&(_, appeal)| appeal).max()?;
    moves.retain(|&(_, appeal)| best - appeal < CLOSE);
    let (play, _) = *moves.iter().max_by_key(|(_, appeal)| appeal + rng.i32(0..CLOSE))?;
    Some(Choice { play, pause_ms: pause_ms(moves.len(), &mut rng) })
}

/// Keeps the items of the highest merit, and returns it.
fn keep_best<T, M: Ord + Copy>(items: &mut Vec<T>, merit: impl Fn(&T) -> M) -> Option<M> {
    let merits: Vec<M> = items.iter().map(merit).collect();
    let best = merits.iter().copied().max();
    let mut merits = merits.into_iter();
    items.retain(|_| merits.next() == best);
    best
}

/// Whether a move undoes the same side's last slide.
fn goes_back(game: &Game, play: Move) -> bool {
    let last = game.moves().iter().nth_back(1);
    last.is_some_and(|last| last.from() == Some(play.to()) && play.from() == Some(last.to()))
}

fn pause_ms(candidates: usize, rng: &mut Rng) -> u16 {
    400 + 110 * candidates.min(6) as u16 + rng.u16(..300)
}

//! How well one side played a game.

use serde::{Deserialize, Serialize};
use tostadas_rules::{Game, Side};

use super::{Drill, FacedThreat};
use crate::coach::favored;
use crate::{GameSpec, Solution};

/// The most that one game gives to practice.
const MOST_DRILLS: usize = 2;
/// Whoever leaves before this many moves of their own has hardly begun. Under most rules one side is
/// lost before it has moved at all.
const BEGUN: usize = 2;

/// A game, and whose play in it to appraise.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
pub struct AppraiseSpec {
    /// The game.
    pub game: GameSpec,
    /// The player.
    pub side: Side,
}

/// One player's part in a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct Appraisal {
    /// The real choices: those in which some move kept the result with best play, and some did not.
    pub choices: usize,
    /// The indexes of the moves that did not keep it.
    pub slips: Vec<usize>,
    /// The threats that there were to block.
    pub threats: Vec<FacedThreat>,
    /// Whether leaving now is a loss: the player has begun, and the opponent can force a win.
    pub lost: bool,
    /// The slips that teach most, which are those easiest to see.
    pub drills: Vec<Drill>,
}

impl Appraisal {
    /// Appraises a player, after solving the game's rules if nobody has yet.
    pub fn of(game: &Game, side: Side) -> Appraisal {
        let solution = Solution::of(game.rules());
        let mut appraisal = Appraisal::default();
        let own = || {
            let all = game.positions().zip(game.moves().iter().copied()).enumerate();
            all.filter(|(_, (position, _))| position.chooser() == side)
        };
        for (ply, (position, play)) in own() {
            appraisal.threats.extend(FacedThreat::at(ply, &position, play));
            let result = favored(&position, solution.value(&position));
            let mut losing = solution.moves(&position);
            losing.retain(|option| favored(&position, option.value) != result);
            appraisal.choices += usize::from(!losing.is_empty());
            if losing.iter().any(|option| option.play == play) {
                appraisal.slips.push(ply);
                let last = game.moves()[..ply].last();
                appraisal.drills.extend(last.and_then(|&last| Drill::of(&position, last, play)));
            }
        }
        appraisal.drills.sort_by_key(|drill| (drill.grade, drill.shape.is_none()));
        appraisal.drills.truncate(MOST_DRILLS);
        let end = game.position();
        appraisal.lost =
            own().count() >= BEGUN && favored(&end, solution.value(&end)) == Some(!side);
        appraisal
    }
}

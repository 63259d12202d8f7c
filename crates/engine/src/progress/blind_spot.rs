//! Which shapes a player blocks, and which they overlook.

use serde::{Deserialize, Serialize};
use tostadas_rules::{Move, Position, Shape};

use crate::coach::{Threats, threats};

/// Fewer threats of a shape than this say nothing about the player.
const ENOUGH: usize = 5;
/// A shape is no blind spot if this share of its threats is blocked.
const SOUND: f64 = 0.8;

/// Goals that look alike to a player, from the plainest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub enum Family {
    /// A row or a column.
    Line,
    /// A 2×2 square.
    SmallSquare,
    /// A diagonal.
    Diagonal,
    /// Any larger square.
    BigSquare,
    /// A tilted square.
    Tilted,
}

impl Family {
    const ALL: [Family; 5] =
        [Family::Line, Family::SmallSquare, Family::Diagonal, Family::BigSquare, Family::Tilted];

    /// The family that a shape belongs to.
    pub const fn of(shape: Shape) -> Family {
        match shape {
            Shape::Row | Shape::Column => Family::Line,
            Shape::Square { size: 2 } => Family::SmallSquare,
            Shape::Diagonal => Family::Diagonal,
            Shape::Square { .. } => Family::BigSquare,
            Shape::Tilted => Family::Tilted,
        }
    }
}

/// A threat that the player could have stopped, and had to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
pub struct FacedThreat {
    /// The index of the player's move in the game.
    pub ply: usize,
    /// The threatened shape. Of several that one move blocks, the plainest.
    pub shape: Family,
    /// Whether the move stopped it.
    pub blocked: bool,
}

impl FacedThreat {
    /// The threat that a position's chooser faced, unless they could win first or had no defense.
    pub(super) fn at(ply: usize, position: &Position, play: Move) -> Option<FacedThreat> {
        let Threats { side, threats: standing, wins, .. } = Threats::of(position);
        let shape = standing.iter().map(|threat| Family::of(threat.goal.shape)).min()?;
        let can_block = position.successors().any(|(_, next)| threats(&next, side).count() == 0);
        let blocked = standing.iter().all(|threat| threat.play.to() == play.to());
        (wins.is_empty() && can_block).then_some(FacedThreat { ply, shape, blocked })
    }
}

/// The threats of some games.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
pub struct BlindSpotSpec {
    /// In any order.
    pub threats: Vec<FacedThreat>,
}

/// How a player does against each shape.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct BlindSpot {
    /// From the plainest shape. Tilted squares, which few rules have, are left out until one is met.
    pub tallies: Vec<ShapeTally>,
    /// The shape blocked least often, if enough is known of it and it is missed too often.
    pub worst: Option<Family>,
}

/// How a player does against one shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct ShapeTally {
    /// The shape.
    pub shape: Family,
    /// The threats blocked.
    pub blocked: usize,
    /// The threats faced.
    pub faced: usize,
    /// Whether those are enough to go on.
    pub enough: bool,
}

impl BlindSpot {
    /// Counts the threats by shape.
    pub fn among(threats: &[FacedThreat]) -> BlindSpot {
        let tally = |shape| {
            let of_shape = || threats.iter().filter(|threat| threat.shape == shape);
            let (faced, blocked) = (of_shape().count(), of_shape().filter(|it| it.blocked).count());
            ShapeTally { shape, blocked, faced, enough: faced >= ENOUGH }
        };
        let mut tallies = Vec::from(Family::ALL.map(tally));
        tallies.retain(|tally| tally.shape != Family::Tilted || tally.faced > 0);
        let share = |tally: &ShapeTally| tally.blocked as f64 / tally.faced as f64;
        let weak = tallies.iter().filter(|tally| tally.enough && share(tally) < SOUND);
        let worst = weak.min_by(|a, b| share(a).total_cmp(&share(b))).map(|tally| tally.shape);
        BlindSpot { tallies, worst }
    }
}

//! What each level sees. `docs/bots.md` sums it up in words.

use fastrand::Rng;
use tostadas_rules::Goal;

use super::Level;
use crate::progress::Family;

/// For each [`Family`] of goals, whether a player has it in mind: a row or column, a 2×2 square, a
/// diagonal, a big square, a tilted square.
#[derive(Clone, Copy)]
pub(super) struct Shapes([bool; 5]);

impl Shapes {
    const ALL: Shapes = Shapes([true; 5]);
    /// Those whose pieces touch.
    const UNBROKEN: Shapes = Shapes([true, true, true, false, false]);
    /// Those that catch anybody's eye.
    const PLAIN: Shapes = Shapes([true, true, false, false, false]);

    pub fn include(self, goal: &Goal) -> bool {
        self.0[Family::of(goal.shape) as usize]
    }
}

/// The wins that a player watches for, on behalf of one side.
#[derive(Clone, Copy)]
pub(super) struct Watch {
    pub shapes: Shapes,
    /// How far ahead, the move being chosen included.
    pub plies: u8,
}

impl Watch {
    const EVERYTHING: Watch = Watch { shapes: Shapes::ALL, plies: u8::MAX };

    /// Attention that comes and goes. Each kind of goal has its chance in 100 of being noticed,
    /// and `further` is the chance of looking one move beyond `plies`.
    fn fitful(odds: [u8; 5], plies: u8, further: u8, rng: &mut Rng) -> Watch {
        let mut happens = |chance| rng.u8(..100) < chance;
        Watch {
            shapes: Shapes(odds.map(&mut happens)),
            plies: if happens(further) { plies + 2 } else { plies },
        }
    }
}

/// How a player plans, each with more insight than the last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Insight {
    /// Works on one goal at a time, anywhere, and makes a double threat only by luck.
    OneGoal,
    /// Knows too that the middle of the board is best.
    Middle,
    /// Keeps many goals open at once, and spoils the opponent's.
    ManyGoals,
}

/// What a player sees while choosing one move.
#[derive(Clone, Copy)]
pub(super) struct Sight {
    pub insight: Insight,
    /// Its own wins. A level sees the same ones all game, so that it keeps to a plan.
    pub chances: Watch,
    /// The opponent's wins.
    pub threats: Watch,
}

impl Sight {
    /// The opponent that Wasabi expects: sensible, but sure to block only the obvious.
    pub const ORDINARY: Sight = Sight {
        insight: Insight::ManyGoals,
        chances: Watch { shapes: Shapes::ALL, plies: 1 },
        threats: Watch { shapes: Shapes::PLAIN, plies: 2 },
    };

    /// Milder than Mild: builds as it does, and never looks at the other pieces.
    pub const HEEDLESS: Sight = Sight {
        insight: Insight::OneGoal,
        chances: Watch { shapes: Shapes::PLAIN, plies: 1 },
        threats: Watch { shapes: Shapes::PLAIN, plies: 0 },
    };

    pub fn is_perfect(&self) -> bool {
        self.threats.plies == Watch::EVERYTHING.plies
    }

    pub fn of(level: Level, rng: &mut Rng) -> Sight {
        match level {
            Level::Mild => Sight {
                insight: Insight::OneGoal,
                chances: Watch { shapes: Shapes::PLAIN, plies: 1 },
                threats: Watch::fitful([75, 20, 0, 0, 0], 2, 50, rng),
            },
            Level::Medium => Sight {
                insight: Insight::Middle,
                chances: Watch { shapes: Shapes::UNBROKEN, plies: 1 },
                threats: Watch::fitful([100, 90, 50, 0, 0], 2, 80, rng),
            },
            Level::Hot => Sight {
                insight: Insight::ManyGoals,
                chances: Watch { shapes: Shapes::ALL, plies: 3 },
                threats: Watch::fitful([100, 100, 90, 50, 40], 2, 70, rng),
            },
            Level::Habanero => Sight {
                insight: Insight::ManyGoals,
                chances: Watch { shapes: Shapes::ALL, plies: 7 },
                threats: Watch::fitful([100; 5], 4, 50, rng),
            },
            Level::Wasabi => Sight {
                insight: Insight::ManyGoals,
                chances: Watch::EVERYTHING,
                threats: Watch::EVERYTHING,
            },
        }
    }
}

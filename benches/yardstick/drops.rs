//! Positions with pieces in hand, solved from those with one more piece down.

use crate::sets::{Sets, number, squares};
use crate::{Score, WON};

const BOARD: u32 = (1 << 25) - 1;

/// The scores before a drop, laid out like those `after` it: by the set of the side that has just
/// moved and then the class of the side to move. `is_goal` is given if `others` are sets of four.
pub fn solve(
    movers: &Sets,
    others: &Sets,
    is_goal: Option<&[bool]>,
    after: &[Score],
) -> Vec<Score> {
    let width = others.models.len();
    // A drop on an occupied square counts as the best for the opponent, so it is never chosen.
    let floors_at = |square: usize| {
        let is_taken = |model: usize| others.all[model] >> square & 1 == 1;
        others.models.iter().map(|&it| if is_taken(it) { Score::MAX } else { Score::MIN }).collect()
    };
    let floors: Vec<Vec<Score>> = (0..25).map(floors_at).collect();
    let mut by_mover = vec![Score::MAX; movers.all.len() * width];
    for (row, &mover) in by_mover.chunks_mut(width).zip(&movers.all) {
        for square in squares(!mover & BOARD) {
            let replies = &after[number(mover | 1 << square) * width..];
            for ((least, &reply), &floor) in row.iter_mut().zip(replies).zip(&floors[square]) {
                *least = (*least).min(reply.max(floor));
            }
        }
        // The mover's view, one ply farther from the end.
        for score in row.iter_mut() {
            *score = score.signum() - *score;
        }
        if let Some(is_goal) = is_goal {
            for (score, &model) in row.iter_mut().zip(&others.models) {
                if is_goal[model] {
                    *score = -WON;
                }
            }
        }
    }
    let mut scores = Vec::with_capacity(others.classes.len() * movers.models.len());
    for &(way, class) in &others.classes {
        scores.extend(movers.models.iter().map(|&model| {
            let mover = usize::from(movers.images[model][usize::from(way)]);
            by_mover[mover * width + usize::from(class)]
        }));
    }
    scores
}

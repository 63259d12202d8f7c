//! Positions with all eight pieces down, solved backward from the goals, one ply a pass.
//!
//! A plane has a bit for each position: a row for each set of one side, and a column for each class
//! of the other's.

use crate::sets::{INVERSE, Sets, number, squares};
use crate::{Score, WON};

const WORDS: usize = 28;
type Row = [u64; WORDS];
const EMPTY: Row = [0; WORDS];

/// The scores, by the set of the side that has just moved and then the class of the side to move.
pub fn solve(sets: &Sets, is_goal: &[bool]) -> Vec<Score> {
    let (height, width) = (sets.all.len(), sets.models.len());
    // These two have a row for each set that has just moved, and `open` for each that is to move.
    let mut not_won = possible(sets, is_goal);
    let only = |goal: bool| -> Vec<Row> {
        (0..height).map(|set| if is_goal[set] == goal { not_won[set] } else { EMPTY }).collect()
    };
    let (mut open, mut decided) = (only(false), only(true));
    let slides = slides(sets);
    let (mut fresh, mut scores) = (vec![EMPTY; height], vec![0; height * width]);
    let mut plies = 0;
    loop {
        let mut count = 0;
        for (set, row) in decided.iter().enumerate() {
            for (at, &word) in row.iter().enumerate() {
                let mut bits = word;
                while bits != 0 {
                    let column = at * 64 + bits.trailing_zeros() as usize;
                    scores[set * width + column] =
                        if plies % 2 == 0 { plies - WON } else { WON - plies };
                    bits &= bits - 1;
                    count += 1;
                }
                if plies % 2 == 1 {
                    not_won[set][at] &= !word;
                }
            }
        }
        if count == 0 {
            return scores;
        }
        plies += 1;
        // A win has a slide to a loss. A loss has no slide to anything but a win.
        let (source, flip) = if plies % 2 == 1 { (&decided, 0) } else { (&not_won, u64::MAX) };
        for set in 0..height {
            let mut any = EMPTY;
            for &next in &slides[set] {
                for at in 0..WORDS {
                    any[at] |= source[usize::from(next)][at];
                }
            }
            for at in 0..WORDS {
                fresh[set][at] = (any[at] ^ flip) & open[set][at];
                open[set][at] ^= fresh[set][at];
            }
        }
        swap_sides(&fresh, &mut decided, sets);
    }
}

/// For each set, the columns that neither overlap it nor are a goal.
fn possible(sets: &Sets, is_goal: &[bool]) -> Vec<Row> {
    let columns = |keep: &dyn Fn(usize) -> bool| {
        let mut row = EMPTY;
        for (column, &model) in sets.models.iter().enumerate() {
            row[column / 64] |= u64::from(keep(model)) << (column % 64);
        }
        row
    };
    let free: Vec<Row> =
        (0..25).map(|square| columns(&|model| sets.all[model] >> square & 1 == 0)).collect();
    let no_goal = columns(&|model| !is_goal[model]);
    let avoid = |row: Row, square: usize| std::array::from_fn(|at| row[at] & free[square][at]);
    sets.all.iter().map(|&set| squares(set).fold(no_goal, avoid)).collect()
}

/// For each set, those that one slide makes of it.
fn slides(sets: &Sets) -> Vec<Vec<u16>> {
    let around = |a: usize| {
        let is_near = |b: &usize| (b % 5).abs_diff(a % 5) <= 1 && (b / 5).abs_diff(a / 5) <= 1;
        (0..25).filter(is_near).fold(0, |near, b| near | 1 << b)
    };
    let near: Vec<u32> = (0..25).map(around).collect();
    let slides_of = |&set: &u32| {
        let of_piece = |from: usize| {
            squares(near[from] & !set).map(move |to| number(set ^ 1 << from ^ 1 << to) as u16)
        };
        squares(set).flat_map(of_piece).collect()
    };
    sets.all.iter().map(slides_of).collect()
}

/// Transposes a plane, 64 rows at a time. Each position is turned so that its column is a model.
fn swap_sides(plane: &[Row], swapped: &mut [Row], sets: &Sets) {
    for (way, &back) in INVERSE.iter().enumerate() {
        for (word, models) in sets.models.chunks(64).enumerate() {
            let mut block = [EMPTY; 64];
            for (row, &model) in block.iter_mut().zip(models) {
                *row = plane[usize::from(sets.images[model][back])];
            }
            let (mut width, mut mask) = (32, u64::MAX >> 32);
            while width > 0 {
                for pair in block.chunks_exact_mut(2 * width) {
                    let (lows, highs) = pair.split_at_mut(width);
                    for (low, high) in lows.iter_mut().zip(highs) {
                        for at in 0..WORDS {
                            let differing = ((low[at] >> width) ^ high[at]) & mask;
                            low[at] ^= differing << width;
                            high[at] ^= differing;
                        }
                    }
                }
                width /= 2;
                mask ^= mask << width;
            }
            for (column, &model) in sets.models.iter().enumerate() {
                swapped[usize::from(sets.images[model][way])][word] =
                    block[column % 64][column / 64];
            }
        }
    }
}

//! Solves the positions before a drop, from those after it.

use fearless_simd::{Level, dispatch, i8x64, prelude::*};
use tostadas_rules::{Goals, Rules, Square, SquareSet};

use super::classes::Place;
use super::grid::{Block, SIDE};
use super::memory::prefetch;
use super::score::{self, Run, Score};
use super::symmetry::Symmetry;
use super::table::{Scores, Table};
use super::threads::Threads;

/// The table with one piece fewer than `after`.
pub fn solve(rules: Rules, after: &Table, threads: Threads) -> Table {
    let mut table = Table::zeroed(after.pieces() - 1, threads);
    let drops = |&set: &SquareSet| {
        (!set).iter().map(|square| (square, after.just_moved.place(set.with(square)))).collect()
    };
    let step = Step {
        after,
        goals: rules.goals,
        opponent_chooses: rules.drops.opponent_chooses(table.to_move.size()),
        drops: table.to_move.models().iter().map(drops).collect(),
    };
    let others = table.just_moved.models().chunks(SIDE);
    threads.share(table.grid.bands_mut().zip(others).enumerate(), |(), (strip, (band, others))| {
        dispatch!(Level::new(), simd => step.fill_band(simd, strip, others, band));
    });
    table
}

struct Step<'a> {
    after: &'a Table,
    goals: Goals,
    opponent_chooses: bool,
    /// For each model of the side to move, every square it may take and the set that it then has.
    drops: Vec<Vec<(Square, Place)>>,
}

impl Step<'_> {
    /// Scores the positions in which one of `others`, the models of a strip, has just moved.
    #[inline(always)]
    fn fill_band<S: Simd>(
        &self,
        simd: S,
        strip: usize,
        others: &[SquareSet],
        band: &mut [Block<Scores>],
    ) {
        // Memory delivers the strip much faster in order than at random.
        self.after.grid.strip(strip).flatten().flatten().for_each(prefetch);
        // The scores after a drop are the opponent's, so it wants them high and the owner low.
        let (worst, best) = match self.opponent_chooses {
            true => (Score::BOTTOM, Score::TOP),
            false => (Score::TOP, Score::BOTTOM),
        };
        // How good a drop on each square can be: one on the other side's piece is never chosen.
        let mut limits = [[Run([best; SIDE]); Symmetry::COUNT]; Square::COUNT];
        for (column, &other) in others.iter().enumerate() {
            for lane in Symmetry::ALL {
                for square in lane.apply(other) {
                    limits[square.index()][lane.index()].0[column] = worst;
                }
            }
        }
        for (block, movers) in band.iter_mut().zip(self.drops.chunks(SIDE)) {
            for (row, drops) in block.iter_mut().zip(movers) {
                let mut chosen = [worst.splat(simd); Symmetry::COUNT];
                for &(square, place) in drops {
                    let after = self.after.grid.row(place.class(), strip);
                    for (lane, chosen) in Symmetry::ALL.into_iter().zip(&mut chosen) {
                        let next = after[place.symmetry.then(lane.inverse()).index()].load(simd);
                        let limit = limits[square.index()][lane.index()].load(simd);
                        *chosen = match self.opponent_chooses {
                            true => chosen.max(next.min(limit)),
                            false => chosen.min(next.max(limit)),
                        };
                    }
                }
                for (run, chosen) in row.iter_mut().zip(chosen) {
                    run.store(score::before_move(chosen));
                }
            }
            transpose(simd, block);
        }
        for (row, &other) in others.iter().enumerate() {
            if self.goals.formed_by(other).is_some() {
                band.iter_mut().for_each(|block| block[row].fill(Run([Score::LOST; SIDE])));
            }
        }
    }
}

/// Transposes each lane by riffling its rows like a deck of cards. A riffle rotates the 12 bits of
/// a score's row and column by one, so six of them swap the two.
#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn transpose<S: Simd>(simd: S, block: &mut Block<Scores>) {
    for lane in 0..Symmetry::COUNT {
        let mut deck = [Score::DRAW.splat(simd); SIDE];
        for (card, row) in deck.iter_mut().zip(&*block) {
            *card = row[lane].load(simd);
        }
        let mut riffled = deck;
        for _ in 0..3 {
            riffle(&deck, &mut riffled);
            riffle(&riffled, &mut deck);
        }
        for (card, row) in deck.iter().zip(&mut *block) {
            row[lane].store(*card);
        }
    }
}

#[inline(always)]
fn riffle<S: Simd>(deck: &[i8x64<S>; SIDE], riffled: &mut [i8x64<S>; SIDE]) {
    for i in 0..SIDE / 2 {
        (riffled[2 * i], riffled[2 * i + 1]) = deck[i].interleave(deck[i + SIDE / 2]);
    }
}

//! Solves the positions with all eight pieces down.
//!
//! One pass is repeated: **mark each position that has no move to a marked position.** Starting
//! from no marks, it gives these sets in turn:
//!
//! ```text
//! round 0   every position              →   lost already (there is no move at all)
//! round 1   not won within 1 move       →   lost within 1 move
//! round 2   not won within 2 moves      →   lost within 2 moves, and so on
//! ```
//!
//! The first set shrinks and the second grows, and the positions between them are undecided. One
//! that stays so for n rounds is won or lost in n moves. When a pass changes nothing, those that
//! remain are drawn. The default rules take 62 passes, which are three quarters of a solve: late
//! ones cost as much as early ones, though they find little.
//!
//! A cell whose sets overlap or whose side to move has a goal is never marked. So a slide onto the
//! other side's piece, or after its win, needs no special care.

use std::sync::atomic::{AtomicU32, Ordering};

use fearless_simd::{Level, dispatch, prelude::*, u64x8};
use tostadas_rules::Goals;

use super::grid::{Block, Grid, SIDE};
use super::marks::{self, Marks};
use super::slides::{Desk, Slides};
use super::table::{Scores, Table};
use super::threads::{Reading, Shared, Threads, Writing};
use super::{ALL_DOWN, tally};

pub fn solve(goals: Goals, threads: Threads) -> Table {
    let mut table = Table::zeroed(ALL_DOWN, threads);
    let mut marks = [(); 2].map(|()| Grid::zeroed(table.just_moved, table.to_move, threads));
    run_passes(&Slides::new(goals), &mut marks, &mut table.grid, threads);

    let [not_won, lost] = &marks;
    let bands = table.grid.bands_mut().zip(lost.bands().zip(not_won.bands()));
    threads.share(bands, |(), (band, (lost, not_won))| {
        for ((block, lost), not_won) in band.iter_mut().zip(lost).zip(not_won) {
            dispatch!(Level::new(), simd => tally::settle(simd, block, lost, not_won));
        }
    });
    table
}

/// Runs passes until one changes nothing. They write to the two grids of `marks` in turn.
///
/// The bands of all passes form one queue of jobs, and a job takes its locks before the next is
/// handed out. So a pass waits for the one before it, but never for a thread that has no job.
fn run_passes(
    slides: &Slides,
    marks: &mut [Grid<Marks>; 2],
    tallies: &mut Grid<Scores>,
    threads: Threads,
) {
    let marks = &marks.each_mut().map(|grid| Vec::from_iter(grid.bands_mut().map(Shared::new)));
    let tallies = &Vec::from_iter(tallies.bands_mut().map(Shared::new));
    let last_needed = &AtomicU32::new(0);

    let queue = (0..).flat_map(|pass| (0..tallies.len()).map(move |band| (pass, band)));
    let jobs = queue.map_while(|(pass, band)| {
        let side = pass as usize % 2;
        let last = marks[1 - side].iter().map(Shared::read).collect();
        (pass <= last_needed.load(Ordering::Relaxed)).then(|| Job {
            pass,
            band,
            likely_next: (band + threads.count()).min(tallies.len() - 1),
            last,
            marks: marks[side][band].write(),
            tallies: tallies[band].write(),
        })
    });
    threads.share(jobs, |desk, mut job| {
        if dispatch!(Level::new(), simd => job.run(simd, slides, desk)) {
            // The job still holds its locks, so the next pass will see this.
            last_needed.store(job.pass + 1, Ordering::Relaxed);
        }
    });
}

/// One band of one pass.
struct Job<'lock, 'grid> {
    pass: u32,
    band: usize,
    /// The band that this thread will get next, if all keep pace.
    likely_next: usize,
    /// Every band of the pass before.
    last: Vec<Reading<'lock, 'grid, Block<Marks>>>,
    /// This band as it was two passes before.
    marks: Writing<'lock, 'grid, Block<Marks>>,
    tallies: Writing<'lock, 'grid, Block<Scores>>,
}

impl Job<'_, '_> {
    /// Overwrites the band's marks, and tells whether they changed.
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, slides: &Slides, desk: &mut Desk) -> bool {
        let strip: Vec<&Block<Marks>> = self.last.iter().map(|band| &band[self.band]).collect();
        slides.lay_out(self.band, &strip, desk);

        // As a round begins, the two grids hold the two sets of the round before.
        let round = (self.pass > 0 && self.pass.is_multiple_of(2)).then_some(self.pass / 2);
        let mut new = [Marks::NONE; SIDE];
        let mut changes = u64x8::splat(simd, 0);
        for (at, (old, tally)) in self.marks.iter_mut().zip(self.tallies.iter_mut()).enumerate() {
            let (ahead, last) = (&self.last[at][self.likely_next], &self.last[self.band][at]);
            if let Some(round) = round {
                let plane = tally::plane(tally, round);
                slides.without_way_out(simd, desk, at, [ahead, old, last, plane], &mut new);
                tally::flip_undecided(simd, plane, last, old);
            } else {
                slides.without_way_out(simd, desk, at, [ahead, old], &mut new);
            }
            marks::transpose(simd, &mut new);
            for (old, new) in old.iter_mut().zip(&new) {
                changes |= old.load(simd) ^ new.load(simd);
                old.store(new.load(simd));
            }
        }
        Marks(changes.into()) != Marks::NONE
    }
}

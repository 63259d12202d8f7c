//! Finds the positions that have no slide to a marked position.
//!
//! Each slide of a model leads to another row of the strip, with its lanes in some new order.
//! Reordering is slow when the order varies, and a row is reached several times in one order. So
//! the rows are first laid out on a [`Desk`] in every order that is needed:
//!
//! ```text
//! slot   0 … 24              25            26 …
//!      │ the columns with a │ all columns │ the strip's rows, │ those that slides │ …
//!      │ piece on a1 … e5   │             │ in order 0        │ need in order 1   │
//! ```
//!
//! A model's answer is then the NOR of some 24 slots: one for each slide, and one for each of its
//! own squares, which clears the cells where the sides overlap.

use std::ops::Range;

use fearless_simd::{prelude::*, u64x8};
use tostadas_rules::{Goals, Position, Square, SquareSet};

use super::classes::{Classes, Place};
use super::grid::{Block, SIDE};
use super::marks::Marks;
use super::memory::prefetch;
use super::symmetry::Symmetry;

const ALL_COLUMNS: usize = Square::COUNT;
const FIRST_ROW: usize = ALL_COLUMNS + 1;

/// Where a slot begins on the desk, in words.
type Offset = u16;
/// Slots are read so many at a time.
const BATCH: usize = 4;

/// Room for a slot at any [`Offset`], so that reading one needs no bounds check.
const SLOTS: usize = (Offset::MAX as usize + 1) / Symmetry::COUNT + 1;

/// One thread's copy of the strip that it is working on.
pub struct Desk(Vec<Marks>);

impl Default for Desk {
    fn default() -> Desk {
        Desk(vec![Marks::NONE; SLOTS])
    }
}

/// What to lay on the desk, and which slots each model reads.
pub struct Slides {
    /// The slots before the first row, for each strip.
    taken: Vec<[Marks; FIRST_ROW]>,
    /// The rows that are needed in each order of lanes. There is an order for each symmetry.
    rows: [Vec<u16>; Symmetry::COUNT],
    /// The models, block by block.
    movers: Vec<Vec<Mover>>,
    reads: Vec<[Offset; BATCH]>,
}

struct Mover {
    /// Its row in the block.
    row: usize,
    /// Its part of [`Slides::reads`].
    reads: Range<usize>,
}

impl Slides {
    pub fn new(goals: Goals) -> Slides {
        let classes = Classes::of(Position::PIECES);
        let models = classes.models();
        let slides: Vec<Vec<Place>> = models.iter().map(|&set| slides_of(set, classes)).collect();

        let mut slots = vec![[None; Symmetry::COUNT]; models.len()];
        for place in slides.iter().flatten() {
            slots[place.class()][place.symmetry.index()] = Some(0);
        }
        let mut free_slots = FIRST_ROW..SLOTS - 1;
        let rows = Symmetry::ALL.map(|symmetry| {
            let mut needed = Vec::new();
            for (class, slots) in (0..).zip(&mut slots) {
                if slots[symmetry.index()].is_some() {
                    slots[symmetry.index()] = free_slots.next();
                    needed.push(class);
                }
            }
            needed
        });
        assert!(!free_slots.is_empty(), "the desk is too small");

        let slots_read = |(&set, slides): (&SquareSet, &Vec<Place>)| {
            if goals.formed_by(set).is_some() {
                // A side that has a goal is never to move.
                return vec![ALL_COLUMNS];
            }
            let rows = slides.iter().filter_map(|to| slots[to.class()][to.symmetry.index()]);
            set.iter().map(Square::index).chain(rows).collect()
        };
        let lists: Vec<Vec<usize>> = models.iter().zip(&slides).map(slots_read).collect();
        let mut reads = Vec::new();
        let movers = lists.chunks(SIDE).map(|lists| schedule(lists, &mut reads)).collect();
        Slides { taken: models.chunks(SIDE).map(taken).collect(), rows, movers, reads }
    }

    /// Copies a strip, given as its blocks from the top, to the desk.
    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn lay_out(&self, strip: usize, blocks: &[&Block<Marks>], desk: &mut Desk) {
        let (taken, rest) = desk.0.split_at_mut(FIRST_ROW);
        taken.copy_from_slice(&self.taken[strip]);
        // Each order gets a loop of its own, where it is a constant and so a cheap shuffle.
        let rest = self.lay_out_order::<0>(blocks, rest);
        let rest = self.lay_out_order::<1>(blocks, rest);
        let rest = self.lay_out_order::<2>(blocks, rest);
        let rest = self.lay_out_order::<3>(blocks, rest);
        let rest = self.lay_out_order::<4>(blocks, rest);
        let rest = self.lay_out_order::<5>(blocks, rest);
        let rest = self.lay_out_order::<6>(blocks, rest);
        self.lay_out_order::<7>(blocks, rest);
    }

    /// Fills the first of `slots`, and returns the rest.
    #[inline(always)]
    fn lay_out_order<'a, const ORDER: usize>(
        &self,
        blocks: &[&Block<Marks>],
        slots: &'a mut [Marks],
    ) -> &'a mut [Marks] {
        let (slots, rest) = slots.split_at_mut(self.rows[ORDER].len());
        for (slot, &class) in slots.iter_mut().zip(&self.rows[ORDER]) {
            let row = blocks[usize::from(class) / SIDE][usize::from(class) % SIDE];
            for lane in Symmetry::ALL {
                // The answers will be transposed, so lane g is for the mover turned by g⁻¹.
                slot.0[lane.index()] = row.0[Symmetry::ALL[ORDER].then(lane.inverse()).index()];
            }
        }
        rest
    }

    /// For one block of movers against the strip on the desk, marks the positions that have no
    /// slide to a marked one. The movers are still the rows.
    ///
    /// This needs only the cache, so meanwhile it fetches the blocks that will be needed `soon`.
    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn without_way_out<S: Simd, const N: usize>(
        &self,
        simd: S,
        desk: &Desk,
        block: usize,
        soon: [&Block<Marks>; N],
        answers: &mut Block<Marks>,
    ) {
        let words = &bytemuck::cast_slice::<Marks, u64>(&desk.0)[..SLOTS * Symmetry::COUNT];
        let movers = &self.movers[block];
        for (turn, mover) in (0..SIDE).zip(movers) {
            soon.iter().for_each(|block| prefetch(&block[turn]));
            let mut any = u64x8::splat(simd, 0);
            for batch in &self.reads[mover.reads.clone()] {
                for &offset in batch {
                    any |= u64x8::from_slice(simd, &words[offset.into()..][..Symmetry::COUNT]);
                }
            }
            answers[mover.row].store(!any);
        }
        answers[movers.len()..].fill(Marks::NONE);
    }
}

/// The sets that one slide leads to, if the other side is not in the way.
fn slides_of(set: SquareSet, classes: &Classes) -> Vec<Place> {
    let mut places = Vec::with_capacity(32);
    set.slides(set).for_each(|slide| places.push(classes.place(set.after(slide))));
    places
}

/// Appends a block's lists of slots to `reads`. Lists of one length go together, so that the
/// processor can foresee where each ends.
fn schedule(lists: &[Vec<usize>], reads: &mut Vec<[Offset; BATCH]>) -> Vec<Mover> {
    let mut lists: Vec<_> = lists.iter().enumerate().collect();
    lists.sort_by_key(|(_, slots)| slots.len().div_ceil(BATCH));
    let append = |(row, slots): (usize, &Vec<usize>)| {
        let start = reads.len();
        // A short batch reads its first slot again, which changes nothing.
        reads.extend(slots.chunks(BATCH).map(|batch| {
            std::array::from_fn(|i| (batch.get(i).unwrap_or(&batch[0]) * Symmetry::COUNT) as Offset)
        }));
        Mover { row, reads: start..reads.len() }
    };
    lists.into_iter().map(append).collect()
}

/// For each square, the columns of a strip that have a piece on it. Then all columns.
fn taken(columns: &[SquareSet]) -> [Marks; FIRST_ROW] {
    let mut slots = [Marks::NONE; FIRST_ROW];
    for (column, &model) in columns.iter().enumerate() {
        for lane in Symmetry::ALL {
            for square in lane.apply(model) {
                slots[square.index()].0[lane.index()] |= 1 << column;
            }
        }
    }
    slots[ALL_COLUMNS] = Marks::ALL;
    slots
}

//! How positions are laid out in memory.
//!
//! Any position can be turned so that the pieces of the side to move are the model of their class.
//! The other side's pieces are then some symmetry of their own model. So three numbers name it:
//!
//! ```text
//! row a, lane g, column b:   g(model a) has just moved, and model b is to move
//! ```
//!
//! Rows and columns are cut into blocks of 64 × 64. Within a block, a row is eight lanes:
//!
//! ```text
//!              strip j                           one row of a block
//!        ┌────┬────┬────┬────┐        ┌──────────┬──────────┬─────┬──────────┐
//!        │    │ ░░ │    │    │        │  lane 0  │  lane 1  │  …  │  lane 7  │
//!        ├────┼────┼────┼────┤        └──────────┴──────────┴─────┴──────────┘
//! band j │ ▓▓ │ ▓▓ │ ▓▓ │ ▓▓ │         64 columns each: a bit or a byte apiece
//!        ├────┼────┼────┼────┤
//!        │    │ ░░ │    │    │        Bands lie one after another in memory.
//!        └────┴────┴────┴────┘
//! ```
//!
//! The whole method follows from this:
//!
//! - A move changes only the mover's pieces, so it changes the row and not the column. One vector
//!   instruction plays it in all of a strip's columns at once.
//! - After a move the sides swap. Turning the board by g⁻¹ makes (g(model a), model b) into
//!   (model a, g⁻¹(model b)), so a swap is a transposition, from lane g to lane g⁻¹.
//! - So one strip of the positions after a move decides one band of the positions before it. A
//!   strip fits in a core's cache, and no two threads write to the same band.
//!
//! Some cells are no position: their sets overlap, the side to move has a goal, or they pad a block.

use bytemuck::Pod;

use super::classes::Classes;
use super::memory::Memory;
use super::threads::Threads;

/// The rows of a block, and its columns.
pub const SIDE: usize = 64;

pub type Block<Row> = [Row; SIDE];

pub struct Grid<Row> {
    strips: usize,
    blocks: Memory<Block<Row>>,
}

impl<Row: Pod> Grid<Row> {
    pub fn zeroed(rows: &Classes, columns: &Classes, threads: Threads) -> Grid<Row> {
        let [bands, strips] = [rows, columns].map(|side| side.models().len().div_ceil(SIDE));
        Grid { strips, blocks: Memory::zeroed(bands * strips, threads) }
    }

    #[inline]
    pub fn row(&self, class: usize, strip: usize) -> &Row {
        &self.blocks[class / SIDE * self.strips + strip][class % SIDE]
    }

    /// The blocks of a strip, from the top.
    #[inline]
    pub fn strip(&self, strip: usize) -> impl Iterator<Item = &Block<Row>> {
        self.blocks.iter().skip(strip).step_by(self.strips)
    }

    pub fn bands(&self) -> std::slice::ChunksExact<'_, Block<Row>> {
        self.blocks.chunks_exact(self.strips)
    }

    pub fn bands_mut(&mut self) -> std::slice::ChunksExactMut<'_, Block<Row>> {
        self.blocks.chunks_exact_mut(self.strips)
    }
}

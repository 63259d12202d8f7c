//! The scores of all positions with one number of pieces.

use tostadas_rules::SquareSet;

use super::classes::{Classes, Place};
use super::grid::{Grid, SIDE};
use super::score::{Run, Score};
use super::symmetry::Symmetry;
use super::threads::Threads;

/// One row of a block of scores.
pub type Scores = [Run; Symmetry::COUNT];

/// A byte for each cell of a [`Grid`]. The cells that are no position mean nothing.
pub struct Table {
    pub just_moved: &'static Classes,
    pub to_move: &'static Classes,
    pub grid: Grid<Scores>,
}

impl Table {
    pub fn zeroed(pieces: usize, threads: Threads) -> Table {
        let (just_moved, to_move) = (Classes::of(pieces.div_ceil(2)), Classes::of(pieces / 2));
        Table { just_moved, to_move, grid: Grid::zeroed(just_moved, to_move, threads) }
    }

    /// The pieces on the board.
    pub fn pieces(&self) -> usize {
        self.just_moved.size() + self.to_move.size()
    }

    /// The score for the side to move. The sets must form a position of this table.
    #[inline]
    pub fn get(&self, just_moved: SquareSet, to_move: SquareSet) -> &Score {
        let column = self.to_move.place(to_move);
        let row = self.just_moved.place(just_moved).turned(column.symmetry.inverse());
        &self.run(row, column.class() / SIDE).0[column.class() % SIDE]
    }

    /// The scores of one set of the last mover against each model of a strip.
    #[inline]
    pub fn run(&self, just_moved: Place, strip: usize) -> &Run {
        &self.grid.row(just_moved.class(), strip)[just_moved.symmetry.index()]
    }
}

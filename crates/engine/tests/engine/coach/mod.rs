//! Checks what the coach says against the solver and against the board.

mod advice;
pub mod board;
pub mod games;
mod review;

//! A player's progress: ratings, appraisals checked against the solver, and drills over days.

mod appraisals;
mod drills;
mod ratings;

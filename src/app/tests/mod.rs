//! What must hold for every game on the list.

mod hints;
mod puzzles;

//! The fewest clicks that clear a board.
//!
//! Which numbers are chorded settles every other click, so the search is for that set alone.

mod chords;
mod order;
mod search;
mod sites;
#[cfg(test)]
mod tests;

//! Each game's records, settings, keys, layout and coach. A game is one folder here and one line in
//! each of the `lists`. Games know nothing of each other, of arguments, of files or of threads.
//! What comes from outside may be of any game: `document` reads it, and `opening` finds its screen.

pub(crate) mod blocks;
pub(crate) mod document;
mod lists;
pub(crate) mod mines;
pub(crate) mod opening;

pub(crate) use lists::{ALL, CATALOG};

//! Each game's records, settings, keys, layout and coach. A game is one folder here and one line in
//! each of the `lists`. Games know nothing of each other, of arguments, of files or of threads.

pub(crate) mod blocks;
mod lists;
pub(crate) mod mines;

pub(crate) use lists::{ALL, CATALOG};

//! The commands that need no window and no terminal.

mod blocks;
mod convert;
mod export;
mod import;
mod inspect;
mod json;
mod marks;
mod mines;
mod progress;
mod records;
mod run;
mod train;

pub(super) use run::run;

//! Importing old replays: choosing a folder, and then following the import.

mod browser;
mod run;

pub(super) use browser::Browser;

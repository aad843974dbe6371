//! The engine's commands: `blocks perft`, `moves`, `pc` and `bot`.

mod perfect;
mod placements;
mod question;
mod run;
mod serve;
#[cfg(test)]
mod tests;

pub(super) use run::run;

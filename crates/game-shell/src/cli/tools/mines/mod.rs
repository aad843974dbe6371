//! The tools of `sweepstack mines`.

mod autoplay;
mod generate;
mod run;
mod solve;

pub(super) use run::run;

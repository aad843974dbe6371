//! The tools of `sweepstack mines`.

mod autoplay;
mod clicks;
mod explain;
mod generate;
mod positions;
mod run;
mod solve;

pub(super) use run::run;

//! What every Sweepstack frontend shares.

pub mod input;
pub mod scene;

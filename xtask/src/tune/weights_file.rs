//! Weights on disk.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use game_core::blocks::engine::tuning::WeightsOf;

pub(super) fn read<const FACTS: usize>(path: &Path) -> Result<WeightsOf<FACTS>> {
    let bytes = fs::read(path).with_context(|| format!("could not read {}", path.display()))?;
    WeightsOf::from_bytes(bytes)
        .with_context(|| format!("{} does not fit this bot's facts", path.display()))
}

pub(super) fn write<const FACTS: usize>(path: &Path, weights: &WeightsOf<FACTS>) -> Result<()> {
    fs::write(path, weights.as_bytes())
        .with_context(|| format!("could not write {}", path.display()))
}

//! The rules of both games, and their replays, through the public API.

#![cfg(test)]

mod blocks;
mod chance;
mod mines;
mod properties;
mod replays;
mod rng;
mod samples;
#[cfg(feature = "serde")]
mod sending;
mod text;

/// The two halves of a picture that has a start and a result side by side, a row a line.
fn halves(picture: &str) -> (String, String) {
    let rows = picture.trim().lines().map(|row| row.trim().split_once("  ").unwrap());
    let (start, result): (Vec<_>, Vec<_>) = rows.unzip();
    (start.join("\n"), result.join("\n"))
}

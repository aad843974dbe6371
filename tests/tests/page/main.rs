//! The web page in headless Chromium. `cargo xtask ci` builds the site and then runs these tests.

#![cfg(test)]

mod input;
mod keeping;
mod offline;
mod visit;

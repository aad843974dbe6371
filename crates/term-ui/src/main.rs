//! The terminal frontend.

fn main() {}

//! The window frontend.

fn main() {}

//! The screen that a terminal would show.

use std::num::NonZero;

/// A terminal emulator with a blank screen of this size, or of one character if that is more.
pub fn emulator(columns: u16, rows: u16) -> vt100::Parser {
    let side = |length| NonZero::new(length).unwrap_or(NonZero::<u16>::MIN);
    vt100::Parser::new(side(rows), side(columns), 0)
}

/// The characters on `screen`, a row a line, without the spaces at the ends of the lines.
pub fn picture(screen: &vt100::Screen) -> String {
    screen.rows(0, screen.size().1.get()).map(|row| row.trim_end().to_owned() + "\n").collect()
}

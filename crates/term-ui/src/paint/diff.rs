//! Brings the terminal from one canvas to the next.
//!
//! Nothing is ever cleared, and no character is written as anything but what it ends up as, so nothing
//! flickers. A change of colour takes three times the bytes of a move of the cursor, so the changes
//! are written a pen at a time, starting with the pen that the last frame left.

use std::ops::Range;

use super::canvas::{Canvas, Cell, Pen};
use super::escapes::{Place, Route, change_pen};
use crate::Colours;

/// A frame longer than this may reach the terminal in parts, so it is told to show them together.
const ONE_READ: usize = 512;
const HOLD_FRAME: &str = "\x1b[?2026h";
const SHOW_FRAME: &str = "\x1b[?2026l";

/// What the terminal shows, and the state of its cursor.
#[derive(Debug)]
pub(super) struct Screen {
    colours: Colours,
    /// Empty while it is unknown.
    shown: Vec<Cell>,
    cursor: Option<Place>,
    pen: Option<Pen>,
    out: String,
}

/// Changed neighbours in a row, which one pen can write.
struct Run {
    row: u16,
    columns: Range<u16>,
    /// The one among them that asks the most of the pen.
    sample: Cell,
}

impl Screen {
    pub(super) fn new(colours: Colours) -> Self {
        Self { colours, shown: Vec::new(), cursor: None, pen: None, out: String::new() }
    }

    /// What to write for the terminal to show the stale cells of `canvas`. The first time, all
    /// must be stale.
    pub(super) fn show(&mut self, canvas: &Canvas) -> &str {
        self.out.clear();
        let mut runs = self.changes(canvas);
        while let Some(pen) = self.next_pen(&runs) {
            change_pen(&mut self.out, self.pen, pen, self.colours);
            self.pen = Some(pen);
            for run in runs.extract_if(.., |run| writes(pen, run.sample)) {
                self.write(&run, pen, canvas);
            }
        }
        if self.out.len() > ONE_READ {
            self.out.insert_str(0, HOLD_FRAME);
            self.out.push_str(SHOW_FRAME);
        }
        self.note_shown(canvas);
        &self.out
    }

    fn note_shown(&mut self, canvas: &Canvas) {
        if self.shown.is_empty() {
            self.shown.clone_from(&canvas.cells);
            return;
        }
        for (y, columns) in canvas.stale.stretches() {
            let indices = canvas.indices(y, columns);
            self.shown[indices.clone()].copy_from_slice(&canvas.cells[indices]);
        }
    }

    fn changes(&self, canvas: &Canvas) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for (y, stale) in canvas.stale.stretches() {
            // The column after a change may need wiping.
            let end = (stale.end + 1).min(canvas.columns.into());
            let row = y as u16;
            let mut follows_overhang = false;
            for (column, index) in (stale.start as u16..).zip(canvas.indices(y, stale.start..end)) {
                let cell = canvas.cells[index];
                let was = self.shown.get(index);
                let needs_wiping = follows_overhang && cell.is_blank();
                follows_overhang = was.is_some_and(|was| overhangs(*was, cell));
                if was == Some(&cell) && !needs_wiping {
                    continue;
                }
                match runs.last_mut().filter(|run| (run.row, run.columns.end) == (row, column)) {
                    Some(run) if writes(run.sample.pen, cell) || writes(cell.pen, run.sample) => {
                        run.columns.end += 1;
                        if !cell.is_blank() {
                            run.sample = cell;
                        }
                    }
                    _ => runs.push(Run { row, columns: column..column + 1, sample: cell }),
                }
            }
        }
        runs
    }

    /// Of the pens that `runs` need, the one that differs least from the one in hand.
    fn next_pen(&self, runs: &[Run]) -> Option<Pen> {
        let held = self.pen.unwrap_or_default();
        let needed = |run: &Run| match run.sample {
            blank if blank.is_blank() => Pen { ink: held.ink, bold: held.bold, ..blank.pen },
            cell => cell.pen,
        };
        let colour_changes =
            |pen: &Pen| u8::from(pen.ink != held.ink) + u8::from(pen.paper != held.paper);
        runs.iter().map(needed).min_by_key(|pen| (colour_changes(pen), *pen != held))
    }

    fn write(&mut self, run: &Run, pen: Pen, canvas: &Canvas) {
        let row = &canvas.cells[usize::from(run.row) * usize::from(canvas.columns)..];
        for column in run.columns.clone() {
            let glyph = row[usize::from(column)].glyph;
            if glyph != Cell::SECOND_HALF {
                self.go_to((column, run.row), pen, row);
                self.out.push(glyph);
                // In the last column terminals disagree on where the cursor is left.
                let is_sure = has_one_width(glyph) && column + 1 < canvas.columns;
                self.cursor = is_sure.then_some((column + 1, run.row));
            }
        }
    }

    fn go_to(&mut self, to: Place, pen: Pen, row: &[Cell]) {
        if self.cursor == Some(to) {
            return;
        }
        let route = Route::new(self.cursor, to);
        // Writing a few characters again is shorter than stepping over them.
        let in_this_row = self.cursor.filter(|from| from.1 == to.1);
        let between = in_this_row.and_then(|from| row.get(from.0.into()..to.0.into()));
        let is_cheap = |cell: &Cell| matches!(cell.glyph, ' '..='~') && writes(pen, *cell);
        match between {
            Some(cells) if cells.len() < route.bytes.into() && cells.iter().all(is_cheap) => {
                self.out.extend(cells.iter().map(|cell| cell.glyph));
            }
            _ => route.write(&mut self.out),
        }
    }
}

/// Whether `cell` looks right when written with `pen`.
fn writes(pen: Pen, cell: Cell) -> bool {
    pen == cell.pen || (cell.is_blank() && pen.is_plain() && pen.paper == cell.pen.paper)
}

/// Whether a sliver of `was` may be left in the next column: in some fonts a block is wider than its place.
fn overhangs(was: Cell, is: Cell) -> bool {
    was != is && matches!(was.glyph, '▀'..='█')
}

/// Whether every terminal gives `glyph` one column. After any other the cursor is placed afresh, so
/// that a name from a file cannot push the rest of its row aside.
fn has_one_width(glyph: char) -> bool {
    matches!(glyph, ' '..='~' | '°'..='ɏ' | '←'..='↓' | '─'..='▟') || "−–—…‹›▸⚑".contains(glyph)
}

#[cfg(test)]
mod tests {
    use game_shell::scene::Rgb;
    use proptest::prelude::*;

    use super::*;
    use crate::paint::palette::Colour;

    const COLUMNS: u16 = 14;
    const ROWS: u16 = 7;

    fn pen(bits: u8) -> Pen {
        let colours =
            [Colour::DEFAULT, Colour::basic(1), Colour::basic(12), Colour::exact(Rgb(0, 128, 255))];
        let colour = |bits: u8| colours[usize::from(bits & 3)];
        let [bold, underline, reverse] = [1, 2, 3].map(|which| bits >> 5 == which);
        Pen { bold, underline, reverse, ..Pen::new(colour(bits), colour(bits >> 2)) }
    }

    fn canvas(marks: &[(i32, i32, char, u8)]) -> Canvas {
        let mut canvas = Canvas::new(COLUMNS, ROWS);
        for &(x, y, glyph, bits) in marks {
            let put = if glyph == '雷' { Canvas::put_wide } else { Canvas::put };
            put(&mut canvas, x, y, glyph, pen(bits));
        }
        canvas
    }

    /// A cell as the emulator holds it.
    fn read_back(cell: &vt100::Cell) -> Cell {
        let colour = |colour| match colour {
            vt100::Color::Default => Colour::DEFAULT,
            vt100::Color::Idx(number) => Colour::basic(number),
            vt100::Color::Rgb(red, green, blue) => Colour::exact(Rgb(red, green, blue)),
        };
        let (bold, underline, reverse) = (cell.bold(), cell.underline(), cell.inverse());
        let pen = Pen {
            bold,
            underline,
            reverse,
            ..Pen::new(colour(cell.fgcolor()), colour(cell.bgcolor()))
        };
        Cell::new(cell.contents().chars().next().unwrap_or(' '), pen)
    }

    #[test]
    fn a_change_takes_the_shortest_way_and_each_pen_once() {
        let mut screen = Screen::new(Colours::True);
        screen.show(&canvas(&[]));
        let marks = [(5, 1, 'a', 1), (7, 1, 'b', 1), (2, 2, 'c', 2), (6, 3, 'd', 1)];
        let written = screen.show(&canvas(&marks)).replace('\x1b', "^");
        let two_down = if cfg!(windows) { "^[4;7H" } else { "\n\n\x08\x08" };
        assert_eq!(written, format!("^[31m^[2;6Ha b{two_down}d^[94m^[3;3Hc"));
        assert_eq!(screen.show(&canvas(&marks)), "");
    }

    #[test]
    fn the_space_after_a_block_that_has_gone_is_wiped_too() {
        let mut screen = Screen::new(Colours::True);
        screen.show(&canvas(&[(1, 0, '█', 0)]));
        assert_eq!(screen.show(&canvas(&[])), "\x1b[1;2H  ");
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_terminal_ends_up_showing_each_canvas(
            marks in prop::collection::vec(
                (-1..=i32::from(COLUMNS), -1..=i32::from(ROWS), prop::sample::select(&[' ', 'x', '█', '雷'][..]), any::<u8>()),
                0..120,
            ),
        ) {
            let mut screen = Screen::new(Colours::True);
            let mut terminal = end_to_end::emulator(COLUMNS, ROWS);
            // Each frame shares most of its marks with the last.
            for frame in marks.windows(40.min(marks.len()).max(1)).step_by(7) {
                terminal.process(screen.show(&canvas(frame)).as_bytes());
                for (index, &wanted) in (0..).zip(&screen.shown) {
                    let cell = terminal.screen().cell(index / COLUMNS, index % COLUMNS).unwrap();
                    prop_assert_eq!(cell.is_wide_continuation(), wanted.glyph == Cell::SECOND_HALF);
                    prop_assert!(cell.is_wide_continuation() || read_back(cell) == wanted, "at {}", index);
                }
            }
        }
    }
}

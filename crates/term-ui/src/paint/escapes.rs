//! The shortest sequences that move the cursor and change the pen.
//!
//! crossterm's commands would take half as many bytes again, and lose bold under `NO_COLOR`.

use game_shell::scene::Rgb;

use super::canvas::Pen;
use super::palette::{Colour, Shade, nearest_indexed};
use crate::Colours;

/// A column and a row, from 0.
pub(super) type Place = (u16, u16);

/// A way to move the cursor along one axis.
#[derive(Clone, Copy)]
enum Step {
    /// A control character, so many times.
    Repeat(char, u16),
    /// A sequence with one number, which is left out if it is 1.
    Sequence(u16, char),
}

impl Step {
    fn bytes(self) -> u16 {
        match self {
            Self::Repeat(_, times) => times,
            Self::Sequence(1, _) => 3,
            Self::Sequence(number, _) => 3 + digits(number),
        }
    }

    fn or(self, other: Self) -> Self {
        if other.bytes() < self.bytes() { other } else { self }
    }
}

/// The shortest way from one place to another.
pub(super) struct Route {
    to: Place,
    /// Down and across, if that is shorter than naming the place.
    steps: Option<[Step; 2]>,
    pub(super) bytes: u16,
}

impl Route {
    pub(super) fn new(from: Option<Place>, to: Place) -> Self {
        let direct = 4 + digits(to.0 + 1) + digits(to.1 + 1);
        let bytes = |steps: [Step; 2]| steps[0].bytes() + steps[1].bytes();
        let steps = from.map(|from| [down(from.1, to.1), across(from.0, to.0)]);
        let steps = steps.filter(|&steps| bytes(steps) < direct);
        Self { to, steps, bytes: steps.map_or(direct, bytes) }
    }

    pub(super) fn write(&self, out: &mut String) {
        let Some(steps) = self.steps else {
            sequence(out, &[self.to.1 + 1, self.to.0 + 1], 'H');
            return;
        };
        for step in steps {
            match step {
                Step::Repeat(control, times) => out.extend((0..times).map(|_| control)),
                Step::Sequence(1, last) => sequence(out, &[], last),
                Step::Sequence(number, last) => sequence(out, &[number], last),
            }
        }
    }
}

fn down(from: u16, to: u16) -> Step {
    match to.checked_sub(from) {
        None => Step::Sequence(from - to, 'A'),
        // A Windows console returns the carriage at a line feed, even in raw mode.
        Some(rows @ 1..) if cfg!(windows) => Step::Sequence(rows, 'B'),
        Some(rows) => Step::Repeat('\n', rows).or(Step::Sequence(rows, 'B')),
    }
}

fn across(from: u16, to: u16) -> Step {
    match from.checked_sub(to) {
        None => Step::Sequence(to - from, 'C'),
        Some(1..) if to == 0 => Step::Repeat('\r', 1),
        Some(columns) => Step::Repeat('\x08', columns).or(Step::Sequence(columns, 'D')),
    }
}

/// Changes the pen, from an unknown one too.
pub(super) fn change_pen(out: &mut String, from: Option<Pen>, to: Pen, colours: Colours) {
    const RESET: u16 = 0;
    const INK: u16 = 30;
    const PAPER: u16 = 40;
    let mut codes = Vec::with_capacity(16);
    if from.is_none() {
        codes.push(RESET);
    }
    let from = from.unwrap_or_default();
    let attributes = [
        (from.bold, to.bold, 1, 22),
        (from.underline, to.underline, 4, 24),
        (from.reverse, to.reverse, 7, 27),
    ];
    for (was, is, on, off) in attributes {
        if was != is {
            codes.push(if is { on } else { off });
        }
    }
    for (was, is, layer) in [(from.ink, to.ink, INK), (from.paper, to.paper, PAPER)] {
        if was != is {
            colour(&mut codes, is, layer, colours);
        }
    }
    if !codes.is_empty() {
        sequence(out, &codes, 'm');
    }
}

fn colour(codes: &mut Vec<u16>, colour: Colour, layer: u16, colours: Colours) {
    match colour.shade() {
        Shade::Default => codes.push(layer + 9),
        Shade::Basic(number @ ..8) => codes.push(layer + u16::from(number)),
        Shade::Basic(bright) => codes.push(layer + 60 + u16::from(bright - 8)),
        Shade::Exact(Rgb(red, green, blue)) if colours == Colours::True => {
            codes.extend([layer + 8, 2, red.into(), green.into(), blue.into()]);
        }
        Shade::Exact(rgb) => codes.extend([layer + 8, 5, nearest_indexed(rgb).into()]),
    }
}

fn sequence(out: &mut String, numbers: &[u16], last: char) {
    out.push_str("\x1b[");
    for (index, &number) in numbers.iter().enumerate() {
        if index > 0 {
            out.push(';');
        }
        let digit = |place| char::from(b'0' + (number / 10u16.pow(u32::from(place)) % 10) as u8);
        out.extend((0..digits(number)).rev().map(digit));
    }
    out.push(last);
}

fn digits(number: u16) -> u16 {
    number.checked_ilog10().unwrap_or(0) as u16 + 1
}

//! The product's name in letters three rows high.

use game_shell::scene::{Align, Span, Style};

use super::brush::Brush;
use super::canvas::Area;

const ROWS: usize = 3;

/// Paints `spans` large and returns true, if they are a banner that can be spelt and has the room.
pub(super) fn paint(brush: &mut Brush, room: Area, spans: &[Span], align: Align) -> bool {
    if room.height < ROWS as i32 || brush.ascii || spans.iter().any(|s| s.style != Style::Banner) {
        return false;
    }
    let spelt =
        spans.iter().flat_map(|span| span.text.chars().map(|c| Some((letter(c)?, span.role))));
    let Some(letters) = spelt.collect::<Option<Vec<_>>>() else { return false };
    let advance = |rows: [&str; ROWS]| rows[0].chars().count() as i32 + 1;
    let width = letters.iter().map(|&(rows, _)| advance(rows)).sum::<i32>() - 1;
    if width > room.width {
        return false;
    }
    let mut left = room.aligned(width, align);
    for (rows, role) in letters {
        for (y, row) in (room.top + (room.height - ROWS as i32) / 2..).zip(rows) {
            for (x, glyph) in (left..).zip(row.chars()) {
                brush.write(x, y, glyph, brush.palette.of(role));
            }
        }
        left += advance(rows);
    }
    true
}

fn letter(letter: char) -> Option<[&'static str; ROWS]> {
    Some(match letter.to_ascii_uppercase() {
        'A' => ["▄▀▀▄", "█▀▀█", "▀  ▀"],
        'C' => ["▄▀▀▀", "█   ", " ▀▀▀"],
        'E' => ["█▀▀▀", "█▀▀ ", "▀▀▀▀"],
        'K' => ["█ ▄▀", "█▀▄ ", "▀  ▀"],
        'P' => ["█▀▀▄", "█▀▀ ", "▀   "],
        'S' => ["▄▀▀▀", " ▀▀▄", "▀▀▀ "],
        'T' => ["▀▀█▀▀", "  █  ", "  ▀  "],
        'W' => ["█   █", "█ █ █", " ▀ ▀ "],
        _ => return None,
    })
}

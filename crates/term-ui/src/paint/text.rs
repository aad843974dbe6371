//! Lines of text.

use game_shell::scene::{Align, Role, Span, Style, Text};
use unicode_width::UnicodeWidthChar;

use super::banner;
use super::brush::Brush;
use super::canvas::{Area, Pen};

pub(super) fn text(brush: &mut Brush, text: &Text) {
    line(brush, text.rect.into(), &text.spans, text.align);
}

/// Writes `spans` in the middle row of `room`, ending in an ellipsis if they do not fit.
pub(super) fn line(brush: &mut Brush, room: Area, spans: &[Span], align: Align) {
    if room.width == 0 || banner::paint(brush, room, spans, align) {
        return;
    }
    let y = room.top + (room.height - 1) / 2;
    if !brush.canvas.stale.has_any(y, room.columns()) {
        return;
    }
    let ascii = brush.ascii;
    let wanted = spans.iter().flat_map(|span| glyphs(span, ascii)).map(columns).sum();
    let end = room.left + room.width - i32::from(wanted > room.width);
    let mut x = room.aligned(wanted, align);
    for span in spans {
        let ink = brush.palette.of(span.role);
        for glyph in glyphs(span, ascii) {
            let pen = pen_for(brush, span.style, brush.pen_at(x, y, ink));
            match columns(glyph) {
                width if x + width > end => {
                    brush.canvas.put(x, y, brush.pick('…', '~'), pen);
                    return;
                }
                1 => brush.canvas.put(x, y, glyph, pen),
                _ => brush.canvas.put_wide(x, y, glyph, pen),
            }
            x += columns(glyph);
        }
    }
}

fn pen_for(brush: &Brush, style: Style, plain: Pen) -> Pen {
    let palette = brush.palette;
    match style {
        Style::Body | Style::Label | Style::Small => plain,
        Style::Chosen => {
            let (ink, paper) = (palette.of(Role::Background), plain.ink);
            // Without colour it must still stand out from a selected row, which is reversed too.
            let reverse = palette.is_colourless() && !plain.reverse;
            Pen { ink, paper, reverse, ..plain.bold() }
        }
        _ => plain.bold(),
    }
}

/// The characters to show. Those that take no column are left out, as a cell holds only one.
fn glyphs(span: &Span, ascii: bool) -> impl Iterator<Item = char> {
    span.text.chars().filter(|&glyph| columns(glyph) > 0).map(move |glyph| {
        let glyph = if span.style == Style::Label { glyph.to_ascii_uppercase() } else { glyph };
        if ascii { in_ascii(glyph) } else { glyph }
    })
}

fn columns(glyph: char) -> i32 {
    glyph.width().map_or(0, |width| width.min(2) as i32)
}

/// One character for one, so that the layout holds.
fn in_ascii(glyph: char) -> char {
    match glyph {
        ' '..='~' => glyph,
        '·' | '−' | '–' | '—' => '-',
        '×' => 'x',
        '…' => '~',
        '←' | '‹' => '<',
        '✓' => '+',
        '→' | '›' | '▸' => '>',
        '↑' => '^',
        '↓' => 'v',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ if glyph.is_whitespace() => ' ',
        _ => '?',
    }
}

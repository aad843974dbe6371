//! Boxes, buttons and lists.

use game_shell::scene::{Align, List, Panel, PanelKind, Role, Span, Style, Touch};

use super::brush::Brush;
use super::canvas::{Area, Cell, Pen};
use super::text;

pub(super) fn panel(brush: &mut Brush, panel: &Panel) {
    let area = Area::from(panel.rect);
    let palette = brush.palette;
    let background = palette.of(Role::Background);
    // A fill would show square corners around the rounded line, so only a dialog has one.
    let pen = match panel.kind {
        PanelKind::Dialog => {
            dim_everything(brush);
            erase_cut_words(brush, area);
            Pen::new(palette.of(Role::Accent), palette.of(Role::Panel))
        }
        PanelKind::Button(Touch::Hovered) => Pen::new(palette.of(Role::Accent), background).bold(),
        PanelKind::Button(Touch::Pressed) => {
            Pen::new(palette.of(Role::Accent), palette.of(Role::Line))
        }
        _ => Pen::new(panel.tint.map_or(palette.rule(), |tint| palette.of(tint)), background),
    };
    if area.height < 3 || area.width < 2 {
        let touch = if let PanelKind::Button(touch) = panel.kind { touch } else { Touch::None };
        let plain = strip(brush, true, touch);
        let paper = panel.tint.map_or(plain.paper, |tint| palette.of(tint));
        brush.canvas.fill(area, Pen { paper, ..plain });
        return;
    }
    let is_touched = matches!(panel.kind, PanelKind::Button(touch) if touch != Touch::None);
    let glyphs = if is_touched {
        brush.pick(
            [['┏', '━', '┓'], ['┃', ' ', '┃'], ['┗', '━', '┛']],
            [['#', '=', '#'], ['#', ' ', '#'], ['#', '=', '#']],
        )
    } else if panel.tint.is_some() && palette.is_colourless() {
        brush.pick(
            [['╔', '═', '╗'], ['║', ' ', '║'], ['╚', '═', '╝']],
            [['*', '=', '*'], ['|', ' ', '|'], ['*', '=', '*']],
        )
    } else {
        brush.pick(
            [['╭', '─', '╮'], ['│', ' ', '│'], ['╰', '─', '╯']],
            [['+', '-', '+'], ['|', ' ', '|'], ['+', '-', '+']],
        )
    };
    let (right, bottom) = (area.left + area.width - 1, area.top + area.height - 1);
    for y in area.top..=bottom {
        if !brush.canvas.stale.has_any(y, area.columns()) {
            continue;
        }
        let [first, between, last] = glyphs[usize::from(y > area.top) + usize::from(y == bottom)];
        brush.canvas.repeat(area.left, y, area.width, between, pen);
        brush.canvas.put(area.left, y, first, pen);
        brush.canvas.put(right, y, last, pen);
    }
    if !panel.title.is_empty() && brush.canvas.stale.has_any(area.top, area.columns()) {
        let (role, style) = match panel.kind {
            PanelKind::Dialog => (Role::Text, Style::Title),
            _ => (panel.tint.unwrap_or(Role::Dim), Style::Label),
        };
        let room = Area { left: area.left + 1, width: (area.width - 2).max(0), height: 1, ..area };
        text::line(
            brush,
            room,
            &[Span::new(format!(" {} ", panel.title), role, style)],
            Align::Left,
        );
    }
}

// Inlined, it would spread the code that every key runs.
#[inline(never)]
pub(super) fn list(brush: &mut Brush, list: &List) {
    for row in &list.rows {
        let area = Area::from(row.rect);
        if row.selected || row.touch != Touch::None {
            brush.canvas.fill(area, strip(brush, row.selected, row.touch));
        }
        if row.selected {
            let y = area.top + (area.height - 1) / 2;
            brush.write(area.left, y, brush.pick('▸', '>'), brush.palette.of(Role::Accent));
        }
        for cell in &row.cells {
            text::text(brush, cell);
        }
    }
}

/// The paper of something too low for a border, which the text on it then keeps.
fn strip(brush: &Brush, raised: bool, touch: Touch) -> Pen {
    let palette = brush.palette;
    let paper = match (raised, touch) {
        (_, Touch::Pressed) => palette.mix(Role::Line, Role::Accent, 0.3),
        (true, Touch::Hovered) => palette.mix(Role::Line, Role::Accent, 0.15),
        (true, Touch::None) => palette.of(Role::Line),
        (false, _) => palette.mix(Role::Background, Role::Line, 0.6),
    };
    Pen {
        reverse: raised && palette.is_colourless(),
        underline: touch != Touch::None && !palette.can_mix(),
        ..Pen::new(palette.of(Role::Text), paper)
    }
}

/// Takes away the ends of the words that reach out from under `dialog`.
fn erase_cut_words(brush: &mut Brush, dialog: Area) {
    let word_at = |brush: &Brush, x, y| {
        let cell = brush.canvas.get(x, y)?;
        (cell.glyph.is_alphanumeric() || ".,:%/'".contains(cell.glyph)).then_some(cell)
    };
    for y in dialog.top..dialog.top + dialog.height {
        // A word may be of any length.
        brush.canvas.stale.note_group(y, 0..brush.canvas.columns.into());
        for (edge, outwards) in [(dialog.left, -1), (dialog.left + dialog.width - 1, 1)] {
            let mut x = edge;
            while let Some(cell) = word_at(brush, x, y) {
                brush.canvas.put(x, y, ' ', cell.pen);
                x += outwards;
            }
        }
    }
}

fn dim_everything(brush: &mut Brush) {
    let background = brush.palette.of(Role::Background);
    brush.canvas.change_all(|cell| {
        let [ink, paper] =
            [cell.pen.ink, cell.pen.paper].map(|colour| colour.towards(background, 0.4));
        Cell::new(cell.glyph, Pen { ink, paper, ..cell.pen })
    });
}

//! The frame of a board that goes on: dashed, with arrows that point to the rest.

use game_shell::scene::{Role, Tiles};

use super::brush::Brush;

/// The characters from one arrow to the next, across and down.
const PITCH: (i32, i32) = (12, 6);

pub(super) fn paint(brush: &mut Brush, grid: &Tiles) {
    let (left, right) = (grid.rect.x.floor() as i32, grid.rect.right().ceil() as i32);
    let (top, bottom) = (grid.rect.y.floor() as i32, grid.rect.bottom().ceil() as i32);
    let across = |y| (left..right).map(|x| (x, y)).collect::<Vec<_>>();
    let down = |x| (top..bottom).map(|y| (x, y)).collect::<Vec<_>>();
    if grid.cut.left {
        edge(brush, &down(left - 1), PITCH.1, brush.pick(['┆', '←'], [':', '<']));
    }
    if grid.cut.right {
        edge(brush, &down(right), PITCH.1, brush.pick(['┆', '→'], [':', '>']));
    }
    if grid.cut.top {
        edge(brush, &across(top - 1), PITCH.0, brush.pick(['╌', '↑'], ['.', '^']));
    }
    if grid.cut.bottom {
        edge(brush, &across(bottom), PITCH.0, brush.pick(['╌', '↓'], ['.', 'v']));
    }
}

fn edge(brush: &mut Brush, places: &[(i32, i32)], pitch: i32, [dash, arrow]: [char; 2]) {
    let middle = places.len() as i32 / 2;
    for (step, &(x, y)) in (0..).zip(places) {
        // Words in the frame, such as its title, stay.
        let Some(line) = brush.canvas.get(x, y).filter(|cell| " ─│═║-|=".contains(cell.glyph))
        else {
            continue;
        };
        if (step - middle) % pitch == 0 {
            let pen = brush.pen_at(x, y, brush.palette.of(Role::Accent));
            brush.canvas.put(x, y, arrow, pen.bold());
        } else if line.glyph != ' ' {
            brush.canvas.put(x, y, dash, line.pen);
        }
    }
}

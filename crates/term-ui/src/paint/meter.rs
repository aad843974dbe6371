//! Meters.

use game_shell::scene::{Meter, Role};

use super::brush::Brush;
use super::canvas::Area;

pub(super) fn meter(brush: &mut Brush, meter: &Meter) {
    let area = Area::from(meter.rect);
    // A row is twice as long as a column.
    let upright = area.height * 2 > area.width && area.height > 1;
    let length = if upright { area.height } else { area.width };
    let place = |step: i32| {
        if upright {
            (area.left, area.top + area.height - 1 - step)
        } else {
            (area.left + step, area.top + (area.height - 1) / 2)
        }
    };
    let place_of =
        |fraction: f32| place(((fraction * length as f32) as i32).min(length - 1).max(0));
    if length == 0 {
        return;
    }

    let (full, empty) = if upright {
        // It stands beside a border, which is track enough.
        (brush.pick('█', '#'), ' ')
    } else {
        brush.pick(('━', '─'), ('=', '-'))
    };
    // Anything at all shows, and only everything fills it.
    let exact = meter.fraction * length as f32;
    let filled = ((exact + 0.01) as i32).max((exact > 0.0).into());
    for step in 0..length {
        let (x, y) = place(step);
        if step < filled {
            brush.write(x, y, full, brush.palette.of(meter.role));
        } else {
            brush.write(x, y, empty, brush.palette.rule());
        }
    }
    for notch in &meter.notches {
        let (x, y) = place_of(notch.fraction);
        let pen = brush.pen_at(x, y, brush.palette.of(notch.role));
        brush.canvas.put(x, y, notch.sign, pen.bold());
    }
    if meter.handle {
        let (x, y) = place_of(meter.fraction);
        brush.write(x, y, brush.pick('█', 'O'), brush.palette.of(Role::Text));
    }
}

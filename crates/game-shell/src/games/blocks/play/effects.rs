//! The motion and the sound that follow a lock.

use game_core::blocks::{self, Lock, Spin};

use super::callout;
use crate::scene::{Motion, Point, Rect, Sound, TileAt};

/// Where an attack lands, as a share of the well's height from its top.
const LANDING_HEIGHT: f32 = 0.7;

/// Rows count down from the floor here, so a row of the screen is the negative of a row of the well.
pub(in crate::games::blocks) fn tile_at(point: blocks::Point) -> TileAt {
    TileAt { column: point.x.into(), row: -i32::from(point.y) }
}

pub(super) fn of_lock(lock: &Lock) -> Vec<Motion> {
    if lock.rows.is_empty() {
        let cells = lock.pose.cells().map(tile_at);
        return vec![Motion::Landing { piece: lock.colour, cells, fall: lock.fall }];
    }
    let rows: Vec<_> = lock.rows.iter().map(|&row| -i32::from(row)).collect();
    let (role, strength) = (callout::colour(lock.clear), callout::strength(lock.clear));
    vec![Motion::Collapse { rows: rows.clone() }, Motion::Sparks { rows, role, strength }]
}

pub(in crate::games::blocks) fn sound_of(lock: &Lock) -> Sound {
    match (lock.clear.lines, lock.clear.spin) {
        (0, _) => Sound::Lock,
        (lines, Spin::None) => Sound::Clear(lines),
        _ => Sound::Spin,
    }
}

/// The garbage that `lock` sent, flying between the facing walls of two frames so that it crosses neither stack.
/// It starts `height` up the first, as a share of it.
pub(super) fn flight(lock: &Lock, height: f32, [source, target]: [Rect; 2]) -> Motion {
    let (from_x, to_x) =
        if source.x < target.x { (source.right(), target.x) } else { (source.x, target.right()) };
    Motion::Attack {
        from: Point { x: from_x, y: source.bottom() - height.min(1.0) * source.height },
        to: Point { x: to_x, y: target.y + LANDING_HEIGHT * target.height },
        lines: lock.sent,
        role: callout::colour(lock.clear),
    }
}

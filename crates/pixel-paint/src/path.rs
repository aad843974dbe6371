//! Paths, and their anti-aliased masks.

use tiny_skia::{FillRule, LineCap, LineJoin, Path, PathBuilder, Stroke, StrokeDash, Transform};

use crate::area::Area;
use crate::mask::Mask;

pub(crate) type Position = (f32, f32);

/// Straight lines through `positions`; filling it closes it.
pub(crate) fn lines(positions: &[Position]) -> Option<Path> {
    let (&(x, y), rest) = positions.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    for &(x, y) in rest {
        path.line_to(x, y);
    }
    path.finish()
}

pub(crate) fn round_stroke(width: f32) -> Stroke {
    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}

/// The shape that a pen of this width leaves along `path`.
pub(crate) fn stroked(path: &Path, width: f32) -> Option<Path> {
    path.stroke(&round_stroke(width), 1.0)
}

/// The same, in dashes.
pub(crate) fn dashed(path: &Path, width: f32) -> Option<Path> {
    let dashes = StrokeDash::new(vec![2.2 * width, 2.8 * width], 0.0)?;
    stroked(&path.dash(&dashes, 1.0)?, width)
}

/// The inside of `path`. A shape that is too small to have an inside has no path, and an empty mask.
pub(crate) fn mask(path: Option<Path>) -> Mask {
    let filled = path.and_then(|path| {
        let bounds = path.bounds().round_out()?;
        let mut mask = tiny_skia::Mask::new(bounds.width(), bounds.height())?;
        let shift = Transform::from_translate(-bounds.left() as f32, -bounds.top() as f32);
        mask.fill_path(&path, FillRule::Winding, true, shift);
        let area = Area::new(bounds.x(), bounds.y(), mask.width() as i32, mask.height() as i32);
        Some(Mask { area, coverage: mask.take() })
    });
    filled.unwrap_or_default()
}

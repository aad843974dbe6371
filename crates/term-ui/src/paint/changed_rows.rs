//! Finds the rows of the screen in which a scene differs from the last.
//!
//! What is painted in one row never depends on another, so the other rows can be left as they are. Most
//! keys and ticks change only texts, whole tiles and marks, whose rows are found. Any other change, such
//! as to a panel, a meter or half blocks, counts for every row.

use game_shell::scene::{Look, Node, Scene, Text, Tiles};

use super::canvas::{Area, Canvas};
use super::tiles::is_well;

/// The scene that the canvas shows.
#[derive(Debug, Default)]
pub(super) struct LastScene {
    /// `None` before the first.
    look: Option<Look>,
    nodes: Vec<Node>,
}

impl LastScene {
    /// Replaces the last scene with `scene`, and marks the rows to be painted again.
    pub(super) fn replace(&mut self, scene: &Scene, canvas: &mut Canvas) {
        let is_alike = self.look == Some(scene.look) && self.nodes.len() == scene.nodes.len();
        canvas.mark_all_rows(!is_alike);
        if !is_alike {
            self.look = Some(scene.look);
            self.nodes.clone_from(&scene.nodes);
            return;
        }
        for (old, new) in self.nodes.iter_mut().zip(&scene.nodes) {
            if old == new {
                continue;
            }
            match (&mut *old, new) {
                (Node::Text(old), Node::Text(new)) => replace_text(old, new, canvas),
                (Node::Tiles(old), Node::Tiles(new)) => replace_tiles(old, new, canvas),
                _ => {}
            }
            if old != new {
                canvas.mark_all_rows(true);
                old.clone_from(new);
            }
        }
    }
}

fn replace_text(old: &mut Text, new: &Text, canvas: &mut Canvas) {
    for room in [old.rect, new.rect].map(Area::from) {
        // A line is written even in a room that rounds to no height.
        for y in room.top..room.top + room.height.max(1) {
            canvas.mark_row(y);
        }
    }
    old.clone_from(new);
}

/// It takes over only what it can find the rows of, so `old` may still differ afterwards.
fn replace_tiles(old: &mut Tiles, new: &Tiles, canvas: &mut Canvas) {
    let has_a_row_for_each = new.size >= 1.0 && old.tiles.len() == new.tiles.len();
    if has_a_row_for_each && is_well(old) == is_well(new) {
        let top = Area::from(new.rect).top;
        let columns = usize::from(new.columns.max(1));
        let rows = old.tiles.chunks_mut(columns).zip(new.tiles.chunks(columns));
        for (y, (old_row, new_row)) in (top..).zip(rows) {
            if old_row != new_row {
                canvas.mark_row(y);
                old_row.copy_from_slice(new_row);
            }
        }
        if old.marks != new.marks {
            for mark in old.marks.iter().chain(&new.marks) {
                canvas.mark_row(top.saturating_add(mark.at.row));
            }
            old.marks.clone_from(&new.marks);
        }
    }
    // Effects are not painted.
    old.effects.clone_from(&new.effects);
}

//! Finds the part of the screen in which a scene differs from the last.
//!
//! Most keys and ticks change only texts, whole tiles and marks, whose places are found. Any other change,
//! such as to a panel, a meter or half blocks, counts for the whole screen.

use game_shell::scene::{Look, Node, Scene, Text, TileAt, Tiles};

use super::canvas::Area;
use super::stale::Stale;
use super::tiles::is_well;

/// The scene that the canvas shows.
#[derive(Debug, Default)]
pub(super) struct LastScene {
    /// `None` before the first.
    look: Option<Look>,
    nodes: Vec<Node>,
}

impl LastScene {
    /// Replaces the last scene with `scene`, and sets `stale` to where they differ.
    pub(super) fn replace(&mut self, scene: &Scene, stale: &mut Stale) {
        let is_alike = self.look == Some(scene.look) && self.nodes.len() == scene.nodes.len();
        if !is_alike {
            stale.add_all();
            self.look = Some(scene.look);
            self.nodes.clone_from(&scene.nodes);
            return;
        }
        stale.clear();
        for (old, new) in self.nodes.iter_mut().zip(&scene.nodes) {
            if old == new {
                continue;
            }
            match (&mut *old, new) {
                (Node::Text(old), Node::Text(new)) => replace_text(old, new, stale),
                (Node::Tiles(old), Node::Tiles(new)) => replace_tiles(old, new, stale),
                _ => {}
            }
            if old != new {
                stale.add_all();
                old.clone_from(new);
            }
        }
    }
}

fn replace_text(old: &mut Text, new: &Text, stale: &mut Stale) {
    for room in [old.rect, new.rect].map(Area::from) {
        // A line is written even in a room that rounds to no height.
        for y in room.top..room.top + room.height.max(1) {
            stale.add(y, room.columns());
        }
    }
    old.clone_from(new);
}

/// It takes over only what it can find the place of, so `old` may still differ afterwards.
fn replace_tiles(old: &mut Tiles, new: &Tiles, stale: &mut Stale) {
    // Effects are not painted.
    old.effects.clone_from(&new.effects);
    let has_a_place_for_each = new.size >= 1.0 && old.tiles.len() == new.tiles.len();
    if !has_a_place_for_each || is_well(old) != is_well(new) {
        return;
    }
    let Area { left, top, .. } = new.rect.into();
    let mut add = |TileAt { column, row }: TileAt| {
        let x = left.saturating_add(column.saturating_mul(2));
        stale.add(top.saturating_add(row), x..x.saturating_add(2));
    };
    let columns = i32::from(new.columns.max(1));
    for (index, (old_tile, new_tile)) in (0..).zip(old.tiles.iter_mut().zip(&new.tiles)) {
        if old_tile != new_tile {
            add(TileAt { column: index % columns, row: index / columns });
            *old_tile = *new_tile;
        }
    }
    if old.marks != new.marks {
        for mark in old.marks.iter().chain(&new.marks) {
            add(mark.at);
        }
        old.marks.clone_from(&new.marks);
    }
}

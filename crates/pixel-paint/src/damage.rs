//! Finds what changed between two frames.
//!
//! The canvas is cut into square patches. Each keeps a hash of the commands that touch it, in order, so
//! a patch whose hash is the same as before needs no paint, whatever else moved.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use crate::area::Area;
use crate::command::Command;

const PATCH: i32 = 32;

#[derive(Default)]
pub(crate) struct Damage {
    /// Empty when nothing on the canvas can be trusted.
    shown: Vec<u64>,
}

impl Damage {
    /// The areas in which `commands` differ from those of the last call. They do not overlap.
    pub(crate) fn find(&mut self, bounds: Area, commands: &[Command]) -> Vec<Area> {
        let patches = |pixels: i32| (pixels + PATCH - 1) / PATCH;
        let (columns, rows) = (patches(bounds.right), patches(bounds.bottom));
        let state = FixedState::default();
        let mut hashes = vec![0; (columns * rows) as usize];
        for command in commands {
            let hash = state.hash_one(command);
            let clip = command.clip;
            for row in clip.top / PATCH..patches(clip.bottom) {
                for column in clip.left / PATCH..patches(clip.right) {
                    let patch = &mut hashes[(row * columns + column) as usize];
                    *patch = state.hash_one((*patch, hash));
                }
            }
        }

        let mut areas = Vec::new();
        for row in 0..rows {
            let changed = |&column: &i32| {
                let index = (row * columns + column) as usize;
                self.shown.get(index) != Some(&hashes[index])
            };
            let mut column = 0;
            while let Some(start) = (column..columns).find(changed) {
                column = (start..columns).find(|column| !changed(column)).unwrap_or(columns);
                let run = Area::new(start * PATCH, row * PATCH, (column - start) * PATCH, PATCH);
                add(&mut areas, run.intersection(bounds));
            }
        }
        self.shown = hashes;
        areas
    }
}

/// Adds a run of patches, joining it to one of the same width straight above.
fn add(areas: &mut Vec<Area>, run: Area) {
    let fits = |area: &Area| (area.left, area.right, area.bottom) == (run.left, run.right, run.top);
    match areas.iter_mut().rfind(|area| fits(area)) {
        Some(above) => above.bottom = run.bottom,
        None => areas.push(run),
    }
}

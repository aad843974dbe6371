//! Zen's memory of earlier positions, for undo, redo and starting again.

use alloc::collections::VecDeque;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::Player;
use crate::Millis;

/// How many steps can be taken back.
const UNDO_DEPTH: usize = 200;
/// Edits that follow each other within this time are one step, as the cells of one stroke are.
const ONE_STROKE: Millis = 400;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Step {
    /// The position as a piece appeared.
    position: Arc<Player>,
    /// The position that play went on from: the first, or that of the last edit.
    set_up: Arc<Player>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Sandbox {
    /// The last is the present one.
    steps: VecDeque<Step>,
    undone: Vec<Step>,
    /// When the present step was last edited, if an edit made it.
    edited_at: Option<Millis>,
}

impl Sandbox {
    pub(super) fn can_undo(&self) -> bool {
        self.steps.len() > 1
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// A new piece has appeared.
    pub(super) fn note_piece(&mut self, player: &Player) {
        let position = Arc::new(player.clone());
        let set_up = Arc::clone(self.steps.back().map_or(&position, |step| &step.set_up));
        self.push(Step { position, set_up });
    }

    pub(super) fn note_edit(&mut self, player: &Player, now: Millis) {
        if self.edited_at.is_some_and(|at| now - at < ONE_STROKE) {
            self.steps.pop_back();
        }
        let position = Arc::new(player.clone());
        self.push(Step { set_up: Arc::clone(&position), position });
        self.edited_at = Some(now);
    }

    /// The position before the present one.
    pub(super) fn undo(&mut self) -> Option<&Player> {
        if !self.can_undo() {
            return None;
        }
        self.undone.extend(self.steps.pop_back());
        self.present()
    }

    /// The position that was last taken back.
    pub(super) fn redo(&mut self) -> Option<&Player> {
        self.steps.push_back(self.undone.pop()?);
        self.present()
    }

    /// Forgets every step, and gives the position that play went on from.
    pub(super) fn take_set_up(&mut self) -> Option<Player> {
        let step = core::mem::take(self).steps.pop_back()?;
        Some(Arc::unwrap_or_clone(step.set_up))
    }

    fn present(&mut self) -> Option<&Player> {
        self.edited_at = None;
        self.steps.back().map(|step| &*step.position)
    }

    fn push(&mut self, step: Step) {
        if self.steps.len() > UNDO_DEPTH {
            self.steps.pop_front();
        }
        self.steps.push_back(step);
        self.undone.clear();
        self.edited_at = None;
    }
}

//! What a player sees when a piece is to be placed.

use alloc::vec::Vec;

use super::classic::Das;
use super::goal::{Goal, is_classic};
use crate::blocks::engine::{Field, GarbageRows, Movement, Placement, View};
use crate::blocks::{Block, Blocks, Clear, Control, Piece, Well, WellSize};

/// All that a move is judged by. There is no unseen piece in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Position {
    /// What the game is played for.
    pub goal: Goal,
    /// The locked blocks, in their colours.
    pub well: Well,
    /// The same blocks, with the queue, the hold, the streaks and the garbage that waits.
    pub view: View,
    /// The level.
    pub level: u32,
    /// The lines that are left of the game, which in dig are rows of garbage.
    pub lines_left: Option<u32>,
    /// Under the classic rules, what limits the moves.
    pub(super) das: Option<Das>,
}

impl Position {
    /// What the player of `game` sees. `None` while no piece is in play, or if the game has no [`Goal`].
    pub fn of(game: &Blocks) -> Option<Self> {
        let (config, player) = (game.config(), game.player());
        let goal = Goal::of(config)?;
        let das = is_classic(&config.rules).then(|| Das::at(player.level()));
        let view = if das.is_some() {
            let queue = [player.falling()?.pose.piece].into_iter().chain(player.previews());
            let mut view = View::new(Field::of(player.well())?, queue.collect::<Vec<_>>());
            view.can_hold = false;
            view.pose = Some(player.falling()?.pose);
            view
        } else {
            View::of(player)?
        };
        Some(Self {
            goal,
            well: player.well().clone(),
            view,
            level: player.level(),
            lines_left: config.goal().map(|lines| lines.saturating_sub(player.progress())),
            das,
        })
    }

    /// A position that was stored. Under the classic rules nothing can be held.
    pub(in crate::blocks) fn restored(goal: Goal, well: Well, view: View, level: u32) -> Self {
        let das = (!view.can_hold).then(|| Das::at(level));
        Self { goal, well, view, level, lines_left: None, das }
    }

    pub(in crate::blocks) fn is_classic(&self) -> bool {
        self.das.is_some()
    }

    /// Every placement that can be made, by the piece in play or after a hold. Under the classic
    /// rules, only those that a held key reaches at this level.
    pub fn placements(&self) -> Vec<Placement> {
        self.placements_by(self.view.movement)
    }

    /// The placements that the coach may ask for: none needs a half turn, which many never use.
    pub(super) fn plain_placements(&self) -> Vec<Placement> {
        self.placements_by(self.plain_view().movement)
    }

    pub(super) fn plain_view(&self) -> View {
        let mut view = self.view.clone();
        view.movement = view.movement.with_half_turns(false);
        view
    }

    fn placements_by(&self, movement: Movement) -> Vec<Placement> {
        let View { field, queue, pose, hold, can_hold, .. } = &self.view;
        let Some(&piece) = queue.first() else { return Vec::new() };
        let mut placements = match (self.das, pose) {
            (Some(das), _) => das.placements(field, pose.unwrap_or(Das::spawn(piece))),
            (None, Some(pose)) => movement.placements_from(field, *pose),
            (None, None) => movement.placements(field, piece),
        };
        let other = hold.or(queue.get(1).copied()).filter(|&other| *can_hold && other != piece);
        placements.extend(other.into_iter().flat_map(|other| movement.placements(field, other)));
        placements
    }

    /// The fewest keys that make `placement`, from the hold to the drop. `None` if it is out of reach.
    pub fn keys(&self, placement: Placement) -> Option<Vec<Control>> {
        match self.das {
            Some(_) if self.needs_hold(placement) => None,
            Some(das) => {
                let start = self.view.pose.unwrap_or(Das::spawn(placement.pose.piece));
                das.keys(&self.view.field, start, placement)
            }
            None => self.plain_view().keys(placement).or_else(|| self.view.keys(placement)),
        }
    }

    /// Whether `placement` is of another piece than the one in play.
    pub fn needs_hold(&self, placement: Placement) -> bool {
        self.view.queue.first() != Some(&placement.pose.piece)
    }

    /// The position after `placement`, and what it clears. No new preview is shown and no garbage
    /// rises. `None` if that piece is not at hand or does not fit.
    pub fn after(&self, placement: Placement) -> Option<(Self, Clear)> {
        let mut next = self.clone();
        let clear = next.view.play(placement)?;
        next.view.can_hold = self.das.is_none();
        next.view.incoming = self.view.incoming.saturating_sub(clear.attack().into());
        next.well.place(placement.pose, Block::Piece(placement.pose.piece));
        next.well.clear_rows();
        let progress = match self.goal {
            Goal::Dig => self.garbage_rows().saturating_sub(next.garbage_rows()),
            _ => clear.lines.into(),
        };
        next.lines_left = self.lines_left.map(|left| left.saturating_sub(progress));
        Some((next, clear))
    }

    /// The rows at the bottom that have garbage in them.
    pub(super) fn garbage_rows(&self) -> u32 {
        GarbageRows::of(&self.well).count().into()
    }

    /// Pushes in a row of garbage from below.
    pub(super) fn raise(&mut self, hole: u8) {
        self.well.raise(hole);
        self.view.field.raise(hole);
    }

    /// Whether a race has been run to its end.
    pub(super) fn is_finished(&self) -> bool {
        matches!(self.goal, Goal::Time | Goal::Dig) && self.lines_left == Some(0)
    }

    /// Whether the game is lost, now that `last` has led here.
    pub(super) fn is_lost_by(&self, last: Placement) -> bool {
        let is_above_well = last.pose.bottom() >= WellSize::STANDARD.height().into();
        let is_blocked = |&next: &Piece| match self.das {
            Some(_) => !self.view.field.fits(Das::spawn(next)),
            None => self.view.field.spawn(next).is_none(),
        };
        let is_blocked_out = self.view.queue.first().is_some_and(is_blocked);
        let combo = self.view.streaks.combo;
        self.view.battle.is_lost(is_blocked_out, is_above_well, combo) && !self.is_finished()
    }
}

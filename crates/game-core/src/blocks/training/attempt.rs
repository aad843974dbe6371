//! Playing an exercise in a real game, which has no gravity and only the exercise's pieces.

use alloc::vec::Vec;

use super::exercise::{Exercise, Goal};
use super::judge::Move;
use crate::blocks::engine::Movement;
use crate::blocks::{Action, Blocks, Config, Control, Event, Handling, Mode, Piece};
use crate::{Game, Millis};

/// An exercise in play. Pieces wait, and lock only by a hard drop.
#[derive(Clone, Debug)]
pub struct Attempt {
    game: Blocks,
    /// The game as each piece came into play, the present one too.
    starts: Vec<Blocks>,
    moves: Vec<Move>,
    movement: Movement,
    pieces: usize,
    most_moves: usize,
}

impl Attempt {
    /// An attempt with the handling of `liked`, and its kicks if those are SRS+.
    pub fn new(exercise: &Exercise, liked: &Config) -> Self {
        let mut config = Config::modern(Mode::Zen);
        if Movement::new(liked.rules.rotation).is_some() {
            config.rules.rotation = liked.rules.rotation;
        }
        let movement = Movement::of(&config.rules).unwrap_or(Movement::SRS);
        config.rules.hold = exercise.can_hold;
        // An exercise has one answer for every player, and it needs no half turn.
        config.handling = Handling { has_half_turn: false, ..liked.handling };
        config.has_gravity = false;
        config.well = Some(exercise.well.clone());
        config.queue.clone_from(&exercise.queue);
        config.hold = exercise.hold;
        let game = Blocks::new(&config, 0);
        let pieces = exercise.queue.len() + usize::from(exercise.hold.is_some());
        Self {
            starts: alloc::vec![game.clone()],
            game,
            moves: Vec::new(),
            movement,
            pieces,
            most_moves: if exercise.goal == Goal::Improve { 1 } else { pieces },
        }
    }

    /// The game. It deals on after the exercise's pieces, so ask the attempt for the hold and the previews.
    pub fn game(&self) -> &Blocks {
        &self.game
    }

    /// The pieces placed so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How its pieces move.
    pub fn movement(&self) -> Movement {
        self.movement
    }

    /// Whether every move has been made.
    pub fn is_over(&self) -> bool {
        self.moves.len() >= self.most_moves
    }

    /// The held piece.
    pub fn held(&self) -> Option<Piece> {
        if self.pieces_left() > 1 { self.game.player().held() } else { None }
    }

    /// The coming pieces that the rules show.
    pub fn previews(&self) -> impl Iterator<Item = Piece> {
        let at_hand = 1 + usize::from(self.held().is_some());
        self.game.player().previews().take(self.pieces_left().saturating_sub(at_hand))
    }

    /// Lets held keys repeat until `to`.
    pub fn advance(&mut self, to: Millis, tell: &mut dyn FnMut(Event)) {
        self.game.advance(to, tell);
    }

    /// Acts, unless every move has been made.
    pub fn apply(&mut self, action: Action, tell: &mut dyn FnMut(Event)) {
        let action = match action {
            _ if self.is_over() => return,
            Action::Undo
            | Action::Redo
            | Action::Edit(_)
            | Action::Gravity(_)
            | Action::StartAgain { .. } => return,
            Action::Press(Control::Hold) | Action::Tap(Control::Hold)
                if self.pieces_left() == 1 =>
            {
                return;
            }
            // A hold that was carried into the last piece would bring in one from outside the exercise.
            Action::Press(Control::Hold) => Action::Tap(Control::Hold),
            action => action,
        };
        let before = self.moves.len();
        self.game.apply(&action, &mut |event| {
            if let Event::Locked(_, lock) = &event {
                self.moves.push(Move::of(lock));
            }
            tell(event);
        });
        if self.moves.len() > before {
            if self.pieces_left() == 1 && self.game.player().held().is_some() {
                self.game.apply(&Action::Tap(Control::Hold), &mut |_| ());
            }
            self.starts.push(self.game.clone());
        }
    }

    /// Keeps only the first `kept` moves, and starts the piece after them afresh.
    pub fn take_back(&mut self, kept: usize) {
        let now = self.game.now();
        self.moves.truncate(kept);
        self.starts.truncate(kept + 1);
        if let Some(start) = self.starts.last() {
            self.game = start.clone();
            self.game.apply(&Action::LetGo, &mut |_| ());
            self.game.advance(now, &mut |_| ());
        }
    }

    fn pieces_left(&self) -> usize {
        self.pieces - self.moves.len()
    }
}

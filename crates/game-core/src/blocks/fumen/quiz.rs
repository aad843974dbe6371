//! Quizzes: comments that list the pieces to come, and shorten as those are placed.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use crate::blocks::Piece;

/// The pieces of a comment such as `#Q=[T](S)ZJL`, where T is held and S is in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    hold: Option<Piece>,
    queue: Vec<Piece>,
    /// The rest of the comment. What follows a `;` takes over once the pieces are used up.
    sequel: String,
}

impl Quiz {
    pub(super) fn new(hold: Option<Piece>, queue: Vec<Piece>) -> Self {
        Self { hold, queue, sequel: String::new() }
    }

    /// The piece that is held.
    pub fn hold(&self) -> Option<Piece> {
        self.hold
    }

    /// The piece in play, then those that follow it.
    pub fn queue(&self) -> &[Piece] {
        &self.queue
    }

    pub(super) fn parse(comment: &str) -> Option<Self> {
        let packed: String = comment.strip_prefix("#Q=")?.split_whitespace().collect();
        let (hold, rest) = packed.strip_prefix('[')?.split_once("](")?;
        let (current, rest) = rest.split_once(')')?;
        let end = rest.find(|letter| Piece::from_letter(letter).is_none()).unwrap_or(rest.len());
        let slot = |letters: &str| {
            let pieces: Vec<Piece> =
                letters.chars().map(Piece::from_letter).collect::<Option<_>>()?;
            (pieces.len() <= 1).then_some(pieces)
        };
        let hold = slot(hold)?.pop();
        let mut queue = slot(current)?;
        let in_play = !queue.is_empty();
        queue.extend(rest[..end].chars().filter_map(Piece::from_letter));
        let mut quiz = Self { hold, queue, sequel: rest[end..].into() };
        if !in_play {
            quiz.take_from_hold();
        }
        Some(quiz)
    }

    /// Uses up `piece`, holding if that is how it can be had. Any other piece changes nothing.
    pub(super) fn place(&mut self, piece: Piece) {
        match (self.hold, self.queue.as_slice()) {
            (_, &[current, ..]) if current == piece => {
                self.queue.remove(0);
            }
            (Some(held), [_, ..]) if held == piece => self.hold = Some(self.queue.remove(0)),
            (None, &[current, next, ..]) if next == piece => {
                self.hold = Some(current);
                self.queue.drain(..2);
            }
            _ => {}
        }
        if self.queue.is_empty() {
            self.take_from_hold();
        }
    }

    fn take_from_hold(&mut self) {
        self.queue.splice(..0, self.hold.take());
    }
}

impl fmt::Display for Quiz {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((current, coming)) = self.queue.split_first() else {
            return f.write_str(self.sequel.strip_prefix(';').unwrap_or(&self.sequel));
        };
        f.write_str("#Q=[")?;
        self.hold.iter().try_for_each(|held| f.write_char(held.letter()))?;
        write!(f, "]({current})")?;
        coming.iter().try_for_each(|piece| f.write_char(piece.letter()))?;
        f.write_str(&self.sequel)
    }
}

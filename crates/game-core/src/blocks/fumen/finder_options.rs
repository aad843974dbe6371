//! The options of solution-finder that a page's comment can hold, such as `4 -p T,*p4 --hold avoid`.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Page;
use crate::blocks::Piece;
use crate::blocks::engine::Pattern;

/// What a page's comment asks of a search for perfect clears.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FinderOptions {
    /// How many rows to clear.
    pub lines: Option<u8>,
    /// The text of a [`Pattern`].
    pub pattern: Option<String>,
    /// The piece that is held at the start.
    pub held: Option<Piece>,
    /// The hold is not to be used.
    pub avoids_hold: bool,
    /// The options that would change how pieces move, which a search here cannot follow.
    pub unfollowed: Vec<String>,
}

impl Page {
    /// The comment, as solution-finder reads it. A number that leads it is the rows to clear, and a
    /// quiz gives the pieces that are left once the page's own has locked.
    pub fn finder_options(&self) -> FinderOptions {
        if let Some(mut quiz) = self.quiz().cloned() {
            if let Some(pose) = self.locked_piece() {
                quiz.place(pose.piece);
            }
            return FinderOptions::of_pieces(quiz.hold(), quiz.queue());
        }
        let mut options = FinderOptions::default();
        let mut words = self.comment().split_whitespace().peekable();
        options.lines = words.peek().and_then(|first| first.parse().ok());
        while let Some(word) = words.next() {
            let (name, value) = match word.split_once('=') {
                Some(pair) => pair,
                None => (word, words.peek().copied().unwrap_or_default()),
            };
            options.set(name, value);
        }
        options
    }
}

impl FinderOptions {
    /// Asks about these pieces and no others.
    pub fn of_pieces(held: Option<Piece>, queue: &[Piece]) -> Self {
        // The held piece may yet be put before them.
        let pieces = queue.iter().take(Pattern::MAX_PIECES - 1);
        let letters: String = pieces.map(|piece| piece.letter()).collect();
        Self { pattern: Some(letters).filter(|it| !it.is_empty()), held, ..Self::default() }
    }

    fn set(&mut self, name: &str, value: &str) {
        let word = value.to_ascii_lowercase();
        match (name, word.as_str()) {
            (_, "") | ("-d" | "--drop", "soft" | "softdrop") | ("-K" | "--kicks", "srs") => {}
            ("-c" | "--clear-line", _) => self.lines = self.lines.or(value.parse().ok()),
            ("-p" | "--patterns", _) => self.pattern = Some(value.into()),
            (
                "-H" | "--hold",
                "avoid" | "no" | "n" | "ng" | "false" | "f" | "off" | "disable" | "hidden",
            ) => self.avoids_hold = true,
            ("-d" | "--drop" | "-K" | "--kicks", _) => {
                self.unfollowed.push(format!("{name} {value}"));
            }
            _ => {}
        }
    }
}

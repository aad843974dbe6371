//! A set of queues, written as solution-finder writes it.

use alloc::vec::Vec;
use core::iter::Peekable;
use core::ops::ControlFlow;
use core::str::FromStr;

use crate::blocks::Piece;
use crate::{Rng, text};

/// Why a pattern was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the fields")]
pub enum PatternError {
    #[error("the pattern names no piece; write one such as I,*p4")]
    Empty,
    #[error("{0:?} is out of place; write the letters IOTSZJL, `*p4` or `[SZT]p2`, as in I,*p4")]
    Symbol(char),
    #[error("a `[` needs pieces and a `]` after it, as in [SZT]p2")]
    Brackets,
    #[error("`p` needs a number from 1 to {most} after it, the number of pieces to choose from")]
    Count { most: usize },
    #[error(
        "the pattern is too large; keep it to {} pieces and {} queues",
        Pattern::MOST_PIECES,
        Pattern::MOST_QUEUES
    )]
    TooLarge,
}

/// Queues of pieces. `T` is that piece, `*` any piece, `[SZ]` either of those and `[^I]` any other.
/// After a set, `p3` is every ordered choice of three different pieces and `!` every order of all.
///
/// ```
/// use game_core::blocks::engine::Pattern;
///
/// assert_eq!("I,*p4".parse::<Pattern>()?.queues(), 840);
/// # Ok::<(), game_core::blocks::engine::PatternError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(Vec<Draw>);

/// One place in the queue.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Draw {
    from: Vec<Piece>,
    /// It must differ from this many pieces before it.
    taken: usize,
}

impl Pattern {
    const MOST_PIECES: usize = 32;
    const MOST_QUEUES: u64 = 1_000_000_000_000;

    /// The number of queues.
    pub fn queues(&self) -> u64 {
        self.endings(0)
    }

    /// The number of pieces in each queue.
    pub fn pieces(&self) -> usize {
        self.0.len()
    }

    /// The queue, if there is only one.
    pub fn single(&self) -> Option<Vec<Piece>> {
        (self.queues() == 1).then(|| self.0.iter().map(|draw| draw.from[0]).collect())
    }

    /// One of the queues, each as likely as any other.
    pub fn pick(&self, rng: &mut Rng) -> Vec<Piece> {
        let mut queue = Vec::new();
        for draw in &self.0 {
            let taken = &queue[queue.len() - draw.taken..];
            let left: Vec<_> = draw.from.iter().filter(|piece| !taken.contains(*piece)).collect();
            queue.push(*left[rng.below(left.len() as u32) as usize]);
        }
        queue
    }

    /// The number of queues that share any one beginning of `length` pieces.
    pub(super) fn endings(&self, length: usize) -> u64 {
        let choices = self.0.iter().skip(length).map(|draw| (draw.from.len() - draw.taken) as u64);
        choices.fold(1, u64::saturating_mul)
    }

    /// Visits every beginning of `length` pieces that goes on from `queue`.
    pub(super) fn beginnings<Stop>(
        &self,
        length: usize,
        queue: &mut Vec<Piece>,
        visit: &mut impl FnMut(&[Piece]) -> ControlFlow<Stop>,
    ) -> ControlFlow<Stop> {
        if queue.len() >= length.min(self.0.len()) {
            return visit(queue);
        }
        let draw = &self.0[queue.len()];
        for &piece in &draw.from {
            if !queue[queue.len() - draw.taken..].contains(&piece) {
                queue.push(piece);
                self.beginnings(length, queue, visit)?;
                queue.pop();
            }
        }
        ControlFlow::Continue(())
    }
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(typed: &str) -> Result<Self, PatternError> {
        let mut symbols = text::symbols(typed).peekable();
        let mut pattern = Self(Vec::new());
        while let Some(symbol) = symbols.next() {
            let from = match symbol {
                ',' => continue,
                '*' => Piece::ALL.to_vec(),
                '[' => bracketed(&mut symbols)?,
                letter => alloc::vec![piece(letter)?],
            };
            let count = count(&mut symbols, from.len())?;
            pattern.0.extend((0..count).map(|taken| Draw { from: from.clone(), taken }));
            if pattern.pieces() > Self::MOST_PIECES || pattern.queues() > Self::MOST_QUEUES {
                return Err(PatternError::TooLarge);
            }
        }
        if pattern.0.is_empty() { Err(PatternError::Empty) } else { Ok(pattern) }
    }
}

fn piece(letter: char) -> Result<Piece, PatternError> {
    Piece::from_letter(letter).ok_or(PatternError::Symbol(letter))
}

fn bracketed(
    symbols: &mut Peekable<impl Iterator<Item = char>>,
) -> Result<Vec<Piece>, PatternError> {
    let inverted = symbols.next_if_eq(&'^').is_some();
    let mut named = [false; 7];
    while symbols.next_if_eq(&']').is_none() {
        named[piece(symbols.next().ok_or(PatternError::Brackets)?)? as usize] = true;
    }
    let set: Vec<_> = Piece::ALL.into_iter().filter(|&p| named[p as usize] != inverted).collect();
    if set.is_empty() { Err(PatternError::Brackets) } else { Ok(set) }
}

fn count(
    symbols: &mut Peekable<impl Iterator<Item = char>>,
    most: usize,
) -> Result<usize, PatternError> {
    match symbols.next_if(|symbol| matches!(symbol, '!' | 'P')) {
        None => Ok(1),
        Some('!') => Ok(most),
        Some(_) => {
            let digits =
                core::iter::from_fn(|| symbols.next_if(char::is_ascii_digit)?.to_digit(10));
            let count = digits.fold(0, |count, digit| (count * 10 + digit as usize).min(99));
            if (1..=most).contains(&count) { Ok(count) } else { Err(PatternError::Count { most }) }
        }
    }
}

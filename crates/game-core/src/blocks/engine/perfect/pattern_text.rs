//! Reading patterns.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::iter::Peekable;
use core::str::FromStr;

use super::pattern::{Draw, Pattern, ways};
use crate::blocks::Piece;
use crate::text::{self, MAX_TYPED_BYTES};

const MAX_QUEUES: u64 = 1_000_000_000_000;
/// The queues of several patterns are gone through, to find those that they share.
const MAX_QUEUES_OF_SEVERAL: u64 = 10_000_000;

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
        "the pattern is too large; keep it to {} pieces and {MAX_QUEUES} queues",
        Pattern::MAX_PIECES
    )]
    TooLarge,
    #[error(
        "the patterns are too many; keep them to {} MiB and {MAX_QUEUES_OF_SEVERAL} queues in all",
        MAX_TYPED_BYTES >> 20
    )]
    TooMany,
    #[error("a pattern of {found} pieces follows one of {expected}; make them all as long")]
    Lengths { found: usize, expected: usize },
    #[error("line {line}: {cause}")]
    Line { line: usize, cause: Box<PatternError> },
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(typed: &str) -> Result<Self, PatternError> {
        if typed.len() > MAX_TYPED_BYTES {
            return Err(PatternError::TooMany);
        }
        let has_several_lines = text::content_lines(typed).nth(1).is_some();
        let mut alternatives = Vec::new();
        for (line, typed) in text::content_lines(typed) {
            match read_line(typed, &mut alternatives) {
                Err(cause) if has_several_lines => {
                    return Err(PatternError::Line { line, cause: Box::new(cause) });
                }
                read => read?,
            }
        }
        let queues = alternatives.iter().map(|draws| ways(draws)).fold(0, u64::saturating_add);
        match alternatives.len() {
            0 => Err(PatternError::Empty),
            2.. if queues > MAX_QUEUES_OF_SEVERAL => Err(PatternError::TooMany),
            _ => Ok(Self::new(alternatives)),
        }
    }
}

fn read_line(line: &str, alternatives: &mut Vec<Vec<Draw>>) -> Result<(), PatternError> {
    // Some shells leave the quotes on.
    let clean: Vec<char> = text::symbols(line).filter(|it| !matches!(it, '\'' | '"')).collect();
    let patterns = match &clean[..] {
        // A fumen's quiz is a queue, although it begins as a comment does.
        ['#', 'Q', '=', quiz @ ..] => {
            let quiz = quiz.iter().copied().take_while(|&it| it != ';');
            quiz.filter(|it| !"[]()".contains(*it)).collect()
        }
        _ => clean.iter().copied().take_while(|&it| it != '#').collect::<Vec<_>>(),
    };
    for pattern in patterns.split(|&it| it == ';') {
        let draws = draws(pattern.iter().copied().peekable())?;
        let expected = alternatives.first().map_or(draws.len(), Vec::len);
        match draws.len() {
            0 => {}
            found if found == expected => alternatives.push(draws),
            found => return Err(PatternError::Lengths { found, expected }),
        }
    }
    Ok(())
}

fn draws(mut symbols: Peekable<impl Iterator<Item = char>>) -> Result<Vec<Draw>, PatternError> {
    let mut draws = Vec::new();
    while let Some(symbol) = symbols.next() {
        let from = match symbol {
            ',' => continue,
            '*' => [true; 7],
            '[' => bracketed(&mut symbols)?,
            letter => {
                let named = piece(letter)?;
                Piece::ALL.map(|piece| piece == named)
            }
        };
        let count = count(&mut symbols, Draw { from, taken: 0 }.choices().into())?;
        draws.extend((0..count as u8).map(|taken| Draw { from, taken }));
        if draws.len() > Pattern::MAX_PIECES {
            return Err(PatternError::TooLarge);
        }
    }
    if ways(&draws) > MAX_QUEUES { Err(PatternError::TooLarge) } else { Ok(draws) }
}

fn piece(letter: char) -> Result<Piece, PatternError> {
    Piece::from_letter(letter).ok_or(PatternError::Symbol(letter))
}

fn bracketed(
    symbols: &mut Peekable<impl Iterator<Item = char>>,
) -> Result<[bool; 7], PatternError> {
    let inverted = symbols.next_if_eq(&'^').is_some();
    let mut set = [inverted; 7];
    while symbols.next_if_eq(&']').is_none() {
        set[piece(symbols.next().ok_or(PatternError::Brackets)?)? as usize] = !inverted;
    }
    if set.contains(&true) { Ok(set) } else { Err(PatternError::Brackets) }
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

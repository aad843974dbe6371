//! Why a fumen was refused.

use alloc::boxed::Box;

use crate::text::MAX_TYPED_BYTES;

pub(super) const MAX_PAGES: usize = 10_000;
/// The most pages of all the fumens in one text.
pub(super) const MAX_PAGES_IN_ALL: usize = 50_000;

/// Why a fumen could not be read or made. Pages count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the cases")]
pub enum FumenError {
    #[error("it is not a fumen; paste a link, or text that begins with `v115@`")]
    NotAFumen,
    #[error("it is a fumen of version {0}; save it again as v115 in a fumen editor")]
    Version(u16),
    #[error("the fumen is cut short on page {page}; copy the whole of it")]
    Cut { page: usize },
    #[error("the fumen is damaged on page {page}: {found:?} cannot be part of one")]
    Symbol { page: usize, found: char },
    #[error("the fumen is damaged on page {page}: {fault}")]
    Damaged { page: usize, fault: &'static str },
    #[error("a fumen can have at most {MAX_PAGES} pages")]
    TooManyPages,
    #[error("a fumen is 10 cells wide, and this well is {0}")]
    Width(u8),
    #[error("a fumen is 23 rows high, and the stack is higher on page {page}")]
    Height { page: usize },
    #[error(
        "the fumens are too many; keep them to {} MiB and {MAX_PAGES_IN_ALL} pages in all",
        MAX_TYPED_BYTES >> 20
    )]
    TooMany,
    #[error("line {line}: {cause}")]
    Line { line: usize, cause: Box<FumenError> },
}

impl FumenError {
    /// How far the reading got.
    pub(super) fn pages_read(&self) -> usize {
        match *self {
            Self::Cut { page } | Self::Symbol { page, .. } | Self::Damaged { page, .. } => page,
            Self::TooManyPages => MAX_PAGES,
            _ => 1,
        }
    }
}

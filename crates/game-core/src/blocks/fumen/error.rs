//! Why a fumen was refused.

pub(super) const MAX_PAGES: usize = 10_000;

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
}

//! Why a search for perfect clears fails.

/// The pieces of a clear this high, and one to hold, just fit in a word.
pub(super) const MAX_ROWS: u8 = 8;

/// Why a search for perfect clears has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the fields")]
pub enum PerfectClearError {
    #[error("a perfect clear can be from 1 to {MAX_ROWS} rows high")]
    Rows,
    #[error("the stack is higher than the {rows} rows to clear; give a lower one")]
    TooHigh { rows: u8 },
    #[error(
        "pieces cannot fill the {cells} empty cells of the bottom {rows} rows; leave a multiple of 4"
    )]
    Uneven { rows: u8, cells: usize },
    #[error("the clear takes {needed} pieces, but the queue has {found}; make it longer")]
    TooFewPieces { needed: usize, found: usize },
    #[error("the search ran out of steps; try fewer queues or a fuller well, or allow more steps")]
    OutOfSteps,
}

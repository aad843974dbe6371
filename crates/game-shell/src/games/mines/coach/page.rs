//! One page of a lesson.

use super::annotation::Annotation;
use super::message::{Words, coloured};

/// One thought, in words and on the board.
pub(super) struct Page {
    pub(super) words: Words,
    pub(super) annotation: Annotation,
}

impl Page {
    /// `text` is read as [`coloured`] does.
    pub(super) fn new(text: &str, annotation: Annotation) -> Self {
        Self { words: coloured(text), annotation }
    }
}

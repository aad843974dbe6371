//! Text in its usual styles.

use crate::scene::{Role, Span, Style};

pub(crate) fn body(text: impl AsRef<str>) -> Span {
    Span::new(text, Role::Text, Style::Body)
}

pub(crate) fn dim(text: impl AsRef<str>) -> Span {
    Span::new(text, Role::Dim, Style::Body)
}

pub(crate) fn strong(text: impl AsRef<str>, role: Role) -> Span {
    Span::new(text, role, Style::Strong)
}

pub(crate) fn label(text: &str) -> Span {
    Span::new(text.to_uppercase(), Role::Dim, Style::Label)
}

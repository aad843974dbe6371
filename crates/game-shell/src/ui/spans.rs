//! Text in its usual styles.

use crate::scene::{Icon, Role, Span, Style};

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

pub(crate) fn small(text: impl AsRef<str>) -> Span {
    Span::new(text, Role::Dim, Style::Small)
}

pub(crate) fn title(text: impl AsRef<str>, role: Role) -> Span {
    Span::new(text, role, Style::Title)
}

pub(crate) fn tag(text: impl AsRef<str>, role: Role) -> Span {
    Span::new(text, role, Style::Tag)
}

pub(crate) fn icon(icon: Icon, role: Role) -> Span {
    Span::icon(icon, role, Style::Body)
}

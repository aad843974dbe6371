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
    let mut label = Span::new(text, Role::Dim, Style::Label);
    // Every frame of a game has labels, and ASCII needs neither tables nor a second copy.
    if text.is_ascii() {
        label.text.make_ascii_uppercase();
    } else {
        label.text = label.text.to_uppercase();
    }
    label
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_is_in_capitals_in_any_script() {
        assert_eq!([label("Pieces / s").text, label("Zoë\n").text], ["PIECES / S", "ZOË "]);
    }
}

//! What the coach says beside a board. It names cells by their colours there, never by coordinates.

use game_core::mines::solver::Pattern;

use crate::app::Caption;
use crate::scene::{Icon, Role, Span};
use crate::ui::{Hint, body, strong};

/// A sentence or two, some of whose words are coloured.
pub(in crate::games::mines) type Words = Vec<Span>;

#[derive(Clone)]
pub(in crate::games::mines) struct Message {
    pub(crate) icon: Icon,
    pub(crate) role: Role,
    pub(crate) title: String,
    /// The name of a pattern.
    pub(crate) tag: Option<String>,
    /// All that has been said so far. The last is what the board shows.
    pub(crate) said: Vec<Words>,
    /// How many pages there are, if it is a lesson.
    pub(crate) pages: Option<usize>,
    /// Buttons, the most likely first.
    pub(crate) actions: Vec<Hint>,
}

impl Message {
    pub(crate) fn new(icon: Icon, role: Role, title: impl Into<String>, words: Words) -> Self {
        let title = title.into();
        Self { icon, role, title, tag: None, said: vec![words], pages: None, actions: Vec::new() }
    }

    pub(crate) fn plain(icon: Icon, role: Role, title: &str, text: impl AsRef<str>) -> Self {
        Self::new(icon, role, title, vec![body(text)])
    }

    pub(crate) fn of_caption(title: &str, caption: Caption) -> Self {
        Self::new(Icon::Dice, Role::Accent, title, vec![caption.0])
    }

    pub(crate) fn naming(self, pattern: Option<Pattern>) -> Self {
        let tag = pattern.filter(|it| it.is_named()).map(|it| it.to_string());
        Self { tag, ..self }
    }

    pub(crate) fn offering(mut self, actions: impl IntoIterator<Item = Hint>) -> Self {
        self.actions.extend(actions);
        self
    }
}

/// The parts of `text` between square brackets take the `roles` in turn.
pub(in crate::games::mines) fn coloured(text: &str, roles: &[Role]) -> Words {
    let mut roles = roles.iter();
    let parts = text.split(['[', ']']).enumerate().filter(|(_, part)| !part.is_empty());
    let span = |(place, part): (usize, &str)| match place % 2 {
        0 => body(part),
        _ => strong(part, roles.next().copied().unwrap_or(Role::Text)),
    };
    parts.map(span).collect()
}

/// Small counts are spelled out, so that they are not taken for the numbers on the board.
pub(super) fn spelled(count: usize) -> String {
    let names = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];
    names.get(count).map_or_else(|| count.to_string(), |&name| name.to_owned())
}

/// "one mine", "two cells".
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", spelled(count), if count == 1 { "" } else { "s" })
}

//! What the coach says beside a board. It names cells by their colours there, never by coordinates.

use game_core::mines::solver::PatternName;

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
    pub(crate) pattern: Option<PatternName>,
    /// Whether the board shows cells that two regions share.
    pub(crate) has_shared_cells: bool,
    /// All that has been said so far. The last is what the board shows.
    pub(crate) said: Vec<Words>,
    /// How many pages there are, if it is a lesson.
    pub(crate) pages: Option<usize>,
    /// Buttons.
    pub(crate) actions: Vec<Hint>,
    /// The place among them of the one that is most likely wanted.
    pub(crate) likeliest: usize,
}

impl Message {
    pub(crate) fn new(icon: Icon, role: Role, title: impl Into<String>, words: Words) -> Self {
        Self {
            icon,
            role,
            title: title.into(),
            pattern: None,
            has_shared_cells: false,
            said: vec![words],
            pages: None,
            actions: Vec::new(),
            likeliest: 0,
        }
    }

    pub(crate) fn plain(icon: Icon, role: Role, title: &str, text: impl AsRef<str>) -> Self {
        Self::new(icon, role, title, vec![body(text)])
    }

    pub(crate) fn of_caption(title: &str, caption: Caption) -> Self {
        Self::new(Icon::Dice, Role::Accent, title, vec![caption.0])
    }

    pub(crate) fn naming(self, pattern: Option<PatternName>) -> Self {
        Self { pattern, ..self }
    }

    pub(crate) fn offering(mut self, actions: impl IntoIterator<Item = Hint>) -> Self {
        self.actions.extend(actions);
        self
    }
}

/// Reads a sentence whose coloured words name their role: `[good:This cell] is safe.`
pub(in crate::games::mines) fn coloured(text: &str) -> Words {
    let parts = text.split(['[', ']']).enumerate().filter(|(_, part)| !part.is_empty());
    let span = |(place, part): (usize, &str)| match (place % 2, part.split_once(':')) {
        (0, _) => body(part),
        (_, Some(("accent", words))) => strong(words, Role::Accent),
        (_, Some(("warning", words))) => strong(words, Role::Warning),
        (_, Some(("good", words))) => strong(words, Role::Good),
        (_, Some(("bad", words))) => strong(words, Role::Bad),
        _ => {
            debug_assert!(false, "`{part}` names no role");
            body(part)
        }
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

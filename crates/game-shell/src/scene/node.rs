//! The things that a scene is made of.

use unicode_width::UnicodeWidthStr;

use super::{Chart, Icon, Rect, Role, Tiles};

/// One thing to draw. The set is closed: a frontend that paints these six paints every screen.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each is documented on its type")]
pub enum Node {
    Panel(Panel),
    Text(Text),
    List(List),
    Meter(Meter),
    Chart(Chart),
    Tiles(Tiles),
}

/// A box that hides what is behind it. In a terminal its border takes the outermost characters.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Panel {
    /// Its outer edge.
    pub rect: Rect,
    /// A short heading: in the top border, or in the first row and a half. May be empty.
    pub title: String,
    /// What it is for.
    pub kind: PanelKind,
    /// A card has its edge and a glow in this colour, a button is filled with it, and a badge softly so.
    pub tint: Option<Role>,
}

/// What a panel is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PanelKind {
    /// Groups what is drawn on it.
    Card,
    /// Stands in front of everything before it, which may be dimmed.
    Dialog,
    /// Can be clicked.
    Button(Touch),
    /// Sunk into a card, for a picture. A terminal is sent none.
    Inset,
    /// Behind an icon. A terminal is sent none.
    Badge,
    /// A switch, beside a word that says the same. A terminal is sent none.
    Switch {
        /// Whether its knob is at the right.
        is_on: bool,
    },
    /// The background again, over what has scrolled there. Only a layout for fingers has any.
    Backdrop,
}

/// What the pointer is doing to something that can be clicked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Touch {
    /// It is elsewhere.
    #[default]
    None,
    /// It is over it.
    Hovered,
    /// It is over it with the button down.
    Pressed,
}

/// One line of text. What does not fit is shrunk or cut, never drawn outside.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Text {
    /// Its room; the line stands in the middle of the height.
    pub rect: Rect,
    /// Its parts, left to right.
    pub spans: Vec<Span>,
    /// Where it stands in the width.
    pub align: Align,
}

/// Where text stands in its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A run of text in one colour and style. It holds no control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span {
    /// The characters.
    pub text: String,
    /// Their colour.
    pub role: Role,
    /// Their weight and size.
    pub style: Style,
    /// A picture to draw instead of the characters, which stand for it where that cannot be done.
    pub icon: Option<Icon>,
}

impl Span {
    /// A span of `text`, made safe to print.
    pub fn new(text: impl AsRef<str>, role: Role, style: Style) -> Self {
        Self { text: game_core::text::printable(text.as_ref()), role, style, icon: None }
    }

    /// An icon, as large as the letters of `style`.
    pub fn icon(icon: Icon, role: Role, style: Style) -> Self {
        Self { text: icon.as_text().to_owned(), role, style, icon: Some(icon) }
    }

    /// The columns that it takes in a terminal.
    pub fn width(&self) -> usize {
        if self.text.is_ascii() { self.text.len() } else { self.text.width() }
    }
}

/// The weight and size of text. In a terminal all are one size, and most are just bold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Ordinary.
    Body,
    /// Bold.
    Strong,
    /// Small capitals that name a figure.
    Label,
    /// A screen's name: bold, about 1.3 times the body.
    Title,
    /// A number to read at a glance: bold, about 1.5 times the body, with digits of one width.
    Figure,
    /// A countdown or the like, as large as its room allows.
    Banner,
    /// The name of a key, drawn as a key cap where there is room.
    Key,
    /// A note: about 0.85 times the body.
    Small,
    /// The one figure of a result: bold, about 3 times the body, with digits of one width.
    Hero,
    /// A [`Figure`](Self::Figure) of digits that runs during play. A theme may show it as LEDs.
    Counter,
    /// A word or two, small and bold, on a pill that is softly tinted in their colour.
    Tag,
    /// Bold, on something that is filled with the span's colour. A terminal fills it itself.
    Chosen,
    /// A great deed: heavy, about twice the body, with a glow.
    Callout,
}

/// Rows to choose from. The rows that are given all fit.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct List {
    /// Its room.
    pub rect: Rect,
    /// The rows, top to bottom.
    pub rows: Vec<Row>,
}

/// One row of a list.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Row {
    /// The strip to highlight. Its first two columns are kept free for a marker.
    pub rect: Rect,
    /// Its texts, each already placed.
    pub cells: Vec<Text>,
    /// Whether the keyboard is on it. Colour must not be the only sign of that.
    pub selected: bool,
    /// What the pointer is doing to it.
    pub touch: Touch,
}

/// A bar that is partly filled: from the left, or from the bottom if it is higher than wide.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Meter {
    /// Its room.
    pub rect: Rect,
    /// How full it is, from 0 to 1.
    pub fraction: f32,
    /// The colour of the filled part.
    pub role: Role,
    /// Whether the end of the filled part can be dragged.
    pub handle: bool,
    /// Places worth a look.
    pub notches: Vec<Notch>,
}

/// A place marked on a meter.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Notch {
    /// Where, from 0 to 1.
    pub fraction: f32,
    /// Its colour.
    pub role: Role,
    /// An ASCII sign that tells its kind without colour.
    pub sign: char,
}

//! Layout and widgets. A screen describes itself as a tree of [`Widget`]s: rows, columns and gaps,
//! and what may shrink, scroll or go. The tree is measured with the frontend's own text widths, laid
//! out, and drawn into a scene. Only `Measures` knows that a terminal and a window differ.

mod canvas;
mod event;
mod hint;
mod layout;
mod measures;
mod outline;
mod spans;
mod widgets;

pub(crate) use canvas::{Canvas, Surface, Zone};
pub(crate) use event::{Event, Target};
pub(crate) use hint::{Hint, cap_spans, key_cap, key_caps};
pub(crate) use layout::{
    Adaptive, Element, FirstFit, Flanked, Over, Place, Responsive, Widget, WidgetExt, column,
    empty, row, wrap,
};
pub(crate) use measures::{Measures, Space};
pub use outline::{ItemKind, Outline, OutlineItem};
pub(crate) use spans::{body, dim, icon, label, small, strong, tag, title};
pub(crate) use widgets::{
    Badge, Bar, BoardFrame, BoardWindow, Button, Card, Chip, Control, Curve, Entry, Form, Grid,
    Handheld, Header, Heading, Menu, Motions, Page, PageScroll, Pick, Picture, Plot, Scroll, Table,
    Thumbs, TileIcon, USUAL_ROOM, chip, figure, paragraph, text,
};

//! Layout and widgets. A screen describes itself as a tree of [`Widget`]s: rows, columns and gaps,
//! and what may shrink, scroll or go. The tree is measured with the frontend's own text widths, laid
//! out, and drawn into a scene. Only `Measures` knows that a terminal and a window differ.

mod canvas;
mod event;
mod hint;
mod layout;
mod measures;
mod spans;
mod widgets;

pub(crate) use canvas::{Canvas, Hotspot};
pub(crate) use event::{Event, Target};
pub(crate) use hint::{Hint, cap_spans, key_cap, key_caps};
pub(crate) use layout::{
    Adaptive, Element, FirstFit, Flanked, Place, Widget, WidgetExt, column, empty, row, wrap,
};
pub(crate) use measures::{Measures, Space};
pub(crate) use spans::{body, dim, icon, label, small, strong, tag, title};
pub(crate) use widgets::{
    Badge, Bar, BoardFrame, BoardWindow, Button, Card, Chip, Curve, Entry, Form, Grid, Header,
    Heading, Menu, Motions, Page, Pick, Picture, Plot, Scroll, Table, TileIcon, USUAL_ROOM, chip,
    figure, paragraph, text,
};

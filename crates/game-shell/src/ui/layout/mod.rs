//! The layout engine: a parent offers room, a child says how much of it it wants, and the parent places it.

mod adaptive;
mod modifiers;
mod over;
mod stack;
#[cfg(test)]
mod tests;
mod widget;
mod wrap;

pub(crate) use adaptive::{Adaptive, FirstFit, Flanked, Responsive};
pub(crate) use modifiers::{Place, WidgetExt};
pub(crate) use over::Over;
pub(crate) use stack::{column, row};
pub(crate) use widget::{Element, Widget, empty};
pub(super) use wrap::spread;
pub(crate) use wrap::wrap;

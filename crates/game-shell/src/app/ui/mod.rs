//! The parts that screens are put together from.

mod canvas;
mod columns;
mod form;
mod frame;
mod grid;
mod menu;

pub(crate) use canvas::{Canvas, Hotspot, Target, body, dim, label, strong};
pub(crate) use columns::draw_columns;
pub(crate) use form::Form;
pub(crate) use frame::{Hint, USUAL_ROOM};
pub(crate) use grid::{Grid, Motions, lone_tile};
pub(crate) use menu::{Entry, Menu, Pick};

//! The parts that screens are put together from.

mod board;
mod card;
mod form;
mod gauges;
mod grid;
mod menu;
mod page;
mod paragraph;
mod scroll;
mod table;
mod text;

pub(crate) use board::{BoardFrame, BoardWindow, TileIcon, TilePicture};
pub(crate) use card::{Button, Card};
pub(crate) use form::Form;
pub(crate) use gauges::{Bar, Plot};
pub(crate) use grid::{Grid, Motions};
pub(crate) use menu::{Entry, Menu, Pick};
pub(crate) use page::{Header, Page, USUAL_ROOM};
pub(crate) use paragraph::paragraph;
pub(crate) use scroll::Scroll;
pub(crate) use table::TableColumn;
pub(crate) use text::{figure, text};

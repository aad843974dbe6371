//! The parts that screens are put together from.

mod bar;
mod board;
mod button;
mod card;
mod form;
mod grid;
mod handheld;
mod menu;
mod page;
mod paragraph;
mod picture;
mod plot;
mod scroll;
mod table;
mod text;
mod thumbs;

pub(crate) use bar::Bar;
pub(crate) use board::{BoardFrame, BoardWindow, TileIcon};
pub(crate) use button::{Badge, Button, Chip, chip};
pub(crate) use card::Card;
pub(crate) use form::Form;
pub(crate) use grid::{Grid, Motions};
pub(crate) use handheld::{Handheld, PageScroll};
pub(crate) use menu::{Entry, Menu, Pick};
pub(crate) use page::{Header, Page, USUAL_ROOM};
pub(crate) use paragraph::paragraph;
pub(crate) use picture::Picture;
pub(crate) use plot::{Curve, Plot};
pub(crate) use scroll::Scroll;
pub(crate) use table::{Heading, Table};
pub(crate) use text::{figure, text};
pub(crate) use thumbs::{Control, Thumbs};

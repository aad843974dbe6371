//! The falling-block game's settings, and the game that they make.

mod display;
mod lists;
mod new_game;
mod pieces;
mod preferred;
mod rival;
mod table;

pub(super) use display::{FIGURES, GHOST, GRID, LEVEL_COLOURS, LiveFigure};
pub(super) use lists::{all, pages};
pub(crate) use new_game::has_modes;
pub(super) use new_game::{MODE, RULES, chosen, options};
pub(super) use pieces::{KNOWS_ABOUT_TAPS, ON_FAULT, OnFault, first_handling, handling};
pub(super) use preferred::with_preferences;
pub(crate) use rival::{PACES, Seating, seat_rival};
pub(super) use rival::{keep_ladder, ladder, rival_level, seat_rated_rival};

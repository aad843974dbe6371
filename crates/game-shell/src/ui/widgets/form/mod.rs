//! Settings on cards, each with a line on what it does and a switch, chips or a slider to change it.

mod controls;
mod digits;
mod slider;
mod state;
mod view;

pub(crate) use state::Form;

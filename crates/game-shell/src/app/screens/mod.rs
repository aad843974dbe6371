//! The screens that are the same for every game.

mod help;
mod history;
mod home;
mod options;
mod pause;
mod play;
mod rebind;
mod records;
pub(super) mod result;
mod settings;
pub(super) mod viewer;

pub(crate) use help::Help;
pub(crate) use home::Home;
pub(crate) use options::Options;
pub(crate) use play::PlayScreen;
pub(crate) use viewer::Viewer;

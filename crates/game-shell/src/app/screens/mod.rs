//! The screens that are the same for every game.

mod help;
mod home;
mod options;
mod pause;
mod play;
mod rebind;
mod records;
mod registration;
mod result;
mod settings;
mod unsaved;
mod viewer;

pub(crate) use help::Help;
pub(super) use home::Home;
pub(crate) use options::Options;
pub(crate) use play::PlayScreen;
pub(super) use records::Records;
pub(super) use settings::SettingsMenu;
pub(super) use unsaved::UnsavedWarning;

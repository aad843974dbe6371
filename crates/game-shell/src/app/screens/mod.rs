//! The screens that are the same for every game.

mod help;
mod home;
mod options;
mod pause;
mod play;
mod records;
mod registration;
mod result;
mod settings;
mod train;
mod unsaved;
mod viewer;

pub(crate) use help::Help;
pub(super) use home::Home;
pub(crate) use play::PlayScreen;
pub(super) use records::Records;
pub(crate) use settings::FormSection;
pub(super) use settings::SettingsScreen;
pub(crate) use train::open_by_name;
pub(super) use train::{Courses, Daily};
#[cfg(not(target_family = "wasm"))]
pub(crate) use train::{DAILY, Subject};
pub(super) use unsaved::UnsavedWarning;

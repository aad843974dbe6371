//! The screens that are the same for every game.

mod export;
mod files;
mod friends;
mod help;
mod home;
mod options;
mod pause;
mod play;
mod records;
mod registration;
mod result;
mod settings;
mod share;
mod train;
mod unsaved;
mod viewer;

pub(crate) use files::{Browser, Chooser, ImportRun, Offer, Purpose};
pub(super) use friends::Friends;
pub(crate) use friends::Meeting;
pub(crate) use help::Help;
pub(super) use home::Home;
pub(crate) use play::{CONFIRM_FOR, PlayScreen};
pub(super) use records::Records;
pub(crate) use registration::is_bound_by_player;
pub(crate) use result::KEYS_IGNORED_FOR;
pub(crate) use settings::FormSection;
pub(super) use settings::SettingsScreen;
pub(super) use share::Share;
pub(crate) use train::open_by_name;
pub(super) use train::{Courses, Daily};
#[cfg(not(target_family = "wasm"))]
pub(crate) use train::{DAILY, Subject};
pub(super) use unsaved::UnsavedWarning;
pub(crate) use viewer::{Command as ViewerCommand, KEYS as VIEWER_KEYS};

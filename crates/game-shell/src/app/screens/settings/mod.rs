//! The settings: one screen, with a section for the look, one for each game and one for the keys.

mod form_section;
mod keys;
mod screen;

pub(crate) use form_section::FormSection;
pub(super) use form_section::beside_pictures;
pub(in crate::app) use screen::SettingsScreen;

//! The player's settings and keys. Each is described once, as a [`Setting`] or a [`Binding`], and
//! that serves the file, the screens and the docs.

mod file;
pub(crate) mod general;
mod keys;
mod schema;
mod setting;
mod text;
mod values;

pub(crate) use file::SettingsFile;
pub(crate) use keys::{Binding, KeyGroup, Keys};
pub(crate) use schema::Schema;
pub(crate) use setting::{
    About, AnySetting, Choice, Notation, Numbers, Setting, SettingGroup, millis_of_frames,
};
pub(crate) use values::{Change, Settings, Value};

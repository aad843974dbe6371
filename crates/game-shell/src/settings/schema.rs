//! All that there is to set.

use super::keys::KeyGroup;
use super::setting::AnySetting;

/// Every setting and key of the program, which the games add to.
#[derive(Clone)]
pub(crate) struct Schema {
    pub(crate) settings: Vec<&'static dyn AnySetting>,
    pub(crate) keys: Vec<KeyGroup>,
}

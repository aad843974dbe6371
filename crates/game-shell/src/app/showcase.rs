//! What a game puts on the home screen and in the records.

use super::context::Context;
use super::screen::Go;
use crate::input::Key;
use crate::library::Summary;
use crate::scene::{Icon, Role};
use crate::settings::{Change, Settings};
use crate::ui::Picture;

/// A game on the home screen.
pub(crate) struct Showcase {
    pub(crate) picture: Picture,
    /// Its levels or modes. One of them is the chosen one.
    pub(crate) variants: fn(&Settings) -> Vec<Variant>,
    /// What the options make of the chosen one, in a few words each, the most telling first.
    pub(crate) details: fn(&Settings) -> Vec<String>,
    /// What it adds to the row of cards.
    pub(crate) cards: &'static [HomeCard],
}

/// A level or a mode.
pub(crate) struct Variant {
    pub(crate) name: &'static str,
    pub(crate) is_chosen: bool,
    /// What chooses it.
    pub(crate) changes: Vec<Change>,
}

/// A card under the games, which leads to a screen.
pub(crate) struct HomeCard {
    pub(crate) title: &'static str,
    pub(crate) blurb: fn(&Context) -> String,
    pub(crate) icon: Icon,
    pub(crate) colour: Role,
    pub(crate) key: Key,
    pub(crate) open: fn(&mut Context) -> Go,
}

/// Something that is true of some games, which the records can be filtered by.
pub(crate) struct Facet {
    pub(crate) name: &'static str,
    /// What the games are called that it is true of, and the others.
    pub(crate) sides: [&'static str; 2],
    pub(crate) holds: fn(&Summary) -> bool,
}

impl Facet {
    pub(crate) const IMPORTED: Self =
        Self { name: "From", sides: ["imported", "played here"], holds: Summary::is_imported };
}

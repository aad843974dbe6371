//! Every game, for the menus and for the library.

use game_core::blocks::Blocks;
use game_core::mines::Mines;

use super::{blocks, mines};
use crate::app::Games;
use crate::library::{Catalog, GameFormat};

pub(crate) static ALL: Games = Games(&[&mines::KIND, &blocks::KIND]);

pub(crate) const CATALOG: Catalog =
    Catalog(&[GameFormat::of::<Mines>(), GameFormat::of::<Blocks>()]);

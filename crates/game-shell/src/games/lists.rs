//! Every game, for the menus and for the library.

use game_core::blocks::Blocks;
use game_core::mines::Mines;

use super::{blocks, mines, opening};
use crate::app::Games;
use crate::library::{Catalog, GameFormat};

pub(crate) static ALL: Games = Games::new(&[&mines::KIND, &blocks::KIND], opening::open);

pub(crate) const CATALOG: Catalog =
    Catalog(&[GameFormat::of::<Mines>(), GameFormat::of::<Blocks>()]);

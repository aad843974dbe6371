//! Which sprites there are, and the proportions of a tile.

use game_shell::scene::Tile;

/// What a sprite shows.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum SpriteKind {
    /// A tile, without the letters or the icon on it.
    Tile(Tile),
    /// The pointer of a replay, with its tip at the top left.
    Pointer,
}

impl SpriteKind {
    /// Tiles that differ only in their text share a sprite.
    pub(crate) fn of(tile: Tile) -> Self {
        Self::Tile(match tile {
            Tile::Number(_) => Tile::Number(0),
            Tile::Question => Tile::Covered,
            Tile::Odds(1..25) => Tile::Odds(1),
            Tile::Odds(25..50) => Tile::Odds(25),
            Tile::Odds(50..100) => Tile::Odds(50),
            other => other,
        })
    }
}

/// The margin around the body of a tile that is `side` pixels wide.
pub(crate) fn gap(side: i32) -> i32 {
    // Without one, covered cells run together into stripes. Only the tiniest cannot spare it.
    let least = i32::from(side >= 9);
    ((side + 18) / 34).max(least)
}

/// The radius of the corners of a tile that is `side` pixels wide.
pub(crate) fn corner(side: i32) -> i32 {
    (side + 2) / 6
}

//! How a well is drawn, by the player's settings and in classic by the level.

use game_core::blocks::{Piece, Player, Scoring};

use crate::games::blocks::settings::{GHOST, GRID, LEVEL_COLOURS};
use crate::scene::{Motion, Strength, Tile, Tiles};
use crate::settings::Settings;

/// For each level in turn, the pieces whose colours go to T, O and I, to J and S, and to Z and L. The
/// last two follow the NES, as nearly as a theme's seven colours can.
const PALETTES: [[Piece; 3]; 10] = {
    use Piece::{I, J, L, O, S, T, Z};
    [
        [O, J, I],
        [I, S, O],
        [I, T, Z],
        [O, J, S],
        [O, Z, S],
        [L, S, J],
        [I, Z, O],
        [L, T, Z],
        [I, J, Z],
        [O, Z, L],
    ]
};

#[derive(Clone, Copy, Default)]
pub(in crate::games::blocks) struct WellLook {
    pub(super) ghost: Strength,
    grid: Strength,
    palette: Option<[Piece; 3]>,
}

impl WellLook {
    pub(crate) fn of(player: &Player, settings: &Settings) -> Self {
        let has_palette = player.rules().scoring == Scoring::Nes && LEVEL_COLOURS.get(settings);
        let palette = has_palette.then(|| PALETTES[player.level() as usize % PALETTES.len()]);
        Self { ghost: GHOST.get(settings), grid: GRID.get(settings), palette }
    }

    /// The piece whose colour `piece` is drawn in.
    pub(super) fn colour(self, piece: Piece) -> Piece {
        let Some([even, first, second]) = self.palette else { return piece };
        match piece {
            Piece::T | Piece::O | Piece::I => even,
            Piece::J | Piece::S => first,
            Piece::Z | Piece::L => second,
        }
    }

    pub(super) fn apply(self, tiles: &mut Tiles) {
        tiles.ghost = self.ghost;
        tiles.grid = self.grid;
        if self.palette.is_none() {
            return;
        }
        for tile in &mut tiles.tiles {
            if let Tile::Block(piece) | Tile::Ghost(piece) | Tile::Advice(piece) = tile {
                *piece = self.colour(*piece);
            }
        }
        for effect in &mut tiles.effects {
            if let Motion::Landing { piece, .. } = &mut effect.motion {
                *piece = self.colour(*piece);
            }
        }
    }
}

//! Grids of square tiles, and the motion on them.

use super::{Piece, Point, Rect, Role};

/// A grid of squares, such as the visible part of a board.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tiles {
    /// Exactly the room that the tiles take. In half blocks it may end half way down a row.
    pub rect: Rect,
    /// A tile's side, in rows: it is twice as many columns wide.
    pub size: f32,
    /// The tiles in one row of the grid.
    pub columns: u16,
    /// Row by row from the top left.
    pub tiles: Vec<Tile>,
    /// Outlines on single tiles.
    pub marks: Vec<Mark>,
    /// The recorded pointer of a replay.
    pub pointer: Option<Point>,
    /// Where a pointer has been: lines through points, each of which is inside `rect`.
    pub trail: Vec<Vec<Point>>,
    /// Motion under way. The tiles already show where it ends, so a frontend may ignore it.
    pub effects: Vec<Effect>,
    /// Groups of tiles that the coach speaks of, back to front.
    pub regions: Vec<Region>,
    /// What the coach says of single tiles.
    pub signs: Vec<Sign>,
    /// Every tile that has no region, sign or mark is dimmed.
    pub is_dimmed: bool,
    /// The edges beyond which the board goes on. They must look cut off.
    pub cut: Edges,
    /// How clearly a ghost shows.
    pub ghost: Strength,
    /// How clearly the cells of an empty well are marked out.
    pub grid: Strength,
}

/// How clearly something is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
pub enum Strength {
    Off,
    Faint,
    #[default]
    Usual,
    Strong,
}

/// Which of a grid's edges something is true of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[expect(missing_docs, clippy::struct_excessive_bools, reason = "a grid has these four edges")]
pub struct Edges {
    pub left: bool,
    pub right: bool,
    pub top: bool,
    pub bottom: bool,
}

/// Tiles that are drawn as one shape. What they show must stay readable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Region {
    /// They need not touch.
    pub tiles: Vec<TileAt>,
    /// How it is drawn.
    pub kind: RegionKind,
    /// Its colour.
    pub role: Role,
}

/// How a region is drawn. The kinds tell regions apart without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RegionKind {
    /// A line around it, and a faint wash.
    Outline,
    /// The same with a dashed line, a little further out so that both show where they meet.
    Dashed,
    /// Only a wash, which keeps its tiles from being dimmed.
    Wash,
    /// The tiles that two other regions share: a wash, or a sign where their lines cannot both show.
    Shared,
}

/// A small picture on a covered tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Sign {
    /// The tile.
    pub at: TileAt,
    /// What it says.
    pub kind: SignKind,
    /// It was found earlier, and is drawn faintly.
    pub is_earlier: bool,
}

/// What a sign says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SignKind {
    /// A tick: the cell is safe.
    Safe,
    /// The cell holds a mine.
    Mine,
}

impl Tiles {
    /// The rows of the grid.
    pub fn rows(&self) -> u16 {
        self.tiles.len().checked_div(self.columns.into()).unwrap_or(0) as u16
    }

    /// Every tile with its place.
    pub fn iter(&self) -> impl Iterator<Item = (TileAt, Tile)> {
        let columns = i32::from(self.columns.max(1));
        (0..).zip(&self.tiles).map(move |(index, &tile)| {
            (TileAt { column: index % columns, row: index / columns }, tile)
        })
    }
}

/// A tile's place from the top left of its grid. In an effect it may lie outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileAt {
    /// Tiles to the right.
    pub column: i32,
    /// Tiles down.
    pub row: i32,
}

/// What one square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing: what is behind shows through.
    Clear,
    /// A cell not yet opened.
    Covered,
    /// A covered cell, sunk under a held button.
    Pressed,
    /// A covered cell with a flag.
    Flag,
    /// A covered cell with a question mark.
    Question,
    /// A covered cell with its chance of a mine in percent; 0 and 100 only when certain.
    Odds(u8),
    /// An open cell with this many mines around it, from 0 to 8.
    Number(u8),
    /// A mine, shown after a loss.
    Mine,
    /// A flag with no mine under it, shown after a loss.
    WrongFlag,
    /// The mine that went off.
    Detonated,
    /// The face that restarts the game.
    Face(Mood),
    /// A flag by itself, with no cell under it.
    Pennant,
    /// An empty cell of a well.
    Empty,
    /// A block in this piece's colour.
    Block(Piece),
    /// A grey block.
    Garbage,
    /// Where the falling piece would land.
    Ghost(Piece),
    /// Where the coach would put this piece; it must look unlike a ghost.
    Advice(Piece),
    /// A plain square of one colour with no gap around it, as in a map of a large board.
    Swatch(Role),
}

/// How the game is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
pub enum Mood {
    Calm,
    Pressing,
    Won,
    Lost,
}

/// An outline on one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Mark {
    /// The tile.
    pub at: TileAt,
    /// Why it is marked.
    pub kind: MarkKind,
}

/// Why a tile is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MarkKind {
    /// The keyboard or the hovering pointer is here.
    Cursor,
    /// The coach would open this cell.
    Advised,
    /// This number is part of the coach's proof.
    Evidence,
}

/// Motion that explains a change.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Effect {
    /// When it began, on the clock of [`Scene::now`](super::Scene::now).
    pub start: u64,
    /// What moves.
    pub motion: Motion,
}

impl Effect {
    /// How far along it is at `now`, from 0 to 1.
    pub fn progress(&self, now: u64) -> f32 {
        (now.saturating_sub(self.start) as f32 / self.motion.millis() as f32).min(1.0)
    }
}

/// The kinds of motion.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Motion {
    /// Cells were opened, outward from one. Their numbers show from the first frame.
    #[non_exhaustive]
    Ripple {
        /// The cell that was clicked.
        origin: TileAt,
        /// The cells that opened.
        cells: Vec<TileAt>,
    },
    /// The mines appear, outward from the one that went off.
    #[non_exhaustive]
    Blast {
        /// The mine that went off.
        origin: TileAt,
    },
    /// Rows flash where they were. Those above are already shown where they fell to.
    #[non_exhaustive]
    Collapse {
        /// The rows of the grid that were cleared.
        rows: Vec<i32>,
    },
    /// A piece locked, leaving a short trail if it was dropped.
    #[non_exhaustive]
    Landing {
        /// Its colour.
        piece: Piece,
        /// Where it landed.
        cells: [TileAt; 4],
        /// The rows that it was dropped.
        fall: u16,
    },
    /// Sparks fly out from both ends of cleared rows, away from the tiles.
    #[non_exhaustive]
    Sparks {
        /// The rows of the grid.
        rows: Vec<i32>,
        /// Their colour.
        role: Role,
        /// How great the deed was, from 1 to 4.
        strength: u8,
    },
    /// Garbage flies in an arc from beside one well to beside another.
    #[non_exhaustive]
    Attack {
        /// Where it starts, on the screen.
        from: Point,
        /// Where it lands.
        to: Point,
        /// The rows that it brings.
        lines: u8,
        /// Its colour.
        role: Role,
    },
}

impl Motion {
    /// How long it lasts.
    pub fn millis(&self) -> u64 {
        match self {
            Self::Ripple { .. } => 280,
            Self::Blast { .. } => 700,
            Self::Collapse { .. } => 220,
            Self::Landing { .. } => 160,
            Self::Sparks { .. } => 600,
            Self::Attack { .. } => 550,
        }
    }
}

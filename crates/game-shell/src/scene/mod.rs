//! What to show, laid out once for every frontend.
//!
//! Everything is placed on a grid whose unit is a character of text: a column wide and a row high, a
//! row being twice as long as a column. It is not a character buffer. Tiles carry meaning and colours
//! are roles, so a terminal picks glyphs while a window draws shapes, proportional text and motion.
//!
//! ```
//! use std::time::Instant;
//!
//! use game_shell::Session;
//! use game_shell::input::Input;
//! use game_shell::scene::{Node, Tile, Viewport};
//!
//! let home = tempfile::tempdir()?;
//! let mut session = Session::open(&["mines"], home.path())?;
//! session.input(Instant::now(), Input::Resize(Viewport::characters(80, 24)));
//!
//! let mut covered = 0;
//! for node in session.scene().nodes {
//!     if let Node::Tiles(grid) = node {
//!         covered += grid.iter().filter(|&(_, tile)| tile == Tile::Covered).count();
//!     }
//! }
//! assert!(covered > 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chart;
mod geometry;
mod icon;
mod look;
mod metrics;
mod node;
mod tiles;

pub use chart::{Chart, ChartPoint, Series, SeriesKind};
pub use game_core::blocks::Piece;
pub(crate) use geometry::Resolution;
pub use geometry::{Extent, Point, Rect, Viewport};
pub use icon::Icon;
pub use look::{Look, Rgb, Role, Theme};
pub(crate) use metrics::Monospace;
pub use metrics::TextMetrics;
pub use node::{Align, List, Meter, Node, Notch, Panel, PanelKind, Row, Span, Style, Text, Touch};
pub use tiles::{
    Edges, Effect, Mark, MarkKind, Mood, Motion, Region, RegionKind, Sign, SignKind, Strength,
    Tile, TileAt, Tiles,
};

/// One picture of the whole screen.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Scene {
    /// The moment shown, in milliseconds on the clock of [`Effect::start`].
    pub now: u64,
    /// How the player wants it to look and sound.
    pub look: Look,
    /// What to draw over the background, back to front. Parts may lie off the screen.
    pub nodes: Vec<Node>,
}

impl Scene {
    /// Whether an effect is under way, so that a frontend that draws motion should paint again soon.
    pub fn is_moving(&self) -> bool {
        self.nodes
            .iter()
            .any(|node| matches!(node, Node::Tiles(tiles) if !tiles.effects.is_empty()))
    }
}

/// Something worth hearing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sound {
    /// A piece shifted or turned.
    Move,
    /// A piece locked.
    Lock,
    /// This many rows were cleared.
    Clear(u8),
    /// Cells were opened.
    Open,
    /// A flag was planted or taken away.
    Flag,
    /// The game was lost.
    Explosion,
    /// The game was won.
    Win,
    /// Rows were cleared by a spin.
    Spin,
    /// Garbage is on its way to the player.
    Attack,
    /// The stack has come near the top.
    Danger,
    /// The game was a new best.
    Best,
}

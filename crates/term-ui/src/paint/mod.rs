//! From a scene to the bytes that show it.

mod banner;
mod brush;
mod canvas;
mod chart;
mod cut_edges;
mod diff;
mod escapes;
mod half_blocks;
mod last_scene;
mod meter;
mod notes;
mod palette;
mod panels;
mod stale;
#[cfg(test)]
mod tests;
mod text;
mod tiles;

use game_shell::scene::{Node, Scene, Viewport};

use self::brush::Brush;
use self::canvas::Canvas;
use self::diff::Screen;
use self::last_scene::LastScene;
use self::palette::Palette;
use crate::Abilities;

/// Larger than any real terminal; it bounds the memory that a false size can claim.
const MOST: (u16, u16) = (1000, 500);

/// Paints scenes on a terminal, sending only what differs from the last one.
///
/// ```
/// use game_shell::scene::Scene;
/// use term_ui::{Abilities, Colours, Painter};
///
/// let mut painter = Painter::new(Abilities::new(Colours::True, true));
/// painter.resize(80, 24);
/// assert!(!painter.paint(&Scene::default()).is_empty());
/// assert!(painter.paint(&Scene::default()).is_empty());
/// ```
#[derive(Debug)]
pub struct Painter {
    abilities: Abilities,
    last_scene: LastScene,
    canvas: Canvas,
    screen: Screen,
}

impl Painter {
    /// A painter for a terminal with these abilities and, until it is resized, no room.
    pub fn new(abilities: Abilities) -> Self {
        Self {
            abilities,
            last_scene: LastScene::default(),
            canvas: Canvas::default(),
            screen: Screen::new(abilities.colours),
        }
    }

    /// Sets the terminal's size and forgets what it shows. Returns the room to lay scenes out in.
    pub fn resize(&mut self, columns: u16, rows: u16) -> Viewport {
        let (columns, rows) = (columns.min(MOST.0), rows.min(MOST.1));
        self.last_scene = LastScene::default();
        self.canvas = Canvas::new(columns, rows);
        self.screen = Screen::new(self.abilities.colours);
        Viewport::characters(columns, rows)
    }

    /// What to write, in one piece and in raw mode, for the terminal to show `scene`.
    pub fn paint(&mut self, scene: &Scene) -> &str {
        self.last_scene.replace(scene, &mut self.canvas.stale);
        self.paint_stale_cells(scene);
        // Only painting finds the cells that depend on their neighbours, such as a wide character's.
        if self.canvas.stale.widen_if_cut() {
            self.paint_stale_cells(scene);
        }
        self.screen.show(&self.canvas)
    }

    fn paint_stale_cells(&mut self, scene: &Scene) {
        let palette = Palette::new(scene.look.theme, self.abilities.colours);
        let ascii = scene.look.ascii || !self.abilities.unicode;
        let brush = &mut Brush::over_background(&mut self.canvas, palette, ascii);
        for node in &scene.nodes {
            match node {
                Node::Panel(panel) => panels::panel(brush, panel),
                Node::Text(line) => text::text(brush, line),
                Node::List(list) => panels::list(brush, list),
                Node::Meter(bar) => meter::meter(brush, bar),
                Node::Chart(plot) => chart::chart(brush, plot),
                Node::Tiles(grid) => tiles::tiles(brush, grid),
            }
        }
    }
}

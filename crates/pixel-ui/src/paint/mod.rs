//! Turns scenes into pixels.
//!
//! A scene is first sketched as a list of stamps, which is cheap. Comparing that list with the last one
//! gives the damage, and only there are the stamps pressed onto the canvas.

mod area;
mod canvas;
mod damage;
mod font;
mod motion;
mod sketch;
mod sprites;
#[cfg(test)]
mod tests;
mod text;
mod tiles;
mod widgets;

pub(crate) use area::Area;
pub(crate) use canvas::{Canvas, unpack};
use damage::Damage;
use font::Fonts;
use game_shell::scene::{Look, Node, Role, Scene, Viewport};
use sketch::{Sketch, Stamp};
use sprites::Sprites;
#[cfg(x11)]
pub(crate) use sprites::icon;

use crate::scale::{self, Size};

/// Paints scenes on a canvas of its own, touching only what changed.
///
/// ```
/// use std::time::Instant;
///
/// use game_shell::{Session, input::Input};
/// use pixel_ui::Painter;
///
/// let home = tempfile::tempdir()?;
/// let mut session = Session::open(&["mines"], home.path())?;
/// let mut painter = Painter::new(800, 720, session.look());
/// session.input(Instant::now(), Input::Resize(painter.viewport()));
/// painter.paint(&session.scene());
/// assert_eq!(painter.pixels()[0], 0x12151c);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Painter {
    size: Size,
    per_column: u16,
    canvas: Canvas,
    fonts: Fonts,
    sprites: Sprites,
    stamps: Vec<Stamp>,
    damage: Damage,
    changed: Vec<Area>,
}

impl Painter {
    /// A painter of `width` by `height` pixels, at the scale that `look` asks for.
    pub fn new(width: u32, height: u32, look: Look) -> Self {
        let size = Size { width, height };
        Self {
            size,
            per_column: scale::per_column(size, look),
            canvas: Canvas::new(width, height),
            fonts: Fonts::new(),
            sprites: Sprites::new(look.theme),
            stamps: Vec::new(),
            damage: Damage::default(),
            changed: Vec::new(),
        }
    }

    /// The room that scenes must be laid out for.
    pub fn viewport(&self) -> Viewport {
        Viewport::pixels(self.size.width, self.size.height, self.per_column)
    }

    /// Brings the canvas up to date with `scene`.
    pub fn paint(&mut self, scene: &Scene) {
        let (theme, bounds) = (scene.look.theme, self.canvas.bounds());
        if theme != self.sprites.theme {
            self.sprites = Sprites::new(theme);
            self.damage = Damage::default();
        }

        self.stamps.clear();
        let (stamps, fonts) = (&mut self.stamps, &mut self.fonts);
        let mut sketch =
            Sketch { stamps, fonts, theme, column: self.per_column.into(), clip: bounds };
        sketch.fill(bounds, theme.colour(Role::Background));
        for node in &scene.nodes {
            match node {
                Node::Panel(panel) => sketch.panel(panel),
                Node::Text(text) => sketch.text(text),
                Node::List(list) => sketch.list(list),
                Node::Meter(meter) => sketch.meter(meter),
                Node::Chart(chart) => sketch.chart(chart),
                Node::Tiles(tiles) => sketch.tiles(tiles, scene.now),
            }
        }

        self.changed = self.damage.find(bounds, &self.stamps);
        for &area in &self.changed {
            for stamp in &self.stamps {
                stamp.press(&mut self.canvas, area, &mut self.fonts, &mut self.sprites);
            }
        }
    }

    /// The picture as `0x00RRGGBB`, row by row from the top left.
    pub fn pixels(&self) -> &[u32] {
        self.canvas.pixels()
    }

    pub(crate) fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// The areas that the last [`paint`](Self::paint) touched.
    pub(crate) fn changed(&self) -> &[Area] {
        &self.changed
    }

    pub(crate) fn per_column(&self) -> u16 {
        self.per_column
    }

    /// Whether this is the painter that [`new`](Self::new) would make.
    pub(crate) fn suits(&self, size: Size, look: Look) -> bool {
        self.size == size && self.per_column == scale::per_column(size, look)
    }
}

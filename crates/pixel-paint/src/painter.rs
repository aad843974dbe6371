//! Turns scenes into pixels.
//!
//! A scene first becomes a list of drawing commands, which is cheap. Comparing that list with the last
//! one gives the damage, and only there are the commands carried out.

use game_shell::scene::{Look, Node, PanelKind, Point, Scene, Viewport};

use crate::area::Area;
use crate::canvas::Canvas;
use crate::command::Command;
use crate::damage::Damage;
use crate::draw_list::DrawList;
use crate::mask_cache::Masks;
use crate::metrics::Metrics;
use crate::scale::{self, Screen, Size};
use crate::sprites::Sprites;

/// Paints scenes on a picture of its own, touching only what changed.
pub struct Painter {
    size: Size,
    per_column: u16,
    /// The size of a fingertip, if scenes are laid out for fingers.
    finger: Option<u16>,
    canvas: Canvas,
    masks: Masks,
    sprites: Sprites,
    commands: Vec<Command>,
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
            finger: None,
            canvas: Canvas::new(width, height),
            masks: Masks::default(),
            sprites: Sprites::new(look.theme),
            commands: Vec::new(),
            damage: Damage::default(),
            changed: Vec::new(),
        }
    }

    /// Whether this painter still serves for `size` and `look`. If it does not, make a new one.
    pub fn suits(&self, size: Size, look: Look) -> bool {
        self.size == size
            && self.per_column == scale::per_column(size, look)
            && self.sprites.theme == look.theme
    }

    /// A painter for a web page.
    pub fn for_screen(screen: Screen, look: Look) -> Self {
        let (per_column, finger) = screen.layout(look);
        Self { per_column, finger, ..Self::new(screen.size.width, screen.size.height, look) }
    }

    /// As [`suits`](Self::suits), for a web page.
    pub fn suits_screen(&self, screen: Screen, look: Look) -> bool {
        self.size == screen.size
            && (self.per_column, self.finger) == screen.layout(look)
            && self.sprites.theme == look.theme
    }

    /// The size of the picture.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The room that scenes must be laid out for.
    pub fn viewport(&self) -> Viewport {
        let viewport = Viewport::pixels(self.size.width, self.size.height, self.per_column);
        self.finger.map_or(viewport, |finger| viewport.for_fingers(finger))
    }

    /// The widths of text that scenes must be laid out with.
    pub fn metrics(&self) -> Metrics {
        Metrics::new(self.per_column.into(), self.sprites.theme)
    }

    /// Where the middle of a pixel is in the scene.
    pub fn point_at(&self, x: i32, y: i32) -> Point {
        let column = f32::from(self.per_column);
        Point { x: (x as f32 + 0.5) / column, y: (y as f32 + 0.5) / column / 2.0 }
    }

    /// Brings the picture up to date with `scene`.
    pub fn paint(&mut self, scene: &Scene) {
        if scene.look.theme != self.sprites.theme {
            self.sprites = Sprites::new(scene.look.theme);
            self.damage = Damage::default();
        }
        self.list_commands(scene);
        self.changed = self.damage.find(self.canvas.bounds(), &self.commands);
        for &area in &self.changed {
            let first = self.commands.iter().rposition(|command| command.hides(area));
            for command in &self.commands[first.unwrap_or(0)..] {
                command.draw(&mut self.canvas, area, &mut self.masks, &mut self.sprites);
            }
        }
        self.masks.end_frame();
    }

    /// The picture as `0x00RRGGBB`, row by row from the top left.
    pub fn pixels(&self) -> &[u32] {
        self.canvas.pixels()
    }

    /// The areas that the last [`paint`](Self::paint) touched. They lie within the picture.
    pub fn changed(&self) -> &[Area] {
        &self.changed
    }

    fn list_commands(&mut self, scene: &Scene) {
        self.commands.clear();
        let mut list = DrawList {
            commands: &mut self.commands,
            masks: &mut self.masks,
            theme: scene.look.theme,
            column: self.per_column.into(),
            clip: self.canvas.bounds(),
        };
        list.background();
        let is_dialog =
            |node: &Node| matches!(node, Node::Panel(it) if it.kind == PanelKind::Dialog);
        for layer in scene.nodes.chunk_by(|_, next| !is_dialog(next)) {
            for node in layer {
                match node {
                    Node::Panel(panel) => list.panel(panel),
                    Node::Text(text) => list.text(text),
                    Node::List(rows) => list.list(rows),
                    Node::Meter(meter) => list.meter(meter),
                    Node::Chart(chart) => list.chart(chart),
                    Node::Tiles(tiles) => list.tiles(tiles, scene.now),
                }
            }
            list.flights(layer, scene.now);
        }
    }
}

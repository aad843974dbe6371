//! Building a scene, and noting what in it can be clicked.

use super::event::Target;
use super::measures::Measures;
use crate::scene::{Node, Panel, PanelKind, Point, Rect, Role, Tiles, Touch};

/// Few screens have more.
const USUAL_NODES: usize = 64;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hotspot {
    pub(crate) rect: Rect,
    pub(crate) target: Target,
    /// What a screen reader calls it, if not by the words on it.
    pub(super) name: Option<&'static str>,
    /// How many nodes lie behind it.
    pub(super) drawn_before: usize,
}

/// What a finger that is dragged does in a part of the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Zone {
    Slider,
    Board {
        /// Whether only part of it is shown.
        is_cut: bool,
    },
    /// A list, or text, that has more lines than are shown.
    Lines {
        pitch: f32,
        has_earlier: bool,
        has_later: bool,
    },
}

/// What can be clicked and dragged in a scene. Later things lie in front.
#[derive(Default)]
pub(crate) struct Surface {
    pub(crate) hotspots: Vec<Hotspot>,
    pub(crate) zones: Vec<(Rect, Zone)>,
    /// What the keyboard is on.
    pub(crate) focus: Option<Rect>,
    pub(super) node_count: usize,
}

pub(crate) struct Canvas {
    pub(crate) measures: Measures,
    pub(crate) pointer: Option<Point>,
    nodes: Vec<Node>,
    surface: Surface,
    /// What the pointer is over, and what it is doing to that.
    touched: Option<(Target, Touch)>,
    shows_motion: bool,
}

impl Canvas {
    /// It draws into `nodes`, which is empty.
    pub(crate) fn new(
        mut nodes: Vec<Node>,
        measures: Measures,
        touched: Option<(Target, Touch)>,
        shows_motion: bool,
    ) -> Self {
        nodes.reserve(USUAL_NODES);
        Self { measures, pointer: None, nodes, surface: Surface::default(), touched, shows_motion }
    }

    pub(crate) fn finish(self) -> (Vec<Node>, Surface) {
        let surface = Surface { node_count: self.nodes.len(), ..self.surface };
        (self.nodes, surface)
    }

    pub(super) fn add(&mut self, node: Node) {
        self.nodes.push(node);
    }

    /// The nodes that `draw` makes, which are left out of the scene.
    pub(super) fn capture(&mut self, draw: impl FnOnce(&mut Self)) -> Vec<Node> {
        let start = self.nodes.len();
        draw(self);
        self.nodes.split_off(start)
    }

    /// Makes `rect` clickable, and tells what the pointer is doing to it.
    pub(super) fn hotspot(&mut self, rect: Rect, target: Target) -> Touch {
        let drawn_before = self.nodes.len();
        self.surface.hotspots.push(Hotspot { rect, target, name: None, drawn_before });
        self.touch(target)
    }

    /// Tells a screen reader what the latest hotspot is called.
    pub(super) fn name_hotspot(&mut self, name: &'static str) {
        if let Some(hotspot) = self.surface.hotspots.last_mut() {
            hotspot.name = Some(name);
        }
    }

    pub(crate) fn zone(&mut self, rect: Rect, zone: Zone) {
        self.surface.zones.push((rect, zone));
    }

    /// Notes that the keyboard is on `rect`.
    pub(super) fn focus(&mut self, rect: Rect) {
        self.surface.focus = Some(rect);
    }

    pub(crate) fn touch(&self, target: Target) -> Touch {
        match self.touched {
            Some((touched, touch)) if touched == target => touch,
            _ => Touch::None,
        }
    }

    /// Nothing behind a dialog can be clicked.
    pub(super) fn panel(&mut self, rect: Rect, title: &str, kind: PanelKind, tint: Option<Role>) {
        if kind == PanelKind::Dialog {
            self.surface = Surface::default();
        }
        self.add(Node::Panel(Panel { rect, title: title.to_uppercase(), kind, tint }));
    }

    pub(crate) fn tiles(&mut self, mut tiles: Tiles) {
        if !self.shows_motion {
            tiles.effects.clear();
        }
        self.add(Node::Tiles(tiles));
    }
}

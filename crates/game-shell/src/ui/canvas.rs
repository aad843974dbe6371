//! Building a scene, and noting what in it can be clicked.

use super::event::Target;
use super::measures::Measures;
use crate::scene::{Node, Panel, PanelKind, Point, Rect, Role, Tiles, Touch};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hotspot {
    pub(crate) rect: Rect,
    pub(crate) target: Target,
}

pub(crate) struct Canvas {
    pub(crate) measures: Measures,
    pub(crate) pointer: Option<Point>,
    nodes: Vec<Node>,
    hotspots: Vec<Hotspot>,
    /// What the pointer is over, and what it is doing to that.
    touched: Option<(Target, Touch)>,
    shows_motion: bool,
}

impl Canvas {
    pub(crate) fn new(
        measures: Measures,
        touched: Option<(Target, Touch)>,
        shows_motion: bool,
    ) -> Self {
        Self {
            measures,
            pointer: None,
            nodes: Vec::with_capacity(64),
            hotspots: Vec::new(),
            touched,
            shows_motion,
        }
    }

    pub(crate) fn finish(self) -> (Vec<Node>, Vec<Hotspot>) {
        (self.nodes, self.hotspots)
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
        self.hotspots.push(Hotspot { rect, target });
        self.touch(target)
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
            self.hotspots.clear();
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

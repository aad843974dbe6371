//! Building a scene, and noting what in it can be clicked.

use std::rc::Rc;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::app::Context;
use crate::input::Key;
use crate::scene::{
    Align, Meter, Node, Panel, PanelKind, Rect, Resolution, Role, Span, Style, Text, TextMetrics,
    Tiles, Touch, Viewport,
};
use crate::settings::general;

/// What a click means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    /// The same as this key.
    Key(Key),
    Row(usize),
    /// The arrow that turns a row's value up or down.
    Adjust {
        row: usize,
        up: bool,
    },
    /// The face.
    Restart,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hotspot {
    pub(crate) rect: Rect,
    pub(crate) target: Target,
}

pub(crate) struct Canvas {
    pub(crate) viewport: Viewport,
    nodes: Vec<Node>,
    hotspots: Vec<Hotspot>,
    hovered: Option<Target>,
    is_pressing: bool,
    is_still: bool,
    cell_pixels: u32,
    pub(super) metrics: Rc<dyn TextMetrics>,
}

pub(crate) fn body(text: impl AsRef<str>) -> Span {
    Span::new(text, Role::Text, Style::Body)
}

pub(crate) fn dim(text: impl AsRef<str>) -> Span {
    Span::new(text, Role::Dim, Style::Body)
}

pub(crate) fn strong(text: impl AsRef<str>, role: Role) -> Span {
    Span::new(text, role, Style::Strong)
}

pub(crate) fn label(text: &str) -> Span {
    Span::new(text.to_uppercase(), Role::Dim, Style::Label)
}

impl Canvas {
    pub(crate) fn new(
        viewport: Viewport,
        cx: &Context,
        hovered: Option<Target>,
        is_pressing: bool,
    ) -> Self {
        let (is_still, cell_pixels) =
            (cx.settings().is_on(&general::REDUCED_MOTION), cx.settings().get(&general::CELL_SIZE));
        Self {
            viewport,
            nodes: Vec::new(),
            hotspots: Vec::new(),
            hovered,
            is_pressing,
            is_still,
            cell_pixels,
            metrics: Rc::clone(&cx.metrics),
        }
    }

    pub(crate) fn finish(self) -> (Vec<Node>, Vec<Hotspot>) {
        (self.nodes, self.hotspots)
    }

    /// `coarse` in a terminal and `fine` in a window.
    pub(crate) fn pick<T>(&self, coarse: T, fine: T) -> T {
        self.viewport.pick(coarse, fine)
    }

    /// The columns and rows between a panel's edge and the tiles on it.
    pub(crate) fn rim(&self) -> (f32, f32) {
        self.pick((1.0, 1.0), (0.8, 0.4))
    }

    /// The size of a board's tiles, in rows: `fitting`, unless the player has fixed one.
    pub(crate) fn tile_size(&self, fitting: f32, holds_text: bool) -> f32 {
        let wanted = match self.viewport.resolution {
            Resolution::Pixels { per_column } if self.cell_pixels > 0 => {
                self.cell_pixels as f32 / f32::from(2 * per_column)
            }
            _ => fitting,
        };
        self.viewport.tile_size(wanted, holds_text)
    }

    pub(crate) fn add(&mut self, node: Node) {
        self.nodes.push(node);
    }

    /// Makes `rect` clickable, and tells what the pointer is doing to it.
    pub(crate) fn hotspot(&mut self, rect: Rect, target: Target) -> Touch {
        self.hotspots.push(Hotspot { rect, target });
        match (self.hovered == Some(target), self.is_pressing) {
            (false, _) => Touch::None,
            (true, false) => Touch::Hovered,
            (true, true) => Touch::Pressed,
        }
    }

    pub(crate) fn text(&mut self, rect: Rect, align: Align, spans: impl Into<Vec<Span>>) {
        self.add(Node::Text(Text { rect, spans: spans.into(), align }));
    }

    /// Takes away the texts on `line`, and their hotspots.
    pub(super) fn erase_text(&mut self, line: Rect) {
        self.nodes.retain(|node| !matches!(node, Node::Text(text) if text.rect.y >= line.y));
        self.hotspots.retain(|hotspot| hotspot.rect.y < line.y);
    }

    /// Text broken into as many lines as `rect` holds; returns how many it took.
    pub(crate) fn paragraph(&mut self, rect: Rect, text: &str, role: Role, align: Align) -> f32 {
        let mut lines = self.wrap(text, rect.width);
        let shown = lines.len().min(rect.height as usize);
        // The last line takes all that is left, so that the painter shrinks it or shows that it is cut.
        let rest = lines.split_off(shown.saturating_sub(1));
        lines.push(rest.join(" "));
        for (row, line) in lines.into_iter().take(shown).enumerate() {
            self.text(rect.line(row as f32), align, [Span::new(line, role, Style::Body)]);
        }
        shown as f32
    }

    /// `text` in lines that fit `width`.
    pub(crate) fn wrap(&self, text: &str, width: f32) -> Vec<String> {
        // Proportional letters are narrower than a column, on average.
        let most = (width * self.pick(1.0, 1.15)).max(1.0) as usize;
        let mut lines = vec![String::new()];
        let mut used = 0;
        for word in text.split_inclusive(' ') {
            let breaks_before = used > 0 && used + word.trim_end().width() > most;
            for (place, character) in word.chars().enumerate() {
                let width = character.width().unwrap_or(0);
                if (place == 0 && breaks_before)
                    || (character != ' ' && used > 0 && used + width > most)
                {
                    lines.push(String::new());
                    used = 0;
                }
                lines.last_mut().into_iter().for_each(|line| line.push(character));
                used += width;
            }
        }
        lines.iter().map(|line| line.trim_end().to_owned()).collect()
    }

    /// Draws a card, and returns the room for text on it.
    pub(crate) fn card(&mut self, rect: Rect, title: &str) -> Rect {
        self.panel(rect, title, PanelKind::Card)
    }

    /// Draws a dialog, behind which nothing can be clicked, and returns the room for text on it.
    pub(crate) fn dialog(&mut self, rect: Rect, title: &str) -> Rect {
        self.hotspots.clear();
        self.panel(rect, title, PanelKind::Dialog)
    }

    /// The rows of a panel that are not room for text.
    pub(crate) fn panel_margin(&self, title: &str) -> f32 {
        self.pick(2.0, if title.is_empty() { 1.2 } else { 2.3 })
    }

    fn panel(&mut self, rect: Rect, title: &str, kind: PanelKind) -> Rect {
        self.add(Node::Panel(Panel { rect, title: title.to_uppercase(), kind }));
        let (side, bottom) = self.pick((2.0, 1.0), (1.6, 0.6));
        rect.inset(side, 0.0).trimmed(self.panel_margin(title) - bottom, bottom)
    }

    /// The plate of a button. A terminal has no room for one, and shows only what is drawn on it.
    pub(crate) fn button(&mut self, rect: Rect, target: Target) -> Touch {
        let touch = self.hotspot(rect, target);
        if self.pick(false, true) {
            self.panel(rect, "", PanelKind::Button(touch));
        }
        touch
    }

    /// The rows that a figure takes.
    pub(crate) fn figure_height(&self) -> f32 {
        self.pick(2.0, 3.1)
    }

    /// A number to read at a glance, under its name.
    pub(crate) fn figure(&mut self, mut room: Rect, name: &str, value: String, role: Role) {
        self.text(room.cut_top(1.0), Align::Left, [label(name)]);
        self.text(
            room.cut_top(self.pick(1.0, 1.6)),
            Align::Left,
            [Span::new(value, role, Style::Figure)],
        );
    }

    pub(crate) fn meter(&mut self, rect: Rect, fraction: f32, role: Role) {
        self.add(Node::Meter(Meter {
            rect,
            fraction: fraction.clamp(0.0, 1.0),
            role,
            handle: false,
            notches: Vec::new(),
        }));
    }

    pub(crate) fn tiles(&mut self, mut tiles: Tiles) {
        if self.is_still {
            tiles.effects.clear();
        }
        self.add(Node::Tiles(tiles));
    }
}

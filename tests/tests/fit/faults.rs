//! Finding the text in a scene that is cut, or that lies on other text or on tiles.

use game_shell::browser::{ItemKind, Outline, OutlineItem};
use game_shell::scene::{
    Align, Node, PanelKind, Rect, Role, Scene, Span, Style, Text, Tile, Tiles, Viewport,
};

/// Less than a pixel, in columns or rows.
const ROUNDING: f32 = 0.04;

pub(crate) type Width<'a> = &'a dyn Fn(&Span) -> f32;

pub(crate) fn texts(nodes: &[Node]) -> Vec<&Text> {
    let mut texts = Vec::new();
    for node in nodes {
        match node {
            Node::Text(text) => texts.push(text),
            Node::List(list) => texts.extend(list.rows.iter().flat_map(|row| &row.cells)),
            _ => {}
        }
    }
    texts
}

pub(crate) fn spelled(text: &Text) -> String {
    text.spans.iter().map(|span| span.text.as_str()).collect()
}

/// A line for each fault. What is behind a dialog is held only against itself.
pub(crate) fn faults(scene: &Scene, viewport: Viewport, width: Width) -> Vec<String> {
    let is = |node: &Node, kind| matches!(node, Node::Panel(it) if it.kind == kind);
    let covers = |node: &Node| is(node, PanelKind::Dialog) || is(node, PanelKind::Backdrop);
    let screen = Rect::new(0.0, 0.0, viewport.extent.columns, viewport.extent.rows);
    let scrolls = scene.nodes.iter().any(|node| is(node, PanelKind::Backdrop));
    let page = if scrolls { screen.inset(0.0, -f32::from(u16::MAX)) } else { screen };
    let layers = scene.nodes.chunk_by(|_, next| !covers(next)).enumerate();
    let room = |layer| if layer == 0 { page } else { screen };
    layers.flat_map(|(layer, nodes)| faults_in_layer(nodes, room(layer), width)).collect()
}

/// A line for each button that has no name, or is smaller than `finger` rows either way.
pub(crate) fn button_faults(outline: &Outline, finger: f32) -> Vec<String> {
    let buttons = outline.items.iter().filter(|item| matches!(item.kind, ItemKind::Button { .. }));
    let fault = |item: &OutlineItem| {
        let side = item.rect.height.min(item.rect.width / 2.0);
        // Those for scrolling are a screen reader's alone, and take no room.
        if side > 0.0 && side < finger - ROUNDING {
            return Some(format!("the button {:?} is too small for a finger", item.words));
        }
        item.words.is_empty().then(|| format!("the button at {:?} has no name", item.rect))
    };
    buttons.filter_map(fault).collect()
}

fn faults_in_layer(nodes: &[Node], screen: Rect, width: Width) -> Vec<String> {
    let mut faults = Vec::new();
    let mut taken = Vec::new();
    for node in nodes {
        match node {
            Node::Tiles(tiles) => taken.extend(filled(tiles).map(|it| (it, "tiles".to_owned()))),
            Node::Panel(panel) if !panel.title.is_empty() => {
                let title = Span::new(&panel.title, Role::Dim, Style::Label);
                if width(&title) > panel.rect.width - 4.0 + ROUNDING {
                    faults.push(format!("the title {:?} is cut", panel.title));
                }
            }
            _ => {}
        }
    }
    for text in texts(nodes) {
        let (ink, words) = (ink(text, width), format!("{:?}", spelled(text)));
        if ink.width == 0.0 {
            continue;
        }
        if !holds(text.rect, ink) || !holds(screen, ink) {
            faults.push(format!("{words} is cut"));
        } else if let Some((_, other)) = taken.iter().find(|(rect, _)| overlap(*rect, ink)) {
            faults.push(format!("{words} lies on {other}"));
        }
        taken.push((ink, words));
    }
    faults
}

/// Where the letters of `text` would be at their full size. A banner is as large as its room.
fn ink(text: &Text, width: Width) -> Rect {
    let wanted: f32 = text.spans.iter().map(width).sum();
    let is_banner = text.spans.iter().any(|span| span.style == Style::Banner);
    let wanted = if is_banner { wanted.min(text.rect.width) } else { wanted };
    let indent = match text.align {
        Align::Left => 0.0,
        Align::Centre => (text.rect.width - wanted) / 2.0,
        Align::Right => text.rect.width - wanted,
    };
    let height = 0.8;
    Rect::new(text.rect.x + indent, text.rect.y + (text.rect.height - height) / 2.0, wanted, height)
}

/// The tiles that show something.
fn filled(tiles: &Tiles) -> impl Iterator<Item = Rect> {
    let (Rect { x, y, .. }, size) = (tiles.rect, tiles.size);
    let shown = tiles.iter().filter(|(_, tile)| !matches!(tile, Tile::Clear | Tile::Empty));
    shown.map(move |(at, _)| {
        Rect::new(x + at.column as f32 * 2.0 * size, y + at.row as f32 * size, 2.0 * size, size)
    })
}

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inset(-ROUNDING, -ROUNDING);
    (outer.x <= inner.x && inner.right() <= outer.right())
        && (outer.y <= inner.y && inner.bottom() <= outer.bottom())
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.right().min(other.right()) - one.x.max(other.x) > ROUNDING
        && one.bottom().min(other.bottom()) - one.y.max(other.y) > ROUNDING
}

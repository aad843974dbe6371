//! The screen as unseen elements over the canvas, for a screen reader.

use game_shell::browser::{ItemKind, Outline, OutlineItem};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::display::Display;
use super::dom::{element, new_element};

pub(super) struct Reader {
    outline: Outline,
    /// One for each item.
    elements: Vec<HtmlElement>,
}

impl Reader {
    pub(super) fn new() -> Self {
        Self { outline: Outline::default(), elements: Vec::new() }
    }

    pub(super) fn root() -> HtmlElement {
        element("outline")
    }

    /// The item that `target` stands for.
    pub(super) fn item(&self, target: &Element) -> Option<&OutlineItem> {
        let place = self.elements.iter().position(|it| it.unchecked_ref::<Element>() == target)?;
        self.outline.items.get(place)
    }

    /// Elements are kept wherever they can be, as a reader loses its place when its element goes.
    /// All words are set as text, never as markup.
    pub(super) fn show(&mut self, outline: Outline, display: &Display) {
        if outline.news != self.outline.news {
            element::<Element>("news").set_text_content(Some(&outline.news));
        }
        for gone in self.elements.drain(outline.items.len().min(self.elements.len())..) {
            gone.remove();
        }
        for (place, item) in outline.items.iter().enumerate() {
            let old = self.outline.items.get(place);
            if old.is_none() {
                self.elements.push(new_element(tag(item)));
                _ = Self::root().append_child(&self.elements[place]);
            } else if old.map(tag) != Some(tag(item)) {
                let gone = std::mem::replace(&mut self.elements[place], new_element(tag(item)));
                _ = gone.replace_with_with_node_1(&self.elements[place]);
            }
            if old != Some(item) {
                describe(&self.elements[place], item, display);
            }
        }
        self.outline = outline;
    }
}

fn tag(item: &OutlineItem) -> &'static str {
    match item.kind {
        ItemKind::Heading => "h2",
        ItemKind::Words => "p",
        ItemKind::Button { .. } => "button",
    }
}

fn describe(element: &HtmlElement, item: &OutlineItem, display: &Display) {
    element.set_text_content(Some(&item.words));
    let is_chosen = item.kind == ItemKind::Button { is_chosen: true };
    _ = element.set_attribute("aria-current", &is_chosen.to_string());
    // It lies over what it stands for, so that a finger finds it there.
    for (name, pixels) in ["left", "top", "width", "height"].iter().zip(display.place_of(item.rect))
    {
        _ = element.style().set_property(name, &format!("{pixels}px"));
    }
}

//! In a page: whether to copy something as a link or as text.

use crate::app::context::Context;
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::input::Key;
use crate::scene::{Icon, Role};
use crate::ui::{Entry, Event, Header, Hint, Menu, Page, dim};

const LINK_ROW: usize = 0;

pub(in crate::app) struct Share {
    /// What players call it.
    what: &'static str,
    text: String,
    menu: Menu,
}

impl Share {
    pub(in crate::app) fn new(what: &'static str, text: String) -> Self {
        Self { what, text, menu: Menu::default() }
    }
}

fn entries() -> Vec<Entry> {
    vec![
        Entry::new("As a link").icon(Icon::Link, Role::Accent),
        Entry::new("As text").icon(Icon::Copy, Role::Accent),
    ]
}

impl Screen for Share {
    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if event.goes_back(cx.settings()) {
            return Go::Back;
        }
        let Some(row) = self.menu.choose(event, &entries()) else { return Go::Nowhere };
        if row == LINK_ROW {
            cx.copy_link(self.text.as_bytes());
        } else {
            cx.copy_text(self.what, self.text.clone());
        }
        Go::Back
    }

    fn view<'a>(&'a self, _: &'a Context) -> Page<'a> {
        let header =
            Header::new("Copy", format!("the {}", self.what)).icon(Icon::Copy, Role::Accent);
        let remark = dim("A link opens it in this page. Text is for other programs.");
        Page::of_menu(header, self.menu.view(entries()), remark)
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = vec![Hint::named("↑ ↓", "choose"), Hint::key(Key::Enter, "copy")];
        hints.extend(Hint::help(cx.settings()));
        hints.push(Hint::back(cx.settings(), "back"));
        hints
    }

    fn guide(&self, _: &Context) -> Guide {
        Guide::new().controls(Guide::LIST).controls(&[("Copy", "Enter  Click")])
    }
}

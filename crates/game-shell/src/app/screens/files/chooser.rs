//! Choosing among the things that one file or one paste holds.

use crate::app::context::Context;
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::format;
use crate::input::Key;
use crate::scene::{Icon, Role};
use crate::ui::{Event, Header, Hint, Menu, Page, Pick, Space, Widget, body, dim, row, text};

/// Something that can be opened, as often as the player likes.
pub(crate) struct Offer {
    pub(crate) label: String,
    /// A few words that tell it from the others.
    pub(crate) note: String,
    pub(crate) open: Box<dyn Fn(&mut Context) -> Go + Send>,
}

pub(crate) struct Chooser {
    /// Where the offers come from.
    source: String,
    offers: Vec<Offer>,
    menu: Menu,
}

impl Chooser {
    /// Goes straight to an offer that is the only one.
    pub(crate) fn open(source: &str, offers: Vec<Offer>, cx: &mut Context) -> Go {
        match &offers[..] {
            [only] => (only.open)(cx),
            _ => Go::to(Self { source: format::end_of(source), offers, menu: Menu::default() }),
        }
    }

    fn line(&self, place: usize) -> impl Widget + use<> {
        let Offer { label, note, .. } = &self.offers[place];
        let digits = self.offers.len().to_string().len();
        let number = dim(format!("{:>digits$}  ", place + 1));
        row(Space::Normal)
            .growing(text([number, body(label.clone())]))
            .shrinking(text([dim(note.clone())]))
    }
}

impl Screen for Chooser {
    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if event.goes_back(cx.settings()) {
            return Go::Back;
        }
        match self.menu.handle(event, self.offers.len()) {
            Some(Pick::Choose(row)) => (self.offers[row].open)(cx),
            _ => Go::Nowhere,
        }
    }

    fn view<'a>(&'a self, _: &'a Context) -> Page<'a> {
        let header = Header::new("Open", self.source.clone()).icon(Icon::Folder, Role::Accent);
        let rows = self.menu.rows(self.offers.len(), |place| self.line(place));
        Page::of_menu(header, rows, dim("It holds more than one thing. Choose which to open."))
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = vec![Hint::named("↑ ↓", "choose"), Hint::key(Key::Enter, "open")];
        hints.extend(Hint::help(cx.settings()));
        hints.push(Hint::back(cx.settings(), "back"));
        hints
    }

    fn guide(&self, _: &Context) -> Guide {
        Guide::new().controls(Guide::LIST).controls(&[("Open", "Enter  Space  Click")])
    }
}

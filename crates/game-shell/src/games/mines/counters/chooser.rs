//! Choosing the rows of the counters.

use super::rows::{self, Row};
use crate::app::{Context, Go, Guide, Screen};
use crate::input::Key;
use crate::scene::{Icon, Role};
use crate::settings::{AnySetting, Settings};
use crate::ui::{Entry, Event, Header, Hint, Menu, Page, Pick, dim, strong};

#[derive(Default)]
pub(in crate::games::mines) struct Chooser {
    menu: Menu,
}

fn entry(row: &Row, settings: &Settings) -> Entry {
    let state = if row.is_chosen.get(settings) { strong("on", Role::Good) } else { dim("off") };
    Entry::new(row.label()).note([state])
}

impl Screen for Chooser {
    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if event.goes_back(cx.settings()) {
            return Go::Back;
        }
        if let Some(Pick::Choose(row) | Pick::Adjust { row, .. }) =
            self.menu.handle(event, rows::ALL.len())
        {
            let is_chosen = &rows::ALL[row].is_chosen;
            cx.change(is_chosen.set_to(!is_chosen.get(cx.settings())));
        }
        Go::Nowhere
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let entries = rows::ALL.iter().map(|row| entry(row, cx.settings())).collect();
        let selected = rows::ALL[self.menu.selected];
        let limit = if selected.gives_board_away {
            " A game that counts hides it until it ends."
        } else {
            ""
        };
        let remark = dim(format!("{}{limit}", selected.is_chosen.about().help));
        let header = Header::new("Counters", "").icon(Icon::Sliders, Role::Accent);
        Page::of_menu(header, self.menu.view(entries), remark)
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = vec![Hint::named("↑ ↓", "choose"), Hint::key(Key::Space, "show or hide")];
        hints.extend(Hint::help(cx.settings()));
        hints.push(Hint::back(cx.settings(), "back"));
        hints
    }

    fn guide(&self, _: &Context) -> Guide {
        Guide::new().controls(Guide::LIST).controls(&[("Show or hide", "Space  Click")])
    }
}

//! The question before quitting with games that the disk has not taken.

use crate::app::context::Context;
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::input::Key;
use crate::scene::{Icon, Role, Span, Style};
use crate::settings::general::Command;
use crate::ui::{Entry, Event, Header, Hint, Menu, Page};

#[derive(Default)]
pub(in crate::app) struct UnsavedWarning {
    menu: Menu,
}

/// The quit key does nothing here, as it may be pressed once too often. A second Ctrl-C does quit.
fn entries(cx: &Context) -> Vec<Entry> {
    let quit = if cx.library.fault().is_some() { "Quit, and lose them" } else { "Quit" };
    vec![
        Entry::new("Keep playing").icon(Icon::Play, Role::Good),
        Entry::new(quit).icon(Icon::Exit, Role::Bad),
    ]
}

impl Screen for UnsavedWarning {
    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if event.command(cx.settings()) == Some(Command::Pause) {
            return Go::Back;
        }
        match self.menu.choose(event, &entries(cx)) {
            Some(0) => Go::Back,
            Some(_) => Go::Quit,
            None => Go::Nowhere,
        }
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let (title, words, role) = match cx.library.fault() {
            Some(fault) => {
                ("Some games are not saved", format!("Mend this first: {fault}"), Role::Bad)
            }
            None => ("Every game is saved now", String::new(), Role::Good),
        };
        let remark = Span::new(words, role, Style::Body);
        Page::of_menu(
            Header::new(title, "").icon(Icon::Alert, role),
            self.menu.view(entries(cx)),
            remark,
        )
    }

    fn guide(&self, _: &Context) -> Guide {
        Guide::new()
            .commands(&[(Command::Pause, "Go back")])
            .controls(Guide::LIST)
            .controls(&[("Select", "Enter  Space  Click")])
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = vec![Hint::named("↑ ↓", "choose"), Hint::key(Key::Enter, "select")];
        hints.extend(Hint::help(cx.settings()));
        hints.push(Hint::back(cx.settings(), "back"));
        hints
    }
}

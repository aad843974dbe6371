//! In a page, which has no folders to browse: asking for files, and giving out the archive.

use std::path::PathBuf;

use super::browser::Purpose;
use super::import::ImportRun;
use crate::app::context::Context;
use crate::app::guide::Guide;
use crate::app::screen::{Go, Outside, Screen};
use crate::app::screens::export;
use crate::input::Key;
use crate::scene::{Icon, Role};
use crate::ui::{Entry, Event, Header, Hint, Menu, Page, dim};

#[derive(Clone, Copy)]
enum Choice {
    Files,
    Paste,
    Archive,
}

const ROWS: [(Choice, &str, Icon); 3] = [
    (Choice::Files, "Choose files", Icon::Folder),
    (Choice::Paste, "Paste", Icon::Copy),
    (Choice::Archive, "Export everything", Icon::Download),
];

pub(super) struct PageFiles {
    purpose: Purpose,
    menu: Menu,
}

impl PageFiles {
    pub(super) fn new(purpose: Purpose) -> Self {
        Self { purpose, menu: Menu::default() }
    }
}

fn entries() -> Vec<Entry> {
    ROWS.map(|(_, label, icon)| Entry::new(label).icon(icon, Role::Accent)).into()
}

impl Screen for PageFiles {
    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if event.goes_back(cx.settings()) {
            return Go::Back;
        }
        match self.menu.choose(event, &entries()).map(|row| ROWS[row].0) {
            Some(Choice::Files) => cx.wants_files = true,
            Some(Choice::Paste) => cx.ask_for_paste(),
            Some(Choice::Archive) => export::export_everything(cx),
            None => {}
        }
        Go::Nowhere
    }

    fn takes_pastes(&self) -> bool {
        true
    }

    fn take_file(&mut self, path: PathBuf, cx: &mut Context) -> Go {
        match self.purpose {
            Purpose::Open => Go::Outside(Outside::File(path)),
            Purpose::Import => ImportRun::start(path, cx),
        }
    }

    fn view<'a>(&'a self, _: &'a Context) -> Page<'a> {
        let (title, icon, remark) = match self.purpose {
            Purpose::Open => (
                "Open",
                Icon::Folder,
                "A replay, a board, a position or a fumen opens. An archive, or several files, \
                 are added to your games. Files can be dropped here too.",
            ),
            Purpose::Import => (
                "Import",
                Icon::Upload,
                "Choose or drop your old replays, or the archive of another Sweepstack.",
            ),
        };
        let header = Header::new(title, "").icon(icon, Role::Accent);
        Page::of_menu(header, self.menu.view(entries()), dim(remark))
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = vec![Hint::named("↑ ↓", "choose"), Hint::key(Key::Enter, "select")];
        hints.extend(Hint::help(cx.settings()));
        hints.push(Hint::back(cx.settings(), "back"));
        hints
    }

    fn guide(&self, _: &Context) -> Guide {
        Guide::new()
            .controls(Guide::LIST)
            .controls(&[("Select", "Enter  Click"), ("Paste", "Ctrl-V")])
    }
}

//! Choosing a file to open, or the folder or the file to import.

use std::path::{Path, PathBuf};

use super::import::ImportRun;
use crate::app::context::Context;
use crate::app::guide::Guide;
use crate::app::pasted_paths;
use crate::app::screen::{Go, Outside, Screen};
use crate::error::Error;
use crate::format::end_of;
use crate::host::{EntryKind, FolderEntry, Queue, Storage, Task};
use crate::input::Key;
use crate::scene::{Icon, Role};
use crate::ui::{
    Event, Header, Hint, Menu, Page, Pick, Space, Widget, WidgetExt, body, dim, icon, row, strong,
    text,
};

const PASTE: Key = Key::Char('v');
/// The rows before the folder's own entries.
const IMPORT_ROW: usize = 0;
const UP_ROW: usize = 1;
const FIRST_ENTRY: usize = 2;

/// What is at a path.
enum Found {
    Folder(Vec<FolderEntry>),
    File,
}

/// What is done with a file that is chosen. A whole folder can be imported either way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Open,
    Import,
}

pub(crate) struct Browser {
    purpose: Purpose,
    /// Where it begins, if not in the player's own folder.
    start: Option<PathBuf>,
    /// `None` until the first has been listed.
    folder: Option<PathBuf>,
    /// Its folders first.
    entries: Vec<FolderEntry>,
    looking: Task<(PathBuf, Result<Found, Error>)>,
    menu: Menu,
}

impl Browser {
    pub(crate) fn new(purpose: Purpose, start: Option<PathBuf>) -> Self {
        Self {
            purpose,
            start,
            folder: None,
            entries: Vec::new(),
            looking: Task::default(),
            menu: Menu::default(),
        }
    }

    fn look_at(&mut self, path: PathBuf, cx: &Context) {
        self.look(|_| path, cx);
    }

    fn look(&mut self, path: impl FnOnce(&dyn Storage) -> PathBuf + Send + 'static, cx: &Context) {
        let storage = cx.host().storage.clone();
        self.looking = cx.host().read(Queue::Loads, move |_| {
            let path = path(storage.as_ref());
            let found = match storage.entries(&path) {
                Ok(entries) => Ok(Found::Folder(entries)),
                Err(_) if storage.stamp(&path).is_some_and(|it| !it.is_stream) => Ok(Found::File),
                Err(cause) => Err(Error::io("open", &path, &cause)),
            };
            (path, found)
        });
    }

    fn show(&mut self, folder: PathBuf, mut entries: Vec<FolderEntry>) {
        entries.sort_by_key(|entry| entry.kind == EntryKind::File);
        let came_from = entries.iter().position(|it| Some(&it.path) == self.folder.as_ref());
        // All of the first folder is seldom what is wanted, so one key must not import it.
        let first = if self.folder.is_none() { FIRST_ENTRY } else { IMPORT_ROW };
        let selected = came_from.map_or(first, |place| FIRST_ENTRY + place);
        self.menu = Menu::at(selected.min(FIRST_ENTRY + entries.len() - 1));
        self.folder = Some(folder);
        self.entries = entries;
    }

    fn go_up(&mut self, cx: &Context) {
        if let Some(parent) = self.folder.as_deref().and_then(Path::parent) {
            self.look_at(parent.to_owned(), cx);
        }
    }

    fn line(&self, place: usize) -> impl Widget + use<> {
        let (picture, words) = match place.checked_sub(FIRST_ENTRY).map(|it| &self.entries[it]) {
            Some(FolderEntry { path, kind }) => {
                let name = end_of(&path.file_name().unwrap_or_default().to_string_lossy());
                match kind {
                    EntryKind::File if self.purpose == Purpose::Open => (None, body(name)),
                    EntryKind::File => (None, dim(name)),
                    _ => (Some(Icon::Folder), body(name + "/")),
                }
            }
            None if place == UP_ROW => (Some(Icon::ChevronUp), body("Up one folder")),
            None if self.purpose == Purpose::Open => {
                (Some(Icon::Upload), body("Import all of this folder into the records"))
            }
            None => (Some(Icon::Upload), strong("Import all of this folder", Role::Accent)),
        };
        let picture = text(picture.map(|picture| icon(picture, Role::Dim)));
        row(Space::None).fixed(picture.width(3.0)).growing(text([words]))
    }
}

impl Screen for Browser {
    fn enter(&mut self, cx: &mut Context) {
        if self.folder.is_none() {
            let start = self.start.as_ref().unwrap_or(&cx.host().user_path);
            self.look_at(start.clone(), cx);
        }
    }

    fn takes_pastes(&self) -> bool {
        true
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Go {
        let text = text.to_owned();
        if self.purpose == Purpose::Open {
            return Go::Outside(Outside::Pasted(text));
        }
        let home = cx.host().user_path.clone();
        let path = move |storage: &dyn Storage| {
            let first = pasted_paths::existing(&text, &home, storage).into_iter().next();
            first
                .or_else(|| pasted_paths::meant(&text, &home))
                .unwrap_or_else(|| end_of(text.trim()).into())
        };
        self.look(path, cx);
        Go::Nowhere
    }

    fn update(&mut self, cx: &mut Context) -> Go {
        match self.looking.take() {
            Some((folder, Ok(Found::Folder(entries)))) => self.show(folder, entries),
            Some((file, Ok(Found::File))) => {
                return match self.purpose {
                    Purpose::Open => Go::Outside(Outside::File(file)),
                    Purpose::Import => ImportRun::start(file, cx),
                };
            }
            Some((_, Err(error))) => cx.notify(error),
            None => {}
        }
        Go::Nowhere
    }

    fn is_reading(&self, _: &Context) -> bool {
        self.looking.is_pending()
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if event.goes_back(cx.settings()) {
            return Go::Back;
        }
        if event.pressed() == Some(PASTE) {
            cx.ask_for_paste();
        }
        let Some(folder) = self.folder.clone() else { return Go::Nowhere };
        match self.menu.handle(event, FIRST_ENTRY + self.entries.len()) {
            Some(Pick::Choose(IMPORT_ROW)) => return ImportRun::start(folder, cx),
            Some(Pick::Choose(UP_ROW) | Pick::Adjust { up: false, .. }) => self.go_up(cx),
            Some(Pick::Choose(row)) => {
                self.look_at(self.entries[row - FIRST_ENTRY].path.clone(), cx);
            }
            _ if event.pressed() == Some(Key::Backspace) => self.go_up(cx),
            _ => {}
        }
        Go::Nowhere
    }

    fn view<'a>(&'a self, _: &'a Context) -> Page<'a> {
        let folder = self.folder.as_deref().map(|folder| end_of(&folder.to_string_lossy()));
        let count = if folder.is_some() { FIRST_ENTRY + self.entries.len() } else { 0 };
        let (title, picture, remark) = match self.purpose {
            Purpose::Open => (
                "Open",
                Icon::Folder,
                "Choose a replay, a board, a position or a fumen. \
                 You can also paste one, or its link, id or path, here or on the home screen.",
            ),
            Purpose::Import => (
                "Import",
                Icon::Upload,
                "Open the folder of your old replays (AVF, RMV, EVF, MVF or RAWVF), or paste its path. \
                 The folders inside it are searched too.",
            ),
        };
        let header = Header::new(title, folder.unwrap_or_default()).icon(picture, Role::Accent);
        Page::of_menu(header, self.menu.rows(count, |place| self.line(place)), dim(remark))
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let action =
            match self.menu.selected.checked_sub(FIRST_ENTRY).map(|it| self.entries[it].kind) {
                Some(EntryKind::File) if self.purpose == Purpose::Import => "import",
                None if self.menu.selected == IMPORT_ROW => "import",
                _ => "open",
            };
        let mut hints = vec![Hint::named("↑ ↓", "choose"), Hint::key(Key::Enter, action)];
        hints.push(Hint::key(Key::Left, "up"));
        hints.extend(cx.capabilities.clipboard.then(|| Hint::key(PASTE, "paste")));
        hints.extend(Hint::help(cx.settings()));
        hints.push(Hint::back(cx.settings(), "back"));
        hints
    }

    fn guide(&self, _: &Context) -> Guide {
        Guide::new().controls(Guide::LIST).controls(&[
            ("Open or import", "Enter  Space  Click"),
            ("Up one folder", "←  Backspace"),
            ("Paste, in the window", "V  Ctrl-V"),
        ])
    }
}

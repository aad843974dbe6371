//! Carrying the host's files to the database, to the other tabs and to the player's downloads.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use game_shell::browser::{BrowserHost, FileChange};
use wasm_bindgen_futures::spawn_local;
use web_time::{Duration, Instant};

use super::database::Database;
use super::dom::window;
use super::tabs::Tabs;
use super::transfer;

const REFUSED: &str = "this browser refuses to store them (Export in the records keeps them all)";
const FULL: &str =
    "this browser's storage is full or was cleared (Export in the records keeps them all)";
const RETRY_EVERY: Duration = Duration::from_secs(2);

pub(super) struct Saving {
    host: BrowserHost,
    /// One that did not open at the start is never used, as its files were not read.
    database: Option<Database>,
    tabs: Rc<Tabs>,
    /// The changes of the writes that are under way, oldest first.
    writing: RefCell<VecDeque<Rc<[FileChange]>>>,
    retry_at: Cell<Option<Instant>>,
    has_asked_to_keep: OnceCell<()>,
    is_leaving: Cell<bool>,
}

impl Saving {
    /// Gives `host` the stored files. `on_news` is called when another tab has added, taken or freed a game.
    pub(super) async fn load(host: &BrowserHost, on_news: fn()) -> Rc<Self> {
        // Listening first, no change can fall between the two.
        let tabs = Tabs::join(host, on_news);
        let (database, files) = Database::open().await.ok().unzip();
        files.into_iter().flatten().for_each(|file| host.load_file(file));
        tabs.catch_up().await;
        if database.is_none() {
            host.note_refused(&[], REFUSED);
        }
        Rc::new(Self {
            host: host.clone(),
            database,
            tabs,
            writing: RefCell::default(),
            retry_at: Cell::default(),
            has_asked_to_keep: OnceCell::new(),
            is_leaving: Cell::new(false),
        })
    }

    /// Has what was written since the last call stored or downloaded.
    pub(super) fn update(self: &Rc<Self>) {
        for (name, bytes) in self.host.take_downloads() {
            transfer::download(&name, &bytes);
        }
        let is_resting = self.retry_at.get().is_some_and(|due| Instant::now() < due);
        // With one write at a time, those that follow a refused one cannot get in without it.
        if self.writing.borrow().is_empty() && !is_resting {
            self.write(self.host.take_changes());
        }
        let locked = self.host.locked_files();
        // Another tab must not take a game before it has the last of it.
        if self.writing.borrow().is_empty() && !is_resting {
            self.tabs.free_all_but(&locked);
        }
        if !self.is_leaving.get() {
            self.tabs.lock(locked);
        }
    }

    /// The page is about to go, and cannot wait for its turn.
    pub(super) fn finish(self: &Rc<Self>) {
        let mut changes = self.writing.borrow_mut().make_contiguous().concat();
        changes.extend(self.host.take_changes());
        self.tabs.announce(&changes);
        self.write(changes);
    }

    /// Lets other tabs have this one's games. A browser may keep a page that has been left, frozen.
    pub(super) fn free_games(&self) {
        self.is_leaving.set(true);
        self.tabs.free_all_but(&[]);
    }

    fn write(self: &Rc<Self>, changes: Vec<FileChange>) {
        let Some(database) = self.database.as_ref().filter(|_| !changes.is_empty()) else { return };
        let written = database.write(&changes);
        let changes: Rc<[FileChange]> = changes.into();
        self.writing.borrow_mut().push_back(Rc::clone(&changes));
        let saving = Rc::clone(self);
        spawn_local(async move {
            if written.await {
                saving.host.note_stored();
                // A later write has told the other tabs of newer bytes.
                if saving.writing.borrow().len() == 1 {
                    saving.tabs.announce(&changes);
                }
                saving.ask_to_keep(&changes);
            } else {
                saving.host.note_refused(&changes, FULL);
                saving.retry_at.set(Some(Instant::now() + RETRY_EVERY));
            }
            saving.writing.borrow_mut().pop_front();
            saving.update();
        });
    }

    /// A browser may clear a site's storage to make room, unless it was asked not to. Some put that
    /// to the player, so it waits until a game has ended.
    fn ask_to_keep(&self, changes: &[FileChange]) {
        let has_game = changes.iter().any(|change| change.path.contains("/replays/"));
        if has_game && window().is_secure_context() {
            self.has_asked_to_keep.get_or_init(|| _ = window().navigator().storage().persist());
        }
    }
}

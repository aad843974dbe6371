//! A session in a web page.

use std::fmt::Display;

use super::run::Session;
use crate::app::{App, Context};
use crate::capabilities::Capabilities;
use crate::command::{Arguments, arguments_of_query};
use crate::error::Error;
use crate::host::browser::BrowserHost;
use crate::input::Key;
use crate::library::{Freshness, SlowFigures};
use crate::ui::{Outline, OutlineItem};

/// What the screen of `session` says, for a screen reader.
pub fn outline_of(session: &mut Session) -> Outline {
    session.app_mut().outline()
}

/// A session, and what a page asks of it that no other frontend does.
pub struct PageSession {
    /// For input, time and scenes.
    pub session: Session,
    host: BrowserHost,
}

impl PageSession {
    /// Starts the game that `query` names, or else at home. `address` is the page's own, for links to
    /// it. Load the host's files first.
    pub fn open(host: &BrowserHost, query: &str, address: &str) -> Result<Self, Error> {
        let start =
            |arguments: &Arguments| Session::new(arguments, &host.host, Capabilities::OF_PAGE);
        let (session, fault) = match arguments_of_query(query).and_then(|it| start(&it)) {
            Ok(session) => (session, None),
            Err(fault) => (start(&arguments_of_query("")?)?, Some(fault)),
        };
        let mut page = Self { session, host: host.clone() };
        page.cx().page_address = Some(address.to_owned());
        if let Some(fault) = fault {
            page.notify(format_args!("This link starts no game: {fault}"));
        }
        Ok(page)
    }

    /// Leaves the screen that is up, and opens what the fragment of a link holds.
    pub fn open_link(&mut self, fragment: &str) {
        self.session.with_app_now(|app| app.open_link(fragment));
    }

    /// Whether there is no screen to go back to.
    pub fn is_at_home(&mut self) -> bool {
        self.session.app_mut().is_at_home()
    }

    /// Leaves the screen that is up, for the browser's Back.
    pub fn go_back(&mut self) {
        self.session.with_app_now(App::go_back);
    }

    /// Opens files that the player has dropped or chosen, each with its name.
    pub fn open_files(&mut self, files: Vec<(String, Vec<u8>)>) {
        let path = self.host.receive_files(files);
        self.session.with_app_now(|app| app.open_path(path));
    }

    /// Whether the player has asked to choose files since the last call.
    pub fn take_file_request(&mut self) -> bool {
        std::mem::take(&mut self.cx().wants_files)
    }

    /// Shows a message for as long as it takes to read.
    pub fn notify(&mut self, message: impl Display) {
        self.session.with_app_now(|app| app.cx.notify(message));
    }

    /// Writes the game in play now, as the page may be about to go.
    pub fn save(&mut self) {
        self.session.app_mut().save();
    }

    /// Whether closing the page would lose a game.
    pub fn is_unsaved(&mut self) -> bool {
        self.cx().library.fault().is_some()
    }

    /// Whether `key` moves something in a game just now, and so is no part of the browser's shortcuts.
    pub fn plays_with(&mut self, key: Key) -> bool {
        self.session.app_mut().plays_with(key)
    }

    /// Another tab has taken or freed a game, so the one to continue may be another.
    pub fn look_again(&mut self) {
        self.session.with_app_now(App::refresh_home);
    }

    /// Presses a button of the latest outline.
    pub fn activate(&mut self, item: &OutlineItem) {
        if let Some(event) = item.event {
            self.session.with_app_now(|app| app.tell(event));
        }
    }

    /// The objects of `records --json`, as a JSON array.
    pub fn records(&mut self) -> serde_json::Result<String> {
        let store = self.cx().library.store();
        let records = store.list(Freshness::CheckFiles, &mut |_, _| true).records;
        let none = SlowFigures::default();
        let facts: Vec<_> = records.iter().map(|record| store.facts(record, &none)).collect();
        serde_json::to_string(&facts)
    }

    fn cx(&mut self) -> &mut Context {
        &mut self.session.app_mut().cx
    }
}

//! Choosing what to write or copy for other programs: one game, a table of many, or everything.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use game_core::replay::{Replay, Storable};

use crate::app::context::Context;
use crate::app::face::{Clipping, Face};
use crate::app::game_kind::GameKind;
use crate::app::guide::Guide;
use crate::app::link;
use crate::app::screen::{Go, Screen};
use crate::error::Error;
use crate::format;
use crate::host::Queue;
use crate::input::Key;
use crate::library::{Listing, Record, SlowFigure, Store, StoredGame};
use crate::scene::{Icon, Role};
use crate::ui::{Entry, Event, Header, Hint, Menu, Page, dim};

type Load = Arc<dyn Fn(&Store) -> Result<Box<dyn StoredGame>, Error> + Send + Sync>;

struct Offer {
    entry: Entry,
    begin: Box<dyn FnOnce(&mut Context)>,
}

#[derive(Default)]
pub(super) struct Export {
    offers: Vec<Offer>,
    menu: Menu,
}

/// Has the archive of all games, training and settings written.
pub(super) fn export_everything(cx: &mut Context) {
    let (date, tell) = (cx.host().clock.date(), telling("Exported everything", cx));
    let written =
        cx.library.read(Queue::Exports, move |store, _| Ok(tell(&store.export_archive(date)?)));
    cx.follow_export(written);
}

/// What tells the player where a file went, after `words`.
fn telling(words: &str, cx: &Context) -> impl FnOnce(&Path) -> String + Send + use<> {
    let (words, is_download) = (words.to_owned(), cx.capabilities.is_page);
    move |path| match path.file_name() {
        Some(name) if is_download => format!("{words} to your downloads, as {}", name.display()),
        _ => format!("{words} to {}", path.display()),
    }
}

impl Export {
    pub(super) fn of_replay<F: Face>(replay: &Replay<F::Game>, cx: &Context) -> Self {
        let replay = replay.clone();
        let load: Load = Arc::new(move |_| Ok(Box::new(replay.clone())));
        let mut export = Self::default();
        export.offer_game(<F::Game as Storable>::NAME, F::CLIPPINGS, &load, cx);
        export
    }

    /// `rows` are the places in `listing` of the games in a table, of which one may be `selected`.
    pub(super) fn of_table(
        kind: &GameKind,
        listing: &Arc<Listing>,
        rows: &[usize],
        selected: Option<&Record>,
        cx: &Context,
    ) -> Self {
        let mut export = Self::default();
        export.offer_table(listing, rows, None);
        if kind.slow_figure.is_some() {
            export.offer_table(listing, rows, kind.slow_figure);
        }
        if let Some(file) = selected.map(|record| record.file.clone()) {
            // The files give an unfinished game away, as watching it does.
            let load: Load = Arc::new(move |store| store.open_to_watch(&file));
            export.offer_game(kind.name, kind.openers.clippings, &load, cx);
        }
        export.offer("Everything, as one archive", "ZIP", export_everything);
        export
    }

    fn offer_table(
        &mut self,
        listing: &Arc<Listing>,
        rows: &[usize],
        slow: Option<(&str, SlowFigure)>,
    ) {
        let games = format::counted(rows.len(), "game");
        let (label, queue) = match slow {
            None => (format!("The table of {games}"), Queue::Writes),
            Some((name, _)) => (format!("The same with {name}, slowly"), Queue::Exports),
        };
        let (listing, rows) = (Arc::clone(listing), rows.to_vec());
        let figure = slow.map(|(_, figure)| figure);
        self.offer(&label, "CSV", move |cx| {
            let (date, tell) = (cx.host().clock.date(), telling(&format!("Exported {games}"), cx));
            let written = cx.library.read_with_jobs(queue, async move |store, runner| {
                let records: Vec<_> = rows.iter().map(|&place| &listing.records[place]).collect();
                let slow = store.slow_figures(figure.as_slice(), &records, &runner, |_| ()).await;
                Ok(tell(&store.export_table(&records, &slow, date)?))
            });
            cx.follow_export(written);
        });
    }

    fn offer_game(
        &mut self,
        name: &str,
        clippings: &'static [Clipping],
        load: &Load,
        cx: &Context,
    ) {
        let mut formats = cx.library.catalog().exports(name);
        formats.push(("The game, for Sweepstack", "sweep"));
        for (label, extension) in formats {
            let load = Arc::clone(load);
            self.offer_file(label, extension, Queue::Writes, move |store| {
                store.export_game(load(store)?.as_ref(), extension)
            });
        }
        // An animation is drawn by another program, which a page cannot start.
        if let Some(address) = cx.page_address.clone() {
            self.offer_copy("link to the game", load, move |game| {
                link::write(&address, &game.to_bytes()).map_err(|fault| fault.to_string())
            });
        } else {
            let (load, animator) = (Arc::clone(load), Arc::clone(&cx.host().animator));
            self.offer_file("The game, as an animation", "gif", Queue::Exports, move |store| {
                store.export_gif(load(store)?.as_ref(), animator.as_ref())
            });
        }
        for clipping in clippings {
            self.offer_copy(clipping.what, load, clipping.text);
        }
    }

    /// What is quick goes with the saves, so that quitting waits for it.
    fn offer_file(
        &mut self,
        label: &str,
        extension: &str,
        queue: Queue,
        write: impl FnOnce(&Store) -> Result<PathBuf, Error> + Send + 'static,
    ) {
        self.offer(label, &extension.to_uppercase(), move |cx| {
            let (store, tell) = (cx.library.store().clone(), telling("Exported", cx));
            let written = cx.host().enqueue(queue, move || Ok(tell(&write(&store)?)));
            cx.follow_export(written);
        });
    }

    fn offer_copy(
        &mut self,
        what: &'static str,
        load: &Load,
        text: impl FnOnce(&(dyn StoredGame + 'static)) -> Result<String, String> + Send + 'static,
    ) {
        let load = Arc::clone(load);
        let read = move |store: &Store| {
            text(load(store)?.as_ref())
                .map_err(|it| Error::failed(format_args!("Not copied: {it}.")))
        };
        self.offer(&format!("Copy the {what}"), "Clipboard", move |cx| {
            cx.copy_when_read(what, read);
        });
    }

    fn offer(&mut self, label: &str, note: &str, begin: impl FnOnce(&mut Context) + 'static) {
        self.offers
            .push(Offer { entry: Entry::new(label).note([dim(note)]), begin: Box::new(begin) });
    }

    fn entries(&self) -> Vec<Entry> {
        self.offers.iter().map(|offer| offer.entry.clone()).collect()
    }
}

impl Screen for Export {
    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if event.goes_back(cx.settings()) {
            return Go::Back;
        }
        let entries = self.entries();
        let Some(row) = self.menu.choose(event, &entries) else { return Go::Nowhere };
        (self.offers.remove(row).begin)(cx);
        Go::Back
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let header = Header::new("Export", "").icon(Icon::Download, Role::Accent);
        let remark = if cx.capabilities.is_page {
            "Each file goes to your downloads.".to_owned()
        } else {
            format!("Each file is a new one in {}", cx.library.store().export_folder().display())
        };
        Page::of_menu(header, self.menu.view(self.entries()), dim(remark))
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = vec![Hint::named("↑ ↓", "choose"), Hint::key(Key::Enter, "export")];
        hints.extend(Hint::help(cx.settings()));
        hints.push(Hint::back(cx.settings(), "back"));
        hints
    }

    fn guide(&self, _: &Context) -> Guide {
        Guide::new().controls(Guide::LIST).controls(&[("Export", "Enter  Click")])
    }
}

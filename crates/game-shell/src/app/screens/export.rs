//! Choosing what to write or copy for other programs: one game, or a table of many.

use std::sync::Arc;

use game_core::replay::{Replay, Storable};

use crate::app::context::Context;
use crate::app::face::{Clipping, Face};
use crate::app::game_kind::GameKind;
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::error::Error;
use crate::format;
use crate::host::Queue;
use crate::input::Key;
use crate::library::{Listing, Record, SlowFigure, Store, StoredGame};
use crate::scene::{Icon, Role};
use crate::ui::{Entry, Event, Header, Hint, Menu, Page, dim};

type Load = Arc<dyn Fn(&Store) -> Result<Box<dyn StoredGame>, Error> + Send + Sync>;
/// It tells what it has written, or gives the text to copy.
type Write = Box<dyn FnOnce(&Store) -> Result<String, Error> + Send>;

struct Offer {
    entry: Entry,
    target: Target,
    write: Write,
}

#[derive(Clone, Copy)]
enum Target {
    /// What is quick goes with the saves, so that quitting waits for it.
    File(Queue),
    /// With the word for what is copied.
    Clipboard(&'static str),
}

#[derive(Default)]
pub(super) struct Export {
    offers: Vec<Offer>,
    menu: Menu,
}

impl Export {
    pub(super) fn of_replay<F: Face>(replay: &Replay<F::Game>, cx: &Context) -> Self {
        let replay = replay.clone();
        let load = move |_: &Store| Ok(Box::new(replay.clone()) as Box<dyn StoredGame>);
        Self::default().with_game(
            <F::Game as Storable>::NAME,
            F::CLIPPINGS,
            &(Arc::new(load) as Load),
            cx,
        )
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
        export.offer_table(listing, rows, None, cx);
        if kind.slow_figure.is_some() {
            export.offer_table(listing, rows, kind.slow_figure, cx);
        }
        let Some(file) = selected.map(|record| record.file.clone()) else { return export };
        // The files give an unfinished game away, as watching it does.
        let load = move |store: &Store| store.open_to_watch(&file);
        export.with_game(kind.name, kind.openers.clippings, &(Arc::new(load) as Load), cx)
    }

    fn offer_table(
        &mut self,
        listing: &Arc<Listing>,
        rows: &[usize],
        slow: Option<(&str, SlowFigure)>,
        cx: &Context,
    ) {
        let games = format::counted(rows.len(), "game");
        let (label, queue) = match slow {
            None => (format!("The table of {games}"), Queue::Writes),
            Some((name, _)) => (format!("The same with {name}, slowly"), Queue::Exports),
        };
        let (listing, rows, date) = (Arc::clone(listing), rows.to_vec(), cx.host().clock.date());
        let figure = slow.map(|(_, figure)| figure);
        self.offer(&label, "csv", queue, move |store| {
            let records: Vec<_> = rows.iter().map(|&place| &listing.records[place]).collect();
            let slow = store.slow_figures(figure.as_slice(), &records, &mut |_| ());
            let path = store.export_table(&records, &slow, date)?;
            Ok(format!("Exported {games} to {}", path.display()))
        });
    }

    fn with_game(
        mut self,
        name: &str,
        clippings: &'static [Clipping],
        load: &Load,
        cx: &Context,
    ) -> Self {
        let mut formats = cx.library.catalog().exports(name);
        formats.push(("The game, for Sweepstack", "sweep"));
        for (label, extension) in formats {
            let load = Arc::clone(load);
            self.offer(label, extension, Queue::Writes, move |store| {
                let path = store.export_game(load(store)?.as_ref(), extension)?;
                Ok(format!("Exported to {}", path.display()))
            });
        }
        let (game, animator) = (Arc::clone(load), Arc::clone(&cx.host().animator));
        self.offer("The game, as an animation", "gif", Queue::Exports, move |store| {
            let path = store.export_gif(game(store)?.as_ref(), animator.as_ref())?;
            Ok(format!("Exported to {}", path.display()))
        });
        for clipping in clippings {
            self.offer_copy(clipping, load);
        }
        self
    }

    fn offer_copy(&mut self, clipping: &'static Clipping, load: &Load) {
        let load = Arc::clone(load);
        let write = move |store: &Store| {
            let text = (clipping.text)(load(store)?.as_ref());
            text.map_err(|cause| Error::failed(format_args!("Not copied: {cause}.")))
        };
        self.offers.push(Offer {
            entry: Entry::new(format!("Copy the {}", clipping.what)).note([dim("Clipboard")]),
            target: Target::Clipboard(clipping.what),
            write: Box::new(write),
        });
    }

    fn offer(
        &mut self,
        label: &str,
        extension: &str,
        queue: Queue,
        write: impl FnOnce(&Store) -> Result<String, Error> + Send + 'static,
    ) {
        let entry = Entry::new(label).note([dim(extension.to_uppercase())]);
        self.offers.push(Offer { entry, target: Target::File(queue), write: Box::new(write) });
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
        let Offer { target, write, .. } = self.offers.remove(row);
        match target {
            Target::File(queue) => cx.export(queue, write),
            Target::Clipboard(what) => cx.copy_when_read(what, write),
        }
        Go::Back
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let folder = cx.library.store().export_folder();
        let header = Header::new("Export", "").icon(Icon::Download, Role::Accent);
        let remark = dim(format!("Each file is a new one in {}", folder.display()));
        Page::of_menu(header, self.menu.view(self.entries()), remark)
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

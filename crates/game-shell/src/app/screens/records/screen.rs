//! What keys and clicks do in the records.

use super::state::{
    BESTS, CHART, CONFIRM, CONTINUE, DELETE, Dialog, EXPORT, FILTER, GAMES, HEADINGS, IMPORT, MORE,
    REVERSE, Records, SETUPS, SORT, WATCH_BEST, WATCH_ROW, WHY_LOST,
};
use crate::app::context::Context;
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::app::screens::export::Export;
use crate::app::screens::files::{self, Purpose};
use crate::host::Queue;
use crate::input::Key;
use crate::library::Shelf;
use crate::ui::{Event, Hint, Menu, Page, Pick, Target};

impl Records {
    /// Takes what changes which games are shown, and how.
    fn arrange(&mut self, event: Event, cx: &mut Context) {
        let columns = self.columns();
        match (event, event.pressed()) {
            (Event::Click(Target::Item { group: GAMES, index }), _) => self.show_game(index, cx),
            (Event::Click(Target::Item { group: SETUPS, index }), _) => self.show_setup(index),
            (Event::Click(Target::Item { group: HEADINGS, index }), _) if index < columns.len() => {
                self.sort_by(columns[index]);
            }
            (_, Some(Key::Tab)) => {
                let games = self.games.0;
                let place = games.iter().position(|game| game.name == self.filter.game.name);
                self.show_game((place.unwrap_or_default() + 1) % games.len(), cx);
            }
            (_, Some(SORT)) => {
                let place = columns.iter().position(|&column| column == self.order.column);
                self.sort_by(columns[(place.unwrap_or_default() + 1) % columns.len()]);
            }
            (_, Some(REVERSE)) => self.sort_by(self.order.column),
            (_, Some(CHART)) => {
                self.is_chart_large = self.has_chart() && !self.is_chart_large;
                self.why_lost.is_large = false;
            }
            (_, Some(WHY_LOST)) => {
                self.why_lost.is_large = self.why_lost.has_losses() && !self.why_lost.is_large;
                self.is_chart_large = false;
            }
            (_, Some(BESTS)) => self.show_bests(cx),
            (_, Some(FILTER)) => self.dialog = Some(Dialog::Filter(Menu::default())),
            (_, Some(MORE)) => self.dialog = Some(Dialog::Setups(Menu::at(self.chosen_setup()))),
            _ => {}
        }
    }

    fn step_setup(&mut self, is_forward: bool) {
        let count = self.setups.len() + 1;
        let step = if is_forward { 1 } else { count - 1 };
        self.show_setup((self.chosen_setup() + step) % count);
    }

    fn handle_table(&mut self, event: Event, cx: &mut Context) -> Go {
        let before = self.menu.selected;
        let pick = self.menu.handle(event, self.selection.rows.len());
        let was_armed = self.armed == Some(self.menu.selected);
        if event.pressed().is_some() || !was_armed {
            self.armed = None;
        }
        match (event, pick) {
            // The first click only selects, so that the mouse can delete and continue too.
            (Event::Click(Target::Row(row)), _) if row != before => {}
            (Event::Click(Target::Item { group: WATCH_ROW, index: row }), _)
            | (_, Some(Pick::Choose(row))) => {
                return self.watch(self.selection.rows.get(row).copied(), cx);
            }
            (Event::Click(Target::Item { group: WATCH_BEST, index }), _) => {
                return self.watch(self.selection.ranking.get(index).copied(), cx);
            }
            _ => {}
        }
        let Some(record) = self.selected() else { return Go::Nowhere };
        match event.pressed() {
            Some(CONTINUE) if self.selected_is_unfinished() => {
                let (games, file) = (self.games, record.file.clone());
                return Go::open(cx, move |store| games.resume(store.claim(&file)?));
            }
            Some(CONFIRM) if was_armed => self.delete_selected(cx),
            Some(DELETE | Key::Delete) => {
                // What is about to go must be seen.
                self.is_chart_large = false;
                self.why_lost.is_large = false;
                self.armed = Some(self.menu.selected);
            }
            Some(EXPORT) => return self.export(cx),
            _ => {}
        }
        Go::Nowhere
    }

    fn watch(&mut self, place: Option<usize>, cx: &Context) -> Go {
        let Some(place) = place else { return Go::Nowhere };
        let (games, file) = (self.games, self.listing.records()[place].file.clone());
        self.is_outdated = file.shelf == Shelf::Unfinished;
        Go::open(cx, move |store| games.watch(store.open_to_watch(&file)?, None))
    }

    fn delete_selected(&mut self, cx: &Context) {
        if let Some((listing, record)) = self.listing.get().zip(self.selected()) {
            let files = listing.files_of(record);
            let store = cx.library.store().clone();
            self.deleting = cx.host().enqueue(Queue::Writes, move || store.delete(&files));
        }
    }

    fn export(&mut self, cx: &Context) -> Go {
        self.is_outdated = self.selected_is_unfinished();
        let Some(listing) = self.listing.get() else { return Go::Nowhere };
        let rows = &self.selection.rows;
        Go::to(Export::of_table(self.filter.game, listing, rows, self.selected(), cx))
    }
}

impl Screen for Records {
    fn enter(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.is_outdated) {
            self.listing.reload(&cx.library);
        }
    }

    fn update(&mut self, cx: &mut Context) -> Go {
        if let Some(deleted) = self.deleting.take() {
            self.listing.reload(&cx.library);
            cx.reload_bests(None);
            return Go::or_notify(deleted.map(|()| Go::Nowhere), cx);
        }
        if self.listing.update() {
            self.take_listing(cx);
        }
        self.follow_losses(cx);
        self.listing.check_files(&cx.library);
        Go::Nowhere
    }

    fn is_reading(&self, _: &Context) -> bool {
        self.deleting.is_pending() || self.listing.is_reading()
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if self.dialog.is_some() {
            let chosen = self.handle_dialog(event, cx);
            self.follow_losses(cx);
            return self.watch(chosen, cx);
        }
        if event.goes_back(cx.settings()) {
            return Go::Back;
        }
        if event.pressed() == Some(IMPORT) {
            self.is_outdated = true;
            return files::find(Purpose::Import, cx);
        }
        if self.listing.records().is_empty() {
            return Go::Nowhere;
        }
        match event.typed() {
            Some(Key::Left | Key::Char('h')) => self.step_setup(false),
            Some(Key::Right | Key::Char('l')) => self.step_setup(true),
            _ => self.arrange(event, cx),
        }
        self.follow_losses(cx);
        self.handle_table(event, cx)
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        self.page(cx)
    }

    fn guide(&self, _: &Context) -> Guide {
        let guide = Guide::new().controls(Guide::LIST);
        let guide = match self.dialog {
            Some(Dialog::Filter(_)) => guide.controls(&[("Change", "←  →  H  L  Enter  Click")]),
            Some(Dialog::Setups(_)) => guide.controls(&[("Show it", "Enter  Space  Click")]),
            Some(Dialog::Bests(..)) => guide.controls(&[("Watch", "Enter  Space  Click")]),
            None => guide.controls(&[
                ("Watch", "Enter  Space  Two clicks"),
                ("Continue, if unfinished", "C"),
                ("Delete", "D  Delete"),
                ("Confirm that", "Y"),
                ("The next game", "Tab"),
                ("Another setup", "←  →  H  L"),
                ("Every setup, with its best", "M"),
                ("Sort", "S  Click a heading"),
                ("Reverse the order", "R"),
                ("Filter", "F"),
                ("A large chart", "G  Click it"),
                ("Why you lost", "W"),
                ("Every best of this setup", "B"),
                ("Export the table or a game", "E"),
                ("Import old replays", "I"),
            ]),
        };
        guide.terms_of(self.filter.game.name).terms(&[
            ("Last 5, last 12", "the mean of that many results, less the best and worst."),
            ("Streak", "the games won in a row."),
            ("Early restart", "one in the first five seconds. It is in no win rate or streak."),
            ("Practice", "a game with help or a known start. It sets no best."),
        ])
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let settings = cx.settings();
        let mut hints = Vec::new();
        match &self.dialog {
            Some(Dialog::Filter(_)) => {
                hints.extend([Hint::named("↑ ↓", "choose"), Hint::named("← →", "change")]);
            }
            Some(Dialog::Setups(_)) => {
                hints.extend([Hint::named("↑ ↓", "choose"), Hint::key(Key::Enter, "show")]);
            }
            Some(Dialog::Bests(..)) => {
                hints.extend([Hint::named("↑ ↓", "choose"), Hint::key(Key::Enter, "watch")]);
            }
            None if self.listing.records().is_empty() => hints.push(Hint::key(IMPORT, "import")),
            None if self.armed.is_some() => {
                hints.extend([
                    Hint::key(CONFIRM, "delete for good"),
                    Hint::key(Key::Char('n'), "keep it"),
                ]);
            }
            None if self.selected_is_unfinished() => hints.extend([
                Hint::key(CONTINUE, "continue"),
                Hint::key(Key::Enter, "watch as practice"),
                Hint::key(DELETE, "delete"),
            ]),
            None if self.selected().is_some() => {
                hints.extend([Hint::key(Key::Enter, "watch"), Hint::key(DELETE, "delete")]);
            }
            None => {}
        }
        let has_table = self.dialog.is_none() && !self.listing.records().is_empty();
        if has_table && cx.viewport.is_handheld() {
            let others =
                [(FILTER, "filter"), (EXPORT, "export"), (IMPORT, "import"), (BESTS, "bests")];
            hints.extend(others.map(|(key, action)| Hint::key(key, action)));
        }
        hints.extend(Hint::help(settings));
        if has_table && !cx.viewport.is_handheld() {
            let why_lost = if self.why_lost.is_large { "table" } else { "losses" };
            hints.push(Hint::named("← →", "setup"));
            hints.extend(self.why_lost.has_losses().then(|| Hint::key(WHY_LOST, why_lost)));
            hints.push(Hint::key(BESTS, "bests"));
            hints.push(Hint::key(SORT, "sort"));
            let chart = if self.is_chart_large { "table" } else { "chart" };
            hints.extend(self.has_chart().then(|| Hint::key(CHART, chart)));
            hints.push(Hint::key(Key::Tab, "game"));
        }
        hints.push(Hint::back(settings, if self.dialog.is_some() { "close" } else { "home" }));
        hints
    }
}

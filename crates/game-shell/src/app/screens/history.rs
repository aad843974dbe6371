//! The games of one setup, or of all, newest first.

use super::listing::LiveListing;
use crate::app::context::Context;
use crate::app::game_kind::Games;
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::error::Error;
use crate::format;
use crate::host::{Queue, Task};
use crate::input::Key;
use crate::library::{GameResult, Merit, Record, Setup, Shelf, Summary, Totals};
use crate::scene::{Role, SeriesKind, Span};
use crate::ui::TableColumn::{Figures, Words};
use crate::ui::{
    Adaptive, Card, Curve, Event, Header, Hint, Menu, Page, Pick, Place, Plot, Space, Widget,
    WidgetExt, body, column, dim, figure, row, strong,
};

const DELETE: Key = Key::Char('d');
/// It is not the key that asks, since that may be held down.
const CONFIRM: Key = Key::Char('y');
const CONTINUE: Key = Key::Char('c');
/// The chart is left out where the table would have fewer rows than this.
const LEAST_TABLE: f32 = 8.0;
/// In fewer columns, a date is only its day.
const ROOM_FOR_DATES: f32 = 70.0;

pub(super) struct History {
    games: Games,
    listing: LiveListing,
    setup: Option<Setup>,
    /// The places in the listing of the games shown.
    shown: Vec<usize>,
    totals: Totals,
    /// Of the games that count, oldest first.
    merits: Vec<Merit>,
    points: Vec<(f64, f64)>,
    menu: Menu,
    /// The row that is deleted if the player confirms.
    armed: Option<usize>,
    deleting: Task<Result<(), Error>>,
    /// Watching an unfinished game makes it practice, so the listing is read again afterwards.
    has_left: bool,
}

impl History {
    pub(super) fn new(games: Games, listing: LiveListing, setup: Option<Setup>) -> Self {
        let mut history = Self {
            games,
            listing,
            setup,
            shown: Vec::new(),
            totals: Totals::default(),
            merits: Vec::new(),
            points: Vec::new(),
            menu: Menu::default(),
            armed: None,
            deleting: Task::default(),
            has_left: false,
        };
        history.add_up();
        history
    }

    fn add_up(&mut self) {
        self.shown.clear();
        self.merits.clear();
        self.totals = Totals::default();
        let records = self.listing.get().into_iter().flat_map(|listing| &listing.records);
        for (place, Record { summary, .. }) in records.enumerate() {
            if self.setup.as_ref().is_none_or(|setup| summary.setup == *setup) {
                self.shown.push(place);
                self.totals.add(summary);
                self.merits.extend(summary.counted_merit());
            }
        }
        self.shown.reverse();
        let value = |merit: &Merit| match *merit {
            Merit::Time(time) => f64::from(time) / 1000.0,
            Merit::Score(score) => score as f64,
        };
        self.points = (1..).map(f64::from).zip(self.merits.iter().map(value)).collect();
        // The rows may have moved, and confirming must never delete another game than was chosen.
        self.armed = None;
    }

    fn record(&self, row: usize) -> Option<&Record> {
        self.listing.get()?.records.get(*self.shown.get(row)?)
    }

    fn selected_is_unfinished(&self) -> bool {
        self.record(self.menu.selected).is_some_and(|record| {
            record.file.shelf == Shelf::Unfinished
                && record.summary.result == GameResult::Unfinished
        })
    }

    fn delete_selected(&mut self, cx: &Context) {
        if let Some((listing, record)) = self.listing.get().zip(self.record(self.menu.selected)) {
            let files = listing.files_of(record);
            let store = cx.library.store().clone();
            self.deleting = cx.host().enqueue(Queue::Writes, move || store.delete(&files));
        }
    }

    fn figures(&self) -> Option<impl Widget + use<>> {
        let Totals { played, won, streak, best_streak, bests, .. } = &self.totals;
        let bests = bests
            .iter()
            .map(|(manner, best)| (format!("Best {}", manner.name()), best.to_string()));
        let mut figures: Vec<_> = bests.collect();
        if *played > 0 {
            figures.push((format!("Won {won} of {played}"), format::percent(*won, *played)));
            figures.push(("Streak (best)".to_owned(), format!("{streak} ({best_streak})")));
        }
        let shown = figures.iter().map(|(name, value)| figure(name, value, Role::Text));
        (!figures.is_empty()).then(|| Card::new(row(Space::None).sharing(shown)))
    }

    fn chart(&self) -> Option<impl Widget> {
        let is_time = matches!(self.merits.first()?, Merit::Time(_));
        let plot = Plot {
            curves: vec![Curve {
                name: "",
                kind: SeriesKind::Line,
                role: Role::Accent,
                points: &self.points,
            }],
            x_label: Box::new(|game| format!("{game:.0}")),
            y_label: Box::new(move |value| {
                if is_time { format!("{value} s") } else { format::grouped(value as u64) }
            }),
            describe: Box::new(|game| self.merits[game].to_string()),
            selected: None,
        };
        (self.merits.len() > 1)
            .then(|| Card::new(plot).title(format!("Progress over {} games", self.merits.len())))
    }

    fn cells(&self, summary: &Summary, is_narrow: bool, cx: &Context) -> [Span; 3] {
        let spell = if is_narrow { format::day } else { format::date };
        let date = spell(summary.started, cx.zone());
        let what = match self.setup {
            Some(_) => summary.standing.manner.name().to_owned(),
            None => self.games.describe(&summary.setup, cx),
        };
        let figure = summary.standing.merit.unwrap_or(Merit::Time(summary.time));
        let result = match (summary.result, summary.practice) {
            (result, true) => dim(format!("{} (p)", result.name())),
            (GameResult::Won, _) => strong("won", Role::Good),
            (result, _) => dim(result.name()),
        };
        [body(format!("{date}  {what}")), body(figure.to_string()), result]
    }
}

impl Screen for History {
    fn enter(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.has_left) {
            self.listing.reload(&cx.library);
        }
    }

    fn update(&mut self, cx: &mut Context) -> Go {
        if let Some(deleted) = self.deleting.take() {
            self.listing.reload(&cx.library);
            cx.bests.reload(&cx.library);
            return Go::or_notify(deleted.map(|()| Go::Nowhere), cx);
        }
        if self.listing.update(&cx.library) {
            self.add_up();
        }
        Go::Nowhere
    }

    fn is_reading(&self) -> bool {
        self.deleting.is_pending() || self.listing.is_reading()
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if event.goes_back(cx.settings()) {
            return Go::Back;
        }
        let pick = self.menu.handle(event, self.shown.len());
        let was_armed = self.armed == Some(self.menu.selected);
        if event.pressed().is_some() || !was_armed {
            self.armed = None;
        }
        let Some(record) = self.record(self.menu.selected) else { return Go::Nowhere };
        let (games, file) = (self.games, record.file.clone());
        match (pick, event.pressed()) {
            (Some(Pick::Choose(_)), _) => {
                self.has_left = self.selected_is_unfinished();
                return Go::open(cx, move |store| games.watch(store.open_to_watch(&file)?));
            }
            (_, Some(CONTINUE)) if self.selected_is_unfinished() => {
                return Go::open(cx, move |store| games.resume(store.claim(&file)?));
            }
            (_, Some(CONFIRM)) if was_armed => self.delete_selected(cx),
            (_, Some(DELETE | Key::Delete)) => self.armed = Some(self.menu.selected),
            _ => {}
        }
        Go::Nowhere
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let subtitle =
            self.setup.as_ref().map_or("All games".into(), |it| self.games.describe(it, cx));
        let status = match self.armed {
            Some(_) => strong("Press Y to delete", Role::Warning),
            None => dim("(p) practice"),
        };
        let table = Adaptive::new(move |room, _| {
            let columns = [Words("Game"), Figures("Time, score", 12.0), Figures("Result", 15.0)];
            let cells = move |row| match self.record(row) {
                Some(record) => self.cells(&record.summary, room.columns < ROOM_FOR_DATES, cx),
                None => ["", "", ""].map(dim),
            };
            Card::new(self.menu.table(columns, self.shown.len(), cells))
                .placed(Place::Fill, Place::Start)
        });
        let mut page = column(Space::Normal).reserving(LEAST_TABLE);
        if self.setup.is_some() {
            page = page.all(self.figures()).optional(self.chart());
        }
        Page::of_table(Header::new("Records", subtitle).status(Some(status)), page.growing(table))
    }

    fn guide(&self, _: &Context) -> Guide {
        Guide::new().controls(Guide::LIST).controls(&[("Select", "Enter  Space  Click")])
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = if self.selected_is_unfinished() {
            vec![
                Hint::key(Key::Enter, "watch (makes it practice)"),
                Hint::key(CONTINUE, "continue"),
            ]
        } else {
            vec![Hint::key(Key::Enter, "watch")]
        };
        let delete = if self.armed.is_some() { CONFIRM } else { DELETE };
        hints.extend([Hint::key(delete, "delete"), Hint::back(cx.settings(), "back")]);
        hints
    }
}

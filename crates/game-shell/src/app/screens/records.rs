//! Personal bests, a row for each setup.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::history::History;
use super::listing::LiveListing;
use crate::app::context::Context;
use crate::app::game_kind::Games;
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::format;
use crate::input::Key;
use crate::library::{Listing, Setup, Totals};
use crate::scene::{Role, Span};
use crate::ui::TableColumn::{Figures, Words};
use crate::ui::{Card, Event, Header, Hint, Menu, Page, Pick, WidgetExt, body, dim, strong, text};

pub(super) struct Records {
    games: Games,
    listing: LiveListing,
    /// The setup played last comes first.
    setups: Vec<(Setup, Totals)>,
    /// How many unreadable files the player has been told of.
    faults_told: usize,
    menu: Menu,
}

fn totals_by_setup(listing: &Listing) -> Vec<(Setup, Totals)> {
    let mut setups: HashMap<&Setup, (usize, Totals)> = HashMap::default();
    for (age, record) in listing.records.iter().enumerate() {
        let (latest, totals) = setups.entry(&record.summary.setup).or_default();
        *latest = age;
        totals.add(&record.summary);
    }
    let mut setups = Vec::from_iter(setups);
    setups.sort_by_key(|&(_, (latest, _))| Reverse(latest));
    setups.into_iter().map(|(setup, (_, totals))| (setup.clone(), totals)).collect()
}

impl Records {
    pub(super) fn new(games: Games) -> Self {
        let listing = LiveListing::default();
        Self { games, listing, setups: Vec::new(), faults_told: 0, menu: Menu::default() }
    }

    /// The first row stands for all games.
    fn setup_in(&self, row: usize) -> Option<&(Setup, Totals)> {
        self.setups.get(row.checked_sub(1)?)
    }

    fn cells(&self, row: usize, cx: &Context) -> [Span; 4] {
        let Some((setup, totals)) = self.setup_in(row) else {
            let stored = self.setups.iter().map(|(_, totals)| u64::from(totals.stored)).sum();
            return [body("All games"), dim(""), dim(format::grouped(stored)), dim("")];
        };
        [
            body(self.games.describe(setup, cx)),
            totals.best().map_or(dim("—"), |best| strong(best.to_string(), Role::Good)),
            dim(format::grouped(totals.stored.into())),
            dim(format::percent(totals.won, totals.played)),
        ]
    }
}

impl Screen for Records {
    fn enter(&mut self, cx: &mut Context) {
        self.listing.reload(&cx.library);
    }

    fn update(&mut self, cx: &mut Context) -> Go {
        if self.listing.update(&cx.library)
            && let Some(listing) = self.listing.get()
        {
            self.setups = totals_by_setup(listing);
            match &listing.faults[..] {
                faults if faults.len() <= self.faults_told => {}
                [] => {}
                [fault] => cx.notify(fault),
                [fault, rest @ ..] => {
                    cx.notify(format_args!("{fault} ({} more files cannot be read)", rest.len()));
                }
            }
            self.faults_told = listing.faults.len();
        }
        Go::Nowhere
    }

    fn is_reading(&self) -> bool {
        self.listing.is_reading()
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if event.goes_back(cx.settings()) {
            return Go::Back;
        }
        match self.menu.handle(event, self.setups.len() + 1) {
            Some(Pick::Choose(row)) if !self.setups.is_empty() => {
                let setup = self.setup_in(row).map(|(setup, _)| setup.clone());
                Go::to(History::new(self.games, self.listing.snapshot(), setup))
            }
            _ => Go::Nowhere,
        }
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let header = Header::new("Records", "Personal bests");
        if self.setups.is_empty() {
            let words = match self.listing.get() {
                Some(_) => "No games yet. Every game that you play is kept here.",
                None => "Reading…",
            };
            return Page::new(header, text([dim(words)]).centred());
        }
        let columns =
            [Words("Game"), Figures("Best", 12.0), Figures("Played", 8.0), Figures("Won", 6.0)];
        let table = self.menu.table(columns, self.setups.len() + 1, |row| self.cells(row, cx));
        Page::of_table(header, Card::new(table))
    }

    fn guide(&self, _: &Context) -> Guide {
        Guide::new().controls(Guide::LIST).controls(&[("Select", "Enter  Space  Click")])
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let back = Hint::back(cx.settings(), "back");
        if self.setups.is_empty() {
            return vec![back];
        }
        vec![Hint::named("↑ ↓", "choose"), Hint::key(Key::Enter, "history"), back]
    }
}

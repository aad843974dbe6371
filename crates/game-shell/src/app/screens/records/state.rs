//! What the records screen holds, and keeping that in step with the listing.

use super::bests::BestRow;
use super::columns::{Column, Order};
use super::filter::Filter;
use super::listing::LiveListing;
use super::selection::{PlayedSetup, Selection, setups_of};
use super::why_lost::WhyLost;
use crate::app::context::Context;
use crate::app::game_kind::Games;
use crate::error::Error;
use crate::format;
use crate::host::Task;
use crate::input::Key;
use crate::library::{Counting, GameResult, Record, Shelf};
use crate::ui::Menu;

pub(super) const BESTS: Key = Key::Char('b');
pub(super) const CONTINUE: Key = Key::Char('c');
pub(super) const DELETE: Key = Key::Char('d');
/// It is not the key that asks, since that may be held down.
pub(super) const CONFIRM: Key = Key::Char('y');
pub(super) const EXPORT: Key = Key::Char('e');
pub(super) const FILTER: Key = Key::Char('f');
pub(super) const CHART: Key = Key::Char('g');
pub(super) const IMPORT: Key = Key::Char('i');
pub(super) const MORE: Key = Key::Char('m');
pub(super) const REVERSE: Key = Key::Char('r');
pub(super) const SORT: Key = Key::Char('s');
pub(super) const WHY_LOST: Key = Key::Char('w');

/// The groups of things to click.
pub(super) const GAMES: u8 = 0;
pub(super) const SETUPS: u8 = 1;
pub(super) const HEADINGS: u8 = 2;
/// Its index is a row of the table.
pub(super) const WATCH_ROW: u8 = 3;
/// Its index is a place in the ranking.
pub(super) const WATCH_BEST: u8 = 4;

pub(super) enum Dialog {
    Filter(Menu),
    Setups(Menu),
    Bests(Menu, Vec<BestRow>),
}

pub(in crate::app) struct Records {
    pub(super) games: Games,
    pub(super) listing: LiveListing,
    /// Whether the filter has been set to the setup that was played last.
    has_games: bool,
    /// How many unreadable files the player has been told of.
    faults_told: usize,
    pub(super) setups: Vec<PlayedSetup>,
    pub(super) counting: Counting,
    /// When the present day began.
    today: u64,
    pub(super) filter: Filter,
    pub(super) order: Order,
    pub(super) selection: Selection,
    pub(super) menu: Menu,
    pub(super) dialog: Option<Dialog>,
    pub(super) is_chart_large: bool,
    pub(super) why_lost: WhyLost,
    /// The row that is deleted if the player confirms.
    pub(super) armed: Option<usize>,
    pub(super) deleting: Task<Result<(), Error>>,
    /// Another screen may change the games, as watching an unfinished one or importing does, so the
    /// listing is read again afterwards.
    pub(super) is_outdated: bool,
}

impl Records {
    pub(in crate::app) fn new(games: Games, cx: &Context) -> Self {
        Self {
            games,
            listing: LiveListing::default(),
            has_games: false,
            faults_told: 0,
            setups: Vec::new(),
            counting: Counting::new(cx.library.catalog(), cx.settings()),
            today: format::day_of(cx.host().clock.date(), cx.zone()).start,
            filter: Filter::new(games.0[0]),
            order: Order::by(Column::Played),
            selection: Selection::default(),
            menu: Menu::default(),
            dialog: None,
            is_chart_large: false,
            why_lost: WhyLost::default(),
            armed: None,
            deleting: Task::default(),
            is_outdated: true,
        }
    }

    pub(super) fn selected(&self) -> Option<&Record> {
        self.listing.records().get(*self.selection.rows.get(self.menu.selected)?)
    }

    pub(super) fn selected_is_unfinished(&self) -> bool {
        self.selected().is_some_and(|record| {
            record.file.shelf == Shelf::Unfinished
                && record.summary.result == GameResult::Unfinished
        })
    }

    pub(super) fn columns(&self) -> Vec<Column> {
        Column::all(&self.filter, self.selection.has_imported)
    }

    pub(super) fn has_chart(&self) -> bool {
        self.selection.progress.merits.len() > 1
    }

    /// The place of the chosen setup, where 0 stands for all games and the setups follow.
    pub(super) fn chosen_setup(&self) -> usize {
        let is_chosen = |played: &PlayedSetup| Some(&played.setup) == self.filter.setup.as_ref();
        self.setups.iter().position(is_chosen).map_or(0, |place| place + 1)
    }

    pub(super) fn setup_at(&self, place: usize) -> Option<&PlayedSetup> {
        self.setups.get(place.checked_sub(1)?)
    }

    pub(super) fn setup_name(&self, place: usize) -> &str {
        self.setup_at(place).map_or("All games", |played| &played.name)
    }

    /// Another listing has come.
    pub(super) fn take_listing(&mut self, cx: &mut Context) {
        self.tell_faults(cx);
        // The rows of an open list of bests name places in the old listing.
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Bests(..)));
        let had_games = self.has_games;
        self.has_games = !self.listing.records().is_empty();
        if had_games {
            self.setups = self.played_setups(cx);
            if self.chosen_setup() == 0 {
                self.filter.setup = None;
            }
            self.select();
        } else {
            let latest = self.listing.records().last();
            let game = latest.and_then(|record| self.games.place_of(&record.summary.setup));
            self.show_game(game.unwrap_or_default(), cx);
        }
    }

    pub(super) fn follow_losses(&mut self, cx: &Context) {
        if let Some(listing) = self.listing.get() {
            self.why_lost.update(listing, self.filter.setup.as_ref(), self.games, cx);
        }
    }

    pub(super) fn show_game(&mut self, game: usize, cx: &Context) {
        self.filter = Filter::new(self.games.0[game]);
        self.order = Order::by(Column::Played);
        self.setups = self.played_setups(cx);
        self.show_setup(1);
    }

    pub(super) fn show_setup(&mut self, place: usize) {
        self.filter.setup = self.setup_at(place).map(|played| played.setup.clone());
        self.menu = Menu::default();
        self.select();
    }

    pub(super) fn select(&mut self) {
        self.selection =
            Selection::of(self.listing.records(), &self.filter, &self.counting, self.today);
        if !self.columns().contains(&self.order.column) {
            self.order = Order::by(Column::Played);
        }
        self.sort();
    }

    /// Sorts by `column`, or the other way round if it is sorted by that already.
    pub(super) fn sort_by(&mut self, column: Column) {
        if column == self.order.column {
            self.order.rises = !self.order.rises;
        } else {
            self.order = Order::by(column);
        }
        self.menu = Menu::default();
        self.sort();
    }

    fn sort(&mut self) {
        self.selection.sort(self.order, self.listing.records(), &self.filter, &self.setups);
        self.menu.selected = self.menu.selected.min(self.selection.rows.len().saturating_sub(1));
        // The rows may have moved, and confirming must never delete another game than was chosen.
        self.armed = None;
    }

    fn played_setups(&self, cx: &Context) -> Vec<PlayedSetup> {
        setups_of(
            self.filter.game.name,
            self.listing.records(),
            cx.library.catalog(),
            &self.counting,
        )
    }

    fn tell_faults(&mut self, cx: &mut Context) {
        let Some(listing) = self.listing.get() else { return };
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
}

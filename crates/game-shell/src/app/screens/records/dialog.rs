//! The filter, the list of every setup, and that of every best.

use super::bests::{self, BestRow};
use super::columns::played;
use super::selection::PlayedSetup;
use super::state::{BESTS, Dialog, FILTER, MORE, Records};
use crate::app::context::Context;
use crate::format;
use crate::scene::{Align, Role, Span};
use crate::ui::{Card, Element, Event, Heading, Menu, Pick, Table, WidgetExt, body, dim, strong};

const FILTER_WIDTH: f32 = 44.0;
const BESTS_WIDTH: f32 = 54.0;
const SETUPS_WIDTH: f32 = 76.0;

impl Records {
    pub(super) fn show_bests(&mut self, cx: &mut Context) {
        let rows = bests::rows(&self.selection, self.listing.records(), &self.counting);
        if self.filter.setup.is_none() {
            cx.notify("Bests are of one setup. Choose one first.");
        } else if rows.is_empty() {
            cx.notify("No game of this setup has counted yet.");
        } else {
            self.dialog = Some(Dialog::Bests(Menu::default(), rows));
        }
    }

    /// Returns the place in the listing of a game that is to be watched.
    pub(super) fn handle_dialog(&mut self, event: Event, cx: &Context) -> Option<usize> {
        let closes = event.goes_back(cx.settings())
            || matches!(event, Event::Press(..))
            || matches!(event.pressed(), Some(BESTS | FILTER | MORE));
        match &mut self.dialog {
            _ if closes => self.dialog = None,
            Some(Dialog::Filter(menu)) => {
                match menu.handle(event, self.filter.entries().len()) {
                    Some(Pick::Choose(row)) => self.filter.adjust(row, true),
                    Some(Pick::Adjust { row, up }) => self.filter.adjust(row, up),
                    None => return None,
                }
                self.menu = Menu::default();
                self.select();
            }
            Some(Dialog::Setups(menu)) => {
                if let Some(Pick::Choose(row)) = menu.handle(event, self.setups.len() + 1) {
                    self.dialog = None;
                    self.show_setup(row);
                }
            }
            Some(Dialog::Bests(menu, rows)) => {
                if let Some(Pick::Choose(row)) = menu.handle(event, rows.len()) {
                    return rows[row].holder;
                }
            }
            None => {}
        }
        None
    }

    pub(super) fn dialog_view<'a>(&'a self, cx: &'a Context) -> Option<Element<'a>> {
        Some(match self.dialog.as_ref()? {
            Dialog::Filter(menu) => {
                Card::dialog("Filter", menu.view(self.filter.entries())).width(FILTER_WIDTH).boxed()
            }
            Dialog::Setups(menu) => {
                let headings = vec![
                    Heading::new("Setup", Align::Left, 3),
                    Heading::new("Best", Align::Right, 2),
                    Heading::new("Games", Align::Right, 1),
                    Heading::new("Won", Align::Right, 0),
                ];
                let (count, cells) = (self.setups.len() + 1, |row| self.setup_cells(row));
                let table = Table { menu, headings, count, cells, button: None };
                Card::dialog("Setups", table).width(SETUPS_WIDTH).boxed()
            }
            Dialog::Bests(menu, rows) => {
                let headings = vec![
                    Heading::new("For", Align::Left, 2),
                    Heading::new("Best", Align::Right, 2),
                    Heading::new("Played", Align::Right, 1),
                ];
                let cells = move |row: usize| self.best_cells(&rows[row], cx);
                let table = Table { menu, headings, count: rows.len(), cells, button: None };
                let title = if self.selection.is_all_imported { "Imported bests" } else { "Bests" };
                Card::dialog(title, table).width(BESTS_WIDTH).boxed()
            }
        })
    }

    fn best_cells(&self, row: &BestRow, cx: &Context) -> Vec<Span> {
        let date = row.holder.map(|place| played(&self.listing.records()[place].summary, cx));
        vec![body(&row.name), strong(&row.value, Role::Warning), dim(date.unwrap_or_default())]
    }

    fn setup_cells(&self, row: usize) -> Vec<Span> {
        let name = body(self.setup_name(row));
        let Some(PlayedSetup { totals, best_imported, .. }) = self.setup_at(row) else {
            let stored = self.setups.iter().map(|played| u64::from(played.totals.stored)).sum();
            return vec![name, dim(""), dim(format::grouped(stored)), dim("")];
        };
        let no_own_best = best_imported.map_or("—".to_owned(), |best| format!("({best})"));
        vec![
            name,
            totals.best().map_or(dim(no_own_best), |best| strong(best.to_string(), Role::Warning)),
            dim(format::grouped(totals.stored.into())),
            dim(format::percent(totals.won, totals.played)),
        ]
    }
}

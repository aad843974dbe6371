//! Personal bests, a row for each setup.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::history::History;
use crate::app::effect::{self, Listing, Request, Task};
use crate::app::ui::{Canvas, Hint, Menu, Pick, body, dim, draw_columns, strong};
use crate::app::{Context, Event, Go, Screen};
use crate::format;
use crate::input::Key;
use crate::scene::{Align, Role};
use crate::summary::Record;
use crate::tally::Tally;

/// Every stored game, oldest first. The history deletes from it.
pub(super) type Shelves = Rc<RefCell<Vec<Record>>>;

/// A game's name and a setup.
pub(super) type Contest = (String, String);

#[derive(Default)]
pub(super) struct Records {
    loading: Option<Task<Listing>>,
    shelves: Option<Shelves>,
    /// The setup played last comes first.
    contests: Vec<(Contest, Tally)>,
    menu: Menu,
}

impl Records {
    fn add_up(&mut self) {
        let Some(records) = self.shelves.as_ref().map(|records| records.borrow()) else { return };
        let mut contests: HashMap<(&str, &str), (usize, Tally)> = HashMap::new();
        for (age, Record { summary, .. }) in records.iter().enumerate() {
            let (latest, tally) = contests.entry((&summary.game, &summary.setup)).or_default();
            *latest = age;
            tally.add(summary);
        }
        let mut contests: Vec<_> = contests.into_iter().collect();
        contests.sort_by_key(|&(_, (latest, _))| std::cmp::Reverse(latest));
        self.contests = contests
            .into_iter()
            .map(|((game, setup), (_, tally))| ((game.into(), setup.into()), tally))
            .collect();
    }
}

impl Screen for Records {
    fn enter(&mut self, cx: &mut Context) {
        if self.shelves.is_none() {
            self.loading =
                Some(cx.ask(|reply| Request::Records(Box::new(|listing| reply.send(listing)))));
        }
        self.add_up();
    }

    fn update(&mut self, cx: &mut Context) {
        let Some(Listing { records, faults }) = effect::finished(&mut self.loading) else { return };
        match &faults[..] {
            [] => {}
            [fault] => cx.tell(fault),
            [fault, rest @ ..] => {
                cx.tell(format_args!("{fault} ({} more files cannot be read)", rest.len()));
            }
        }
        self.shelves = Some(Rc::new(RefCell::new(records)));
        self.add_up();
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event.goes_back(cx.settings()) {
            return cx.go(Go::Back);
        }
        let pick =
            self.menu.handle(event, self.contests.len() + 1).filter(|_| !self.contests.is_empty());
        if let (Some(Pick::Choose(row)), Some(records)) = (pick, &self.shelves) {
            let contest = row.checked_sub(1).map(|row| self.contests[row].0.clone());
            cx.go(Go::To(Box::new(History::new(Rc::clone(records), contest))));
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        canvas.header("Records", "Personal bests", None);
        let page = canvas.page(96.0);
        if self.contests.is_empty() {
            let text = if self.shelves.is_some() {
                "No games yet. Every game that you play is kept here."
            } else {
                "Reading…"
            };
            canvas.text(canvas.viewport.centred(page, page.width, 1.0), Align::Centre, [dim(text)]);
            return canvas.footer([Hint::back(cx.settings(), "back")]);
        }
        let total: u32 = self.contests.iter().map(|(_, tally)| tally.stored).sum();
        let columns = [("Game", 0.0), ("Best", 12.0), ("Played", 8.0), ("Won", 6.0)];
        draw_columns(canvas, &mut self.menu, page, &columns, self.contests.len() + 1, |row| {
            let Some(((game, setup), tally)) = row.checked_sub(1).map(|row| &self.contests[row])
            else {
                return [body("All games"), dim(""), dim(format::grouped(total.into())), dim("")];
            };
            [
                body(format!("{} · {setup}", cx.title_of(game))),
                tally.best().map_or(dim("—"), |best| strong(best.to_string(), Role::Good)),
                dim(format::grouped(tally.stored.into())),
                dim(format::percent(tally.won, tally.played)),
            ]
        });
        canvas.footer([
            Hint::named("↑ ↓", "choose"),
            Hint::key(Key::Enter, "history"),
            Hint::back(cx.settings(), "back"),
        ]);
    }
}

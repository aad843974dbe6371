//! The games of one setup, or of all, newest first.

use super::records::{Contest, Shelves};
use crate::app::any_replay::AnyReplay;
use crate::app::effect::{self, Claimed, Request, Task};
use crate::app::ui::{Canvas, Hint, Menu, Pick, body, dim, draw_columns, strong};
use crate::app::{Context, Event, Go, Screen};
use crate::input::Key;
use crate::scene::{Align, Chart, Node, Rect, Role, Span};
use crate::summary::{GameResult, Merit, Record, Shelf, Summary};
use crate::tally::Tally;
use crate::{Error, format};

const DELETE: Key = Key::Char('d');
const CONTINUE: Key = Key::Char('c');

pub(super) struct History {
    records: Shelves,
    contest: Option<Contest>,
    /// The places in `records` of the games shown.
    shown: Vec<usize>,
    tally: Tally,
    /// Of the games that count, oldest first.
    merits: Vec<Merit>,
    menu: Menu,
    /// The row that a second press deletes.
    doomed: Option<usize>,
    opening: Option<Task<Result<Box<dyn AnyReplay>, Error>>>,
    claiming: Option<Task<Result<Claimed, Error>>>,
    deleting: Option<Task<Result<String, Error>>>,
}

impl History {
    pub(super) fn new(records: Shelves, contest: Option<Contest>) -> Self {
        let (shown, tally, merits, menu) = Default::default();
        Self {
            records,
            contest,
            shown,
            tally,
            merits,
            menu,
            doomed: None,
            opening: None,
            claiming: None,
            deleting: None,
        }
    }

    fn add_up(&mut self) {
        (self.shown, self.tally, self.merits) = Default::default();
        for (place, Record { summary, .. }) in self.records.borrow().iter().enumerate() {
            if self
                .contest
                .as_ref()
                .is_none_or(|(game, setup)| summary.game == *game && summary.setup == *setup)
            {
                self.shown.push(place);
                self.tally.add(summary);
                self.merits.extend(summary.ranked_merit());
            }
        }
        self.shown.reverse();
    }

    fn selected(&self) -> Option<Record> {
        self.shown.get(self.menu.selected).map(|&place| self.records.borrow()[place].clone())
    }

    fn draw_figures(&self, room: &mut Rect, canvas: &mut Canvas) {
        let Tally { played, won, streak, best_streak, bests, .. } = &self.tally;
        let best =
            |(manner, merit): &(String, Merit)| (format!("Best {manner}"), merit.to_string());
        let mut figures: Vec<_> = bests.iter().map(best).collect();
        if *played > 0 {
            figures.push((format!("Won {won} of {played}"), format::percent(*won, *played)));
            figures.push(("Streak (best)".to_owned(), format!("{streak} ({best_streak})")));
        }
        if figures.is_empty() {
            return;
        }
        let card = room.cut_top(canvas.figure_height() + canvas.panel_margin(""));
        let mut inside = canvas.card(card, "");
        let width = (inside.width / figures.len() as f32).floor();
        for (name, value) in figures {
            canvas.figure(inside.cut_left(width), &name, value, Role::Text);
        }
        room.cut_top(canvas.pick(0.0, 0.6));
    }

    /// Better is higher. Where there are more games than columns, a column is the mean of its share.
    fn draw_chart(&self, room: &mut Rect, canvas: &mut Canvas) {
        let ranked = || self.merits.iter().copied();
        let (Some(worst), Some(best)) =
            (ranked().min_by_key(|it| it.rank()), ranked().max_by_key(|it| it.rank()))
        else {
            return;
        };
        if worst == best || room.height < 14.0 {
            return;
        }
        let title = format!("Progress over {} games", self.merits.len());
        let card = room.cut_top(canvas.pick(4.0, 4.5) + canvas.panel_margin(&title));
        let mut inside = canvas.card(card, &title);
        let scale = inside.cut_right(12.0);
        canvas.text(scale.line(0.0), Align::Right, [dim(best.to_string())]);
        canvas.text(scale.line(scale.height - 1.0), Align::Right, [dim(worst.to_string())]);
        let height = |merit: &Merit| {
            (merit.rank() - worst.rank()) as f32 / (best.rank() - worst.rank()) as f32
        };
        let shares = self.merits.chunks(self.merits.len().div_ceil((inside.width as usize).max(1)));
        let values = shares
            .map(|share| share.iter().map(height).sum::<f32>() / share.len() as f32)
            .collect();
        canvas.add(Node::Chart(Chart { rect: inside, values, role: Role::Accent }));
        room.cut_top(canvas.pick(0.0, 0.6));
    }

    fn cells(&self, summary: &Summary, is_narrow: bool, cx: &Context) -> [Span; 3] {
        let date = format::date(summary.started, &cx.zone);
        // Where room is short, the day without its year and hour will do.
        let date = date.get(5..10).filter(|_| is_narrow).unwrap_or(&date);
        let what = match self.contest {
            Some(_) => summary.report.manner.clone(),
            None => format!("{} · {}", cx.title_of(&summary.game), summary.setup),
        };
        let figure = summary
            .report
            .merit
            .map_or_else(|| format::exact_time(summary.time), |merit| merit.to_string());
        let result = match (summary.result, summary.practice) {
            (result, true) => dim(format!("{} (p)", result.name())),
            (GameResult::Won, _) => strong("won", Role::Good),
            (result, _) => dim(result.name()),
        };
        [body(format!("{date}  {what}")), body(figure), result]
    }
}

impl Screen for History {
    fn enter(&mut self, _: &mut Context) {
        self.add_up();
    }

    fn update(&mut self, cx: &mut Context) {
        let watched = effect::finished(&mut self.opening).map(|read| {
            let replay = read?;
            // Watching has made an unfinished game practice.
            let (started, _) = replay.identity();
            let mut records = self.records.borrow_mut();
            for record in records.iter_mut().filter(|record| record.summary.started == started) {
                record.summary.practice |= record.shelf == Shelf::Unfinished;
            }
            cx.go(Go::To(replay.watch()));
            Ok(())
        });
        let claimed = effect::finished(&mut self.claiming).map(|read| {
            read.map(|Claimed { name, replay }| cx.go(Go::Play(replay.resume(name, false))))
        });
        let deleted = effect::finished(&mut self.deleting).map(|deleted| {
            let name = deleted?;
            self.records.borrow_mut().retain(|record| record.name != name);
            self.add_up();
            cx.bests.forget();
            Ok(())
        });
        for error in [watched, claimed, deleted].into_iter().flatten().filter_map(Result::err) {
            cx.tell(error);
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        if self.claiming.is_some() || self.deleting.is_some() {
            return;
        } else if event.goes_back(cx.settings()) {
            return cx.go(Go::Back);
        }
        let pick = self.menu.handle(event, self.shown.len());
        let doomed =
            self.doomed.take_if(|&mut row| event.pressed().is_some() || row != self.menu.selected);
        let Some(record) = self.selected() else { return };
        match (pick, event.pressed()) {
            (Some(Pick::Choose(_)), _) => {
                self.opening = Some(cx.ask(|reply| Request::Watch(record, reply)));
            }
            (_, Some(CONTINUE)) if record.shelf == Shelf::Unfinished => {
                self.claiming = Some(cx.ask(|reply| Request::Continue(Some(record.name), reply)));
            }
            (_, Some(DELETE | Key::Delete)) if doomed.is_some() => {
                self.deleting = Some(cx.ask(|reply| Request::Delete(record, reply)));
            }
            (_, Some(DELETE | Key::Delete)) => self.doomed = Some(self.menu.selected),
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let subtitle = self
            .contest
            .as_ref()
            .map_or("All games".into(), |(game, setup)| format!("{} · {setup}", cx.title_of(game)));
        let status = if self.doomed.is_some() {
            strong("Press again to delete", Role::Warning)
        } else {
            dim("(p) practice")
        };
        canvas.header("Records", &subtitle, Some(status));
        let mut room = canvas.page(96.0);
        if self.contest.is_some() {
            self.draw_figures(&mut room, canvas);
            self.draw_chart(&mut room, canvas);
        }
        let (records, mut menu) = (self.records.borrow(), self.menu);
        let columns = [("Game", 0.0), ("Time, score", 12.0), ("Result", 15.0)];
        draw_columns(canvas, &mut menu, room, &columns, self.shown.len(), |row| {
            self.cells(&records[self.shown[row]].summary, room.width < 70.0, cx)
        });
        self.menu = menu;
        let is_unfinished = self.selected().is_some_and(|record| record.shelf == Shelf::Unfinished);
        let hints = [
            Some(Hint::key(
                Key::Enter,
                if is_unfinished { "watch (makes it practice)" } else { "watch" },
            )),
            is_unfinished.then(|| Hint::key(CONTINUE, "continue")),
            Some(Hint::key(DELETE, "delete")),
            Some(Hint::back(cx.settings(), "back")),
        ];
        canvas.footer(hints.into_iter().flatten());
    }
}

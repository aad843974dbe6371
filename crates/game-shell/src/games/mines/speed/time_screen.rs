//! Where the time of a game went, each loss on the board as it stood.

use std::rc::Rc;

use game_core::mines::delays::{Delay, Kind};
use game_core::mines::solver::Proof;
use game_core::mines::{Cell, Mines};
use game_core::replay::{Moment, Playback, Replay, Storable};
use game_core::{Game, Millis};

use super::explanation;
use super::path::Path;
use super::study::Study;
use super::summary::TITLE;
use super::time_loss::TimeLoss;
use crate::app::{Context, Go, Guide, Phase, Screen, chart_card};
use crate::format;
use crate::games::mines::coach::{Coach, Message, Sight};
use crate::games::mines::keys::{self, Command, KEYS};
use crate::games::mines::play::{Board, Picture, Surroundings, layout, tile};
use crate::games::mines::setup::MinesSetup;
use crate::games::mines::shortcuts::{self, Shortcut};
use crate::input::Key;
use crate::scene::{Extent, Icon, Role};
use crate::ui::{
    Adaptive, Card, Element, Event, Header, Hint, Measures, Menu, Page, Pick, Place, Space,
    WidgetExt, body, column, dim, row, strong, text,
};

const WATCH: Key = Key::Enter;
const CHART: Key = Key::Tab;
/// In a narrower list, each loss is named in a word.
const TITLES_FROM: f32 = 34.0;
const LEAST_CHART: Extent = Extent { columns: 17.5, rows: 7.0 };
/// The viewer begins this long before a delay.
const RUN_UP: Millis = 1000;

pub(in crate::games::mines) struct TimeScreen {
    playback: Playback<Mines>,
    whole_time: Millis,
    path: Path,
    study: Study,
    board: Board,
    coach: Coach,
    /// Among the losses.
    menu: Menu,
    /// Among the delays of the selected loss.
    place: usize,
    /// The two of those that the board shows.
    shown: Option<(usize, usize)>,
    shows_whole_path: bool,
    is_on_chart: bool,
}

impl TimeScreen {
    /// It begins on the loss at `row`.
    pub(crate) fn open(replay: &Replay<Mines>, row: usize, cx: &Context) -> Go {
        let replay = replay.clone();
        Go::open(cx, move |_| {
            let path = Path::of(&replay);
            let mut playback = Playback::new(replay);
            playback.seek(playback.replay().end(), &mut |_| ());
            Ok(Box::new(move |cx| {
                cx.load_bests();
                Go::to(Self {
                    study: Study::new(playback.replay(), playback.game(), cx),
                    board: Board::new(playback.game().size(), None),
                    whole_time: playback.game().timer(),
                    playback,
                    path,
                    coach: Coach::default(),
                    menu: Menu::at(row),
                    place: 0,
                    shown: None,
                    shows_whole_path: false,
                    is_on_chart: false,
                })
            }))
        })
    }

    fn loss(&self) -> Option<&TimeLoss> {
        self.study.losses().get(self.menu.selected)
    }

    fn delay(&self) -> Option<&Delay> {
        self.loss()?.delays().get(self.place)
    }

    /// Brings the board to the selected delay.
    fn show_selection(&mut self) {
        if self.shown.is_some_and(|(row, _)| row != self.menu.selected) {
            self.place = 0;
        }
        let selection = Some((self.menu.selected, self.place));
        let Some(delay) = self.delay().filter(|_| self.shown != selection) else { return };
        let subject = self.provable_cell().unwrap_or(delay.cell);
        // A flag is shown once it stands.
        let after = Moment { moves: delay.to.moves + 1, ..delay.to };
        let moment = if delay.kind == Kind::UnusedFlag { after } else { delay.to };
        self.playback.seek(moment, &mut |_| ());
        self.board.put_cursor(subject);
        self.coach.close_lesson();
        self.shown = selection;
    }

    fn step(&mut self, is_forward: bool) {
        let count = self.loss().map_or(1, |loss| loss.delays().len());
        self.place = (self.place + if is_forward { 1 } else { count - 1 }) % count;
    }

    fn watch(&self) -> Go {
        let replay = self.playback.replay();
        let from =
            self.delay().map(|delay| replay.moment_at(delay.from.time.saturating_sub(RUN_UP)));
        Go::Watch(Box::new(replay.clone()), from)
    }

    /// The cell whose proof tells most about the selected delay, if it has one.
    fn provable_cell(&self) -> Option<Cell> {
        let delay = self.delay()?;
        match delay.kind {
            Kind::Trip(passed) => Some(passed),
            Kind::Pause(_) => Some(delay.proof().map_or(delay.cell, Proof::cell)),
            _ => None,
        }
    }

    fn picture(&self) -> Picture<'_> {
        let game = self.playback.game();
        let mut picture = Picture::still(|cell| self.coach.tile(cell, tile::unpressed(game, cell)));
        if self.coach.lesson().is_some() {
            picture.annotation = self.coach.annotation();
        } else if let Some(delay) = self.delay() {
            let from = if self.shows_whole_path { 0 } else { delay.from.time };
            picture.annotation = explanation::annotation(delay);
            picture.trail = self.path.between(from, delay.to.time);
        }
        picture
    }

    fn message(&self, cx: &Context) -> Message {
        if let Some(lesson) = self.coach.message(cx.settings()) {
            return lesson;
        }
        let Some(loss) = self.loss() else {
            return if self.study.is_under_way() {
                Message::plain(Icon::Timer, Role::Dim, "Thinking…", "Going through the moves.")
            } else {
                let text = "It had no long pause or trip, and no needless flag or chord.";
                Message::plain(Icon::Check, Role::Good, "No time to win back", text)
            };
        };
        let why = Hint::bound(&KEYS, cx.settings(), &[Command::Why], "Show why");
        let next = (loss.delays().len() > 1).then(|| Hint::key(Key::Right, "Next"));
        let message = loss.message(self.place).offering([Hint::key(WATCH, "Watch it")]);
        message.offering(self.provable_cell().and(why)).offering(next)
    }

    fn side(&self, room: Extent, measures: &Measures) -> Element<'_> {
        let is_wide = room.columns >= TITLES_FROM;
        let losses = self.study.losses();
        let line = move |place: usize| {
            let loss = &losses[place];
            let title = if is_wide { loss.title() } else { loss.short_title() };
            let cost = loss.seconds();
            let cost = if is_wide { &cost } else { cost.trim_end_matches(" s") };
            row(Space::Tight).growing(text([body(title)])).fixed(text([strong(cost, loss.role())]))
        };
        let list_rows = losses.len() as f32 * measures.menu_row() + 2.0;
        let list =
            (!losses.is_empty()).then(|| Card::new(self.menu.rows(losses.len(), line)).snug());
        let has_room =
            room.columns >= LEAST_CHART.columns && room.rows - list_rows >= LEAST_CHART.rows;
        match self.study.pace().filter(|_| has_room) {
            Some(pace) => {
                column(Space::Normal).all(list).growing(chart_card(Rc::new(pace))).boxed()
            }
            None => list.placed(Place::Fill, Place::Start).boxed(),
        }
    }
}

impl Screen for TimeScreen {
    fn update(&mut self, cx: &mut Context) -> Go {
        self.study.update(cx);
        self.show_selection();
        self.board.turn_to(self.coach.update());
        Go::Nowhere
    }

    fn is_reading(&self, _: &Context) -> bool {
        self.study.is_under_way()
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if self.coach.steer_lesson(event, cx.settings()) {
            return self.update(cx);
        }
        if event.goes_back(cx.settings()) {
            return Go::Back;
        }
        if event.pressed() == Some(WATCH) {
            return self.watch();
        }
        self.is_on_chart ^= event.pressed() == Some(CHART);
        self.shows_whole_path ^=
            Shortcut::of(event, Phase::InViewer, cx.settings()) == Some(Shortcut::Path);
        if keys::command(event, cx.settings()) == Some(Command::Why) {
            if let Some(cell) = self.provable_cell() {
                self.coach.ask_why(Sight::of(self.playback.game()), cell, cx);
            }
        } else if let Some(Pick::Adjust { up, .. }) =
            self.menu.handle(event, self.study.losses().len())
        {
            self.step(up);
        }
        self.update(cx)
    }

    fn preferred_extent(&self) -> Option<Extent> {
        Some(layout::preferred_extent(self.playback.game().size()))
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let lost = self.study.losses().iter().map(TimeLoss::cost).sum();
        let status = format!(
            "{} of {}",
            format::nearest_tenth(lost),
            format::nearest_tenth(self.whole_time)
        );
        let setup = MinesSetup::of(self.playback.replay().config());
        let header = Header::new(TITLE, setup.to_string()).status((lost > 0).then(|| dim(status)));
        if self.is_on_chart
            && let Some(pace) = self.study.pace()
        {
            return Page::new(header, chart_card(Rc::new(pace)));
        }
        let side = move || {
            Adaptive::new(move |room, measures: &Measures| self.side(room, measures)).boxed()
        };
        let surroundings = Surroundings {
            message: Some(self.message(cx)),
            needs_side: true,
            ..Surroundings::new(&self.board, self.picture(), side)
        };
        Page::new(header, surroundings.view())
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let settings = cx.settings();
        if let Some(hints) = self.coach.lesson_hints(settings) {
            return vec![hints[0].clone(), Hint::back(settings, "close")];
        }
        let mut hints = vec![Hint::named("↑ ↓", "choose")];
        if self.loss().is_some_and(|loss| loss.delays().len() > 1) {
            let is_handheld = cx.viewport.is_handheld();
            hints.push(if is_handheld {
                Hint::key(Key::Right, "next")
            } else {
                Hint::named("← →", "each")
            });
        }
        hints.push(Hint::key(WATCH, "watch").kept());
        hints.extend(self.provable_cell().and(Hint::bound(
            &KEYS,
            settings,
            &[Command::Why],
            "why",
        )));
        hints.push(Hint::key(CHART, if self.is_on_chart { "board" } else { "chart" }));
        hints.extend(Shortcut::Path.hint("path", Phase::InViewer, settings));
        hints.extend(Hint::help(settings));
        hints.push(Hint::back(settings, "back"));
        hints
    }

    fn guide(&self, _: &Context) -> Guide {
        let own = [("Each of a kind", "←  →"), ("Watch it", "Enter"), ("The chart", "Tab")];
        let why = KEYS.group_of(|command| command == Command::Why).without_fixed();
        let path = shortcuts::KEYS.group_of(|shortcut| shortcut == Shortcut::Path);
        let guide = Guide::new().controls(&Guide::LIST[..1]).controls(&own);
        guide.keys(why).keys(path).terms_of(Mines::NAME)
    }
}

//! Two runs on one board, click for click.

use std::cell::Cell;

use game_core::mines::{Action, Layout, Mines};
use game_core::replay::{Replay, Storable};

use super::run::Run;
use crate::app::screens::{VIEWER_KEYS, ViewerCommand as Command};
use crate::app::{Context, Go, Guide, Screen};
use crate::error::Error;
use crate::games::mines::counters::{FindFewest, is_quick_to_measure};
use crate::host::Task;
use crate::input::Key;
use crate::scene::{Extent, Rect, Role};
use crate::ui::{
    Canvas, Element, Event, Header, Hint, Measures, Page, Place, Space, Widget, WidgetExt, column,
    dim, row,
};

const SWITCH: Key = Key::Tab;
/// Clicks a second.
const SPEEDS: [u64; 5] = [1, 2, 4, 8, 16];
const FIRST_SPEED: usize = 1;
const CAPTION_ROWS: f32 = 1.0;
const LEAST_CAPTION_WIDTH: f32 = 44.0;

pub(in crate::games::mines) struct FewestScreen {
    layout: Layout,
    bbbv: u32,
    own: Run,
    searching: Task<Vec<Action>>,
    fewest: Option<Run>,
    /// How many clicks each has made, unless it has no more.
    made: usize,
    speed: usize,
    /// While it plays: when the next click is due.
    next_click: Option<u64>,
    /// Where there is room for only one board, it is the player's.
    prefers_own: bool,
    /// Layout notes here whether there was.
    has_one_board: Cell<bool>,
}

impl FewestScreen {
    pub(crate) fn open(replay: &Replay<Mines>, cx: &mut Context) -> Go {
        if !is_quick_to_measure(replay.config().spec.size()) {
            cx.notify("The board is too large for that; `sweepstack mines clicks` lists them.");
            return Go::Nowhere;
        }
        let replay = replay.clone();
        Go::open(cx, move |_| {
            let layout = replay.play_out().layout().cloned();
            let layout =
                layout.ok_or_else(|| Error::failed("the game ended before its mines were laid"))?;
            let own = Run::new("Played", replay);
            Ok(Box::new(move |cx| Go::to(Self::new(layout, own, cx))))
        })
    }

    fn new(layout: Layout, own: Run, cx: &Context) -> Self {
        Self {
            searching: cx.spawn(FindFewest(layout.clone())),
            bbbv: layout.difficulty().bbbv,
            layout,
            own,
            fewest: None,
            made: 0,
            speed: FIRST_SPEED,
            next_click: None,
            prefers_own: false,
            has_one_board: Cell::default(),
        }
    }

    fn longest(&self) -> usize {
        self.fewest.as_ref().map_or(0, |fewest| fewest.len().max(self.own.len()))
    }

    fn show(&mut self, clicks: usize) {
        self.made = clicks.min(self.longest());
        self.own.show(self.made);
        if let Some(fewest) = &mut self.fewest {
            fewest.show(self.made);
        }
    }

    fn play_on(&mut self, cx: &Context) {
        let has_more = self.made < self.longest();
        self.next_click = has_more.then(|| cx.now() + 1000 / SPEEDS[self.speed]);
    }

    fn stop_at(&mut self, clicks: usize) {
        self.next_click = None;
        self.show(clicks);
    }

    fn obey(&mut self, command: Command, cx: &Context) {
        let tenth = self.longest().div_ceil(10);
        match command {
            Command::Play if self.next_click.is_some() => self.next_click = None,
            Command::Play => {
                self.show(if self.made == self.longest() { 0 } else { self.made });
                self.play_on(cx);
            }
            Command::Back => self.stop_at(self.made.saturating_sub(1)),
            Command::Forward => self.stop_at(self.made + 1),
            Command::Rewind => self.stop_at(self.made.saturating_sub(tenth)),
            Command::Skip => self.stop_at(self.made + tenth),
            Command::Start => self.stop_at(0),
            Command::End => self.stop_at(self.longest()),
            Command::Slower => self.speed = self.speed.saturating_sub(1),
            Command::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            _ => {}
        }
    }
}

impl Screen for FewestScreen {
    fn update(&mut self, cx: &mut Context) -> Go {
        if let Some(clicks) = self.searching.take() {
            self.fewest = Some(Run::of_clicks("Fewest", self.layout.clone(), clicks));
            self.play_on(cx);
        }
        if self.next_click.is_some_and(|due| due <= cx.now()) {
            self.show(self.made + 1);
            self.play_on(cx);
        }
        Go::Nowhere
    }

    fn is_reading(&self, _: &Context) -> bool {
        self.searching.is_pending()
    }

    fn next_wake(&self, _: &Context) -> Option<u64> {
        self.next_click
    }

    fn interrupt(&mut self, _: &mut Context) {
        self.next_click = None;
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if event.goes_back(cx.settings()) {
            return Go::Back;
        }
        self.prefers_own ^= event.pressed() == Some(SWITCH);
        match event.typed().and_then(|key| VIEWER_KEYS.command(cx.settings(), key)) {
            Some(Command::Play) if event.pressed().is_none() => {}
            Some(command) => self.obey(command, cx),
            None => {}
        }
        Go::Nowhere
    }

    fn view<'a>(&'a self, _: &'a Context) -> Page<'a> {
        let status = match (&self.fewest, self.next_click) {
            (None, _) => "Searching…".to_owned(),
            (_, None) => "paused".to_owned(),
            _ => format!("{} a second", SPEEDS[self.speed]),
        };
        let header =
            Header::new("Fewest clicks", "for one who knows the mines").status(Some(dim(status)));
        Page::new(header, self.fewest.as_ref().map(|fewest| Boards { screen: self, fewest }))
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let settings = cx.settings();
        let hint =
            |commands: &[Command], action| Hint::bound(&VIEWER_KEYS, settings, commands, action);
        let play = if self.next_click.is_some() { "pause" } else { "play" };
        let mut hints = Vec::from_iter(hint(&[Command::Play], play));
        if cx.viewport.is_handheld() {
            hints.extend(hint(&[Command::Back], "back"));
            hints.extend(hint(&[Command::Forward], "next"));
        }
        hints.extend(hint(&[Command::Back, Command::Forward], "step"));
        if self.has_one_board.get() {
            hints.push(Hint::key(SWITCH, if self.prefers_own { "fewest" } else { "played" }));
        }
        hints.extend(hint(&[Command::Slower, Command::Faster], "speed"));
        hints.extend(Hint::help(settings));
        hints.push(Hint::back(settings, "back"));
        hints
    }

    fn guide(&self, _: &Context) -> Guide {
        let is_for_review = |it| {
            matches!(
                it,
                Command::EarlierRemark | Command::NextRemark | Command::TakeOver | Command::Review
            )
        };
        let keys = VIEWER_KEYS.group_of(|command| !is_for_review(command)).without_fixed();
        Guide::from(keys).controls(&[("The other board", "Tab")]).terms_of(Mines::NAME)
    }
}

/// The two boards side by side, or one over the other, or one at a time: whichever shows them largest.
struct Boards<'a> {
    screen: &'a FewestScreen,
    fewest: &'a Run,
}

impl Widget for Boards<'_> {
    fn measure(&self, room: Extent, _: &Measures) -> Extent {
        room
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let runs = [(&self.screen.own, Role::Accent), (self.fewest, Role::Good)];
        let pictures = runs.map(|(run, _)| run.picture());
        let measures = canvas.measures.clone();
        let gap = measures.space(Space::Normal);
        let tile_in = |columns, rows: f32| {
            self.fewest
                .board
                .fitting_tile(Extent { columns, rows: rows - CAPTION_ROWS - gap.rows }, &measures)
        };
        let across = tile_in((rect.width - gap.columns) / 2.0, rect.height);
        let down = tile_in(rect.width, (rect.height - gap.rows) / 2.0);
        let has_one_board = across.max(down) < measures.board_tile(0.0, true);
        self.screen.has_one_board.set(has_one_board);

        let caption = |place: usize| runs[place].0.caption(self.screen.bbbv, runs[place].1).boxed();
        let captioned = |place: usize, captions| Captioned {
            board: runs[place].0.board.view(&pictures[place]),
            captions,
        };
        if has_one_board {
            let shown = usize::from(!self.screen.prefers_own);
            captioned(shown, vec![caption(1 - shown), caption(shown)]).draw(rect, canvas);
        } else {
            let line = if across >= down { row(Space::Normal) } else { column(Space::Normal) };
            line.sharing([0, 1].map(|place| captioned(place, vec![caption(place)])))
                .draw(rect, canvas);
        }
    }
}

/// A board in the middle of its room, under lines that are as wide as it is.
struct Captioned<'a, W> {
    board: W,
    captions: Vec<Element<'a>>,
}

impl<W: Widget> Widget for Captioned<'_, W> {
    fn measure(&self, room: Extent, _: &Measures) -> Extent {
        room
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let measures = &canvas.measures;
        let taken = self.captions.len() as f32 * (CAPTION_ROWS + measures.space(Space::Tight).rows);
        let frame =
            self.board.measure(Extent { rows: rect.height - taken, ..rect.extent() }, measures);
        let board = (&self.board).height(frame.rows).placed(Place::Middle, Place::Fill);
        let both = column(Space::Tight).all(&self.captions).fixed(board);
        both.width(frame.columns.max(LEAST_CAPTION_WIDTH)).centred().draw(rect, canvas);
    }
}

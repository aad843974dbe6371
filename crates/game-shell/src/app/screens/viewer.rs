//! Watching a replay.

use std::cell::Cell;

use game_core::replay::{Moment, Origin, Playback, Replay, Storable};
use game_core::{Game, Millis};

use super::export::Export;
use super::play::PlayScreen;
use crate::app::context::Context;
use crate::app::face::SeekMark;
use crate::app::face::{Audience, Face, Occasion, Phase, ReviewJob, Reviewing, Stage};
use crate::app::guide::Guide;
use crate::app::screen::{Go, Opened, Screen};
use crate::format;
use crate::host::Task;
use crate::input::{Button, Key};
use crate::library::Recorded;
use crate::scene::{Align, Extent, Icon, Notch, Point, Rect, Role, Viewport};
use crate::settings::{Binding, Keys, Settings};
use crate::ui::{
    Bar, Event, Header, Hint, Measures, Page, Responsive, Space, Target, Widget, WidgetExt, body,
    chip, column, dim, row, text,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Play,
    Back,
    Forward,
    Slower,
    Faster,
    Rewind,
    Skip,
    Start,
    End,
    EarlierRemark,
    NextRemark,
    TakeOver,
    Review,
    Export,
}

pub(crate) const KEYS: Keys<Command> = Keys {
    table: "keys.viewer",
    title: "Replay viewer",
    bindings: &[
        (Command::Play, Binding::new("play", "Play or pause", &[Key::Space])),
        (Command::Back, Binding::new("back", "One move back", &[Key::Left])),
        (Command::Forward, Binding::new("forward", "One move on", &[Key::Right])),
        (Command::Slower, Binding::new("slower", "Slower", &[Key::Down, Key::Char('-')])),
        (Command::Faster, Binding::new("faster", "Faster", &[Key::Up, Key::Char('+')])),
        (Command::Rewind, Binding::new("rewind", "A tenth back", &[Key::PageUp, Key::Char('[')])),
        (Command::Skip, Binding::new("skip", "A tenth on", &[Key::PageDown, Key::Char(']')])),
        (Command::Start, Binding::new("start", "To the start", &[Key::Home])),
        (Command::End, Binding::new("end", "To the end", &[Key::End])),
        (Command::EarlierRemark, Binding::new("earlier_mark", "Earlier mark", &[Key::Char('b')])),
        (Command::NextRemark, Binding::new("next_mark", "Next mark", &[Key::Char('n')])),
        (Command::TakeOver, Binding::new("take_over", "Take over from here", &[Key::Enter])),
        (Command::Review, Binding::new("review", "Open the review", &[Key::Char('v')])),
        (Command::Export, Binding::new("export", "Export or copy", &[Key::Char('e')])),
    ],
    fixed: &[("Go anywhere", "Drag the bar")],
};

/// In quarters of real time.
const SPEEDS: [u32; 6] = [1, 2, 4, 8, 16, 32];
const REAL_TIME: usize = 2;
/// The columns that a seek bar on the first line leaves to the name of the game.
const ONE_LINE: f32 = 52.0;
const NAME_WIDTH: f32 = 28.0;
const FRAME: u64 = 16;
/// How much of the time before the timer starts is shown at first.
const RUN_UP: Millis = 500;

pub(in crate::app) struct Viewer<F: Face> {
    playback: Playback<F::Game>,
    /// The time before the game's timer starts: a countdown, or flags before the first opening.
    lead_in: Millis,
    face: F,
    speed: usize,
    /// While it plays: the program's time and the game's, when it was last set going.
    playing_since: Option<(u64, Millis)>,
    /// It is being filmed, so nobody can use its keys.
    is_filmed: bool,
    bar: Cell<Rect>,
    is_dragging: bool,
    reviewing: Task<Vec<F::Remark>>,
    remarks: Vec<F::Remark>,
}

impl<F: Face> Viewer<F> {
    /// Plays `replay` through, to watch it: `from` a moment, or else from its start.
    pub(in crate::app) fn open(replay: Replay<F::Game>, from: Option<Moment>) -> Opened {
        let review = ReviewJob::<F>(replay.clone());
        let mut playback = Playback::new(replay);
        playback.seek(playback.replay().end(), &mut |_| ());
        let lead_in = playback.game().now() - playback.game().timer();
        let start = lead_in.checked_sub(RUN_UP).map(|time| playback.replay().moment_at(time));
        playback.seek(from.or(start).unwrap_or_default(), &mut |_| ());
        Box::new(move |cx| {
            let mut face = F::new(playback.game());
            face.study(playback.replay(), playback.game(), Phase::InViewer, cx);
            Go::to(Self {
                face,
                playing_since: Some((cx.now(), playback.moment().time)),
                playback,
                lead_in,
                speed: REAL_TIME,
                is_filmed: false,
                bar: Cell::default(),
                is_dragging: false,
                reviewing: cx.spawn(review),
                remarks: Vec::new(),
            })
        })
    }

    fn replay(&self) -> &Replay<F::Game> {
        self.playback.replay()
    }

    /// Whether the game's review has a screen of its own.
    fn has_review(&self) -> bool {
        F::reviewing(self.replay().config()) != Reviewing::InViewer
    }

    fn is_at_end(&self) -> bool {
        self.playback.moment() >= self.replay().end()
    }

    fn marks(&self) -> impl DoubleEndedIterator<Item = Moment> + Clone {
        self.remarks.iter().map(|remark| F::mark(remark).moment)
    }

    /// The place in `remarks` of the one that it has stopped at.
    fn remark_here(&self) -> Option<usize> {
        let is_stopped = self.playing_since.is_none();
        self.marks().position(|mark| is_stopped && mark == self.playback.moment())
    }

    fn set_going(&mut self, cx: &Context) {
        self.playing_since = Some((cx.now(), self.playback.moment().time));
    }

    fn seek(&mut self, moment: Moment, cx: &mut Context) {
        let is_audible = self.speed <= REAL_TIME + 1;
        self.playback.seek(moment, &mut |event| {
            if let Some(sound) = self.face.observe(&event, cx.now())
                && is_audible
            {
                cx.sound(sound);
            }
        });
        self.follow(cx);
    }

    fn follow(&mut self, cx: &mut Context) {
        let remark = self.remark_here().map(|place| &self.remarks[place]);
        self.face.follow(self.playback.game(), remark, cx);
    }

    /// Goes to `moment`, and plays on from there if it was playing.
    fn jump(&mut self, moment: Moment, cx: &mut Context) {
        self.seek(moment, cx);
        if self.playing_since.is_some() {
            self.set_going(cx);
        }
    }

    /// Goes to `moment`, if there is one, and stays there.
    fn stop_at(&mut self, moment: Option<Moment>, cx: &mut Context) {
        if let Some(moment) = moment {
            self.playing_since = None;
            self.seek(moment, cx);
        }
    }

    fn drag_to(&mut self, point: Point, cx: &mut Context) {
        let (bar, length) = (self.bar.get(), f64::from(self.replay().length()));
        let time = (f64::from((point.x - bar.x) / bar.width).clamp(0.0, 1.0) * length) as Millis;
        // A mark is one moment, which a pointer could never hit exactly.
        let reach = (length * 0.6 / f64::from(bar.width)) as Millis;
        match self.marks().min_by_key(|mark| mark.time.abs_diff(time)) {
            Some(mark) if !self.is_dragging && mark.time.abs_diff(time) <= reach => {
                self.stop_at(Some(mark), cx);
            }
            _ => self.jump(self.replay().moment_at(time), cx),
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) -> Go {
        let (now, end) = (self.playback.moment(), self.replay().end());
        let turns = self.playback.turns();
        let turn_before =
            turns[..turns.partition_point(|&turn| turn < now)].last().copied().unwrap_or_default();
        let turn_after =
            turns.get(turns.partition_point(|&turn| turn <= now)).copied().unwrap_or(end);
        match command {
            Command::Play if self.playing_since.is_some() => self.playing_since = None,
            Command::Play => {
                self.seek(if self.is_at_end() { Moment::default() } else { now }, cx);
                self.set_going(cx);
            }
            Command::Back => self.stop_at(Some(turn_before), cx),
            Command::Forward => self.stop_at(Some(turn_after), cx),
            Command::Slower | Command::Faster => {
                let step = if command == Command::Faster { 1 } else { -1 };
                self.speed = self.speed.saturating_add_signed(step).min(SPEEDS.len() - 1);
                self.jump(now, cx);
            }
            Command::Rewind => {
                self.jump(self.replay().moment_at(now.time.saturating_sub(end.time / 10)), cx);
            }
            Command::Skip => {
                self.jump(self.replay().moment_at(now.time.saturating_add(end.time / 10)), cx);
            }
            Command::Start => self.jump(Moment::default(), cx),
            Command::End => self.jump(end, cx),
            // Past the last mark comes the first.
            Command::EarlierRemark => {
                let earlier = self.marks().rfind(|&mark| mark < now).or(self.marks().next_back());
                self.stop_at(earlier, cx);
            }
            Command::NextRemark => {
                let next = self.marks().find(|&mark| mark > now).or(self.marks().next());
                self.stop_at(next, cx);
            }
            Command::Review if self.has_review() => {
                return F::open_review(self.replay(), Some(now), cx);
            }
            Command::Review => {}
            Command::Export => {
                self.playing_since = None;
                return Go::to(Export::of_replay::<F>(self.replay(), cx));
            }
            Command::TakeOver => {
                let moment =
                    if self.playback.game().outcome().is_some() { turn_before } else { now };
                self.playing_since = None;
                return PlayScreen::<F>::take_over(self.replay(), moment, cx);
            }
        }
        Go::Nowhere
    }

    /// Buttons for those who watch with the mouse. A terminal has the keys on its last line.
    fn transport(&self, settings: &Settings) -> impl Widget + use<F> {
        let play = if self.playing_since.is_some() { Icon::Pause } else { Icon::Play };
        let button = |(command, icon)| {
            let key = Hint::bound(&KEYS, settings, &[command], "")?.key?;
            Some(chip("", Target::Key(key)).icon(icon).chosen(command == Command::Play))
        };
        let buttons = [
            (Command::Back, Icon::SkipBack),
            (Command::Play, play),
            (Command::Forward, Icon::SkipForward),
        ];
        row(Space::Hair).all(buttons.into_iter().filter_map(button))
    }

    fn speed_buttons(&self, settings: &Settings, measures: &Measures) -> impl Widget + use<F> {
        let speed = format!("{}×", SPEEDS[self.speed] as f32 / 4.0);
        let state = if self.playing_since.is_some() { body(speed) } else { dim("paused") };
        let pace = |command, sign| {
            let key = KEYS.key(settings, command).map(Target::Key);
            let width = measures.finger().columns.max(3.0);
            text([dim(sign)]).align(Align::Centre).clickable(key).width(width)
        };
        row(Space::None)
            .fixed(pace(Command::Slower, "−"))
            .fixed(text([state]).align(Align::Centre).width(6.0))
            .fixed(pace(Command::Faster, "+"))
    }

    fn seek_bar<'a>(&'a self, cx: &'a Context) -> impl Widget + use<'a, F> {
        Responsive::new(move |room: Extent, measures: &Measures| {
            let (time, length) = (self.playback.moment().time, self.replay().length());
            let fraction = |time: Millis| time as f32 / length.max(1) as f32;
            let marks = self.remarks.iter().filter(|_| !self.is_filmed).map(F::mark);
            let notch = |it: SeekMark| Notch {
                fraction: fraction(it.moment.time),
                role: it.role,
                sign: it.sign,
            };
            let bar = Bar::new(fraction(time), Role::Accent)
                .draggable(&self.bar, marks.map(notch).collect());
            let clock = |time: Millis| format::clock(time.saturating_sub(self.lead_in));
            let times = text([body(clock(time)), dim(format!(" / {}", clock(length)))]);
            let times =
                times.align(Align::Right).width(if measures.is_handheld() { 14.0 } else { 17.0 });
            let buttons = (!self.is_filmed).then(|| {
                let transport = (!measures.is_coarse()).then(|| self.transport(cx.settings()));
                row(Space::None).all(transport).fixed(self.speed_buttons(cx.settings(), measures))
            });
            if measures.is_handheld() && room.columns < ONE_LINE {
                let line = row(Space::None).growing(bar).fixed(times);
                return column(Space::Normal).fixed(line).fixed(buttons.centred()).boxed();
            }
            row(Space::None).all(buttons).growing(bar).fixed(times).boxed()
        })
    }
}

impl<F: Face> Screen for Viewer<F> {
    fn update(&mut self, cx: &mut Context) -> Go {
        if let Some(remarks) = self.reviewing.take() {
            self.remarks = remarks;
        }
        let Some((since, from)) = self.playing_since else {
            self.follow(cx);
            return Go::Nowhere;
        };
        let passed = (cx.now() - since).saturating_mul(SPEEDS[self.speed].into()) / 4;
        if passed > 0 {
            let time = from.saturating_add(passed.try_into().unwrap_or(Millis::MAX));
            self.seek(self.replay().moment_at(time), cx);
        }
        if self.is_at_end() {
            self.playing_since = None;
        }
        Go::Nowhere
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        let occasion = Occasion {
            game: self.playback.game(),
            replay: self.playback.replay(),
            remark: self.remark_here().map(|place| &self.remarks[place]),
            is_live: false,
            allows_help: true,
        };
        if let Some(go) = self.face.intercept(event, occasion, cx) {
            self.playing_since = None;
            return go;
        }
        if event.goes_back(cx.settings()) {
            return Go::Back;
        }
        match (event, event.typed().and_then(|key| KEYS.command(cx.settings(), key))) {
            (_, Some(Command::Play | Command::TakeOver)) if event.pressed().is_none() => {}
            (_, Some(command)) => return self.obey(command, cx),
            (Event::Press(Button::Left, point), _)
                if self.bar.get().inset(-1.0, 0.0).contains(point) =>
            {
                self.drag_to(point, cx);
                self.is_dragging = true;
            }
            (Event::Pointer(point), _) if self.is_dragging => self.drag_to(point, cx),
            (Event::Release(Button::Left, _), _) => self.is_dragging = false,
            _ => self.face.look_around(event, self.playback.game(), cx),
        }
        Go::Nowhere
    }

    fn next_wake(&self, cx: &Context) -> Option<u64> {
        self.playing_since.map(|_| cx.now() + FRAME)
    }

    fn interrupt(&mut self, _: &mut Context) {
        self.playing_since = None;
        self.is_dragging = false;
    }

    fn preferred_extent(&self) -> Option<Extent> {
        let Extent { columns, rows } = F::preferred_extent(self.replay().config());
        Some(Extent { columns, rows: rows + 2.0 })
    }

    fn prepare_film(&mut self) -> u64 {
        self.is_filmed = true;
        self.reviewing = Task::default();
        (self.replay().length() - self.playback.moment().time).into()
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let notes = self.replay().notes();
        let who = match notes.origin {
            Origin::Foreign if notes.player.trim().is_empty() => notes.program.clone(),
            Origin::Foreign => notes.player.clone(),
            _ => format::date(notes.started, cx.zone()),
        };
        let status = if self.reviewing.is_pending() { "Reviewing…" } else { who.trim() };
        let setup = <F::Game as Recorded>::setup(self.replay().config());
        let stage = Stage {
            cx,
            audience: Audience::Watcher,
            is_paused: false,
            may_show_help: true,
            result: None,
            remark: self.remark_here().map(|place| &self.remarks[place]),
            review: &self.remarks,
            tracker: None,
            best: None,
        };
        let game = self.face.view(self.playback.game(), stage);
        let has_no_row =
            cx.viewport.is_coarse() && cx.viewport.extent.rows <= Viewport::ENOUGH.rows;
        if F::NEEDS_EVERY_ROW && has_no_row {
            let width = cx.viewport.extent.columns - NAME_WIDTH;
            let header = Header::new("Replay", setup.to_string());
            return Page::new(header.trailing(self.seek_bar(cx).width(width)), game);
        }
        let mut header = Header::new("Replay", setup.to_string()).status(Some(dim(status)));
        if let Some(counters) = self.face.counters(self.playback.game(), Audience::Watcher, cx) {
            header = header.trailing(counters);
        }
        let margin = if cx.viewport.is_handheld() { Space::Tight } else { Space::Wide };
        Page::new(header, game).with_footer(self.seek_bar(cx).padded(margin, Space::None))
    }

    fn guide(&self, _: &Context) -> Guide {
        let own = KEYS.group_of(|command| command != Command::Review || self.has_review());
        let guide = Guide::new().keys(self.face.lesson_keys()).keys(own);
        guide.more_keys(F::more_keys(Phase::InViewer)).terms_of(F::Game::NAME)
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let settings = cx.settings();
        let hint = |commands: &[Command], action| Hint::bound(&KEYS, settings, commands, action);
        let mut hints = Vec::new();
        if self.is_filmed {
            return hints;
        }
        if let Some(hints) = self.face.lesson_hints(settings) {
            return hints;
        }
        // On a phone the seek bar has a button for it.
        if !cx.viewport.is_handheld() {
            let play = if self.playing_since.is_some() { "pause" } else { "play" };
            hints.extend(hint(&[Command::Play], play));
        }
        hints.extend(hint(&[Command::Back, Command::Forward], "step"));
        if !self.remarks.is_empty() {
            hints.extend(hint(&[Command::NextRemark], "mark"));
        }
        if self.has_review() {
            hints.extend(hint(&[Command::Review], "review"));
        }
        hints.extend(hint(&[Command::TakeOver], "take over"));
        hints.extend(Hint::help(settings));
        hints.extend(self.face.hints(self.playback.game(), Audience::Watcher, cx));
        hints.extend(hint(&[Command::Slower, Command::Faster], "speed"));
        hints.extend(hint(&[Command::Export], "export"));
        hints.push(Hint::back(settings, "back"));
        hints
    }
}

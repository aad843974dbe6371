//! Watching a replay.

use game_core::replay::{Moment, Origin, Playback, Replay};
use game_core::{Game, Millis};

use super::{Help, PlayScreen};
use crate::app::effect::{self, Task};
use crate::app::presenter::{Audience, Presenter, Remark, Stage};
use crate::app::ui::{Canvas, Hint, body, dim};
use crate::app::{Context, Event, Go, Screen};
use crate::format;
use crate::input::{Button, Key};
use crate::scene::{Align, Extent, Meter, Node, Notch, Point, Rect, Role};
use crate::settings::{Binding, Keys, general};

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
    ],
    fixed: &[("Go anywhere", "Drag the bar")],
};

/// In quarters of real time.
const SPEEDS: [u32; 6] = [1, 2, 4, 8, 16, 32];
const REAL_TIME: usize = 2;
const FRAME: u64 = 16;
/// How much of the time before the timer starts is shown at first.
const RUN_UP: Millis = 500;

pub(crate) struct Viewer<P: Presenter> {
    playback: Playback<P::Game>,
    /// The time before the game's timer starts: a countdown, or flags before the first opening.
    lead_in: Millis,
    presenter: P,
    speed: usize,
    /// While it plays: the program's time and the game's, when it was last set going.
    playing_since: Option<(u64, Millis)>,
    has_begun: bool,
    /// It is being filmed, so nobody can use its keys.
    is_filmed: bool,
    bar: Rect,
    is_dragging: bool,
    reviewing: Option<Task<Vec<Remark<P>>>>,
    remarks: Vec<Remark<P>>,
}

impl<P: Presenter> Viewer<P> {
    pub(crate) fn new(replay: Replay<P::Game>) -> Self {
        let mut playback = Playback::new(replay);
        playback.seek(playback.replay().end(), &mut |_| ());
        let lead_in = playback.game().now() - playback.game().timer();
        let start = lead_in.checked_sub(RUN_UP).map(|time| playback.replay().moment_at(time));
        playback.seek(start.unwrap_or_default(), &mut |_| ());
        Self {
            presenter: P::new(playback.game()),
            playback,
            lead_in,
            speed: REAL_TIME,
            playing_since: None,
            has_begun: false,
            is_filmed: false,
            bar: Rect::default(),
            is_dragging: false,
            reviewing: None,
            remarks: Vec::new(),
        }
    }

    fn replay(&self) -> &Replay<P::Game> {
        self.playback.replay()
    }

    fn is_at_end(&self) -> bool {
        self.playback.moment() >= self.replay().end()
    }

    fn set_going(&mut self, cx: &Context) {
        self.playing_since = Some((cx.now(), self.playback.moment().time));
    }

    fn seek(&mut self, moment: Moment, cx: &mut Context) {
        let (presenter, is_audible) = (&mut self.presenter, self.speed <= REAL_TIME + 1);
        self.playback.seek(moment, &mut |event| {
            if let Some(sound) = presenter.observe(&event, cx.now()).filter(|_| is_audible) {
                cx.sound(sound);
            }
        });
        self.presenter.follow(self.playback.game(), cx);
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
        let fraction = f64::from((point.x - self.bar.x) / self.bar.width).clamp(0.0, 1.0);
        let length = self.replay().length();
        let time = (fraction * f64::from(length)) as Millis;
        // A mark is one moment, which a pointer could never hit exactly.
        let reach = (f64::from(length) * 0.6 / f64::from(self.bar.width)) as Millis;
        let marks = self
            .remarks
            .iter()
            .map(|remark| remark.moment)
            .filter(|mark| mark.time.abs_diff(time) <= reach);
        match marks.min_by_key(|mark| mark.time.abs_diff(time)) {
            Some(mark) if !self.is_dragging => self.stop_at(Some(mark), cx),
            _ => self.jump(self.replay().moment_at(time), cx),
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        let (now, end, turns) =
            (self.playback.moment(), self.replay().end(), self.playback.turns());
        let turn_before =
            turns[..turns.partition_point(|&turn| turn < now)].last().copied().unwrap_or_default();
        let turn_after =
            turns.get(turns.partition_point(|&turn| turn <= now)).copied().unwrap_or(end);
        let mut marks = self.remarks.iter().map(|remark| remark.moment);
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
                self.stop_at(marks.clone().rfind(|&mark| mark < now).or(marks.next_back()), cx);
            }
            Command::NextRemark => {
                self.stop_at(marks.clone().find(|&mark| mark > now).or(marks.next()), cx);
            }
            Command::TakeOver => {
                let moment =
                    if self.playback.game().outcome().is_some() { turn_before } else { now };
                let game = PlayScreen::<P>::take_over(self.replay(), moment, cx);
                cx.go(Go::Play(game));
            }
        }
    }

    fn draw_bar(&mut self, mut line: Rect, canvas: &mut Canvas) {
        let (time, length) = (self.playback.moment().time, self.replay().length());
        let speed = format!("{}×", SPEEDS[self.speed] as f32 / 4.0);
        let state = if self.playing_since.is_some() { body(speed) } else { dim("paused") };
        if !self.is_filmed {
            canvas.text(line.cut_left(7.0), Align::Left, [state]);
        }
        canvas.text(
            line.cut_right(17.0),
            Align::Right,
            [
                body(format::clock(time.saturating_sub(self.lead_in))),
                dim(format!(" / {}", format::clock(length.saturating_sub(self.lead_in)))),
            ],
        );
        let fraction = |time: Millis| time as f32 / length.max(1) as f32;
        let notch = |remark: &Remark<P>| Notch {
            fraction: fraction(remark.moment.time),
            role: remark.role,
            sign: remark.sign,
        };
        let notches = self.remarks.iter().filter(|_| !self.is_filmed).map(notch).collect();
        self.bar = line;
        canvas.add(Node::Meter(Meter {
            rect: line,
            fraction: fraction(time),
            role: Role::Accent,
            handle: true,
            notches,
        }));
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let hint =
            |commands: &[Command], action| Hint::bound(&KEYS, cx.settings(), commands, action);
        let mut hints = vec![
            hint(&[Command::Play], if self.playing_since.is_some() { "pause" } else { "play" }),
            hint(&[Command::Back, Command::Forward], "step"),
            hint(&[Command::NextRemark], "mark").filter(|_| !self.remarks.is_empty()),
            hint(&[Command::TakeOver], "take over"),
            Hint::general(cx.settings(), general::Command::Help, "keys"),
        ];
        hints.extend(
            self.presenter.hints(self.playback.game(), Audience::Watcher, cx).into_iter().map(Some),
        );
        hints.extend([
            hint(&[Command::Slower, Command::Faster], "speed"),
            Some(Hint::back(cx.settings(), "back")),
        ]);
        hints.into_iter().flatten().collect()
    }
}

impl<P: Presenter> Screen for Viewer<P> {
    fn enter(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.has_begun, true) {
            let replay = self.replay().clone();
            self.reviewing = Some(cx.think(move |cancelled| P::review(&replay, cancelled)));
            self.set_going(cx);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(remarks) = effect::finished(&mut self.reviewing) {
            self.remarks = remarks;
        }
        let Some((since, from)) = self.playing_since else {
            return self.presenter.follow(self.playback.game(), cx);
        };
        let passed = (cx.now() - since).saturating_mul(SPEEDS[self.speed].into()) / 4;
        if passed > 0 {
            self.seek(
                self.replay()
                    .moment_at(from.saturating_add(passed.try_into().unwrap_or(Millis::MAX))),
                cx,
            );
        }
        if self.is_at_end() {
            self.playing_since = None;
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        let key = match event.typed().and_then(|key| KEYS.command(cx.settings(), key)) {
            Some(Command::Play | Command::TakeOver) if event.pressed().is_none() => return,
            command => command,
        };
        match (event, key) {
            _ if event.goes_back(cx.settings()) => cx.go(Go::Back),
            _ if event.command(cx.settings()) == Some(general::Command::Help) => {
                cx.go(Go::To(Box::new(Help::new(KEYS.group()))));
            }
            (_, Some(command)) => self.obey(command, cx),
            (Event::Press(Button::Left, point), _) if self.bar.inset(-1.0, 0.0).contains(point) => {
                self.drag_to(point, cx);
                self.is_dragging = true;
            }
            (Event::Pointer(point), _) if self.is_dragging => self.drag_to(point, cx),
            (Event::Release(Button::Left, _), _) => self.is_dragging = false,
            _ => self.presenter.look_around(event, self.playback.game(), cx),
        }
    }

    fn next_wake(&self, cx: &Context) -> Option<u64> {
        self.playing_since.map(|_| cx.now() + FRAME)
    }

    fn interrupt(&mut self, _: &mut Context) {
        (self.playing_since, self.is_dragging) = (None, false);
    }

    fn preferred_extent(&self) -> Option<Extent> {
        let Extent { columns, rows } = P::preferred_extent(self.replay().config());
        Some(Extent { columns, rows: rows + 2.0 })
    }

    fn prepare_film(&mut self) -> u64 {
        self.is_filmed = true;
        (self.replay().length() - self.playback.moment().time).into()
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let notes = self.replay().notes();
        let who = match notes.origin {
            Origin::Foreign if notes.player.trim().is_empty() => notes.program.clone(),
            Origin::Foreign => notes.player.clone(),
            _ => format::date(notes.started, &cx.zone),
        };
        let status =
            if self.reviewing.is_some() && !self.is_filmed { "Reviewing…" } else { who.trim() };
        canvas.header("Replay", &P::setup(self.replay().config()), Some(dim(status)));
        let mut area = canvas.body();
        let line = area
            .cut_bottom(canvas.pick(1.0, 2.0))
            .inset(canvas.pick(2.0, 1.0), canvas.pick(0.0, 0.3));
        let stopped_at = self.playing_since.is_none().then(|| self.playback.moment());
        let remark = self.remarks.iter().find(|remark| Some(remark.moment) == stopped_at);
        let stage = Stage {
            area,
            audience: Audience::Watcher,
            is_paused: false,
            shows_result: false,
            remark,
            best: None,
        };
        self.presenter.draw(self.playback.game(), &stage, canvas, cx);
        self.draw_bar(line, canvas);
        if !self.is_filmed {
            canvas.footer(self.hints(cx));
        }
    }
}

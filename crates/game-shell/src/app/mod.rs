//! The screens, as a pure machine: timed input goes in; a scene, the next time to wake and effects come out.
//! Nothing here touches a clock, a disk or a thread.

pub(crate) mod any_replay;
mod bests;
mod context;
pub(crate) mod effect;
mod game_kind;
mod keeper;
pub(crate) mod presenter;
mod screen;
pub(crate) mod screens;
pub(crate) mod table;
pub(crate) mod ui;

pub(crate) use context::Context;
pub(crate) use game_kind::{GameKind, schema};
pub(crate) use keeper::{Keeper, stamp};
pub(crate) use screen::{Event, Go, Screen};
use ui::{Canvas, Hotspot, Target};

use crate::input::{Button, Input, Key, Stroke};
use crate::scene::{Align, Extent, Point, Role, Scene, Viewport};
use crate::settings::general::{self, Command};

/// In less room than this, a screen only says what it needs.
const LEAST_ROOM: Extent = Extent { columns: 60.0, rows: 20.0 };

pub(crate) struct App {
    /// Only the last is shown and told anything. Empty once the player has quit.
    screens: Vec<Box<dyn Screen>>,
    pub(crate) cx: Context,
    viewport: Viewport,
    /// What could be clicked in the last scene.
    hotspots: Vec<Hotspot>,
    pointer: Option<Point>,
    /// The target that the left button went down on.
    pressed: Option<Target>,
    /// The buttons whose presses went to the screen, which must hear of their releases.
    lent: Vec<Button>,
    is_ctrl_down: bool,
}

impl App {
    pub(crate) fn new(cx: Context, screens: Vec<Box<dyn Screen>>) -> Self {
        let viewport = Viewport::characters(80, 24);
        let mut app = Self {
            screens,
            cx,
            viewport,
            hotspots: Vec::new(),
            pointer: None,
            pressed: None,
            lent: Vec::new(),
            is_ctrl_down: false,
        };
        app.with_top(|screen, cx| screen.enter(cx));
        app
    }

    pub(crate) fn is_over(&self) -> bool {
        self.screens.is_empty()
    }

    pub(crate) fn preferred_extent(&self) -> Extent {
        self.screens.last().and_then(|screen| screen.preferred_extent()).unwrap_or(ui::USUAL_ROOM)
    }

    /// Readies the screen to be filmed, and tells how long it will run.
    pub(crate) fn prepare_film(&mut self) -> u64 {
        self.screens.last_mut().map_or(0, |screen| screen.prepare_film())
    }

    /// Moves the clock on to `now`, and lets the screen act on it and on finished effects.
    pub(crate) fn update(&mut self, now: u64) {
        self.cx.advance(now);
        self.with_top(|screen, cx| screen.update(cx));
    }

    pub(crate) fn input(&mut self, at: u64, input: Input) {
        self.update(at);
        match input {
            Input::Quit => self.follow(Go::Quit),
            Input::FocusLost => self.interrupt(),
            Input::Resize(viewport) => {
                self.viewport = viewport;
                if self.is_cramped() {
                    self.interrupt();
                }
            }
            Input::Key(key, stroke) => self.key(key, stroke),
            _ if self.is_cramped() => {}
            Input::Scroll(right, down) => self.send(Event::Scroll(right, down)),
            Input::Pointer(point) => self.point_at(point),
            Input::Press(button, point) => self.press(button, point, Event::Press(button, point)),
            Input::ShiftPress(point) => self.press(Button::Left, point, Event::ShiftPress(point)),
            Input::Release(button, point) => self.release(button, point),
        }
    }

    pub(crate) fn next_wake(&self) -> Option<u64> {
        let screen = self.screens.last()?.next_wake(&self.cx);
        screen.into_iter().chain(self.cx.notice_ends()).min()
    }

    pub(crate) fn scene(&mut self) -> Scene {
        let hovered = self
            .hovered()
            .filter(|&target| self.lent.is_empty() && self.pressed.is_none_or(|it| it == target));
        let mut canvas = Canvas::new(self.viewport, &self.cx, hovered, self.pressed.is_some());
        if self.is_cramped() {
            let Extent { columns, rows } = self.viewport.extent;
            let text = format!(
                "Too small: needs {}x{}, has {columns:.0}x{rows:.0}.",
                LEAST_ROOM.columns, LEAST_ROOM.rows
            );
            canvas.paragraph(self.viewport.bounds(), &text, Role::Warning, Align::Left);
        } else if let Some(screen) = self.screens.last_mut() {
            screen.draw(&mut canvas, &self.cx);
            if let Some(notice) = self.cx.notice() {
                canvas.notice(notice);
            }
        }
        let (nodes, hotspots) = canvas.finish();
        self.hotspots = hotspots;
        Scene { now: self.cx.now(), look: self.cx.settings().look(), nodes }
    }

    fn is_cramped(&self) -> bool {
        self.viewport.extent.columns < LEAST_ROOM.columns
            || self.viewport.extent.rows < LEAST_ROOM.rows
    }

    fn key(&mut self, key: Key, stroke: Stroke) {
        self.cx.capabilities.key_releases |= matches!(stroke, Stroke::Down | Stroke::Up);
        if matches!(stroke, Stroke::Down | Stroke::Tap) {
            self.cx.dismiss_long_notice();
        }
        if key == Key::Ctrl {
            self.is_ctrl_down = matches!(stroke, Stroke::Down | Stroke::Repeat);
        }
        let plays_with_ctrl =
            self.screens.last().is_some_and(|top| top.plays_with(Key::Ctrl, &self.cx));
        if self.is_ctrl_down && (key, stroke) == (Key::Char('c'), Stroke::Down) && !plays_with_ctrl
        {
            self.follow(Go::Quit);
        } else if !self.is_cramped() {
            self.send(Event::Key(key, stroke));
        } else if general::KEYS.command(self.cx.settings(), key) == Some(Command::Quit) {
            self.follow(Go::Quit);
        }
    }

    fn hovered(&self) -> Option<Target> {
        let pointer = self.pointer?;
        self.hotspots
            .iter()
            .rfind(|hotspot| hotspot.rect.contains(pointer))
            .map(|hotspot| hotspot.target)
    }

    fn point_at(&mut self, point: Point) {
        self.pointer = Some(point);
        self.send(Event::Pointer(point));
    }

    fn press(&mut self, button: Button, point: Point, event: Event) {
        self.pointer = Some(point);
        self.lent.retain(|&lent| lent != button);
        self.pressed = self.hovered().filter(|_| button == Button::Left && self.lent.is_empty());
        if self.pressed.is_none() {
            self.lent.push(button);
            self.send(event);
        }
    }

    fn release(&mut self, button: Button, point: Point) {
        self.pointer = Some(point);
        if self.lent.contains(&button) {
            self.lent.retain(|&lent| lent != button);
            self.send(Event::Release(button, point));
        } else if let Some(target) =
            self.pressed.take().filter(|&pressed| Some(pressed) == self.hovered())
        {
            self.send(match target {
                Target::Key(key) => Event::Key(key, Stroke::Tap),
                target => Event::Click(target),
            });
        }
    }

    fn interrupt(&mut self) {
        self.lent.clear();
        self.is_ctrl_down = false;
        self.pressed = None;
        self.with_top(|screen, cx| screen.interrupt(cx));
    }

    fn send(&mut self, event: Event) {
        self.with_top(|screen, cx| screen.handle(event, cx));
    }

    fn with_top(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context)) {
        if let Some(screen) = self.screens.last_mut() {
            act(screen.as_mut(), &mut self.cx);
        }
        if let Some(go) = self.cx.take_destination() {
            self.follow(go);
        }
    }

    fn follow(&mut self, go: Go) {
        let depth = self.screens.len();
        let (keep, next) = match go {
            Go::To(screen) => (depth, Some(screen)),
            Go::Instead(screen) => (depth.saturating_sub(1), Some(screen)),
            Go::Back => (depth.saturating_sub(1), None),
            Go::Home => (depth.min(1), None),
            Go::Play(screen) => (depth.min(1), Some(screen)),
            Go::Quit => (0, None),
        };
        for mut screen in self.screens.drain(keep..).rev() {
            screen.close(&mut self.cx);
        }
        if let Some(covered) = self.screens.last_mut().filter(|_| keep == depth) {
            covered.interrupt(&mut self.cx);
        }
        self.screens.extend(next);
        self.hotspots.clear();
        self.with_top(|screen, cx| screen.enter(cx));
        if self.is_cramped() && !self.is_over() {
            self.interrupt();
        }
    }
}

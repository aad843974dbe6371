//! The stack of screens: giving input to the top one, and following where it leads.

use std::collections::VecDeque;
use std::rc::Rc;

use super::context::Context;
use super::game_kind::Games;
use super::pointer::Pointer;
use super::screen::{Go, Opened, Screen};
use super::screens::{Courses, Daily, Help, Home, Records, SettingsScreen, UnsavedWarning};
use crate::error::Error;
use crate::host::Task;
use crate::input::{Button, Input, Key, Stroke};
use crate::scene::{Extent, Role, Scene, Span, Style};
use crate::settings::general::{self, Command};
use crate::ui::{Canvas, Event, Measures, Page, USUAL_ROOM, Widget, paragraph};

/// In less room than this, a screen only says what it needs.
const LEAST_ROOM: Extent = Extent { columns: 60.0, rows: 20.0 };
/// How long input waits for a screen that is still reading what it shows.
const READING_PATIENCE: u64 = 1000;
/// After this long, the player is told that a game is being opened.
const NOTICEABLE: u64 = 300;

pub(crate) struct App {
    pub(crate) cx: Context,
    games: Games,
    /// Only the last is shown and told anything. Empty once the player has quit.
    screens: Vec<Box<dyn Screen>>,
    pointer: Pointer,
    /// The warning about unsaved games is on top, so a second quit is obeyed.
    has_warned: bool,
    opening: Task<Result<Opened, Error>>,
    /// When the top screen came up, or began to open a game.
    changed_at: u64,
    /// What was typed ahead of a screen that was not ready for it.
    typed_ahead: VecDeque<Input>,
}

impl App {
    /// Starts on the home screen, and goes on from there by `first`.
    pub(crate) fn new(cx: Context, games: Games, first: Go) -> Self {
        let mut app = Self {
            cx,
            games,
            screens: vec![Box::new(Home::new(games))],
            pointer: Pointer::default(),
            has_warned: false,
            opening: Task::default(),
            changed_at: 0,
            typed_ahead: VecDeque::new(),
        };
        app.follow(first);
        app
    }

    pub(crate) fn is_over(&self) -> bool {
        self.screens.is_empty()
    }

    /// Whether the top screen, or the next, waits for something from the disk.
    fn is_waiting(&self) -> bool {
        let is_reading = self.screens.last().is_some_and(|screen| screen.is_reading(&self.cx));
        self.is_opening() || (is_reading && self.cx.now() < self.changed_at + READING_PATIENCE)
    }

    pub(crate) fn is_opening(&self) -> bool {
        self.opening.is_pending()
    }

    pub(crate) fn preferred_extent(&self) -> Extent {
        self.screens.last().and_then(|screen| screen.preferred_extent()).unwrap_or(USUAL_ROOM)
    }

    /// Readies the screen to be filmed, and tells how long it will run.
    pub(crate) fn prepare_film(&mut self) -> u64 {
        self.screens.last_mut().map_or(0, |screen| screen.prepare_film())
    }

    /// Moves the clock on to `now`, and lets the screen act on that and on finished tasks.
    pub(crate) fn update(&mut self, now: u64) {
        self.cx.advance(now);
        if let Some(opened) = self.opening.take() {
            let going = opened.map(|last_step| last_step(&mut self.cx));
            let go = Go::or_notify(going, &mut self.cx);
            // After a failure, the screen that asked reads anew what it offers.
            if matches!(go, Go::Nowhere) {
                self.enter_top();
            }
            self.follow(go);
        }
        self.with_top(|screen, cx| screen.update(cx));
        while !self.is_waiting()
            && let Some(input) = self.typed_ahead.pop_front()
        {
            self.deliver(input);
        }
    }

    pub(crate) fn input(&mut self, at: u64, input: Input) {
        self.update(at);
        match input {
            Input::Quit => self.follow(Go::Quit),
            Input::FocusLost => self.interrupt(),
            Input::Resize(viewport) => {
                self.cx.viewport = viewport;
                if self.is_cramped() {
                    self.interrupt();
                }
            }
            _ if self.is_waiting() => self.typed_ahead.push_back(input),
            _ => self.deliver(input),
        }
    }

    pub(crate) fn paste(&mut self, text: &str) {
        if !self.takes_pastes() {
            return;
        }
        self.cx.dismiss_notice();
        if text.is_empty() && !self.cx.capabilities.clipboard {
            // That is all that a terminal has to give for a Ctrl-V which it passes on.
            self.cx.ask_for_paste();
        } else {
            self.with_top(|screen, cx| screen.paste(text, cx));
        }
    }

    fn takes_pastes(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.takes_pastes())
    }

    /// The player cannot see the screen just now. No time passes before it learns of that.
    pub(crate) fn interrupt(&mut self) {
        self.pointer.let_go();
        self.cx.keys_down.clear();
        if let Some(screen) = self.screens.last_mut() {
            screen.interrupt(&mut self.cx);
        }
    }

    /// Leaves every screen, with no question asked. That puts their games away.
    pub(crate) fn close(&mut self) {
        self.opening = Task::default();
        self.screens.clear();
    }

    pub(crate) fn next_wake(&self) -> Option<u64> {
        let screen = self.screens.last()?.next_wake(&self.cx);
        let waiting = if self.is_opening() {
            Some(self.changed_at + NOTICEABLE).filter(|&at| at > self.cx.now())
        } else {
            (!self.typed_ahead.is_empty()).then_some(self.changed_at + READING_PATIENCE)
        };
        [screen, waiting, self.cx.next_wake()].into_iter().flatten().min()
    }

    pub(crate) fn scene(&mut self) -> Scene {
        let settings = self.cx.settings();
        let measures = Measures::new(self.cx.viewport, Rc::clone(&self.cx.metrics), settings);
        let shows_motion = !general::REDUCED_MOTION.get(settings);
        let mut canvas = Canvas::new(measures, self.pointer.touched(), shows_motion);
        canvas.pointer = self.pointer.at;
        self.draw(&mut canvas);
        let (nodes, hotspots) = canvas.finish();
        self.pointer.hotspots = hotspots;
        Scene { now: self.cx.now(), look: general::look(settings), nodes }
    }

    fn draw(&self, canvas: &mut Canvas) {
        if self.is_cramped() {
            let Extent { columns, rows } = self.cx.viewport.extent;
            let least = format!("{}x{}", LEAST_ROOM.columns, LEAST_ROOM.rows);
            let text = format!("Too small: needs {least}, has {columns:.0}x{rows:.0}.");
            paragraph([Span::new(text, Role::Warning, Style::Body)])
                .draw(self.cx.viewport.bounds(), canvas);
        } else if let Some(screen) = self.screens.last() {
            screen.view(&self.cx).draw(canvas);
            let is_slow = self.is_opening() && self.cx.now() >= self.changed_at + NOTICEABLE;
            match self.cx.notice().or(is_slow.then_some("Opening…")) {
                Some(notice) => Page::draw_notice(notice, canvas),
                None => Page::draw_hints(&screen.hints(&self.cx), canvas),
            }
        }
    }

    fn is_cramped(&self) -> bool {
        let Extent { columns, rows } = self.cx.viewport.extent;
        columns < LEAST_ROOM.columns || rows < LEAST_ROOM.rows
    }

    fn deliver(&mut self, input: Input) {
        let event = match input {
            Input::Key(key, stroke) => self.key(key, stroke),
            Input::Scroll(right, down) => Some(Event::Scroll(right, down)),
            Input::Zoom(notches) => Some(Event::Zoom(notches)),
            Input::Pointer(point) => {
                self.pointer.move_to(point);
                Some(Event::Pointer(point))
            }
            Input::Press(button, point) => {
                self.pointer.press(button, point).then_some(Event::Press(button, point))
            }
            Input::ShiftPress(point) => {
                self.pointer.press(Button::Left, point).then_some(Event::ShiftPress(point))
            }
            Input::Release(button, point) => self.pointer.release(button, point),
            Input::Quit | Input::FocusLost | Input::Resize(_) => None,
        };
        if let Some(event) = event
            && !self.is_cramped()
        {
            let games = self.games;
            self.with_top(|screen, cx| {
                let seen = cx.notice().map(str::to_owned);
                let is_for_help =
                    event.command(cx.settings()) == Some(Command::Help) && !screen.keeps(event, cx);
                let go = if is_for_help {
                    Go::to(Help::new(games.add_terms(screen.guide(cx))))
                } else {
                    screen.handle(event, cx)
                };
                // What was said on one screen must not hide the keys of the next.
                if !matches!(go, Go::Nowhere) && cx.notice() == seen.as_deref() {
                    cx.dismiss_notice();
                }
                go
            });
        }
    }

    /// The event for the screen, unless the key quits or pastes.
    fn key(&mut self, key: Key, stroke: Stroke) -> Option<Event> {
        let event = Event::Key(key, stroke);
        self.cx.capabilities.key_releases |= matches!(stroke, Stroke::Down | Stroke::Up);
        if stroke != Stroke::Repeat || !self.cx.keys_down.contains(&key) {
            self.cx.keys_down.retain(|&down| down != key);
            self.cx
                .keys_down
                .extend(matches!(stroke, Stroke::Down | Stroke::Repeat).then_some(key));
        }
        if event.pressed().is_some() {
            self.cx.dismiss_long_notice();
        }
        // Where Ctrl turns a piece, C with it is a hold.
        let is_ctrl_c = self.cx.keys_down.contains(&Key::Ctrl)
            && event.pressed() == Some(Key::Char('c'))
            && !self.screens.last().is_some_and(|screen| screen.plays_with(Key::Ctrl, &self.cx));
        let quits_unseen =
            self.is_cramped() && event.command(self.cx.settings()) == Some(Command::Quit);
        if is_ctrl_c || quits_unseen {
            self.follow(Go::Quit);
            return None;
        }
        let is_ctrl_v = self.cx.keys_down.contains(&Key::Ctrl) && key == Key::Char('v');
        if is_ctrl_v && event.pressed().is_some() && self.takes_pastes() {
            self.cx.ask_for_paste();
            return None;
        }
        Some(event)
    }

    fn with_top(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context) -> Go) {
        if let Some(screen) = self.screens.last_mut() {
            let go = act(screen.as_mut(), &mut self.cx);
            self.follow(go);
        }
    }

    fn follow(&mut self, go: Go) {
        let games = self.games;
        match go {
            Go::Nowhere => {}
            Go::To(screen) => self.change(self.screens.len(), Some(screen)),
            Go::Play(screen) => {
                self.cx.training.stop_looking();
                self.change(1, Some(screen));
            }
            Go::Back => self.change(self.screens.len().saturating_sub(1), None),
            Go::Home => self.change(1, None),
            Go::Records => self.change(1, Some(Box::new(Records::new(games, &self.cx)))),
            Go::Train => self.follow(Go::to(Courses::new(games))),
            Go::Daily => self.follow(Go::to(Daily::new(games))),
            Go::Settings => self.follow(Go::to(SettingsScreen::new(games, &self.cx))),
            Go::Watch(game, from) => {
                self.follow(Go::open(&self.cx, move |_| games.watch(game, from)));
            }
            Go::Outside(outside) => self.follow(games.open_outside(outside, &self.cx)),
            Go::Open(task) => {
                self.opening = task;
                self.changed_at = self.cx.now();
            }
            Go::Quit => self.quit(),
        }
    }

    /// Asks first, but only once, if that would lose a game.
    fn quit(&mut self) {
        let Some(screen) = self.screens.last_mut() else { return };
        screen.save();
        if !self.has_warned && self.cx.library.would_lose_games() {
            self.follow(Go::to(UnsavedWarning::default()));
            self.has_warned = true;
        } else {
            self.close();
        }
    }

    /// Keeps the lowest `kept` screens, and puts `next` on them.
    fn change(&mut self, kept: usize, next: Option<Box<dyn Screen>>) {
        if kept >= self.screens.len()
            && let Some(covered) = self.screens.last_mut()
        {
            covered.interrupt(&mut self.cx);
        }
        self.screens.truncate(kept);
        self.screens.extend(next);
        self.pointer.hotspots.clear();
        self.opening = Task::default();
        self.has_warned = false;
        self.enter_top();
        if self.is_cramped() {
            self.interrupt();
        }
    }

    fn enter_top(&mut self) {
        self.changed_at = self.cx.now();
        if let Some(screen) = self.screens.last_mut() {
            screen.enter(&mut self.cx);
        }
    }
}

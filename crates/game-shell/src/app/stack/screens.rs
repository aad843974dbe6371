//! The stack of screens, and following where the top one leads.

use std::collections::VecDeque;
use std::path::PathBuf;

use crate::app::commands::CommandList;
use crate::app::context::Context;
use crate::app::fingers::Fingers;
use crate::app::game_kind::Games;
use crate::app::gamepad::Gamepad;
use crate::app::pointer::Pointer;
use crate::app::screen::{Go, Opened, Outside, Screen};
use crate::app::screens::{
    Courses, Daily, Friends, Home, Records, SettingsScreen, Share, UnsavedWarning,
};
use crate::error::Error;
use crate::host::Task;
use crate::input::{Input, Key};
use crate::scene::{Extent, Node, Viewport};
use crate::ui::{PageScroll, Surface, USUAL_ROOM};

/// In less room than this, a screen only says what it needs.
const LEAST_ROOM: Extent = Extent { columns: 60.0, rows: 20.0 };
/// How long input waits for a screen that is still reading what it shows.
const READING_PATIENCE: u64 = 1000;
/// After this long, the player is told that a game is being opened.
pub(super) const NOTICEABLE: u64 = 300;

pub(crate) struct App {
    pub(crate) cx: Context,
    pub(super) games: Games,
    /// Only the last is shown and given input. Empty once the player has quit.
    pub(super) layers: Vec<Layer>,
    pub(super) pointer: Pointer,
    pub(super) fingers: Fingers,
    pub(super) gamepad: Gamepad,
    /// On a phone: the list of all that can be done, while it is open.
    pub(super) more: Option<CommandList>,
    /// A key has been pressed since the last scene.
    pub(super) follows_focus: bool,
    /// It is empty, and has room for the next scene's nodes.
    pub(super) spare_nodes: Vec<Node>,
    /// The warning about unsaved games is on top, so a second quit is obeyed.
    has_warned: bool,
    opening: Task<Result<Opened, Error>>,
    /// When the top screen came up, or began to open a game.
    pub(super) changed_at: u64,
    /// What was typed ahead of a screen that was not ready for it.
    typed_ahead: VecDeque<Input>,
}

pub(super) struct Layer {
    pub(super) screen: Box<dyn Screen>,
    pub(super) scroll: PageScroll,
}

impl Layer {
    fn new(screen: Box<dyn Screen>) -> Self {
        Self { screen, scroll: PageScroll::default() }
    }
}

impl App {
    /// Starts on the home screen, and goes on from there by `first`.
    pub(crate) fn new(cx: Context, games: Games, first: Go) -> Self {
        let home = Home::new(games, cx.capabilities);
        let mut app = Self {
            cx,
            games,
            layers: vec![Layer::new(Box::new(home))],
            pointer: Pointer::default(),
            fingers: Fingers::default(),
            gamepad: Gamepad::default(),
            more: None,
            follows_focus: false,
            spare_nodes: Vec::new(),
            has_warned: false,
            opening: Task::default(),
            changed_at: 0,
            typed_ahead: VecDeque::new(),
        };
        app.follow(first);
        app
    }

    pub(crate) fn is_over(&self) -> bool {
        self.layers.is_empty()
    }

    pub(super) fn top(&self) -> Option<&dyn Screen> {
        self.layers.last().map(|layer| layer.screen.as_ref())
    }

    /// Whether the top screen, or the next, waits for something from the disk.
    fn is_waiting(&self) -> bool {
        let is_reading = self.top().is_some_and(|screen| screen.is_reading(&self.cx));
        self.is_opening() || (is_reading && self.cx.now() < self.changed_at + READING_PATIENCE)
    }

    pub(crate) fn is_opening(&self) -> bool {
        self.opening.is_pending()
    }

    pub(crate) fn preferred_extent(&self) -> Extent {
        self.top().and_then(Screen::preferred_extent).unwrap_or(USUAL_ROOM)
    }

    /// Readies the screen to be filmed, and tells how long it will run.
    pub(crate) fn prepare_film(&mut self) -> u64 {
        self.layers.last_mut().map_or(0, |layer| layer.screen.prepare_film())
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
        self.update_covered();
        self.with_top(|screen, cx| screen.update(cx));
        let gestures = self.fingers.update(self.cx.now());
        self.follow_fingers(gestures);
        while !self.is_waiting()
            && let Some(input) = self.typed_ahead.pop_front()
        {
            self.deliver(input);
        }
    }

    /// A match goes on behind the help or a menu, and comes to the front for a new round.
    fn update_covered(&mut self) {
        let Some((_, covered)) = self.layers.split_last_mut() else { return };
        let urgent = covered.iter_mut().position(|layer| layer.screen.update_covered(&mut self.cx));
        if let Some(place) = urgent {
            self.change(place + 1, None);
        }
    }

    pub(crate) fn input(&mut self, at: u64, input: Input) {
        self.update(at);
        match input {
            Input::Quit => self.follow(Go::Quit),
            Input::FocusLost => self.interrupt(),
            Input::Resize(viewport) => {
                self.cx.set_viewport(viewport);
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

    /// Opens a file or a folder that the player has dropped on a page, or chosen for it.
    pub(crate) fn open_path(&mut self, path: PathBuf) {
        if self.takes_pastes() {
            self.cx.dismiss_notice();
            self.with_top(|screen, cx| screen.take_file(path, cx));
        } else {
            self.cx.notify("Drop files on the home screen.");
        }
    }

    /// Leaves every screen but the home screen, and opens what a link holds.
    pub(crate) fn open_link(&mut self, link: &str) {
        self.follow(Go::Home);
        self.follow(Go::Outside(Outside::Link(link.to_owned())));
    }

    pub(crate) fn is_at_home(&self) -> bool {
        self.layers.len() == 1
    }

    /// Leaves the top screen, unless it is the home screen. A game is put away.
    pub(crate) fn go_back(&mut self) {
        if !self.is_at_home() {
            self.follow(Go::Back);
        }
    }

    /// Has the home screen read anew what it offers, if it is the one that is up.
    pub(crate) fn refresh_home(&mut self) {
        if self.is_at_home() {
            self.enter_top();
        }
    }

    /// Has what is due to be saved soon saved now.
    pub(crate) fn save(&mut self) {
        for layer in &mut self.layers {
            layer.screen.save();
        }
    }

    /// Whether `key` moves something in a game just now.
    pub(crate) fn plays_with(&self, key: Key) -> bool {
        self.top().is_some_and(|screen| screen.plays_with(key, &self.cx))
    }

    pub(super) fn takes_pastes(&self) -> bool {
        self.top().is_some_and(Screen::takes_pastes)
    }

    /// The player cannot see the screen just now. No time passes before it learns of that.
    pub(crate) fn interrupt(&mut self) {
        self.pointer.let_go();
        self.fingers = Fingers::default();
        self.cx.keys_down.clear();
        if let Some(Layer { screen, .. }) = self.layers.last_mut() {
            screen.interrupt(&mut self.cx);
        }
    }

    /// Leaves every screen, with no question asked. That puts their games away.
    pub(crate) fn close(&mut self) {
        self.opening = Task::default();
        self.layers.clear();
    }

    pub(crate) fn next_wake(&self) -> Option<u64> {
        let screen = self.top()?.next_wake(&self.cx);
        let waiting = if self.is_opening() {
            Some(self.changed_at + NOTICEABLE).filter(|&at| at > self.cx.now())
        } else {
            (!self.typed_ahead.is_empty()).then_some(self.changed_at + READING_PATIENCE)
        };
        let covered = self.layers.iter().rev().skip(1);
        let covered = covered.map(|layer| layer.screen.next_wake_covered(&self.cx));
        let others = [screen, waiting, self.fingers.next_wake(), self.cx.next_wake()];
        covered.chain(others).flatten().min()
    }

    pub(super) fn least_room(&self) -> Extent {
        if self.cx.viewport.is_handheld() { Viewport::ENOUGH_FOR_FINGERS } else { LEAST_ROOM }
    }

    pub(super) fn is_cramped(&self) -> bool {
        let (room, least) = (self.cx.viewport.extent, self.least_room());
        room.columns < least.columns || room.rows < least.rows
    }

    pub(super) fn with_top(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context) -> Go) {
        if let Some(Layer { screen, .. }) = self.layers.last_mut() {
            let go = act(screen.as_mut(), &mut self.cx);
            self.follow(go);
        }
        if let Some((what, text)) = self.cx.to_share.take() {
            self.follow(Go::to(Share::new(what, text)));
        }
    }

    pub(super) fn follow(&mut self, go: Go) {
        let games = self.games;
        match go {
            Go::Nowhere => {}
            Go::To(screen) => self.change(self.layers.len(), Some(screen)),
            Go::Play(screen) => {
                self.cx.training.stop_looking();
                self.change(1, Some(screen));
            }
            Go::Back => self.change(self.layers.len().saturating_sub(1), None),
            Go::Home => self.change(1, None),
            Go::Records => self.change(1, Some(Box::new(Records::new(games, &self.cx)))),
            Go::Train => self.follow(Go::to(Courses::new(games))),
            Go::Daily => self.follow(Go::to(Daily::new(games))),
            Go::Friends => self.follow(Go::to(Friends::new(games))),
            Go::Settings => self.follow(Go::to(SettingsScreen::new(games, &self.cx))),
            Go::Watch(game, from) => {
                self.follow(Go::open(&self.cx, move |_| games.watch(game, from)));
            }
            Go::Outside(outside) => self.follow(games.open_outside(outside, &self.cx)),
            Go::Open(task) => {
                self.opening = task;
                self.changed_at = self.cx.now();
            }
            // A page is left by closing it.
            Go::Quit if self.cx.capabilities.is_page => {}
            Go::Quit => self.quit(),
        }
    }

    /// Asks first, but only once, if that would lose a game.
    fn quit(&mut self) {
        self.save();
        if !self.is_over() && !self.has_warned && self.cx.library.would_lose_games() {
            self.follow(Go::to(UnsavedWarning::default()));
            self.has_warned = true;
        } else {
            self.close();
        }
    }

    /// Keeps the lowest `kept` screens, and puts `next` on them.
    // Inlined, it would spread the code that every key runs.
    #[inline(never)]
    fn change(&mut self, kept: usize, next: Option<Box<dyn Screen>>) {
        if kept >= self.layers.len()
            && let Some(Layer { screen: covered, .. }) = self.layers.last_mut()
        {
            covered.interrupt(&mut self.cx);
        }
        self.layers.truncate(kept);
        self.layers.extend(next.map(Layer::new));
        self.pointer.surface = Surface::default();
        self.fingers.forget_screen();
        self.more = None;
        self.opening = Task::default();
        self.has_warned = false;
        self.enter_top();
        if self.is_cramped() {
            self.interrupt();
        }
    }

    fn enter_top(&mut self) {
        self.changed_at = self.cx.now();
        if let Some(Layer { screen, .. }) = self.layers.last_mut() {
            screen.enter(&mut self.cx);
        }
    }
}

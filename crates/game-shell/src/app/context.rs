//! What all screens share, and their only way to affect the world.

use std::fmt::Display;
use std::rc::Rc;

use game_core::Rng;
use jiff::tz::TimeZone;

use super::bests::Bests;
use super::effect::{self, Effect, Reply, Request, Task};
use super::game_kind::Start;
use super::{GameKind, Go, Screen};
use crate::Capabilities;
use crate::input::KeyboardLayout;
use crate::scene::{Monospace, Sound, TextMetrics, Viewport};
use crate::settings::{Change, Settings};

/// A frontend without sound never collects any, so only the latest few are kept.
const SOUNDS_KEPT: usize = 16;

pub(crate) struct Context {
    pub(crate) games: &'static [&'static GameKind],
    now: u64,
    /// The date at time 0, in milliseconds since 1970. The host corrects it after the machine has slept.
    pub(crate) epoch: u64,
    pub(crate) zone: TimeZone,
    pub(crate) capabilities: Capabilities,
    /// The last write of a game failed.
    pub(crate) is_not_saving: bool,
    pub(crate) bests: Bests,
    /// What `--seed` and `--record` ask of games from the menu, when the command line names no game.
    pub(crate) seed: Option<u64>,
    pub(crate) records_next: bool,
    /// The program that the command line named as an opponent. No file can name one.
    pub(crate) opponent: Option<String>,
    pub(crate) metrics: Rc<dyn TextMetrics>,
    settings: Settings,
    seeds: Rng,
    effects: Vec<Effect>,
    sounds: Vec<Sound>,
    destination: Option<Go>,
    /// A message, and when it goes away.
    notice: Option<(String, u64)>,
}

impl Context {
    pub(crate) fn new(
        games: &'static [&'static GameKind],
        settings: Settings,
        entropy: u64,
    ) -> Self {
        Self {
            games,
            now: 0,
            epoch: 0,
            zone: TimeZone::UTC,
            capabilities: Capabilities::default(),
            is_not_saving: false,
            bests: Bests::default(),
            seed: None,
            records_next: false,
            opponent: None,
            metrics: Rc::new(Monospace),
            settings,
            seeds: Rng::new(entropy),
            effects: Vec::new(),
            sounds: Vec::new(),
            destination: None,
            notice: None,
        }
    }

    /// Milliseconds since the program started.
    pub(crate) fn now(&self) -> u64 {
        self.now
    }

    /// Milliseconds since 1970.
    pub(crate) fn date(&self) -> u64 {
        self.epoch + self.now
    }

    pub(crate) fn advance(&mut self, now: u64) {
        self.now = self.now.max(now);
        self.notice.take_if(|(_, ends)| *ends <= now);
        self.bests.update();
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn set_keyboard(&mut self, layout: KeyboardLayout) {
        self.settings.layout = layout;
    }

    /// Applies a change at once, and has it written.
    pub(crate) fn change(&mut self, change: Change) {
        self.settings.apply(change.clone());
        self.request(Request::Setting(change));
    }

    pub(crate) fn fresh_seed(&mut self) -> u64 {
        self.seeds.next_u64()
    }

    pub(crate) fn go(&mut self, go: Go) {
        self.destination = Some(go);
    }

    /// Goes to the screen that `start` makes, or says why it made none.
    pub(crate) fn start(&mut self, start: Start, go: fn(Box<dyn Screen>) -> Go) {
        match start(self) {
            Ok(screen) => self.go(go(screen)),
            Err(error) => self.tell(error),
        }
    }

    /// The title of the game that files call `name`.
    pub(crate) fn title_of(&self, name: &str) -> &'static str {
        self.games.iter().find(|game| game.name == name).map_or("", |game| game.title)
    }

    pub(super) fn take_destination(&mut self) -> Option<Go> {
        self.destination.take()
    }

    /// Shows a message over the last line, for as long as it takes to read.
    pub(crate) fn tell(&mut self, message: impl Display) {
        let message = message.to_string();
        let ends = self.now + 1500 + 60 * message.len() as u64;
        self.notice = Some((message, ends));
    }

    pub(super) fn notice(&self) -> Option<&str> {
        self.notice.as_ref().map(|(message, _)| message.as_str())
    }

    pub(super) fn notice_ends(&self) -> Option<u64> {
        self.notice.as_ref().map(|&(_, ends)| ends)
    }

    /// A message of more than a line covers part of the screen, so the next key takes it away.
    pub(super) fn dismiss_long_notice(&mut self) {
        self.notice.take_if(|(message, _)| {
            message.chars().count() as f32 > Viewport::ENOUGH.columns - 2.0
        });
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        if self.sounds.last() != Some(&sound) {
            self.sounds.push(sound);
            self.sounds.drain(..self.sounds.len().saturating_sub(SOUNDS_KEPT));
        }
    }

    pub(crate) fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.effects.push(Effect::Disk(request));
    }

    /// Makes a request that has an answer.
    pub(crate) fn ask<T>(&mut self, request: impl FnOnce(Reply<T>) -> Request) -> Task<T> {
        let (task, reply) = effect::task();
        self.request(request(reply));
        task
    }

    /// Has `work` done off the input thread. It is given a way to learn that nobody is waiting.
    pub(crate) fn think<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static,
    ) -> Task<T> {
        let (task, reply) = effect::task();
        self.effects.push(Effect::Think(Box::new(move || {
            if !reply.is_cancelled() {
                let answer = work(&|| reply.is_cancelled());
                reply.send(answer);
            }
        })));
        task
    }

    /// Has the personal bests read, unless they have been.
    pub(crate) fn load_bests(&mut self) {
        if let Some(request) = self.bests.request() {
            self.request(request);
        }
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}

//! The screens joined to the world, as a frontend drives them.

#[cfg(test)]
mod tests;

use std::fmt;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use clap::Parser;
use jiff::tz::TimeZone;

use crate::app::App;
use crate::cli::Cli;
use crate::host::{self, Store};
use crate::input::{Input, KeyboardLayout};
use crate::scene::{Extent, Look, Scene, Sound, TextMetrics};
use crate::world::World;
use crate::{Capabilities, Error};

/// How long the home screen may wait to learn whether there is a game to continue.
const FIRST_SCREEN_PATIENCE: Duration = Duration::from_millis(15);

/// One run of the program. All time is handed in, so a test can use a fast clock. Dropping it saves everything.
///
/// ```
/// use std::time::Instant;
///
/// use game_shell::Session;
/// use game_shell::input::{Input, Key, Stroke};
/// use game_shell::scene::{Node, Viewport};
///
/// let home = tempfile::tempdir()?;
/// let mut session = Session::open(&["mines", "--seed", "1"], home.path())?;
/// session.input(Instant::now(), Input::Resize(Viewport::characters(80, 24)));
/// session.input(Instant::now(), Input::Key(Key::Space, Stroke::Tap));
/// assert!(session.scene().nodes.iter().any(|node| matches!(node, Node::Tiles(_))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Session {
    app: App,
    world: World,
    start: Instant,
    stopped: Arc<AtomicBool>,
}

impl Session {
    /// A session without [`main`](crate::main), for tests and benchmarks. `args` is a command line that
    /// plays, without the program's name; settings and games are kept under `home`.
    pub fn open(args: &[&str], home: &Path) -> Result<Self, Error> {
        let cli = Cli::try_parse_from(["sweepstack"].iter().chain(args)).map_err(Error::usage)?;
        Self::new(&cli, Store::at(home), Capabilities::default().with_pointer())
    }

    pub(crate) fn new(cli: &Cli, store: Store, capabilities: Capabilities) -> Result<Self, Error> {
        let (mut world, mut cx) = World::open(cli, store);
        (cx.capabilities, cx.zone) = (capabilities, TimeZone::system());
        let screens = world.first_screens(cli, &mut cx)?;
        let mut app = App::new(cx, screens);
        world.exchange(&mut app.cx);
        world.host.settle(FIRST_SCREEN_PATIENCE);
        app.update(0);
        Ok(Self { app, world, start: Instant::now(), stopped: Arc::default() })
    }

    /// How the player wants it to look and sound.
    pub fn look(&self) -> Look {
        self.app.cx.settings().look()
    }

    /// The room that the present screen would like. Size a new window by it.
    pub fn preferred_extent(&self) -> Extent {
        self.app.preferred_extent()
    }

    /// Has all text measured by `metrics` from now on. A frontend with proportional letters sets
    /// them before the first scene, and again whenever their size changes.
    pub fn set_text_metrics(&mut self, metrics: impl TextMetrics + 'static) {
        self.app.cx.metrics = Rc::new(metrics);
    }

    /// Tells where the keys of the player's keyboard are. Keys are still reported by what they type.
    pub fn set_keyboard(&mut self, layout: KeyboardLayout) {
        self.app.cx.set_keyboard(layout);
    }

    /// Has `wake` called, from any thread, whenever [`update`](Self::update) should be called soon.
    pub fn on_wake(&mut self, wake: impl Fn() + Send + Sync + 'static) {
        self.world.host.waker.set(wake);
    }

    /// Delivers one input with the time at which it happened. Send the viewport before the first scene.
    pub fn input(&mut self, at: Instant, input: Input) {
        self.app.input(self.millis(at), input);
        self.world.exchange(&mut self.app.cx);
    }

    /// Lets time pass until `now`. Deliver the inputs that are waiting first.
    pub fn update(&mut self, now: Instant) {
        self.app.cx.epoch = host::date().saturating_sub(self.millis(Instant::now()));
        self.app.update(self.millis(now));
        self.world.exchange(&mut self.app.cx);
    }

    /// What to show. Pointer input is matched against the last scene that was asked for.
    pub fn scene(&mut self) -> Scene {
        self.app.scene()
    }

    /// What to play, since the last call.
    pub fn sounds(&mut self) -> impl Iterator<Item = Sound> + use<> {
        self.app.cx.take_sounds().into_iter()
    }

    /// When to call [`update`](Self::update) if nothing else happens; `None` means that the loop may sleep.
    /// Motion is not counted: see [`Scene::is_moving`].
    pub fn next_wake(&self) -> Option<Instant> {
        self.app.next_wake().map(|millis| self.start + Duration::from_millis(millis))
    }

    /// Whether the player has quit, or the program has been told to stop.
    pub fn is_over(&self) -> bool {
        self.app.is_over() || self.stopped.load(Ordering::Relaxed)
    }

    /// A function that ends the session from any thread.
    pub(crate) fn stopper(&self) -> impl Fn() + Send + use<> {
        let (stopped, waker) = (Arc::clone(&self.stopped), self.world.host.waker.clone());
        move || {
            stopped.store(true, Ordering::Relaxed);
            waker.wake();
        }
    }

    /// Saves everything, and returns what is to be said on standard error.
    pub(crate) fn close(&mut self) -> (Vec<String>, Result<(), Error>) {
        self.app.input(0, Input::Quit);
        let closed = self.world.close(&mut self.app.cx);
        (std::mem::take(&mut self.world.warnings), closed)
    }

    pub(crate) fn app_mut(&mut self) -> &mut App {
        &mut self.app
    }

    fn millis(&self, at: Instant) -> u64 {
        at.saturating_duration_since(self.start).as_millis() as u64
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        _ = self.close();
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session").field("is_over", &self.is_over()).finish_non_exhaustive()
    }
}

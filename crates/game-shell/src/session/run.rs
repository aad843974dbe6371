//! One run of the program.

use std::fmt;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use clap::Parser;
use web_time::Instant;

use super::timeline::Timeline;
use super::{first_screen, window_size};
use crate::app::{App, Context};
use crate::capabilities::Capabilities;
use crate::command::{Arguments, Start, check_outputs};
use crate::error::Error;
use crate::games;
use crate::host::Host;
use crate::host::memory::MemoryHost;
use crate::input::{Input, KeyboardLayout};
use crate::library::Library;
use crate::scene::{Extent, Look, Scene, Sound, TextMetrics};
use crate::settings::general;

/// How long a game that is being opened is waited for, so that mostly it comes with the key that asked.
const OPENING_PATIENCE: Duration = Duration::from_millis(15);

/// One run of the program. Inputs and updates are handed their time, so a test can use a fast clock.
/// Dropping it saves everything.
///
/// ```
/// use std::time::Instant;
///
/// use game_shell::Session;
/// use game_shell::input::{Input, Key, Stroke};
/// use game_shell::scene::{Node, Viewport};
///
/// let mut session = Session::in_memory(&["mines", "--seed", "1"])?;
/// session.input(Instant::now(), Input::Resize(Viewport::characters(80, 24)));
/// session.input(Instant::now(), Input::Key(Key::Space, Stroke::Tap));
/// assert!(session.scene().nodes.iter().any(|node| matches!(node, Node::Tiles(_))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Session {
    app: App,
    timeline: Timeline,
    stopped: Arc<AtomicBool>,
    is_closed: bool,
}

impl Session {
    /// A session without [`main`](crate::main), for tests and benchmarks. `args` is a command line that
    /// plays, without the program's name; settings and games are kept under `home`.
    #[cfg(not(target_family = "wasm"))]
    pub fn open(args: &[&str], home: &std::path::Path) -> Result<Self, Error> {
        Self::on_host(args, &crate::host::native::host_at(home))
    }

    /// The same with an empty home that is kept in memory. It has no files and no threads: slow work is
    /// done within the call that asks for it, and its result shows at the next [`update`](Self::update).
    pub fn in_memory(args: &[&str]) -> Result<Self, Error> {
        Self::on_host(args, &MemoryHost::new().host())
    }

    pub(super) fn on_host(args: &[&str], host: &Host) -> Result<Self, Error> {
        let arguments =
            Arguments::try_parse_from(["sweepstack"].iter().chain(args)).map_err(Error::usage)?;
        Self::new(&arguments, host, Capabilities::default().with_pointer())
    }

    pub(crate) fn new(
        arguments: &Arguments,
        host: &Host,
        capabilities: Capabilities,
    ) -> Result<Self, Error> {
        check_outputs(arguments, host)?;
        let library = Library::open(host, games::CATALOG, arguments.options.record.clone())?;
        let mut cx = Context::new(library, games::ALL.schema(), capabilities);
        let start = Start::of(arguments, host, cx.settings())?;
        let first = first_screen::open(start, &arguments.options, &mut cx)?;
        let mut app = App::new(cx, games::ALL, first);
        if app.is_opening() {
            host.wait_for_loads(OPENING_PATIENCE);
        }
        app.update(0);
        Ok(Self {
            app,
            timeline: Timeline::new(host.clock.uptime()),
            stopped: Arc::default(),
            is_closed: false,
        })
    }

    /// How the player wants it to look and sound.
    pub fn look(&self) -> Look {
        general::look(self.app.cx.settings())
    }

    /// The room that the present screen would like. Size a new window by it.
    pub fn preferred_extent(&self) -> Extent {
        self.app.preferred_extent()
    }

    /// The width and the height in pixels that the player last gave a window, if they ever did. It
    /// takes the place of the preferred extent. This reads a file, so ask once, before the window opens.
    pub fn window_size(&self) -> Option<(u32, u32)> {
        window_size::read(self.host())
    }

    /// Stores the size in pixels that the player gave the window, for later runs.
    pub fn set_window_size(&mut self, width: u32, height: u32) {
        window_size::write(self.host(), width, height);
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
        self.host().waker.set(wake);
    }

    /// Delivers one input with the time at which it happened. Send the viewport before the first scene.
    pub fn input(&mut self, at: Instant, input: Input) {
        self.with_app(at, |app, now| app.input(now, input));
    }

    /// Lets time pass until `now`. Deliver the inputs that are waiting first.
    pub fn update(&mut self, now: Instant) {
        self.with_app(now, App::update);
    }

    /// What to show. Pointer input is matched against the last scene that was asked for.
    pub fn scene(&mut self) -> Scene {
        self.app.scene()
    }

    /// Takes back a scene that has been painted, so that the next one can use its memory. This is
    /// optional, and only makes the answer to a key a little quicker.
    pub fn recycle(&mut self, scene: Scene) {
        self.app.recycle(scene);
    }

    /// What to play, since the last call.
    pub fn sounds(&mut self) -> impl Iterator<Item = Sound> + use<> {
        self.app.cx.take_sounds().into_iter()
    }

    /// Text that the player has asked to copy since the last call, for the clipboard.
    pub fn copied_text(&mut self) -> Option<String> {
        self.app.cx.copied.take()
    }

    /// Whether the player has asked for the clipboard since the last call. Give it to [`paste`](Self::paste).
    pub fn take_paste_request(&mut self) -> bool {
        std::mem::take(&mut self.app.cx.wants_paste)
    }

    /// Delivers text that the player has pasted, once the real time since the last input or update has
    /// passed. A screen that has no use for it ignores it.
    pub fn paste(&mut self, text: &str) {
        self.with_app_now(|app| app.paste(text));
    }

    /// When to call [`update`](Self::update) if nothing else happens; `None` means that the loop may sleep.
    /// Motion is not counted: see [`Scene::is_moving`].
    ///
    /// Once this has been asked, being more than a second late in real time is taken to mean that the
    /// program was frozen. A game then pauses, instead of playing the time that it missed.
    pub fn next_wake(&self) -> Option<Instant> {
        self.timeline.wake_at(self.app.next_wake())
    }

    /// Whether the player has quit, or the program has been told to stop.
    pub fn is_over(&self) -> bool {
        self.app.is_over() || self.stopped.load(Ordering::Relaxed)
    }

    /// A function that ends the session from any thread.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn stopper(&self) -> impl Fn() + Send + use<> {
        let (stopped, waker) = (Arc::clone(&self.stopped), self.host().waker.clone());
        move || {
            stopped.store(true, Ordering::Relaxed);
            waker.wake();
        }
    }

    /// Saves everything. Returns what is to be said on standard error, and whether the run has failed.
    pub(crate) fn close(&mut self) -> (Vec<Error>, Result<(), Error>) {
        self.is_closed = true;
        self.app.close();
        let mut warnings = self.app.cx.finish_writing();
        let failure = self.app.cx.failure.take();
        let library = &self.app.cx.library;
        let closed = library.close().and(failure.map_or(Ok(()), Err));
        let Some(why) = library.fault() else { return (warnings, closed) };
        warnings.extend(closed.err());
        (warnings, Err(Error::failed(format_args!("some games were not saved: {why}"))))
    }

    /// The screens, with their clock where the last input or update left it.
    pub(crate) fn app_mut(&mut self) -> &mut App {
        &mut self.app
    }

    /// For what comes with no time of its own, such as a paste. The screens first catch up by the host's
    /// clock, or else what `act` begins would be as old as the last update.
    pub(super) fn with_app_now(&mut self, act: impl FnOnce(&mut App)) {
        let present = self.timeline.present(self.host().clock.uptime());
        self.with_app(present, |app, now| {
            app.update(now);
            act(app);
        });
    }

    #[cfg(test)]
    pub(super) fn start(&self) -> Instant {
        self.timeline.start
    }

    fn host(&self) -> &Host {
        self.app.cx.host()
    }

    /// It goes by what was due, so it must come before anything else changes the screens.
    fn notice_freeze(&mut self) {
        let wait = || self.app.next_wake().map(|due| due.saturating_sub(self.app.cx.now()));
        if self.timeline.has_been_frozen(self.host().clock.uptime(), wait) {
            self.app.interrupt();
        }
    }

    /// Lets `act` bring the screens to the time `at`.
    fn with_app(&mut self, at: Instant, act: impl FnOnce(&mut App, u64)) {
        self.notice_freeze();
        let now = self.timeline.millis(at);
        let was_opening = self.app.is_opening();
        act(&mut self.app, now);
        if self.app.is_opening() && !was_opening {
            self.host().wait_for_loads(OPENING_PATIENCE);
            self.app.update(now);
        }
        self.timeline.note_visit(at, self.host().clock.uptime());
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if !self.is_closed {
            _ = self.close();
        }
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session").field("is_over", &self.is_over()).finish_non_exhaustive()
    }
}

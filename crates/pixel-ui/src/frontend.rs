//! The loop: wait, hand over the input, paint.

use std::path::Path;
use std::time::{Duration, Instant};

use game_shell::input::Input;
use game_shell::{Capabilities, Film, Frontend, FrontendError, Picture, Session};
use pixel_paint::{Painter, Size, opening_size, reopening_size};

use crate::capture;
use crate::clipboard::Clipboard;
use crate::sound::Speaker;
use crate::window::{Event, Translator, Window};

/// The time between the frames of a motion.
const MOTION_FRAME: Duration = Duration::from_millis(8);
/// A mouse can report a thousand moves a second. Each is delivered, but they share frames this long.
const POINTER_FRAME: Duration = Duration::from_millis(4);

/// The window frontend, for [`game_shell::main`].
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct PixelFrontend;

impl Frontend for PixelFrontend {
    fn name(&self) -> &'static str {
        "pixel"
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities::default().with_key_releases().with_pointer().with_clipboard()
    }

    fn run(&mut self, session: &mut Session) -> Result<(), FrontendError> {
        let preferred = session.preferred_extent();
        let look = session.look();
        let chosen = session.window_size();
        let window = Window::open(|screen| match chosen {
            Some((width, height)) => reopening_size(Size { width, height }, screen.size),
            None => opening_size(preferred, screen.scaled(look), screen.size),
        })?;
        let opened = window.size();
        session.on_wake(window.waker());
        let closed = EventLoop::new(window, session).run();
        if closed != opened {
            session.set_window_size(closed.width, closed.height);
        }
        Ok(())
    }

    fn capture(
        &mut self,
        film: &mut Film,
        format: Picture,
        path: &Path,
    ) -> Result<(), FrontendError> {
        Ok(capture::write(film, format, path)?)
    }

    #[cfg(windows)]
    fn show_failure(&mut self, message: &str) {
        crate::window::show_if_unseen(message);
    }
}

struct EventLoop<'a> {
    session: &'a mut Session,
    window: Window,
    painter: Painter,
    translator: Translator,
    speaker: Speaker,
    clipboard: Clipboard,
    /// The latest time that the session has been told. It must not run backwards.
    clock: Instant,
    /// The window has lost its picture.
    exposed: bool,
}

impl<'a> EventLoop<'a> {
    fn new(window: Window, session: &'a mut Session) -> Self {
        let size = window.size();
        let clock = Instant::now();
        let painter = Painter::new(size.width, size.height, window.screen().scaled(session.look()));
        session.set_keyboard(window.keyboard_layout());
        lay_out_for(&painter, session, clock);
        Self {
            session,
            window,
            painter,
            translator: Translator::default(),
            speaker: Speaker::default(),
            clipboard: Clipboard::default(),
            clock,
            exposed: false,
        }
    }

    /// Returns the size that the window had at the end.
    fn run(&mut self) -> Size {
        loop {
            self.advance();
            if self.session.is_over() {
                return self.window.size();
            }
            let is_moving = self.show();
            let shown = self.clock;
            let next_frame = is_moving.then(|| shown + MOTION_FRAME);
            let mut until = next_frame.into_iter().chain(self.session.next_wake()).min();
            while self.deliver(until) && Instant::now() < shown + POINTER_FRAME {
                until = Some(shown + POINTER_FRAME);
            }
        }
    }

    /// Waits for events and hands them over. Returns whether the pointer moved and nothing else.
    fn deliver(&mut self, until: Option<Instant>) -> bool {
        let events = self.window.wait(until);
        for &(at, event) in &events {
            self.clock = self.clock.max(at);
            match event {
                Event::Exposed => self.exposed = true,
                Event::LayoutChanged => self.session.set_keyboard(self.window.keyboard_layout()),
                #[cfg(target_os = "macos")]
                Event::Paste => self.session.paste(&self.clipboard.text()),
                _ => {}
            }
            if let Some(input) = self.translator.translate(event, &self.painter) {
                self.session.input(self.clock, input);
            }
        }
        !events.is_empty() && events.iter().all(|(_, event)| matches!(event, Event::Pointer(..)))
    }

    fn advance(&mut self) {
        let size = self.window.size();
        let look = self.window.screen().scaled(self.session.look());
        if !self.painter.suits(size, look) {
            self.painter = Painter::new(size.width, size.height, look);
            lay_out_for(&self.painter, self.session, self.clock);
        }
        if self.session.take_paste_request() {
            self.session.paste(&self.clipboard.text());
        }
        self.clock = Instant::now();
        self.session.update(self.clock);
        for sound in self.session.sounds() {
            self.speaker.play(sound, look.volume);
        }
        if let Some(text) = self.session.copied_text() {
            self.clipboard.copy(text);
        }
    }

    /// Paints and presents. Returns whether something is in motion.
    fn show(&mut self) -> bool {
        let scene = self.session.scene();
        self.painter.paint(&scene);
        let size = self.painter.size();
        let whole = [size.area()];
        let areas = if std::mem::take(&mut self.exposed) { &whole } else { self.painter.changed() };
        self.window.present(self.painter.pixels(), size, areas);
        scene.is_moving()
    }
}

/// Has `session` lay its scenes out for `painter`.
fn lay_out_for(painter: &Painter, session: &mut Session, now: Instant) {
    session.set_text_metrics(painter.metrics());
    session.input(now, Input::Resize(painter.viewport()));
}

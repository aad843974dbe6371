//! The window on X11, which sleeps until something happens and misses nothing.

mod clock;
mod keys;
mod pixel_format;
mod xlib;

use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::Instant;

use game_shell::input::{Button, KeyboardLayout};
use pixel_paint::{Area, Size};
use x11_dl::xlib::{
    self as x, XButtonEvent, XConfigureEvent, XCrossingEvent, XEvent, XFocusChangeEvent, XKeyEvent,
    XMotionEvent,
};

use self::clock::Clock;
use self::keys::Keyboard;
use self::xlib::Connection;
use super::create::NoWindow;
use super::event::Event;
use super::screen::Screen;

/// The desktop takes the nearest, so that the icon is sharp in a title bar and in a dock.
const ICON_SIDES: [u16; 5] = [16, 32, 48, 64, 128];

pub(crate) struct Window {
    connection: Connection,
    screen: Screen,
    size: Size,
    keyboard: Keyboard,
    clock: Clock,
    /// A byte written to `wake_writer` makes `wake_reader` readable, which ends a wait.
    wake_reader: UnixStream,
    wake_writer: Arc<UnixStream>,
}

impl Window {
    /// Opens a window, at the size that `size_on` chooses for the screen.
    pub(crate) fn open(size_on: impl FnOnce(Screen) -> Size) -> Result<Self, NoWindow> {
        let (wake_reader, wake_writer) = wake_pipe()
            .map_err(|error| NoWindow::because(format!("no window could be opened ({error})")))?;
        let (mut connection, screen, size) = Connection::open(size_on)?;
        connection.set_icon(&ICON_SIDES.map(icon).concat());
        let keyboard = Keyboard::read(|code, state| connection.keysym(code, state));
        Ok(Self {
            connection,
            screen,
            size,
            keyboard,
            clock: Clock::default(),
            wake_reader,
            wake_writer: Arc::new(wake_writer),
        })
    }

    pub(crate) fn screen(&self) -> Screen {
        self.screen
    }

    pub(crate) fn keyboard_layout(&self) -> KeyboardLayout {
        self.keyboard.layout(self.connection.keyboard_group())
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// A function that ends a [`wait`](Self::wait) from any thread.
    pub(crate) fn waker(&self) -> impl Fn() + Send + Sync + 'static {
        let wake_writer = Arc::clone(&self.wake_writer);
        // If the pipe is full, a wake-up is waiting already.
        move || _ = (&*wake_writer).write(&[0])
    }

    /// Sleeps until something happens or `until` comes, and returns what happened, each with its time.
    pub(crate) fn wait(&mut self, until: Option<Instant>) -> Vec<(Instant, Event)> {
        let timeout = until.map(|until| until.saturating_duration_since(Instant::now()));
        self.connection.sleep(self.wake_reader.as_fd(), timeout);
        _ = self.wake_reader.read(&mut [0; 256]);

        let mut events = Vec::new();
        while let Some(raw) = self.connection.next_event() {
            events.extend(self.decode(&raw));
        }
        if self.connection.is_lost() {
            events.push((None, Event::Closed));
        }
        self.clock.date(&events, Instant::now())
    }

    /// Shows these areas of a picture.
    pub(crate) fn present(&mut self, pixels: &[u32], size: Size, areas: &[Area]) {
        self.connection.put(pixels, size, areas);
    }

    /// The event, with the server's time where it has one.
    fn decode(&mut self, raw: &XEvent) -> Option<(Option<u32>, Event)> {
        let timed = |time: x::Time, event| Some((Some(time as u32), event));
        let event = match raw.get_type() {
            x::KeyPress => {
                let XKeyEvent { keycode: code, state, time, .. } = raw.into();
                let lookup = |code, state| self.connection.keysym(code, state);
                let key = self.keyboard.key(code, state, lookup)?;
                return timed(time, Event::KeyDown { code, key });
            }
            x::KeyRelease => {
                let XKeyEvent { keycode: code, time, .. } = raw.into();
                return timed(time, Event::KeyUp { code });
            }
            x::ButtonPress | x::ButtonRelease => {
                let event = XButtonEvent::from(raw);
                return timed(event.time, button(&event)?);
            }
            x::MotionNotify => {
                let XMotionEvent { x, y, time, .. } = raw.into();
                return timed(time, Event::Pointer(x, y));
            }
            x::EnterNotify | x::LeaveNotify => {
                let XCrossingEvent { x, y, time, .. } = raw.into();
                return timed(time, Event::Pointer(x, y));
            }
            // With no window manager, taking the focus first reports losing the pointer's.
            x::FocusOut if XFocusChangeEvent::from(raw).detail != x::NotifyPointer => {
                Event::FocusLost
            }
            x::ConfigureNotify => {
                let XConfigureEvent { width, height, .. } = raw.into();
                self.size = Size { width: width as u32, height: height as u32 };
                Event::Resized
            }
            x::Expose => Event::Exposed,
            x::DestroyNotify => Event::Closed,
            x::ClientMessage if self.connection.is_close_request(&raw.into()) => Event::Closed,
            _ if self.connection.is_layout_change(raw) => {
                self.keyboard = Keyboard::read(|code, state| self.connection.keysym(code, state));
                Event::LayoutChanged
            }
            _ => return None,
        };
        Some((None, event))
    }
}

fn icon(side: u16) -> Vec<u64> {
    let pixels = pixel_paint::icon(side).into_iter().map(u64::from);
    [side.into(); 2].into_iter().chain(pixels).collect()
}

fn wake_pipe() -> std::io::Result<(UnixStream, UnixStream)> {
    let (wake_reader, wake_writer) = UnixStream::pair()?;
    wake_reader.set_nonblocking(true)?;
    wake_writer.set_nonblocking(true)?;
    Ok((wake_reader, wake_writer))
}

/// X11 reports the wheel as buttons 4 to 7.
fn button(event: &XButtonEvent) -> Option<Event> {
    let down = event.type_ == x::ButtonPress;
    let shift = event.state & x::ShiftMask != 0;
    let ctrl = event.state & x::ControlMask != 0;
    let click = |button| Event::Button { button, down, shift, x: event.x, y: event.y };
    Some(match (event.button, down) {
        (1, _) => click(Button::Left),
        (2, _) => click(Button::Middle),
        (3, _) => click(Button::Right),
        (4, true) => Event::wheel((0, -1), shift, ctrl),
        (5, true) => Event::wheel((0, 1), shift, ctrl),
        (6, true) => Event::wheel((-1, 0), shift, ctrl),
        (7, true) => Event::wheel((1, 0), shift, ctrl),
        _ => return None,
    })
}

//! The window on X11, which sleeps until something happens and misses nothing.

mod clock;
mod keys;
mod xlib;

use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::Instant;

use game_shell::input::Button;
use x11_dl::xlib::{
    self as x, XButtonEvent, XConfigureEvent, XCrossingEvent, XEvent, XFocusChangeEvent, XKeyEvent,
    XMotionEvent,
};

use self::clock::Clock;
use self::xlib::Connection;
use super::{Event, NoWindow};
use crate::paint::{self, Area, Canvas};
use crate::scale::Size;

const ICON_SIDE: u16 = 64;

pub(crate) struct Window {
    connection: Connection,
    size: Size,
    clock: Clock,
    /// A byte written to `bell` makes `alarm` readable, which ends a wait.
    alarm: UnixStream,
    bell: Arc<UnixStream>,
}

impl Window {
    /// Opens a window, at the size that `size_on` chooses for the screen.
    pub(crate) fn open(size_on: impl FnOnce(Size) -> Size) -> Result<Self, NoWindow> {
        let (alarm, bell) = wake_pipe()
            .map_err(|error| NoWindow::because(format!("no window could be opened ({error})")))?;
        let (mut connection, size) = Connection::open(size_on)?;
        let pixels = paint::icon(ICON_SIDE.into()).into_iter().map(u64::from);
        let icon: Vec<u64> = [ICON_SIDE.into(); 2].into_iter().chain(pixels).collect();
        connection.set_icon(&icon);
        Ok(Self { connection, size, clock: Clock::default(), alarm, bell: Arc::new(bell) })
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// A function that ends a [`wait`](Self::wait) from any thread.
    pub(crate) fn waker(&self) -> impl Fn() + Send + Sync + 'static {
        let bell = Arc::clone(&self.bell);
        // If the pipe is full, the bell has rung already.
        move || _ = (&*bell).write(&[0])
    }

    /// Sleeps until something happens or `until` comes, and returns what happened, each with its time.
    pub(crate) fn wait(&mut self, until: Option<Instant>) -> Vec<(Instant, Event)> {
        let timeout = until.map(|until| until.saturating_duration_since(Instant::now()));
        self.connection.sleep(self.alarm.as_fd(), timeout);
        _ = self.alarm.read(&mut [0; 256]);

        let mut events = Vec::new();
        while let Some(raw) = self.connection.next_event() {
            events.extend(self.decode(&raw));
        }
        if self.connection.is_lost() {
            events.push((None, Event::Closed));
        }
        self.clock.date(&events, Instant::now())
    }

    /// Shows these areas of `canvas`.
    pub(crate) fn present(&mut self, canvas: &Canvas, areas: &[Area]) {
        self.connection.put(canvas, areas);
    }

    /// The event, with the server's time where it has one.
    fn decode(&mut self, raw: &XEvent) -> Option<(Option<u32>, Event)> {
        let timed = |time: x::Time, event| Some((Some(time as u32), event));
        let event = match raw.get_type() {
            x::KeyPress => {
                let XKeyEvent { keycode: code, state, time, .. } = raw.into();
                let key = keys::key(code, state, |state| self.connection.keysym(code, state))?;
                return timed(
                    time,
                    Event::KeyDown { code, key, ctrl: state & x::ControlMask != 0 },
                );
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
            _ => return None,
        };
        Some((None, event))
    }
}

fn wake_pipe() -> std::io::Result<(UnixStream, UnixStream)> {
    let (alarm, bell) = UnixStream::pair()?;
    alarm.set_nonblocking(true)?;
    bell.set_nonblocking(true)?;
    Ok((alarm, bell))
}

/// X11 reports the wheel as buttons 4 to 7.
fn button(event: &XButtonEvent) -> Option<Event> {
    let down = event.type_ == x::ButtonPress;
    let click = |button| Event::Button { button, down, x: event.x, y: event.y };
    let sideways = event.state & x::ShiftMask != 0;
    Some(match (event.button, down) {
        (1, _) => click(Button::Left),
        (2, _) => click(Button::Middle),
        (3, _) => click(Button::Right),
        (4, true) if !sideways => Event::Scroll(0, -1),
        (5, true) if !sideways => Event::Scroll(0, 1),
        (4 | 6, true) => Event::Scroll(-1, 0),
        (5 | 7, true) => Event::Scroll(1, 0),
        _ => return None,
    })
}

//! The window's connection to the server: opening it, sleeping on it, and reading its events.

use std::ffi::{c_int, c_long, c_uint};
use std::mem::{ManuallyDrop, zeroed};
use std::os::fd::{AsRawFd, BorrowedFd};
use std::ptr::null_mut;
use std::time::Duration;

use pixel_paint::{Area, Size};
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use x11_dl::xlib::{self, Display, XEvent, Xlib};

use super::errors;
use super::probe::Probe;
use super::surface::Surface;
use crate::window::create::{NoWindow, create};
use crate::window::screen::Screen;

const EVENTS: c_long = xlib::KeyPressMask
    | xlib::KeyReleaseMask
    | xlib::ButtonPressMask
    | xlib::ButtonReleaseMask
    | xlib::PointerMotionMask
    | xlib::EnterWindowMask
    | xlib::LeaveWindowMask
    | xlib::FocusChangeMask
    | xlib::ExposureMask
    | xlib::StructureNotifyMask;
/// `XkbUseCoreKbd`: whichever keyboard is being typed on.
const KEYBOARD: c_uint = 0x100;

/// A window of minifb's whose events and pixels go through here. minifb's `update` is never called.
pub(crate) struct Connection {
    xlib: Xlib,
    /// Open for as long as `owner` lives.
    display: *mut Display,
    owner: ManuallyDrop<minifb::Window>,
    surface: Surface,
    close_request: xlib::Atom,
    /// The type of the keyboard extension's events, if the server has it.
    keyboard_event: Option<c_int>,
}

impl Connection {
    /// Opens a window, at the size that `size_on` chooses for the screen.
    pub(crate) fn open(
        size_on: impl FnOnce(Screen) -> Size,
    ) -> Result<(Self, Screen, Size), NoWindow> {
        let xlib = Xlib::open().map_err(|_| {
            NoWindow::without_x11("no display can be used without the X11 libraries")
        })?;
        let probe = Probe::open(&xlib)?;
        probe.choose_built_in_input_method()?;
        let screen = probe.screen();
        let size = size_on(screen);
        let owner = ManuallyDrop::new(create(size, probe.needs_alpha_visual()?)?);
        drop(probe);

        let (display, window) = handles(&owner).expect("minifb is built for X11 alone");
        let mut class = xlib::XClassHint {
            res_name: c"sweepstack".as_ptr().cast_mut(),
            res_class: c"Sweepstack".as_ptr().cast_mut(),
        };
        // SAFETY: the display and the window are `owner`'s, and Xlib only reads the names.
        let connection = unsafe {
            errors::survive(&xlib, display);
            (xlib.XSelectInput)(display, window, EVENTS);
            (xlib.XSetClassHint)(display, window, &raw mut class);
            // With no background, a resize does not flash black.
            (xlib.XSetWindowBackgroundPixmap)(display, window, 0);
            // minifb gives an alpha channel only to a window that asks for no title bar.
            let no_title_bar = (xlib.XInternAtom)(display, c"_MOTIF_WM_HINTS".as_ptr(), 0);
            (xlib.XDeleteProperty)(display, window, no_title_bar);
            let close_request = (xlib.XInternAtom)(display, c"WM_DELETE_WINDOW".as_ptr(), 0);
            let keyboard_event = watch_keyboard(&xlib, display);
            // This waits for the server, so whatever is painted later is seen or followed by an exposure.
            let surface = Surface::new(&xlib, display, window)
                .ok_or_else(|| NoWindow::because("the window was closed as it opened"))?;
            Self { xlib, display, owner, surface, close_request, keyboard_event }
        };
        Ok((connection, screen, size))
    }

    /// For each of its sizes, `icon` has a width, a height and that many `0xAARRGGBB` pixels.
    pub(crate) fn set_icon(&mut self, icon: &[u64]) {
        self.owner.set_icon(minifb::Icon::Buffer(icon.as_ptr(), icon.len() as u32));
    }

    #[expect(clippy::unused_self, reason = "Xlib reports the loss to the whole process")]
    pub(crate) fn is_lost(&self) -> bool {
        errors::is_lost()
    }

    /// Sleeps until there is an event, `wake` can be read, a signal comes, or `timeout` passes.
    pub(crate) fn sleep(&mut self, wake: BorrowedFd<'_>, timeout: Option<Duration>) {
        if self.is_lost() {
            return;
        }
        let millis = timeout.map_or(-1, |timeout| {
            c_int::try_from(timeout.as_micros().div_ceil(1000)).unwrap_or(c_int::MAX)
        });
        // SAFETY: the display is open, and `poll` is given an array with its true length.
        unsafe {
            // Xlib may have read events already, while it was writing.
            let millis = if (self.xlib.XQLength)(self.display) > 0 { 0 } else { millis };
            let mut files = [(self.xlib.XConnectionNumber)(self.display), wake.as_raw_fd()]
                .map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
            libc::poll(files.as_mut_ptr(), 2, millis);
            if files[0].revents & (libc::POLLHUP | libc::POLLERR) != 0 {
                errors::mark_lost();
            }
        }
    }

    /// The next event, if one is waiting.
    pub(crate) fn next_event(&mut self) -> Option<XEvent> {
        // SAFETY: the display is open, and zeroes are a valid `XEvent`.
        unsafe {
            if self.is_lost() || (self.xlib.XPending)(self.display) == 0 {
                return None;
            }
            let mut event: XEvent = zeroed();
            (self.xlib.XNextEvent)(self.display, &raw mut event);
            if event.get_type() == xlib::MappingNotify && !self.is_lost() {
                (self.xlib.XRefreshKeyboardMapping)(&raw mut event.mapping);
            }
            Some(event)
        }
    }

    /// What the key `code` types with the modifiers and the layout in `state`.
    pub(crate) fn keysym(&self, code: c_uint, state: c_uint) -> u32 {
        let mut used_modifiers = 0;
        let mut keysym = 0;
        if !self.is_lost() {
            // SAFETY: the display is open, and both results point at locals.
            unsafe {
                (self.xlib.XkbLookupKeySym)(
                    self.display,
                    code as u8,
                    state,
                    &raw mut used_modifiers,
                    &raw mut keysym,
                );
            }
        }
        keysym as u32
    }

    /// Which of the keyboard's layouts is in use.
    pub(crate) fn keyboard_group(&self) -> u32 {
        // SAFETY: the display is open, and zeroes are a valid state.
        unsafe {
            let mut state: xlib::_XkbStateRec = zeroed();
            if !self.is_lost() {
                (self.xlib.XkbGetState)(self.display, KEYBOARD, &raw mut state);
            }
            state.group.into()
        }
    }

    /// Whether `event` says that the keyboard has another layout.
    pub(crate) fn is_layout_change(&self, event: &XEvent) -> bool {
        event.get_type() == xlib::MappingNotify || Some(event.get_type()) == self.keyboard_event
    }

    pub(crate) fn is_close_request(&self, message: &xlib::XClientMessageEvent) -> bool {
        message.format == 32 && message.data.get_long(0) as xlib::Atom == self.close_request
    }

    /// Copies these areas of a picture to the window.
    pub(crate) fn put(&mut self, pixels: &[u32], size: Size, areas: &[Area]) {
        for &area in areas {
            if !self.is_lost() {
                self.surface.put(&self.xlib, pixels, size, area);
            }
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if !self.is_lost() {
            // SAFETY: nothing uses the window or its display after this.
            unsafe { ManuallyDrop::drop(&mut self.owner) }
        }
    }
}

/// Asks for an event at each switch between the keyboard's layouts, and returns the type of those events.
///
/// # Safety
///
/// `display` must be open.
unsafe fn watch_keyboard(xlib: &Xlib, display: *mut Display) -> Option<c_int> {
    let mut event = 0;
    let unused = null_mut();
    let group = xlib::XkbGroupStateMask;
    // SAFETY: Xlib skips the results that are null.
    unsafe {
        if (xlib.XkbQueryExtension)(display, unused, &raw mut event, unused, unused, unused) == 0 {
            return None;
        }
        let state = xlib::XkbStateNotify as c_uint;
        (xlib.XkbSelectEventDetails)(display, KEYBOARD, state, group, group);
    }
    Some(event)
}

fn handles(owner: &minifb::Window) -> Option<(*mut Display, xlib::Window)> {
    match (owner.display_handle().ok()?.as_raw(), owner.window_handle().ok()?.as_raw()) {
        (RawDisplayHandle::Xlib(display), RawWindowHandle::Xlib(window)) => {
            Some((display.display?.as_ptr().cast(), window.window))
        }
        _ => None,
    }
}

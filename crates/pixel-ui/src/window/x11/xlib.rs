//! The calls into Xlib, and all of the crate's unsafe code.
//!
//! minifb keeps only the latest state of each button, so a touchpad's tap falls between two looks. It
//! also cannot sleep until there is input, or show less than the whole picture. All three need its
//! connection to the server, which only Xlib can use.
#![expect(unsafe_code, reason = "Xlib is a C library")]

use std::ffi::{c_int, c_uint};
use std::mem::{ManuallyDrop, zeroed};
use std::os::fd::{AsRawFd, BorrowedFd};
use std::ptr::null;
use std::time::Duration;

use pixel_paint::{Area, Size};
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use x11_dl::xlib::{self, Display, XErrorEvent, XEvent, Xlib};

use crate::window::create::{NoWindow, create};

const EVENTS: std::ffi::c_long = xlib::KeyPressMask
    | xlib::KeyReleaseMask
    | xlib::ButtonPressMask
    | xlib::ButtonReleaseMask
    | xlib::PointerMotionMask
    | xlib::EnterWindowMask
    | xlib::LeaveWindowMask
    | xlib::FocusChangeMask
    | xlib::ExposureMask
    | xlib::StructureNotifyMask;

/// A window of minifb's whose events and pixels go through here. minifb's `update` is never called.
pub(super) struct Connection {
    xlib: Xlib,
    /// Open for as long as `owner` lives.
    display: *mut Display,
    window: xlib::Window,
    owner: ManuallyDrop<minifb::Window>,
    /// The server has gone. Xlib would end the process at the next call, before the game is saved.
    lost: bool,
}

impl Connection {
    /// Opens a window, at the size that `size_on` chooses for the screen.
    pub(super) fn open(size_on: impl FnOnce(Size) -> Size) -> Result<(Self, Size), NoWindow> {
        let xlib = Xlib::open()
            .map_err(|_| NoWindow::because("no display can be used without the X11 libraries"))?;
        // SAFETY: `probe` is checked before use and closed once. It stays open until minifb has its
        // own connection, because a server resets when its last client leaves.
        let (owner, size) = unsafe {
            (xlib.XInitThreads)();
            let probe = (xlib.XOpenDisplay)(null());
            if probe.is_null() {
                return Err(NoWindow::because("there is no display to open a window on"));
            }
            let screen = (xlib.XDefaultScreen)(probe);
            let width = (xlib.XDisplayWidth)(probe, screen) as u32;
            let height = (xlib.XDisplayHeight)(probe, screen) as u32;
            let size = size_on(Size { width, height });
            let owner = create(size);
            (xlib.XCloseDisplay)(probe);
            (owner?, size)
        };
        let (display, window) = handles(&owner).expect("minifb is built for X11 alone");
        let mut class = xlib::XClassHint {
            res_name: c"sweepstack".as_ptr().cast_mut(),
            res_class: c"Sweepstack".as_ptr().cast_mut(),
        };
        // SAFETY: the display and the window are `owner`'s, and Xlib only reads the names.
        unsafe {
            (xlib.XSetErrorHandler)(Some(ignore));
            (xlib.XSelectInput)(display, window, EVENTS);
            (xlib.XSetClassHint)(display, window, &raw mut class);
            // With no background, a resize does not flash black.
            (xlib.XSetWindowBackgroundPixmap)(display, window, 0);
            // Whatever is painted from now on is either seen or followed by an exposure.
            (xlib.XSync)(display, xlib::False);
        }
        Ok((Self { xlib, display, window, owner: ManuallyDrop::new(owner), lost: false }, size))
    }

    /// `icon` is a width, a height and that many `0xAARRGGBB` pixels.
    pub(super) fn set_icon(&mut self, icon: &[u64]) {
        self.owner.set_icon(minifb::Icon::Buffer(icon.as_ptr(), icon.len() as u32));
    }

    pub(super) fn is_lost(&self) -> bool {
        self.lost
    }

    /// Sleeps until there is an event, `wake` can be read, a signal comes, or `timeout` passes.
    pub(super) fn sleep(&mut self, wake: BorrowedFd<'_>, timeout: Option<Duration>) {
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
            self.lost |= files[0].revents & (libc::POLLHUP | libc::POLLERR) != 0;
        }
    }

    /// The next event, if one is waiting.
    pub(super) fn next_event(&mut self) -> Option<XEvent> {
        // SAFETY: the display is open, and zeroes are a valid `XEvent`.
        unsafe {
            if self.lost || (self.xlib.XPending)(self.display) == 0 {
                return None;
            }
            let mut event: XEvent = zeroed();
            (self.xlib.XNextEvent)(self.display, &raw mut event);
            if event.get_type() == xlib::MappingNotify {
                (self.xlib.XRefreshKeyboardMapping)(&raw mut event.mapping);
            }
            Some(event)
        }
    }

    /// What the key `code` types with the modifiers and the layout in `state`.
    pub(super) fn keysym(&self, code: c_uint, state: c_uint) -> u32 {
        let (mut used, mut keysym) = (0, 0);
        // SAFETY: the display is open, and both results point at locals.
        unsafe {
            (self.xlib.XkbLookupKeySym)(
                self.display,
                code as u8,
                state,
                &raw mut used,
                &raw mut keysym,
            );
        }
        keysym as u32
    }

    pub(super) fn is_close_request(&self, message: &xlib::XClientMessageEvent) -> bool {
        // SAFETY: the display is open, and the name ends in a nul.
        let close = unsafe {
            (self.xlib.XInternAtom)(self.display, c"WM_DELETE_WINDOW".as_ptr(), xlib::False)
        };
        message.format == 32 && message.data.get_long(0) as xlib::Atom == close
    }

    /// Copies these areas of a picture to the window.
    pub(super) fn put(&mut self, pixels: &[u32], size: Size, areas: &[Area]) {
        if self.lost {
            return;
        }
        assert_eq!(pixels.len(), size.width as usize * size.height as usize);
        let Self { ref xlib, display, .. } = *self;
        let bounds = size.area();
        // SAFETY: the image describes exactly the picture, which Xlib only reads, and only within its
        // bounds. minifb has checked that the screen takes 32 bits a pixel.
        unsafe {
            let screen = (xlib.XDefaultScreen)(display);
            let mut image = xlib::XImage {
                width: bounds.width(),
                height: bounds.height(),
                format: xlib::ZPixmap,
                data: pixels.as_ptr().cast_mut().cast(),
                byte_order: if cfg!(target_endian = "big") {
                    xlib::MSBFirst
                } else {
                    xlib::LSBFirst
                },
                bitmap_unit: 32,
                bitmap_pad: 32,
                depth: (xlib.XDefaultDepth)(display, screen),
                bytes_per_line: 4 * bounds.width(),
                bits_per_pixel: 32,
                ..zeroed()
            };
            if (xlib.XInitImage)(&raw mut image) == 0 {
                return;
            }
            let (context, image) = ((xlib.XDefaultGC)(display, screen), &raw mut image);
            for area in areas {
                let (x, y) = (area.left, area.top);
                let (width, height) = (area.width() as u32, area.height() as u32);
                (xlib.XPutImage)(display, self.window, context, image, x, y, x, y, width, height);
            }
            (xlib.XFlush)(display);
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if !self.lost {
            // SAFETY: nothing uses the window or its display after this.
            unsafe { ManuallyDrop::drop(&mut self.owner) }
        }
    }
}

fn handles(owner: &minifb::Window) -> Option<(*mut Display, xlib::Window)> {
    match (owner.display_handle().ok()?.as_raw(), owner.window_handle().ok()?.as_raw()) {
        (RawDisplayHandle::Xlib(display), RawWindowHandle::Xlib(window)) => {
            Some((display.display?.as_ptr().cast(), window.window))
        }
        _ => None,
    }
}

/// A request fails when another program has just destroyed the window. Xlib's own handler would exit.
extern "C" fn ignore(_: *mut Display, _: *mut XErrorEvent) -> c_int {
    0
}

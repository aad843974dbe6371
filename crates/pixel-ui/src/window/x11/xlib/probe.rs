//! A look at the display before minifb opens it.
//!
//! minifb crashes while cleaning up after a display or an input method that it cannot use, so it is
//! only asked for what will work.

use std::ffi::CStr;
use std::mem::zeroed;
use std::ptr::{null, null_mut};
use std::{env, slice};

use pixel_paint::Size;
use x11_dl::xlib::{self, Display, Xlib};

use crate::window::create::NoWindow;
use crate::window::screen::{Screen, USUAL_DPI};

/// A connection of its own. Keep it until minifb has one: a server resets when its last client leaves.
pub(super) struct Probe<'a> {
    xlib: &'a Xlib,
    display: *mut Display,
    screen: i32,
}

impl<'a> Probe<'a> {
    pub(super) fn open(xlib: &'a Xlib) -> Result<Self, NoWindow> {
        // SAFETY: the display is checked before use.
        unsafe {
            (xlib.XInitThreads)();
            let display = (xlib.XOpenDisplay)(null());
            if display.is_null() {
                return Err(NoWindow::without_x11("there is no display to open a window on"));
            }
            Ok(Self { xlib, display, screen: (xlib.XDefaultScreen)(display) })
        }
    }

    pub(super) fn screen(&self) -> Screen {
        let Self { xlib, display, screen } = *self;
        // SAFETY: the display is open, and a resource is null or a string that the display owns.
        unsafe {
            let width = (xlib.XDisplayWidth)(display, screen) as u32;
            let height = (xlib.XDisplayHeight)(display, screen) as u32;
            let dpi = (xlib.XGetDefault)(display, c"Xft".as_ptr(), c"dpi".as_ptr());
            let dpi = if dpi.is_null() { c"" } else { CStr::from_ptr(dpi) };
            let dpi = dpi.to_string_lossy().trim().parse().unwrap_or(USUAL_DPI);
            Screen::new(Size { width, height }, dpi)
        }
    }

    /// Whether the window needs the visual with an alpha channel. minifb takes only 32 bits a pixel,
    /// and on a shallower screen that visual has them: the server converts.
    pub(super) fn needs_alpha_visual(&self) -> Result<bool, NoWindow> {
        let Self { xlib, display, screen } = *self;
        // SAFETY: the display is open and owns its visual, and zeroes are a valid `XVisualInfo`.
        unsafe {
            let depth = (xlib.XDefaultDepth)(display, screen);
            let class = (*(xlib.XDefaultVisual)(display, screen)).class;
            if matches!(class, xlib::TrueColor | xlib::DirectColor) && self.has_wide_pixels(depth) {
                return Ok(false);
            }
            let mut visual = zeroed();
            if (xlib.XMatchVisualInfo)(display, screen, 32, xlib::TrueColor, &raw mut visual) != 0 {
                return Ok(true);
            }
            Err(NoWindow::because(format!(
                "this display has {depth}-bit colour, and the window needs 32 bits a pixel"
            )))
        }
    }

    fn has_wide_pixels(&self, depth: i32) -> bool {
        let mut count = 0;
        // SAFETY: the display is open. The list holds `count` formats, and is freed after its last use.
        unsafe {
            let list = (self.xlib.XListPixmapFormats)(self.display, &raw mut count);
            if list.is_null() {
                return false;
            }
            let formats = slice::from_raw_parts(list, count as usize);
            let found = formats.iter().any(|it| it.depth == depth && it.bits_per_pixel == 32);
            (self.xlib.XFree)(list.cast());
            found
        }
    }

    /// minifb insists on an input method, though keys are read without one. This picks the one that is
    /// built into Xlib, since any other may be absent or stuck.
    pub(super) fn choose_built_in_input_method(&self) -> Result<(), NoWindow> {
        const VARIABLE: &str = "XMODIFIERS";
        // SAFETY: minifb has Xlib read the variable, so there is no other way to choose. Rust's own
        // readers take a lock, and no other thread of this program runs C that reads the environment.
        // The display is open, and the method is checked before it is closed.
        unsafe {
            if env::var_os(VARIABLE).is_some() {
                env::set_var(VARIABLE, "@im=none");
            }
            (self.xlib.XSetLocaleModifiers)(c"".as_ptr());
            let method = (self.xlib.XOpenIM)(self.display, null_mut(), null_mut(), null_mut());
            if method.is_null() {
                return Err(NoWindow::because(
                    "X11's locale files are missing or unreadable (check XLOCALEDIR and libX11's data)",
                ));
            }
            (self.xlib.XCloseIM)(method);
        }
        Ok(())
    }
}

impl Drop for Probe<'_> {
    fn drop(&mut self) {
        // SAFETY: the display is open, and nothing uses it after this.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}

//! Keeps Xlib from ending the process, which it does on any error, before the game is saved.

use std::ffi::{c_int, c_void};
use std::mem::transmute;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, Ordering};

use x11_dl::xlib::{Display, XErrorEvent, Xlib};

/// Xlib has one handler for the whole process, and passes it no data.
static LOST: AtomicBool = AtomicBool::new(false);

type ExitHandler = extern "C" fn(*mut Display, *mut c_void);
type SetExitHandler = unsafe extern "C" fn(*mut Display, ExitHandler, *mut c_void);

/// Makes failed calls on `display` return.
///
/// # Safety
///
/// `display` must be open.
pub(super) unsafe fn survive(xlib: &Xlib, display: *mut Display) {
    LOST.store(false, Ordering::Relaxed);
    // SAFETY: the handlers and `SetExitHandler` have the signatures in Xlib.h, and the library is
    // never unloaded. `x11_dl` lacks that function, which came with libX11 1.7.
    unsafe {
        (xlib.XSetErrorHandler)(Some(ignore_failed_request));
        (xlib.XSetIOErrorHandler)(Some(note_lost_connection));
        let library = libc::dlopen(c"libX11.so.6".as_ptr(), libc::RTLD_LAZY);
        let function = libc::dlsym(library, c"XSetIOErrorExitHandler".as_ptr());
        if !function.is_null() {
            transmute::<*mut c_void, SetExitHandler>(function)(display, do_not_exit, null_mut());
        }
    }
}

/// Whether the server has gone. Xlib must not be called after that.
pub(super) fn is_lost() -> bool {
    LOST.load(Ordering::Relaxed)
}

pub(super) fn mark_lost() {
    LOST.store(true, Ordering::Relaxed);
}

/// A request fails when another program has just destroyed the window.
extern "C" fn ignore_failed_request(_: *mut Display, _: *mut XErrorEvent) -> c_int {
    0
}

extern "C" fn note_lost_connection(_: *mut Display) -> c_int {
    mark_lost();
    0
}

extern "C" fn do_not_exit(_: *mut Display, _: *mut c_void) {}

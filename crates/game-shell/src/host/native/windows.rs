//! The one thing that Windows offers only through an unsafe call.

#![expect(unsafe_code, reason = "no crate lets a handler of a closing console wait")]

use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};

use crate::host::task::lock;

/// Windows waits five seconds for a program whose console closes.
const TIME_TO_SAVE: Duration = Duration::from_millis(4500);

static STOP: Mutex<Option<Box<dyn FnOnce() + Send>>> = Mutex::new(None);

/// Calls `stop` from another thread at Ctrl-C, or when the console closes. A second Ctrl-C ends the
/// program at once.
pub(crate) fn on_stop(stop: impl FnOnce() + Send + 'static) {
    *lock(&STOP) = Some(Box::new(stop));
    // SAFETY: the handler is a function of the right type, and any thread may run it.
    unsafe { SetConsoleCtrlHandler(Some(handle), 1) };
}

/// Returns whether the program has dealt with `event`.
extern "system" fn handle(event: u32) -> i32 {
    let stop = lock(&STOP).take();
    let is_first = stop.map(|stop| stop()).is_some();
    // For any other event, returning ends the program.
    if event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT {
        thread::sleep(TIME_TO_SAVE);
    }
    is_first.into()
}

//! Waiting for the window's messages, and the procedure that gets them before minifb's does.

use std::cell::RefCell;
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::ValidateRect;
use windows_sys::Win32::System::SystemInformation::GetTickCount;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    ReleaseCapture, SetCapture, TME_LEAVE, TRACKMOUSEEVENT, TrackMouseEvent, VK_CONTROL, VK_RMENU,
    VK_SHIFT,
};
use windows_sys::Win32::UI::Shell::DefSubclassProc;
use windows_sys::Win32::UI::WindowsAndMessaging as wm;

use super::desktop::place;
use super::keyboard::{KeyState, layout_in_use};
use super::surface::repaint;
use crate::window::windows::decode::Message;

/// The bits of a mouse message that say that the left, the right or the middle button is down.
const BUTTONS_DOWN: WPARAM = 0b1_0011;

thread_local! {
    /// The messages that have come since they were last taken.
    static INBOX: RefCell<Vec<Message>> = const { RefCell::new(Vec::new()) };
}

/// Sleeps until there is a message or `timeout` is over, and returns all that have come.
pub(in crate::window::windows) fn wait(timeout: Option<Duration>) -> Vec<Message> {
    const FOR_EVER: u32 = u32::MAX;
    let in_millis = |time: Duration| time.as_micros().div_ceil(1000).try_into().ok();
    // Some messages come during other calls, and do not end a sleep.
    let has_some = INBOX.with_borrow(|inbox| !inbox.is_empty());
    let millis = if has_some { 0 } else { timeout.and_then(in_millis).unwrap_or(FOR_EVER) };
    let mut message = wm::MSG::default();
    // SAFETY: no handles are waited for, and only a message that Windows has filled in is passed on.
    unsafe {
        let (input, flags) = (wm::QS_ALLINPUT, wm::MWMO_INPUTAVAILABLE);
        wm::MsgWaitForMultipleObjectsEx(0, null(), millis, input, flags);
        while wm::PeekMessageW(&raw mut message, null_mut(), 0, 0, wm::PM_REMOVE) != 0 {
            wm::DispatchMessageW(&raw const message);
        }
    }
    INBOX.take()
}

/// # Safety
///
/// Only Windows may call it, with a message for a window.
pub(super) unsafe extern "system" fn procedure(
    window: HWND,
    kind: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    let message = describe(kind, wparam, lparam);
    INBOX.with_borrow_mut(|inbox| inbox.push(message));
    // SAFETY: the window is alive while it gets messages, and a change of DPI points to a rectangle.
    unsafe {
        match kind {
            // The release then comes here wherever the pointer is.
            wm::WM_LBUTTONDOWN | wm::WM_RBUTTONDOWN | wm::WM_MBUTTONDOWN => _ = SetCapture(window),
            wm::WM_LBUTTONUP | wm::WM_RBUTTONUP | wm::WM_MBUTTONUP => {
                if wparam & BUTTONS_DOWN == 0 {
                    ReleaseCapture();
                }
            }
            wm::WM_MOUSEMOVE => ask_for_leave(window),
            wm::WM_DPICHANGED => place(window, *(lparam as *const RECT)),
            wm::WM_PAINT => {
                repaint(window);
                ValidateRect(window, null());
            }
            // The loop closes the window. Alt and F10 are keys here, and open no menu.
            wm::WM_CLOSE | wm::WM_KEYFIRST..=wm::WM_KEYLAST => {}
            _ => return DefSubclassProc(window, kind, wparam, lparam),
        }
    }
    0
}

fn describe(kind: u32, wparam: WPARAM, lparam: LPARAM) -> Message {
    let is_input =
        matches!(kind, wm::WM_KEYFIRST..=wm::WM_KEYLAST | wm::WM_MOUSEFIRST..=wm::WM_MOUSELAST);
    let is_press = matches!(kind, wm::WM_KEYDOWN | wm::WM_SYSKEYDOWN);
    let keys = KeyState::of_message();
    Message {
        at: if is_input { time_of_input() } else { Instant::now() },
        kind,
        wparam,
        lparam,
        shift: keys.is_down(VK_SHIFT),
        ctrl: keys.is_down(VK_CONTROL),
        right_alt: keys.is_down(VK_RMENU),
        typed: if is_press { keys.typed(wparam as u32, layout_in_use()) } else { None },
    }
}

/// Windows stamps input by a clock that moves in steps of 16 ms. So input is dated by its arrival,
/// and by its stamp only if it has waited longer than a step.
fn time_of_input() -> Instant {
    const STEP: Duration = Duration::from_millis(16);
    /// A program that types can give any stamp.
    const LONGEST_WAIT: Duration = Duration::from_secs(10);
    let now = Instant::now();
    // SAFETY: neither call takes an argument.
    let ticks = unsafe { GetTickCount().wrapping_sub(wm::GetMessageTime().cast_unsigned()) };
    let waited = Duration::from_millis(ticks.into());
    if waited <= STEP || waited > LONGEST_WAIT {
        return now;
    }
    now.checked_sub(waited).unwrap_or(now)
}

/// Windows says that the pointer has left only once for each time that it is asked.
fn ask_for_leave(window: HWND) {
    let mut request = TRACKMOUSEEVENT {
        cbSize: size_of::<TRACKMOUSEEVENT>() as u32,
        dwFlags: TME_LEAVE,
        hwndTrack: window,
        dwHoverTime: 0,
    };
    // SAFETY: the request states its own size.
    unsafe { TrackMouseEvent(&raw mut request) };
}

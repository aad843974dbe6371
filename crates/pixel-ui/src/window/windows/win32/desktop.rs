//! The room on the desktop, and putting a new window into it.

use std::ptr::null_mut;

use pixel_paint::Size;
use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, HMONITOR, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromPoint,
    MonitorFromWindow,
};
use windows_sys::Win32::UI::HiDpi::{
    AdjustWindowRectExForDpi, GetDpiForMonitor, GetDpiForWindow, MDT_EFFECTIVE_DPI,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    SWP_NOACTIVATE, SWP_NOZORDER, SetWindowPos, WS_OVERLAPPEDWINDOW,
};

use crate::window::screen::Screen;

/// What the task bar leaves of one monitor.
struct WorkArea {
    bounds: RECT,
    dpi: u32,
}

impl WorkArea {
    fn of(monitor: HMONITOR) -> Self {
        let mut info =
            MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
        let (mut dpi, mut dpi_down) = (0, 0);
        // SAFETY: each pointer is to a value of the type that is written. A stale monitor only fails.
        unsafe {
            GetMonitorInfoW(monitor, &raw mut info);
            GetDpiForMonitor(monitor, MDT_EFFECTIVE_DPI, &raw mut dpi, &raw mut dpi_down);
        }
        Self { bounds: info.rcWork, dpi }
    }

    fn main() -> Self {
        // SAFETY: it takes no pointer. The main monitor is the one with the origin.
        Self::of(unsafe { MonitorFromPoint(POINT::default(), MONITOR_DEFAULTTONEAREST) })
    }

    /// The width and the height that a window's title bar and borders add.
    fn frame(&self) -> (i32, i32) {
        let mut frame = RECT::default();
        // SAFETY: the pointer is to a rectangle.
        unsafe { AdjustWindowRectExForDpi(&raw mut frame, WS_OVERLAPPEDWINDOW, 0, 0, self.dpi) };
        sides(frame)
    }

    /// Its size is that of the largest picture whose window fits.
    fn screen(&self) -> Screen {
        let (width, height) = sides(self.bounds);
        let (frame_width, frame_height) = self.frame();
        let width = (width - frame_width).max(1) as u32;
        let height = (height - frame_height).max(1) as u32;
        Screen::new(Size { width, height }, self.dpi as f32)
    }
}

pub(crate) fn main_screen() -> Screen {
    WorkArea::main().screen()
}

/// The screen that has most of `window`.
pub(super) fn screen_of(window: HWND) -> Screen {
    // SAFETY: neither call takes a pointer, and a stale window only fails.
    let (monitor, dpi) =
        unsafe { (MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), GetDpiForWindow(window)) };
    WorkArea { dpi, ..WorkArea::of(monitor) }.screen()
}

/// Puts `window` in the middle of the main screen, around a picture of `size`. Where Windows puts a
/// new one, its foot can be behind the task bar.
pub(super) fn centre(window: HWND, size: Size) {
    let area = WorkArea::main();
    let (frame_width, frame_height) = area.frame();
    let width = size.width as i32 + frame_width;
    let height = size.height as i32 + frame_height;
    let left = (area.bounds.left + area.bounds.right - width) / 2;
    let top = (area.bounds.top + area.bounds.bottom - height) / 2;
    place(window, RECT { left, top, right: left + width, bottom: top + height });
}

pub(super) fn place(window: HWND, bounds: RECT) {
    let (width, height) = sides(bounds);
    let flags = SWP_NOZORDER | SWP_NOACTIVATE;
    // SAFETY: it takes no pointer, and a stale window only fails.
    unsafe { SetWindowPos(window, null_mut(), bounds.left, bounds.top, width, height, flags) };
}

fn sides(rectangle: RECT) -> (i32, i32) {
    (rectangle.right - rectangle.left, rectangle.bottom - rectangle.top)
}

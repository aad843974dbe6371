//! A window of minifb's whose messages and pixels go through here. minifb's `update` is never called.

use std::ptr::{null, null_mut};

use pixel_paint::{Area, Size};
use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::Media::timeBeginPeriod;
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::Input::Ime::ImmAssociateContext;
use windows_sys::Win32::UI::Shell::SetWindowSubclass;
use windows_sys::Win32::UI::WindowsAndMessaging as wm;

use super::desktop::{centre, screen_of};
use super::procedure::procedure;
use super::surface;
use crate::window::screen::Screen;

/// The number that the build gives the icon among the program's resources.
const ICON_RESOURCE: usize = 1;

pub(crate) struct Subclassed {
    /// Alive for as long as its owner is.
    window: HWND,
    _owner: minifb::Window,
}

impl Subclassed {
    /// Takes over `owner`, and gives it room for a picture of `size`.
    pub(crate) fn new(owner: minifb::Window, size: Size) -> Self {
        let window = owner.get_window_handle();
        // SAFETY: the window is alive, and belongs to this thread.
        unsafe {
            SetWindowSubclass(window, Some(procedure), 0, 0);
            // An input method would take the letter keys for itself.
            ImmAssociateContext(window, null_mut());
            // Otherwise a sleep can last 15 ms too long, which shows in a piece that slides.
            timeBeginPeriod(1);
        }
        set_icon(window, wm::ICON_SMALL, wm::SM_CXSMICON);
        set_icon(window, wm::ICON_BIG, wm::SM_CXICON);
        centre(window, size);
        Self { window, _owner: owner }
    }

    pub(crate) fn screen(&self) -> Screen {
        screen_of(self.window)
    }

    /// `None` while it is minimised.
    pub(crate) fn size(&self) -> Option<Size> {
        // SAFETY: it takes no pointer.
        let is_minimised = unsafe { wm::IsIconic(self.window) != 0 };
        let size = surface::size_of_inside(self.window);
        (!is_minimised && size.width > 0 && size.height > 0).then_some(size)
    }

    pub(crate) fn waker(&self) -> impl Fn() + Send + Sync + 'static {
        let window = self.window as usize;
        // SAFETY: any thread may post, and the message does nothing to whatever window gets it.
        move || _ = unsafe { wm::PostMessageW(window as HWND, wm::WM_NULL, 0, 0) }
    }

    /// Shows one area of a picture.
    pub(crate) fn put(&mut self, pixels: &[u32], size: Size, area: Area) {
        surface::put(self.window, pixels, size, area);
    }
}

/// Gives `window` the program's icon as its `kind` of icon, at the size that `metric` names.
fn set_icon(window: HWND, kind: u32, metric: i32) {
    // SAFETY: a resource's number stands in place of its name. Without that resource the icon is
    // null, which is allowed.
    unsafe {
        let side = wm::GetSystemMetrics(metric);
        let name = std::ptr::without_provenance(ICON_RESOURCE);
        let icon = wm::LoadImageW(GetModuleHandleW(null()), name, wm::IMAGE_ICON, side, side, 0);
        wm::SendMessageW(window, wm::WM_SETICON, kind as usize, icon as isize);
    }
}

//! Copies pixels to the window, and keeps them for when the loop cannot paint.

use std::cell::RefCell;

use pixel_paint::{Area, Size};
use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    BITMAPINFO, BITMAPINFOHEADER, DIB_RGB_COLORS, GetDC, ReleaseDC, SetDIBitsToDevice,
};
use windows_sys::Win32::UI::WindowsAndMessaging::GetClientRect;

thread_local! {
    /// The picture as it was last shown, and its width.
    static SHOWN: RefCell<(Vec<u32>, usize)> = const { RefCell::new((Vec::new(), 1)) };
}

/// Shows one area of a picture.
pub(super) fn put(window: HWND, pixels: &[u32], size: Size, area: Area) {
    copy_to(window, pixels, size, area);
    SHOWN.with_borrow_mut(|(shown, width)| {
        *width = size.width as usize;
        shown.resize(pixels.len(), 0);
        for row in area.top as usize..area.bottom as usize {
            let part = row * *width + area.left as usize..row * *width + area.right as usize;
            shown[part.clone()].copy_from_slice(&pixels[part]);
        }
    });
}

/// Shows the last picture again, with its background around it. The loop stands still while an edge
/// of the window is dragged.
pub(super) fn repaint(window: HWND) {
    let size = size_of_inside(window);
    let pixels = SHOWN.with_borrow(|(shown, width)| {
        let mut pixels = vec![*shown.last()?; size.width as usize * size.height as usize];
        let common = (*width).min(size.width as usize);
        for (new, old) in pixels.chunks_mut(size.width.max(1) as usize).zip(shown.chunks(*width)) {
            new[..common].copy_from_slice(&old[..common]);
        }
        Some(pixels)
    });
    if let Some(pixels) = pixels {
        copy_to(window, &pixels, size, size.area());
    }
}

pub(super) fn size_of_inside(window: HWND) -> Size {
    let mut inside = RECT::default();
    // SAFETY: the pointer is to a rectangle, and a stale window only fails.
    unsafe { GetClientRect(window, &raw mut inside) };
    Size { width: inside.right.max(0) as u32, height: inside.bottom.max(0) as u32 }
}

fn copy_to(window: HWND, pixels: &[u32], size: Size, area: Area) {
    let width = size.width as usize;
    // Only the area's own rows are handed over, as Windows would count the others from the bottom.
    let rows = &pixels[area.top as usize * width..area.bottom as usize * width];
    let header = BITMAPINFOHEADER {
        biSize: size_of::<BITMAPINFOHEADER>() as u32,
        biWidth: size.width as i32,
        biHeight: -area.height(),
        biPlanes: 1,
        biBitCount: 32,
        ..Default::default()
    };
    let format = BITMAPINFO { bmiHeader: header, ..Default::default() };
    // SAFETY: a stale window only fails. The format describes exactly `rows`, which are only read.
    unsafe {
        let context = GetDC(window);
        SetDIBitsToDevice(
            context,
            area.left,
            area.top,
            area.width() as u32,
            area.height() as u32,
            area.left,
            0,
            0,
            area.height() as u32,
            rows.as_ptr().cast(),
            &raw const format,
            DIB_RGB_COLORS,
        );
        ReleaseDC(window, context);
    }
}

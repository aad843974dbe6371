//! Copies pixels to the window.

use std::mem::zeroed;
use std::ptr::null_mut;

use pixel_paint::{Area, Size};
use x11_dl::xlib::{self, Display, XWindowAttributes, Xlib};

use crate::window::x11::pixel_format::PixelFormat;

const BYTE_ORDER: i32 = if cfg!(target_endian = "big") { xlib::MSBFirst } else { xlib::LSBFirst };

pub(super) struct Surface {
    display: *mut Display,
    window: xlib::Window,
    /// The server frees it when the connection closes.
    context: xlib::GC,
    depth: i32,
    /// `None` if the window takes the painter's pixels as they are.
    format: Option<PixelFormat>,
}

impl Surface {
    /// `None` if the window is gone already.
    ///
    /// # Safety
    ///
    /// `display` must be open for as long as the surface is used.
    pub(super) unsafe fn new(
        xlib: &Xlib,
        display: *mut Display,
        window: xlib::Window,
    ) -> Option<Self> {
        // SAFETY: zeroes are valid attributes, and their visual is read only once Xlib has set it.
        unsafe {
            let mut attributes: XWindowAttributes = zeroed();
            if (xlib.XGetWindowAttributes)(display, window, &raw mut attributes) == 0 {
                return None;
            }
            let XWindowAttributes { depth, visual, .. } = attributes;
            let xlib::Visual { red_mask, green_mask, blue_mask, .. } = *visual;
            let masks = [red_mask, green_mask, blue_mask].map(|mask| mask as u32);
            let context = (xlib.XCreateGC)(display, window, 0, null_mut());
            Some(Self { display, window, context, depth, format: PixelFormat::new(masks, depth) })
        }
    }

    /// Shows one area of a picture.
    pub(super) fn put(&self, xlib: &Xlib, pixels: &[u32], size: Size, area: Area) {
        let Some(format) = &self.format else {
            return self.put_image(xlib, pixels, size.area(), area);
        };
        let rows = pixels.chunks(size.width as usize).take(area.bottom as usize);
        let within = rows
            .skip(area.top as usize)
            .flat_map(|row| &row[area.left as usize..area.right as usize]);
        let converted: Vec<u32> = within.map(|&pixel| format.convert(pixel)).collect();
        self.put_image(xlib, &converted, area, area);
    }

    /// Shows `area` out of `pixels`, which are those of `bounds`.
    fn put_image(&self, xlib: &Xlib, pixels: &[u32], bounds: Area, area: Area) {
        assert_eq!(pixels.len(), (bounds.width() * bounds.height()) as usize);
        // SAFETY: the display is open. The image describes exactly `pixels`, which Xlib only reads, and
        // only within its bounds. The probe has checked that the window takes 32 bits a pixel.
        unsafe {
            let mut image = xlib::XImage {
                width: bounds.width(),
                height: bounds.height(),
                format: xlib::ZPixmap,
                data: pixels.as_ptr().cast_mut().cast(),
                byte_order: BYTE_ORDER,
                bitmap_unit: 32,
                bitmap_pad: 32,
                depth: self.depth,
                bytes_per_line: 4 * bounds.width(),
                bits_per_pixel: 32,
                ..zeroed()
            };
            if (xlib.XInitImage)(&raw mut image) == 0 {
                return;
            }
            (xlib.XPutImage)(
                self.display,
                self.window,
                self.context,
                &raw mut image,
                area.left - bounds.left,
                area.top - bounds.top,
                area.left,
                area.top,
                area.width() as u32,
                area.height() as u32,
            );
            // Xlib cannot empty its buffer once the connection is lost, so it must never be nearly full.
            (xlib.XFlush)(self.display);
        }
    }
}

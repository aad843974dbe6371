//! The canvas. It has one pixel for each of the screen's, at any zoom.

use game_shell::scene::{Look, Point, Rect, Scene};
use pixel_paint::{Area, Painter, Screen, Size, unpack};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, ImageData, MouseEvent};

use super::dom::{element, window};

pub(super) struct Display {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    pub(super) painter: Painter,
    screen: Screen,
    /// The pixels of one area, as a canvas takes them.
    rgba: Vec<u8>,
}

impl Display {
    pub(super) fn new(look: Look) -> Self {
        let canvas: HtmlCanvasElement = element("picture");
        let context = canvas.get_context("2d").ok().flatten().expect("a canvas can draw");
        let screen = measure_screen();
        let painter = Painter::for_screen(screen, look);
        let display =
            Self { canvas, context: context.unchecked_into(), painter, screen, rgba: Vec::new() };
        display.fit_canvas();
        display
    }

    /// Takes a new painter if the room or the look calls for one, and tells whether it did.
    pub(super) fn refit(&mut self, look: Look) -> bool {
        let screen = measure_screen();
        if screen == self.screen && self.painter.suits_screen(screen, look) {
            return false;
        }
        self.screen = screen;
        self.painter = Painter::for_screen(screen, look);
        self.fit_canvas();
        true
    }

    /// Paints `scene`, and copies what has changed to the canvas.
    pub(super) fn show(&mut self, scene: &Scene) {
        self.painter.paint(scene);
        for area in self.painter.changed().to_vec() {
            self.copy(area);
        }
    }

    /// A browser that is short of memory may drop the picture, and say so when it is ready for a new one.
    pub(super) fn show_again(&mut self) {
        self.copy(self.screen.size.area());
    }

    /// Where an event happened in the scene.
    pub(super) fn point_of(&self, event: &MouseEvent) -> Point {
        let corner = self.canvas.get_bounding_client_rect();
        let pixel =
            |at: f64, edge: f64| ((at - edge) * f64::from(self.screen.density)).floor() as i32;
        let at: &PreciseEvent = event.unchecked_ref();
        self.painter.point_at(pixel(at.x(), corner.left()), pixel(at.y(), corner.top()))
    }

    /// The left, top, width and height of `rect`, in the page's own pixels.
    pub(super) fn place_of(&self, rect: Rect) -> [f32; 4] {
        let columns = self.painter.viewport().extent.columns;
        let column = self.screen.size.width as f32 / self.screen.density / columns;
        [rect.x, 2.0 * rect.y, rect.width, 2.0 * rect.height].map(|length| length * column)
    }

    fn fit_canvas(&self) {
        let Screen { size, density, .. } = self.screen;
        self.canvas.set_width(size.width);
        self.canvas.set_height(size.height);
        for (name, pixels) in [("width", size.width), ("height", size.height)] {
            _ = self.canvas.style().set_property(name, &format!("{}px", pixels as f32 / density));
        }
    }

    fn copy(&mut self, area: Area) {
        let rows = self.painter.pixels().chunks(self.screen.size.width as usize);
        self.rgba.resize((area.width() * area.height() * 4) as usize, 0);
        let lines = self.rgba.as_chunks_mut::<4>().0.chunks_mut(area.width().max(1) as usize);
        for (line, row) in lines.zip(rows.skip(area.top as usize)) {
            for (target, &pixel) in line.iter_mut().zip(&row[area.left as usize..]) {
                let [red, green, blue] = unpack(pixel);
                *target = [red, green, blue, u8::MAX];
            }
        }
        if let Ok(image) =
            ImageData::new_with_u8_clamped_array(Clamped(&self.rgba), area.width() as u32)
        {
            _ = self.context.put_image_data(&image, area.left.into(), area.top.into());
        }
    }
}

#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    /// web-sys rounds these to whole pixels of the page, which may be several of the screen.
    type PreciseEvent;

    #[wasm_bindgen(method, getter = clientX)]
    fn x(this: &PreciseEvent) -> f64;

    #[wasm_bindgen(method, getter = clientY)]
    fn y(this: &PreciseEvent) -> f64;
}

fn measure_screen() -> Screen {
    let room = element::<HtmlElement>("room").get_bounding_client_rect();
    let density = window().device_pixel_ratio();
    let pixels = |length: f64| ((length * density).round() as u32).max(1);
    let coarse = window().match_media("(pointer: coarse)").ok().flatten();
    Screen {
        size: Size { width: pixels(room.width()), height: pixels(room.height()) },
        density: density as f32,
        is_touched: coarse.is_some_and(|query| query.matches()),
    }
}

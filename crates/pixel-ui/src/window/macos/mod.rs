//! The window on macOS, where minifb is polled, and a monitor reports what falls between two polls.

mod appkit;
mod keys;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use game_shell::input::KeyboardLayout;
use minifb::MouseMode;
use pixel_paint::{Area, Size};

use self::appkit::View;
use self::keys::{Callback, Shared};
use super::create::{NoWindow, create};
use super::event::Event;
use super::screen::{Screen, USUAL_DPI};

/// How late input can be seen.
const POLL: Duration = Duration::from_millis(4);
/// minifb does not say when a picture could not be shown, so it is shown again now and then.
const REFRESH: Duration = Duration::from_secs(1);

pub(crate) struct Window {
    view: View,
    inner: minifb::Window,
    shared: Rc<RefCell<Shared>>,
    /// The room on the screen that it opened on.
    room: Size,
    woken: Arc<AtomicBool>,
    /// Sizes and places are in pixels here, and in points in minifb.
    size: Size,
    pointer: (i32, i32),
    has_focus: bool,
    refreshed: Instant,
}

impl Window {
    /// Opens a window, at the size that `size_on` chooses for the screen.
    pub(crate) fn open(size_on: impl FnOnce(Screen) -> Size) -> Result<Self, NoWindow> {
        let (room, density) = appkit::main_screen().unwrap_or((Size::FULL_HD, 1.0));
        let wanted = size_on(Screen::new(room, USUAL_DPI * density));
        let in_points = |side: u32| (side as f32 / density).round() as u32;
        let points = Size { width: in_points(wanted.width), height: in_points(wanted.height) };
        let mut inner = create(points, false)?;
        let shared: Rc<RefCell<Shared>> = Rc::default();
        inner.set_target_fps(0);
        inner.set_input_callback(Box::new(Callback(Rc::clone(&shared))));
        let monitored = Rc::clone(&shared);
        let report = move |event| monitored.borrow_mut().queue.push((Instant::now(), event));
        let view = View::monitor(&inner, report)
            .ok_or_else(|| NoWindow::because("the window's clicks cannot be read"))?;
        // minifb drops a picture that comes before its first update.
        inner.update();
        Ok(Self {
            size: view.size(),
            view,
            inner,
            shared,
            room,
            woken: Arc::default(),
            pointer: (0, 0),
            has_focus: false,
            refreshed: Instant::now(),
        })
    }

    pub(crate) fn screen(&self) -> Screen {
        Screen::new(self.room, USUAL_DPI * self.view.density())
    }

    pub(crate) fn keyboard_layout(&self) -> KeyboardLayout {
        self.shared.borrow().learned.keymap.layout()
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn waker(&self) -> impl Fn() + Send + Sync + 'static {
        let woken = Arc::clone(&self.woken);
        move || woken.store(true, Ordering::Release)
    }

    pub(crate) fn wait(&mut self, until: Option<Instant>) -> Vec<(Instant, Event)> {
        loop {
            self.inner.update();
            self.queue_changes();
            let left = until.map_or(POLL, |until| until.saturating_duration_since(Instant::now()));
            let events = std::mem::take(&mut self.shared.borrow_mut().queue);
            if !events.is_empty() || left.is_zero() || self.woken.swap(false, Ordering::Acquire) {
                return events;
            }
            std::thread::sleep(left.min(POLL));
        }
    }

    pub(crate) fn present(&mut self, pixels: &[u32], size: Size, areas: &[Area]) {
        if areas.is_empty() {
            return;
        }
        let (width, height) = (size.width as usize, size.height as usize);
        self.inner.update_with_buffer(pixels, width, height).expect("a picture fills its size");
        self.refreshed = Instant::now();
        // Presenting reads the system's events too, and the next reading would overwrite them.
        self.queue_changes();
    }

    /// Queues whatever differs from the last look.
    fn queue_changes(&mut self) {
        let now = Instant::now();
        let Shared { queue, shift, alt, ctrl, commands, .. } = &mut *self.shared.borrow_mut();
        let mut report = |event| queue.push((now, event));

        let density = self.view.density();
        let size = self.view.size();
        let is_resized = size != self.size;
        if is_resized {
            self.size = size;
            report(Event::Resized);
        }
        let pointer = self.inner.get_mouse_pos(MouseMode::Pass);
        let in_pixels = |(x, y): (f32, f32)| ((x * density) as i32, (y * density) as i32);
        let (x, y) = pointer.map_or(self.pointer, in_pixels);
        if self.pointer != (x, y) {
            self.pointer = (x, y);
            report(Event::Pointer(x, y));
        }
        if let Some((left, up)) = self.inner.get_scroll_wheel() {
            let notch = |turn: f32| i8::from(turn < 0.0) - i8::from(turn > 0.0);
            report(Event::wheel((notch(left), notch(up)), *shift, *ctrl));
        }
        if now > self.refreshed + REFRESH {
            self.refreshed = now;
            report(Event::Exposed);
        }
        if !self.inner.is_open() {
            report(Event::Closed);
        }

        let had_focus = std::mem::replace(&mut self.has_focus, self.view.has_focus());
        // While the window's edge is dragged, releases go to the system.
        if is_resized || (had_focus && !self.has_focus) {
            *shift = false;
            *alt = false;
            *ctrl = false;
            *commands = [false; 2];
            report(Event::FocusLost);
        }
    }
}

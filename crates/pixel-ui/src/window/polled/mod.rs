//! The window on Windows and macOS, where minifb can only be asked for its state.

mod keys;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use game_shell::input::{Button, KeyboardLayout};
use minifb::{MouseButton, MouseMode};
use pixel_paint::{Area, Size};

use self::keys::{Callback, Shared};
use super::create::{NoWindow, create};
use super::event::Event;
use super::screen::Screen;

/// Often enough to see a click of 5 ms.
const POLL: Duration = Duration::from_millis(4);
/// minifb does not say when the window has been uncovered, so it is shown again now and then.
const REFRESH: Duration = Duration::from_secs(1);
const BUTTONS: [(MouseButton, Button); 3] = [
    (MouseButton::Left, Button::Left),
    (MouseButton::Right, Button::Right),
    (MouseButton::Middle, Button::Middle),
];

pub(crate) struct Window {
    inner: minifb::Window,
    shared: Rc<RefCell<Shared>>,
    screen: Screen,
    woken: Arc<AtomicBool>,
    size: Size,
    pointer: (i32, i32),
    buttons: [bool; 3],
    /// What `is_active` said at the last press. It is late on some systems and inverted on others.
    focused: Option<bool>,
    refreshed: Instant,
    /// Windows paints from the last buffer at any time, so that one must outlive a resize.
    shown: Vec<u32>,
}

impl Window {
    pub(crate) fn open(size_on: impl FnOnce(Screen) -> Size) -> Result<Self, NoWindow> {
        // minifb cannot tell the size of the screen, but these systems keep a new window within it.
        let screen = Screen::new(Size::FULL_HD, "");
        let size = size_on(screen);
        let mut inner = create(size, false)?;
        let shared = Rc::default();
        inner.set_target_fps(0);
        inner.set_input_callback(Box::new(Callback(Rc::clone(&shared))));
        Ok(Self {
            inner,
            shared,
            screen,
            woken: Arc::default(),
            size,
            pointer: (0, 0),
            buttons: [false; 3],
            focused: None,
            refreshed: Instant::now(),
            shown: Vec::new(),
        })
    }

    pub(crate) fn screen(&self) -> Screen {
        self.screen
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
        pixels.clone_into(&mut self.shown);
        let (width, height) = (size.width as usize, size.height as usize);
        self.inner
            .update_with_buffer(&self.shown, width, height)
            .expect("a picture fills its size");
        self.refreshed = Instant::now();
        // Presenting reads the system's messages too, and the next reading would overwrite them.
        self.queue_changes();
    }

    /// Queues whatever differs from the last look.
    fn queue_changes(&mut self) {
        let now = Instant::now();
        let Shared { queue, shift, alt, ctrl, .. } = &mut *self.shared.borrow_mut();
        let mut report = |event| queue.push((now, event));

        let (width, height) = self.inner.get_size();
        let size = Size { width: width as u32, height: height as u32 };
        if size != self.size && width > 0 && height > 0 {
            self.size = size;
            report(Event::Resized);
        }
        let pointer = self.inner.get_mouse_pos(MouseMode::Pass);
        let (x, y) = pointer.map_or(self.pointer, |(x, y)| (x as i32, y as i32));
        if self.pointer != (x, y) {
            self.pointer = (x, y);
            report(Event::Pointer(x, y));
        }
        for ((theirs, button), was_down) in BUTTONS.into_iter().zip(&mut self.buttons) {
            let down = self.inner.get_mouse_down(theirs);
            if *was_down != down {
                *was_down = down;
                report(Event::Button { button, down, shift: *shift, x, y });
            }
        }
        if let Some((left, up)) = self.inner.get_scroll_wheel() {
            let notch = |turn: f32| i8::from(turn < 0.0) - i8::from(turn > 0.0);
            report(if *ctrl {
                Event::Zoom(-notch(up))
            } else {
                Event::Scroll(notch(left), notch(up))
            });
        }
        if now > self.refreshed + REFRESH {
            self.refreshed = now;
            report(Event::Exposed);
        }
        if !self.inner.is_open() {
            report(Event::Closed);
        }

        let active = self.inner.is_active();
        let is_press = |&(_, event): &(Instant, Event)| {
            matches!(event, Event::KeyDown { .. } | Event::Button { down: true, .. })
        };
        if self.focused.take_if(|focused| *focused != active).is_some() {
            *shift = false;
            *alt = false;
            *ctrl = false;
            report(Event::FocusLost);
        } else if queue.iter().rev().take_while(|(_, e)| *e != Event::FocusLost).any(is_press) {
            self.focused = Some(active);
        }
    }
}

//! Joins the window's messages to their meaning.

use std::time::Instant;

use game_shell::input::KeyboardLayout;
use pixel_paint::{Area, Size};

use super::decode::Decoder;
use super::win32::{self, Subclassed};
use crate::window::create::{NoWindow, create};
use crate::window::event::Event;
use crate::window::screen::Screen;

pub(crate) struct Window {
    inner: Subclassed,
    decoder: Decoder,
    /// The last size that was not empty, as a minimised window's is.
    size: Size,
}

impl Window {
    /// Opens a window, at the size that `size_on` chooses for the screen.
    pub(crate) fn open(size_on: impl FnOnce(Screen) -> Size) -> Result<Self, NoWindow> {
        win32::close_own_console();
        let size = size_on(win32::main_screen());
        let inner = Subclassed::new(create(size, false)?, size);
        let size = inner.size().unwrap_or(size);
        Ok(Self { inner, decoder: Decoder::new(win32::keymap()), size })
    }

    pub(crate) fn screen(&self) -> Screen {
        self.inner.screen()
    }

    pub(crate) fn keyboard_layout(&self) -> KeyboardLayout {
        self.decoder.keymap.layout()
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// A function that ends a [`wait`](Self::wait) from any thread.
    pub(crate) fn waker(&self) -> impl Fn() + Send + Sync + 'static {
        self.inner.waker()
    }

    /// Sleeps until something happens or `until` comes, and returns what happened, each with its time.
    pub(crate) fn wait(&mut self, until: Option<Instant>) -> Vec<(Instant, Event)> {
        let timeout = until.map(|until| until.saturating_duration_since(Instant::now()));
        let messages = win32::wait(timeout);
        self.size = self.inner.size().unwrap_or(self.size);
        self.decoder.decode(&messages, win32::keymap)
    }

    /// Shows these areas of a picture.
    pub(crate) fn present(&mut self, pixels: &[u32], size: Size, areas: &[Area]) {
        for &area in areas {
            self.inner.put(pixels, size, area);
        }
    }
}

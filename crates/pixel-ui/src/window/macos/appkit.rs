//! The calls into `AppKit`, and all of the crate's unsafe code on macOS.
//!
//! minifb keeps only the latest state of each button, so a trackpad's tap falls between two looks. It
//! also drops the middle button, never sees the focus go, and lets Cmd-Q end the program unsaved.
#![expect(unsafe_code, reason = "AppKit is an Objective-C library")]

use std::cell::Cell;
use std::ptr::{NonNull, null_mut};

use block2::RcBlock;
use game_shell::input::Button;
use objc2::MainThreadMarker;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_app_kit::{NSEvent, NSEventMask, NSEventModifierFlags, NSEventType, NSScreen, NSView};
use pixel_paint::Size;
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

use crate::window::event::Event;

/// The room that the menu bar and the Dock leave on the main screen, in pixels, and how many of
/// those make a point.
pub(super) fn main_screen() -> Option<(Size, f32)> {
    let screen = NSScreen::mainScreen(MainThreadMarker::new()?)?;
    let density = screen.backingScaleFactor();
    let room = screen.visibleFrame().size;
    let width = (room.width * density) as u32;
    let height = (room.height * density) as u32;
    Some((Size { width, height }, density as f32))
}

/// The view in which minifb draws, with a monitor of the events that minifb loses.
pub(super) struct View {
    view: Retained<NSView>,
    monitor: Retained<AnyObject>,
}

impl View {
    /// Calls `report` for every click and command, while minifb reads the system's events.
    pub(super) fn monitor(
        window: &minifb::Window,
        report: impl Fn(Event) + 'static,
    ) -> Option<Self> {
        let RawWindowHandle::AppKit(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        // SAFETY: the handle is that of a view which `window` keeps alive, on the main thread.
        let view = unsafe { Retained::retain(handle.ns_view.as_ptr().cast::<NSView>()) }?;
        let monitored = view.clone();
        let left = Cell::new(Button::Left);
        let handler = RcBlock::new(move |pointer: NonNull<NSEvent>| {
            // SAFETY: the event is alive during the call.
            let event = unsafe { pointer.as_ref() };
            if let Some(command) = command(event) {
                report(command);
                return null_mut();
            }
            if let Some(click) = click(event, &monitored, &left) {
                report(click);
            }
            pointer.as_ptr()
        });
        // SAFETY: the handler returns the event that it was given, or null.
        let monitor = unsafe {
            NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &handler)
        }?;
        Some(Self { view, monitor })
    }

    pub(super) fn has_focus(&self) -> bool {
        self.view.window().is_some_and(|window| window.isKeyWindow())
    }

    /// In pixels. minifb's own follows only a resize by hand.
    pub(super) fn size(&self) -> Size {
        let (points, density) = (self.view.bounds().size, density(&self.view));
        let pixels = |side: f64| (side * density).round().max(1.0) as u32;
        Size { width: pixels(points.width), height: pixels(points.height) }
    }

    /// How many pixels make a point on the screen that it is on now.
    pub(super) fn density(&self) -> f32 {
        density(&self.view) as f32
    }
}

impl Drop for View {
    fn drop(&mut self) {
        // SAFETY: it is a monitor that was added, and it is removed once.
        unsafe { NSEvent::removeMonitor(&self.monitor) };
    }
}

fn density(view: &NSView) -> f64 {
    view.window().map_or(1.0, |window| window.backingScaleFactor())
}

fn command(event: &NSEvent) -> Option<Event> {
    // Only a key's event may be asked for its characters.
    if event.r#type() != NSEventType::KeyDown
        || !event.modifierFlags().contains(NSEventModifierFlags::Command)
    {
        return None;
    }
    match event.characters()?.to_string().to_lowercase().as_str() {
        "q" | "w" => Some(Event::Closed),
        "v" => Some(Event::Paste),
        _ => None,
    }
}

/// With Ctrl the left button is the right one. `left` is what it was when it went down.
fn click(event: &NSEvent, view: &NSView, left: &Cell<Button>) -> Option<Event> {
    const MIDDLE: isize = 2;
    let (button, down) = match event.r#type() {
        NSEventType::LeftMouseDown => {
            let has_ctrl = event.modifierFlags().contains(NSEventModifierFlags::Control);
            left.set(if has_ctrl { Button::Right } else { Button::Left });
            (left.get(), true)
        }
        NSEventType::LeftMouseUp => (left.get(), false),
        NSEventType::RightMouseDown => (Button::Right, true),
        NSEventType::RightMouseUp => (Button::Right, false),
        NSEventType::OtherMouseDown if event.buttonNumber() == MIDDLE => (Button::Middle, true),
        NSEventType::OtherMouseUp if event.buttonNumber() == MIDDLE => (Button::Middle, false),
        _ => return None,
    };
    if event.windowNumber() != view.window()?.windowNumber() {
        return None;
    }
    // AppKit counts points from the bottom.
    let point = view.convertPoint_fromView(event.locationInWindow(), None);
    let x = (point.x * density(view)) as i32;
    let y = ((view.bounds().size.height - point.y) * density(view)).floor() as i32;
    let is_on_title_bar = y < 0;
    if down && is_on_title_bar {
        return None;
    }
    let shift = event.modifierFlags().contains(NSEventModifierFlags::Shift);
    Some(Event::Button { button, down, shift, x, y })
}

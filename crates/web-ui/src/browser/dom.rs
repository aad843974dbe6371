//! The page's own elements, and callbacks.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Function;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Document, EventTarget, Window};
use web_time::Duration;

pub(super) fn window() -> Window {
    web_sys::window().expect("the page has a window")
}

pub(super) fn document() -> Document {
    window().document().expect("the page has a document")
}

/// One of the elements of `index.html`.
pub(super) fn element<T: JsCast>(id: &str) -> T {
    document().get_element_by_id(id).expect("index.html has the element").unchecked_into()
}

pub(super) fn new_element<T: JsCast>(tag: &str) -> T {
    document().create_element(tag).expect("the tag is sound").unchecked_into()
}

/// Listens for as long as the page lasts. The handler may prevent what the browser would do.
pub(super) fn listen<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    mut handle: impl FnMut(&E) + 'static,
) {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, move |it| handle(it.unchecked_ref()))
        .forget();
}

/// One call that is waiting, for a time or for the next frame.
pub(super) struct Alarm {
    callback: Closure<dyn Fn()>,
    timeout: Option<i32>,
}

impl Alarm {
    pub(super) fn new(ring: fn()) -> Self {
        Self { callback: Closure::new(ring), timeout: None }
    }

    /// Replaces the time that was set before. With `None` it does not ring.
    pub(super) fn set(&mut self, wait: Option<Duration>) {
        if let Some(timeout) = self.timeout.take() {
            window().clear_timeout_with_handle(timeout);
        }
        let Some(wait) = wait else { return };
        // Rounding down would ring before anything is due.
        let millis = (wait.as_secs_f64() * 1000.0).ceil() as i32;
        let set =
            window().set_timeout_with_callback_and_timeout_and_arguments_0(self.function(), millis);
        self.timeout = set.ok();
    }

    pub(super) fn ring_at_next_frame(&self) {
        _ = window().request_animation_frame(self.function());
    }

    fn function(&self) -> &Function {
        self.callback.as_ref().unchecked_ref()
    }
}

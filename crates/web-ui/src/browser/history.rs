//! The address, and the browser's history. Away from the home screen that has one more entry, so that
//! Back leaves a screen and not the page.

use wasm_bindgen::JsValue;
use web_sys::History;

use super::dom::window;

/// Clears the address, so that a reload leads back to the player's game and does not start a link's anew.
pub(super) fn take_fragment() -> Option<String> {
    let fragment = fragment();
    if let (Ok(history), Ok(path)) = (window().history(), window().location().pathname()) {
        _ = history.replace_state_with_url(&history.state().unwrap_or_default(), "", Some(&path));
    }
    fragment
}

/// Gives Back something to leave.
pub(super) fn add_entry() {
    if let Ok(history) = window().history()
        && !is_at_added_entry(&history)
    {
        _ = history.push_state(&JsValue::TRUE, "");
    }
}

/// Whether a move in the history was Back. The browser tells of Forward and of a link in the same way.
pub(super) fn has_gone_back() -> bool {
    fragment().is_none() && window().history().is_ok_and(|history| !is_at_added_entry(&history))
}

pub(super) fn leave_page() {
    _ = window().history().and_then(|history| history.back());
}

fn is_at_added_entry(history: &History) -> bool {
    history.state().is_ok_and(|state| state.is_truthy())
}

fn fragment() -> Option<String> {
    window().location().hash().ok().filter(|fragment| !fragment.is_empty())
}

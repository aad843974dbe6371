//! Listening to the browser, and handing what happens to the page.

use std::cell::RefCell;

use game_shell::input::{Contact, Input, Key, PadButton};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{
    ClipboardEvent, DragEvent, Element, Event, File, Gamepad, GamepadButton, KeyboardEvent,
    PageTransitionEvent, PointerEvent, WheelEvent,
};
use web_time::{Duration, Instant};

use super::dom::{Alarm, document, element, listen, window};
use super::page::{change_page, notify, with_page};
use super::reader::Reader;
use super::{history, transfer};
use crate::gamepad::{Gamepads, buttons_down};
use crate::keyboard::{KeyDown, Keyboard};
use crate::mouse::Mouse;

/// Browsers read gamepads about this often themselves.
const POLL_EVERY: Duration = Duration::from_millis(4);

thread_local! {
    static KEYBOARD: RefCell<Keyboard> = RefCell::default();
    static MOUSE: RefCell<Mouse> = RefCell::default();
    static GAMEPADS: RefCell<(Gamepads, Alarm)> =
        RefCell::new((Gamepads::default(), Alarm::new(poll_gamepads)));
}

pub(super) fn listen_to_all() {
    listen_to_keys();
    listen_to_pointers();
    listen_to_transfers();
    listen_to_page();
    watch_density();
}

/// When `event` happened, which may be well before it is handled.
fn time_of(event: &Event) -> Instant {
    let age = window().performance().map_or(0.0, |clock| clock.now() - event.time_stamp());
    let age = Duration::try_from_secs_f64(age / 1000.0).unwrap_or_default();
    Instant::now().checked_sub(age).unwrap_or_else(Instant::now)
}

fn deliver(event: &Event, inputs: impl IntoIterator<Item = Input>) {
    let at = time_of(event);
    change_page(|page| inputs.into_iter().for_each(|input| page.input(at, input)));
}

fn listen_to_keys() {
    listen(&window(), "keydown", key_down);
    listen(&window(), "keyup", |event: &KeyboardEvent| {
        // macOS reports no release of a key while the command key is down.
        if event.key() == "Meta" {
            deliver(event, KEYBOARD.with_borrow_mut(Keyboard::let_go));
        }
        if let Some(input) = KEYBOARD.with_borrow_mut(|it| it.release(&event.code())) {
            event.prevent_default();
            deliver(event, [input]);
        }
    });
}

fn key_down(event: &KeyboardEvent) {
    let (code, name) = (event.code(), event.key());
    // These belong to a button of the outline, once a screen reader has put the focus on one.
    let is_on_button = Reader::root().contains(document().active_element().as_deref());
    if is_on_button && matches!(name.as_str(), "Enter" | " " | "Tab") {
        return;
    }
    let is_free = |key| with_page(|page| !page.shell.plays_with(key)).unwrap_or(true);
    // AltGr types signs, and Windows reports it as Ctrl and Alt.
    let is_shortcut = !event.get_modifier_state("AltGraph")
        && (event.meta_key()
            || (event.ctrl_key() && is_free(Key::Ctrl))
            || (event.alt_key() && is_free(Key::Alt)));
    let pressed = KeyDown { code: &code, name: &name, shift: event.shift_key(), is_shortcut };
    let Some(input) = KEYBOARD.with_borrow_mut(|keyboard| keyboard.press(pressed)) else { return };
    if let Some(layout) = KEYBOARD.with_borrow_mut(Keyboard::take_layout) {
        with_page(|page| page.shell.session.set_keyboard(layout));
    }
    event.prevent_default();
    deliver(event, [input]);
}

fn listen_to_pointers() {
    let canvas: Element = element("picture");
    let contacts = [
        ("pointerdown", Contact::Down),
        ("pointermove", Contact::Moved),
        ("pointerup", Contact::Up),
        ("pointercancel", Contact::Cancelled),
    ];
    for (name, contact) in contacts {
        listen(&canvas, name, move |event| pointer(event, contact));
    }
    // These would open a menu, scroll or paste by the middle button, or magnify on a double tap.
    for name in ["contextmenu", "auxclick", "touchend"] {
        listen(&canvas, name, |event: &Event| {
            if event.cancelable() {
                event.prevent_default();
            }
        });
    }
    listen(&canvas, "mousedown", |event: &PointerEvent| {
        if event.button() != 0 {
            event.prevent_default();
        }
    });
    listen(&canvas, "wheel", |event: &WheelEvent| {
        event.prevent_default();
        let per_notch = match event.delta_mode() {
            WheelEvent::DOM_DELTA_PIXEL => 100.0,
            WheelEvent::DOM_DELTA_LINE => 3.0,
            _ => 1.0,
        };
        let notches = [event.delta_x() / per_notch, event.delta_y() / per_notch];
        deliver(event, MOUSE.with_borrow_mut(|mouse| mouse.turn(notches, event.ctrl_key())));
    });
    listen(&Reader::root(), "click", |event: &Event| {
        let Some(target) = event.target() else { return };
        change_page(|page| {
            if let Some(item) = page.reader.item(target.unchecked_ref()) {
                page.shell.activate(item);
            }
        });
    });
    listen(&window(), "gamepadconnected", |_: &Event| poll_gamepads());
}

fn pointer(event: &PointerEvent, contact: Contact) {
    let Some(at) = with_page(|page| page.display.point_of(event)) else { return };
    if contact == Contact::Down {
        // The release must be heard even if it happens outside the page.
        _ = element::<Element>("picture").set_pointer_capture(event.pointer_id());
    }
    if event.pointer_type() == "touch" {
        deliver(event, [Input::Finger(event.pointer_id() as u32, contact, at)]);
    } else {
        deliver(
            event,
            MOUSE.with_borrow_mut(|it| it.inputs(event.buttons(), event.shift_key(), at)),
        );
    }
}

/// It goes on for as long as there is a gamepad and the page has the focus.
fn poll_gamepads() {
    let listed = window().navigator().get_gamepads().unwrap_or_default();
    let pads: Vec<Gamepad> =
        listed.iter().filter(JsValue::is_object).map(JsCast::unchecked_into).collect();
    let is_listening = !pads.is_empty() && document().has_focus().unwrap_or(false);
    let down: Vec<PadButton> =
        pads.iter().filter(|_| is_listening).flat_map(read_gamepad).collect();
    let now = window().performance().map_or(0.0, |clock| clock.now());
    let inputs = GAMEPADS.with_borrow_mut(|(gamepads, next_poll)| {
        next_poll.set(is_listening.then_some(POLL_EVERY));
        gamepads.inputs(&down, now)
    });
    if !inputs.is_empty() {
        change_page(|page| inputs.into_iter().for_each(|input| page.input(Instant::now(), input)));
    }
}

fn read_gamepad(pad: &Gamepad) -> Vec<PadButton> {
    let buttons = pad.buttons().into_iter().map(JsCast::unchecked_into::<GamepadButton>);
    let pressed: Vec<bool> = buttons.map(|button| button.pressed()).collect();
    buttons_down(&pressed, [0, 1].map(|axis| pad.axes().get(axis).as_f64().unwrap_or(0.0)))
}

fn listen_to_transfers() {
    let take = |data: Option<web_sys::DataTransfer>| {
        let Some(data) = data else { return };
        let files = transfer::files_in(data.files().as_ref());
        if files.is_empty() {
            let text = data.get_data("text/plain").unwrap_or_default();
            change_page(|page| page.shell.session.paste(&text));
        } else {
            open_files(files);
        }
    };
    listen(&document(), "paste", move |event: &ClipboardEvent| take(event.clipboard_data()));
    // Without these the browser would leave the page for the file.
    listen(&document(), "dragover", |event: &Event| event.prevent_default());
    listen(&document(), "drop", move |event: &DragEvent| {
        event.prevent_default();
        take(event.data_transfer());
    });
    listen(&transfer::chooser(), "change", |_: &Event| {
        open_files(transfer::files_in(transfer::chooser().files().as_ref()));
        // Otherwise the same file could not be chosen twice running.
        transfer::chooser().set_value("");
    });
}

fn open_files(files: Vec<File>) {
    spawn_local(async {
        match transfer::read(files).await {
            Ok(files) => change_page(|page| page.shell.open_files(files)),
            Err(message) => notify(message),
        }
    });
}

pub(super) fn open_link() {
    if let Some(fragment) = history::take_fragment() {
        change_page(|page| page.shell.open_link(&fragment));
    }
}

fn follow_history(_: &Event) {
    if !history::has_gone_back() {
        return;
    }
    change_page(|page| {
        if page.shell.is_at_home() {
            history::leave_page();
        } else {
            page.shell.go_back();
        }
    });
}

fn listen_to_page() {
    listen(&window(), "hashchange", |_: &Event| open_link());
    listen(&window(), "popstate", follow_history);
    listen(&window(), "resize", |_: &Event| change_page(|_| ()));
    listen(&window(), "focus", |_: &Event| poll_gamepads());
    listen(&window(), "blur", look_away);
    listen(&element::<Element>("picture"), "contextrestored", |_: &Event| {
        with_page(|page| page.display.show_again());
    });
    // A phone may end a hidden page without another word.
    listen(&document(), "visibilitychange", |event: &Event| {
        if document().hidden() {
            leave(event);
        }
    });
    listen(&window(), "pagehide", |event: &Event| {
        leave(event);
        with_page(|page| page.saving.free_games());
    });
    // A page that the browser has kept frozen has missed what other tabs stored meanwhile.
    listen(&window(), "pageshow", |event: &PageTransitionEvent| {
        if event.persisted() && with_page(|page| page.shell.is_unsaved()) == Some(false) {
            _ = window().location().reload();
        }
    });
    listen(&window(), "beforeunload", |event: &Event| {
        if with_page(|page| page.shell.is_unsaved()) == Some(true) {
            event.prevent_default();
        }
    });
}

fn look_away(event: &Event) {
    KEYBOARD.with_borrow_mut(Keyboard::let_go);
    MOUSE.take();
    deliver(event, [Input::FocusLost]);
}

fn leave(event: &Event) {
    look_away(event);
    with_page(|page| {
        page.shell.save();
        page.saving.finish();
    });
}

/// Moving to a finer screen changes the size of a pixel and nothing else.
fn watch_density() {
    let query = format!("(resolution: {}dppx)", window().device_pixel_ratio());
    if let Ok(Some(query)) = window().match_media(&query) {
        let changed = |_: &Event| {
            change_page(|_| ());
            watch_density();
        };
        gloo_events::EventListener::once(&query, "change", changed).forget();
    }
}

//! Keys, the mouse, fingers, a gamepad, pastes, drops and links.

use end_to_end::Home;
use serde_json::json;

use crate::visit::{ESC, Visit, down, pause, up};

#[test]
#[ignore = "it needs the site"]
fn a_seed_gives_the_same_game_as_the_terminal_and_a_worker_gives_the_hint() {
    let Some(page) = Visit::begin() else { return };
    page.open("?game=mines&level=expert&seed=5");
    page.press(&("h".repeat(30) + &"k".repeat(16) + " t"));
    page.shows("Look here");
    let home = Home::new();
    home.run(&["mines", "--level", "expert", "--seed", "5"], "1 1\n");
    let (here, there) = (&page.records()[0], &home.json(&["records"])[0]);
    for key in ["bbbv", "bbbv_solved", "openings", "islands"] {
        assert!(here[key].is_number() && here[key] == there[key], "{key}: {here} {there}");
    }
    assert_eq!(page.evaluate("scrollY"), 0);
    page.end();
}

#[test]
#[ignore = "it needs the site"]
fn the_bot_plays_a_match_to_its_result() {
    let Some(page) = Visit::begin() else { return };
    page.open("?game=blocks&mode=versus&seed=1");
    page.press(" ");
    page.until("sweepstack.records()[0]?.time_ms > 4000");
    page.press(&" ".repeat(40));
    page.shows("Play again");
    assert_eq!(page.records()[0]["result"], "lost");
    let pace = page.evaluate("Number(outline.textContent.match(/RIVAL PPS([0-9.]+)/)[1])");
    assert!(pace.as_f64() > Some(0.0), "{pace}");
    page.end();
}

#[test]
#[ignore = "it needs the site"]
fn all_three_buttons_and_both_together_reach_the_board_and_no_menu_opens() {
    let Some(page) = Visit::begin() else { return };
    page.prepare_pages(
        "addEventListener('contextmenu', it => window.hasMenu ||= !it.defaultPrevented)",
    );
    page.open("?game=mines&level=expert&seed=5");
    let clicks = [down(0), up(0), down(1), up(1), down(0), down(2), up(0), up(2)];
    page.point("mouse", (500, 300), &clicks);
    page.point("mouse", (200, 200), &[down(2), up(2)]);
    let game = &page.records()[0];
    assert_eq!([&game["left"], &game["double"], &game["right"]], [1, 2, 1]);
    assert_eq!(page.evaluate("hasMenu"), false);
    page.end();
}

#[test]
#[ignore = "it needs the site"]
fn fingers_play_both_games_on_a_sharp_canvas() {
    let Some(page) = Visit::begin() else { return };
    page.become_phone(360, 640);
    page.open("?game=mines&level=expert&seed=5");
    assert_eq!(page.evaluate("[picture.width, picture.height]"), json!([1080, 1920]));
    page.point("touch", (40, 100), &[down(0), pause(700), up(0)]);
    page.point("touch", (180, 300), &[down(0), up(0)]);
    page.until("sweepstack.records()[0]?.left === 1 && sweepstack.records()[0].right === 1");

    page.become_phone(640, 360);
    page.open("?game=blocks&mode=zen");
    page.point("touch", page.button("Hard drop"), &[down(0), up(0)]);
    page.until("sweepstack.records()[1]?.pieces === 1");
    page.end();
}

#[test]
#[ignore = "it needs the site"]
fn a_gamepad_drops_a_piece_which_is_heard_and_pauses() {
    let Some(page) = Visit::begin() else { return };
    page.prepare_pages(
        "window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
         navigator.getGamepads = () => [null, pad];
         AudioBufferSourceNode.prototype.start = function () { window.heard = this.buffer.length; };",
    );
    page.open("?game=blocks&mode=zen");
    page.evaluate("dispatchEvent(new Event('gamepadconnected')), pad.buttons[12].pressed = true");
    page.until("sweepstack.records()[0]?.pieces === 1 && heard > 0");
    page.evaluate("pad.buttons[9].pressed = true");
    page.shows("Resume");
    page.end();
}

#[test]
#[ignore = "it needs the site"]
fn a_paste_a_dropped_file_and_a_link_open_and_their_text_stays_text() {
    let Some(page) = Visit::begin() else { return };
    page.prepare_pages("navigator.clipboard.writeText = async text => { window.copied = text; }");
    page.open("");
    let send = |event: &str, field: &str, item: &str| {
        page.evaluate(&format!(
            "(data => (data.items.add({item}), document.dispatchEvent(new {event}, {{ {field}: data }}))))\
             (new DataTransfer())"
        ));
    };
    send("DragEvent('drop'", "dataTransfer", "new File(['\\0'], '<img src=x>.avf')");
    page.shows("<img src=x>.avf");
    assert_eq!(page.evaluate("document.images.length"), 0);
    send("ClipboardEvent('paste'", "clipboardData", "'v115@bhF8NeAgH', 'text/plain'");
    page.shows("Page 1 of 1");
    page.click("copy");
    page.click("As a link");
    page.until("window.copied !== undefined");
    let link = page.evaluate("copied").as_str().unwrap().to_owned();
    page.press(ESC);
    page.visit(&link[..link.len() - 4]);
    page.shows("changed or cut short");
    page.visit(&link);
    page.shows("Page 1 of 1");
    page.end();
}

#[test]
#[ignore = "it needs the site"]
fn an_idle_page_asks_for_no_frame_and_a_hidden_one_pauses() {
    let Some(page) = Visit::begin() else { return };
    page.prepare_pages(
        "const ask = requestAnimationFrame;
         window.askedAt = 0;
         window.requestAnimationFrame = then => (askedAt = performance.now(), ask(then));",
    );
    page.open("");
    page.until("performance.now() > askedAt + 2000");
    page.open("?game=blocks");
    page.press("  ");
    let first = page.get("/window");
    let second = page.post("/window/new", &json!({ "type": "tab" }));
    page.post("/window", &json!({ "handle": second["handle"] }));
    page.post("/window", &json!({ "handle": first }));
    page.shows("PAUSED");
    page.until("performance.now() > askedAt + 2000");
    page.end();
}

#[test]
#[ignore = "it needs the site"]
fn the_browsers_back_leaves_one_screen() {
    let Some(page) = Visit::begin() else { return };
    page.open("");
    page.click("Settings");
    page.shows("Theme");
    page.until("history.state === true");
    page.evaluate("history.back()");
    page.shows("Records");
    page.end();
}

//! The web page in headless Chromium: the time to its first screen, and the cost of a frame.

use anyhow::Result;
use end_to_end::{Browser, Server};
use serde_json::json;

use super::measure::{figure, peer};
use crate::web;

const VISITS: usize = 7;
const KEYS: usize = 300;
/// Notes how long each of the page's frames takes: laying out, painting, and copying to the canvas.
const TIME_FRAMES: &str = "window.frames_ = [];
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = paint => ask(() => {
        const start = performance.now();
        paint();
        frames_.push(performance.now() - start);
    });";
const NEXT_FRAME: &str = "new Promise(done => setTimeout(done, 20))";

pub(super) fn run() -> Result<()> {
    if Browser::TOOLS.into_iter().any(|tool| peer(tool).is_none()) {
        return Ok(());
    }
    let server = Server::start(&web::build()?, 0)?;
    let address = server.address();
    let mut visits = [Vec::new(), Vec::new()];
    for _ in 0..VISITS {
        let browser = Browser::start();
        for times in &mut visits {
            browser.visit(&address);
            let shown =
                browser.evaluate("performance.getEntriesByName('first-screen')[0].startTime");
            times.extend(shown.as_f64());
            browser.until("navigator.serviceWorker.controller !== null");
        }
    }
    let [first, later] = visits;
    report("First screen, first visit", first);
    report("First screen, a later visit", later);

    let browser = Browser::start();
    browser.prepare_pages(TIME_FRAMES);
    let screen = json!({ "width": 1920, "height": 1080, "deviceScaleFactor": 1, "mobile": false });
    browser.command("Emulation.setDeviceMetricsOverride", &screen);
    time_frames(&browser, &address, "1920x1080");
    browser.become_phone(390, 844);
    time_frames(&browser, &address, "a phone of 1170x2532");
    Ok(())
}

fn time_frames(browser: &Browser, address: &str, screen: &str) {
    // WebDriver's names for the left, right and down arrows.
    let games = [
        ("Blocks", "?game=blocks&mode=zen&seed=1", "\u{e012}x\u{e012} \u{e014}z\u{e014}\u{e014} u"),
        ("Mines, expert", "?game=mines&level=expert&seed=1", "fhfl"),
        ("Training, by the arrows", "?game=train", "\u{e015}"),
    ];
    for (name, query, keys) in games {
        browser.visit(&format!("{address}{query}"));
        browser.evaluate("frames_.length = 0");
        for key in keys.chars().cycle().take(KEYS) {
            browser.press(&key.to_string());
            browser.evaluate(NEXT_FRAME);
        }
        let frames = serde_json::from_value(browser.evaluate("frames_")).unwrap_or_default();
        report(&format!("A frame of {name} at {screen}"), frames);
    }
}

fn report(what: &str, mut millis: Vec<f64>) {
    millis.sort_by(f64::total_cmp);
    let at = |share: f64| {
        millis.get((millis.len() as f64 * share) as usize).copied().unwrap_or(f64::NAN)
    };
    figure(what, format_args!("median {:.1} ms, 95th percentile {:.1} ms", at(0.5), at(0.95)));
}

//! The service worker: offline play, installing, and a new version of the site.

use std::fs;

use serde_json::json;

use crate::visit::Visit;

const IS_KEPT: &str = "navigator.serviceWorker.controller !== null";

#[test]
#[ignore = "it needs the site"]
fn after_one_visit_both_games_play_offline_and_it_can_be_installed() {
    let Some(mut page) = Visit::begin() else { return };
    page.open("");
    page.until(IS_KEPT);
    let hindrances = page.command("Page.getInstallabilityErrors", &json!({}));
    assert_eq!(hindrances["installabilityErrors"], json!([]));
    let requested = "performance.getEntriesByType('resource').map(it => it.name)";
    assert_eq!(
        page.evaluate(&format!("{requested}.filter(it => !it.startsWith(location))")),
        json!([])
    );

    page.server = None;
    page.command("Network.enable", &json!({}));
    page.command("Network.clearBrowserCache", &json!({}));
    page.open("?game=mines&level=intermediate&no-guess");
    page.press(" ");
    page.until("sweepstack.records()[0]?.bbbv_solved > 0");
    page.open("index.html?game=blocks&mode=zen");
    page.press("  ");
    page.until("sweepstack.records()[1]?.pieces === 2");
}

#[test]
#[ignore = "it needs the site"]
fn an_open_page_keeps_its_version_and_the_next_visit_has_the_new_one_alone() {
    let Some(page) = Visit::begin() else { return };
    page.open("");
    page.until(IS_KEPT);
    let version = "document.querySelector('script').getAttribute('src').split('/')[0]";
    let old = page.evaluate(version).as_str().unwrap().to_owned();
    fs::rename(page.site().join(&old), page.site().join("newer")).unwrap();
    for file in ["index.html", "service-worker.js"].map(|name| page.site().join(name)) {
        fs::write(&file, fs::read_to_string(&file).unwrap().replace(&old, "newer")).unwrap();
    }
    page.until(
        "navigator.serviceWorker.ready.then(it => it.update()).then(it => it.waiting !== null)",
    );
    page.open("?game=mines&no-guess");
    assert_eq!(page.evaluate(version), *old);
    page.press(" ");
    page.until("sweepstack.records()[0]?.bbbv_solved > 0");

    page.wait_for(|| {
        page.post("/url", &json!({ "url": "about:blank" }));
        page.open("");
        page.evaluate(version) == "newer"
    });
    page.until("caches.keys().then(names => names.length === 1 && names[0].endsWith('newer'))");
    assert_eq!(page.records().len(), 1);
}

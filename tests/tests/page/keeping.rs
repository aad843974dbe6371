//! Storage: a reload, two tabs, a browser that refuses, and the archive.

use std::fs;

use end_to_end::Home;
use serde_json::json;

use crate::visit::{ESC, Visit};

#[test]
#[ignore = "it needs the site"]
fn a_reload_loses_no_move_and_the_game_goes_on() {
    let Some(page) = Visit::begin() else { return };
    page.open("?game=blocks&mode=zen&seed=1");
    page.press("    ");
    page.post("/refresh", &json!({}));
    page.shows("Continue");
    assert_eq!(page.records()[0]["pieces"], 4);
    page.click("Continue");
    page.click("Resume");
    page.press(" ");
    page.until("sweepstack.records().length === 1 && sweepstack.records()[0].pieces === 5");
    page.end();
}

#[test]
#[ignore = "it needs the site"]
fn two_tabs_see_each_others_games_and_never_play_the_same_one() {
    let Some(page) = Visit::begin() else { return };
    page.open("?game=blocks&mode=zen");
    page.press("  ");
    let first = page.get("/window");
    let second = page.post("/window/new", &json!({ "type": "tab" }))["handle"].take();
    page.post("/window", &json!({ "handle": second }));
    page.open("?game=resume");
    page.shows("being played in another");
    page.open("?game=mines&size=9x9&mines=80");
    page.press(&format!(" {ESC}"));

    page.post("/window", &json!({ "handle": first }));
    page.until("sweepstack.records().length === 2");
    page.post("/url", &json!({ "url": "about:blank" }));
    page.post("/window", &json!({ "handle": second }));
    page.shows("Continue");
    let results: Vec<_> = page.records().iter().map(|game| game["result"].clone()).collect();
    assert_eq!(results, ["unfinished", "won"]);
    page.end();
}

#[test]
#[ignore = "it needs the site"]
fn a_full_store_says_not_saving_and_takes_everything_once_it_has_room() {
    let Some(page) = Visit::begin() else { return };
    page.prepare_pages(
        "const commit = IDBTransaction.prototype.commit;
         IDBTransaction.prototype.commit = function () {
             return window.isFull ? this.abort() : commit.call(this);
         };",
    );
    page.open("?game=blocks&mode=zen");
    page.evaluate("window.isFull = true");
    page.press("  ");
    page.shows("Not saving");
    page.evaluate("window.isFull = false");
    page.shows("Saving again");
    page.open("");
    assert_eq!(page.records()[0]["pieces"], 2);
    page.end();
}

#[test]
#[ignore = "it needs the site"]
fn a_browser_that_refuses_storage_still_plays_and_says_so() {
    let Some(page) = Visit::begin() else { return };
    page.prepare_pages("indexedDB.open = () => { throw new DOMException('no', 'SecurityError'); }");
    page.open("?game=blocks&mode=zen");
    page.press(" ");
    page.shows("Not saving");
    assert_eq!(page.records()[0]["pieces"], 1);
    page.end();
}

#[test]
#[ignore = "it needs the site"]
fn the_archive_goes_from_the_desktop_to_the_page_and_back() {
    let Some(page) = Visit::begin() else { return };
    let (from, to) = (Home::new(), Home::new());
    from.run(&["mines", "--size", "9x9", "--mines", "80"], "1 1\n");
    from.json(&["export", "all.zip"]);
    page.open("?game=blocks&mode=zen");
    page.press(" ");
    page.open("");
    let chooser = page.post("/element", &json!({ "using": "css selector", "value": "#chooser" }));
    let chooser = chooser.as_object().unwrap().values().next().unwrap().as_str().unwrap();
    page.post(
        &format!("/element/{chooser}/value"),
        &json!({ "text": from.path().join("all.zip") }),
    );
    page.shows("Imported 1 game");

    let downloads = json!({ "behavior": "allow", "downloadPath": to.path() });
    page.command("Browser.setDownloadBehavior", &downloads);
    page.press(&format!("{ESC}p"));
    page.click("Export everything");
    let downloaded = || {
        let mut paths = fs::read_dir(to.path()).unwrap().map(|entry| entry.unwrap().path());
        paths.find(|path| path.extension().is_some_and(|it| it == "zip"))
    };
    page.wait_for(|| downloaded().is_some());
    to.json(&["import", downloaded().unwrap().to_str().unwrap()]);
    let games = to.json(&["records"]);
    assert_eq!(games.len(), 2);
    let key = |games: &[serde_json::Value], key: &str| {
        games.iter().map(|it| it[key].clone()).collect::<Vec<_>>()
    };
    for name in ["game", "result", "started", "time_ms"] {
        assert_eq!(key(&games, name), key(&page.records(), name));
    }
    page.end();
}

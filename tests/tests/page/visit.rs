//! A browser on a copy of the site, which is in a folder of its own on its host.

use std::fs;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use end_to_end::{Browser, Server, installed};
use serde_json::{Value, json};
use tempfile::TempDir;

pub(crate) const ESC: &str = "\u{e00c}";
const FOLDER: &str = "games/sweepstack";

pub(crate) struct Visit {
    browser: Browser,
    /// Without it the site is offline.
    pub(crate) server: Option<Server>,
    pub(crate) address: String,
    host: TempDir,
}

impl Deref for Visit {
    type Target = Browser;

    fn deref(&self) -> &Browser {
        &self.browser
    }
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).expect("run `cargo xtask web` first").map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

impl Visit {
    /// `None` if there is no browser.
    pub(crate) fn begin() -> Option<Self> {
        if !installed(&Browser::TOOLS) {
            return None;
        }
        let host = TempDir::new().unwrap();
        let site = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("target/web");
        copy_folder(&site, &host.path().join(FOLDER));
        let server = Server::start(host.path(), 0).unwrap();
        let address = format!("{}{FOLDER}/", server.address());
        Some(Self { browser: Browser::start(), server: Some(server), address, host })
    }

    pub(crate) fn site(&self) -> PathBuf {
        self.host.path().join(FOLDER)
    }

    /// `rest` is a query or a fragment.
    pub(crate) fn open(&self, rest: &str) {
        self.visit(&format!("{}{rest}", self.address));
    }

    pub(crate) fn records(&self) -> Vec<Value> {
        serde_json::from_value(self.evaluate("sweepstack.records()")).unwrap()
    }

    /// Waits until a screen reader would find `words`.
    #[track_caller]
    pub(crate) fn shows(&self, words: &str) {
        self.until(&format!("document.body.textContent.includes({})", json!(words)));
    }

    /// The middle of the button whose name holds `words`, once there is one.
    #[track_caller]
    pub(crate) fn button(&self, words: &str) -> (i64, i64) {
        let named = format!("it => it.textContent.includes({})", json!(words));
        let button = format!("[...document.querySelectorAll('button')].find({named})");
        self.until(&format!("{button} !== undefined"));
        let place = self.evaluate(&format!("{button}.getBoundingClientRect()"));
        let middle = |start: &str, side: &str| {
            (place[start].as_f64().unwrap() + place[side].as_f64().unwrap() / 2.0) as i64
        };
        (middle("x", "width"), middle("y", "height"))
    }

    /// `kind` is `mouse` or `touch`. Each step is a button and whether it goes down, or a pause.
    pub(crate) fn point(&self, kind: &str, (x, y): (i64, i64), steps: &[Value]) {
        let mut actions = vec![json!({ "type": "pointerMove", "x": x, "y": y })];
        actions.extend_from_slice(steps);
        let device = json!({
            "type": "pointer", "id": kind, "parameters": { "pointerType": kind }, "actions": actions
        });
        self.post("/actions", &json!({ "actions": [device] }));
    }

    #[track_caller]
    pub(crate) fn click(&self, words: &str) {
        self.point("mouse", self.button(words), &[down(0), up(0)]);
    }

    /// The page must have logged no error.
    pub(crate) fn end(self) {
        assert_eq!(self.errors(), [""; 0]);
    }
}

pub(crate) fn down(button: u8) -> Value {
    json!({ "type": "pointerDown", "button": button })
}

pub(crate) fn up(button: u8) -> Value {
    json!({ "type": "pointerUp", "button": button })
}

pub(crate) fn pause(millis: u32) -> Value {
    json!({ "type": "pause", "duration": millis })
}

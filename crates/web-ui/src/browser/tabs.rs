//! The other tabs of this site. Each tells the rest what it has stored, and holds a Web Lock for each
//! game that it has in play, which the browser frees however the tab ends.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use game_shell::browser::{BrowserHost, FileChange};
use js_sys::{Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{BroadcastChannel, MessageEvent};

use super::dom::{listen, window};

/// Tabs of two versions may be open at once, so another form of message needs another name.
const CHANNEL: &str = "sweepstack-files-1";
/// A lock is named by this, a number for its tab, a space and a path.
const LOCK: &str = "sweepstack-lock-";

#[wasm_bindgen]
extern "C" {
    /// web-sys has these only as unstable.
    type Navigator;
    type Locks;
    type Snapshot;
    type HeldLock;

    /// There are none on a site without HTTPS.
    #[wasm_bindgen(method, getter)]
    fn locks(this: &Navigator) -> Option<Locks>;

    #[wasm_bindgen(method)]
    fn request(this: &Locks, name: &str, options: &JsValue, granted: &JsValue) -> Promise;

    #[wasm_bindgen(method)]
    fn query(this: &Locks) -> Promise;

    #[wasm_bindgen(method, getter)]
    fn held(this: &Snapshot) -> Vec<HeldLock>;

    #[wasm_bindgen(method, getter)]
    fn name(this: &HeldLock) -> String;

    #[wasm_bindgen(method, getter)]
    fn mode(this: &HeldLock) -> String;
}

pub(super) struct Tabs {
    host: BrowserHost,
    /// A browser that refuses storage may refuse this too.
    channel: Option<BroadcastChannel>,
    locks: Option<Locks>,
    /// How the names of this tab's locks begin.
    own: String,
    /// The paths that this tab has locked, each with the function that frees it.
    held: RefCell<BTreeMap<String, Function>>,
    /// The names of the other tabs' locks.
    watched: RefCell<BTreeSet<String>>,
    /// What has been heard while the database was being read; `None` after that.
    early: RefCell<Option<Vec<FileChange>>>,
    on_news: fn(),
}

impl Tabs {
    pub(super) fn join(host: &BrowserHost, on_news: fn()) -> Rc<Self> {
        let tabs = Rc::new(Self {
            host: host.clone(),
            channel: BroadcastChannel::new(CHANNEL).ok(),
            locks: window().navigator().unchecked_into::<Navigator>().locks(),
            own: format!("{LOCK}{} ", js_sys::Math::random()),
            held: RefCell::default(),
            watched: RefCell::default(),
            early: RefCell::new(Some(Vec::new())),
            on_news,
        });
        let listener = Rc::clone(&tabs);
        if let Some(channel) = &tabs.channel {
            listen(channel, "message", move |event| listener.hear(event));
        }
        tabs
    }

    /// Applies what was heard while the database was being read, and learns which games are taken.
    pub(super) async fn catch_up(self: &Rc<Self>) {
        self.early.take().into_iter().flatten().for_each(|file| self.host.load_file(file));
        self.read_locks().await;
    }

    pub(super) fn announce(&self, changes: &[FileChange]) {
        if let (Some(channel), Ok(bytes)) = (&self.channel, postcard::to_stdvec(changes)) {
            _ = channel.post_message(&Uint8Array::from(&bytes[..]));
        }
    }

    pub(super) fn free_all_but(&self, paths: &[String]) {
        for (_, free) in self.held.borrow_mut().extract_if(.., |path, _| !paths.contains(path)) {
            _ = free.call0(&JsValue::NULL);
        }
    }

    pub(super) fn lock(self: &Rc<Self>, paths: Vec<String>) {
        let Some(locks) = &self.locks else { return };
        let mut held = self.held.borrow_mut();
        for path in paths {
            if held.contains_key(&path) {
                continue;
            }
            let name = format!("{}{path}", self.own);
            let freed = Promise::new(&mut |free, _| _ = held.insert(path.clone(), free));
            let tabs = Rc::clone(self);
            let granted = Closure::once_into_js(move || {
                tabs.announce(&[]);
                freed
            });
            settle(locks.request(&name, &JsValue::UNDEFINED, &granted));
        }
    }

    fn hear(self: &Rc<Self>, event: &MessageEvent) {
        let bytes = Uint8Array::new(&event.data()).to_vec();
        let changes: Vec<FileChange> = postcard::from_bytes(&bytes).unwrap_or_default();
        if let Some(early) = &mut *self.early.borrow_mut() {
            early.extend(changes);
            return;
        }
        let has_game_gone = changes.iter().any(|file| file.bytes.is_none());
        for file in changes {
            self.host.load_file(file);
        }
        if has_game_gone {
            (self.on_news)();
        }
        let tabs = Rc::clone(self);
        spawn_local(async move { tabs.read_locks().await });
    }

    async fn read_locks(self: &Rc<Self>) {
        let Some(locks) = &self.locks else { return };
        let Ok(snapshot) = JsFuture::from(locks.query()).await else { return };
        let held = snapshot.unchecked_into::<Snapshot>().held();
        let names: BTreeSet<String> = held
            .iter()
            .filter(|lock| lock.mode() == "exclusive")
            .map(HeldLock::name)
            .filter(|name| name.starts_with(LOCK) && !name.starts_with(&self.own))
            .collect();
        let paths = names.iter().filter_map(|name| Some(name.split_once(' ')?.1.to_owned()));
        self.host.set_locked_elsewhere(paths);
        let before = self.watched.replace(names.clone());
        for name in names.difference(&before) {
            self.watch(locks, name);
        }
        if names != before {
            (self.on_news)();
        }
    }

    /// A shared request is granted as soon as the other tab has freed its lock, or has gone.
    fn watch(self: &Rc<Self>, locks: &Locks, name: &str) {
        let shared = js_sys::JSON::parse(r#"{"mode":"shared"}"#).unwrap_or_default();
        let tabs = Rc::clone(self);
        let granted =
            Closure::once_into_js(move || spawn_local(async move { tabs.read_locks().await }));
        settle(locks.request(name, &shared, &granted));
    }
}

/// A browser that refuses storage refuses locks too, and then there is nothing to guard.
fn settle(request: Promise) {
    spawn_local(async move { _ = JsFuture::from(request).await });
}

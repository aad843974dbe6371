//! The size that the player gave the window. It belongs to the machine, so it is no setting.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::host::{Host, Queue};

const VERSION: u32 = 1;
const LARGEST_FILE: usize = 1024;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    width: u32,
    height: u32,
}

fn path(host: &Host) -> PathBuf {
    host.games_path.join("window.json")
}

/// A file that is missing, damaged or of another version gives no size.
pub(super) fn read(host: &Host) -> Option<(u32, u32)> {
    let bytes = host.storage.read(&path(host), LARGEST_FILE).ok()?;
    let stored: Stored = serde_json::from_slice(&bytes).ok()?;
    (stored.version == VERSION).then_some((stored.width, stored.height))
}

/// A failure is not reported, as the next window then only opens at its usual size.
pub(super) fn write(host: &Host, width: u32, height: u32) {
    let storage = Arc::clone(&host.storage);
    let folder = host.games_path.clone();
    let path = path(host);
    _ = host.enqueue(Queue::Writes, move || {
        storage.make_folder(&folder)?;
        storage.replace(&path, &serde_json::to_vec(&Stored { version: VERSION, width, height })?)
    });
}

//! Reading and writing `settings.toml`.

use std::io::ErrorKind;
use std::sync::{Arc, Mutex};

use game_core::text::decode;

use super::schema::Schema;
use super::text;
use super::values::{Change, Settings};
use crate::error::Error;
use crate::host::{Host, Queue, Stamp, lock};

const MAX_BYTES: usize = 1 << 20;
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// How often changes that could not be written are tried again.
const RETRY_EVERY: u64 = 2000;

/// The file, and the changes that are on their way to it.
pub(crate) struct SettingsFile {
    shared: Arc<Shared>,
    /// When to try again; `None` unless the player has been told that writing fails.
    next_retry: Option<u64>,
}

struct Shared {
    host: Host,
    schema: Schema,
    unwritten: Mutex<Unwritten>,
}

#[derive(Default)]
struct Unwritten {
    changes: Vec<Change>,
    fault: Option<Error>,
    /// The file as it was when the fault was found in its text. Until that changes, the fault stands.
    mistaken: Option<Stamp>,
}

impl SettingsFile {
    pub(crate) fn new(host: &Host, schema: Schema) -> Self {
        let shared = Shared { host: host.clone(), schema, unwritten: Mutex::default() };
        Self { shared: Arc::new(shared), next_retry: None }
    }

    pub(crate) fn schema(&self) -> &Schema {
        &self.shared.schema
    }

    /// The settings, with a default for whatever is missing or mistaken, and the mistakes.
    pub(crate) fn load(&self) -> (Settings, Vec<Error>) {
        let bytes = match self.shared.read() {
            Ok(bytes) => bytes,
            Err(error) => return (Settings::default(), vec![error]),
        };
        let (settings, mistakes) = text::read(&decode(&bytes), self.schema());
        let path = self.shared.host.settings_path.display();
        let report =
            |mistake| Error::failed(format!("{path}, {mistake}; using the default for now"));
        (settings, mistakes.into_iter().map(report).collect())
    }

    /// Has a change written. It is kept, and tried again, until that succeeds.
    pub(crate) fn save(&self, change: Change) {
        lock(&self.shared.unwritten).changes.push(change);
        self.write_soon();
    }

    /// Tries a failed write again when that is due. Returns the fault when it is new.
    pub(crate) fn update(&mut self, now: u64) -> Option<Error> {
        let Some(fault) = self.fault() else {
            self.next_retry = None;
            return None;
        };
        match self.next_retry {
            Some(due) if now < due => None,
            Some(_) => {
                self.next_retry = Some(now + RETRY_EVERY);
                self.write_soon();
                None
            }
            None => {
                self.next_retry = Some(now + RETRY_EVERY);
                Some(fault)
            }
        }
    }

    pub(crate) fn next_wake(&self) -> Option<u64> {
        self.next_retry
    }

    /// Why some change has not been written, if one has not.
    pub(crate) fn fault(&self) -> Option<Error> {
        let cause = lock(&self.shared.unwritten).fault.clone()?;
        Some(Error::failed(format_args!("changed settings last only until you quit: {cause}")))
    }

    /// Has the changes that are waiting written, if there are any.
    pub(crate) fn write_soon(&self) {
        if !lock(&self.shared.unwritten).changes.is_empty() {
            let shared = Arc::clone(&self.shared);
            self.shared.host.enqueue(Queue::Writes, move || shared.write_changes());
        }
    }
}

impl Shared {
    /// A held key changes a setting faster than a disk can sync, so all that wait are written together.
    fn write_changes(&self) {
        let stamp = self.host.storage.stamp(&self.host.settings_path);
        let mut unwritten = lock(&self.unwritten);
        let is_still_mistaken = stamp.is_some() && stamp == unwritten.mistaken;
        if unwritten.changes.is_empty() || is_still_mistaken {
            return;
        }
        unwritten.mistaken = None;
        let changes = unwritten.changes.clone();
        drop(unwritten);

        let fault = self.write(&changes).err();
        let mut unwritten = lock(&self.unwritten);
        if fault.is_none() {
            unwritten.changes.drain(..changes.len());
        }
        let words = |fault: Option<&Error>| fault.map(Error::to_string);
        let is_news = words(fault.as_ref()) != words(unwritten.fault.as_ref());
        unwritten.fault = fault;
        drop(unwritten);
        if is_news {
            self.host.waker.wake();
        }
    }

    /// Writes changes into the file as it is now, which another program may have changed.
    fn write(&self, changes: &[Change]) -> Result<(), Error> {
        let (storage, path) = (&self.host.storage, &self.host.settings_path);
        let refusal = |cause: &str| Error::file("write", path, cause);
        let folder = path.parent().unwrap_or(path);
        storage.make_folder(folder).map_err(|cause| Error::io("make", folder, &cause))?;
        // The file itself is replaced by each write, so the lock needs one of its own.
        let lock_path = path.with_file_name(".settings.lock");
        let turn = storage.create_locked(&lock_path).or_else(|_| storage.lock(&lock_path));
        if turn.as_ref().is_err_and(|cause| cause.kind() == ErrorKind::WouldBlock) {
            return Err(refusal("another program is writing it"));
        }
        let stamp = storage.stamp(path);
        let bytes = self.read()?;
        let old = decode(&bytes);
        if let Some(mistake) = self.mistake_in(&old) {
            lock(&self.unwritten).mistaken = stamp;
            return Err(refusal(&mistake));
        }
        let new =
            text::edit(&old, changes).ok_or_else(|| refusal("it has no place for the setting"))?;
        // UTF-16 becomes UTF-8, which every editor that wrote it reads too.
        let mark = if bytes.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
        let written = storage.replace_regular(path, [mark, &new].concat().as_bytes());
        written.map_err(|cause| Error::io("write", path, &cause))
    }

    /// What the player must put right in the file's text before it can be written.
    fn mistake_in(&self, typed: &str) -> Option<String> {
        if typed.contains(char::REPLACEMENT_CHARACTER) {
            return Some("it is not UTF-8, and writing would spoil it; save it as UTF-8".into());
        }
        let (_, mistakes) = text::read(typed, &self.schema);
        mistakes.first().map(|mistake| format!("mend it first ({mistake})"))
    }

    fn read(&self) -> Result<Vec<u8>, Error> {
        let (storage, path) = (&self.host.storage, &self.host.settings_path);
        if storage.stamp(path).is_none() {
            return Ok(Vec::new());
        }
        storage.read_regular(path, MAX_BYTES).map_err(|cause| Error::io("open", path, &cause))
    }
}

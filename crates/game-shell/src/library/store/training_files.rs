//! The files of the training history.
//!
//! Each is written whole by one program, under a name that no other content ever has. So a crash tears
//! none, two programs share none, and copying one home's files over another's loses nothing.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use foldhash::HashSet;
use game_core::text;
use serde::{Deserialize, Serialize};

use super::folders::{Store, name_prefix};
use crate::error::Error;
use crate::library::training::Entry;

const VERSION: u32 = 1;
const EXTENSION: &str = ".jsonl";
const MAX_BYTES: usize = 64 << 20;
/// Another program replaces its file with each answer, so the folder may have to be listed again.
const MOST_LISTINGS: usize = 5;

#[derive(Serialize, Deserialize)]
struct Header {
    sweepstack_training: u32,
}

/// The entries that one program adds.
pub(crate) struct TrainingLog {
    /// How the names of its files begin.
    stem: String,
    entries: Vec<Entry>,
    written: usize,
}

impl TrainingLog {
    pub(crate) fn stem(date: u64, random: u64) -> String {
        format!("{}-{:08x}", name_prefix(date), random as u32)
    }

    pub(crate) fn new(stem: String, entries: Vec<Entry>) -> Self {
        Self { stem, entries, written: 0 }
    }

    pub(super) fn add(&mut self, entry: Entry) {
        self.entries.push(entry);
    }

    /// The name of its file while it has `count` entries.
    pub(super) fn file_name(&self, count: usize) -> String {
        format!("{}-{count}{EXTENSION}", self.stem)
    }

    /// Writes a file with every entry, and then removes the one that it replaces.
    pub(crate) fn write(&mut self, store: &Store) -> Result<(), Error> {
        if self.written == self.entries.len() {
            return Ok(());
        }
        let path = |count| store.training_folder().join(self.file_name(count));
        let mut lines = vec![serde_json::to_string(&Header { sweepstack_training: VERSION })];
        lines.extend(self.entries.iter().map(serde_json::to_string));
        let lines: Vec<String> =
            lines.into_iter().collect::<Result<_, _>>().map_err(Error::failed)?;
        store.write(&path(self.entries.len()), (lines.join("\n") + "\n").as_bytes())?;
        _ = store.storage.remove(&path(self.written));
        self.written = self.entries.len();
        Ok(())
    }
}

/// What could be read.
#[derive(Default)]
pub(crate) struct TrainingEntries {
    /// Each once, in no order.
    pub(crate) entries: Vec<Entry>,
    /// One for each file that could not be read, or not all of it. Such a file is left as it is.
    pub(crate) faults: Vec<Error>,
    lines: HashSet<String>,
}

impl Store {
    pub(super) fn training_folder(&self) -> PathBuf {
        self.root.join("training")
    }

    /// Reads every file, other than those whose names begin with the stem `skipped`.
    pub(crate) fn read_training(&self, skipped: Option<&str>) -> TrainingEntries {
        let folder = self.training_folder();
        let mut read = TrainingEntries::default();
        let mut seen = HashSet::default();
        for _ in 0..MOST_LISTINGS {
            let names = self.storage.names(&folder).unwrap_or_else(|cause| {
                read.faults.push(Error::io("list", &folder, &cause));
                Vec::new()
            });
            let is_wanted = |name: &String| {
                name.to_ascii_lowercase().ends_with(EXTENSION)
                    && !name.starts_with('.')
                    && skipped.is_none_or(|stem| !name.starts_with(stem))
            };
            let mut has_one_gone = false;
            for name in
                names.into_iter().filter(|name| is_wanted(name) && seen.insert(name.clone()))
            {
                let path = folder.join(name);
                match self.storage.read_regular(&path, MAX_BYTES) {
                    Ok(bytes) => read.add_file(&path, &text::decode(&bytes)),
                    Err(cause) if cause.kind() == ErrorKind::NotFound => has_one_gone = true,
                    Err(cause) => read.faults.push(Error::io("open", &path, &cause)),
                }
            }
            if !has_one_gone {
                break;
            }
        }
        read
    }
}

impl TrainingEntries {
    fn add_file(&mut self, path: &Path, text: &str) {
        let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let header = lines.next().and_then(|(_, line)| serde_json::from_str::<Header>(line).ok());
        let refusal = match header.map(|header| header.sweepstack_training) {
            Some(VERSION) => None,
            Some(_) => Some("a newer Sweepstack wrote it; upgrade to read it"),
            None => Some("it is no training history"),
        };
        if let Some(refusal) = refusal {
            self.faults.push(Error::file("open", path, refusal));
            return;
        }
        let mut first_damaged = None;
        // Backups and merged homes leave one entry in several files.
        for (number, line) in lines.filter(|(_, line)| self.lines.insert(line.trim().to_owned())) {
            match serde_json::from_str(line) {
                Ok(entry) => self.entries.push(entry),
                Err(_) => _ = first_damaged.get_or_insert(number),
            }
        }
        if let Some(number) = first_damaged {
            let cause = format_args!("line {number} is damaged");
            self.faults.push(Error::file("read all of", path, cause));
        }
    }
}

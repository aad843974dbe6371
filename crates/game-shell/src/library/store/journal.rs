//! The file of a game in play. Its lock is what keeps two programs from playing the same game.
//!
//! The journal holds all of the game's bytes, and looks at the file before each write. So whatever
//! happens to the file meanwhile, the next write makes it whole again, and destroys nothing else.

use std::io::{self, ErrorKind};
use std::path::Path;

use game_core::replay::MAX_FILE_BYTES;

use super::folders::{Contents, GameFile, Shelf, Store};
use crate::error::Error;
use crate::host::{LockedFile, Stamp, too_large};

pub(super) struct Journal {
    store: Store,
    file: GameFile,
    /// When the game began.
    started: u64,
    /// All that the file should hold.
    content: Vec<u8>,
    open: Option<Open>,
    /// The file as it was found, if part of it could not be read, until that part is cut off.
    original: Option<Original>,
    /// Some of the game has been on the disk.
    is_stored: bool,
}

struct Open {
    handle: Box<dyn LockedFile>,
    /// How much of the content the file holds.
    written: usize,
    /// The file as we left it; `None` after a failed write.
    stamp: Option<Stamp>,
}

struct Original {
    bytes: Vec<u8>,
    intact: usize,
}

impl Journal {
    /// The journal of a new game. There is no file until the first write.
    pub(super) fn new(store: Store, file: GameFile, started: u64) -> Self {
        Self {
            store,
            file,
            started,
            content: Vec::new(),
            open: None,
            original: None,
            is_stored: false,
        }
    }

    /// Takes an existing file, and reads what is intact of it.
    pub(super) fn take(store: &Store, file: &GameFile) -> Result<(Self, Contents), Error> {
        let unreadable = |cause| store.unreadable(file, &cause);
        let mut handle = store.storage.lock(&store.path(file)).map_err(unreadable)?;
        let stamp = handle.stamp();
        let bytes = handle.read(MAX_FILE_BYTES).map_err(unreadable)?;
        let contents = store.parse(file, &bytes)?;
        let intact = contents.intact;
        let journal = Self {
            store: store.clone(),
            file: file.clone(),
            started: contents.game.notes().started,
            content: bytes[..intact].to_vec(),
            open: Some(Open { handle, written: intact, stamp }),
            original: (intact < bytes.len()).then_some(Original { bytes, intact }),
            is_stored: true,
        };
        Ok((journal, contents))
    }

    pub(super) fn file(&self) -> &GameFile {
        &self.file
    }

    pub(super) fn is_stored(&self) -> bool {
        self.is_stored
    }

    pub(super) fn add(&mut self, bytes: &[u8]) {
        self.content.extend(bytes);
    }

    /// Writes what has been added, so that it outlives the program.
    pub(super) fn flush(&mut self) -> Result<(), Error> {
        if self.content.len() > MAX_FILE_BYTES {
            return Err(self.unwritable(&too_large(MAX_FILE_BYTES)));
        }
        if self.content.is_empty() {
            return Ok(());
        }
        if !self.is_file_as_left() {
            self.reopen()?;
        }
        if self.open.as_ref().is_some_and(|open| open.written < self.content.len()) {
            self.keep_original()?;
            if let Err(cause) = self.append() {
                // A write that was torn may still have left the start of the game.
                self.is_stored = self.is_stored || self.store.read(&self.file).is_ok();
                return Err(self.unwritable(&cause));
            }
        }
        Ok(())
    }

    /// Writes what has been added, so that it outlives a power cut.
    pub(super) fn sync(&mut self) -> Result<(), Error> {
        self.flush()?;
        let synced = self.open.as_mut().map_or(Ok(()), |open| open.handle.sync());
        synced.map_err(|cause| self.unwritable(&cause))
    }

    /// Moves a game that has ended to the replays, as the one compact file `whole`.
    pub(super) fn shelve(&mut self, whole: &[u8]) -> Result<(), Error> {
        let folder = self.store.folder(Shelf::Ended);
        let file = self.file.for_ended_game(self.started);
        let shelved = if whole.len() <= MAX_FILE_BYTES {
            self.store.add_to(&folder, &file, whole).and_then(|kept| self.remove(&kept))
        } else {
            Err(Error::io("write", &folder.join(file.name.as_str()), &too_large(MAX_FILE_BYTES)))
        };
        // The journal holds the whole game too, and is shelved when it is next found.
        shelved.or_else(|error| self.sync().map_err(|_| error))
    }

    /// Removes the file of a game that the file `kept` holds too. If that fails it is only a duplicate.
    pub(super) fn remove(&mut self, kept: &Path) -> Result<(), Error> {
        self.keep_original()?;
        let (storage, path) = (&self.store.storage, self.store.path(&self.file));
        // Through a link, the two can be one file.
        if self.is_file_as_left() && !storage.is_same(&path, kept) {
            _ = storage.remove(&path);
        }
        Ok(())
    }

    fn is_file_as_left(&self) -> bool {
        let left = self.open.as_ref().and_then(|open| open.stamp);
        left.is_some() && left == self.store.storage.stamp(&self.store.path(&self.file))
    }

    /// Takes the file at our path anew, or makes one. If another game is there, we take a spare name.
    fn reopen(&mut self) -> Result<(), Error> {
        self.open = None;
        for name in self.file.spare_names() {
            self.file.name = name.into();
            self.store.make_folder_for(&self.store.path(&self.file))?;
            self.open = self.open_if_ours().map_err(|cause| self.unwritable(&cause))?;
            if self.open.is_some() {
                break;
            }
        }
        Ok(())
    }

    fn open_if_ours(&self) -> io::Result<Option<Open>> {
        let (storage, path) = (&self.store.storage, self.store.path(&self.file));
        if storage.stamp(&path).is_some_and(|stamp| stamp.is_stream) {
            return Ok(None);
        }
        let locked = match storage.lock(&path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => storage.create_locked(&path),
            locked => locked,
        };
        let mut handle = match locked {
            Err(cause)
                if matches!(cause.kind(), ErrorKind::WouldBlock | ErrorKind::AlreadyExists) =>
            {
                return Ok(None);
            }
            locked => locked?,
        };
        let stamp = handle.stamp();
        let Ok(found) = handle.read(MAX_FILE_BYTES) else { return Ok(None) };
        let written = match &self.original {
            Some(original) if original.bytes == found => original.intact,
            // It is an earlier copy, or a write of ours was torn.
            _ if self.content.starts_with(&found) => found.len(),
            _ => return Ok(None),
        };
        Ok(Some(Open { handle, written, stamp }))
    }

    /// Bytes that could not be read may yet be mended by hand, so they are never just cut off.
    fn keep_original(&self) -> Result<(), Error> {
        let Some(original) = &self.original else { return Ok(()) };
        self.store.add_to(&self.store.damaged_folder(), &self.file, &original.bytes).map(drop)
    }

    fn append(&mut self) -> io::Result<()> {
        let Some(open) = &mut self.open else { return Ok(()) };
        open.stamp = None;
        open.handle.write_from(open.written, &self.content[open.written..])?;
        open.written = self.content.len();
        open.stamp = open.handle.stamp();
        self.original = None;
        self.is_stored = true;
        Ok(())
    }

    fn unwritable(&self, cause: &io::Error) -> Error {
        Error::io("write", &self.store.path(&self.file), cause)
    }
}

impl Drop for Journal {
    /// A full disk can leave a file that holds no game, and would pass for a damaged one.
    fn drop(&mut self) {
        if self.open.is_some() && !self.is_stored {
            _ = self.store.storage.remove(&self.store.path(&self.file));
        }
    }
}

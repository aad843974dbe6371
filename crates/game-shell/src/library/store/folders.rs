//! Where games are kept, and reading one.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use game_core::replay::{self, MAX_FILE_BYTES, ReplayError};
use serde::{Deserialize, Serialize};

use crate::error::{Error, plain};
use crate::format;
use crate::host::{Host, Storage};
use crate::library::records::{Catalog, StoredGame};

const EXTENSION: &str = ".sweep";

/// The folder that a stored game is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Shelf {
    Ended,
    Unfinished,
}

/// Where a stored game is.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct GameFile {
    pub(crate) shelf: Shelf,
    pub(crate) name: String,
}

impl GameFile {
    pub(super) fn new(shelf: Shelf, name: impl Into<String>) -> Self {
        Self { shelf, name: name.into() }
    }

    /// The file of a new game. `random` keeps apart those that began in one millisecond.
    pub(super) fn for_new_game(started: u64, random: u32) -> Self {
        Self::new(Shelf::Unfinished, format!("{}-{random:08x}{EXTENSION}", name_prefix(started)))
    }

    /// Its name, and then those to try if that is taken.
    pub(super) fn spare_names(&self) -> impl Iterator<Item = String> + use<> {
        let stem = self.name.trim_end_matches(EXTENSION).to_owned();
        let numbered = (2_u64..).map(move |number| format!("{stem}-{number}{EXTENSION}"));
        std::iter::once(self.name.clone()).chain(numbered)
    }
}

/// How we begin the name of a game that began at `started`, so that names sort by age.
pub(super) fn name_prefix(started: u64) -> String {
    format::timestamp(started).strftime("%Y%m%d-%H%M%S-%3f").to_string()
}

/// What could be read of a file.
pub(super) struct Contents {
    pub(super) game: Box<dyn StoredGame>,
    /// The bytes that `game` came from.
    pub(super) intact: usize,
    /// More is wrong with it than the torn tail that a crash leaves.
    pub(super) is_damaged: bool,
}

/// The stored games of one home. Its methods block.
#[derive(Clone)]
pub(crate) struct Store {
    pub(super) storage: Arc<dyn Storage>,
    pub(super) catalog: Catalog,
    pub(super) root: PathBuf,
}

impl Store {
    pub(crate) fn new(host: &Host, catalog: Catalog) -> Self {
        Self { storage: Arc::clone(&host.storage), catalog, root: host.games_path.clone() }
    }

    pub(crate) fn path(&self, file: &GameFile) -> PathBuf {
        self.folder(file.shelf).join(&file.name)
    }

    pub(super) fn folder(&self, shelf: Shelf) -> PathBuf {
        self.root.join(match shelf {
            Shelf::Ended => "replays",
            Shelf::Unfinished => "unfinished",
        })
    }

    /// Whether `path` is a stored game.
    pub(crate) fn holds(&self, path: &Path) -> bool {
        let Some(name) = path.file_name().and_then(|name| name.to_str()) else { return false };
        let is_on = |shelf| self.storage.is_same(path, &self.path(&GameFile::new(shelf, name)));
        is_game_name(name) && (is_on(Shelf::Ended) || is_on(Shelf::Unfinished))
    }

    /// The names of the replays on a shelf, in no order.
    pub(super) fn names(&self, shelf: Shelf) -> Result<Vec<String>, Error> {
        let folder = self.folder(shelf);
        let mut names =
            self.storage.names(&folder).map_err(|cause| Error::io("list", &folder, &cause))?;
        names.retain(|name| is_game_name(name));
        Ok(names)
    }

    pub(super) fn read_bytes(&self, file: &GameFile) -> io::Result<Vec<u8>> {
        self.storage.read(&self.path(file), MAX_FILE_BYTES)
    }

    pub(super) fn read(&self, file: &GameFile) -> Result<Contents, Error> {
        let bytes = self.read_bytes(file).map_err(|cause| self.unreadable(file, &cause))?;
        self.parse(file, &bytes)
    }

    pub(super) fn parse(&self, file: &GameFile, bytes: &[u8]) -> Result<Contents, Error> {
        let salvaged = self.catalog.salvage(bytes);
        let (game, intact) = salvaged.map_err(|why| Error::file("open", &self.path(file), why))?;
        // A game that has ended is written whole, so no crash can have cut it.
        let is_damaged = intact < bytes.len()
            && (file.shelf == Shelf::Ended || replay::is_damaged_at(bytes, intact));
        Ok(Contents { game, intact, is_damaged })
    }

    /// Writes a whole file of the store's, and the folder for it.
    pub(super) fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        self.make_folder_for(path)?;
        self.storage.replace(path, bytes).map_err(|cause| Error::io("write", path, &cause))
    }

    /// Writes a game into `folder` under the first of its names that holds no other bytes.
    pub(super) fn add_to(&self, folder: &Path, file: &GameFile, bytes: &[u8]) -> Result<(), Error> {
        for name in file.spare_names() {
            let path = folder.join(name);
            if self.storage.stamp(&path).is_none() {
                return self.write(&path, bytes);
            }
            if self.storage.read(&path, MAX_FILE_BYTES).is_ok_and(|there| there == bytes) {
                break;
            }
        }
        Ok(())
    }

    pub(super) fn make_folder_for(&self, path: &Path) -> Result<(), Error> {
        let folder = path.parent().unwrap_or(path);
        self.storage.make_folder(folder).map_err(|cause| Error::io("make", folder, &cause))
    }

    pub(super) fn unreadable(&self, file: &GameFile, cause: &io::Error) -> Error {
        if cause.kind() == io::ErrorKind::WouldBlock {
            return Error::failed(
                "that game is being played in another window or terminal; leave it there first",
            );
        }
        Error::file("open", &self.path(file), plain(cause))
    }

    pub(super) fn damaged(&self, file: &GameFile, intact: usize) -> Error {
        Error::file("read all of", &self.path(file), ReplayError::Damaged(intact))
    }
}

/// Hidden files are notes: ours, or those that macOS leaves on a shared disk.
fn is_game_name(name: &str) -> bool {
    name.ends_with(EXTENSION) && !name.starts_with('.')
}

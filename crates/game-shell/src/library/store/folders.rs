//! Where games are kept, and reading one.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use game_core::replay::{self, MAX_FILE_BYTES, ReplayError};
use serde::{Deserialize, Serialize};
use smallstr::SmallString;

use crate::error::{Error, plain};
use crate::format;
use crate::host::{Host, Storage};
use crate::library::records::{Catalog, StoredGame};

const EXTENSION: &str = ".sweep";
/// The shape of every [`name_prefix`], with a zero for each digit.
const PREFIX_SHAPE: &str = "00000000-000000-000";

/// The folder that a stored game is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Shelf {
    Ended,
    Unfinished,
}

impl Shelf {
    fn folder_name(self) -> &'static str {
        match self {
            Self::Ended => "replays",
            Self::Unfinished => "unfinished",
        }
    }
}

/// This program's own names fit in 40 bytes, so a long history needs no allocation for them.
type FileName = SmallString<[u8; 40]>;

/// Where a stored game is.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct GameFile {
    pub(crate) shelf: Shelf,
    pub(crate) name: FileName,
}

impl GameFile {
    pub(super) fn new(shelf: Shelf, name: &str) -> Self {
        Self { shelf, name: name.into() }
    }

    /// The file of a new game. `random` keeps apart those that began in one millisecond.
    pub(super) fn for_new_game(started: u64, random: u32) -> Self {
        Self::new(Shelf::Unfinished, &format!("{}-{random:08x}{EXTENSION}", name_prefix(started)))
    }

    /// Where its game goes once it has ended. The name tells `started`, by which it is looked up.
    pub(super) fn for_ended_game(&self, started: u64) -> Self {
        let prefix = name_prefix(started);
        if self.name.starts_with(&prefix) {
            Self::new(Shelf::Ended, &self.name)
        } else {
            Self::new(Shelf::Ended, &(prefix + EXTENSION))
        }
    }

    /// Its name, and then those to try if that is taken.
    pub(super) fn spare_names(&self) -> impl Iterator<Item = String> + use<> {
        let stem = stem(&self.name).unwrap_or(&self.name).to_owned();
        let numbered = (2_u64..).map(move |number| format!("{stem}-{number}{EXTENSION}"));
        std::iter::once(self.name.to_string()).chain(numbered)
    }
}

/// How we begin the name of a game that began at `started`, so that names sort by age.
pub(super) fn name_prefix(started: u64) -> String {
    format::timestamp(started).strftime("%Y%m%d-%H%M%S-%3f").to_string()
}

/// Whether `name` begins as [`name_prefix`] would have it, for any game.
pub(super) fn has_name_prefix(name: &str) -> bool {
    let shape = name.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte });
    shape.take(PREFIX_SHAPE.len()).eq(PREFIX_SHAPE.bytes())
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
    pub(super) settings_path: PathBuf,
}

impl Store {
    pub(crate) fn new(host: &Host, catalog: Catalog) -> Self {
        Self {
            storage: Arc::clone(&host.storage),
            catalog,
            root: host.games_path.clone(),
            settings_path: host.settings_path.clone(),
        }
    }

    pub(crate) fn path(&self, file: &GameFile) -> PathBuf {
        // A listing makes one for each game, so it gets its room at once.
        let parts = [
            self.root.as_os_str(),
            file.shelf.folder_name().as_ref(),
            OsStr::new(file.name.as_str()),
        ];
        let mut path = PathBuf::with_capacity(parts.iter().map(|part| part.len() + 1).sum());
        path.extend(parts);
        path
    }

    pub(super) fn folder(&self, shelf: Shelf) -> PathBuf {
        self.root.join(shelf.folder_name())
    }

    pub(super) fn damaged_folder(&self) -> PathBuf {
        self.root.join("damaged")
    }

    /// Whether `path` is a stored game, or a link to one.
    pub(crate) fn holds(&self, path: &Path) -> bool {
        if self.storage.stamp(path).is_none() {
            return false;
        }
        let folders =
            [self.folder(Shelf::Ended), self.folder(Shelf::Unfinished), self.damaged_folder()];
        // A stored game may be a link itself, so its name can be anywhere along the way.
        let chain = self.storage.link_chain(path);
        let names = chain.iter().filter_map(|link| link.file_name());
        names
            .filter(|name| is_game_name(&name.to_string_lossy()))
            .any(|name| folders.iter().any(|folder| self.storage.is_same(path, &folder.join(name))))
    }

    /// The names of the replays on a shelf, in no order.
    pub(super) fn names(&self, shelf: Shelf) -> Result<Vec<String>, Error> {
        let mut names = Vec::new();
        self.each_name(shelf, |name| names.push(name.to_owned()))?;
        Ok(names)
    }

    pub(super) fn each_name(&self, shelf: Shelf, mut visit: impl FnMut(&str)) -> Result<(), Error> {
        let folder = self.folder(shelf);
        let listed = self.storage.each_name(&folder, &mut |name| {
            if is_game_name(name) {
                visit(name);
            }
        });
        listed.map_err(|cause| Error::io("list", &folder, &cause))
    }

    pub(super) fn read_bytes(&self, file: &GameFile) -> io::Result<Vec<u8>> {
        self.storage.read_regular(&self.path(file), MAX_FILE_BYTES)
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
        self.storage.replace_regular(path, bytes).map_err(|cause| Error::io("write", path, &cause))
    }

    /// Writes a game into `folder` under the first of its names that holds no other bytes.
    /// Returns the path that has it.
    pub(super) fn add_to(
        &self,
        folder: &Path,
        file: &GameFile,
        bytes: &[u8],
    ) -> Result<PathBuf, Error> {
        let mut path = PathBuf::new();
        for name in file.spare_names() {
            path = folder.join(name);
            if self.storage.stamp(&path).is_none() {
                self.write(&path, bytes)?;
                break;
            }
            if self.storage.read_regular(&path, MAX_FILE_BYTES).is_ok_and(|there| there == bytes) {
                break;
            }
        }
        Ok(path)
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
    stem(name).is_some() && !name.starts_with('.')
}

/// A game's name without its extension, which some disks and tools turn into capitals.
fn stem(name: &str) -> Option<&str> {
    let (stem, extension) = name.split_at_checked(name.len().checked_sub(EXTENSION.len())?)?;
    extension.eq_ignore_ascii_case(EXTENSION).then_some(stem)
}

//! Everything that a player has, as one ZIP file: for a backup, or to move between a browser and a desktop.
//! Its files are those of the home, unchanged.

use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use game_core::replay::MAX_FILE_BYTES;
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::folders::Store;
use crate::error::{Error, plain};
use crate::host::too_large;

const VERSION: u32 = 1;
const MANIFEST: &str = "sweepstack-archive.json";
const SETTINGS: &str = "settings.toml";
const GAME_FOLDERS: [&str; 2] = ["replays", "unfinished"];
const OTHER_FOLDERS: [&str; 3] = ["training", "imported", "damaged"];
/// Packed or unpacked. All of it is held in memory, of which a page has less.
const MAX_BYTES: usize = if cfg!(target_family = "wasm") { 256 << 20 } else { 1 << 30 };

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
}

/// What an archive has added.
#[derive(Default)]
pub(super) struct Unpacked {
    pub(super) new_games: usize,
    pub(super) known_games: usize,
    pub(super) has_training: bool,
    pub(super) has_settings: bool,
}

/// Why not all of an archive was taken.
pub(super) enum UnpackFault {
    /// The archive is at fault, and nothing was taken.
    Refused(String),
    Unwritable(Error),
}

/// Whether `path` is named as an archive is.
pub(crate) fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

impl Store {
    /// The archive of all that is stored. It fails rather than leave a file out.
    pub(crate) fn archive(&self) -> Result<Vec<u8>, Error> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let mut total = 0;
        let mut add = |name: &str, bytes: &[u8]| -> io::Result<()> {
            total += bytes.len();
            if total > MAX_BYTES {
                return Err(too_large(MAX_BYTES));
            }
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(bytes)
        };
        let failed = |cause| Error::failed(format_args!("cannot make the archive: {cause}"));
        let manifest = serde_json::to_vec(&Manifest { version: VERSION }).map_err(Error::failed)?;
        add(MANIFEST, &manifest).map_err(failed)?;
        for (name, path) in self.files_to_archive()? {
            match self.storage.read_regular(&path, MAX_FILE_BYTES) {
                Ok(bytes) => add(&name, &bytes).map_err(failed)?,
                Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
                Err(cause) => return Err(Error::io("open", &path, &cause)),
            }
        }
        Ok(zip.finish().map_err(|cause| failed(cause.into()))?.into_inner())
    }

    /// Each with its name in the archive.
    fn files_to_archive(&self) -> Result<Vec<(String, PathBuf)>, Error> {
        let mut files = vec![(SETTINGS.to_owned(), self.settings_path.clone())];
        for folder in GAME_FOLDERS.into_iter().chain(OTHER_FOLDERS) {
            let path = self.root.join(folder);
            let mut names =
                self.storage.names(&path).map_err(|it| Error::io("list", &path, &it))?;
            names.retain(|name| !name.starts_with('.'));
            names.sort();
            files.extend(names.iter().map(|name| (format!("{folder}/{name}"), path.join(name))));
        }
        Ok(files)
    }

    /// Adds the files of the archive at `path` to the home. None that is there is lost.
    pub(super) fn unpack(&self, path: &Path) -> Result<Unpacked, UnpackFault> {
        let bytes = self.storage.read_regular(path, MAX_BYTES);
        let files =
            bytes.and_then(files_in).map_err(|cause| UnpackFault::Refused(plain(&cause)))?;
        let mut unpacked = Unpacked::default();
        for (folder, name, bytes) in files {
            let Some(folder) = folder else {
                unpacked.has_settings =
                    self.adopt_settings(&bytes).map_err(UnpackFault::Unwritable)?;
                continue;
            };
            let path = self.root.join(folder).join(name);
            let is_new = self.add_unless_there(&path, &bytes).map_err(UnpackFault::Unwritable)?;
            match (GAME_FOLDERS.contains(&folder), is_new) {
                (true, true) => unpacked.new_games += 1,
                (true, false) => unpacked.known_games += 1,
                (false, _) => unpacked.has_training |= is_new && folder == "training",
            }
        }
        Ok(unpacked)
    }

    /// The settings that they replace stay beside them. Returns whether they differ from those.
    fn adopt_settings(&self, bytes: &[u8]) -> Result<bool, Error> {
        let path = &self.settings_path;
        match self.storage.read_regular(path, MAX_FILE_BYTES) {
            Ok(old) if old == bytes => return Ok(false),
            Ok(old) => {
                let kept = path.with_file_name("settings-before-import.toml");
                self.add_unless_there(&kept, &old)?;
            }
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
            Err(cause) => return Err(Error::io("open", path, &cause)),
        }
        self.write(path, bytes).map(|()| true)
    }

    /// Where `path` holds other bytes, a number is added to its name. Returns whether it wrote a file.
    fn add_unless_there(&self, path: &Path, bytes: &[u8]) -> Result<bool, Error> {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let numbered = (2_u64..).map(|it| path.with_file_name(format!("{stem}-{it}.{extension}")));
        for path in std::iter::once(path.to_owned()).chain(numbered) {
            if self.storage.stamp(&path).is_none() {
                self.make_folder_for(&path)?;
                self.storage
                    .add(&path, bytes)
                    .map_err(|cause| Error::io("write", &path, &cause))?;
                break;
            }
            if self.storage.read_regular(&path, MAX_FILE_BYTES).is_ok_and(|there| there == bytes) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// A file's folder in the home, which is `None` for the settings; its name; and its bytes.
type Packed = (Option<&'static str>, String, Vec<u8>);

/// Reads all of an archive, so that a damaged one adds nothing.
fn files_in(bytes: Vec<u8>) -> io::Result<Vec<Packed>> {
    let damaged = |_| io::Error::other("it is damaged, or is no ZIP file");
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if zip.decompressed_size().is_some_and(|size| size > MAX_BYTES as u128) {
        return Err(too_large(MAX_BYTES));
    }
    let mut files = Vec::new();
    let mut version = None;
    let mut room = MAX_BYTES as u64;
    for place in 0..zip.len() {
        let file = zip.by_index(place).map_err(damaged)?;
        let path = String::from_utf8_lossy(file.name_raw()).into_owned();
        // Only the last two parts count, as some systems pack the folder that they unpacked it into.
        let mut parts = path.rsplit(['/', '\\']);
        let (name, parent) = (parts.next().unwrap_or_default(), parts.next());
        let folder = GAME_FOLDERS.into_iter().chain(OTHER_FOLDERS).find(|&it| Some(it) == parent);
        if !is_plain_name(name) || (folder.is_none() && ![MANIFEST, SETTINGS].contains(&name)) {
            continue;
        }
        let mut bytes = Vec::new();
        let limit = room.min(MAX_FILE_BYTES as u64);
        let read = file.take(limit + 1).read_to_end(&mut bytes);
        if !read.is_ok_and(|length| length as u64 <= limit) {
            return Err(io::Error::other(format!("{name} in it is damaged, or too large")));
        }
        room -= bytes.len() as u64;
        if folder.is_none() && name == MANIFEST {
            version = serde_json::from_slice(&bytes).ok().map(|it: Manifest| it.version);
        } else {
            files.push((folder, name.to_owned(), bytes));
        }
    }
    match version {
        Some(VERSION) => Ok(files),
        Some(_) => Err(io::Error::other("a newer Sweepstack made it; upgrade to read it")),
        None => Err(io::Error::other(
            "it is no archive of Sweepstack's; unpack it, and import its files",
        )),
    }
}

/// A name that stays in its folder on every system, and is not hidden.
fn is_plain_name(name: &str) -> bool {
    !name.is_empty()
        && !name.starts_with('.')
        && !name.contains(|it: char| it == ':' || it.is_control())
}

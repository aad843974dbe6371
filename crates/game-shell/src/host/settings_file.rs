//! Reading and writing `settings.toml`.

use std::fs::File;
use std::path::Path;

use game_core::text;

use super::files;
use crate::settings::{Change, Settings, file};
use crate::{Error, app, games};

const MAX_BYTES: usize = 1 << 20;
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// The settings, with a default for whatever is missing or mistaken, and the mistakes.
pub(crate) fn load(path: &Path) -> (Settings, Vec<Error>) {
    match read(path) {
        Ok(bytes) => {
            let (settings, mistakes) = file::read(&text::decode(&bytes), &app::schema(games::ALL));
            let report = |mistake| {
                Error::failed(format_args!(
                    "{}, {mistake}; using the default for now",
                    path.display()
                ))
            };
            (settings, mistakes.into_iter().map(report).collect())
        }
        Err(error) => (Settings::default(), vec![error]),
    }
}

/// Writes changes into the file as it is now, which another program may have changed.
pub(crate) fn save(path: &Path, changes: &[Change]) -> Result<(), Error> {
    let refusal = |cause| Error::file("write", path, cause);
    files::make_room_for(path)?;
    // The file itself is replaced by each write, so the lock needs one of its own.
    let lock = File::create(path.with_file_name(".settings.lock"));
    _ = lock.as_ref().map(File::lock);
    let bytes = read(path)?;
    let old = text::decode(&bytes);
    if old.contains(char::REPLACEMENT_CHARACTER) {
        return Err(refusal(
            "it is not UTF-8, and writing would spoil it; save it as UTF-8".to_owned(),
        ));
    } else if let Some(mistake) = file::read(&old, &app::schema(games::ALL)).1.first() {
        return Err(refusal(format!("mend it first ({mistake})")));
    }
    let new = file::edit(&old, changes)
        .ok_or_else(|| refusal("it has no place for the setting".to_owned()))?;
    // UTF-16 becomes UTF-8, which every editor that wrote it reads too.
    let mark = if bytes.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
    files::write(path, [mark, &new].concat().as_bytes())
}

fn read(path: &Path) -> Result<Vec<u8>, Error> {
    if path.exists() { files::read(path, MAX_BYTES) } else { Ok(Vec::new()) }
}

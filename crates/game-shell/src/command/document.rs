//! Opening what the command line names: a replay, a board or a fumen, in any format.

use std::ffi::OsStr;
use std::path::Path;

use game_core::blocks::fumen::Fumen;
use game_core::mines::formats::{self, Content, Format};
use game_core::mines::{Layout, Mines};
use game_core::replay::{MAX_FILE_BYTES, ReplayError};
use game_core::text;

use crate::error::Error;
use crate::games::CATALOG;
use crate::host::Host;
use crate::library::StoredGame;

/// What a file holds.
pub(crate) enum Document {
    Replay {
        game: Box<dyn StoredGame>,
        /// Set if only the start of the file could be read.
        damage: Option<Error>,
    },
    Board(Layout),
    Fumen(Fumen),
}

impl Document {
    /// The mines of a board, or of a Minesweeper game that has begun.
    pub(crate) fn layout(&self) -> Option<Layout> {
        match self {
            Self::Board(layout) => Some(layout.clone()),
            _ => self.game()?.of::<Mines>()?.play_out().layout().cloned(),
        }
    }

    pub(crate) fn game(&self) -> Option<&(dyn StoredGame + 'static)> {
        if let Self::Replay { game, .. } = self { Some(game.as_ref()) } else { None }
    }

    pub(super) fn into_game(self) -> Option<Box<dyn StoredGame>> {
        if let Self::Replay { game, .. } = self { Some(game) } else { None }
    }
}

/// A file name's extension in lower case; empty if it has none.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().and_then(OsStr::to_str).unwrap_or_default().to_ascii_lowercase()
}

/// Whether the name promises a replay, a board or a fumen. Any text may be called `.txt`.
pub(crate) fn has_telling_name(path: &Path) -> bool {
    let extension = extension(path);
    matches!(extension.as_str(), "sweep" | "fumen" | "mvf")
        || Format::from_extension(&extension).is_some_and(|format| format != Format::Text)
}

/// The argument's text, if it is a fumen itself and not the name of a file.
pub(crate) fn as_pasted<'a>(source: &'a Path, host: &Host) -> Option<&'a str> {
    source.to_str().filter(|text| Fumen::is_in(text) && host.storage.stamp(source).is_none())
}

/// Opens a file, or a pasted fumen.
pub(crate) fn open(source: &Path, host: &Host) -> Result<Document, Error> {
    if let Some(pasted) = as_pasted(source, host) {
        return pasted.parse().map(Document::Fumen).map_err(Error::failed);
    }
    let bytes = host
        .storage
        .read(source, MAX_FILE_BYTES)
        .map_err(|cause| Error::io("open", source, &cause))?;
    match CATALOG.salvage(&bytes) {
        Ok((game, intact)) => {
            let damage = (intact < bytes.len())
                .then(|| Error::file("read all of", source, ReplayError::Damaged(intact)));
            Ok(Document::Replay { game, damage })
        }
        Err(ReplayError::NotAReplay) => open_foreign(source, &bytes),
        Err(cause) => Err(Error::file("open", source, cause)),
    }
}

fn open_foreign(path: &Path, bytes: &[u8]) -> Result<Document, Error> {
    let extension = extension(path);
    match formats::read(bytes, Some(&extension)) {
        Ok((_, Content::Board(layout))) => Ok(Document::Board(layout)),
        Ok((_, Content::Replay(replay))) => {
            Ok(Document::Replay { game: Box::new(replay), damage: None })
        }
        Err(cause) => {
            let text = text::decode(&bytes[..bytes.len().min(formats::MAX_FILE_BYTES)]);
            if extension == "fumen" || Fumen::is_in(&text) {
                text.parse().map(Document::Fumen).map_err(|cause| Error::file("open", path, cause))
            } else if extension == "sweep" {
                Err(Error::file("open", path, ReplayError::NotAReplay))
            } else {
                Err(Error::file("open", path, cause))
            }
        }
    }
}

/// The fumen that is given to `argument`, pasted or in a file.
pub(crate) fn fumen(argument: &str, source: &Path, host: &Host) -> Result<Fumen, Error> {
    if host.storage.stamp(source).is_none() {
        let pasted = source.to_string_lossy().parse();
        return pasted.map_err(|cause| Error::usage(format_args!("{argument}: {cause}")));
    }
    match open(source, host)? {
        Document::Fumen(fumen) => Ok(fumen),
        _ => Err(Error::file("use", source, "it holds no fumen")),
    }
}

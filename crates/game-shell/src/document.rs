//! Opening what the command line names: a replay, a board or a fumen, in any format.

use std::ffi::OsStr;
use std::path::Path;

use game_core::blocks::fumen::Fumen;
use game_core::mines::Layout;
use game_core::mines::formats::{self, Content, Format};
use game_core::replay::{MAX_FILE_BYTES, ReplayError};
use game_core::text;

use crate::app::any_replay::{AnyReplay, Presented};
use crate::app::{Context, Screen};
use crate::games::blocks::FumenScreen;
use crate::games::mines::MinesPresenter;
use crate::host::{Store, files};
use crate::{Error, games};

/// What a file holds.
pub(crate) enum Document {
    Replay {
        replay: Box<dyn AnyReplay>,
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
            Self::Replay { replay, .. } => {
                replay.of::<MinesPresenter>()?.play_out().layout().cloned()
            }
            Self::Fumen(_) => None,
        }
    }

    /// Makes a stored game practice if this is a copy of it, which gives away its mines or its pieces.
    pub(crate) fn mark_seen(&self, store: &Store) -> Result<(), Error> {
        if let Self::Replay { replay, .. } = self {
            store.mark_seen(replay.as_ref())
        } else {
            Ok(())
        }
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
pub(crate) fn as_pasted(source: &Path) -> Option<&str> {
    source.to_str().filter(|text| Fumen::is_in(text) && !source.exists())
}

/// Opens a file, or a pasted fumen.
pub(crate) fn open(source: &Path) -> Result<Document, Error> {
    if let Some(pasted) = as_pasted(source) {
        return pasted.parse().map(Document::Fumen).map_err(Error::failed);
    }
    let bytes = files::read(source, MAX_FILE_BYTES)?;
    match games::salvage(&bytes) {
        Ok((replay, intact)) => {
            let damage = (intact < bytes.len())
                .then(|| Error::file("read all of", source, ReplayError::Damaged(intact)));
            Ok(Document::Replay { replay, damage })
        }
        Err(ReplayError::NotAReplay) => open_foreign(source, &bytes),
        Err(cause) => Err(Error::file("open", source, cause)),
    }
}

fn open_foreign(path: &Path, bytes: &[u8]) -> Result<Document, Error> {
    let extension = extension(path);
    match formats::read(bytes, Some(&extension)) {
        Ok((_, Content::Board(layout))) => Ok(Document::Board(layout)),
        Ok((_, Content::Replay(replay))) => Ok(Document::Replay {
            replay: Box::new(Presented::<MinesPresenter>(replay)),
            damage: None,
        }),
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

/// The screen for `watch`.
pub(crate) fn watch(
    source: &Path,
    store: &Store,
    cx: &mut Context,
) -> Result<Box<dyn Screen>, Error> {
    let document = open(source)?;
    document.mark_seen(store)?;
    match document {
        Document::Replay { replay, damage } => {
            if let Some(damage) = damage {
                cx.tell(damage);
            }
            Ok(replay.watch())
        }
        Document::Fumen(fumen) => Ok(Box::new(FumenScreen::new(fumen))),
        Document::Board(_) => Err(Error::file(
            "watch",
            source,
            "it is a board without moves; play it with `mines --board`",
        )),
    }
}

/// The mines for `--board`.
pub(crate) fn layout(source: &Path) -> Result<Layout, Error> {
    let document = open(source)?;
    document.mark_seen(&Store::locate())?;
    document.layout().ok_or_else(|| Error::file("play", source, "it holds no Minesweeper board"))
}

/// The fumen for `--fumen`, pasted or in a file.
pub(crate) fn fumen(source: &Path) -> Result<Fumen, Error> {
    if !source.exists() {
        let pasted = source.to_string_lossy().parse();
        return pasted.map_err(|cause| Error::usage(format_args!("--fumen: {cause}")));
    }
    match open(source)? {
        Document::Fumen(fumen) => Ok(fumen),
        _ => Err(Error::file("use", source, "it holds no fumen")),
    }
}

//! Opening what the command line names.

use std::path::Path;

use game_core::mines::Layout;
use game_core::replay::{MAX_FILE_BYTES, ReplayError};
use game_core::text;

use crate::app::presenter::AnyReplay;
use crate::app::{Context, Screen};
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
}

pub(crate) fn open(path: &Path) -> Result<Document, Error> {
    let bytes = files::read(path, MAX_FILE_BYTES)?;
    match games::salvage(&bytes) {
        Ok((replay, intact)) => {
            let damage = (intact < bytes.len())
                .then(|| Error::file("read all of", path, ReplayError::Damaged(intact)));
            Ok(Document::Replay { replay, damage })
        }
        Err(ReplayError::NotAReplay) => text::decode(&bytes)
            .parse()
            .map(Document::Board)
            .map_err(|cause| Error::file("open", path, cause)),
        Err(cause) => Err(Error::file("open", path, cause)),
    }
}

/// The screen for `watch`.
pub(crate) fn watch(
    path: &Path,
    store: &Store,
    cx: &mut Context,
) -> Result<Box<dyn Screen>, Error> {
    match open(path)? {
        Document::Replay { replay, damage } => {
            store.mark_seen(replay.as_ref())?;
            if let Some(damage) = damage {
                cx.tell(damage);
            }
            Ok(replay.watch())
        }
        Document::Board(_) => Err(Error::file(
            "watch",
            path,
            "it is a board without moves; play it with `mines --board`",
        )),
    }
}

/// The mines in a board or a replay.
pub(crate) fn layout(path: &Path) -> Result<Layout, Error> {
    match open(path)? {
        Document::Board(layout) => Ok(layout),
        Document::Replay { replay, .. } => replay
            .of::<MinesPresenter>()
            .and_then(|replay| replay.play_out().layout().cloned())
            .ok_or_else(|| Error::file("play", path, "it holds no Minesweeper board")),
    }
}

//! Reading what a player names or pastes: replays, boards, positions, fumens and wells, in any form.

use std::ffi::OsStr;
use std::path::Path;

use game_core::blocks::SetUp;
use game_core::blocks::fumen::Fumen;
use game_core::forms::{self, FormError, Item};
use game_core::mines::formats::{Board, Format};
use game_core::mines::{Layout, Mines, Position};
use game_core::replay::ReplayError;
use game_core::text;

use crate::app::link;
use crate::error::Error;
use crate::library::{Catalog, StoredGame};

/// One of the things in a file or a text.
pub(crate) enum Document {
    Replay {
        game: Box<dyn StoredGame>,
        /// Set if only the start of the file could be read.
        damage: Option<Error>,
    },
    Board(Board),
    Position(Position),
    Fumen(Fumen),
    SetUp(SetUp),
}

/// All that a file or a text holds. At least one of them is whole.
pub(crate) struct Documents {
    pub(crate) entries: Vec<Result<Document, Error>>,
    /// `None` for a text that was given itself.
    pub(crate) file: Option<String>,
}

impl Document {
    fn of(item: Item) -> Result<Self, FormError> {
        Ok(match item {
            Item::Game(_, recording) => {
                Self::Replay { game: Box::new(recording.replay), damage: None }
            }
            Item::Board(board) => Self::Board(board),
            Item::Position(position) => Self::Position(position),
            Item::Fumen(fumen) => Self::Fumen(fumen),
            Item::SetUp(set_up) => Self::SetUp(set_up),
            _ => return Err(FormError::Unknown),
        })
    }

    /// The mines of a board, or of a Minesweeper game that has begun.
    pub(crate) fn layout(&self) -> Option<Layout> {
        match self {
            Self::Board(board) => Some(board.layout.clone()),
            _ => self.game()?.of::<Mines>()?.play_out().layout().cloned(),
        }
    }

    pub(crate) fn game(&self) -> Option<&(dyn StoredGame + 'static)> {
        if let Self::Replay { game, .. } = self { Some(game.as_ref()) } else { None }
    }

    pub(crate) fn into_game(self) -> Option<Box<dyn StoredGame>> {
        if let Self::Replay { game, .. } = self { Some(game) } else { None }
    }

    /// What it is and what takes it, for saying why it will not do for something else.
    pub(crate) fn what_it_is(&self) -> &'static str {
        match self {
            Self::Replay { .. } => "it is a replay; open it with `watch`",
            Self::Board(_) => "it is a board without moves; play it with `mines --board`",
            Self::Position(_) => {
                "it is a position, without its mines; open it with `watch`, or give it to `mines solve`"
            }
            Self::Fumen(_) => {
                "it is a fumen; open it with `watch`, or play it with `blocks --fumen`"
            }
            Self::SetUp(_) => "it is a well; open it with `watch`, or play it with `blocks --well`",
        }
    }

    /// Why it has no [`layout`](Self::layout).
    pub(crate) fn why_no_board(&self) -> String {
        match self {
            Self::Replay { .. } => "it holds no Minesweeper board".to_owned(),
            _ => format!("it holds no Minesweeper board: {}", self.what_it_is()),
        }
    }
}

impl Documents {
    pub(crate) fn in_text(typed: &str) -> Result<Self, Error> {
        Self::of(forms::read(typed.as_bytes(), None), None)
    }

    /// What a link to Sweepstack's page holds.
    pub(crate) fn in_link(link: &str, catalog: Catalog) -> Result<Self, Error> {
        let name = Path::new("the link");
        let bytes = link::read(link).map_err(|cause| Error::file("open", name, cause))?;
        Self::in_file(name, &bytes, catalog)
    }

    pub(crate) fn in_file(path: &Path, bytes: &[u8], catalog: Catalog) -> Result<Self, Error> {
        let extension = extension(path);
        match catalog.salvage(bytes) {
            Ok((game, intact)) => {
                let damage = (intact < bytes.len())
                    .then(|| Error::file("read all of", path, ReplayError::Damaged(intact)));
                let entries = vec![Ok(Document::Replay { game, damage })];
                Ok(Self { entries, file: Some(path.to_string_lossy().into_owned()) })
            }
            Err(ReplayError::NotAReplay) => match forms::read(bytes, Some(&extension)) {
                Err(FormError::Unknown) if extension == "sweep" => {
                    Err(Error::file("open", path, ReplayError::NotAReplay))
                }
                Err(FormError::Link) if link::is_ours(&text::decode(bytes)) => {
                    Self::in_link(&text::decode(bytes), catalog)
                }
                read => Self::of(read, Some(path)),
            },
            Err(cause) => Err(Error::file("open", path, cause)),
        }
    }

    pub(crate) fn of(
        read: Result<Vec<Result<Item, FormError>>, FormError>,
        file: Option<&Path>,
    ) -> Result<Self, Error> {
        let items = read.map_err(|cause| match file {
            Some(path) => Error::file("open", path, cause),
            None => Error::failed(cause),
        })?;
        let name = file.map(|path| path.to_string_lossy().into_owned());
        let entry = |(number, item): (usize, Result<Item, FormError>)| {
            item.and_then(Document::of).map_err(|cause| {
                let source = name.as_deref().unwrap_or("the text");
                Error::failed(format_args!("cannot open entry {number} of {source}: {cause}"))
            })
        };
        Ok(Self { entries: (1..).zip(items).map(entry).collect(), file: name })
    }

    /// The file's name, or a word for a text.
    pub(crate) fn name(&self) -> &str {
        self.file.as_deref().unwrap_or("the text")
    }

    /// The one with this number, from 1, or else the first.
    pub(crate) fn pick(mut self, entry: Option<usize>) -> Result<Document, Error> {
        let count = self.entries.len();
        match entry.unwrap_or(1) {
            number if (1..=count).contains(&number) => self.entries.swap_remove(number - 1),
            _ => Err(Error::usage(format_args!(
                "--entry must be from 1 to {count} for {}",
                self.name()
            ))),
        }
    }
}

/// A file name's extension in lower case; empty if it has none.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().and_then(OsStr::to_str).unwrap_or_default().to_ascii_lowercase()
}

/// Whether the name promises something that can be opened. Any text may be called `.txt`.
pub(crate) fn has_telling_name(path: &Path) -> bool {
    let extension = extension(path);
    matches!(extension.as_str(), "sweep" | "fumen" | "ttr" | "ttrm")
        || Format::from_extension(&extension).is_some_and(|format| format != Format::Text)
}

//! From what the player has pasted or chosen to the screen that suits it.

use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;

use game_core::blocks::fumen::Fumen;
use game_core::mines::formats::Board;
use game_core::mines::{Mines, Position};
use game_core::replay::MAX_FILE_BYTES;
use game_core::text::{self, MAX_TYPED_BYTES};

use super::blocks::FumenScreen;
use super::document::{Document, Documents};
use super::mines::{self, Analyse, MinesRequest};
use crate::app::screens::{Browser, Chooser, ImportRun, Offer, Purpose};
use crate::app::{Context, Games, Go, Opened, Outside, link, pasted_paths};
use crate::error::Error;
use crate::format;
use crate::host::Storage;
use crate::library::{Catalog, Store, StoredGame, is_archive};

/// Reads it off the input thread, and then goes to its screen.
pub(super) fn open(outside: Outside, games: Games, cx: &Context) -> Go {
    let reader = Reader {
        storage: Arc::clone(&cx.host().storage),
        home: cx.host().user_path.clone(),
        catalog: cx.library.catalog(),
        games,
        is_page: cx.capabilities.is_page,
    };
    Go::open(cx, move |store| match outside {
        Outside::File(path) => reader.open_path(path, store),
        Outside::Link(link) => reader.open_link(&link, store),
        Outside::Pasted(text) if link::is_ours(&text) => reader.open_link(&text, store),
        Outside::Pasted(text) => reader.open_text(&text, store),
    })
}

struct Reader {
    storage: Arc<dyn Storage>,
    /// What `~` stands for.
    home: PathBuf,
    catalog: Catalog,
    games: Games,
    /// A page's only folder is that of several files dropped at once.
    is_page: bool,
}

impl Reader {
    fn open_text(&self, text: &str, store: &Store) -> Result<Opened, Error> {
        if text.trim().is_empty() {
            return Err(not_opened(
                "there is no text to paste; copy a board, a fumen or a file first",
            ));
        } else if text.len() > MAX_TYPED_BYTES {
            return Err(not_opened(format_args!(
                "a paste can be at most {} MiB; save it as a file, and open that",
                MAX_TYPED_BYTES >> 20
            )));
        }
        let mut paths = pasted_paths::existing(text, &self.home, self.storage.as_ref());
        if paths.len() > 1 {
            let offers = paths.into_iter().map(file_offer).collect();
            return Ok(Box::new(|cx| Chooser::open("Pasted files", offers, cx)));
        } else if let Some(path) = paths.pop() {
            return self.open_path(path, store);
        }
        match (Documents::in_text(text), pasted_paths::meant(text, &self.home)) {
            (Ok(documents), _) => show(documents, self.games, store),
            (Err(_), Some(missing)) => self.open_path(missing, store),
            (Err(cause), None) => Err(not_opened(cause)),
        }
    }

    fn open_link(&self, link: &str, store: &Store) -> Result<Opened, Error> {
        show(Documents::in_link(link, self.catalog)?, self.games, store)
    }

    fn open_path(&self, path: PathBuf, store: &Store) -> Result<Opened, Error> {
        let is_folder = self.storage.entries(&path).is_ok();
        if is_archive(&path) || (is_folder && self.is_page) {
            return Ok(Box::new(|cx| ImportRun::start(path, cx)));
        } else if is_folder {
            return Ok(Box::new(|_| Go::to(Browser::new(Purpose::Open, Some(path)))));
        }
        let bytes = self.storage.read_regular(&path, MAX_FILE_BYTES);
        let bytes = bytes.map_err(|cause| Error::io("open", &path, &cause))?;
        show(Documents::in_file(&path, &bytes, self.catalog)?, self.games, store)
    }
}

fn not_opened(cause: impl Display) -> Error {
    Error::failed(format_args!("Not opened: {cause}."))
}

/// Leads to the one thing in `documents`, or to a list of them. It plays games through.
pub(crate) fn show(mut documents: Documents, games: Games, store: &Store) -> Result<Opened, Error> {
    let source = documents.file.take().unwrap_or_else(|| "Pasted text".to_owned());
    if let [Ok(Document::Replay { .. })] = documents.entries[..]
        && let Some(Ok(Document::Replay { game, damage })) = documents.entries.pop()
    {
        store.mark_seen(game.as_ref())?;
        let watch = games.watch(game, None)?;
        return Ok(Box::new(|cx| {
            if let Some(damage) = damage {
                cx.notify(damage);
            }
            watch(cx)
        }));
    }
    let is_alone = documents.entries.len() == 1;
    let offers = documents.entries.into_iter().flat_map(|entry| match entry {
        // In a list, an offer's number must be that of its entry.
        Ok(Document::Board(board)) if is_alone => board_offers(board),
        Ok(document) => vec![offer(document)],
        Err(fault) => vec![fault_offer(fault)],
    });
    let offers = offers.collect();
    Ok(Box::new(move |cx| Chooser::open(&source, offers, cx)))
}

fn offer(document: Document) -> Offer {
    match document {
        Document::Replay { game, .. } => game_offer(game),
        Document::Board(board) => board_offer(board),
        Document::Position(position) => position_offer(position),
        Document::Fumen(fumen) => fumen_offer(fumen),
        Document::SetUp(set_up) => Fumen::from_set_up(&set_up)
            .map_or_else(|cause| fault_offer(Error::failed(cause)), fumen_offer),
    }
}

/// Only Minesweeper has files of several games.
fn game_offer(game: Box<dyn StoredGame>) -> Offer {
    let summary = game.summary();
    let Some(replay) = game.into_replay::<Mines>() else {
        return fault_offer(Error::failed("this game can only be opened by itself"));
    };
    Offer {
        label: format!("Game on {}", replay.config().spec),
        note: format!("{} · {}", summary.result.name(), format::seconds(summary.time)),
        open: Box::new(move |_| Go::Watch(Box::new(replay.clone()), None)),
    }
}

/// A board that comes with a position may be wanted for either.
fn board_offers(mut board: Board) -> Vec<Offer> {
    let position = board.position.take().filter(|it| *it != Position::covered(it.spec()));
    position.map(position_offer).into_iter().chain([board_offer(board)]).collect()
}

fn board_offer(board: Board) -> Offer {
    Offer {
        label: "Play the board".to_owned(),
        note: format!("{} · 3BV {}", board.layout.spec(), board.layout.difficulty().bbbv),
        open: Box::new(move |cx| {
            mines::start(MinesRequest::on_board(board.clone()).launch(cx.settings()), cx)
        }),
    }
}

fn position_offer(position: Position) -> Offer {
    Offer {
        label: "Analyse the position".to_owned(),
        note: position.spec().to_string(),
        open: Box::new(move |cx| Analyse::open_at(position.clone(), cx)),
    }
}

fn fumen_offer(fumen: Fumen) -> Offer {
    let title = fumen.pages()[0].comment().lines().next().unwrap_or("Fumen");
    Offer {
        label: text::printable(title),
        note: format::counted(fumen.pages().len(), "page"),
        open: Box::new(move |_| Go::to(FumenScreen::new(fumen.clone()))),
    }
}

fn file_offer(path: PathBuf) -> Offer {
    Offer {
        label: format::end_of(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy()),
        note: String::new(),
        open: Box::new(move |_| Go::Outside(Outside::File(path.clone()))),
    }
}

fn fault_offer(fault: Error) -> Offer {
    Offer {
        label: "Cannot be opened".to_owned(),
        note: "choose it to see why".to_owned(),
        open: Box::new(move |cx| Go::or_notify(Err(fault.clone()), cx)),
    }
}

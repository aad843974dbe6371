//! What a command line asks to have on screen.

use game_core::blocks;
use game_core::blocks::fumen::Fumen;
use game_core::duel::Name;
use game_core::mines::formats::Board;

use super::arguments::{Arguments, Command};
use super::document;
use super::mines::MinesArgs;
use super::set_up::Given;
use crate::error::Error;
use crate::games::document::{Document, Documents};
use crate::games::mines::{BoardRequest, MinesRequest};
use crate::host::Host;
use crate::library::{Store, StoredGame};
use crate::link::{Hosting, Invitation, Terms};
use crate::settings::Settings;

pub(crate) enum Start {
    Home,
    Mines {
        request: MinesRequest,
        /// The replay that its board is taken from.
        source: Option<Box<dyn StoredGame>>,
    },
    Blocks {
        config: blocks::Config,
        opponent: Option<String>,
        /// The one that the game is practice of, and the place of its page.
        fumen: Option<(Fumen, usize)>,
    },
    /// The training screen, or the course with this name.
    Train(Option<String>),
    /// With the name that was given, if one was.
    Host(Hosting, Terms, Option<Name>),
    Join(Invitation, Option<Name>),
    Resume,
    /// The one thing in them, or a list to choose from.
    Watch(Documents),
}

impl Start {
    /// Checks the arguments and reads the files that they name. It changes nothing.
    pub(crate) fn of(
        arguments: &Arguments,
        host: &Host,
        settings: &Settings,
    ) -> Result<Self, Error> {
        let entry = arguments.options.entry;
        match &arguments.command {
            Some(Command::Mines(mines)) => Self::mines(mines, entry, host),
            Some(Command::Blocks(blocks)) => {
                let given = blocks.given(entry, host)?;
                let seed = || arguments.options.seed.unwrap_or_else(|| host.entropy.seed());
                let config = blocks.config(given.as_ref(), seed, settings, host)?;
                blocks.opponent.iter().try_for_each(|command| host.bots.check(command))?;
                let fumen = match given {
                    Some(Given::Fumen(fumen, page)) => Some((fumen, page)),
                    _ => None,
                };
                Ok(Self::Blocks { config, opponent: blocks.opponent.clone(), fumen })
            }
            Some(Command::Train(train)) => Ok(Self::Train(train.course.clone())),
            Some(Command::Host(hosted)) => {
                let terms = hosted.terms(arguments.options.seed, settings)?;
                Ok(Self::Host(hosted.hosting(), terms, hosted.player.name()))
            }
            Some(Command::Join(_)) if arguments.options.seed.is_some() => {
                Err(Error::usage("the host chooses the seed; leave out --seed"))
            }
            Some(Command::Join(join)) => {
                Ok(Self::Join(join.invitation.clone(), join.player.name()))
            }
            Some(Command::Resume) => Ok(Self::Resume),
            Some(Command::Watch { source, export }) => {
                let documents = document::open(source, host)?;
                // An animation cannot be of a list.
                Self::watch(documents, entry.or(export.is_some().then_some(1)))
            }
            _ => Ok(Self::Home),
        }
    }

    fn watch(documents: Documents, entry: Option<usize>) -> Result<Self, Error> {
        if entry.is_none() && documents.entries.len() > 1 {
            return Ok(Self::Watch(documents));
        }
        let (file, name) = (documents.file.clone(), documents.name().to_owned());
        let document = match documents.pick(entry)? {
            Document::Board(Board { position: Some(position), .. }) => Document::Position(position),
            board @ Document::Board(_) => {
                return Err(Error::file("watch", name.as_ref(), board.what_it_is()));
            }
            document => document,
        };
        Ok(Self::Watch(Documents { entries: vec![Ok(document)], file }))
    }

    pub(crate) fn mines(
        arguments: &MinesArgs,
        entry: Option<usize>,
        host: &Host,
    ) -> Result<Self, Error> {
        let mut source = None;
        let board = match (&arguments.board, arguments.spec.level(), arguments.spec.spec()?) {
            (Some(path), ..) => {
                let documents = document::open(path, host)?;
                let name = documents.name().to_owned();
                let document = documents.pick(entry)?;
                let no_board = || Error::file("play", name.as_ref(), document.why_no_board());
                let layout = document.layout().ok_or_else(no_board)?;
                let first = if let Document::Board(board) = &document { board.first } else { None };
                source = document.into_game();
                BoardRequest::Fixed(layout, first)
            }
            (None, Some(level), _) => BoardRequest::Level(level),
            (None, None, Some(spec)) => BoardRequest::Custom(spec),
            (None, None, None) => BoardRequest::Last,
        };
        let request = MinesRequest {
            board,
            source: arguments.source(),
            bbbv: arguments.bbbv.clone(),
            ranked: arguments.ranked,
        };
        Ok(Self::Mines { request, source })
    }

    /// Makes practice of a stored game whose mines this start plays again.
    pub(crate) fn mark_seen(&self, store: &Store) -> Result<(), Error> {
        match self {
            Self::Mines { source: Some(game), .. } => store.mark_seen(game.as_ref()),
            _ => Ok(()),
        }
    }
}

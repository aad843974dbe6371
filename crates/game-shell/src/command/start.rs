//! What a command line asks to have on screen.

use game_core::blocks;
use game_core::blocks::fumen::Fumen;

use super::arguments::{Arguments, Command};
use super::document::{self, Document};
use super::mines::MinesArgs;
use crate::error::Error;
use crate::games::mines::{BoardRequest, MinesRequest};
use crate::host::Host;
use crate::library::{Store, StoredGame};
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
        /// The one that the game is practice of.
        fumen: Option<Fumen>,
    },
    /// The training screen, or the course with this name.
    Train(Option<String>),
    Resume,
    Watch {
        game: Box<dyn StoredGame>,
        /// Set if only the start of the file could be read.
        damage: Option<Error>,
    },
    Fumen(Fumen),
}

impl Start {
    /// Checks the arguments and reads the files that they name. It changes nothing.
    pub(crate) fn of(
        arguments: &Arguments,
        host: &Host,
        settings: &Settings,
    ) -> Result<Self, Error> {
        match &arguments.command {
            Some(Command::Mines(mines)) => Self::mines(mines, host),
            Some(Command::Blocks(blocks)) => {
                let fumen = blocks
                    .fumen
                    .as_deref()
                    .map(|it| document::fumen("--fumen", it, host))
                    .transpose()?;
                let seed = || arguments.options.seed.unwrap_or_else(|| host.entropy.seed());
                let config = blocks.config(fumen.as_ref(), seed, settings)?;
                blocks.opponent.iter().try_for_each(|command| host.bots.check(command))?;
                Ok(Self::Blocks { config, opponent: blocks.opponent.clone(), fumen })
            }
            Some(Command::Train(train)) => Ok(Self::Train(train.course.clone())),
            Some(Command::Resume) => Ok(Self::Resume),
            Some(Command::Watch { source, .. }) => match document::open(source, host)? {
                Document::Replay { game, damage } => Ok(Self::Watch { game, damage }),
                Document::Fumen(fumen) => Ok(Self::Fumen(fumen)),
                Document::Board(_) => Err(Error::file(
                    "watch",
                    source,
                    "it is a board without moves; play it with `mines --board`",
                )),
            },
            _ => Ok(Self::Home),
        }
    }

    pub(crate) fn mines(arguments: &MinesArgs, host: &Host) -> Result<Self, Error> {
        let mut source = None;
        let board =
            match (&arguments.board, arguments.spec.level(), arguments.spec.spec()?) {
                (Some(path), ..) => {
                    let document = document::open(path, host)?;
                    let layout = document.layout();
                    source = document.into_game();
                    BoardRequest::Fixed(layout.ok_or_else(|| {
                        Error::file("play", path, "it holds no Minesweeper board")
                    })?)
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

    /// Makes practice of a stored game whose mines or pieces this start gives away.
    pub(crate) fn mark_seen(&self, store: &Store) -> Result<(), Error> {
        match self {
            Self::Mines { source: Some(game), .. } | Self::Watch { game, .. } => {
                store.mark_seen(game.as_ref())
            }
            _ => Ok(()),
        }
    }
}

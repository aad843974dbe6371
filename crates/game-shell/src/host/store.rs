//! The folder of stored games. The replays in it are the truth.

use std::fs;
use std::path::{Path, PathBuf};

use etcetera::{AppStrategy, AppStrategyArgs};
use game_core::replay::MAX_FILE_BYTES;

use super::files;
use super::index::{self, Rigour};
use super::journal::{self, Journal};
use crate::app::any_replay::AnyReplay;
use crate::app::effect::{Claimed, Listing};
use crate::summary::{Record, Shelf};
use crate::{Error, app, games};

const EXTENSION: &str = ".sweep";
/// How many of the newest unfinished games are looked at for the one that was played last.
const RECENT: usize = 200;

#[derive(Clone, Debug)]
pub(crate) struct Store {
    data: PathBuf,
    settings: PathBuf,
}

impl Store {
    /// The store under `SWEEPSTACK_HOME`, or else in the platform's usual places.
    pub(crate) fn locate() -> Self {
        if let Some(home) = std::env::var_os("SWEEPSTACK_HOME").filter(|home| !home.is_empty()) {
            return Self::at(Path::new(&home));
        }
        let name =
            AppStrategyArgs { app_name: "sweepstack".to_owned(), ..AppStrategyArgs::default() };
        match etcetera::choose_app_strategy(name) {
            Ok(places) => {
                Self { data: places.data_dir(), settings: places.in_config_dir("settings.toml") }
            }
            Err(_) => Self::at(Path::new(".sweepstack")),
        }
    }

    pub(crate) fn at(home: &Path) -> Self {
        let home = std::path::absolute(home).unwrap_or_else(|_| home.to_owned());
        Self { settings: home.join("settings.toml"), data: home }
    }

    pub(crate) fn settings_path(&self) -> &Path {
        &self.settings
    }

    pub(crate) fn path(&self, shelf: Shelf, name: &str) -> PathBuf {
        self.folder(shelf).join(name)
    }

    pub(super) fn index_path(&self) -> PathBuf {
        self.data.join("index")
    }

    fn folder(&self, shelf: Shelf) -> PathBuf {
        self.data.join(match shelf {
            Shelf::Ended => "replays",
            Shelf::Unfinished => "unfinished",
        })
    }

    /// The names of the replays on a shelf, in no order.
    pub(super) fn names(&self, shelf: Shelf) -> Result<Vec<String>, Error> {
        let folder = self.folder(shelf);
        let entries = match fs::read_dir(&folder) {
            Ok(entries) => entries,
            Err(_) if !folder.exists() => return Ok(Vec::new()),
            Err(cause) => return Err(Error::file("list", &folder, files::plain(&cause))),
        };
        // Hidden files are other programs' notes on ours, such as macOS leaves on a shared disk.
        let names = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok());
        Ok(names.filter(|name| name.ends_with(EXTENSION) && !name.starts_with('.')).collect())
    }

    /// Every stored game, oldest first. `progress` hears how many of the replays that are new to the
    /// index have been played, and of how many.
    pub(crate) fn list(&self, rigour: Rigour, progress: &mut dyn FnMut(u64, u64)) -> Listing {
        index::list(self, rigour, progress)
    }

    pub(super) fn read(&self, shelf: Shelf, name: &str) -> Result<Box<dyn AnyReplay>, Error> {
        let path = self.path(shelf, name);
        let salvaged = games::salvage(&files::read(&path, MAX_FILE_BYTES)?);
        salvaged.map(|(replay, _)| replay).map_err(|cause| Error::file("open", &path, cause))
    }

    pub(super) fn new_journal(&self, name: &str) -> Journal {
        Journal::new(self.path(Shelf::Unfinished, name))
    }

    /// Moves a game that has ended to the replays, as one compact file, synced.
    pub(super) fn shelve(
        &self,
        name: &str,
        whole: &[u8],
        journal: &mut Journal,
    ) -> Result<(), Error> {
        let path = self.path(Shelf::Ended, name);
        let written = match whole.len() {
            ..=MAX_FILE_BYTES => {
                files::make_room_for(&path).and_then(|()| files::write(&path, whole))
            }
            _ => Err(Error::file("write", &path, files::too_large(MAX_FILE_BYTES))),
        };
        if let Err(error) = written {
            // The journal holds the whole game too, and is shelved when it is next found.
            return journal.sync().map_err(|_| error);
        }
        _ = fs::remove_file(self.path(Shelf::Unfinished, name));
        Ok(())
    }

    /// The game that [`claim`](Self::claim) would take, which stays free for any program.
    pub(super) fn peek(&self) -> Option<Box<dyn AnyReplay>> {
        let names = self.latest_unfinished().ok()?.into_iter();
        names.filter(|name| !journal::is_in_play(&self.path(Shelf::Unfinished, name))).find_map(
            |name| {
                let replay = self.read(Shelf::Unfinished, &name).ok()?;
                if replay.is_unfinished() && !self.path(Shelf::Ended, &name).exists() {
                    return Some(replay);
                }
                self.take(name).ok()?.map(|(game, _)| game.replay)
            },
        )
    }

    /// Takes the unfinished game `name`, or else the one played last that no other program has.
    pub(super) fn claim(&self, name: Option<&str>) -> Result<(Claimed, Journal), Error> {
        let names =
            name.map_or_else(|| self.latest_unfinished(), |name| Ok(vec![name.to_owned()]))?;
        let mut fault = None;
        for name in names {
            match self.take(name) {
                Ok(Some(taken)) => return Ok(taken),
                Ok(None) => {}
                Err(error) => _ = fault.get_or_insert(error),
            }
        }
        Err(fault.unwrap_or_else(|| {
            Error::failed("there is no unfinished game; start one with `mines` or `blocks`")
        }))
    }

    /// Takes a journal. If a crash came between its game's end and its removal, it is tidied away instead.
    fn take(&self, name: String) -> Result<Option<(Claimed, Journal)>, Error> {
        let path = self.path(Shelf::Unfinished, &name);
        let (mut journal, replay) = Journal::take(&path)?;
        if !replay.is_unfinished() {
            _ = self.shelve(&name, &replay.to_bytes(), &mut journal);
        } else if self.read(Shelf::Ended, &name).is_ok() {
            _ = fs::remove_file(path);
        } else {
            return Ok(Some((Claimed { name, replay }, journal)));
        }
        Ok(None)
    }

    fn latest_unfinished(&self) -> Result<Vec<String>, Error> {
        let mut names = self.names(Shelf::Unfinished)?;
        names.sort_unstable_by(|one, other| other.cmp(one));
        let recent = names.len().min(RECENT);
        let last_played = |name: &String| {
            fs::metadata(self.path(Shelf::Unfinished, name)).and_then(|it| it.modified()).ok()
        };
        names[..recent].sort_by_cached_key(|name| std::cmp::Reverse(last_played(name)));
        Ok(names)
    }

    pub(super) fn watch(&self, record: &Record) -> Result<Box<dyn AnyReplay>, Error> {
        let replay = self.read(record.shelf, &record.name)?;
        self.mark_seen(replay.as_ref())?;
        Ok(replay)
    }

    /// If `replay` is one of our unfinished games, or a copy of one, makes that game practice: the
    /// viewer shows its odds, and lets its mines and pieces be tried out. It must not be shown if this fails.
    pub(crate) fn mark_seen(&self, replay: &dyn AnyReplay) -> Result<(), Error> {
        let stamp = app::stamp(replay.identity().0);
        let could_set_a_best = |name: &str| {
            self.read(Shelf::Unfinished, name).is_ok_and(|stored| {
                stored.identity() == replay.identity()
                    && stored.is_unfinished()
                    && !stored.summary().practice
            })
        };
        let names = self.names(Shelf::Unfinished).unwrap_or_default();
        for name in names.iter().filter(|name| name.starts_with(&stamp) && could_set_a_best(name)) {
            let (mut journal, stored) = Journal::take(&self.path(Shelf::Unfinished, name))?;
            journal.add(&stored.practice_mark());
            journal.sync().map_err(|error| {
                Error::failed(format_args!(
                    "an unfinished game is shown only once it is marked as practice: {error}"
                ))
            })?;
        }
        Ok(())
    }

    /// Deletes a game from both shelves, as a journal that a crash left would bring it back.
    pub(super) fn delete(&self, name: &str) -> Result<(), Error> {
        let paths = [Shelf::Unfinished, Shelf::Ended].map(|shelf| self.path(shelf, name));
        paths.iter().filter(|path| path.exists()).try_for_each(|path| {
            let _lock = journal::lock(path)?;
            fs::remove_file(path).map_err(|cause| Error::file("delete", path, files::plain(&cause)))
        })
    }
}

//! The folder of stored games. The replays in it are the truth.

use std::fs;
use std::path::{Path, PathBuf};

use etcetera::{AppStrategy, AppStrategyArgs};
use game_core::replay::MAX_FILE_BYTES;

use super::files;
use super::index::{self, Rigour};
use super::journal::{self, Journal};
use crate::app::effect::{Claimed, Listing};
use crate::app::presenter::AnyReplay;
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
        let names = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok());
        Ok(names.filter(|name| name.ends_with(EXTENSION)).collect())
    }

    /// Every stored game, oldest first.
    pub(crate) fn list(&self, rigour: Rigour) -> Listing {
        index::list(self, rigour)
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
        mut journal: Option<Journal>,
    ) -> Result<(), Error> {
        let path = self.path(Shelf::Ended, name);
        if let Err(error) = files::make_room_for(&path).and_then(|()| files::write(&path, whole)) {
            // The journal holds the whole game too, and is shelved when it is next found.
            return journal.as_mut().and_then(|journal| journal.sync().ok()).ok_or(error);
        }
        _ = fs::remove_file(self.path(Shelf::Unfinished, name));
        Ok(())
    }

    /// Takes the unfinished game `name`, or else the one played last that no other program has.
    pub(super) fn claim(&self, name: Option<&str>) -> Result<(Claimed, Journal), Error> {
        let mut fault = None;
        for name in
            name.map_or_else(|| self.latest_unfinished(), |name| Ok(vec![name.to_owned()]))?
        {
            match Journal::take(&self.path(Shelf::Unfinished, &name)) {
                Ok((journal, replay))
                    if replay.is_unfinished() && !self.path(Shelf::Ended, &name).exists() =>
                {
                    return Ok((Claimed { name, replay }, journal));
                }
                // A crash came between the end of the game and its shelving.
                Ok((journal, replay)) if !replay.is_unfinished() => {
                    _ = self.shelve(&name, &replay.to_bytes(), Some(journal));
                }
                Ok(_) => {}
                Err(error) => _ = fault.get_or_insert(error),
            }
        }
        Err(fault.unwrap_or_else(|| {
            Error::failed("there is no unfinished game; start one with `mines` or `blocks`")
        }))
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
    /// viewer shows its odds, and lets its mines and pieces be tried out.
    pub(crate) fn mark_seen(&self, replay: &dyn AnyReplay) -> Result<(), Error> {
        let stamp = app::stamp(replay.identity().0);
        for name in self
            .names(Shelf::Unfinished)
            .unwrap_or_default()
            .iter()
            .filter(|name| name.starts_with(&stamp))
        {
            let (mut journal, stored) = Journal::take(&self.path(Shelf::Unfinished, name))?;
            if stored.identity() == replay.identity() && stored.is_unfinished() {
                // A game that cannot be written to cannot set a best either.
                _ = journal.append(&stored.practice_mark());
            }
        }
        Ok(())
    }

    pub(super) fn delete(&self, record: &Record) -> Result<(), Error> {
        let path = self.path(record.shelf, &record.name);
        let _lock = journal::lock(&path)?;
        fs::remove_file(&path).map_err(|cause| Error::file("delete", &path, files::plain(&cause)))
    }
}

//! Writing files for the player into `exports/`. None is ever replaced.

use std::path::PathBuf;

use super::folders::Store;
use super::index::Record;
use super::table::SlowFigures;
use crate::error::Error;
use crate::format;
use crate::host::Animator;
use crate::library::records::StoredGame;

impl Store {
    pub(crate) fn export_folder(&self) -> PathBuf {
        self.root.join("exports")
    }

    /// Writes `records` as CSV to a file that is named for `date`, and tells which.
    pub(crate) fn export_table(
        &self,
        records: &[&Record],
        slow: &SlowFigures,
        date: u64,
    ) -> Result<PathBuf, Error> {
        let path = self.free_path("games", date, "csv");
        let mut bytes = Vec::new();
        let written = self.write_csv(&mut bytes, records, slow);
        written.map_err(|cause| Error::io("write", &path, &cause))?;
        self.write(&path, &bytes)?;
        Ok(path)
    }

    /// Writes `game` in the format that has this extension, and tells where.
    pub(crate) fn export_game(
        &self,
        game: &dyn StoredGame,
        extension: &str,
    ) -> Result<PathBuf, Error> {
        let path = self.free_path(game.game(), game.notes().started, extension);
        let bytes = game.export(extension).map_err(|cause| Error::file("write", &path, cause))?;
        self.write(&path, &bytes)?;
        Ok(path)
    }

    /// Writes the archive of everything to a file that is named for `date`, and tells which.
    pub(crate) fn export_archive(&self, date: u64) -> Result<PathBuf, Error> {
        let path = self.free_path("sweepstack", date, "zip");
        self.write(&path, &self.archive()?)?;
        Ok(path)
    }

    pub(crate) fn export_gif(
        &self,
        game: &dyn StoredGame,
        animator: &dyn Animator,
    ) -> Result<PathBuf, Error> {
        let gif = self.free_path(game.game(), game.notes().started, "gif");
        let replay = self.free_path(".drawing", game.notes().started, "sweep");
        self.write(&replay, &game.to_bytes())?;
        let drawn = animator.draw_gif(&replay, &gif);
        _ = self.storage.remove(&replay);
        drawn.map(|()| gif)
    }

    fn free_path(&self, name: &str, date: u64, extension: &str) -> PathBuf {
        let stem = format!("{name}-{}", format::timestamp(date).strftime("%Y%m%d-%H%M%S"));
        let mut path = self.export_folder().join(format!("{stem}.{extension}"));
        let mut number = 1;
        while self.storage.stamp(&path).is_some() {
            number += 1;
            path.set_file_name(format!("{stem}-{number}.{extension}"));
        }
        path
    }
}

//! Minesweeper games from and for other programs.

use game_core::Recorder;
use game_core::forms::{self, FormError, Item};
use game_core::mines::formats::{self, Format, ReadError, Recording, WriteError};
use game_core::mines::{Layout, Mines};
use game_core::replay::Replay;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use crate::app::Clipping;
use crate::library::{ExportFormat, GameBytes, StoredGame};

pub(super) const EXPORTS: &[ExportFormat<Mines>] = &[
    ExportFormat {
        label: "The game, for other programs",
        extension: "rawvf",
        encode: |replay| formats::to_rawvf(replay).map(Vec::from).map_err(|it| it.to_string()),
    },
    ExportFormat {
        label: "The board, for other programs",
        extension: "mbf",
        encode: |replay| formats::to_mbf(&board(replay)?).map_err(|it| it.to_string()),
    },
    ExportFormat {
        label: "The board, as text",
        extension: "txt",
        encode: |replay| Ok(board(replay)?.to_string().into()),
    },
];

pub(super) const CLIPPINGS: &[Clipping] = &[
    Clipping { what: "board", text: |game| Ok(board(replay_of(game)?)?.to_string()) },
    Clipping {
        what: "last position",
        text: |game| Ok(replay_of(game)?.play_out().position().to_string()),
    },
];

fn replay_of<'a>(game: &'a (dyn StoredGame + 'static)) -> Result<&'a Replay<Mines>, &'static str> {
    game.of().ok_or("it is another game")
}

fn board(replay: &Replay<Mines>) -> Result<Layout, String> {
    replay.play_out().layout().cloned().ok_or_else(|| WriteError::NoMines.to_string())
}

pub(super) fn unpack(bytes: &[u8]) -> Option<Vec<Result<GameBytes, String>>> {
    let file = |evf: &[u8]| GameBytes { bytes: evf.to_vec(), extension: "evf".to_owned() };
    let games = formats::games_of_session(bytes)?.into_iter();
    Some(games.map(|game| game.map(file).map_err(|cause| cause.to_string())).collect())
}

pub(super) fn import(
    bytes: &[u8],
    extension: &str,
    zone: &TimeZone,
) -> Result<Recorder<Mines>, String> {
    let (format, recording) = only_game(bytes, extension)?;
    let local_start = recording.local_date.as_deref().and_then(|date| start_of(date, zone));
    // Many files have no date, and the seed keeps their games apart.
    let seed = crc32fast::hash(bytes);
    let mut recorder = Recorder::resume(recording.into_ranked(seed.into()));
    let notes = recorder.notes_mut();
    if notes.started == 0 {
        notes.started = local_start.unwrap_or_default();
    }
    if notes.program.trim().is_empty() {
        usual_program(format).clone_into(&mut notes.program);
    }
    // That is the first sign of its Chinese name, which the window's font lacks.
    if let Some(version) = notes.program.strip_prefix('元') {
        notes.program =
            format!("Metasweeper {}", version.trim_start_matches(|it: char| !it.is_ascii()));
    }
    Ok(recorder)
}

/// The game that a file is, or what it is instead.
fn only_game(bytes: &[u8], extension: &str) -> Result<(Format, Recording), String> {
    let items = forms::read(bytes, Some(extension)).map_err(|cause| match cause {
        FormError::Mines(ReadError::Text(_)) => "it is not a replay".to_owned(),
        _ => cause.to_string(),
    })?;
    let instead = match items.into_iter().flatten().next() {
        Some(Item::Game(Format::Evfs, _)) => "a session of several games",
        Some(Item::Game(format, recording)) => return Ok((format, recording)),
        Some(Item::Board(_)) => "a board without moves",
        Some(Item::Position(_)) => "a position without moves",
        Some(Item::Fumen(_)) => "a fumen",
        _ => "a well",
    };
    Err(format!("it is {instead}; open it instead of importing it"))
}

/// Two games on one board that end in the same millisecond are one game.
pub(super) fn fingerprint(game: &Mines, replay: &Replay<Mines>) -> u64 {
    game.layout()
        .map_or(replay.seed(), |layout| crc32fast::hash(layout.to_string().as_bytes()).into())
}

fn usual_program(format: Format) -> &'static str {
    match format {
        Format::Avf => "Minesweeper Arbiter",
        Format::Rmv => "Viennasweeper",
        Format::Evf => "Metasweeper",
        _ => "Unknown program",
    }
}

/// Milliseconds since 1970, from a date of ISO 8601 or of Arbiter: `17.4.2018.19:45:57:5503`.
fn start_of(date: &str, zone: &TimeZone) -> Option<u64> {
    let to_the_second: Vec<&str> = date.trim().split(':').take(3).collect();
    let of_arbiter = DateTime::strptime("%d.%m.%Y.%H:%M:%S", to_the_second.join(":"));
    let local = of_arbiter.or_else(|_| date.trim().parse()).ok()?;
    zone.to_timestamp(local).ok()?.as_millisecond().try_into().ok()
}

#[cfg(test)]
mod tests {
    use jiff::tz::offset;

    use super::*;

    #[test]
    fn a_local_date_is_read_in_the_players_zone() {
        let start = |date| start_of(date, &TimeZone::fixed(offset(1)));
        assert_eq!(start("2.1.1970.1:00:07:5503"), Some(86_407_000));
        assert_eq!(start("1970-01-02T01:00:07"), Some(86_407_000));
        assert_eq!(
            [start("31.2.2018.19:45:57"), start("1.1.1900.0:0:0"), start("soon")],
            [None; 3]
        );
    }
}

//! EVFS, a session of Metasweeper: whole EVF files, each with a name before it and a checksum behind.

use alloc::vec::Vec;

use super::cursor::Cursor;
use super::format::MAX_ENTRIES;
use super::{Format, ReadError, evf};

/// There is no signature, but the first game must begin as an EVF file does.
pub(super) fn fits(bytes: &[u8]) -> bool {
    let file = &mut Cursor::new(Format::Evfs, bytes);
    header(file).is_ok() && game_length(file).is_ok() && evf::fits(file.rest())
}

/// The EVF file of each game. If the session is cut short, the last item says so.
pub(super) fn games(bytes: &[u8]) -> Result<Vec<Result<&[u8], ReadError>>, ReadError> {
    let mut file = Cursor::new(Format::Evfs, bytes);
    let checksum_length = header(&mut file)?;
    let mut games = Vec::new();
    while games.is_empty() || !file.rest().trim_ascii().is_empty() {
        if games.len() == MAX_ENTRIES {
            return Err(ReadError::TooMany);
        }
        let game = game_length(&mut file).and_then(|length| file.take(length));
        let is_whole = game.is_ok() && file.take(checksum_length).is_ok();
        games.push(game);
        if !is_whole {
            break;
        }
    }
    Ok(games)
}

/// Returns the length of each checksum.
fn header(file: &mut Cursor) -> Result<usize, ReadError> {
    match file.u8()? {
        0 => Ok(file.u16()?.into()),
        version => Err(ReadError::Version { format: Format::Evfs, version: version.into() }),
    }
}

fn game_length(file: &mut Cursor) -> Result<usize, ReadError> {
    let _name = file.until(0)?;
    Ok(file.u32()? as usize)
}

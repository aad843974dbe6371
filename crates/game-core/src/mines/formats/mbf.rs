//! MBF and ABF: width, height, the number of mines, then each mine's column and row.

use alloc::vec::Vec;

use super::cursor::Cursor;
use super::{Format, ReadError, WriteError};
use crate::mines::{Cell, Layout};

/// There is no signature, but the length follows from the number of mines.
pub(super) fn fits(bytes: &[u8]) -> bool {
    matches!(bytes, [_, _, high, low, mines @ ..]
        if mines.len() == 2 * usize::from(u16::from_be_bytes([*high, *low])))
}

pub(super) fn read(bytes: &[u8]) -> Result<Layout, ReadError> {
    let mut file = Cursor::new(Format::Mbf, bytes);
    let layout = board(&mut file)?;
    if file.u8().is_ok() {
        return Err(file.damaged("it goes on after the last mine"));
    }
    Ok(layout)
}

/// Reads a board as MBF has it, which RMV and the oldest MVF do too.
pub(super) fn board(file: &mut Cursor) -> Result<Layout, ReadError> {
    let [width, height] = file.bytes()?;
    let spec = file.spec(width.into(), height.into())?;
    file.mine_list(spec, Cell::new)
}

/// Writes a board as MBF, which is also ABF.
///
/// ```
/// let layout = "..*\n...".parse()?;
/// assert_eq!(game_core::mines::formats::to_mbf(&layout), Ok(vec![3, 2, 0, 1, 2, 0]));
/// # Ok::<(), game_core::mines::BoardError>(())
/// ```
pub fn to_mbf(layout: &Layout) -> Result<Vec<u8>, WriteError> {
    let size = layout.size();
    let side = |length| u8::try_from(length).map_err(|_| WriteError::TooLargeForMbf(size));
    let sides = [side(size.width())?, side(size.height())?];
    let count = (layout.spec().mines() as u16).to_be_bytes();
    let mines = layout.mines().flat_map(|mine| [mine.x as u8, mine.y as u8]);
    Ok(sides.into_iter().chain(count).chain(mines).collect())
}

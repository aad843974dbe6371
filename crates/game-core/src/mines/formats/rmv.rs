//! RMV, the replays of Viennasweeper: a table of lengths, then the sections that it measures.

use core::num::NonZeroU8;

use super::cursor::Cursor;
use super::playthrough::{OTHER_ENDING, Playthrough, Preamble, Stroke};
use super::recording::Recording;
use super::{Format, ReadError, mbf};
use crate::mines::{Button, Cell};
use crate::{Millis, Outcome};

const SIGNATURE: &[u8] = b"*rmv";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    One,
    Two,
}

pub(super) fn fits(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording, ReadError> {
    let mut file = Cursor::new(Format::Rmv, bytes);
    if file.take(SIGNATURE.len())? != SIGNATURE {
        return Err(file.damaged("it does not begin with `*rmv`"));
    }
    let version = match file.u16()? {
        1 => Version::One,
        2 => Version::Two,
        version => return Err(ReadError::Version { format: Format::Rmv, version }),
    };
    // The file's own length is passed over, as real files misstate it.
    file.take(if version == Version::One { 4 } else { 6 })?;
    let mut lengths = file.section(18)?;
    let mut section = || file.section(lengths.u16()?.into());
    if version == Version::One {
        let _result = section()?;
    }
    let program = section()?;
    let mut player = section()?;
    let mut board = section()?;
    let mut early_flags = section()?;
    let mut properties = section()?;
    if version == Version::Two {
        let _extensions = section()?;
    }
    let mut events = file.section(lengths.u32()? as usize)?;

    let started = u64::from(board.u32()?) * 1000;
    let mut preamble = Preamble { started, ..Preamble::new(mbf::board(&mut board)?) };
    let [marks, _no_flags, mode, _level] = properties.bytes()?;
    preamble.question_marks = marks != 0;
    preamble.set_mode(mode.into())?;
    if version == Version::Two {
        let [_bbbv_low, _bbbv_high, pixels] = properties.bytes()?;
        preamble.cell_pixels =
            NonZeroU8::new(pixels).ok_or_else(|| properties.damaged("its cells have no size"))?;
    }

    let mut playthrough = Playthrough::new(preamble);
    for _ in 0..early_flags.u16().unwrap_or(0) {
        let [x, y] = early_flags.bytes()?;
        playthrough.play_on(0, Stroke::EarlyFlag, Cell::new(x.into(), y.into()));
    }
    if play(&mut events, version, &mut playthrough)?
        .is_some_and(|recorded| !playthrough.ends_in(recorded))
    {
        return Err(events.damaged(OTHER_ENDING));
    }
    Ok(playthrough.finish(first_name(&mut player).unwrap_or_default(), program.rest()))
}

fn first_name<'a>(names: &mut Cursor<'a>) -> Result<&'a [u8], ReadError> {
    let [_count_high, _count_low, length] = names.bytes()?;
    names.take(length.into())
}

/// Plays every event, and gives the outcome that the last one records.
fn play(
    events: &mut Cursor,
    version: Version,
    playthrough: &mut Playthrough,
) -> Result<Option<Outcome>, ReadError> {
    /// Version 1 measures from the window's corner.
    const BOARD_CORNER: (i64, i64) = (12, 56);
    let mut at: Millis = 0;
    let (mut x, mut y) = (0_i64, 0_i64);
    let mut begun = false;
    loop {
        let stroke = match (events.u8()?, version) {
            (code @ 1..=7, _) => {
                at = events.u24()?;
                let _buttons = events.u8()?;
                (x, y) = (events.i16()?.into(), events.i16()?.into());
                if version == Version::One {
                    (x, y) = (x - BOARD_CORNER.0, y - BOARD_CORNER.1);
                }
                Stroke::COMMON[usize::from(code) - 1]
            }
            (28, Version::Two) => {
                let [delay, step] = events.bytes()?;
                at = at.saturating_add(delay.into());
                x += i64::from(step as i8 >> 4);
                y += i64::from((step << 4) as i8 >> 4);
                Stroke::Move
            }
            (0, Version::One) => {
                let _timestamp = events.u32()?;
                continue;
            }
            (9..=14 | 18..=27, _) => {
                let _drawn_cell = events.u16()?;
                continue;
            }
            (15, _) => return Ok(Some(Outcome::Lost)),
            (16, _) => return Ok(Some(Outcome::Won)),
            (17, _) => return Ok(None),
            _ => return Err(events.damaged("an event is of no known kind")),
        };
        // Recording starts at the first release, so the press before it is not stored.
        if !core::mem::replace(&mut begun, true) {
            playthrough.play(at, Stroke::Down(Button::Left), x, y);
        }
        playthrough.play(at, stroke, x, y);
    }
}

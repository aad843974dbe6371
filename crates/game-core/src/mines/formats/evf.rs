//! EVF, the replays of Metasweeper. Version 3 stores times and places whole, version 4 as steps.

use core::num::NonZeroU8;

use super::cursor::Cursor;
use super::playthrough::{OTHER_ENDING, Playthrough, Preamble, Stroke};
use super::recording::Recording;
use super::{Format, ReadError, bitmap};
use crate::mines::{Button, Layout, Spec};
use crate::{Millis, Outcome};

const WON: u8 = 0x80;
const CONVERTED: u8 = 0x08;
const UNKNOWN_EVENT: &str = "an event is of no known kind";

/// The texts between the header and the mines.
struct Credits<'a> {
    program: &'a [u8],
    player: &'a [u8],
    started_micros: u64,
}

/// There is no signature, but the header must describe a board with cells large enough to click.
pub(super) fn fits(bytes: &[u8]) -> bool {
    let ([0..=2, _, board @ ..] | [3..=8, _, _, board @ ..]) = bytes else { return false };
    let has_mode = matches!(board.get(5..), Some([0, ..] | [0xFF, 0xFF, ..]));
    has_mode
        && matches!(*board, [height, width, high, low, 5..=255, ..]
        if (1..u16::from(width) * u16::from(height)).contains(&u16::from_be_bytes([high, low])))
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording, ReadError> {
    let mut file = Cursor::new(Format::Evf, bytes);
    let version = file.u8()?;
    if !matches!(version, 3 | 4) {
        return Err(ReadError::Version { format: Format::Evf, version: version.into() });
    }
    // Of the settings only question marks could matter. Metasweeper has none, though its files leave
    // the bit for "question marks off" clear.
    let [summary, _settings, height, width] = file.bytes()?;
    let spec = file.spec(width.into(), height.into())?;
    let cell_pixels =
        NonZeroU8::new(file.u8()?).ok_or_else(|| file.damaged("its cells have no size"))?;
    let mode = file.u16()?;
    let _bbbv = file.u16()?;
    let credits = if version == 3 { credits_3(&mut file) } else { credits_4(&mut file, summary) }?;

    let started = credits.started_micros / 1000;
    let mut preamble =
        Preamble { cell_pixels, started, ..Preamble::new(mine_map(&mut file, spec)?) };
    preamble.set_mode(mode)?;
    let mut playthrough = Playthrough::new(preamble);
    if version == 3 {
        play_3(&mut file, &mut playthrough)
    } else {
        play_4(&mut file, &mut playthrough)
    }?;
    if summary & WON != 0 && !playthrough.ends_in(Outcome::Won) {
        return Err(file.damaged(OTHER_ENDING));
    }
    Ok(playthrough.finish(credits.player, credits.program))
}

fn credits_3<'a>(file: &mut Cursor<'a>) -> Result<Credits<'a>, ReadError> {
    let _length = file.u24()?;
    let program = file.until(0)?;
    let player = file.until(0)?;
    skip_texts(file, 2)?;
    let started = str::from_utf8(file.until(0)?).ok().and_then(|digits| digits.parse().ok());
    skip_texts(file, 3)?;
    Ok(Credits { program, player, started_micros: started.unwrap_or(0) })
}

fn credits_4<'a>(file: &mut Cursor<'a>, summary: u8) -> Result<Credits<'a>, ReadError> {
    let _length = file.u32()?;
    let _country = file.u16()?;
    let started = file.bytes()?;
    let _ended = file.take(8)?;
    let program = file.until(0)?;
    skip_texts(file, if summary & CONVERTED == 0 { 0 } else { 2 })?;
    let player = file.until(0)?;
    skip_texts(file, 2)?;
    let device = file.u16()?;
    file.take(device.into())?;
    Ok(Credits { program, player, started_micros: u64::from_be_bytes(started) })
}

fn skip_texts(file: &mut Cursor, count: u16) -> Result<(), ReadError> {
    (0..count).try_for_each(|_| file.until(0).map(drop))
}

fn mine_map(file: &mut Cursor, spec: Spec) -> Result<Layout, ReadError> {
    let size = spec.size();
    let bits = file.take(size.area().div_ceil(8))?;
    bitmap::layout(bits, 8, size)
        .ok()
        .filter(|layout| layout.spec() == spec)
        .ok_or_else(|| file.damaged("the map does not hold as many mines as the header says"))
}

fn stroke(code: u8) -> Option<Stroke> {
    Some(match code {
        1..=7 => Stroke::COMMON[usize::from(code) - 1],
        8 => Stroke::EarlyFlag,
        9 => Stroke::BothDown,
        10 => Stroke::Toggle(Button::Left),
        11 => Stroke::Toggle(Button::Right),
        12 => Stroke::Toggle(Button::Middle),
        _ => return None,
    })
}

fn play_3(file: &mut Cursor, playthrough: &mut Playthrough) -> Result<(), ReadError> {
    loop {
        let stroke = match file.u8()? {
            0 | 255 => return Ok(()),
            code => stroke(code).ok_or_else(|| file.damaged(UNKNOWN_EVENT))?,
        };
        playthrough.play(file.u24()?, stroke, file.u16()?.into(), file.u16()?.into());
    }
}

fn play_4(file: &mut Cursor, playthrough: &mut Playthrough) -> Result<(), ReadError> {
    let metrics = file.u16()?;
    skip_texts(file, metrics)?;
    let mut at: Millis = 0;
    let (mut x, mut y) = (0_i64, 0_i64);
    loop {
        let code = file.u8()?;
        let delay = match code {
            0 => return Ok(()),
            1..=12 | 81..=83 | 99 | 200 | 201 => file.u8()?.into(),
            255 => file.u16()?.into(),
            // The specification gives two lengths for these, so what follows cannot be trusted.
            100..=121 => {
                return Err(ReadError::Unplayable("an EVF replay that stores drawn cells"));
            }
            _ => return Err(file.damaged(UNKNOWN_EVENT)),
        };
        at = at.saturating_add(delay);
        if let Some(stroke) = stroke(code) {
            x += i64::from(file.i16()?);
            y += i64::from(file.i16()?);
            playthrough.play(at, stroke, x, y);
        } else if let 200 | 201 = code {
            let _metric = file.u16()?;
            let _value = if code == 200 { file.take(8) } else { file.until(0) }?;
        }
    }
}

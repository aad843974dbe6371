//! AVF, the replays of Minesweeper Arbiter. Filler of no fixed length lies between its parts.

use super::cursor::Cursor;
use super::playthrough::{Playthrough, Preamble, Stroke, name};
use super::recording::Recording;
use super::{Format, ReadError};
use crate::mines::{Button, Cell, Layout, Level};

pub(super) fn fits(bytes: &[u8]) -> bool {
    board(&mut Cursor::new(Format::Avf, bytes)).is_ok()
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording, ReadError> {
    const MARKS_ON: u8 = 17;
    let mut file = Cursor::new(Format::Avf, bytes);
    let layout = board(&mut file)?;
    // Of the summary in brackets only the date is read: its time is wrong in some files.
    let [marks, ..] = file.seek(|bytes| matches!(bytes, [_, _, b'[', b'0'..=b'3', b'|']))?;
    file.take(2)?;
    let mut summary = file.until(b']')?.split(|&byte| byte == b'|');
    let local_date = summary.find(|field| field.contains(&b':')).map(name);
    // The first record lies in the first second and the first 512 pixels.
    file.seek(|bytes| matches!(bytes, [_, 0 | 1, 1]))?;

    let question_marks = marks == MARKS_ON;
    let mut playthrough =
        Playthrough::new(Preamble { question_marks, local_date, ..Preamble::new(layout) });
    loop {
        let [kind, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
            file.bytes()?;
        let number = |high, low| u16::from_be_bytes([high, low]);
        let Some(seconds) = number(seconds_high, seconds_low).checked_sub(1) else { break };
        playthrough.play(
            u32::from(seconds) * 1000 + u32::from(hundredths) * 10,
            stroke(kind).ok_or_else(|| file.damaged("an event is of no known kind"))?,
            number(x_high, x_low).into(),
            number(y_high, y_low).into(),
        );
    }
    let (player, program) = names(file.rest()).unwrap_or_default();
    Ok(playthrough.finish(player, program))
}

fn board(file: &mut Cursor) -> Result<Layout, ReadError> {
    file.take(5)?;
    let spec = match file.u8()? {
        3 => Level::OldBeginner.spec(),
        4 => Level::Intermediate.spec(),
        5 => Level::Expert.spec(),
        6 => {
            let [last_column, last_row] = file.bytes()?.map(u16::from);
            file.spec(last_column + 1, last_row + 1)?
        }
        _ => return Err(file.damaged("the level is unknown")),
    };
    file.mine_list(spec, |row, column| Cell::new(column.wrapping_sub(1), row.wrapping_sub(1)))
}

fn stroke(kind: u8) -> Option<Stroke> {
    Some(match kind {
        1 => Stroke::Move,
        3 => Stroke::Down(Button::Left),
        5 | 21 => Stroke::Up(Button::Left),
        9 => Stroke::Down(Button::Right),
        11 => Stroke::ShiftDown,
        17 | 145 => Stroke::Up(Button::Right),
        33 => Stroke::Down(Button::Middle),
        65 | 193 => Stroke::Up(Button::Middle),
        _ => return None,
    })
}

/// The player and the program are the trailer's last two lines, unless it was cut.
fn names(trailer: &[u8]) -> Option<(&[u8], &[u8])> {
    let mut lines = trailer.trim_ascii_end().rsplit(|&byte| byte == b'\r');
    let program = lines.next().filter(|line| line.windows(6).any(|word| word == b"weeper"))?;
    Some((lines.next()?, program))
}

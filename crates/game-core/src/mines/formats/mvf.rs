//! MVF, the replays of Minesweeper Clone. A record holds the state of the mouse, and not what changed.

use alloc::format;
use alloc::vec::Vec;

use super::cursor::Cursor;
use super::playthrough::{OTHER_ENDING, Playthrough, Preamble, Stroke};
use super::recording::Recording;
use super::{Format, ReadError, mbf};
use crate::mines::{Button, Cell};
use crate::{Millis, Outcome};

const SIGNATURE: &[u8] = b"\x11Minesweeper Clone";
/// A changed 0.97 begins with these bytes, in place of the signature.
const NO_SIGNATURE: &[u8] = &[0, 0];
/// In the order in which changes to them are played.
const BUTTONS: [Button; 3] = [Button::Left, Button::Right, Button::Middle];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Edition {
    /// Version 0.97, with times in hundredths.
    Beta,
    /// The releases of 2006 and 2007, with times in thousandths.
    Release,
}

/// The mouse at one moment.
#[derive(Clone, Copy, Default)]
struct Sample {
    at: Millis,
    place: (i64, i64),
    /// For each of [`BUTTONS`].
    held: [bool; 3],
}

pub(super) fn fits(bytes: &[u8]) -> bool {
    let file = &mut Cursor::new(Format::Mvf, bytes);
    if bytes.starts_with(SIGNATURE) {
        true
    } else if bytes.starts_with(NO_SIGNATURE) {
        file.take(7).is_ok() && header(file, Edition::Beta).is_ok()
    } else {
        // The oldest begin with a whole MBF of a standard size. More than a stray line end follows.
        let is_standard = matches!(bytes, [8, 8, ..] | [16 | 30, 16, ..]);
        is_standard && mbf::board(file).is_ok() && file.rest().len() > 16
    }
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording, ReadError> {
    let mut file = Cursor::new(Format::Mvf, bytes);
    if bytes.starts_with(NO_SIGNATURE) {
        file.take(7)?;
        return read_shuffled(file, Edition::Beta, b"0.97", false);
    }
    if !bytes.starts_with(SIGNATURE) {
        return read_oldest(file);
    }
    let _program = counted_text(&mut file)?;
    match counted_text(&mut file)?.last() {
        Some(b'6' | b'7') => {
            let _author = counted_text(&mut file)?;
            let version = counted_text(&mut file)?;
            file.take(3)?;
            read_shuffled(file, Edition::Release, version, false)
        }
        // The year 2008 marks "funny mode", a changed 0.97 in which the mines can be known.
        Some(&year @ (b'5' | b'8')) => {
            file.take(46)?;
            read_shuffled(file, Edition::Beta, b"0.97", year == b'8')
        }
        _ => Err(file.damaged("it is from no known version of the program")),
    }
}

fn counted_text<'a>(file: &mut Cursor<'a>) -> Result<&'a [u8], ReadError> {
    let length = file.u8()?;
    file.take(length.into())
}

/// Reads up to the player's name, and tells whether the file says that the game was won.
fn header(file: &mut Cursor, edition: Edition) -> Result<(Preamble, bool), ReadError> {
    let [month, day] = file.bytes()?;
    let year = file.u16()?;
    let [hour, minute, second, _level, mode] = file.bytes()?;
    let _time = file.u24()?;
    let mut is_won = false;
    if edition == Edition::Beta {
        let bbbv = file.u16()?;
        let solved = file.u16()?;
        let _clicks = file.take(6)?;
        is_won = bbbv > 0 && solved == bbbv;
    }
    let [marks, width, height] = file.bytes()?;
    let spec = file.spec(width.into(), height.into())?;
    let layout = file.mine_list(spec, |x, y| Cell::new(x.wrapping_sub(1), y.wrapping_sub(1)))?;

    let date = format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}");
    let mut preamble =
        Preamble { question_marks: marks != 0, local_date: Some(date), ..Preamble::new(layout) };
    // Clone's modes are classic, density, a known board and cheating. EVF numbers them otherwise.
    preamble.set_mode(match mode {
        1 => 0,
        2 => 3,
        3 => 1,
        _ => 2,
    })?;
    Ok((preamble, is_won))
}

/// From version 0.97 on, the bits of each record are shuffled.
fn read_shuffled(
    mut file: Cursor,
    edition: Edition,
    version: &[u8],
    shows_mines: bool,
) -> Result<Recording, ReadError> {
    let (mut preamble, is_won) = header(&mut file, edition)?;
    preamble.known_board |= shows_mines;
    let player = counted_text(&mut file)?;
    let length = if edition == Edition::Beta { 5 } else { 6 };
    let order = bit_order(file.u16()?, length);
    let count = file.u24()? as usize;
    let records = file.take(count * length)?.chunks(length);

    let playthrough = play(preamble, records.map(|record| sample(record, &order, edition)));
    if is_won && !playthrough.ends_in(Outcome::Won) {
        return Err(file.damaged(OTHER_ENDING));
    }
    Ok(playthrough.finish(player, &[b"Minesweeper Clone ", version].concat()))
}

/// Where each bit of a record of `length` bytes stands, from the lowest. The key gives every place a
/// decimal digit, and the places are taken in the order of those.
pub(super) fn bit_order(key: u16, length: usize) -> Vec<usize> {
    use libm::{cos, round, sin, sqrt};

    let first = sqrt(key.into());
    let second = sqrt(f64::from(key) + 1000.0);
    let third = sqrt(first + 1000.0);
    let fourth = sqrt(second + 1000.0);
    let of_each_byte = [
        cos(third + 1000.0),
        sin(sqrt(second)),
        cos(third),
        sin(sqrt(first) + 1000.0),
        cos(fourth),
        sin(fourth),
    ];
    let eight_digits = of_each_byte.map(|fraction| round(fraction.abs() * 1e8) as u32);
    let mut places: Vec<usize> = (0..8 * length).collect();
    places.sort_by_key(|place| eight_digits[place / 8] / 10_u32.pow(7 - *place as u32 % 8) % 10);
    places
}

fn sample(record: &[u8], order: &[usize], edition: Edition) -> Sample {
    let mut bits = order.iter().map(|place| u32::from(record[place / 8] >> (place % 8) & 1));
    let mut number = |width| (0..width).zip(&mut bits).map(|(i, bit)| bit << i).sum::<u32>();
    let [right, middle, left] = [number(1), number(1), number(1)].map(|bit| bit == 1);
    let (width, margin) = if edition == Edition::Beta { (9, 0) } else { (11, 32) };
    let y = i64::from(number(width)) - margin;
    let x = i64::from(number(width)) - margin;
    let at = match edition {
        Edition::Beta => 10 * number(7) + 1000 * number(10),
        Edition::Release => number(22),
    };
    Sample { at, place: (x, y), held: [left, right, middle] }
}

/// Before 0.97 there is no header and no count of the records. The time stands behind them.
fn read_oldest(mut file: Cursor) -> Result<Recording, ReadError> {
    let layout = mbf::board(&mut file)?;
    let [marks, _] = file.bytes()?;
    let (name_length, checksum_length) = oldest_trailer(file.rest());
    let length = file.rest().len().saturating_sub(3 + name_length + checksum_length);
    let records = file.take(length)?.as_chunks().0;
    let end = Millis::from(file.u16()?) * 1000 + Millis::from(file.u8()?) * 10;
    let player = file.take(name_length)?;

    let mut samples: Vec<Sample> = Vec::new();
    for &[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _] in records {
        let at = Millis::from(seconds) * 1000 + Millis::from(hundredths) * 10;
        if at > end || samples.last().is_some_and(|last| at < last.at) {
            break;
        }
        let pixels = |high, low| i64::from(u16::from_be_bytes([high, low]));
        let place = (pixels(x_high, x_low), pixels(y_high, y_low));
        samples.push(Sample { at, place, held: [1, 4, 2].map(|bit| buttons & bit != 0) });
    }
    // The release that ends the game is not stored.
    let last = *samples.last().ok_or_else(|| file.cut())?;
    samples.push(Sample { held: [false; 3], ..last });

    let preamble = Preamble { question_marks: marks != 0, ..Preamble::new(layout) };
    let playthrough = play(preamble, samples.into_iter());
    // With no count to go by, a game that never ends is the only sign of a cut.
    if !playthrough.ends_in(Outcome::Won) && !playthrough.ends_in(Outcome::Lost) {
        return Err(file.cut());
    }
    Ok(playthrough.finish(player, b"Minesweeper Clone"))
}

/// The lengths of the name and of the checksum, which end the file.
fn oldest_trailer(rest: &[u8]) -> (usize, usize) {
    let from_end = |count: usize| &rest[rest.len().saturating_sub(count)..];
    let has_digit_at = |count| from_end(count).first().is_some_and(u8::is_ascii_digit);
    if !has_digit_at(1) && !has_digit_at(22) {
        (100, 22)
    } else if from_end(13).starts_with(b"   ") {
        (100, 10)
    } else {
        (0, 10)
    }
}

fn play(preamble: Preamble, samples: impl Iterator<Item = Sample>) -> Playthrough {
    let mut playthrough = Playthrough::new(preamble);
    let mut last = Sample::default();
    for sample in samples {
        let (x, y) = sample.place;
        if sample.place != last.place {
            playthrough.play(sample.at, Stroke::Move, x, y);
        }
        let changed = (0..BUTTONS.len()).filter(|&i| sample.held[i] != last.held[i]);
        let presses = changed.clone().filter(|&i| sample.held[i]).map(|i| Stroke::Down(BUTTONS[i]));
        let releases = changed.filter(|&i| last.held[i]).map(|i| Stroke::Up(BUTTONS[i]));
        for stroke in presses.chain(releases) {
            playthrough.play(sample.at, stroke, x, y);
        }
        last = sample;
    }
    playthrough
}

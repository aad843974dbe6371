//! Reading RAWVF: `Key: value` lines, the board, then an event a line.

use alloc::vec::Vec;

use super::bitmap::BoardLine;
use super::playthrough::{CLASSIC_CELL, OTHER_ENDING, Playthrough, Preamble, Stroke};
use super::recording::Recording;
use super::{Format, Place, ReadError};
use crate::mines::{Cell, Layout, Size};
use crate::{Millis, Outcome, text};

/// The names of [`Stroke::COMMON`].
pub(super) const STROKE_NAMES: [&str; 7] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"];

const NO_GUESS_MODE: u16 = 5;

/// Options of other programs that change what a click does.
const OTHER_RULES: [(&str, &str); 5] = [
    ("superflag", "a game with SuperFlag"),
    ("elmartechnique", "a game with the Elmar technique"),
    ("nonomouse", "a game with NonoMouse"),
    ("autoflag", "a game with automatic flags"),
    ("lives", "a game with several lives"),
];

pub(super) fn fits(opening: &str) -> bool {
    let keys = text::content_lines(opening).filter_map(|(_, line)| line.split_once(':'));
    keys.map(|(key, _)| key.trim().to_ascii_lowercase())
        .any(|key| matches!(key.as_str(), "rawvf_version" | "width" | "board"))
}

pub(super) fn read(file: &str) -> Result<Recording, ReadError> {
    let mut lines = Lines { rest: file, number: 0 };
    let header = Header::read(&mut lines)?;
    let size = header.size(lines.number)?;
    let mut playthrough = Playthrough::new(Preamble {
        cell_pixels: header.cell_pixels,
        question_marks: header.question_marks,
        click_chords: header.click_chords,
        known_board: header.known_board,
        mode: header.mode,
        local_date: header.date.map(text::printable),
        ..Preamble::new(board(&mut lines, size, header.mines)?)
    });
    let mut first_time = None;
    while let Some(line) = lines.next() {
        // Lines without a time tell what the other program drew.
        if line.starts_with(|first: char| first.is_ascii_digit() || first == '-') {
            play(line, &mut first_time, &mut playthrough)
                .map_err(|fault| damaged(lines.number, fault))?;
        }
    }
    if header.abandoned {
        playthrough.abandon();
    }
    Ok(playthrough
        .finish(header.player.as_bytes(), [header.program, header.version].join(" ").as_bytes()))
}

/// The lines that are not blank.
#[derive(Clone, Copy)]
struct Lines<'a> {
    rest: &'a str,
    /// Of the line that was read last.
    number: usize,
}

impl<'a> Lines<'a> {
    fn next(&mut self) -> Option<&'a str> {
        while !self.rest.is_empty() {
            let whole = self.rest;
            let (line, rest) =
                cut(whole, |byte| matches!(byte, b'\n' | b'\r')).unwrap_or((whole, ""));
            self.rest = whole[line.len()..].strip_prefix("\r\n").unwrap_or(rest);
            self.number += 1;
            let mut line = line.trim_ascii();
            // Most lines are events, which are too many to look at twice.
            if !line.starts_with(|first: char| first.is_ascii_digit()) || !line.ends_with(')') {
                line = text::unfenced(line);
            }
            if !line.is_empty() {
                return Some(line);
            }
        }
        None
    }

    fn needed(&mut self) -> Result<&'a str, ReadError> {
        let line = self.next();
        line.ok_or(ReadError::Cut { format: Format::Rawvf, place: Place::Line(self.number.max(1)) })
    }
}

/// `split_once` for an ASCII mark. On thousands of short lines, the general one costs more to set up
/// than to run.
fn cut(text: &str, is_mark: impl Fn(u8) -> bool) -> Option<(&str, &str)> {
    let at = text.bytes().position(is_mark)?;
    Some((&text[..at], &text[at + 1..]))
}

fn damaged(line: usize, fault: &'static str) -> ReadError {
    line_at(line).damaged(fault)
}

fn line_at(number: usize) -> BoardLine {
    BoardLine { format: Format::Rawvf, number }
}

#[expect(clippy::struct_excessive_bools, reason = "each is a switch in the file")]
struct Header<'a> {
    width: Option<u32>,
    height: Option<u32>,
    mines: Option<u32>,
    cell_pixels: core::num::NonZeroU8,
    question_marks: bool,
    click_chords: bool,
    known_board: bool,
    /// As EVF numbers it.
    mode: u16,
    abandoned: bool,
    player: &'a str,
    program: &'a str,
    version: &'a str,
    date: Option<&'a str>,
}

impl<'a> Header<'a> {
    fn read(lines: &mut Lines<'a>) -> Result<Self, ReadError> {
        let mut header = Self {
            width: None,
            height: None,
            mines: None,
            cell_pixels: CLASSIC_CELL,
            question_marks: false,
            click_chords: false,
            known_board: false,
            mode: 0,
            abandoned: false,
            player: "",
            program: "",
            version: "",
            date: None,
        };
        loop {
            let before = *lines;
            let line = lines.needed()?;
            // The format's own converter leaves out the `Board:` line.
            if header.width.is_some() && line.bytes().all(|symbol| is_mine(symbol).is_some()) {
                *lines = before;
                return Ok(header);
            }
            let Some((key, value)) = line.split_once(':') else { continue };
            let key = key.trim().to_ascii_lowercase();
            let value = value.trim();
            let word = value.to_ascii_lowercase();
            match key.as_str() {
                "board" => return Ok(header),
                "timestamp" => header.date = Some(value),
                "width" => header.width = text::number(value),
                "height" => header.height = text::number(value),
                "mines" => header.mines = text::number(value),
                "squaresize" => {
                    let fault = |_| damaged(lines.number, "`SquareSize` must be from 1 to 255");
                    header.cell_pixels = value.parse().map_err(fault)?;
                }
                "marks" | "questionmarks" => header.question_marks = word == "on",
                "mode" if word.contains("recursive") => {
                    return Err(ReadError::Unplayable("a game in a recursive mode"));
                }
                "mode" if word == "classic ng" => header.mode = NO_GUESS_MODE,
                "mode" => header.known_board = word.starts_with("upk") || word.starts_with("cheat"),
                "superclick" => header.click_chords = word == "on",
                "level" if word == "marathon" => {
                    return Err(ReadError::Unplayable("a marathon of several boards"));
                }
                "status" => header.abandoned = word == "abandoned",
                "player" => header.player = value,
                "program" => header.program = value,
                "version" => header.version = value,
                _ if word == "on" || text::number(value).is_some_and(|count| count > 1) => {
                    if let Some((_, game)) = OTHER_RULES.iter().find(|(option, _)| *option == key) {
                        return Err(ReadError::Unplayable(game));
                    }
                }
                _ => {}
            }
        }
    }

    fn size(&self, line: usize) -> Result<Size, ReadError> {
        let (Some(width), Some(height)) = (self.width, self.height) else {
            return Err(damaged(line, "`Width` and `Height` each need a number by here"));
        };
        line_at(line).size(width, height)
    }
}

/// `None` for a symbol that no row holds.
fn is_mine(symbol: u8) -> Option<bool> {
    matches!(symbol, b'*' | b'0'..=b'8' | b'.').then_some(symbol == b'*')
}

/// `mines` is how many the header says that there are, if it does.
fn board(lines: &mut Lines, size: Size, mines: Option<u32>) -> Result<Layout, ReadError> {
    const SYMBOLS: &str = "a row holds `*` for a mine and `0` for none";
    let mut mined = Vec::new();
    for _ in 0..size.height() {
        let row = lines.needed()?;
        if row.len() != usize::from(size.width()) {
            return Err(damaged(lines.number, "the row is not as long as `Width` says"));
        }
        for symbol in row.bytes() {
            mined.push(u8::from(is_mine(symbol).ok_or(damaged(lines.number, SYMBOLS))?));
        }
    }
    let layout = line_at(lines.number).layout(&mined, 1, size)?;
    if mines.is_some_and(|mines| mines != layout.spec().mines()) {
        return Err(damaged(lines.number, "the rows do not hold as many mines as `Mines` says"));
    }
    Ok(layout)
}

/// Plays `SECONDS NAME [COLUMN ROW] (X Y)`.
fn play(
    line: &str,
    first_time: &mut Option<i64>,
    playthrough: &mut Playthrough,
) -> Result<(), &'static str> {
    const UNREADABLE: &str = "an event must look like `1.25 lc (40 72)`";
    let (head, pixels) = cut(line, |byte| byte == b'(').unwrap_or((line, ""));
    let mut words = head.split_ascii_whitespace();
    let time = words.next().and_then(millis).ok_or(UNREADABLE)?;
    // Times before the first opening are negative, and ours cannot be.
    let since = time - *first_time.get_or_insert(time.min(0));
    let at = Millis::try_from(since.max(0)).map_err(|_| "the time is too late")?;

    let name = words.next().ok_or(UNREADABLE)?;
    let position = |name| STROKE_NAMES.iter().position(|common| *common == name);
    let lower;
    let name = if position(name).is_some() {
        name
    } else {
        lower = name.to_ascii_lowercase();
        &lower
    };
    let stroke = match (position(name), name) {
        (Some(index), _) => Stroke::COMMON[index],
        (_, "sc") => Stroke::ShiftDown,
        (_, "cc") => Stroke::BothDown,
        (_, "pf") => Stroke::EarlyFlag,
        (_, "mt") => {
            playthrough.switch_question_marks(at);
            return Ok(());
        }
        (_, "won") if !playthrough.ends_in(Outcome::Won) => return Err(OTHER_ENDING),
        (_, "boom") if !playthrough.ends_in(Outcome::Lost) => return Err(OTHER_ENDING),
        // The other notes on the game, and scrolling, have no place on the board.
        _ if pixels.is_empty() => return Ok(()),
        _ => return Err("an event is of no known kind"),
    };
    if let Some((pixels, _buttons)) = cut(pixels, |byte| byte == b')') {
        let (x, y) = pair(pixels.split_ascii_whitespace()).ok_or(UNREADABLE)?;
        playthrough.play(at, stroke, x, y);
    } else {
        if !pixels.is_empty() {
            return Err(UNREADABLE);
        }
        let (column, row): (u16, u16) = pair(words).ok_or(UNREADABLE)?;
        playthrough.play_on(at, stroke, Cell::new(column.wrapping_sub(1), row.wrapping_sub(1)));
    }
    Ok(())
}

fn pair<'a, T: core::str::FromStr>(mut words: impl Iterator<Item = &'a str>) -> Option<(T, T)> {
    Some((words.next()?.parse().ok()?, words.next()?.parse().ok()?))
}

/// Reads seconds as decimal text, so that no time is rounded.
fn millis(seconds: &str) -> Option<i64> {
    let (sign, digits) = seconds.strip_prefix('-').map_or((1, seconds), |digits| (-1, digits));
    let (whole, fraction) = cut(digits, |byte| matches!(byte, b'.' | b',')).unwrap_or((digits, ""));
    let mut millis = i64::from(text::number(whole)?) * 1000;
    for (digit, worth) in fraction.chars().zip([100, 10, 1]) {
        millis += i64::from(digit.to_digit(10)? * worth);
    }
    Some(sign * millis)
}

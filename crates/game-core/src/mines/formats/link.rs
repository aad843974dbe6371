//! Links to a board in the `ZiNi` calculators, whose query holds the size as `b` and the mines as `m`.

use super::bitmap::BoardLine;
use super::{Board, Format, ReadError};
use crate::text;

/// The letters and digits after `name=`. Chat programs put marks round a link, and escape its `&`.
fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    let pairs = link.split(['?', '&', ';']).filter_map(|pair| pair.split_once('='));
    // Of a link in Markdown the last is whole, where the first may be cut for show.
    let (_, value) = pairs.rev().find(|(key, _)| key.eq_ignore_ascii_case(name))?;
    value.split(|it: char| !it.is_ascii_alphanumeric()).next()
}

pub(super) fn fits(line: &str) -> bool {
    parameter(line, "b").and_then(text::number).is_some()
}

pub(super) fn read(link: &str, number: usize) -> Result<Board, ReadError> {
    let line = BoardLine { format: Format::Link, number };
    let sides = parameter(link, "b").and_then(sides);
    let (width, height) = sides.ok_or(line.damaged("`b=` must give the board's size"))?;
    let size = line.size(width, height)?;
    let mines = parameter(link, "m").ok_or(line.damaged("it has no mines, which follow `m=`"))?;
    Ok(Board::new(line.layout(&line.digits(mines, 5, size)?, 5, size)?))
}

fn sides(code: &str) -> Option<(u32, u32)> {
    match code {
        "1" => Some((9, 9)),
        "2" => Some((16, 16)),
        "3" => Some((30, 16)),
        _ => {
            let (width, height) = code.split_at(code.len() / 2);
            text::number(width).zip(text::number(height))
        }
    }
}

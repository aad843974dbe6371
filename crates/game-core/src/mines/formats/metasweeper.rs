//! The text that Metasweeper copies: `key: value` lines, then the mines under `[real]` and what the
//! player sees under `[view]`, in ASCII or in emoji.

use alloc::string::String;
use alloc::vec::Vec;

use super::bitmap::BoardLine;
use super::format::MAX_ENTRIES;
use super::{Board, Entries, Entry, Format, Place, ReadError};
use crate::mines::{Layout, Position, Size, Spec};
use crate::text;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tile {
    Number(u8),
    Mine,
    Covered,
}

impl Tile {
    fn of(symbol: char) -> Option<Self> {
        match symbol {
            '0'..='8' => Some(Self::Number(symbol as u8 - b'0')),
            '*' | '@' | 'X' | '💣' | '💥' => Some(Self::Mine),
            'U' | '?' | 'F' | '#' | '⬜' | '❓' | '🚩' | '❌' => Some(Self::Covered),
            _ => None,
        }
    }

    fn number(self) -> Option<u8> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

/// The rows of a section, each with the number of its line.
type Rows = Vec<(usize, Vec<Tile>)>;

#[derive(Default)]
struct Sections {
    rows: Option<u32>,
    columns: Option<u32>,
    mines: Option<u32>,
    real: Rows,
    view: Rows,
}

pub(super) fn fits(opening: &str) -> bool {
    text::content_lines(opening).any(|(_, line)| is_signature(line))
}

fn is_signature(line: &str) -> bool {
    const SIGNATURE: &str = "#MINESWEEPER-BOARD";
    text::symbols(line).take(SIGNATURE.len()).eq(SIGNATURE.chars())
}

/// Each signature begins another copy.
pub(super) fn read(typed: &str) -> Result<Entries, ReadError> {
    let lines = text::content_lines(typed).skip_while(|(_, line)| !is_signature(line));
    let lines: Vec<_> = lines.collect();
    let copies = lines.chunk_by(|_, (_, next)| !is_signature(next));
    if copies.clone().count() > MAX_ENTRIES {
        return Err(ReadError::TooMany);
    }
    Ok(copies.map(read_copy).collect())
}

fn read_copy(lines: &[(usize, &str)]) -> Result<Entry, ReadError> {
    let sections = Sections::read(lines)?;
    let end = line(lines.last().map_or(1, |&(number, _)| number));
    let layout = sections.layout(end)?;
    let mines = layout.as_ref().map(|it| it.spec().mines()).or(sections.mines);
    match (layout, sections.position(mines, end)?) {
        (Some(layout), Some(view)) if view.size() != layout.size() => {
            Err(end.damaged("`[real]` and `[view]` differ in size"))
        }
        (Some(layout), position) => Ok(Entry::Board(Board { position, ..Board::new(layout) })),
        (None, Some(position)) => Ok(Entry::Position(position)),
        (None, None) => Err(cut(end)),
    }
}

fn line(number: usize) -> BoardLine {
    BoardLine { format: Format::Metasweeper, number }
}

fn cut(end: BoardLine) -> ReadError {
    ReadError::Cut { format: end.format, place: Place::Line(end.number) }
}

impl Sections {
    fn read(lines: &[(usize, &str)]) -> Result<Self, ReadError> {
        let mut sections = Self::default();
        let mut section = None;
        for &(number, typed) in lines {
            // An emoji digit is a plain one with two marks behind it.
            let is_mark = |symbol: &char| matches!(symbol, '\u{FE0F}' | '\u{20E3}');
            let clean: String = text::symbols(typed).filter(|it| !is_mark(it)).collect();
            let tiles: Option<Vec<Tile>> = clean.chars().map(Tile::of).collect();
            match (clean.as_str(), &mut section, tiles) {
                ("[REAL]", ..) => section = Some(&mut sections.real),
                ("[VIEW]", ..) => section = Some(&mut sections.view),
                // A row may begin with `#` too, as that is a wrong flag.
                (_, Some(rows), Some(tiles)) => rows.push((number, tiles)),
                _ if clean.starts_with('#') => {}
                (_, Some(_), None) => {
                    return Err(line(number).damaged("a cell is of no known kind"));
                }
                (_, None, _) => match clean.split_once(':') {
                    Some(("ROWS", count)) => sections.rows = text::number(count),
                    Some(("COLUMNS", count)) => sections.columns = text::number(count),
                    Some(("MINES", count)) => sections.mines = text::number(count),
                    _ => {}
                },
            }
        }
        Ok(sections)
    }

    /// Checks `rows` against each other and against the header.
    fn size_of(&self, rows: &Rows, end: BoardLine) -> Result<Size, ReadError> {
        let width = self.columns.unwrap_or(rows[0].1.len() as u32);
        let height = self.rows.unwrap_or(rows.len() as u32);
        if let Some(&(number, _)) = rows.iter().find(|(_, row)| row.len() != width as usize) {
            Err(line(number).damaged("the row is not as long as the board is wide"))
        } else if let Some(&(number, _)) = rows.get(height as usize) {
            Err(line(number).damaged("there are more rows than `rows` says"))
        } else if rows.len() < height as usize {
            Err(cut(end))
        } else {
            end.size(width, height)
        }
    }

    /// Before the first click, `[real]` holds no mines.
    fn layout(&self, end: BoardLine) -> Result<Option<Layout>, ReadError> {
        let tiles = self.real.iter().flat_map(|(_, row)| row);
        let mined: Vec<u8> = tiles.map(|&tile| (tile == Tile::Mine).into()).collect();
        if !mined.contains(&1) {
            return Ok(None);
        }
        let layout = end.layout(&mined, 1, self.size_of(&self.real, end)?)?;
        if self.mines.is_some_and(|mines| mines != layout.spec().mines()) {
            return Err(end.damaged("`[real]` does not hold as many mines as `mines` says"));
        }
        Ok(Some(layout))
    }

    fn position(&self, mines: Option<u32>, end: BoardLine) -> Result<Option<Position>, ReadError> {
        if self.view.is_empty() {
            return Ok(None);
        }
        let size = self.size_of(&self.view, end)?;
        let mines = mines.ok_or(end.damaged("no line such as `mines: 10` gives their number"))?;
        let spec = Spec::new(size, mines).map_err(|cause| end.impossible(cause))?;
        Ok(Some(Position::from_fn(spec, |cell| {
            self.view[usize::from(cell.y)].1[usize::from(cell.x)].number()
        })))
    }
}

//! What line mode prints, and the orders that it reads.

use std::io::{self, Write};

use game_core::mines::{Action, Cell, Look, Mines, Size};
use game_core::text;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Order {
    Play(Action),
    Hint,
    Why(Cell),
    Quit,
}

pub(super) fn write_board(out: &mut impl Write, game: &Mines) -> io::Result<()> {
    let size = game.size();
    let (margin, width) = (size.height().to_string().len(), size.width().to_string().len() + 1);
    write!(out, "{:margin$}", "")?;
    (1..=size.width()).try_for_each(|column| write!(out, "{column:width$}"))?;
    for cell in size.cells() {
        if cell.x == 0 {
            write!(out, "\n{:margin$}", cell.y + 1)?;
        }
        let sign = match game.look(cell) {
            Look::Open(0) => '□',
            Look::Open(number) => char::from(b'0' + number),
            Look::Flagged => '⚑',
            Look::Questioned => '?',
            Look::Mine | Look::Detonated => '*',
            Look::WrongFlag => 'x',
            _ => '■',
        };
        write!(out, "{sign:>width$}")?;
    }
    writeln!(out)
}

pub(super) fn write_prompt(out: &mut impl Write, game: &Mines) -> io::Result<()> {
    let (columns, rows, left) = (game.size().width(), game.size().height(), game.mines_left());
    writeln!(
        out,
        "Mines left: {left}. Column (1-{columns}) and row (1-{rows})? Put f first to flag, c to chord; q quits."
    )
}

/// Reads a typed line, or gives the reason why it cannot be followed.
pub(super) fn read_order(line: &str, size: Size) -> Result<Order, String> {
    let clean: String = line.chars().map(text::fold).collect();
    let cell = |place| read_cell(place, size);
    Ok(match clean.trim() {
        "Q" | "QUIT" => Order::Quit,
        "H" | "HINT" => Order::Hint,
        order => match order.split_at_checked(1) {
            Some(("F", place)) => Order::Play(Action::Flag(cell(place)?)),
            Some(("C", place)) => Order::Play(Action::Chord(cell(place)?)),
            Some(("W", place)) => Order::Why(cell(place.trim_start_matches("HY"))?),
            _ => Order::Play(Action::Open(cell(order)?)),
        },
    })
}

fn read_cell(place: &str, size: Size) -> Result<Cell, String> {
    const HOW: &str = "Type a column and a row, such as 1 2, f 1 2 or c 1 2. \
        For a hint type h, and to ask why, w 1 2.";
    let numbers: Vec<&str> = place.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    if !numbers
        .iter()
        .all(|word| word.trim_start_matches('-').bytes().all(|digit| digit.is_ascii_digit()))
    {
        return Err(format!("That is not a cell. {HOW}"));
    }
    let (column, row) = match numbers[..] {
        [column, row] => (column, row),
        [joined] if joined.len() == 2 && size.width() <= 9 && size.height() <= 9 => {
            joined.split_at(1)
        }
        _ => return Err(format!("That is not two numbers. {HOW}")),
    };
    let read = |name: &str, digits: &str, most: u16| {
        let number = digits.parse::<u16>().ok().filter(|number| (1..=most).contains(number));
        number
            .map(|number| number - 1)
            .ok_or_else(|| format!("The {name} must be from 1 to {most}."))
    };
    Ok(Cell::new(read("column", column, size.width())?, read("row", row, size.height())?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(size: &str, line: &str, expected: Result<Action, &str>) {
        let read = read_order(line, size.parse().unwrap());
        match expected {
            Ok(action) => assert_eq!(read, Ok(Order::Play(action))),
            Err(reason) => {
                assert!(read.as_ref().is_err_and(|said| said.starts_with(reason)), "{read:?}");
            }
        }
    }

    #[test]
    fn orders_are_read_as_people_type_them() {
        for line in ["3 4", "3,4", "34", " ３　４ \r\n", "3, 4", "\u{FEFF}3、4"] {
            check("9x9", line, Ok(Action::Open(Cell::new(2, 3))));
        }
        check("9x9", "f34", Ok(Action::Flag(Cell::new(2, 3))));
        check("30x16", "Ｃ 30 16", Ok(Action::Chord(Cell::new(29, 15))));
    }

    #[test]
    fn anything_else_gets_its_reason() {
        check("30x16", "34", Err("That is not two numbers"));
        check("9x9", "", Err("That is not two numbers"));
        check("9x9", "hello", Err("That is not a cell"));
        check("9x9", "-1 2", Err("The column must be from 1 to 9"));
        check("9x8", "1 99999999999999999999", Err("The row must be from 1 to 8"));
    }
}

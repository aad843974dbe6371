//! `mines explain`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use game_core::mines::solver::{self, Budget, Explanation, Hint, Impossible, Odds, Proof, Step};
use game_core::mines::{Cell, Layout, Position};
use serde_json::{Value, json};

use super::positions::{Positions, check_on_board};
use crate::cli::proof::write_proof;
use crate::cli::tools::json::write_json;
use crate::command::tools::Explain;
use crate::error::Error;
use crate::games::mines::pair;

/// A picture shows no more columns or rows than this to each side of the cell.
const REACH_OF_PROOF: u16 = 9;
const REACH_OF_LAYOUT: u16 = 3;

enum Answer {
    Asked(Explanation),
    /// No cell was named, and none is known to be safe.
    NoSafeCell(Hint),
}

impl Explain {
    pub(super) fn answer_all(
        &self,
        positions: Positions,
        json: bool,
        out: &mut impl Write,
    ) -> Result<(), Error> {
        positions.answer_each(out, |read, earlier, out| {
            let position = read.map_err(Error::failed)?;
            let answer = self.answer(&position)?;
            if json {
                return write_json(out, &answer.facts());
            }
            if earlier > 0 {
                writeln!(out)?;
            }
            Ok(answer.write(&position, out)?)
        })?;
        Ok(())
    }

    fn answer(&self, position: &Position) -> Result<Answer, Error> {
        let budget = &mut Budget::default();
        let refuse = |impossible| refusal(position, impossible);
        let Some(cell) = self.cell else {
            return Ok(match solver::hint(position, Cell::new(0, 0), budget).map_err(refuse)? {
                Hint::Safe(proof) => Answer::Asked(Explanation::Certain(proof)),
                hint => Answer::NoSafeCell(hint),
            });
        };
        check_on_board("--cell", cell, position.size())?;
        if let Some(number) = position.number(cell) {
            return Err(Error::failed(format_args!(
                "--cell {cell} is open and shows {number}; give a covered cell"
            )));
        }
        solver::explain(position, &[], cell, budget).map(Answer::Asked).map_err(refuse)
    }
}

fn refusal(position: &Position, impossible: Impossible) -> Error {
    let Some(clash) = solver::clash(position, &mut Budget::default()) else {
        return Error::failed(impossible);
    };
    let reason = clash.to_string().to_lowercase();
    Error::failed(format_args!("the position is impossible: {}", reason.trim_end_matches('.')))
}

impl Answer {
    fn facts(&self) -> Value {
        let (cell, odds, steps) = match self {
            Self::Asked(Explanation::Certain(proof)) => {
                let odds = if proof.is_mine() { Odds::Mine } else { Odds::Safe };
                (Some(proof.cell()), Some(odds), proof.steps())
            }
            Self::Asked(
                Explanation::Uncertain { cell, odds, .. }
                | Explanation::Unsettled { cell, odds, .. },
            )
            | Self::NoSafeCell(Hint::Guess { cell, odds, .. }) => {
                (Some(*cell), Some(*odds), &[][..])
            }
            _ => (None, None, &[][..]),
        };
        let (is, settled) = match odds {
            Some(Odds::Safe) => ("safe", !steps.is_empty()),
            Some(Odds::Mine) => ("mine", !steps.is_empty()),
            Some(Odds::Estimate(_)) => ("unknown", false),
            Some(Odds::Exact(_)) | None => ("unknown", true),
        };
        let text = match self {
            Self::Asked(explanation) => explanation.to_string(),
            Self::NoSafeCell(hint) => hint.to_string(),
        };
        json!({
            "cell": cell.map(pair),
            "is": is,
            "risk": odds.map(Odds::risk),
            "settled": settled,
            "text": text,
            "steps": steps.iter().map(step_facts).collect::<Value>(),
        })
    }

    fn write(&self, position: &Position, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Asked(Explanation::Certain(proof)) => {
                draw_proof(position, proof, out)?;
                write_proof(out, proof)
            }
            Self::Asked(both @ Explanation::Uncertain { cell, with_mine, without_mine, .. }) => {
                writeln!(out, "{both}\n\nThese mines fit:")?;
                draw_layout(position, with_mine, *cell, out)?;
                writeln!(out, "\nAnd so do these:")?;
                draw_layout(position, without_mine, *cell, out)
            }
            Self::Asked(unsettled) => writeln!(out, "{unsettled}"),
            Self::NoSafeCell(hint) => writeln!(out, "{hint}"),
        }
    }
}

fn step_facts(step: &Step) -> Value {
    let pairs = |cells: &[Cell]| cells.iter().copied().map(pair).collect::<Vec<_>>();
    json!({
        "numbers": step.numbers.iter().map(|number| pair(number.cell)).collect::<Vec<_>>(),
        "uses_count": step.count.is_some(),
        "safe": pairs(&step.safe),
        "mines": pairs(&step.mines),
        "pattern": step.pattern.is_named().then(|| step.pattern.to_string()),
        "text": step.to_string(),
    })
}

fn draw_proof(position: &Position, proof: &Proof, out: &mut impl Write) -> io::Result<()> {
    let mut signs = BTreeMap::new();
    for step in proof.steps() {
        signs
            .extend(step.numbers.iter().map(|number| (number.cell, format!("[{}]", number.shows))));
        signs.extend(step.safe.iter().map(|&cell| (cell, "s".to_owned())));
        signs.extend(step.mines.iter().map(|&cell| (cell, "*".to_owned())));
    }
    let middle = proof.cell();
    let distance = |cell: &Cell| cell.x.abs_diff(middle.x).max(cell.y.abs_diff(middle.y));
    let Some(farthest) = signs.keys().map(distance).max() else { return Ok(()) };
    draw(
        position,
        middle,
        REACH_OF_PROOF.min(farthest + 1),
        |cell| signs.get(&cell).cloned(),
        out,
    )?;
    writeln!(out, "\nThe numbers in brackets are read; s is proved safe, and * a mine.")
}

fn draw_layout(
    position: &Position,
    layout: &Layout,
    middle: Cell,
    out: &mut impl Write,
) -> io::Result<()> {
    let sign = |cell| match (layout.is_mine(cell), cell == middle) {
        (true, true) => Some("[*]".to_owned()),
        (false, true) => Some("[.]".to_owned()),
        (is_mine, false) => is_mine.then(|| "*".to_owned()),
    };
    draw(position, middle, REACH_OF_LAYOUT, sign, out)
}

/// Draws the cells within `reach` of the `middle` one, each as its `sign` if it has one.
fn draw(
    position: &Position,
    middle: Cell,
    reach: u16,
    sign: impl Fn(Cell) -> Option<String>,
    out: &mut impl Write,
) -> io::Result<()> {
    let around = |at: u16, side: u16| at.saturating_sub(reach)..side.min(at + reach + 1);
    let columns = around(middle.x, position.size().width());
    let plain = |cell| position.number(cell).map_or(".".to_owned(), |number| number.to_string());
    let heading: Vec<_> = columns.clone().map(|x| format!("{:^4}", x + 1)).collect();
    writeln!(out, "      {}", heading.concat().trim_end())?;
    for y in around(middle.y, position.size().height()) {
        let cells = columns.clone().map(|x| Cell::new(x, y));
        let shown: Vec<_> =
            cells.map(|cell| format!("{:^4}", sign(cell).unwrap_or_else(|| plain(cell)))).collect();
        writeln!(out, "{:>4}  {}", y + 1, shown.concat().trim_end())?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::tools::typed_cell;

    fn printed(position: &str, cell: Option<&str>, json: bool) -> Result<String, String> {
        let explain = Explain { file: None, cell: cell.map(|cell| typed_cell(cell).unwrap()) };
        let mut out = Vec::new();
        let result = explain.answer_all(Positions::typed(position.as_bytes()), json, &mut out);
        result.map_err(|error| error.to_string())?;
        Ok(String::from_utf8(out).unwrap())
    }

    fn facts(position: &str, cell: Option<&str>) -> Value {
        printed(position, cell, true).unwrap().parse().unwrap()
    }

    #[test]
    fn people_get_a_picture_and_the_steps() {
        let expected = "       1   2   3   4   5
   1   .   .   s   .   .
   2  [1] [1]  s   .   .

The numbers in brackets are read; s is proved safe, and * a mine.
Why 3,1 is safe:
  1. 3,1 and 3,2 are safe: the 1 at 2,2 gets its mine from the cells it shares with the 1 at 1,2. (1-1)
";
        assert_eq!(printed("5x2/3\n.....\n11...", None, false).unwrap(), expected);
    }

    #[test]
    fn programs_get_each_step_as_cells() {
        let facts = facts("5x2/2\n.....\n11211", Some("4,1"));
        let step = &facts["steps"][0];
        assert_eq!([&facts["is"], &step["pattern"]], ["mine", "1-2-1"]);
        assert_eq!(step["numbers"], json!([[1, 1], [2, 1]]));
        assert_eq!(step["mines"], json!([[3, 0]]));
    }

    #[test]
    fn an_uncertain_cell_gets_its_odds_and_both_layouts() {
        let facts = facts("3x1/1\n.1.", None);
        assert_eq!(
            json!([facts["is"], facts["risk"], facts["steps"]]),
            json!(["unknown", 0.5, []])
        );
        let words = printed("3x1/1\n.1.", Some("1,1"), false).unwrap();
        assert!(words.contains("[*]  1   .") && words.contains("[.]  1   *"), "{words}");
    }

    #[test]
    fn what_cannot_be_explained_is_refused_with_its_cause() {
        let refusal = |position, cell| printed(position, cell, true).unwrap_err();
        assert_eq!(
            refusal("7x1/2\n0.2..1.", None),
            "the position is impossible: no layout fits the numbers at 1,1 and 3,1"
        );
        assert_eq!(
            refusal("3x1/1\n.1.", Some("2,1")),
            "--cell 2,1 is open and shows 1; give a covered cell"
        );
        assert_eq!(
            refusal("3x1/1\n.1.", Some("4,1")),
            "--cell 4,1 is off the 3x1 board; give a cell from 1,1 to 3,1"
        );
    }
}

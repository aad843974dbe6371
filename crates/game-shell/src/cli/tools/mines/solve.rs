//! `mines solve`.

use std::io::{self, Write};

use game_core::mines::solver::{Analysis, Budget, Odds, analyse};
use game_core::mines::{Cell, Position, PositionError};

use super::positions::Positions;
use crate::cli::tools::json::write_json;
use crate::command::tools::Solve;
use crate::error::Error;
use crate::games::mines::pair;

impl Solve {
    pub(super) fn answer_all(
        &self,
        positions: Positions,
        json: bool,
        out: &mut impl Write,
    ) -> Result<(), Error> {
        let mut refused = 0_u64;
        let given = positions.answer_each(out, |read, earlier, out| {
            if !json && earlier > 0 {
                writeln!(out)?;
            }
            let answer = self.solve(read);
            refused += u64::from(answer.is_err());
            match answer {
                Ok(answer) if json => answer.write_json(out)?,
                Ok(answer) => answer.write_table(out)?,
                Err(error) if json => write_json(out, &serde_json::json!({ "error": error }))?,
                Err(error) => writeln!(out, "Position {}: {error}.", earlier + 1)?,
            }
            Ok(())
        })?;
        match (given, refused) {
            (_, 0) => Ok(()),
            (1, _) => Err(Error::failed("the position could not be solved; its answer says why")),
            _ => Err(Error::failed(format_args!(
                "{refused} of {given} positions could not be solved; their answers say why"
            ))),
        }
    }

    fn solve(&self, read: Result<Position, PositionError>) -> Result<Answer, String> {
        let position = read.map_err(|error| error.to_string())?;
        let analysis =
            analyse(&position, &mut Budget::default()).map_err(|error| error.to_string())?;
        let best =
            if self.quick { analysis.safest() } else { analysis.best(&mut Budget::default()) };
        Ok(Answer { position, analysis, best })
    }
}

struct Answer {
    position: Position,
    analysis: Analysis,
    best: Option<Cell>,
}

impl Answer {
    /// Written by hand, because printing a float costs more than working it out, and most are
    /// the same as the one before.
    fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let (mut last_risk, mut last_printed) = (0, Vec::new());
        let mut unsettled = 0;
        for cell in self.position.size().cells() {
            out.write_all(match (cell.x, cell.y) {
                (0, 0) => b"{\"probability\":[[",
                (0, _) => b"],[",
                _ => b",",
            })?;
            match self.analysis.odds(cell) {
                Some(Odds::Safe) => out.write_all(b"0")?,
                Some(Odds::Mine) => out.write_all(b"1")?,
                Some(Odds::Exact(risk)) => {
                    if risk.to_bits() != last_risk {
                        last_risk = risk.to_bits();
                        last_printed.clear();
                        serde_json::to_writer(&mut last_printed, &risk)?;
                    }
                    out.write_all(&last_printed)?;
                }
                unknown => {
                    unsettled += u32::from(unknown.is_some());
                    out.write_all(b"null")?;
                }
            }
        }
        out.write_all(b"]],\"safe\":")?;
        serde_json::to_writer(&mut *out, &self.analysis.safe().map(pair).collect::<Vec<_>>())?;
        out.write_all(b",\"best\":")?;
        serde_json::to_writer(&mut *out, &self.best.map(pair))?;
        writeln!(out, ",\"unsettled\":{unsettled}}}")
    }

    fn write_table(&self, out: &mut impl Write) -> io::Result<()> {
        let size = self.position.size();
        write!(out, "{:5}", "")?;
        (1..=size.width()).try_for_each(|column| write!(out, "{column:>5}"))?;
        for cell in size.cells() {
            if cell.x == 0 {
                write!(out, "\n{:>5}", cell.y + 1)?;
            }
            let shown = match (self.position.number(cell), self.analysis.odds(cell)) {
                (Some(number), _) => format!("[{number}]"),
                (_, Some(Odds::Safe)) => "safe".into(),
                (_, Some(Odds::Mine)) => "*".into(),
                (_, Some(Odds::Exact(risk))) => format!("{:.0}%", (risk * 100.0).clamp(1.0, 99.0)),
                _ => "?".into(),
            };
            write!(out, "{shown:>5}")?;
        }
        writeln!(out)?;
        if !self.analysis.is_exact() {
            writeln!(out, "The cells marked ? are too tangled to settle.")?;
        }
        match self.best.and_then(|cell| Some((cell, self.analysis.odds(cell)?))) {
            Some((cell, Odds::Safe)) => writeln!(out, "Open {cell}, which is safe."),
            Some((cell, odds)) => writeln!(out, "Guess {cell}, where the risk is {odds}."),
            None => writeln!(out, "Every safe cell is open."),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(typed: &[u8], json: bool, printed: &str, succeeds: bool) {
        let mut out = Vec::new();
        let result =
            Solve { file: None, quick: false }.answer_all(Positions::typed(typed), json, &mut out);
        assert_eq!((String::from_utf8(out).unwrap().as_str(), result.is_ok()), (printed, succeeds));
    }

    const ANSWER: &str =
        "{\"probability\":[[0.5,null,0.5,0]],\"safe\":[[3,0]],\"best\":[3,0],\"unsettled\":0}\n";

    #[test]
    fn every_encoding_gives_the_same_answer() {
        let utf16 = |typed: &str, unit: fn(u16) -> [u8; 2]| {
            typed.encode_utf16().flat_map(unit).collect::<Vec<u8>>()
        };
        check(b"4x1/1\n.1..", true, ANSWER, true);
        check(b"\xef\xbb\xbf4x1/1\r.1..\r", true, ANSWER, true);
        check(&utf16("\u{FEFF}4x1/1\r\n.1..\r\n", u16::to_le_bytes), true, ANSWER, true);
        check(&utf16("4x1/1\n.1..", u16::to_be_bytes), true, ANSWER, true);
    }

    #[test]
    fn a_bad_position_fails_the_run_but_not_the_rest() {
        let error = "{\"error\":\"no layout fits the number at 2,1; check it and the numbers around it\"}\n";
        check(b"3x1/1\n.3.\n4x1/1\n.1..\n", true, &format!("{error}{ANSWER}"), false);
        check(b"\n", true, "", false);
    }

    #[test]
    fn people_get_a_table() {
        let table =
            "         1    2    3    4\n    1  50%  [1]  50% safe\nOpen 4,1, which is safe.\n";
        check(b"4x1/1\n.1..", false, table, true);
    }
}

//! `mines generate`.

use std::io::{self, IsTerminal, Write};

use game_core::Rng;
use game_core::mines::{Cell, FirstClick, Layout};

use super::positions::check_on_board;
use crate::cli::tools::progress::Progress;
use crate::command::tools::Generate;
use crate::error::Error;
use crate::games::mines::{LayBoard, Wanted};
use crate::host::native::run_here;

impl Generate {
    pub(super) fn run(&self, seed: u64, out: &mut impl Write) -> Result<(), Error> {
        let spec = self.board.spec_or_expert()?;
        let size = spec.size();
        let first = self.first.unwrap_or(Cell::new(size.width() / 2, size.height() / 2));
        check_on_board("--first", first, size)?;
        let grade = self.grade.map(Into::into);
        // On a terminal the boards themselves are the progress.
        let mut progress = (!io::stdout().is_terminal()).then(|| Progress::new("boards"));
        for index in 0..self.count {
            if let Some(progress) = &mut progress {
                progress.show(index, self.count);
            }
            let mut rng = Rng::stream(seed, index);
            let layout = if self.no_guess || grade.is_some() {
                run_here(LayBoard { spec, first, wanted: Wanted::NoGuess(grade), rng })
                    .map_err(Error::failed)?
            } else {
                Layout::random(spec, first, FirstClick::Opening, &mut rng)
            };
            write!(out, "{}{layout}", if index == 0 { "" } else { "\n" })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use game_core::mines::Grade;
    use game_core::mines::solver::{self, Budget};

    use super::*;
    use crate::command::tools::typed_cell;
    use crate::command::{BoardArgs, GradeName};

    fn printed(first: &str, count: u64) -> Result<String, Error> {
        let first = Some(typed_cell(first).map_err(Error::usage)?);
        let mut out = Vec::new();
        Generate { board: BoardArgs::default(), first, no_guess: true, grade: None, count }
            .run(9, &mut out)?;
        Ok(String::from_utf8(out).unwrap())
    }

    #[test]
    fn boards_read_back_and_open_at_the_first_click() {
        let three = printed("３０, 1", 3).unwrap();
        let boards: Vec<Layout> = three.split("\n\n").map(|board| board.parse().unwrap()).collect();
        assert_eq!(
            boards.iter().map(|board| board.number(Cell::new(29, 0))).collect::<Vec<_>>(),
            [Some(0); 3]
        );
        assert!(boards[0] != boards[1] && three.starts_with(&printed("30,1", 2).unwrap()));
    }

    #[test]
    fn a_graded_board_has_its_grade() {
        let first = Cell::new(3, 3);
        for (name, grade) in [(GradeName::Medium, Grade::Medium), (GradeName::Hard, Grade::Hard)] {
            let board = BoardArgs::default();
            let mut out = Vec::new();
            Generate { board, first: Some(first), no_guess: false, grade: Some(name), count: 1 }
                .run(9, &mut out)
                .unwrap();
            let layout = String::from_utf8(out).unwrap().parse().unwrap();
            assert_eq!(solver::grade(&layout, first, &mut Budget::default()), Some(grade));
        }
    }

    #[test]
    fn a_first_click_off_the_board_is_refused() {
        let refusal = |first| printed(first, 1).unwrap_err().to_string();
        assert_eq!(
            refusal("31,1"),
            "--first 31,1 is off the 30x16 board; give a cell from 1,1 to 30,16"
        );
        assert_eq!(refusal("0,0"), "write a cell as COL,ROW counted from 1, such as 4,4");
    }
}

//! Hints, reasons and the verdict, in words.

use std::io::{self, Write};

use game_core::Game;
use game_core::mines::solver::{self, Budget, Cause, Explanation, Hint, Pattern, Proof};
use game_core::mines::{Action, Cell, Mines};
use game_core::replay::Replay;

use crate::cli::proof::write_proof;
use crate::library::LiveGame;

/// The verdict is one line, so a long proof gives only its end.
const STEPS_IN_VERDICT: usize = 3;

#[derive(Clone, Copy)]
enum Stage {
    Region,
    Numbers,
    Answer,
}

#[derive(Default)]
pub(super) struct Coach {
    /// The cell of the last move, near which a hint is best.
    near: Cell,
    /// The game's count of turns at the last hint, and how much of it was told.
    told: Option<(u32, Stage)>,
}

impl Coach {
    pub(super) fn follow(&mut self, action: &Action) {
        if let Action::Open(cell) | Action::Flag(cell) | Action::Chord(cell) = *action {
            self.near = cell;
        }
    }

    /// Writes the next stage of the hint, if `secure` can store that the game is now practice.
    pub(super) fn hint(
        &mut self,
        game: &mut LiveGame<Mines>,
        out: &mut impl Write,
        secure: impl FnOnce(&mut LiveGame<Mines>) -> bool,
    ) -> io::Result<()> {
        if let Err(refusal) = allow_help(game, secure) {
            return writeln!(out, "{refusal}");
        }
        let game = game.state();
        let budget = &mut Budget::default();
        let hint = match solver::hint_with_flags(&game.position(), &flags(game), self.near, budget)
        {
            Ok(hint) => hint,
            Err(impossible) => return writeln!(out, "There is no hint: {impossible}."),
        };
        let stage = match self.told.filter(|&(turns, _)| turns == game.turns()) {
            None => Stage::Region,
            Some((_, Stage::Region)) if !hint.numbers().is_empty() => Stage::Numbers,
            Some(_) => Stage::Answer,
        };
        self.told = Some((game.turns(), stage));
        match stage {
            Stage::Region => write_region(out, &hint, game),
            Stage::Numbers => write_numbers(out, &hint, game),
            Stage::Answer => match hint.proof() {
                Some(proof) => write_proof(out, proof),
                None => writeln!(out, "{hint}"),
            },
        }
    }
}

/// Writes why `cell` is safe, a mine or neither, on the same terms as a hint.
pub(super) fn why(
    cell: Cell,
    game: &mut LiveGame<Mines>,
    out: &mut impl Write,
    secure: impl FnOnce(&mut LiveGame<Mines>) -> bool,
) -> io::Result<()> {
    if game.state().number(cell).is_some() {
        return writeln!(out, "That cell is open already; ask about a covered one.");
    }
    if let Err(refusal) = allow_help(game, secure) {
        return writeln!(out, "{refusal}");
    }
    match explain(game.state(), cell) {
        Ok(Explanation::Certain(proof)) => write_proof(out, &proof),
        Ok(explanation) => writeln!(out, "{explanation}"),
        Err(impossible) => writeln!(out, "There is no answer: {impossible}."),
    }
}

/// Why the game was lost, and the reasoning that would have saved it, in one line.
pub(super) fn verdict(replay: &Replay<Mines>) -> Option<String> {
    let verdict = solver::verdict(replay, &mut Budget::default())?;
    let mut sentences = vec![verdict.to_string()];
    if let (Cause::CertainMine | Cause::WrongFlag, Some(better)) =
        (verdict.cause(), verdict.guess().better)
    {
        sentences.push(format!("A better move was {better}."));
    }
    if verdict.missed().is_some()
        && let Ok(Explanation::Certain(proof)) =
            explain(&verdict.guess().game_before(replay), verdict.to_explain())
    {
        let skipped = proof.unfolded_steps().count().saturating_sub(STEPS_IN_VERDICT);
        sentences.push(if skipped == 0 { "The proof:" } else { "The proof ends:" }.to_owned());
        sentences.extend(proof.unfolded_steps().skip(skipped).map(ToString::to_string));
    }
    Some(sentences.join(" "))
}

pub(super) fn is_allowed(game: &LiveGame<Mines>) -> bool {
    !game.state().config().ranked || game.is_practice()
}

fn allow_help(
    game: &mut LiveGame<Mines>,
    secure: impl FnOnce(&mut LiveGame<Mines>) -> bool,
) -> Result<(), &'static str> {
    if !is_allowed(game) {
        Err("A ranked game has no coach; review it afterwards.")
    } else if !game.state().has_started() {
        Err("Open any cell to begin; the coach needs a number to work from.")
    } else if secure(game) {
        Ok(())
    } else {
        Err("There is no help while the game cannot be saved as practice.")
    }
}

fn flags(game: &Mines) -> Vec<Cell> {
    game.flagged().collect()
}

fn explain(game: &Mines, cell: Cell) -> Result<Explanation, solver::Impossible> {
    solver::explain(&game.position(), &flags(game), cell, &mut Budget::default())
}

fn write_region(out: &mut impl Write, hint: &Hint, game: &Mines) -> io::Result<()> {
    let Some((low, high)) = hint.region(game.size()) else { return writeln!(out, "{hint}") };
    let what = match hint {
        Hint::Safe(_) => "A cell is safe",
        Hint::WrongFlag(_) => "A flag is wrong",
        _ => "The coach finds no safe cell. The best guess is",
    };
    writeln!(out, "{what} between {low} and {high}. Type h for more.")
}

fn write_numbers(out: &mut impl Write, hint: &Hint, game: &Mines) -> io::Result<()> {
    let describe = |cell| Some(format!("the {} at {cell}", game.number(cell)?));
    let numbers: Vec<String> = hint.numbers().into_iter().filter_map(describe).collect();
    match &numbers[..] {
        [others @ .., last] if !others.is_empty() => {
            write!(out, "Read {} and {last}.", others.join(", "))?;
        }
        _ => write!(out, "Read {}.", numbers.concat())?,
    }
    if let Some(name) = hint.proof().and_then(Proof::name) {
        write!(out, " Look for a {name}.")?;
    } else if hint.proof().and_then(Proof::pattern) == Some(Pattern::MineCount) {
        write!(out, " Count the mines that are left, too.")?;
    }
    writeln!(out, " Type h for the answer.")
}

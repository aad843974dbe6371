//! A proof in words, for `mines explain` and line mode.

use std::io::{self, Write};

use game_core::mines::solver::{Proof, Step};

/// Writes the conclusion, and then the steps that are not folded away, a line each.
pub(super) fn write_proof(out: &mut impl Write, proof: &Proof) -> io::Result<()> {
    let cell = proof.cell();
    let conclusion = if proof.is_mine() { "a mine" } else { "safe" };
    if proof.steps().is_empty() {
        return writeln!(out, "{proof} The board is too tangled to put that into steps.");
    }
    writeln!(out, "Why {cell} is {conclusion}:")?;
    for (number, step) in (1..).zip(proof.unfolded_steps()) {
        writeln!(out, "{number:>3}. {step}{}", pattern_note(step))?;
    }
    Ok(())
}

/// The name that players have for a step, to follow its sentence.
fn pattern_note(step: &Step) -> String {
    step.name().map(|name| format!(" ({name})")).unwrap_or_default()
}

//! A hint that gives away a little more each time that it is asked for.

use game_core::mines::Cell;
use game_core::mines::solver::{Hint, Odds, Pattern, Proof};

use super::annotation::Annotation;
use super::lesson::Lesson;
use super::message::{Message, coloured};
use super::sight::Sight;
use crate::scene::{Icon, MarkKind, RegionKind, Role, SignKind};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Where,
    Numbers,
    Answer,
}

pub(super) struct StagedHint {
    sight: Sight,
    hint: Hint,
    stage: Stage,
}

impl StagedHint {
    pub(super) fn new(sight: Sight, hint: Hint) -> Self {
        // There is nothing to work out in a guess, or with no numbers to read.
        let stage = if hint.numbers().is_empty() { Stage::Answer } else { Stage::Where };
        Self { sight, hint, stage }
    }

    /// Goes to the next stage. After the last comes the proof.
    pub(super) fn advance(&mut self) -> Option<Lesson> {
        match self.stage {
            Stage::Where => self.stage = Stage::Numbers,
            Stage::Numbers => self.stage = Stage::Answer,
            Stage::Answer => return Some(Lesson::of_proof(self.sight.clone(), self.hint.proof()?)),
        }
        None
    }

    /// The cell, once it has been given away.
    pub(super) fn answer(&self) -> Option<Cell> {
        if self.stage == Stage::Answer { self.hint.cell() } else { None }
    }

    /// What asking again would bring.
    pub(super) fn next(&self) -> Option<&'static str> {
        self.hint.proof().map(|_| match self.stage {
            Stage::Where => "Which numbers?",
            Stage::Numbers => "Show the answer",
            Stage::Answer => "Show why",
        })
    }

    pub(super) fn annotation(&self) -> Annotation {
        let mut annotation = Annotation::default();
        if self.stage == Stage::Where {
            if let Some((low, high)) = self.hint.region(self.sight.position.size()) {
                let row = |y| (low.x..=high.x).map(move |x| Cell::new(x, y));
                let cells: Vec<Cell> = (low.y..=high.y).flat_map(row).collect();
                annotation = Annotation::dimming();
                annotation.region(&cells, RegionKind::Outline, Role::Accent);
            }
            return annotation;
        }
        for number in self.hint.numbers() {
            annotation.mark(number, MarkKind::Evidence);
            annotation.outline(number, Role::Accent);
        }
        if let Some(cell) = self.answer() {
            annotation.mark(cell, MarkKind::Advised);
            if self.hint.proof().is_some() {
                annotation.sign(&[cell], SignKind::Safe);
            }
        }
        annotation
    }

    pub(super) fn message(&self) -> Message {
        let (title, text, role) = self.words();
        let pattern = match self.stage {
            Stage::Where => None,
            _ => self.hint.proof().and_then(Proof::name),
        };
        let icon =
            if matches!(self.hint, Hint::WrongFlag(_)) { Icon::FlagOff } else { Icon::Lightbulb };
        Message::new(icon, role, title, coloured(&text)).naming(pattern)
    }

    fn words(&self) -> (&'static str, String, Role) {
        match (&self.hint, self.stage) {
            (Hint::WrongFlag(_), Stage::Where) => (
                "A flag is wrong",
                "It is somewhere in [accent:this area].".to_owned(),
                Role::Accent,
            ),
            (Hint::Safe(_), Stage::Where) => {
                ("Look here", "A cell in [accent:this area] is safe.".to_owned(), Role::Accent)
            }
            (Hint::Safe(proof) | Hint::WrongFlag(proof), Stage::Numbers) => {
                ("What to read", what_to_read(proof), Role::Accent)
            }
            (Hint::WrongFlag(_), Stage::Answer) => (
                "A flag is wrong",
                "The cell under [good:this flag] is safe.".to_owned(),
                Role::Good,
            ),
            (Hint::Safe(_), Stage::Answer) => {
                ("The answer", "[good:This cell] is safe.".to_owned(), Role::Good)
            }
            (Hint::Guess { odds: odds @ Odds::Estimate(_), .. }, _) => {
                let text = format!("No safe cell was found. [good:This one] risks {odds}.");
                ("Too tangled to settle", text, Role::Good)
            }
            (Hint::Guess { odds, bold, .. }, _) => {
                let though = if *bold { ", though it is not the safest" } else { "" };
                let text = format!(
                    "No cell is safe. The coach would try [good:this one], which risks {odds}{though}."
                );
                ("Time to guess", text, Role::Good)
            }
            _ => ("Nothing left", "Every safe cell is open.".to_owned(), Role::Good),
        }
    }
}

fn what_to_read(proof: &Proof) -> String {
    let numbers = if proof.unfolded_numbers().len() == 1 {
        "[accent:this number]"
    } else {
        "[accent:these numbers]"
    };
    match proof.pattern() {
        Some(Pattern::MineCount) => format!("Hold {numbers} against the count of mines left."),
        Some(Pattern::Satisfied | Pattern::Filled) => {
            format!("Count the mines and the covered cells around {numbers}.")
        }
        _ => format!("Compare {numbers}: what can their shared cells hold?"),
    }
}

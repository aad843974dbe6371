//! A poor guess and a better one, and where the risk of each comes from.

use game_core::mines::Cell;
use game_core::mines::solver::Odds;
use serde::{Deserialize, Serialize};

use super::annotation::Annotation;
use super::message::counted;
use super::page::Page;
use super::sight::Sight;
use super::survey::percent;
use crate::scene::{RegionKind, Role, SignKind};

/// Risks that are closer than this are spoken of as alike.
const ALIKE_WITHIN: f64 = 0.05;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Candidate {
    pub(super) cell: Cell,
    pub(super) odds: Odds,
}

/// The guess that was made where no cell was safe, and one with a much better chance to win.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::games::mines) struct Comparison {
    pub(super) played: Candidate,
    pub(super) better: Candidate,
}

impl Comparison {
    /// Otherwise it is better for what it would show.
    pub(super) fn is_better_safer(self) -> bool {
        self.played.odds.risk() - self.better.odds.risk() >= ALIKE_WITHIN
    }

    /// Both risks, in one sentence.
    pub(super) fn risks(self) -> String {
        let (played, better) = (self.played.odds, self.better.odds);
        if self.is_better_safer() {
            format!("[bad:Yours] risked {played}, [good:this one] only {better}.")
        } else {
            format!("[bad:Yours] risked {played}; [good:this one] risked {better} but tells more.")
        }
    }

    /// `mines` are those that are certain.
    pub(super) fn pages(self, sight: &Sight, mines: &[Cell]) -> Vec<Page> {
        let both = || self.drawn_over(Annotation::dimming());
        let source = |name: &str, candidate: Candidate| {
            let (text, annotation) = source_of_risk(sight, mines, candidate);
            Page::new(&format!("{name} {text}"), self.drawn_over(annotation))
        };
        let mut pages = vec![Page::new(&format!("No cell was safe. {}", self.risks()), both())];
        if self.is_better_safer() {
            pages.push(source("[bad:Yours]", self.played));
            pages.push(source("[good:This one]", self.better));
        } else {
            let text = "The number under [good:this one] more often settles other cells. After [bad:yours], more guesses were likely.";
            pages.push(Page::new(text, both()));
        }
        pages.push(Page::new(self.advice(sight), both()));
        pages
    }

    fn advice(self, sight: &Sight) -> &'static str {
        if !self.is_better_safer() {
            "Next time, of cells that are about as safe, take [good:one] whose number will tell you something new."
        } else if sight.is_beside_number(self.better.cell) {
            "Next time, look along the whole edge for [good:a cell] whose numbers need few mines among many cells."
        } else {
            "Next time, when the numbers offer only poor odds, try [good:a cell] away from them. Corners open up most often."
        }
    }

    fn drawn_over(self, mut annotation: Annotation) -> Annotation {
        annotation.outline(self.played.cell, Role::Bad);
        annotation.region(&[self.better.cell], RegionKind::Dashed, Role::Good);
        for Candidate { cell, odds } in [self.played, self.better] {
            if let Some(percent) = percent(odds) {
                annotation.risk(cell, percent);
            }
        }
        annotation
    }
}

/// A number, with the certain mines taken off it.
struct Clue {
    cell: Cell,
    shows: u8,
    mines: Vec<Cell>,
    unknown: Vec<Cell>,
}

impl Clue {
    fn read(sight: &Sight, cell: Cell, mines: &[Cell]) -> Option<Self> {
        let (mines, unknown) = sight.covered_around(cell).partition(|near| mines.contains(near));
        Some(Self { cell, shows: sight.position.number(cell)?, mines, unknown })
    }

    fn needs(&self) -> usize {
        usize::from(self.shows).saturating_sub(self.mines.len())
    }

    /// How far `odds` are from what this number alone would make them.
    fn distance_from(&self, odds: Odds) -> f64 {
        (self.needs() as f64 / self.unknown.len() as f64 - odds.risk()).abs()
    }
}

/// The rest of a sentence about a cell, with the number that best accounts for its risk.
fn source_of_risk(sight: &Sight, mines: &[Cell], candidate: Candidate) -> (String, Annotation) {
    let Candidate { cell, odds } = candidate;
    let mut annotation = Annotation::dimming();
    let clues = sight.numbers_around(cell).filter_map(|number| Clue::read(sight, number, mines));
    let nearest = clues.min_by(|a, b| a.distance_from(odds).total_cmp(&b.distance_from(odds)));
    let Some(clue) = nearest else {
        let text = format!("touches no number. The mines left over make its risk {odds}.");
        return (text, annotation);
    };
    annotation.faint_sign(&clue.mines, SignKind::Mine);
    annotation.region(&clue.unknown, RegionKind::Outline, Role::Accent);
    annotation.outline(clue.cell, Role::Accent);
    let still = if clue.mines.is_empty() { "" } else { "still " };
    let (needs, cells) = (counted(clue.needs(), "mine"), counted(clue.unknown.len(), "cell"));
    let so = if clue.distance_from(odds) < ALIKE_WITHIN {
        "That makes its risk"
    } else {
        "With the other numbers and the mine count, its risk comes to"
    };
    let shows = clue.shows;
    let text = format!(
        "touches this [accent:{shows}], which {still}needs {needs} among {cells}. {so} {odds}."
    );
    (text, annotation)
}

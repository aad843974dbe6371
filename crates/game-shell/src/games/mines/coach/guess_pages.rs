//! A poor guess and a better one, and where the risk of each comes from.

use std::collections::{BTreeMap, BTreeSet};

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

/// The odds of the cells of every number that touches one of the two guesses.
pub(super) type NearbyOdds = BTreeMap<Cell, Odds>;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::games::mines) struct Candidate {
    pub(crate) cell: Cell,
    pub(crate) odds: Odds,
}

/// The guess that was made where no cell was safe, and one with a much better chance to win.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::games::mines) struct Comparison {
    pub(crate) played: Candidate,
    pub(crate) better: Candidate,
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

    pub(super) fn pages(self, sight: &Sight, nearby: &NearbyOdds) -> Vec<Page> {
        let both = || self.drawn_over(Annotation::dimming());
        let source = |name: &str, candidate: Candidate| {
            let (text, annotation) = source_of_risk(sight, nearby, candidate);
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
            "Next time, try out the ways to place the mines of a few numbers, and take [good:a cell] that few of those ways need."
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

/// The rest of a sentence about a cell, with every number that it touches and the odds of their cells.
fn source_of_risk(
    sight: &Sight,
    nearby: &NearbyOdds,
    candidate: Candidate,
) -> (String, Annotation) {
    let Candidate { cell, odds } = candidate;
    let mut annotation = Annotation::dimming();
    let numbers: Vec<Cell> = sight.numbers_around(cell).collect();
    if numbers.is_empty() {
        let text = format!("touches no number. The mines left over make its risk {odds}.");
        return (text, annotation);
    }
    let cells: BTreeSet<Cell> = numbers.iter().flat_map(|&it| sight.covered_around(it)).collect();
    let mut rivals = Vec::new();
    for (other, &other_odds) in cells.iter().filter_map(|&it| Some((it, nearby.get(&it)?))) {
        if other_odds == Odds::Mine {
            annotation.faint_sign(&[other], SignKind::Mine);
        } else if let Some(percent) = percent(other_odds) {
            annotation.region(&[other], RegionKind::Wash, Role::Dim);
            annotation.risk(other, percent);
            rivals.extend((other != cell).then_some(other_odds.risk()));
        }
    }
    for &number in &numbers {
        annotation.outline(number, Role::Accent);
    }
    let (these, their) = match numbers.len() {
        1 => ("this number".to_owned(), "its"),
        count => (format!("these {}", counted(count, "number")), "their"),
    };
    let usual = rivals.iter().sum::<f64>() / rivals.len().max(1) as f64;
    let share = if odds.risk() > usual + ALIKE_WITHIN {
        format!("It is a likelier place for {their} mines than most")
    } else if odds.risk() < usual - ALIKE_WITHIN {
        format!("In most layouts {their} mines lie in the other cells")
    } else {
        format!("It is as likely a place for {their} mines as the other cells")
    };
    (format!("touches [accent:{these}]. {share}, so it risks {odds}."), annotation)
}

//! An uncertain cell, shown with a mine and without.

use std::collections::BTreeSet;

use game_core::mines::solver::Odds;
use game_core::mines::{Cell, Layout};

use super::annotation::Annotation;
use super::page::Page;
use super::sight::Sight;
use crate::scene::{RegionKind, Role, SignKind};

pub(super) fn unsettled(cell: Cell, odds: Odds) -> Page {
    let text = match odds {
        Odds::Estimate(_) => format!(
            "The risk of [accent:this cell] is {odds}. It may even be certain: there were too many layouts to count."
        ),
        _ => format!("[accent:This cell] may be a mine or not. Its risk is {odds}."),
    };
    pointing_at(cell, &text, Annotation::default())
}

pub(super) fn both_ways(
    sight: &Sight,
    cell: Cell,
    odds: Odds,
    with_mine: &Layout,
    without_mine: &Layout,
) -> Vec<Page> {
    let differs = |cell| with_mine.is_mine(cell) != without_mine.is_mine(cell);
    let (numbers, covered) = affected(sight, cell, differs);
    let drawn = |layout: &Layout| {
        let mut annotation = Annotation::dimming();
        annotation.region(&numbers, RegionKind::Wash, Role::Dim);
        for &cell in &covered {
            let sign = if layout.is_mine(cell) { SignKind::Mine } else { SignKind::Safe };
            if differs(cell) {
                annotation.sign(&[cell], sign);
            } else {
                annotation.faint_sign(&[cell], sign);
            }
        }
        annotation
    };
    let risk = if numbers.is_empty() {
        format!("No number touches [accent:this cell]. The mines left over make its risk {odds}.")
    } else {
        format!("[accent:This cell] is a mine in {odds} of the layouts that fit the numbers.")
    };
    vec![
        pointing_at(cell, &risk, Annotation::default()),
        pointing_at(cell, "This layout fits, and has a [bad:mine] there.", drawn(with_mine)),
        pointing_at(cell, "This one fits too, and leaves it [good:safe].", drawn(without_mine)),
    ]
}

fn pointing_at(cell: Cell, text: &str, mut annotation: Annotation) -> Page {
    annotation.outline(cell, Role::Accent);
    Page::new(text, annotation)
}

/// The numbers that a change at `start` reaches, and all their covered cells. So each number that is
/// shown can be checked.
fn affected(
    sight: &Sight,
    start: Cell,
    differs: impl Fn(Cell) -> bool,
) -> (Vec<Cell>, BTreeSet<Cell>) {
    let (mut numbers, mut covered) = (BTreeSet::new(), BTreeSet::from([start]));
    let mut changed = vec![start];
    while let Some(cell) = changed.pop() {
        for number in sight.numbers_around(cell).filter(|&number| numbers.insert(number)) {
            let found = sight.covered_around(number).filter(|&near| covered.insert(near));
            changed.extend(found.filter(|&near| differs(near)));
        }
    }
    (numbers.into_iter().collect(), covered)
}

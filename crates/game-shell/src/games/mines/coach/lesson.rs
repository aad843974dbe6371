//! The answer to "why?", as pages to step through.

use game_core::mines::solver::{Explanation, Odds, Pattern, Proof};
use game_core::mines::{Cell, Layout};

use super::annotation::Annotation;
use super::message::{Message, coloured};
use super::proof_pages::{self, Page};
use super::sight::Sight;
use crate::scene::{Icon, Role, SignKind};

/// A layout is shown this many cells around the one that was asked about.
const LAYOUT_REACH: u16 = 4;

pub(in crate::games::mines) struct Lesson {
    /// The board that it is about, which after a loss is the one from before the fatal click.
    pub(crate) sight: Sight,
    pub(crate) cell: Cell,
    icon: Icon,
    role: Role,
    title: String,
    pattern: Option<Pattern>,
    is_reduction: bool,
    /// Never empty.
    pages: Vec<Page>,
    page: usize,
}

impl Lesson {
    /// `None` for a cell that is open.
    pub(super) fn new(sight: Sight, explanation: &Explanation) -> Option<Self> {
        let (cell, odds, pages) = match *explanation {
            Explanation::Certain(ref proof) => return Some(Self::of_proof(sight, proof)),
            Explanation::Uncertain { cell, odds, ref with_mine, ref without_mine, .. } => {
                (cell, odds, both_ways(&sight, cell, odds, [with_mine, without_mine]))
            }
            Explanation::Unsettled { cell, odds, .. } => (cell, odds, vec![unsettled(cell, odds)]),
            _ => return None,
        };
        let title = match odds {
            Odds::Estimate(_) => "Too tangled to settle".to_owned(),
            _ => format!("Uncertain: {odds} risk"),
        };
        let (icon, role) = (Icon::Dice, Role::Warning);
        Some(Self {
            sight,
            cell,
            icon,
            role,
            title,
            pattern: None,
            is_reduction: false,
            pages,
            page: 0,
        })
    }

    pub(super) fn of_proof(sight: Sight, proof: &Proof) -> Self {
        let (icon, role, title) = if proof.is_mine() {
            (Icon::Bomb, Role::Bad, "Why it is a mine")
        } else {
            (Icon::Check, Role::Good, "Why it is safe")
        };
        let pattern = proof.pattern();
        Self {
            sight,
            cell: proof.cell(),
            icon,
            role,
            title: title.to_owned(),
            pattern,
            is_reduction: proof
                .unfolded_steps()
                .any(|it| Some(it.pattern) == pattern && it.is_reduction()),
            pages: proof_pages::pages(proof),
            page: 0,
        }
    }

    pub(super) fn turn(&mut self, pages: isize) {
        self.page = self.page.saturating_add_signed(pages).min(self.pages.len() - 1);
    }

    pub(super) fn has_more(&self) -> bool {
        self.page + 1 < self.pages.len()
    }

    pub(super) fn annotation(&self) -> &Annotation {
        &self.pages[self.page].annotation
    }

    pub(super) fn message(&self) -> Message {
        let mut message =
            Message::new(self.icon, self.role, &self.title, Vec::new()).naming(self.pattern);
        if self.is_reduction {
            message.tag = message.tag.map(|name| format!("reduced {name}"));
        }
        message.said = self.pages[..=self.page].iter().map(|page| page.words.clone()).collect();
        message.pages = Some(self.pages.len());
        message
    }
}

fn about(cell: Cell, text: &str, roles: &[Role]) -> Page {
    let mut annotation = Annotation::default();
    annotation.outline(cell, Role::Accent);
    Page { words: coloured(text, roles), annotation }
}

fn unsettled(cell: Cell, odds: Odds) -> Page {
    let text = match odds {
        Odds::Estimate(_) => format!(
            "The risk of [this cell] is {odds}. It may even be certain: there were too many layouts to count."
        ),
        _ => format!("[This cell] may be a mine or not. Its risk is {odds}."),
    };
    about(cell, &text, &[Role::Accent])
}

/// The signs of the cells in which the two layouts differ stand out.
fn both_ways(sight: &Sight, cell: Cell, odds: Odds, layouts: [&Layout; 2]) -> Vec<Page> {
    let position = &sight.position;
    let span = |at: u16| at.saturating_sub(LAYOUT_REACH)..=at.saturating_add(LAYOUT_REACH);
    let near = span(cell.y).flat_map(|y| span(cell.x).map(move |x| Cell::new(x, y)));
    let is_covered = |&it: &Cell| position.size().contains(it) && position.number(it).is_none();
    let shown = near.filter(is_covered).filter(|&it| it == cell || sight.is_beside_number(it));

    let text = format!("[This cell] is a mine in {odds} of the layouts that fit the numbers.");
    let mut pages = [
        about(cell, &text, &[Role::Accent]),
        about(cell, "This layout fits, and has a [mine] there.", &[Role::Bad]),
        about(cell, "This one fits too, and leaves it [safe].", &[Role::Good]),
    ];
    for shown in shown {
        let differs = layouts[0].is_mine(shown) != layouts[1].is_mine(shown);
        for (page, layout) in pages[1..].iter_mut().zip(layouts) {
            let sign = if layout.is_mine(shown) { SignKind::Mine } else { SignKind::Safe };
            if differs {
                page.annotation.sign(&[shown], sign);
            } else {
                page.annotation.faint_sign(&[shown], sign);
            }
        }
    }
    pages.into()
}

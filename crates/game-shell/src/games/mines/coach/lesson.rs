//! The answer to "why?", as pages to step through.

use game_core::mines::Cell;
use game_core::mines::solver::{Explanation, Odds, Proof};

use super::annotation::Annotation;
use super::guess_pages::{Comparison, NearbyOdds};
use super::message::Message;
use super::page::Page;
use super::sight::Sight;
use super::{layout_pages, proof_pages};
use crate::scene::{Icon, Role};

pub(in crate::games::mines) struct Lesson {
    /// The board that it is about, which after a loss is the one from before the fatal click.
    pub(crate) sight: Sight,
    pub(crate) cell: Cell,
    /// What stands over every page.
    heading: Message,
    /// Never empty.
    pages: Vec<Page>,
    page: usize,
}

fn heading(icon: Icon, role: Role, title: &str) -> Message {
    Message::new(icon, role, title, Vec::new())
}

impl Lesson {
    /// `None` for a cell that is open.
    pub(super) fn new(sight: Sight, explanation: &Explanation) -> Option<Self> {
        let (cell, odds, pages) = match *explanation {
            Explanation::Certain(ref proof) => return Some(Self::of_proof(sight, proof)),
            Explanation::Uncertain { cell, odds, ref with_mine, ref without_mine, .. } => {
                (cell, odds, layout_pages::both_ways(&sight, cell, odds, with_mine, without_mine))
            }
            Explanation::Unsettled { cell, odds, .. } => {
                (cell, odds, vec![layout_pages::unsettled(cell, odds)])
            }
            _ => return None,
        };
        let title = match odds {
            Odds::Estimate(_) => "Too tangled to settle".to_owned(),
            _ => format!("Uncertain: {odds} risk"),
        };
        let heading = heading(Icon::Dice, Role::Warning, &title);
        Some(Self { sight, cell, heading, pages, page: 0 })
    }

    pub(super) fn of_proof(sight: Sight, proof: &Proof) -> Self {
        let heading = if proof.is_mine() {
            heading(Icon::Bomb, Role::Bad, "Why it is a mine")
        } else {
            heading(Icon::Check, Role::Good, "Why it is safe")
        };
        let heading = heading.naming(proof.name());
        let pages = proof_pages::pages(proof, &sight);
        Self { sight, cell: proof.cell(), heading, pages, page: 0 }
    }

    pub(super) fn of_comparison(sight: Sight, comparison: Comparison, nearby: &NearbyOdds) -> Self {
        let heading = heading(Icon::Dice, Role::Good, "Why this guess is better");
        let pages = comparison.pages(&sight, nearby);
        Self { sight, cell: comparison.better.cell, heading, pages, page: 0 }
    }

    pub(super) fn turn(&mut self, pages: isize) {
        self.page = self.page.saturating_add_signed(pages).min(self.pages.len() - 1);
    }

    pub(super) fn has_steps(&self) -> bool {
        self.pages.len() > 1
    }

    pub(super) fn has_more(&self) -> bool {
        self.page + 1 < self.pages.len()
    }

    pub(super) fn annotation(&self) -> &Annotation {
        &self.pages[self.page].annotation
    }

    pub(super) fn message(&self) -> Message {
        Message {
            said: self.pages[..=self.page].iter().map(|page| page.words.clone()).collect(),
            pages: Some(self.pages.len()),
            has_shared_cells: self.annotation().has_shared_cells(),
            ..self.heading.clone()
        }
    }
}

//! Fumens: the text in which players trade set-ups, a page a piece.
//!
//! ```
//! use game_core::blocks::fumen::Fumen;
//! use game_core::blocks::{Orientation, Piece, Point, Pose, Well, WellSize};
//!
//! let well = Well::parse("######....", WellSize::STANDARD)?;
//! let flat = Pose { piece: Piece::I, orientation: Orientation::North, pivot: Point::new(7, 0) };
//! let link = format!("https://example.org/?{}", Fumen::from_placements(&well, &[flat])?);
//!
//! let fumen: Fumen = link.parse()?;
//! assert_eq!(fumen.pages()[0].well(), &well);
//! assert_eq!(fumen.pages()[0].piece(), Some(flat));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod comment;
mod digits;
mod error;
mod finder_options;
mod finding;
mod from_game;
mod page;
mod quiz;
mod reader;
mod step;
#[cfg(test)]
mod tests;
mod writer;

use alloc::vec::Vec;

pub use error::FumenError;
pub use finder_options::FinderOptions;
pub use page::Page;
pub use quiz::Quiz;

use super::engine::{Field, Placement, View};
use super::{Config, Mode, Spin};

/// One or more pages. It reads from v115 or v110, bare or in a link, and prints as v115.
/// Of a text with several it reads the first: see [`Fumen::all_in`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fumen {
    pages: Vec<Page>,
}

impl Fumen {
    /// The most pages that are read or written.
    pub const MAX_PAGES: usize = error::MAX_PAGES;

    /// The pages; there is at least one.
    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// A game of zen that starts from the page at `index`, or from the last if there is no such page.
    ///
    /// The first pieces are those of the page's quiz, or else those that the fumen places from there on.
    /// Rows that are already full are cleared.
    ///
    /// ```
    /// use game_core::blocks::{Piece, fumen::Fumen};
    ///
    /// let config = "v115@vhAVQJ".parse::<Fumen>()?.practice(0);
    /// assert_eq!(config.queue, [Piece::T]);
    /// # Ok::<(), game_core::blocks::fumen::FumenError>(())
    /// ```
    pub fn practice(&self, index: usize) -> Config {
        let pages = &self.pages[index.min(self.pages.len() - 1)..];
        let mut well = pages[0].well().clone();
        well.clear_rows();
        let (hold, queue) = if let Some(quiz) = pages[0].quiz() {
            (quiz.hold(), quiz.queue().to_vec())
        } else {
            (None, pages.iter().filter_map(Page::locked_piece).map(|pose| pose.piece).collect())
        };
        Config { well: Some(well), queue, hold, ..Config::modern(Mode::Zen) }
    }

    /// What the pages from `index` on place in the well of `view`, if its pieces can make that. Of several
    /// pages with that well, the first from the one after `pieces` placements is taken.
    pub fn placement_in(&self, index: usize, pieces: usize, view: &View) -> Option<Placement> {
        let pages = self.pages.iter().skip(index);
        let placed = pages.filter_map(|page| Some((page, page.locked_piece()?)));
        let later = placed.clone().skip(pieces);
        later.chain(placed).find_map(|(page, pose)| {
            let mut well = page.well().clone();
            well.clear_rows();
            if Field::of(&well)? != view.field {
                return None;
            }
            view.nearest(Placement { pose, spin: Spin::Full })
        })
    }
}

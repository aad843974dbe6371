//! From text to pages.

use alloc::vec::Vec;
use core::str::FromStr;

use super::digits::Digits;
use super::page::{self, BLOCKS, CELLS, Page, WIDTH};
use super::step::Step;
use super::{Fumen, FumenError, comment};

/// A run of cells says what to add to their codes, plus this.
pub(super) const UNCHANGED: usize = 8;

/// The version of the first fumen in `text`, and all that follows its mark. Links may have `%40` for `@`.
fn find(text: &str) -> Option<(u16, &str)> {
    text.match_indices(['v', 'm', 'd']).find_map(|(start, _)| {
        let (version, rest) = text[start + 1..].split_at_checked(3)?;
        let data = rest.strip_prefix('@').or_else(|| rest.strip_prefix("%40"))?;
        Some((crate::text::number(version)? as u16, data))
    })
}

impl Fumen {
    /// Whether `text` holds the mark that begins a fumen of any version, such as `v115@`.
    pub fn is_in(text: &str) -> bool {
        find(text).is_some()
    }
}

impl FromStr for Fumen {
    type Err = FumenError;

    fn from_str(text: &str) -> Result<Self, FumenError> {
        let (cells, data) = match find(text).ok_or(FumenError::NotAFumen)? {
            (115, data) => (CELLS, data),
            (110, data) => (CELLS - 2 * WIDTH, data),
            (version, _) => return Err(FumenError::Version(version)),
        };
        let data = comment::unescape(data.split(['&', '#']).next().unwrap_or_default());
        let mut digits = Digits::new(data.chars().filter(|&c| c != '?' && !c.is_whitespace()));

        let mut pages: Vec<Page> = Vec::new();
        let mut unchanged_pages = 0;
        while pages.is_empty() || !digits.is_empty() {
            if pages.len() == Self::MAX_PAGES {
                return Err(FumenError::TooManyPages);
            }
            digits.page = pages.len() + 1;
            let mut page = pages.last().map_or_else(Page::blank, Page::following);
            unchanged_pages = match unchanged_pages {
                0 => read_field(&mut digits, cells, &mut page)?,
                pages => pages - 1,
            };
            let step = Step::unpack(digits.number(3)?, cells);
            page.piece = step.piece;
            page.effects = step.effects;
            if step.comments {
                page.set_comment(comment::read(&mut digits)?);
            }
            pages.push(page);
        }
        Ok(Self { pages })
    }
}

/// Applies the runs of changes to `page`, and tells how many of the next pages have none.
fn read_field(
    digits: &mut Digits<impl Iterator<Item = char>>,
    cells: usize,
    page: &mut Page,
) -> Result<usize, FumenError> {
    let mut start = CELLS - cells;
    while start < CELLS {
        let run = digits.number(2)?;
        let change = run / cells;
        let length = run % cells + 1;
        if start + length > CELLS {
            return Err(digits.damaged("the blocks run past the end of the well"));
        } else if (change, length) == (UNCHANGED, cells) {
            return digits.number(1);
        }
        for point in (start..start + length).map(page::point) {
            let code = (page::code(page.cell(point)) + change).wrapping_sub(UNCHANGED);
            let block =
                BLOCKS.get(code).ok_or_else(|| digits.damaged("a block is of no known kind"));
            page.set_cell(point, *block?);
        }
        start += length;
    }
    Ok(0)
}

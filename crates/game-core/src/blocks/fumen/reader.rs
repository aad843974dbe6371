//! From text to pages.

use alloc::vec::Vec;
use core::str::FromStr;

use super::digits::Digits;
use super::error::MAX_PAGES_IN_ALL;
use super::finding::{self, Found};
use super::page::{self, BLOCKS, CELLS, Page, WIDTH};
use super::step::Step;
use super::{Fumen, FumenError, comment};
use crate::text::MAX_TYPED_BYTES;

/// A run of cells says what to add to their codes, plus this.
pub(super) const UNCHANGED: usize = 8;

impl Fumen {
    /// Whether `text` holds the mark that begins a fumen of any version, such as `v115@`.
    pub fn is_in(text: &str) -> bool {
        !finding::all(text).is_empty()
    }

    /// Every fumen in `text`, which fails unless one can be read. Lines that begin with `#` are passed
    /// over, and links may stand in `<>` or in Markdown.
    pub fn all_in(text: &str) -> Result<Vec<Result<Self, FumenError>>, FumenError> {
        let found = finding::all(text);
        match &found[..] {
            [] => return Err(FumenError::NotAFumen),
            [only] => return Ok(alloc::vec![Ok(Self::read(only)?)]),
            _ if text.len() > MAX_TYPED_BYTES => return Err(FumenError::TooMany),
            _ => {}
        }
        let mut fumens = Vec::new();
        let mut pages = 0;
        for found in &found {
            let read = Self::read(found);
            // A damaged one took work too, up to the page that it failed on.
            pages += read.as_ref().map_or_else(FumenError::pages_read, |fumen| fumen.pages.len());
            if pages > MAX_PAGES_IN_ALL {
                return Err(FumenError::TooMany);
            }
            fumens.push(read.map_err(|it| FumenError::Line { line: found.line, cause: it.into() }));
        }
        match fumens.first() {
            Some(Err(fault)) if fumens.iter().all(Result::is_err) => Err(fault.clone()),
            _ => Ok(fumens),
        }
    }

    fn read(found: &Found) -> Result<Self, FumenError> {
        let cells = match found.version {
            115 => CELLS,
            110 => CELLS - 2 * WIDTH,
            version => return Err(FumenError::Version(version)),
        };
        let sure_words = &found.words[..found.sure_words()];
        match Self::decode(&found.words, cells) {
            Err(fault) if sure_words.len() < found.words.len() => {
                Self::decode(sure_words, cells).or(Err(fault))
            }
            read => read,
        }
    }

    fn decode(words: &[&str], cells: usize) -> Result<Self, FumenError> {
        let data = comment::unescape(&words.concat());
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

impl FromStr for Fumen {
    type Err = FumenError;

    fn from_str(text: &str) -> Result<Self, FumenError> {
        Self::read(finding::all(text).first().ok_or(FumenError::NotAFumen)?)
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

//! From pages to text.

use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::digits::{self, MAX_DIGIT};
use super::page::{self, CELLS, Page};
use super::reader::UNCHANGED;
use super::step::Step;
use super::{Fumen, comment};

const MARK: &str = "v115@";
/// Editors put a `?` after this many characters, so that forums can break the line.
const LINE: usize = 47;

impl fmt::Display for Fumen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(MARK)?;
        for (column, digit) in (MARK.len()..).zip(encode(&self.pages)) {
            if column % LINE == 0 {
                f.write_char('?')?;
            }
            f.write_char(digits::symbol(digit))?;
        }
        Ok(())
    }
}

fn encode(pages: &[Page]) -> Vec<u8> {
    let mut digits = Vec::new();
    let mut expected = Page::blank();
    // The digit that counts the pages whose field is as expected, while those follow each other.
    let mut counter: Option<usize> = None;
    for (index, page) in pages.iter().enumerate() {
        let changes: [usize; CELLS] = core::array::from_fn(|index| {
            let code = |page: &Page| page::code(page.cell(page::point(index)));
            UNCHANGED + code(page) - code(&expected)
        });
        let unchanged = changes == [UNCHANGED; CELLS];
        if let Some(counter) = counter.filter(|&at| unchanged && digits[at] < MAX_DIGIT) {
            digits[counter] += 1;
        } else {
            for run in changes.chunk_by(PartialEq::eq) {
                digits::push(&mut digits, run[0] * CELLS + run.len() - 1, 2);
            }
            counter = unchanged.then_some(digits.len());
            digits.extend(unchanged.then_some(0));
        }

        let comments = page.comment() != expected.comment();
        let step =
            Step { piece: page.piece, effects: page.effects, usual_colours: index == 0, comments };
        digits::push(&mut digits, step.pack(), 3);
        if comments {
            comment::write(page.comment(), &mut digits);
        }
        expected = page.following();
    }
    digits
}

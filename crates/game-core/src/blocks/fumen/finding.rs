//! Finding fumens in text: bare or in links, wrapped over lines, among titles and comments.

use alloc::vec::Vec;

use crate::text;

/// No word of a title or a remark is taken to be longer.
const LONGEST_WORD: usize = 16;

/// A fumen that has been found, but not read.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Found<'a> {
    pub(super) version: u16,
    /// Counted from 1.
    pub(super) line: usize,
    /// What follows its mark, and then each word that may go on from that.
    pub(super) words: Vec<&'a str>,
}

impl Found<'_> {
    /// How many of the words are left without those that may be a remark, or the next one's title.
    pub(super) fn sure_words(&self) -> usize {
        let is_prose = |word: &str| {
            word.len() <= LONGEST_WORD && !word.contains(['?', '+', '/']) || !word.is_ascii()
        };
        1 + self.words[1..].iter().take_while(|word| !is_prose(word)).count()
    }
}

/// Every fumen in `text`, but for those in lines that begin with `#`.
pub(super) fn all(text: &str) -> Vec<Found<'_>> {
    let mut found: Vec<Found> = Vec::new();
    let mut may_go_on = false;
    for (line, typed) in text::uncommented(text) {
        for word in without_labels(typed).flat_map(str::split_whitespace) {
            let mut rest = word;
            while let Some((version, behind)) = first_mark(rest) {
                let (data, after) = split_at_end(behind);
                found.push(Found { version, line, words: alloc::vec![data] });
                may_go_on = after.is_empty();
                rest = after;
            }
            if let (true, Some(last)) = (may_go_on && rest == word, found.last_mut()) {
                let (data, after) = split_at_end(word);
                last.words.push(data);
                may_go_on = after.is_empty();
            }
        }
    }
    found
}

/// The parts of `line` outside the labels of Markdown's links, which may show a part of the fumen.
fn without_labels(line: &str) -> impl Iterator<Item = &str> {
    line.split_inclusive("](").map(|part| match part.strip_suffix("](") {
        Some(before) => before.rsplit_once('[').map_or(before, |(outside, _)| outside),
        None => part,
    })
}

/// The version of the first fumen in `text`, and all that follows its mark. Links may have `%40` for `@`.
fn first_mark(text: &str) -> Option<(u16, &str)> {
    text.match_indices(['v', 'm', 'd', 'V', 'M', 'D']).find_map(|(start, _)| {
        let (version, rest) = text[start + 1..].split_at_checked(3)?;
        let data = rest.strip_prefix('@').or_else(|| rest.strip_prefix("%40"))?;
        Some((text::number(version)? as u16, data))
    })
}

/// A fumen ends at the next part of its link, or at a mark that prose puts round it.
fn split_at_end(word: &str) -> (&str, &str) {
    word.split_at(word.find(|it| "&#<>()[]`\"'|*,.;:".contains(it)).unwrap_or(word.len()))
}

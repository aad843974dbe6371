//! The keyboard's layouts, on systems that can be asked for them.

use super::keymap::{Characters, Keymap, ROWS, needs_latin_key};

/// The scan code of the first key in each of [`ROWS`].
const FIRST_SCAN_CODES: [u32; 4] = [2, 16, 30, 43];

/// The scan code and the place of each key in the main block.
pub(super) fn places() -> impl Iterator<Item = (u32, char)> {
    FIRST_SCAN_CODES.into_iter().zip(ROWS).flat_map(|(first, row)| (first..).zip(row.chars()))
}

/// The place of the key with this scan code, if it is in the main block.
pub(super) fn place_of(scan_code: u32) -> Option<char> {
    places().find(|&(known, _)| known == scan_code).map(|(_, place)| place)
}

/// A keymap in Latin letters for each of `layouts`. `typed` tells what a scan code types in one of
/// them, without or with Shift.
pub(super) fn read<L: Copy>(
    layouts: &[L],
    typed: impl Fn(L, u32, bool) -> Option<char>,
) -> Vec<Keymap> {
    let read_one = |&layout: &L| {
        let characters = |code| Characters {
            plain: typed(layout, code, false),
            shifted: typed(layout, code, true),
        };
        Keymap(places().map(|(code, place)| (place, characters(code))).collect())
    };
    let mut keymaps: Vec<_> = layouts.iter().map(read_one).collect();
    // The player's own Latin layout is the one that is printed on the keys.
    let latin = keymaps.iter().find(|it| is_latin(it)).cloned().unwrap_or_else(Keymap::american);
    for keymap in keymaps.iter_mut().filter(|keymap| !is_latin(keymap)) {
        for (place, characters) in &mut keymap.0 {
            if needs_latin_key(*place, characters.plain) {
                *characters = latin.0[place];
            }
        }
    }
    keymaps
}

/// Whether most of the English alphabet can be typed.
fn is_latin(keymap: &Keymap) -> bool {
    let typed = keymap.0.values().filter_map(|characters| characters.plain);
    typed.filter(char::is_ascii_alphabetic).count() > 13
}

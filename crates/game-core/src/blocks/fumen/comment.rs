//! Comments: escaped to ASCII as JavaScript's `escape` does it, then packed four characters to five digits.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::FumenError;
use super::digits::{self, Digits};

/// Characters are counted from the space.
const BASE: usize = 96;
/// The most that the two digits of a comment's length can say.
const LONGEST: usize = 4095;

pub(super) fn read(digits: &mut Digits<impl Iterator<Item = char>>) -> Result<String, FumenError> {
    let length = digits.number(2)?;
    let mut escaped = String::new();
    while escaped.len() < length {
        let mut four = digits.number(5)?;
        for _ in 0..4 {
            escaped.push(char::from(b' ' + (four % BASE) as u8));
            four /= BASE;
        }
    }
    Ok(unescape(&escaped[..length]))
}

/// A comment that is too long loses its end.
pub(super) fn write(comment: &str, digits: &mut Vec<u8>) {
    let mut escaped = String::new();
    for part in comment.chars().map(escape) {
        if escaped.len() + part.len() > LONGEST {
            break;
        }
        escaped += &part;
    }
    digits::push(digits, escaped.len(), 2);
    for four in escaped.as_bytes().chunks(4) {
        let number =
            four.iter().rev().fold(0, |number, byte| number * BASE + usize::from(byte - b' '));
        digits::push(digits, number, 5);
    }
}

fn escape(character: char) -> String {
    if character.is_ascii_alphanumeric() || "@*_+-./".contains(character) {
        return character.into();
    }
    let escape =
        |&unit: &u16| if unit < 0x100 { format!("%{unit:02X}") } else { format!("%u{unit:04X}") };
    character.encode_utf16(&mut [0; 2]).iter().map(escape).collect()
}

/// Undoes `%XX` and `%uXXXX`, which are units of UTF-16. Any other `%` stands for itself.
pub(super) fn unescape(escaped: &str) -> String {
    fn hex(text: &str, count: usize) -> Option<(u16, &str)> {
        let (digits, rest) = text.split_at_checked(count)?;
        let unit =
            digits.chars().try_fold(0, |unit, digit| Some(unit << 4 | digit.to_digit(16)?))?;
        Some((unit as u16, rest))
    }
    let mut parts = escaped.split('%');
    let mut units: Vec<u16> = parts.next().unwrap_or_default().encode_utf16().collect();
    for part in parts {
        let wide = part.strip_prefix('u').and_then(|part| hex(part, 4));
        let (unit, rest) = wide.or_else(|| hex(part, 2)).unwrap_or((b'%'.into(), part));
        units.push(unit);
        units.extend(rest.encode_utf16());
    }
    String::from_utf16_lossy(&units)
}

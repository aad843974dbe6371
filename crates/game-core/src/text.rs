//! Text as people type and save it.

use alloc::borrow::Cow;
use alloc::string::String;

/// The longest id, link, position, well, pattern or list of them that is read.
pub const MAX_TYPED_BYTES: usize = 2 << 20;

/// Reads UTF-8 or UTF-16, with or without a byte-order mark. Bytes that fit neither become U+FFFD.
///
/// ```
/// assert_eq!(game_core::text::decode(b"\xff\xfe*\0.\0"), "*.");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => String::from_utf8_lossy(rest),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=0x7F, 0, 1..=0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=0x7F, 0, 1..=0x7F, ..] => utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'_, str> {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|read| read.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// The clean form of a typed character: upper-case ASCII for full-width and lower-case forms, and a
/// space for anything blank.
///
/// ```
/// assert_eq!("４ｘ３".chars().map(game_core::text::fold).collect::<String>(), "4X3");
/// ```
pub fn fold(typed: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match typed {
        '！'..='～' => char::from((typed as u32 - FULL_WIDTH_OFFSET) as u8).to_ascii_uppercase(),
        '。' => '.',
        '、' => ',',
        '×' => 'X',
        '\u{FEFF}' | '\u{200B}' => ' ',
        _ if typed.is_whitespace() => ' ',
        _ => typed.to_ascii_uppercase(),
    }
}

/// The characters of `line` that carry meaning, each in its clean form.
pub fn symbols(line: &str) -> impl Iterator<Item = char> + Clone {
    line.chars().map(fold).filter(|&symbol| symbol != ' ')
}

/// The lines of `text`, whether they end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// The lines of `text` that hold something, each with its number from 1, and without the blanks and
/// the marks of Markdown code round it.
///
/// ```
/// let lines: Vec<_> = game_core::text::content_lines("```text\n\n *. \n`..`\n```").collect();
/// assert_eq!(lines, [(3, "*."), (4, "..")]);
/// ```
pub fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(lines(text).map(unfenced)).filter(|(_, line)| !line.is_empty())
}

/// The [`content_lines`] that do not begin with `#`.
pub(crate) fn uncommented(text: &str) -> impl Iterator<Item = (usize, &str)> {
    content_lines(text).filter(|(_, line)| !line.starts_with('#'))
}

/// `line` without the blanks and the marks of Markdown code round it.
pub(crate) fn unfenced(line: &str) -> &str {
    let is_blank = |typed| fold(typed) == ' ';
    let is_mark = |typed| matches!(typed, '`' | '~');
    let line = line.trim_matches(is_blank);
    // A word behind an opening fence names the language. Anything else there is content.
    let is_fence = line.starts_with("```") || line.starts_with("~~~");
    let behind = line.trim_start_matches(is_mark).trim_start();
    if is_fence && behind.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return "";
    }
    line.trim_matches(is_mark).trim_matches(is_blank)
}

/// Whether `character` could steer a terminal or reorder a line.
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `text` with every character that [`is_unprintable`] replaced by a space.
pub fn printable(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.into();
    }
    text.chars().map(|c| if is_unprintable(c) { ' ' } else { c }).collect()
}

/// A typed whole number. One too large for a `u32` reads as the largest, so that the caller's range
/// check names the fault.
pub(crate) fn number(digits: &str) -> Option<u32> {
    let all_digits = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
    all_digits.then(|| digits.parse().unwrap_or(u32::MAX))
}

/// The two numbers of `WIDTHxHEIGHT`.
pub(crate) fn sides(typed: &str) -> Option<(u16, u16)> {
    let clean: String = symbols(typed).collect();
    let (width, height) = clean.split_once('X')?;
    let side = |digits| number(digits).map(|side| u16::try_from(side).unwrap_or(u16::MAX));
    Some((side(width)?, side(height)?))
}

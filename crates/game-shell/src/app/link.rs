//! A board, a position, a fumen or a short replay, held in the fragment of a link to the page.
//! A fragment is never sent to a server.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

/// What follows it is the bytes of a file. Another encoding would get another name.
const PREFIX: &str = "open1=";
/// Longer links are cut short by many programs that carry them.
const LONGEST: usize = 8000;

/// Why there is no link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LinkFault {
    #[error("it is too long for a link, which holds {LONGEST} characters; pass it on as a file")]
    TooLong,
    #[error("it holds nothing that this version of Sweepstack knows")]
    Unknown,
    #[error("it has been changed or cut short on its way")]
    Damaged,
}

/// The link to the page at `address` that holds `bytes`.
pub(crate) fn write(address: &str, bytes: &[u8]) -> Result<String, LinkFault> {
    // A text that is cut short can be another board, so a checksum follows it.
    let checked = [bytes, &crc32fast::hash(bytes).to_le_bytes()].concat();
    let fragment = format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(checked));
    if fragment.len() > LONGEST {
        return Err(LinkFault::TooLong);
    }
    Ok(format!("{address}#{fragment}"))
}

/// Whether `text` is such a link, and not some other.
pub(crate) fn is_ours(text: &str) -> bool {
    encoded_in(text).is_some()
}

/// What follows the prefix, up to any mark that a chat program has put behind the link.
fn encoded_in(text: &str) -> Option<&str> {
    let marks = text.match_indices(PREFIX).map(|(start, _)| start);
    // Of a link in Markdown the last is whole, where the first may be cut for show.
    let start = marks.filter(|&start| start == 0 || text[..start].ends_with('#')).last()?;
    let is_digit = |symbol: char| symbol.is_ascii_alphanumeric() || matches!(symbol, '-' | '_');
    text[start + PREFIX.len()..].split(|symbol| !is_digit(symbol)).next()
}

/// What a link holds. Its fragment alone will do.
pub(crate) fn read(link: &str) -> Result<Vec<u8>, LinkFault> {
    let encoded = encoded_in(link).ok_or(LinkFault::Unknown)?;
    if PREFIX.len() + encoded.len() > LONGEST {
        return Err(LinkFault::TooLong);
    }
    let checked = URL_SAFE_NO_PAD.decode(encoded).map_err(|_| LinkFault::Damaged)?;
    match checked.split_last_chunk() {
        Some((bytes, sum)) if crc32fast::hash(bytes).to_le_bytes() == *sum => Ok(bytes.to_vec()),
        _ => Err(LinkFault::Damaged),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_reads_back_whole_or_not_at_all() {
        let link = write("https://example.org/play/", b"*..\n..*\n").unwrap();
        let (_, fragment) = link.split_once('#').unwrap();
        assert_eq!(read(fragment).unwrap(), b"*..\n..*\n");
        assert_eq!(read(&format!("```\n<{link}>.\n```")), read(&link));
        for length in PREFIX.len() + 7..fragment.len() {
            assert_eq!(read(&fragment[..length]), Err(LinkFault::Damaged));
        }
        assert_eq!(read("#top"), Err(LinkFault::Unknown));
    }

    #[test]
    fn a_long_game_is_refused_both_ways() {
        assert_eq!(write("", &[0; LONGEST]), Err(LinkFault::TooLong));
        assert_eq!(read(&format!("{PREFIX}{}", "A".repeat(LONGEST))), Err(LinkFault::TooLong));
    }
}

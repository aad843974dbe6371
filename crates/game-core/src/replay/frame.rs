//! Frames: a length, that many bytes and their checksum. Also what a frame that fails says about its file.

use super::bytes::{Sink, Source};

const CHECKSUM_BYTES: usize = 4;
/// No frame of records is longer. The longest holds the mines of the largest board.
const LONGEST_FRAME: usize = 1 << 18;
/// The length of any such frame takes at most this many bytes.
const LENGTH_BYTES: usize = 3;
/// Frames with no layout in them are shorter than this.
const COMMON_FRAME: usize = 1024;

pub(super) fn read_frame<'a>(frames: &mut Source<'a>) -> Option<Source<'a>> {
    // Without the lower bound, the zeros that a crash can leave would pass as empty frames.
    let length = frames.number().filter(|&length| length > 0)?;
    let content = frames.take(length)?;
    (frames.take(CHECKSUM_BYTES)? == checksum(content)).then_some(Source(content))
}

/// Moves `content`, if there is any, to the end of `file`.
pub(super) fn write_frame(content: &mut Sink, file: &mut Sink) {
    if !content.0.is_empty() {
        let checksum = checksum(&content.0);
        file.number(content.0.len() as u64);
        file.0.append(&mut content.0);
        file.0.extend(checksum);
    }
}

fn checksum(content: &[u8]) -> [u8; CHECKSUM_BYTES] {
    crc32fast::hash(content).to_le_bytes()
}

/// Whether what follows the `intact` bytes of a replay file, as [`salvage`](super::Replay::salvage)
/// counted them, is damage that should be reported and kept.
///
/// It is false if nothing follows, or only what a crash leaves: a last frame cut short, zeros, or both.
/// It is true for anything else, such as a changed bit in any frame, the last included.
///
/// ```
/// use game_core::Recorder;
/// use game_core::blocks::{Action, Blocks, Config, Control, Mode};
/// use game_core::replay::{Replay, is_damaged_at};
///
/// let mut recorder = Recorder::<Blocks>::new(Config::modern(Mode::Zen), 7);
/// recorder.play(250, Action::Tap(Control::HardDrop));
/// let mut file = recorder.replay().to_bytes();
/// let last = file.len() - 1;
///
/// let (_, intact) = Replay::<Blocks>::salvage(&file[..last])?;
/// assert!(!is_damaged_at(&file[..last], intact));
/// file[last] ^= 1;
/// assert!(is_damaged_at(&file, intact));
/// # Ok::<(), game_core::replay::ReplayError>(())
/// ```
pub fn is_damaged_at(bytes: &[u8], intact: usize) -> bool {
    let tail = bytes.get(intact..).unwrap_or_default();
    let Some(last_written) = tail.iter().rposition(|&byte| byte != 0) else { return false };
    let written = &tail[..=last_written];
    // A wrong length can make a whole frame look cut short, so the bytes are searched for whole ones.
    let searched = &tail[..tail.len().min(written.len() + CHECKSUM_BYTES)];
    !is_cut_short(written)
        || is_one_bit_from_whole(tail)
        || is_whole_but_for_its_length(searched)
        || holds_a_later_frame(searched)
}

/// Whether `written` could be the start of a frame and not all of it.
fn is_cut_short(written: &[u8]) -> bool {
    let mut frame = Source(written);
    let Some(length) = frame.number::<usize>() else { return written.len() < LENGTH_BYTES };
    if !(1..=LONGEST_FRAME).contains(&length) {
        return false;
    }
    let Some(content) = frame.take(length) else { return true };
    frame.0.len() < CHECKSUM_BYTES && checksum(content).starts_with(frame.0)
}

/// A checksum whose last bit was lost ends in zeros, as if it were cut.
fn is_one_bit_from_whole(tail: &[u8]) -> bool {
    let mut frame = Source(tail);
    let Some(content) = frame.number().and_then(|length| frame.take(length)) else { return false };
    let Some(&stored) = frame.0.first_chunk() else { return false };
    (u32::from_le_bytes(stored) ^ crc32fast::hash(content)).is_power_of_two()
}

fn is_whole_but_for_its_length(tail: &[u8]) -> bool {
    (1..=LENGTH_BYTES).filter_map(|start| tail.get(start..)).any(|content| {
        let mut so_far = crc32fast::Hasher::new();
        content.array_windows().any(|&[last, ref stored @ ..]: &[u8; 1 + CHECKSUM_BYTES]| {
            so_far.update(&[last]);
            so_far.clone().finalize().to_le_bytes() == *stored
        })
    })
}

fn holds_a_later_frame(tail: &[u8]) -> bool {
    (1..tail.len()).any(|start| {
        let end = tail.len().min(start + COMMON_FRAME);
        read_frame(&mut Source(&tail[start..end])).is_some()
    })
}

//! Sweepstack's replays. An input is the length of the header, the header and the records. They are
//! framed here with the right checksums, so that they reach the games.

#![no_main]

use game_core::blocks::Blocks;
use game_core::blocks::fumen::Fumen;
use game_core::mines::Mines;
use game_core::replay::{Playback, Replay, Storable};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&length, rest)) = bytes.split_first() else { return };
    let Some((header, records)) = rest.split_at_checked(length.into()) else { return };
    let file = [b"SWPSTACK\x01".to_vec(), frame(header), frame(records)].concat();
    if let Some(replay) = watch::<Mines>(&file) {
        fuzz::check_as_rawvf(&replay);
    }
    if let Some(Ok(fumen)) = watch::<Blocks>(&file).as_ref().map(Fumen::from_replay) {
        assert_eq!(fumen.to_string().parse(), Ok(fumen));
    }
});

fn frame(content: &[u8]) -> Vec<u8> {
    let [low, high, ..] = content.len().to_le_bytes();
    let length = [low | 0x80, high << 1 | low >> 7];
    [&length, content, &crc32fast::hash(content).to_le_bytes()].concat()
}

fn watch<G: Storable + PartialEq + std::fmt::Debug>(file: &[u8]) -> Option<Replay<G>> {
    let (replay, _) = Replay::<G>::salvage(file).ok()?;
    assert_eq!(Replay::from_bytes(&replay.to_bytes()).as_ref(), Ok(&replay));
    let mut playback = Playback::new(replay.clone());
    playback.seek(replay.end(), &mut |_| ());
    assert_eq!(playback.game(), &replay.play_out());
    Some(replay)
}

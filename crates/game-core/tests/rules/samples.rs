//! Replays that were written by a release. They must open and end the same in every later one,
//! so neither the files nor these results may change: new rules get a new version and new samples.

use game_core::blocks::Blocks;
use game_core::mines::Mines;
use game_core::replay::{Replay, Storable};

/// The game at its end, and how and when that came.
fn play_out<G: Storable>(name: &str) -> (G, String) {
    let path = format!("{}/tests/samples/{name}.sweep", env!("CARGO_MANIFEST_DIR"));
    let replay = Replay::<G>::from_bytes(&std::fs::read(path).unwrap()).unwrap();
    let game = replay.play_out();
    let result = match (game.outcome(), replay.ending()) {
        (Some(outcome), _) => format!("{outcome:?}"),
        (None, Some(ending)) => format!("{ending:?}"),
        (None, None) => "Unfinished".to_owned(),
    };
    let end = format!("{result} at {} ms", game.timer());
    (game, end)
}

/// The figures are pieces, lines, score and a checksum of the wells.
#[track_caller]
fn check_blocks(name: &str, expected_end: &str, figures: (u32, u32, u64, u32)) {
    let (game, end) = play_out::<Blocks>(name);
    let players = [Some(game.player()), game.rival()].into_iter().flatten();
    let wells: String = players.map(|player| player.well().to_string()).collect();
    let stats = game.player().stats();
    let checksum = crc32fast::hash(wells.as_bytes());
    let seen = (stats.pieces, stats.lines, stats.score, checksum);
    assert_eq!((end.as_str(), seen), (expected_end, figures), "{name}");
}

/// The figures are 3BV, solved 3BV, and left, right and double clicks.
#[track_caller]
fn check_mines(name: &str, expected_end: &str, figures: [u32; 5]) {
    let (game, end) = play_out::<Mines>(name);
    let board = game.difficulty();
    let clicks = game.clicks();
    let seen = [board.bbbv, board.bbbv_solved, clicks.left, clicks.right, clicks.double];
    assert_eq!((end.as_str(), seen), (expected_end, figures), "{name}");
}

#[test]
fn mines_samples_end_as_they_did() {
    check_mines("mines-intermediate", "Won at 39901 ms", [68, 68, 101, 37, 26]);
    check_mines("mines-ranked", "Lost at 3635 ms", [14, 8, 12, 2, 1]);
}

#[test]
fn blocks_samples_end_as_they_did() {
    check_blocks("modern-marathon", "Lost at 162610 ms", (190, 66, 60_648, 0xE7BD_800A));
    check_blocks("modern-sprint", "Won at 74941 ms", (104, 40, 8482, 0x2C53_89C8));
    check_blocks("modern-ultra", "Won at 120000 ms", (94, 34, 7324, 0xC252_592E));
    check_blocks("modern-dig", "Won at 77898 ms", (107, 50, 9392, 0x67E3_6AC2));
    check_blocks("modern-zen", "Unfinished at 257997 ms", (51, 7, 2691, 0x56F3_0C44));
    check_blocks("modern-versus", "Won at 56883 ms", (86, 31, 6950, 0xB0F8_EBE5));
    check_blocks("classic", "Lost at 203495 ms", (84, 27, 3687, 0x4619_E602));
    check_blocks("retrix", "Lost at 40476 ms", (52, 8, 800, 0xEA4B_BF86));
    check_blocks("wide", "Abandoned at 79199 ms", (16, 0, 0, 0xEE64_FEB1));
}

#[test]
fn blocks_samples_of_rules_version_2_end_as_they_did() {
    check_blocks("league-versus", "Won at 187751 ms", (286, 179, 85_466, 0xCDE7_43F5));
    check_blocks("league-sprint-20", "Won at 37962 ms", (58, 20, 16_446, 0x0C98_33D2));
    check_blocks("modern-dig-18", "Won at 153846 ms", (232, 108, 50_300, 0x0692_2DEF));
    check_blocks("modern-endless", "Unfinished at 115000 ms", (449, 173, 989_827, 0xD571_9D0C));
    check_blocks("modern-survival", "Lost at 53114 ms", (82, 39, 12_129, 0x7C4F_4B8D));
    check_blocks("modern-sandbox", "Unfinished at 13500 ms", (4, 0, 123, 0xA131_EC66));
}

#[test]
fn samples_of_rules_version_3_end_as_they_did() {
    check_mines("mines-race", "Won at 4849 ms", [16, 1, 1, 2, 0]);
    check_blocks("league-one-keyboard", "Won at 17588 ms", (3, 0, 72, 0xBD1E_AE1A));
    check_blocks("league-friend", "Won at 4700 ms", (34, 9, 7501, 0x233E_46BC));
}

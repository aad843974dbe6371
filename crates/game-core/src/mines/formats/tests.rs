//! One small game, written out in every format, and what becomes of it when it is damaged.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use super::*;
use crate::mines::{Assists, Button, Cell, Clicks, Config, Look, Source, Spot};
use crate::replay::{Ending, Origin};
use crate::{Game, Outcome, Recorder, Rng};

const BOARD: &str = "*...\n....\n...*";
const MBF: &[u8] = &[4, 3, 0, 2, 0, 0, 3, 2];

/// Code as in RMV and EVF, milliseconds, and pixels in cells of 16: an opening, a flag that slides into a
/// chord, and a last opening.
const GAME: [(u8, u32, u16, u16); 9] = [
    (2, 0, 56, 8),
    (3, 0, 56, 8),
    (4, 200, 8, 8),
    (1, 250, 15, 7),
    (2, 300, 24, 8),
    (3, 400, 24, 8),
    (5, 450, 24, 8),
    (2, 1200, 8, 40),
    (3, 1230, 8, 40),
];

fn avf() -> Vec<u8> {
    let mut file = vec![52, 0, 0, 0, 0, 6, 3, 2, 0, 2, 1, 1, 3, 4];
    file.extend(b"[x\x7f7[3|W4H3M2|1.1.2020|B2T9.99]\x07\x07\x07");
    for (code, at, x, y) in GAME {
        let kind = [1, 3, 5, 9, 145][usize::from(code) - 1];
        file.extend([
            kind,
            0,
            at.div_euclid(1000) as u8 + 1,
            x as u8,
            (at % 1000 / 10) as u8,
            0,
            0,
        ]);
        file.push(y as u8);
    }
    file.extend([0; 8]);
    file.extend(b"cs=\r\x01\rSkin: 3.1\rAda\rMinesweeper Arbiter 0.52.3. Copyright \xa9 2005");
    file
}

fn rmv(version: u8, mode: u8, ending: u8) -> Vec<u8> {
    let mut events = Vec::new();
    for (code, at, x, y) in &GAME[1..] {
        let (x, y) = if version == 1 { (x + 12, y + 56) } else { (x * 2, y * 2) };
        if version == 2 && *code == 1 {
            events.extend([28, 50, 0x7E]);
        } else {
            events.extend([&[*code], &at.to_be_bytes()[1..], &[0]].concat());
            events.extend([x.to_be_bytes(), y.to_be_bytes()].concat());
        }
        events.extend([9, 0, 0]);
    }
    events.extend([ending, 0, 4, 206]);
    let board = [&[0, 0, 0, 9], MBF].concat();
    let properties = [0, 0, mode, 3, 2, 0, 32];
    let mut sections: Vec<&[u8]> = vec![b"Vienna", b"\0\x01\x03Ada", &board, b"", &properties];
    sections.insert(if version == 1 { 0 } else { 5 }, b"\0\0");

    let mut file =
        [b"*rmv\0".as_slice(), &[version], &vec![0; 2 + 2 * usize::from(version)]].concat();
    file.extend(sections.iter().flat_map(|section| (section.len() as u16).to_be_bytes()));
    file.extend((events.len() as u32).to_be_bytes());
    [file, vec![0, 0], sections.concat(), events].concat()
}

fn evf(version: u8, mode: u16) -> Vec<u8> {
    const MAP: [u8; 2] = [0b1000_0000, 0b0001_0000];
    let [high, low] = mode.to_be_bytes();
    let mut file = vec![version, 0x80, 0, 3, 4, 0, 2, 16, high, low, 0, 2];
    if version == 3 {
        file.extend(b"\0\0\0Meta\0Ada\0\0\09000000\0\0\0\0".iter().chain(&MAP));
    } else {
        file.extend([0; 22].iter().chain(b"Meta\0Ada\0\0\0\0\x02id").chain(&MAP));
        file.extend(b"\0\x01speed\0\xc9\0\x27\x10fast\0\xc8\0\x27\x10eightbit");
    }
    let mut last = (0, 0, 0);
    for (code, at, x, y) in GAME {
        // The second button of the chord and the right button's release, in their shorter spellings.
        let code = match (code, at) {
            (2, 300) => 9,
            (5, _) => 11,
            _ => code,
        };
        if version == 3 {
            file.extend(
                [&[code], &at.to_be_bytes()[1..], &x.to_be_bytes(), &y.to_be_bytes()].concat(),
            );
        } else {
            let steps = [x.wrapping_sub(last.1), y.wrapping_sub(last.2)].map(u16::to_be_bytes);
            file.push(255);
            file.extend(
                [((at - last.0) as u16).to_be_bytes(), [code, 0], steps[0], steps[1]].concat(),
            );
            last = (at, x, y);
        }
    }
    file.push(0);
    file
}

fn evfs(games: &[Vec<u8>]) -> Vec<u8> {
    let unit = |game: &Vec<u8>| {
        [b"name\0".as_slice(), &(game.len() as u32).to_be_bytes(), game, b"sum"].concat()
    };
    [0, 0, 3].into_iter().chain(games.iter().flat_map(unit)).collect()
}

/// The state of the mouse after each event: the time, the place, and the left and the right button.
fn samples() -> [(u32, u16, u16, u8, u8); 9] {
    let (mut left, mut right) = (0, 0);
    GAME.map(|(code, at, x, y)| {
        match code {
            2 | 3 => left = 3 - code,
            4 | 5 => right = 5 - code,
            _ => {}
        }
        (at, x, y, left, right)
    })
}

/// `year` is 2005 for version 0.97.
fn mvf(year: u16, mode: u8) -> Vec<u8> {
    const KEY: u16 = 777;
    let is_beta = year == 2005;
    let mut file = format!("\x11Minesweeper Clone\t2004-{year}\x18{:24}", "").into_bytes();
    file.extend(if is_beta { b"\x11version 0.97 beta".as_slice() } else { b"\x0e2007 release 1" });
    file.extend([0, 0, 0, 12, 31, 7, 215, 23, 59, 58, 4, mode, 0, 0, 0]);
    if is_beta {
        file.extend([0, 2, 0, 2, 0, 0, 0, 0, 0, 0]);
    }
    file.extend([0, 4, 3, 0, 2, 1, 1, 4, 3].iter().chain(b"\x03Ada").chain(&KEY.to_be_bytes()));
    file.extend([0, 0, GAME.len() as u8]);
    let length = if is_beta { 5 } else { 6 };
    for (at, x, y, left, right) in samples() {
        let (at, x, y) = (u64::from(at), u64::from(x), u64::from(y));
        let numbers = if is_beta {
            y | x << 9 | (at % 1000 / 10) << 18 | (at / 1000) << 25
        } else {
            (y + 32) | (x + 32) << 11 | at << 22
        };
        let bits = numbers << 3 | u64::from(left << 2 | right);
        let places = mvf::bit_order(KEY, length).into_iter().enumerate();
        let shuffled: u64 = places.map(|(bit, place)| (bits >> bit & 1) << place).sum();
        file.extend(&shuffled.to_le_bytes()[..length]);
    }
    file
}

/// It lacks the last release, as such files do.
fn oldest_mvf(trailer: &[u8]) -> Vec<u8> {
    let mut file = [MBF, &[0, 0]].concat();
    for &(at, x, y, left, right) in &samples()[..8] {
        let at = if at == 1200 { 1230 } else { at };
        file.extend([(at / 1000) as u8, (at % 1000 / 10) as u8, left | right << 2]);
        file.extend([0, x as u8, 0, y as u8, 0]);
    }
    [&file, [0, 1, 23].as_slice(), trailer].concat()
}

fn rawvf(header: &str) -> String {
    let events = GAME.map(|(code, at, x, y)| {
        let name = rawvf::STROKE_NAMES[usize::from(code) - 1];
        format!("{}.{:03} {name} 9 9 ({x} {y}) (l)\r\nnumber1 2 2\r\n", at / 1000, at % 1000)
    });
    let board = BOARD.replace('.', "0");
    format!(
        "Player: Ada\nWIDTH: 4\nHeight: 3\nMines: 2\n{header}\nBoard:\n{board}\n{}",
        events.concat()
    )
}

fn every_replay() -> [(Format, Vec<u8>); 9] {
    [
        (Format::Avf, avf()),
        (Format::Rmv, rmv(1, 0, 16)),
        (Format::Rmv, rmv(2, 0, 16)),
        (Format::Evf, evf(3, 0)),
        (Format::Evf, evf(4, 0)),
        (Format::Evfs, evfs(&[evf(4, 0)])),
        (Format::Mvf, mvf(2005, 1)),
        (Format::Mvf, mvf(2007, 1)),
        (Format::Rawvf, rawvf("").into()),
    ]
}

fn replay_of(file: impl AsRef<[u8]>) -> Replay<Mines> {
    match read(file.as_ref(), None) {
        Ok((_, Content::Replay(replay))) => replay,
        other => panic!("{other:?}"),
    }
}

#[track_caller]
fn check_refusal(file: impl AsRef<[u8]>, extension: &str, expected: &str) {
    let message = read(file.as_ref(), Some(extension)).unwrap_err().to_string();
    assert!(message.contains(expected), "{message}");
}

#[test]
fn every_format_gives_the_same_game_under_any_name() {
    for (format, file) in every_replay() {
        for extension in [None, Some("AVF"), Some("mbf"), Some("txt"), Some("mvf")] {
            assert_eq!(read(&file, extension).map(|(format, _)| format), Ok(format));
        }
        let replay = replay_of(&file);
        let game = replay.play_out();
        assert_eq!(game.layout(), Some(&BOARD.parse().unwrap()), "{format}");
        assert_eq!((game.outcome(), game.timer()), (Some(Outcome::Won), 1230), "{format}");
        assert_eq!(game.clicks(), Clicks { left: 2, right: 1, double: 1 }, "{format}");
        assert_eq!(
            (replay.notes().player.as_str(), replay.notes().origin),
            ("Ada", Origin::Foreign)
        );
    }
}

#[test]
fn the_pointer_keeps_its_place_within_a_cell() {
    let moved = |file| replay_of(file).moves()[4].action.clone();
    assert_eq!(moved(avf()), Action::Point(Some(Spot { x: 15, y: 7 })));
    assert_eq!(moved(rmv(2, 0, 16)), Action::Point(Some(Spot { x: 11, y: 7 })));
}

#[test]
fn notes_come_along() {
    assert_eq!(replay_of(avf()).notes().program, "Minesweeper Arbiter 0.52.3");
    assert_eq!(replay_of(rmv(1, 0, 16)).notes().started, 9000);
    assert_eq!(replay_of(evf(3, 0)).notes().started, 9000);
    assert!(replay_of(evf(4, 1)).notes().practice && !replay_of(evf(4, 5)).notes().practice);
}

#[test]
fn names_in_any_encoding_open_and_cannot_steer_a_terminal() {
    let file = [b"Program: \xcd\xe6\x1b[2J\n", rawvf("").as_bytes()].concat();
    assert_eq!(replay_of(file).notes().program, "\u{FFFD}\u{FFFD} [2J");
}

#[test]
fn boards_read_and_write() {
    let layout: Layout = BOARD.parse().unwrap();
    assert_eq!(to_mbf(&layout).unwrap(), MBF);
    assert_eq!(read(MBF, Some("txt")), Ok((Format::Mbf, Content::Board(layout.clone()))));
    let notepad: Vec<u8> =
        format!("\u{FEFF}{layout}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&notepad, None), Ok((Format::Text, Content::Board(layout))));
    let wide: Layout = format!("*{}", ".".repeat(255)).parse().unwrap();
    assert_eq!(to_mbf(&wide), Err(WriteError::TooLargeForMbf(wide.size())));
}

#[test]
fn rawvf_has_early_times_shift_and_a_switch_for_question_marks() {
    let game = replay_of(
        "Width: 4\nHeight: 2\nMines: 2\nSquareSize: 32\nBoard:\n*00*\n0000\nEvents:\n\
         -0.5 rc (0 0)\n-0.4 rr (0 0)\n-0,04 lc 2 1\n0.00 lr 2 1\n0.00 start\n0.1 mt (0 0)\n\
         0.2 rc (96 0)\n0.2 rr (96 0)\n0.3 rc (96 0)\n0.3 rr (-1 0)\n0.4 sc (32 0)\n0.4567 lr (32 0)",
    )
    .play_out();
    assert_eq!((game.timer(), game.clicks()), (456, Clicks { left: 1, right: 3, double: 1 }));
    assert_eq!(game.look(Cell::new(3, 0)), Look::Questioned);
    assert_eq!(game.look(Cell::new(2, 1)), Look::Open(1));
}

#[test]
fn variants_are_refused_by_name() {
    check_refusal(evf(4, 11), "", "recursive chords");
    check_refusal(rmv(2, 12, 16), "", "recursive flags");
    check_refusal(rawvf("Mode: Flag Recursive"), "", "recursive mode");
    check_refusal(rawvf("SuperFlag: On"), "", "SuperFlag");
    check_refusal(rawvf("Lives: 3"), "", "several lives");
    check_refusal([2, 0, 8, 8, 0, 10, 16, 0, 0], "", "(EVF) has version 2");
    check_refusal(b"*rmv\0\x03", "", "(RMV) has version 3");
    check_refusal(evf(4, 15), "", "no-guess game with recursive flags (mode 15)");
    check_refusal(evf(4, 17), "", "mode 17");
    check_refusal(mvf(2009, 1), "", "no known version");
}

#[test]
fn a_game_of_no_special_rules_is_played_but_not_ranked() {
    let (_, recording) = read_recording(&evf(4, u16::MAX), None).unwrap();
    let replay = recording.unwrap().into_ranked(0);
    assert_eq!((replay.play_out().outcome(), replay.config().ranked), (Some(Outcome::Won), false));
}

#[test]
fn clone_tells_its_date_its_version_and_a_known_board() {
    let recording = read_recording(&mvf(2007, 3), None).unwrap().1.unwrap();
    assert_eq!(recording.local_date.as_deref(), Some("2007-12-31T23:59:58"));
    assert_eq!(recording.replay.notes().program, "Minesweeper Clone 2007 release 1");
    assert!(recording.replay.notes().practice && !replay_of(mvf(2007, 1)).notes().practice);
    assert_eq!(mvf::bit_order(777, 5)[..8], [0, 5, 9, 24, 36, 30, 3, 8]);
}

#[test]
fn the_oldest_replays_of_clone_end_in_three_ways() {
    let name = format!("{:100}", "Ada").into_bytes();
    for (trailer, player) in [
        ([&name[..], &[0; 22]].concat(), "Ada"),
        ([&name[..], b"0123456789"].concat(), "Ada"),
        (b"0123456789".to_vec(), ""),
    ] {
        let Ok(Content::Replay(replay)) = Format::Mvf.read(&oldest_mvf(&trailer)) else { panic!() };
        let game = replay.play_out();
        assert_eq!((game.outcome(), game.timer()), (Some(Outcome::Won), 1230));
        assert_eq!(replay.notes().player, player);
    }
    check_refusal(&oldest_mvf(&[0; 122])[..160], "mvf", "(MVF) is cut short");
}

#[test]
fn a_session_keeps_its_whole_games_beside_those_that_are_not() {
    let session = evfs(&[evf(4, 0), evf(4, 11), evf(3, 0), evf(4, 0)]);
    let cut = &session[..session.len() - 9];
    let (_, entries) = read_all(cut, None).unwrap();
    assert_eq!(entries.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, true, false]);
    assert_eq!(games_of_session(cut).unwrap()[2], Ok(&evf(3, 0)[..]));
    assert_eq!(games_of_session(&evf(4, 0)), None);
    check_refusal(evfs(&vec![evf(3, 0); 10_001]), "", "more than 10000");
}

#[test]
fn faults_name_the_format_and_the_place() {
    check_refusal(&avf()[..9], "avf", "(AVF) is cut short at byte 9");
    check_refusal(&avf()[..60], "", "(AVF) is cut short at byte 60");
    check_refusal(rmv(1, 0, 15), "", "do not lead to the ending that it records");
    check_refusal([4, 3, 0, 2, 0, 0, 4, 2], "", "(MBF) is damaged at byte 6: a mine lies off");
    check_refusal([4, 3, 0, 2, 1, 1, 1, 1], "", "two mines share a cell");
    check_refusal([0, 3, 0, 1, 0, 0], "abf", "impossible board at byte 2");
    check_refusal(rawvf("Mines: 3"), "", "(RAWVF) is damaged at line 9");
    check_refusal(rawvf("") + "2.0 lc (1", "", "line 28: an event must look like");
    check_refusal(rawvf("") + "2.0 boom", "", "do not lead to the ending");
    check_refusal("*..\n*.", "", "line 2 has 2 cells");
    check_refusal("Dear diary", "", "no replay or board of a known kind");
    check_refusal(vec![b'.'; MAX_FILE_BYTES + 1], "", "larger than the 16 MiB");
}

#[test]
fn a_cut_or_damaged_file_is_refused_or_played_and_never_panics() {
    let mut rng = Rng::new(1);
    for (format, whole) in every_replay() {
        for length in 0..whole.len() {
            if let (Ok(Content::Replay(cut)), false) =
                (format.read(&whole[..length]), format == Format::Rawvf)
            {
                assert_eq!(cut.moves(), replay_of(&whole).moves(), "{format} cut at {length}");
            }
        }
        for _ in 0..3000 {
            let mut damaged = whole.clone();
            for _ in 0..=rng.below(3) {
                damaged[rng.below(whole.len() as u32) as usize] = rng.below(256) as u8;
            }
            if let Ok((_, Content::Replay(replay))) = read(&damaged, None) {
                check_rawvf_keeps(&replay);
            }
        }
    }
}

/// Returns the clicks of the game and of its copy.
#[track_caller]
fn check_rawvf_keeps(replay: &Replay<Mines>) -> [Clicks; 2] {
    let text = to_rawvf(replay).unwrap();
    let games = [replay.play_out(), replay_of(&text).play_out()];
    let [game, copy] = games.each_ref().map(|game| {
        let looks: Vec<Look> = game.size().cells().map(|cell| game.look(cell)).collect();
        (game.outcome(), game.timer(), looks)
    });
    assert_eq!(copy, game, "{text}");
    games.map(|game| game.clicks())
}

fn random_action(rng: &mut Rng, layout: &Layout, keys: bool) -> Action {
    let cell = Cell::new(rng.below(6) as u16, rng.below(4) as u16);
    let spot = Some(Spot::middle(cell));
    let button =
        [Button::Left, Button::Right, Button::Right, Button::Middle][rng.below(4) as usize];
    match rng.below(if keys { 16 } else { 12 }) {
        0..=3 => Action::Press(button, spot),
        4..=7 => Action::Release(button, spot),
        8 => Action::Point(spot),
        9 => Action::ShiftPress(spot),
        10 => Action::QuestionMarks(rng.below(2) == 0),
        11 => Action::Lay(layout.clone()),
        12 => Action::Open(cell),
        13 => Action::Flag(cell),
        14 => Action::Chord(cell),
        _ => Action::LetGo,
    }
}

#[test]
fn any_game_of_ours_is_the_same_game_as_rawvf() {
    let layout: Layout = "*....\n..*..\n.....\n*...*".parse().unwrap();
    for seed in 0..3000 {
        let mut rng = Rng::new(seed);
        let mut config = Config::new(layout.spec());
        config.assists = [Assists::ALL, Assists::NONE][rng.below(2) as usize];
        config.source = [config.source, Source::NoGuess, Source::Fixed][rng.below(3) as usize];
        let mut recorder = Recorder::<Mines>::new(config, seed);
        for step in 0..60 {
            recorder.play(step * 10, random_action(&mut rng, &layout, seed % 2 == 0));
        }
        recorder.advance(1000);
        if recorder.game().layout().is_some() {
            let [clicks, copied] = check_rawvf_keeps(recorder.replay());
            if config.assists == Assists::NONE {
                assert_eq!(copied, clicks, "seed {seed}");
            }
        }
    }
}

#[test]
fn rawvf_needs_mines_and_remembers_giving_up() {
    let mut recorder = Recorder::<Mines>::new(Config::new("9x9/30".parse().unwrap()), 1);
    assert_eq!(to_rawvf(recorder.replay()), Err(WriteError::NoMines));
    recorder.play(0, Action::Open(Cell::new(0, 0)));
    recorder.abandon();
    assert_eq!(replay_of(to_rawvf(recorder.replay()).unwrap()).ending(), Some(Ending::Abandoned));
}

#[test]
fn rawvf_keeps_the_timer_of_a_file_whose_random_mines_come_late() {
    let mut recorder = Recorder::<Mines>::new(Config::ranked(crate::mines::Level::Expert), 1);
    let spot = Some(Spot::middle(Cell::new(4, 4)));
    recorder.play(0, Action::Press(Button::Left, spot));
    recorder.play(0, Action::Release(Button::Left, spot));
    recorder.advance(900);
    let mut replay = recorder.into_replay();
    replay.moves.last_mut().unwrap().at = 500;
    assert_eq!(replay.play_out().timer(), 400);
    check_rawvf_keeps(&replay);
}

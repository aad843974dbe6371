//! The recorder and the replay file.

use game_core::blocks::{Action, Blocks, Config, Control, Mode};
use game_core::mines::{self, Cell, Level, Mines};
use game_core::replay::{
    Ending, MAX_ACTIONS, MAX_FILE_BYTES, Origin, Playback, Replay, ReplayError, Writer, game_name,
    is_damaged_at,
};
use game_core::{Game, Outcome, Recorder, Rng};

use crate::blocks::human;
use crate::chance::{self, Chance};

const DROP: Action = Action::Tap(Control::HardDrop);

fn marathon() -> Recorder<Blocks> {
    Recorder::new(Config::modern(Mode::Marathon), 7)
}

/// A random game, and its file as written a little at a time.
fn appended<G: Chance>(seed: u64, actions: u32) -> (Replay<G>, Vec<u8>) {
    let mut writer = Writer::default();
    let mut file = Vec::new();
    let mut rng = Rng::new(seed);
    let mut recorder = chance::game::<G>(seed, actions, |recorder| match rng.below(100) {
        0 => recorder.notes_mut().practice = true,
        1..15 => file.extend(writer.catch_up(recorder.replay())),
        15..20 if !file.is_empty() => {
            writer = Writer::after(&Replay::<G>::from_bytes(&file).unwrap());
        }
        _ => {}
    });
    if seed.is_multiple_of(3) {
        recorder.abandon();
    }
    file.extend(writer.catch_up(recorder.replay()));
    assert_eq!(writer.catch_up(recorder.replay()), []);
    (recorder.into_replay(), file)
}

fn check_round_trip<G: Chance>() {
    for seed in 0..300 {
        let (replay, file) = appended::<G>(seed, 400);
        for bytes in [file, replay.to_bytes()] {
            assert!(Replay::from_bytes(&bytes).as_ref() == Ok(&replay), "seed {seed}");
        }
    }
}

#[test]
fn a_replay_reads_back_whether_written_whole_or_piecewise() {
    check_round_trip::<Mines>();
    check_round_trip::<Blocks>();
}

#[track_caller]
fn check_salvage<G: Chance>(whole: &Replay<G>, damaged: &[u8], from: usize) -> usize {
    let Ok((part, intact)) = Replay::<G>::salvage(damaged) else { return 0 };
    assert!(intact <= from && whole.moves().starts_with(part.moves()));
    assert!(part.config() == whole.config() && part.seed() == whole.seed());
    assert!(part.length() <= whole.length());
    assert!(part.ending().is_none() || part.end() == whole.end());
    assert_eq!(Replay::<G>::from_bytes(damaged).is_ok(), intact == damaged.len());
    intact
}

fn check_damage<G: Chance>() {
    for seed in 0..20 {
        let (replay, file) = appended::<G>(seed, 60);
        let mut kept = 0;
        for at in 0..file.len() {
            let intact = check_salvage(&replay, &file[..at], at);
            assert!(intact == kept || intact == at, "a cut costs only its own frame");
            kept = intact;
            for flip in [0x01, 0x80, 0xFF] {
                let mut changed = file.clone();
                changed[at] ^= flip;
                assert_eq!(check_salvage(&replay, &changed, at), kept, "seed {seed}, byte {at}");
            }
        }
        let padded = [file.as_slice(), &[0; 64]].concat();
        assert_eq!(check_salvage(&replay, &padded, file.len()), file.len());
    }
}

#[test]
fn a_file_cut_or_changed_at_any_byte_gives_a_true_prefix_or_is_refused() {
    check_damage::<Mines>();
    check_damage::<Blocks>();
}

/// `None` if the header is lost.
fn is_damaged<G: Chance>(file: &[u8]) -> Option<bool> {
    Replay::<G>::salvage(file).ok().map(|(_, intact)| is_damaged_at(file, intact))
}

fn check_torn_or_damaged<G: Chance>() {
    for seed in 0..20 {
        let (replay, appended) = appended::<G>(seed, 80);
        for file in [appended, replay.to_bytes()] {
            assert_eq!(is_damaged::<G>(&file), Some(false));
            for at in 0..file.len() {
                assert_ne!(is_damaged::<G>(&file[..at]), Some(true), "seed {seed}, cut at {at}");
                for bit in 0..8 {
                    let mut changed = file.clone();
                    changed[at] ^= 1 << bit;
                    assert_ne!(is_damaged::<G>(&changed), Some(false), "seed {seed}, byte {at}");
                }
            }
            let zeroed = [&file[..file.len() - 6], &[0; 600]].concat();
            assert_ne!(is_damaged::<G>(&zeroed), Some(true), "seed {seed}");
        }
    }
}

#[test]
fn any_changed_bit_is_damage_and_a_torn_tail_is_not() {
    check_torn_or_damaged::<Mines>();
    check_torn_or_damaged::<Blocks>();
}

#[test]
fn a_lost_stretch_before_whole_frames_is_damage() {
    let file = framed(&[BLOCKS_HEADER, b"\x8E\x7D", b"\x8E\x7D"]);
    let start = framed(&[BLOCKS_HEADER]).len();
    for filler in [0, 0x7F, 0xFF] {
        let mut changed = file.clone();
        changed[start..start + 5].fill(filler);
        assert_eq!(is_damaged::<Blocks>(&changed), Some(true), "filled with {filler}");
    }
}

#[test]
fn resuming_tells_what_playing_told() {
    let mut recorder = marathon();
    let played = [recorder.play(100, DROP).to_vec(), recorder.play(200, DROP).to_vec()].concat();
    let mut told = Vec::new();
    let resumed =
        Recorder::resume_telling(recorder.replay().clone(), &mut |event| told.push(event));
    assert_eq!((told.len(), &told, resumed.game()), (2, &played, recorder.game()));
}

/// A file with right checksums around `frames`.
fn framed(frames: &[&[u8]]) -> Vec<u8> {
    let mut file = b"SWPSTACK\x01".to_vec();
    for frame in frames {
        file.push(frame.len().try_into().ok().filter(|&length| length < 0x80).unwrap());
        file.extend(*frame);
        file.extend(crc32fast::hash(frame).to_le_bytes());
    }
    file
}

const MINES_HEADER: &[u8] = b"\x05mines\x01\x07\0\0\0\0\0\0\0\x09\x09\x0A\0\x03\0\0\0\0";
const FIRST_BLOCKS_HEADER: &[u8] = b"\x06blocks\x01\x07\0\0\0\0\0\0\0\
    \x0A\x14\0\0\0\0\0\0\x05\x0F\0\x01\0\xA7\x01\x21\x14\0\x01\0\0\0\0\0\0\0\0";
const BLOCKS_HEADER: &[u8] = b"\x06blocks\x02\x07\0\0\0\0\0\0\0\
    \x0A\x14\0\0\0\0\0\0\x05\x0F\0\x01\0\xA7\x01\x21\x14\0\x01\0\0\0\0\
    \0\0\x0E\x02\0\x64\x03\0\x01\0\0\0\0\0\0\0";

#[test]
fn the_bytes_are_as_documented() {
    let mut blocks = marathon();
    blocks.play(250, DROP);
    blocks.abandon();
    assert_eq!(blocks.replay().to_bytes(), framed(&[BLOCKS_HEADER, b"\x8E\x7D\x3D"]));

    let mut mines = Recorder::<Mines>::new(mines::Config::new(Level::Beginner.spec()), 7);
    mines.play(1, mines::Action::Flag(Cell::new(4, 5)));
    assert_eq!(mines.replay().to_bytes(), framed(&[MINES_HEADER, b"\x51\x04\x05"]));
}

fn check_nonsense<G: Chance>(header: &[u8]) {
    let mut read = 0;
    for seed in 0..10_000 {
        let rng = &mut Rng::new(seed);
        let mut header = header.to_vec();
        let at = rng.below(header.len() as u32) as usize;
        header[at] = (rng.below(256) >> rng.below(8)) as u8;
        let records: Vec<u8> = (0..=rng.below(12)).map(|_| rng.below(256) as u8).collect();
        if let Ok(replay) = Replay::<G>::from_bytes(&framed(&[&header, &records])) {
            let mut playback = Playback::new(replay.clone());
            playback.seek(replay.end(), &mut |_| ());
            assert!(*playback.game() == replay.play_out(), "seed {seed}");
            read += 1;
        }
    }
    assert!(read > 100, "only {read} files were read");
}

#[test]
fn nonsense_with_right_checksums_is_refused_or_plays() {
    check_nonsense::<Mines>(MINES_HEADER);
    check_nonsense::<Blocks>(BLOCKS_HEADER);
}

#[test]
fn a_refusal_names_its_cause() {
    #[track_caller]
    fn check(file: &[u8], message: &str) {
        assert_eq!(Replay::<Blocks>::salvage(file).unwrap_err().to_string(), message);
    }
    check(b"", "it is not a Sweepstack replay");
    check(b"SWPSTACK\x02", "it has replay format 2, from a newer Sweepstack; update to open it");
    check(
        &framed(&[b"\x06blocks\x09"]),
        "it was played under rules version 9, from a newer Sweepstack; update to open it",
    );
    check(&framed(&[MINES_HEADER]), "it is a replay of another game, \"mines\"");
    check(
        &framed(&[BLOCKS_HEADER, b"\x37"]),
        "the Sweepstack replay is cut or damaged from byte 69",
    );

    let mut huge = vec![0; MAX_FILE_BYTES + 1];
    huge[..9].copy_from_slice(&framed(&[]));
    assert_eq!(game_name(&huge), Err(ReplayError::TooLarge));
    assert_eq!(game_name(&framed(&[MINES_HEADER])).unwrap(), "mines");
}

#[test]
fn rules_version_0_never_was() {
    let header = mines_header(0, 0);
    assert_eq!(Replay::<Mines>::from_bytes(&framed(&[&header])), Err(ReplayError::Damaged(8)));
}

#[test]
fn a_file_keeps_its_rules_version_and_a_restart_takes_the_newest() {
    let file = framed(&[FIRST_BLOCKS_HEADER]);
    let replay = Replay::<Blocks>::from_bytes(&file).unwrap();
    assert_eq!((replay.config().rules_version(), replay.to_bytes()), (1, file));
    assert_eq!(replay.config().clone().with_newest_rules(), Config::modern(Mode::Marathon));

    let file = framed(&[MINES_HEADER]);
    let replay = Replay::<Mines>::from_bytes(&file).unwrap();
    assert_eq!((replay.config().rules_version(), replay.to_bytes()), (1, file));
    assert_eq!(replay.config().with_newest_rules(), mines::Config::new(Level::Beginner.spec()));
}

/// [`MINES_HEADER`] with another rules version and source of mines.
fn mines_header(version: u8, source: u8) -> Vec<u8> {
    let mut header = MINES_HEADER.to_vec();
    header[6] = version;
    header[18] = source;
    header
}

#[test]
fn only_the_new_sources_need_rules_version_2() {
    use mines::{Grade, Source};
    let sources = [
        Source::Graded(Grade::Easy),
        Source::Graded(Grade::Medium),
        Source::Graded(Grade::Hard),
        Source::Fair,
    ];
    for (code, source) in (4..).zip(sources) {
        let mut config = mines::Config::new(Level::Beginner.spec());
        config.source = source;
        let mut recorder = Recorder::<Mines>::new(config, 7);
        recorder.play(0, mines::Action::MoveMines(vec![Cell::new(4, 5)]));
        let file = framed(&[&mines_header(2, code), b"\x17\x01\x04\x05"]);
        assert_eq!(recorder.replay().to_bytes(), file);
        assert_eq!(Replay::from_bytes(&file).as_ref(), Ok(recorder.replay()));
        assert_eq!(
            Replay::<Mines>::from_bytes(&framed(&[&mines_header(1, code)])),
            Err(ReplayError::Damaged(8))
        );
    }
    let later = framed(&[&mines_header(2, 0)]);
    let replay = Replay::<Mines>::from_bytes(&later).unwrap();
    assert_eq!(replay.to_bytes(), later);
    assert_eq!(replay.config().with_newest_rules().rules_version(), 1);
    assert_eq!(
        Replay::<Mines>::from_bytes(&framed(&[&mines_header(4, 0)])),
        Err(ReplayError::NewerRules(4))
    );
}

#[test]
fn notes_are_kept() {
    let mut recorder = marathon();
    let notes = recorder.notes_mut();
    notes.started = u64::MAX;
    notes.origin = Origin::Foreign;
    notes.practice = true;
    notes.player = "鞠".into();
    notes.program = "Other 1.0".into();
    assert_eq!(Replay::from_bytes(&recorder.replay().to_bytes()).as_ref(), Ok(recorder.replay()));
}

#[test]
fn a_sprint_saved_every_second_takes_under_4_kb() {
    let mut recorder = Recorder::new(Config::modern(Mode::Sprint), 1);
    human::play(&mut recorder, 200);
    let replay = recorder.replay();
    assert_eq!(recorder.game().outcome(), Some(Outcome::Won));
    assert!(replay.moves().len() > 700 && replay.length() > 60_000);

    let mut writer = Writer::default();
    let seconds = (0..replay.length()).step_by(1000).map(|at| replay.until(replay.moment_at(at)));
    let size: usize =
        seconds.chain([replay.clone()]).map(|part| writer.catch_up(&part).len()).sum();
    assert!(size < 4000, "{size} bytes");
}

#[test]
fn an_action_from_the_past_is_made_now() {
    let mut recorder = marathon();
    recorder.advance(500);
    recorder.play(100, DROP);
    assert_eq!(recorder.replay().moves()[0].at, 500);
}

#[test]
fn nothing_is_recorded_after_the_end_but_a_part_can_go_on() {
    let mut recorder = marathon();
    for at in 1..=30 {
        recorder.play(at * 100, DROP);
    }
    recorder.abandon();
    let replay = recorder.replay();
    assert_eq!(replay.ending(), Some(Ending::Finished));
    assert_eq!(replay.moves().len() as u32, recorder.game().turns());

    let mut taken_over = Recorder::resume(replay.until(replay.moment_at(250)));
    taken_over.play(260, DROP);
    taken_over.abandon();
    taken_over.play(270, DROP);
    assert_eq!((taken_over.game().turns(), taken_over.replay().length()), (3, 260));
    assert_eq!(taken_over.replay().ending(), Some(Ending::Abandoned));
}

#[test]
fn a_short_step_tells_its_events_and_a_jump_does_not() {
    let mut recorder = marathon();
    recorder.play(500, DROP);
    recorder.play(5000, DROP);
    let mut playback = Playback::new(recorder.into_replay());
    for (time, expected) in [(600, 1), (5000, 0), (0, 0)] {
        let mut told = 0;
        playback.seek(playback.replay().moment_at(time), &mut |_| told += 1);
        assert_eq!(told, expected, "on the way to {time}");
    }
}

#[test]
fn a_game_of_any_length_leaves_a_file_that_can_be_read() {
    let mut recorder = Recorder::<Mines>::new(mines::Config::new(Level::Expert.spec()), 7);
    let mut writer = Writer::default();
    let mut file = Vec::new();
    let mut add = |action: mines::Action, count| {
        for _ in 0..count {
            recorder.play(0, action.clone());
        }
        file.extend(writer.catch_up(recorder.replay()));
        (Replay::<Mines>::from_bytes(&file).unwrap().moves().len(), writer.is_full())
    };
    // The pointer's path gives way first.
    assert_eq!(add(mines::Action::Point(None), 600_000), (500_000, false));
    assert_eq!(add(mines::Action::LetGo, 1_500_000), (MAX_ACTIONS, false));
    assert_eq!(add(mines::Action::LetGo, 1), (MAX_ACTIONS, true));

    let one_more = framed(&[b"\x14"]);
    file.extend(&one_more[framed(&[]).len()..]);
    assert_eq!(Replay::<Mines>::from_bytes(&file).err(), Some(ReplayError::TooLong));
}

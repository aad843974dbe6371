//! Damaged files, and disks that fail or change under a game.

use game_core::replay::{MAX_FILE_BYTES, Writer};

use super::rig::Machine;
use super::samples::{abandoned, dropped, unfinished};
use crate::host::memory::Condition;
use crate::input::Input;

const JOURNAL: &str = "unfinished/a.sweep";

/// A file that was written a piece at a time, and its length after each write.
fn journal(pieces: u32) -> (Vec<u8>, Vec<usize>) {
    let mut writer = Writer::default();
    let mut whole = Vec::new();
    let mut ends = Vec::new();
    for pieces in 0..=pieces {
        whole.extend(writer.catch_up(dropped(1, pieces).replay()));
        ends.push(whole.len());
    }
    (whole, ends)
}

#[test]
fn a_journal_cut_at_any_byte_goes_on_from_its_last_whole_write() {
    let (whole, ends) = journal(4);
    for cut in 0..=whole.len() {
        let machine = Machine::new();
        machine.put(JOURNAL, &whole[..cut]);
        let Some(pieces) = ends.iter().rposition(|&end| end <= cut) else {
            let listing = machine.list();
            assert_eq!((listing.records.len(), listing.faults.len()), (0, usize::from(cut > 0)));
            assert!(machine.try_run("resume").is_err());
            continue;
        };
        machine.check(&[&format!("unfinished {pieces}")]);
        machine.run("resume").play("Enter Space");
        let mark = if pieces == 0 { " practice" } else { "" };
        machine.check(&[&format!("unfinished {}{mark}", pieces + 1)]);
    }
}

#[test]
fn a_flipped_bit_is_named_and_the_file_is_kept_before_anything_is_written() {
    let (whole, ends) = journal(4);
    for at in ends[1]..ends[3] {
        let mut damaged = whole.clone();
        damaged[at] ^= 1;
        let pieces = ends.iter().rposition(|&end| end <= at).unwrap();
        let machine = Machine::new();
        let fault =
            format!("a.sweep: the Sweepstack replay is cut or damaged from byte {}", ends[pieces]);
        machine.put(JOURNAL, &damaged).check(&[&format!("unfinished {pieces}"), &fault]);

        machine.0.storage.set_condition(Condition::Full);
        let mut rig = machine.run("resume");
        rig.shows("damaged from byte").play("Enter Space");
        assert_eq!(machine.read(JOURNAL), damaged);
        machine.0.storage.set_condition(Condition::Sound);
        rig.wait(1000);
        assert_eq!(machine.read("damaged/a.sweep"), damaged);
        machine.check(&[&format!("unfinished {} practice", pieces + 1)]);
    }
}

#[test]
fn a_damaged_file_costs_only_itself() {
    let machine = Machine::new();
    let mut cut = journal(2).0;
    cut.pop();
    machine.put("replays/a.sweep", &cut).put("replays/b.sweep", &[0; 9]);
    machine.put("replays/._a.sweep", b"a note of macOS").put("replays/c.sweep", &abandoned(2, 2));
    machine.put("replays/d.sweep", &vec![0; MAX_FILE_BYTES + 1]);
    machine.put("unfinished/e.sweep", &unfinished(3, 3)).put("unfinished/f.sweep", b"rubbish");
    machine.check(&[
        "unfinished 1",
        "abandoned 2",
        "unfinished 3",
        "b.sweep: it is not a Sweepstack replay",
        "d.sweep: it is larger than the limit of 16 MiB",
        "f.sweep: it is not a Sweepstack replay",
        &format!(
            "a.sweep: the Sweepstack replay is cut or damaged from byte {}",
            journal(1).0.len()
        ),
    ]);
    machine.run("resume").shows("Resume");
}

#[test]
fn a_newer_file_is_refused_by_name_and_left_untouched() {
    let machine = Machine::new();
    let mut newer = unfinished(1, 2);
    newer[8] = 9;
    let refusal = "a.sweep: it has replay format 9, from a newer Sweepstack; update to open it";
    machine.put(JOURNAL, &newer).check(&[refusal]);
    machine.run("").lacks("Continue");
    assert!(machine.refusal("resume").ends_with(refusal));
    assert_eq!(machine.read(JOURNAL), newer);
}

#[test]
fn a_game_outlives_whatever_happens_to_its_file() {
    type Slip = fn(&Machine, &str, Vec<u8>);
    let slips: [(Slip, &[&str]); 4] = [
        (|_, _, _| (), &["unfinished 3"]),
        (|machine, path, old| _ = machine.put(path, &old), &["unfinished 3"]),
        (|machine, _, old| _ = machine.put("unfinished/moved.sweep", &old), &["unfinished 3"]),
        (
            |machine, path, _| _ = machine.put(path, &unfinished(1, 5)),
            &["unfinished 5", "unfinished 3"],
        ),
    ];
    for (slip, expected) in slips {
        let machine = Machine::new();
        let mut rig = machine.run("blocks");
        rig.play("Space");
        let path = machine.only_file("unfinished");
        slip(&machine, &path, machine.remove(&path));
        rig.play("Space Space");
        machine.check(expected);
    }
}

#[test]
fn a_file_that_is_removed_during_a_pause_is_written_again_on_leaving() {
    let machine = Machine::new();
    let mut rig = machine.run("blocks");
    rig.play("Space Esc");
    machine.remove(&machine.only_file("unfinished"));
    drop(rig);
    machine.check(&["unfinished 1"]);
}

#[test]
fn every_game_is_written_once_the_disk_is_mended() {
    for condition in [Condition::ReadOnly, Condition::Full] {
        let machine = Machine::new();
        machine.put(JOURNAL, &unfinished(1, 1)).0.storage.set_condition(condition);
        let mut rig = machine.run("resume");
        rig.play("Enter Space").shows("Not saving");
        rig.play("Esc Up Up Enter B Space Space Space F2 Space Space Space Space");
        machine.0.storage.set_condition(Condition::Sound);
        rig.wait(1000).shows("Saving again").lacks("Not saving");
        machine.check(&["unfinished 2", "abandoned 3", "unfinished 4"]);
        let (warnings, closed) = rig.session.close();
        assert!(warnings.is_empty() && closed.is_ok(), "{warnings:?}");
    }
}

#[test]
fn quitting_with_unsaved_games_asks_first() {
    let machine = Machine::new();
    machine.0.storage.set_condition(Condition::ReadOnly);
    let mut rig = machine.run("blocks");
    rig.play("Space Esc Up Up Enter").wait(60_000).shows("Solver").shows("Not saving");
    assert!(!rig.press("Q Q Q").shows("Some games are not saved").is_over());
    assert!(!rig.press("Enter").send(Input::Quit).is_over());
    let (_, closed) = rig.send(Input::Quit).session.close();
    assert!(closed.unwrap_err().to_string().starts_with("some games were not saved"));
    machine.check(&[]);
}

#[test]
fn quitting_asks_even_if_the_first_failure_comes_with_it() {
    let machine = Machine::new();
    let mut rig = machine.run("blocks");
    rig.press("Space");
    machine.0.storage.set_condition(Condition::Full);
    rig.press("Space").lacks("Not saving").send(Input::Quit).shows("Some games are not saved");
    machine.0.storage.set_condition(Condition::Sound);
    assert!(rig.send(Input::Quit).session.close().1.is_ok());
    machine.check(&["unfinished 2"]);
}

#[test]
fn a_record_that_cannot_be_written_is_refused_at_the_start() {
    let machine = Machine::new();
    machine.0.storage.set_condition(Condition::ReadOnly);
    assert!(machine.refusal("blocks --record @game").starts_with("cannot write home/game"));
}

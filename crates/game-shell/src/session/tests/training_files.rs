//! Keeping the training history: crashes, full disks, two programs and merged homes.

use super::rig::Machine;
use super::training::{DAY, lose_on_a_certain_mine, past_lesson};
use crate::host::memory::Condition;

fn answers(machine: &Machine) -> u32 {
    let (history, faults) = machine.store().history();
    assert!(faults.is_empty(), "{faults:?}");
    history.progress("1-1").map_or(0, |progress| progress.accuracy().1)
}

fn copy_training(from: &Machine, to: &Machine) {
    for path in from.files("training") {
        to.put(&path, &from.read(&path));
    }
}

#[test]
fn each_answer_is_on_the_disk_at_once_whoever_else_is_running() {
    let machine = past_lesson("1-1");
    let (mut one, mut other) = (machine.run("train 1-1"), machine.run("train 1-1"));
    one.answer_with_hints().press("Enter");
    other.wait(100).answer_with_hints();
    one.answer_with_hints();
    assert_eq!((answers(&machine), machine.files("training").len()), (3, 3));
}

#[test]
fn a_full_disk_is_told_of_and_loses_nothing_once_it_has_room() {
    let machine = past_lesson("1-1");
    let mut rig = machine.run("train 1-1");
    rig.answer_with_hints().press("Enter");
    machine.0.storage.set_condition(Condition::Full);
    rig.answer_with_hints().shows("not being saved");
    assert_eq!(answers(&machine), 1);
    machine.0.storage.set_condition(Condition::Sound);
    rig.wait(1000);
    assert_eq!(answers(&machine), 2);
}

#[test]
fn homes_merge_by_copying_files_and_an_old_backup_adds_nothing() {
    let (home, backup, laptop) = (past_lesson("1-1"), Machine::new(), past_lesson("1-1"));
    let mut rig = home.run("train 1-1");
    rig.answer_with_hints().press("Enter");
    copy_training(&home, &backup);
    rig.answer_with_hints();
    laptop.0.clock.move_date(DAY);
    laptop.run("train 1-1").answer_with_hints();
    copy_training(&backup, &home);
    copy_training(&laptop, &home);
    assert_eq!(answers(&home), 3);
}

#[test]
fn a_card_outlives_its_game_and_the_caches_and_is_made_once() {
    let machine = Machine::new();
    lose_on_a_certain_mine(&machine);
    machine.run("").shows("mistakes is due");
    machine.remove("cards-made");
    machine.run("").shows("One of your own mistakes is due");
    machine.remove(&machine.only_file("replays"));
    machine.run("").shows("One of your own mistakes is due");
    assert_eq!(machine.files("training").len(), 1);
}

#[test]
fn cards_whose_file_is_lost_are_made_again() {
    let machine = Machine::new();
    lose_on_a_certain_mine(&machine);
    machine.run("").shows("mistakes is due");
    machine.remove(&machine.only_file("training"));
    machine.run("").shows("One of your own mistakes is due");
}

#[test]
fn a_file_that_is_damaged_or_newer_is_named_and_left_alone() {
    for (content, cause) in [
        ("{\"sweepstack_training\":2}\n", "a newer Sweepstack wrote it"),
        ("\u{feff}{\"sweepstack_training\":1}\r\n{\"at\":\r\n", "line 2 is damaged"),
    ] {
        let machine = past_lesson("1-1");
        machine.put("training/b.jsonl", content.as_bytes());
        machine.run("train 1-1").shows(cause).answer_with_hints();
        assert_eq!(machine.read("training/b.jsonl"), content.as_bytes());
    }
}

/// Every kind of entry, as the first release with training wrote it.
const FIRST_FORMAT: &str = r#"{"sweepstack_training":1}
{"at":1,"day":"2024-12-30","kind":"lesson","course":"1-1"}
{"at":2,"day":"2024-12-30","kind":"answer","course":"1-1","tier":0,"right":true,"helped":false,"ms":1300}
{"at":3,"day":"2024-12-30","kind":"card","card":"9-1-0","game":"mines","played":9,"course":"1-2-1","mistake":{"overlooked":[1,0],"position":"5x3/2\n.....\n11211\n00000\n"}}
{"at":4,"day":"2024-12-30","kind":"card","card":"8-1-0","game":"blocks","played":8,"course":"flat-stacking","mistake":{"goal":"clean","well":"IIII.LLLJJ/IIII.LOOSJ/ZZTT.TOOSJ/ZZTT.TSSJJ","queue":"OIJLTS","hold":null,"classic":false,"level":1,"lines_left":null,"combo":0,"back_to_back":0,"incoming":0,"move_made":{"piece":"O","cells":[[4,4],[5,4],[4,5],[5,5]],"spin":"none"},"better":{"piece":"O","cells":[[0,4],[1,4],[0,5],[1,5]],"spin":"none"}}}
{"at":5,"day":"2024-12-30","kind":"review","card":"9-1-0","right":false,"ms":9000}
{"at":6,"day":"2025-01-01","kind":"daily_begun","game":"mines","puzzle":"2025-01-01"}
{"at":7,"day":"2025-01-01","kind":"daily_ended","game":"mines","puzzle":"2025-01-01","right":true,"ms":61000}
{"at":8,"day":"2025-01-01","kind":"opener_added","name":"Kept","fumen":"v115@vhAVQJ"}
{"at":9,"day":"2025-01-01","kind":"opener_added","name":"Gone","fumen":"v115@vhARQJ"}
{"at":10,"day":"2025-01-01","kind":"opener_removed","fumen":"v115@vhARQJ"}
"#;

#[test]
fn the_first_format_opens_whole() {
    let machine = Machine::new();
    machine.put("training/a.jsonl", FIRST_FORMAT.as_bytes());
    assert_eq!(answers(&machine), 1);
    machine.run("train daily").shows("solved in 61.0 s");
    let mut rig = machine.run("train");
    rig.shows("Kept").lacks("Gone").press("Enter").answer_with_hints().press("Enter");
    rig.shows("Find a better move")
        .press("Space")
        .shows("Not quite")
        .press("U , Space")
        .shows("That is the way");
}

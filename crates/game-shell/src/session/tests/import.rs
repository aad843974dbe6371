//! Games from other programs, and for them.

use std::path::PathBuf;

use game_core::mines::formats::{self, Content};
use jiff::tz::TimeZone;

use super::rig::{Machine, Rig};
use crate::library::ImportReport;

/// A win in this many seconds, as another program writes it.
fn rawvf(seconds: u32) -> Vec<u8> {
    let header =
        "Program: Arbiter\nTimestamp: 17.4.2018.19:45:57:5503\nWidth: 3\nHeight: 1\nMines: 1";
    let clicks =
        format!("0.00 lc (8 8)\n0.00 lr (8 8)\n{seconds}.00 lc (40 8)\n{seconds}.00 lr (40 8)");
    format!("{header}\nBoard:\n0*0\n{clicks}\n").into()
}

fn with_old_games() -> Machine {
    let machine = Machine::new();
    machine.put("old/2018/a.rawvf", &rawvf(7)).put("old/2018/b.rawvf", &rawvf(9));
    machine.put("old/copy.txt", &rawvf(7)).put("old/notes.avf", b"not a replay");
    machine
}

fn import(machine: &Machine, path: &str) -> ImportReport {
    machine.store().import(&[PathBuf::from("home").join(path)], &TimeZone::UTC, &mut |_| true)
}

#[test]
fn each_game_comes_in_once_with_its_original_and_the_rest_are_named() {
    let machine = with_old_games();
    let report = import(&machine, "old");
    assert_eq!(
        report.totals().to_string(),
        "Imported 2 games; 1 there already; 1 file not opened."
    );
    assert!(report.refused[0].0.ends_with("notes.avf"));
    assert_eq!(import(&machine, "old").skipped, 3);

    let mut originals: Vec<_> =
        machine.files("imported").iter().map(|it| machine.read(it)).collect();
    originals.sort();
    assert_eq!(originals, [rawvf(7), rawvf(9)]);
    for record in machine.list().records {
        assert_eq!(
            (record.summary.program.as_deref(), record.summary.started),
            (Some("Arbiter"), 1_523_994_357_000)
        );
        assert!(!record.summary.counts());
    }
}

#[test]
fn the_records_import_a_folder_and_keep_it_apart() {
    let mut rig = with_old_games().run("");
    rig.press("R I").session.paste("home/old");
    rig.settle().click("Import all");
    rig.shows("Imported 2 games").shows("notes.avf").press("Enter");
    rig.shows("7.000 s").shows("IMPORTED").shows("Arbiter");
    rig.press("B").shows("3BV 2").shows("IOE").press("Esc");
    rig.press("F Down Down Down Right Right Esc").lacks("Arbiter");
}

#[test]
fn a_result_is_exported_in_each_format_and_is_known_when_it_comes_back() {
    let mut rig = Rig::on_board(".*.", "");
    rig.play("Left Space Right Right Space");
    for format in ["RAWVF", "MBF", "TXT"] {
        rig.press("E").click(format).shows("Exported to home");
    }
    let [mbf, rawvf, text] = rig.machine.files("exports").try_into().unwrap();
    let read = |path: &str| formats::read(&rig.machine.read(path), None).unwrap().1;
    assert_eq!([read(&mbf), read(&text)], [".*."; 2].map(|it| Content::Board(it.parse().unwrap())));
    assert_eq!(import(&rig.machine, &rawvf).skipped, 1);
}

#[test]
fn a_game_is_not_hidden_by_an_imported_copy_of_it() {
    let mut rig = Rig::new("mines --size 3x3 --mines 8");
    rig.play("Space");
    let played = rig.machine.read(&rig.machine.only_file("replays"));
    let other = Machine::new();
    import(other.put("old/game.sweep", &played), "old");
    let [record] = other.put("replays/merged.sweep", &played).list().records.try_into().unwrap();
    assert!(record.summary.counts());
}

#[test]
fn an_imported_game_is_taken_over_on_its_own_board() {
    let machine = Machine::new();
    let board = "Width: 9\nHeight: 1\nMines: 4\nBoard:\n0*0*0*0*0\n1.00 lc (8 8)\n1.00 lr (8 8)\n";
    import(machine.put("old/game.rawvf", board.as_bytes()), "old");
    let mut rig = machine.run(&format!("watch @{}", machine.only_file("replays")));
    assert_eq!(rig.press("Home Enter Home Space Right Space").picture(), "1!#*#*#*#");
}

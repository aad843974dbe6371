//! The archive of everything.

use std::io::{Cursor, Write};
use std::path::PathBuf;

use jiff::tz::TimeZone;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::rig::Machine;
use crate::library::ImportReport;

const MANIFEST: (&str, &str) = ("sweepstack-archive.json", r#"{"version":1}"#);

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

impl Machine {
    fn import_archive(&self, bytes: &[u8]) -> ImportReport {
        let path = [PathBuf::from("home/all.ZIP")];
        self.put("all.ZIP", bytes).store().import(&path, &TimeZone::UTC, &mut |_| true)
    }
}

#[test]
fn games_training_and_settings_arrive_whole_and_only_once() {
    let (from, to) = (Machine::new(), Machine::new());
    from.put("settings.toml", b"theme = \"light\"\n").run("blocks --mode zen").play("Space Space");
    from.run("train daily").play("Enter");
    to.put("settings.toml", b"# mine\n");

    let archive = from.store().archive().unwrap();
    let totals = to.import_archive(&archive).totals().to_string();
    assert_eq!(totals, "Imported 1 game; training added; settings taken over.");
    for path in [from.only_file("unfinished"), from.only_file("training"), "settings.toml".into()] {
        assert_eq!(to.read(&path), from.read(&path));
    }
    assert_eq!(to.read("settings-before-import.toml"), b"# mine\n");
    let totals = to.import_archive(&archive).totals().to_string();
    assert_eq!(totals, "Imported 0 games; 1 there already.");
}

#[test]
fn a_game_that_went_on_elsewhere_comes_back_as_one_game() {
    let (here, there) = (Machine::new(), Machine::new());
    here.run("blocks --mode zen").play("Space");
    there.import_archive(&here.store().archive().unwrap());
    there.run("resume").play("Enter Space Space");
    here.import_archive(&there.store().archive().unwrap());
    here.check(&["unfinished 3"]);
}

#[test]
fn one_that_was_packed_again_inside_a_folder_is_read_and_no_name_leaves_the_home() {
    let machine = Machine::new();
    let report = machine.import_archive(&zip_of(&[
        ("backup/sweepstack-archive.json", MANIFEST.1),
        ("backup\\training\\a.jsonl", "a"),
        ("__MACOSX/backup/training/._a.jsonl", "b"),
        ("../../training/b.jsonl", "c"),
        ("training/../../escaped", "d"),
        ("training/C:escaped", "e"),
    ]));
    assert!(report.refused.is_empty());
    assert_eq!(machine.files("training"), ["training/a.jsonl", "training/b.jsonl"]);
    assert_eq!(machine.files(""), ["/all.ZIP"]);
}

#[test]
fn one_that_is_not_ours_too_new_or_damaged_is_refused_whole() {
    let entry = ("training/a.jsonl", "some text that is long enough to be damaged in its middle");
    let mut damaged = zip_of(&[MANIFEST, ("training/b.jsonl", "b"), entry]);
    let name = damaged.windows(7).position(|it| it == b"a.jsonl").unwrap();
    damaged[name + 20] ^= 0x10;
    for (bytes, cause) in [
        (zip_of(&[entry]), "no archive of Sweepstack's"),
        (zip_of(&[(MANIFEST.0, r#"{"version":2}"#), entry]), "a newer Sweepstack"),
        (zip_of(&[MANIFEST, entry])[..100].to_vec(), "damaged"),
        (damaged, "a.jsonl in it is damaged"),
    ] {
        let machine = Machine::new();
        let [(_, refusal)] = machine.import_archive(&bytes).refused.try_into().unwrap();
        assert!(refusal.contains(cause), "{refusal}");
        assert!(machine.files("training").is_empty());
    }
}

//! `settings.toml`, as people type it and as the program writes it.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use super::rig::Machine;
use crate::games;
use crate::host::Queue;
use crate::host::memory::Condition;
use crate::input::Key;
use crate::scene::Theme;
use crate::settings::general::{MUTE, SCALE, THEME};
use crate::settings::{Change, Schema, Settings, SettingsFile, Value};

const PATH: &str = "settings.toml";

fn schema() -> Schema {
    games::ALL.schema()
}

fn file_of(machine: &Machine) -> SettingsFile {
    SettingsFile::new(&machine.0.host(), schema())
}

/// The settings, and each mistake from its line number on.
fn read(typed: &str) -> (Settings, Vec<String>) {
    let (settings, mistakes) = file_of(Machine::new().put(PATH, typed.as_bytes())).load();
    let bare = |mistake: String| {
        let (_, cause) = mistake.split_once("settings.toml, ").unwrap();
        cause.strip_suffix("; using the default for now").unwrap().to_owned()
    };
    (settings, mistakes.iter().map(ToString::to_string).map(bare).collect())
}

/// Whether the changes were written, and the file afterwards.
fn save(before: &[u8], changes: impl IntoIterator<Item = Change>) -> (bool, Vec<u8>) {
    let machine = Machine::new();
    let file = file_of(machine.put(PATH, before));
    changes.into_iter().for_each(|change| file.save(change));
    (file.fault().is_none(), machine.read(PATH))
}

fn edit(before: &str, changes: impl IntoIterator<Item = Change>) -> String {
    String::from_utf8(save(before.as_bytes(), changes).1).unwrap()
}

/// `typed` must read as `clean` does, which must set something.
#[track_caller]
fn check_same(typed: &str, clean: &str) {
    let (expected, mistakes) = read(clean);
    assert!(expected != Settings::default() && mistakes.is_empty());
    assert_eq!(read(typed), (expected, vec![]), "{typed}");
}

#[track_caller]
fn check_mistakes(typed: &str, expected: &[&str]) {
    assert_eq!(read(typed).1, expected);
}

#[track_caller]
fn check_edit(before: &str, change: Change, after: &str) {
    assert_eq!(edit(before, [change]), after);
}

#[test]
fn values_are_read_as_people_type_them() {
    for typed in ["THEME = 'LIGHT'", "theme = Light", "theme=light # mine\r\n", "theme = “light”"]
    {
        check_same(typed, "theme = 'light'");
    }
    for value in ["True", "TRUE", "'true'", "on", "Yes", "1"] {
        check_same(&format!("Reduced-Motion = {value}"), "reduced_motion = true");
    }
    for value in ["'150'", "150%", "0150", "１５０"] {
        check_same(&format!("scale = {value}"), "scale = 150");
    }
    check_same("# Mine\rmute\u{A0}=\u{3000}true\r", "mute = true");
    check_same("mute = FALSE\nascii = True", "mute = false\nascii = true");
    check_same("[Mines]\nlevel = Old Beginner", "mines.level = 'old-beginner'");
    check_same("blocks = { das = 90 ms, arr = Instant }", "[blocks]\ndas = 90\narr = 0");
    check_same(
        "[keys.blocks]\nleft = [LEFT, a]\nhold = Tab",
        "[keys.blocks]\nleft = ['Left', 'A']\nhold = ['Tab']",
    );
    check_same("colour = 3\nmute = true\n[later]\nx = 1", "mute = true");
}

#[test]
fn a_mistake_has_its_line_and_cause() {
    check_mistakes("# mine\ntheme = \n", &["line 2: a value is missing"]);
    check_mistakes("mute = True\nmute = false", &["line 2: duplicate key"]);
    check_mistakes("mute = true\nMute = false", &["line 2: mute is there twice; keep one"]);
    check_mistakes("\nmines = 99", &["line 2: mines must be a table, as in [mines]"]);
    check_mistakes(
        "mute = 2\ntheme = Pink\n\n[blocks]\ndas = -1\n[keys.mines]\nflag = 3",
        &[
            "line 1: mute must be true or false",
            "line 2: theme must be one of \"dark\", \"light\", \"classic\", \"contrast\"",
            "line 5: das must be a whole number from 0 to 1000, or frames such as \"6f\"",
            "line 7: keys must be a list of names, such as [\"Left\", \"A\"]",
        ],
    );
}

#[test]
fn a_wrong_value_costs_only_itself() {
    let (settings, _) = read("scale = 9000\nmute = true");
    assert_eq!((SCALE.get(&settings), MUTE.get(&settings)), (100, true));
}

#[test]
fn no_damage_to_the_text_panics() {
    let text = "thème = “é”\nmute = True # é\n[keys.mines]\nflag = [é, \"F\"]\nx = { y = z }\n";
    for (at, _) in text.char_indices() {
        for stray in ["", "=", "[", "]", ",", "\"", "#", "\n", "}"] {
            for damaged in
                [[&text[..at], stray, &text[at..]].concat(), [&text[..at], stray].concat()]
            {
                let lines = damaged.split('\n').count() + 1;
                let line = |mistake: &String| {
                    mistake.split([' ', ':']).nth(1).unwrap().parse::<usize>().unwrap()
                };
                assert!(read(&damaged).1.iter().all(|mistake| line(mistake) <= lines));
            }
        }
    }
}

#[test]
fn writing_keeps_all_else_as_it_was() {
    check_edit(
        "# Mine\r\nTheme  =  'dark' # at night\r\nlater = [1,  2]\r\n",
        THEME.set_to(Theme::Light),
        "# Mine\r\nTheme  =  \"light\" # at night\r\nlater = [1,  2]\r\n",
    );
    check_edit("# Mine\n", MUTE.set_to(true), "# Mine\nmute = true\n");
    check_edit("theme = Dark\n", MUTE.set_to(true), "theme = \"Dark\"\nmute = true\n");
    let das = schema().settings.into_iter().find(|setting| setting.about().name == "das").unwrap();
    check_edit(
        "[BLOCKS]\narr = 0 # fast\n",
        das.change(Value::Number(90)),
        "[BLOCKS]\narr = 0 # fast\ndas = 90\n",
    );
    let mines = schema().keys.into_iter().find(|group| group.table == "keys.mines").unwrap();
    let flag = || mines.bind(mines.bindings[1], vec![Key::Char('g'), Key::Tab]);
    check_edit(
        "[keys.mines]\nflag = 'G'\nhint = 'H'\n",
        mines.reset(mines.bindings[1]),
        "[keys.mines]\nhint = 'H'\n",
    );
    check_edit("", flag(), "[keys.mines]\nflag = [\"G\", \"Tab\"]\n");
    check_same(&edit("keys = {}", [flag()]), "keys.mines.flag = ['g', 'tab']");
}

#[test]
fn files_are_read_in_any_encoding_and_one_with_a_mistake_is_never_written() {
    let saved = |before: &[u8]| save(before, [SCALE.set_to(75)]);
    let utf16: Vec<u8> =
        "\u{FEFF}mute = true # é\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(saved(&utf16), (true, "mute = true # é\r\nscale = 75\r\n".into()));
    assert_eq!(
        saved("\u{FEFF}mute = true\n".as_bytes()),
        (true, "\u{FEFF}mute = true\nscale = 75\n".into())
    );
    assert!(MUTE.get(&file_of(Machine::new().put(PATH, &utf16)).load().0));
    for broken in [&b"# caf\xE9\n"[..], b"[mines\n", b"\nmute = 7\n"] {
        assert_eq!(saved(broken), (false, broken.into()));
    }
}

#[test]
fn every_default_can_be_written_and_read_back() {
    let Schema { settings, keys } = schema();
    let defaults = Settings::default();
    let mut changes: Vec<_> = settings.iter().map(|it| it.change(it.value(&defaults))).collect();
    for group in &keys {
        changes.extend(group.bindings.iter().map(|it| group.bind(it, it.defaults.into())));
    }
    let mut expected = Settings::default();
    for change in &changes {
        expected.apply(change.clone());
    }
    let written = edit("", changes.clone());
    assert_eq!(written.matches(" = ").count(), changes.len(), "two share a name");
    assert_eq!(read(&written), (expected, vec![]));
}

#[test]
fn a_change_on_a_full_disk_is_written_once_there_is_room() {
    let machine = Machine::new();
    machine.0.storage.set_condition(Condition::Full);
    let mut rig = machine.run("");
    rig.press("S Right").shows("last only until you quit");
    machine.0.storage.set_condition(Condition::Sound);
    rig.wait(2000);
    assert_eq!(machine.read(PATH), b"theme = \"light\"\n");
    assert!(rig.wait(60_000).sleeps());
}

#[test]
fn a_file_with_a_mistake_is_left_alone_until_it_changes() {
    let machine = Machine::new();
    let host = machine.put(PATH, b"mute = 7\n").0.host();
    let file = SettingsFile::new(&host, schema());
    file.save(SCALE.set_to(75));
    let wakes = Arc::new(AtomicU32::new(0));
    let counted = Arc::clone(&wakes);
    host.waker.set(move || _ = counted.fetch_add(1, Ordering::Relaxed));
    wakes.store(0, Ordering::Relaxed);
    // Work that is done within the call would wake the frontend for its task's sake.
    let retry = || {
        machine.0.workers.hold(Some(Queue::Writes));
        file.write_soon();
        machine.0.workers.release();
    };

    // Another try would meet this lock, and tell of that instead.
    let turn = host.storage.lock(&host.settings_path.with_file_name(".settings.lock")).unwrap();
    retry();
    assert!(file.fault().unwrap().to_string().contains("mend it first"));
    assert_eq!(wakes.load(Ordering::Relaxed), 0);
    drop(turn);

    machine.put(PATH, b"mute = true\n");
    retry();
    assert_eq!(machine.read(PATH), b"mute = true\nscale = 75\n");
    assert_eq!(wakes.load(Ordering::Relaxed), 1);
}

#[test]
fn no_default_key_does_two_things_on_one_screen() {
    let groups = schema().keys;
    let (general, others) = groups.split_first().unwrap();
    for group in others {
        let mut seen = HashSet::new();
        for key in general.bindings.iter().chain(&group.bindings).flat_map(|it| it.defaults) {
            assert!(seen.insert(key), "{key} in {}", group.table);
        }
    }
}

#[test]
fn the_manual_gives_every_setting_and_key_with_its_default() {
    let manual = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/settings.md"));
    let mut missing = Vec::new();
    let mut check = |table: &str, name: &str, default: String| {
        let heading = if table.is_empty() { "General".to_owned() } else { format!("`[{table}]`") };
        let row = format!("| `{name}` | {default} |");
        if !manual.split("\n## ").any(|part| part.starts_with(&heading) && part.contains(&row)) {
            missing.push(format!("{heading} {row}"));
        }
    };
    for setting in schema().settings {
        let default = match setting.value(&Settings::default()) {
            Value::Switch(is_on) => format!("`{is_on}`"),
            Value::Number(number) => format!("`{number}`"),
            Value::Choice(name) => format!("`\"{name}\"`"),
            Value::Name(_) => "`\"\"`".to_owned(),
            Value::Keys(_) | Value::Tenths(_) => unreachable!(),
        };
        check(setting.about().table, setting.about().name, default);
    }
    for group in schema().keys {
        for binding in group.bindings {
            let keys: Vec<_> = binding.defaults.iter().map(|key| format!("`{key}`")).collect();
            check(group.table, binding.name, keys.join(" "));
        }
    }
    assert!(missing.is_empty(), "{missing:#?}");
}

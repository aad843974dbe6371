use std::fs;

use super::*;
use crate::host::settings_file;
use crate::settings::general::{MUTE, SCALE, THEME};
use crate::{app, games};

fn schema() -> Schema {
    app::schema(games::ALL)
}

fn setting(table: &str, name: &str) -> &'static Setting {
    schema().settings.into_iter().find(|it| (it.table, it.name) == (table, name)).unwrap()
}

/// `typed` must read as `clean` does, which must set something.
#[track_caller]
fn check_same(typed: &str, clean: &str) {
    let (expected, mistakes) = read(clean, &schema());
    assert!(expected != Settings::default() && mistakes.is_empty());
    assert_eq!(read(typed, &schema()), (expected, vec![]), "{typed}");
}

#[track_caller]
fn check_mistakes(typed: &str, expected: &[&str]) {
    let mistakes: Vec<_> = read(typed, &schema()).1.iter().map(Mistake::to_string).collect();
    assert_eq!(mistakes, expected);
}

#[track_caller]
fn check_edit(before: &str, change: Change, after: &str) {
    assert_eq!(edit(before, &[change]).unwrap(), after);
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
            "line 5: das must be a whole number from 0 to 1000",
            "line 7: keys must be a list of names, such as [\"Left\", \"A\"]",
        ],
    );
}

#[test]
fn a_wrong_value_costs_only_itself() {
    let (settings, _) = read("scale = 9000\nmute = true", &schema());
    assert_eq!([settings.get(&SCALE), settings.get(&MUTE)], [100, 1]);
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
                assert!(read(&damaged, &schema()).1.iter().all(|mistake| mistake.line <= lines));
            }
        }
    }
}

#[test]
fn writing_keeps_all_else_as_it_was() {
    check_edit(
        "# Mine\r\nTheme  =  'dark' # at night\r\nlater = [1,  2]\r\n",
        Change::Value(&THEME, 1),
        "# Mine\r\nTheme  =  \"light\" # at night\r\nlater = [1,  2]\r\n",
    );
    check_edit("# Mine\n", Change::Value(&MUTE, 1), "# Mine\nmute = true\n");
    check_edit("theme = Dark\n", Change::Value(&MUTE, 1), "theme = \"Dark\"\nmute = true\n");
    check_edit(
        "[BLOCKS]\narr = 0 # fast\n",
        Change::Value(setting("blocks", "das"), 90),
        "[BLOCKS]\narr = 0 # fast\ndas = 90\n",
    );
    let flag = || Change::Keys(("keys.mines", "flag"), vec![Key::Char('g'), Key::Tab]);
    check_edit("", flag(), "[keys.mines]\nflag = [\"G\", \"Tab\"]\n");
    check_same(&edit("keys = {}", &[flag()]).unwrap(), "keys.mines.flag = ['g', 'tab']");
}

#[test]
fn files_are_read_in_any_encoding_and_one_with_a_mistake_is_never_written() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    let saved = |before: &[u8]| {
        fs::write(&path, before).unwrap();
        let saved = settings_file::save(&path, &[Change::Value(&SCALE, 75)]);
        (saved.is_ok(), fs::read(&path).unwrap())
    };
    let utf16: Vec<u8> =
        "\u{FEFF}mute = true # é\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(saved(&utf16), (true, "mute = true # é\r\nscale = 75\r\n".into()));
    assert_eq!(
        saved("\u{FEFF}mute = true\n".as_bytes()),
        (true, "\u{FEFF}mute = true\nscale = 75\n".into())
    );
    assert!(settings_file::load(&path).0.is_on(&MUTE));
    for broken in [&b"# caf\xE9\n"[..], b"[mines\n", b"\nmute = 7\n"] {
        assert_eq!(saved(broken), (false, broken.into()));
    }
    let told = settings_file::load(&path).1[0].to_string();
    assert!(
        told.ends_with(
            "settings.toml, line 2: mute must be true or false; using the default for now"
        )
    );
}

#[test]
fn every_default_can_be_written_and_read_back() {
    let Schema { settings, keys } = schema();
    let mut changes: Vec<_> = settings.iter().map(|&it| Change::Value(it, it.default)).collect();
    for group in &keys {
        let bindings = group.bindings.iter();
        changes.extend(bindings.map(|it| Change::Keys((group.table, it.name), it.defaults.into())));
    }
    let mut expected = Settings::default();
    for change in &changes {
        expected.apply(change.clone());
    }
    assert_eq!(expected.values.len() + expected.keys.len(), changes.len(), "two share a name");
    assert_eq!(read(&edit("", &changes).unwrap(), &schema()), (expected, vec![]));
}

#[test]
fn no_default_key_does_two_things_on_one_screen() {
    let groups = schema().keys;
    let (general, others) = groups.split_first().unwrap();
    for group in others {
        let mut seen = std::collections::HashSet::new();
        for key in general.bindings.iter().chain(&group.bindings).flat_map(|it| it.defaults) {
            assert!(seen.insert(key), "{key} in {}", group.table);
        }
    }
}

#[test]
fn the_manual_gives_every_setting_and_key_with_its_default() {
    let manual =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/settings.md")).unwrap();
    let mut missing = Vec::new();
    let mut check = |table: &str, name: &str, default: String| {
        let heading = if table.is_empty() { "General".to_owned() } else { format!("`[{table}]`") };
        let row = format!("| `{name}` | {default} |");
        if !manual.split("\n## ").any(|part| part.starts_with(&heading) && part.contains(&row)) {
            missing.push(format!("{heading} {row}"));
        }
    };
    for setting in schema().settings {
        check(setting.table, setting.name, format!("`{}`", write_value(setting, setting.default)));
    }
    for group in schema().keys {
        for binding in group.bindings {
            let keys: Vec<_> = binding.defaults.iter().map(|key| format!("`{key}`")).collect();
            check(group.table, binding.name, keys.join(" "));
        }
    }
    assert!(missing.is_empty(), "{missing:#?}");
}

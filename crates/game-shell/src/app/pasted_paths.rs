//! Paths as terminals and file managers paste or drop them.

use std::path::{Path, PathBuf};

use game_core::text;
use percent_encoding::percent_decode_str;

use crate::host::Storage;

/// More text than this is not looked at as paths.
const LONGEST: usize = 64 << 10;

/// The files and folders that `pasted` names; none unless all are there. `~` stands for `home`.
pub(crate) fn existing(pasted: &str, home: &Path, storage: &dyn Storage) -> Vec<PathBuf> {
    let exists = |path: &Path| storage.stamp(path).is_some() || storage.entries(path).is_ok();
    find(pasted, home, exists).unwrap_or_default()
}

fn find(pasted: &str, home: &Path, exists: impl Fn(&Path) -> bool) -> Option<Vec<PathBuf>> {
    if pasted.len() > LONGEST {
        return None;
    }
    let mut paths = Vec::new();
    for line in lines(pasted) {
        // A backslash parts folders on Windows and escapes elsewhere, so the plain reading goes first.
        let plain = [line, line.trim_matches(['"', '\''])].map(|it| vec![it.to_owned()]);
        let quoted =
            line.split('"').filter(|it| !it.trim().is_empty()).map(str::to_owned).collect();
        let readings = plain.into_iter().chain(shell_words::split(line)).chain([quoted]);
        let mut readings =
            readings.map(|words| words.iter().map(|it| path(it, home)).collect::<Vec<_>>());
        paths.extend(readings.find(|paths| paths.iter().all(|path| exists(path)))?);
    }
    Some(paths)
}

/// The path that `pasted` seems meant to be, for saying that nothing is there.
pub(crate) fn meant(pasted: &str, home: &Path) -> Option<PathBuf> {
    let line = lines(pasted).next()?.trim_matches(['"', '\'']);
    let has_drive = line.get(1..3) == Some(":\\");
    let is_rooted = line.starts_with(['/', '\\']) || line.starts_with("file:") || has_drive;
    (is_rooted || line.starts_with("~/")).then(|| path(line, home))
}

/// GNOME's file manager says what to do with the files in a line before them.
fn lines(pasted: &str) -> impl Iterator<Item = &str> {
    let lines = text::lines(pasted).map(|line| line.trim().trim_matches('\u{FEFF}'));
    lines.filter(|line| !matches!(*line, "" | "copy" | "cut" | "x-special/nautilus-clipboard"))
}

fn path(word: &str, home: &Path) -> PathBuf {
    if let Some(address) = word.strip_prefix("file:") {
        // The machine's name may stand between the second slash and the third.
        let from_machine = address.strip_prefix("//").and_then(|it| it.get(it.find('/')?..));
        let decoded = percent_decode_str(from_machine.unwrap_or(address)).decode_utf8_lossy();
        let has_drive = decoded.starts_with('/') && decoded.get(2..3) == Some(":");
        return decoded[usize::from(has_drive)..].into();
    }
    match word.strip_prefix('~') {
        Some("") => home.to_owned(),
        Some(rest) if rest.starts_with(['/', '\\']) => home.join(&rest[1..]),
        _ => word.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILES: [&str; 6] =
        ["/me", "/me/a b.avf", "/me/it's 雷.rmv", "/me/100%25", r"C:\old games\a.avf", "C:/a.avf"];

    #[track_caller]
    fn check(pasted: &str, expected: &[usize]) {
        let found = find(pasted, "/me".as_ref(), |path| FILES.iter().any(|it| path == *it));
        let expected: Vec<_> = expected.iter().map(|&place| PathBuf::from(FILES[place])).collect();
        assert_eq!(found.unwrap_or_default(), expected, "{pasted}");
    }

    #[test]
    fn a_path_is_found_however_it_is_quoted() {
        for pasted in [
            "/me/a b.avf\r\n",
            "'/me/a b.avf' ",
            "\"/me/a b.avf\"",
            r"/me/a\ b.avf ",
            r"~/a\ b.avf",
            "file:///me/a%20b.avf\r\n",
            "file://laptop/me/a%20b.avf",
            "x-special/nautilus-clipboard\ncopy\nfile:///me/a%20b.avf\n",
        ] {
            check(pasted, &[1]);
        }
        check("~", &[0]);
        check(r"'/me/it'\''s 雷.rmv'", &[2]);
        check("file:///me/it's%20%E9%9B%B7.rmv", &[2]);
        check("/me/100%25", &[3]);
        check(r#""C:\old games\a.avf""#, &[4]);
        check("file:///C:/a.avf", &[5]);
    }

    #[test]
    fn several_are_found_together_or_not_at_all() {
        check(r"/me/a\ b.avf '/me/100%25'", &[1, 3]);
        check("file:///me/a%20b.avf\nfile:///me", &[1, 0]);
        check("/me /nobody", &[]);
        check(" \n", &[]);
    }
}

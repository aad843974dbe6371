//! The text of `settings.toml`.

#[cfg(test)]
mod tests;

use std::ops::Range;

use game_core::text;
use toml_edit::{Array, Document, Item, Table, TableLike, Value};

use super::{Change, Kind, Schema, Setting, Settings};
use crate::input::Key;

/// Each costs a reading of the whole file, and there are not this many settings.
const MOST_BARE_WORDS: usize = 250;

/// Something wrong in the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub(crate) struct Mistake {
    line: usize,
    cause: String,
}

impl Mistake {
    fn at(text: &str, span: Option<Range<usize>>, cause: String) -> Self {
        let before = &text.as_bytes()[..span.map_or(0, |span| span.start.min(text.len()))];
        Self { line: before.split(|&byte| byte == b'\n').count(), cause }
    }
}

/// The settings in `text`. What is mistaken keeps its default; unknown keys are no mistake.
pub(crate) fn read(text: &str, schema: &Schema) -> (Settings, Vec<Mistake>) {
    let document = match parse(text) {
        Ok(document) => document,
        Err(mistake) => return (Settings::default(), vec![mistake]),
    };
    let (mut settings, mut mistakes) = (Settings::default(), Vec::new());
    let mut take = |table: &str, name: &str, read: &dyn Fn(&Item) -> Result<Change, String>| {
        let found = find(document.as_item(), table, name);
        match found
            .and_then(|item| item.map(|item| read(item).map_err(|cause| (item, cause))).transpose())
        {
            Ok(Some(change)) => settings.apply(change),
            Ok(None) => {}
            Err((item, cause)) => mistakes.push(Mistake::at(document.raw(), item.span(), cause)),
        }
    };
    for &setting in &schema.settings {
        take(setting.table, setting.name, &|item| {
            let value = read_value(setting, item).filter(|&value| setting.limited(value) == value);
            value.map(|value| Change::Value(setting, value)).ok_or(format!(
                "{} must be {}",
                setting.name,
                setting.allowed()
            ))
        });
    }
    for group in &schema.keys {
        for binding in &group.bindings {
            take(group.table, binding.name, &|item| {
                Ok(Change::Keys((group.table, binding.name), read_keys(item)?))
            });
        }
    }
    mistakes.sort_by_key(|mistake| mistake.line);
    mistakes.dedup_by_key(|mistake| mistake.line);
    (settings, mistakes)
}

/// Reads TOML, and also the values that it refuses though they can mean only one thing: `True`, `Dark`.
fn parse(typed: &str) -> Result<Document<String>, Mistake> {
    if let Ok(document) = Document::parse(typed.to_owned()) {
        return Ok(document);
    }
    // Text pasted from a web page brings blanks and line ends that TOML does not know.
    let plain = typed.replace(|blank: char| blank.is_whitespace() && !blank.is_ascii(), " ");
    let (mut text, mut quoted) =
        (text::lines(&plain).flat_map(|line| [line, "\n"]).collect::<String>(), 0);
    loop {
        let error = match Document::parse(text.clone()) {
            Ok(document) => return Ok(document),
            Err(error) => error,
        };
        let cause = match error.span().and_then(|span| bare_word(&text, span.start)) {
            Some(word) if word.is_empty() => "a value is missing",
            Some(word) if quoted < MOST_BARE_WORDS => {
                text.insert(word.end, '"');
                text.insert(word.start, '"');
                quoted += 1;
                continue;
            }
            _ => error.message().trim(),
        };
        return Err(Mistake::at(&text, error.span(), cause.to_owned()));
    }
}

/// The value without quotes that stands around the byte `at`, if one does.
fn bare_word(text: &str, at: usize) -> Option<Range<usize>> {
    let (before, after) = text.split_at_checked(at)?;
    before.rsplit('\n').next()?.find('=')?;
    let start = before.rfind(['=', '[', ','])? + 1;
    let end = at + after.find([',', ']', '}', '#', '\r', '\n']).unwrap_or(after.len());
    let start = end - text[start..end].trim_start().len();
    let word = text[start..end].trim_end();
    (!word.contains(['"', '\'', '\\', '=', '[', ']', '{', '}', '#']))
        .then(|| start..start + word.len())
}

/// `text` with `changes`, keeping its comments, layout and unknown keys. It must have no mistakes.
pub(crate) fn edit(text: &str, changes: &[Change]) -> Option<String> {
    let mut document = parse(text).ok()?.into_mut();
    // With no key to belong to, comments would end up below the new ones.
    let heading = if document.is_empty() { document.to_string() } else { String::new() };
    let heading = heading.trim_end();
    if !heading.is_empty() {
        document.set_trailing("");
    }
    changes.iter().try_for_each(|change| set(document.as_table_mut(), change))?;
    let edited = format!("{heading}{}{document}", if heading.is_empty() { "" } else { "\n" });
    Some(if text.contains("\r\n") {
        edited.replace("\r\n", "\n").replace('\n', "\r\n")
    } else {
        edited
    })
}

fn set(mut within: &mut dyn TableLike, change: &Change) -> Option<()> {
    let ((table, name), mut value) = match change {
        Change::Value(setting, value) => {
            ((setting.table, setting.name), write_value(setting, *value))
        }
        Change::Keys(address, keys) => {
            (*address, keys.iter().map(Key::to_string).collect::<Array>().into())
        }
    };
    for part in parts(table) {
        let part = spelling(within, part).to_owned();
        if !within.contains_key(&part) {
            let mut fresh = Table::new();
            fresh.set_implicit(true);
            within.insert(&part, Item::Table(fresh));
        }
        within = within.get_mut(&part)?.as_table_like_mut()?;
    }
    let name = spelling(within, name).to_owned();
    match within.get_mut(&name).and_then(Item::as_value_mut) {
        Some(old) => {
            value.decor_mut().clone_from(old.decor());
            *old = value;
        }
        None => _ = within.insert(&name, Item::Value(value)),
    }
    Some(())
}

fn parts(table: &str) -> impl Iterator<Item = &str> {
    table.split('.').filter(|part| !part.is_empty())
}

/// The entries that are called `name`, in either case and with `-` or `_`.
fn entries<'a>(table: &'a dyn TableLike, name: &str) -> impl Iterator<Item = (&'a str, &'a Item)> {
    table.iter().filter(move |(key, _)| key.replace('-', "_").eq_ignore_ascii_case(name))
}

/// How the file spells `name`.
fn spelling<'a>(table: &'a dyn TableLike, name: &'a str) -> &'a str {
    entries(table, name).next().map_or(name, |(key, _)| key)
}

fn find<'a>(
    root: &'a Item,
    table: &'a str,
    name: &'a str,
) -> Result<Option<&'a Item>, (&'a Item, String)> {
    let (mut item, mut item_name) = (root, "");
    for part in parts(table).chain([name]) {
        let within = item
            .as_table_like()
            .ok_or_else(|| (item, format!("{item_name} must be a table, as in [{table}]")))?;
        let mut found = entries(within, part);
        let Some((_, inner)) = found.next() else { return Ok(None) };
        if let Some((_, again)) = found.next() {
            return Err((again, format!("{part} is there twice; keep one")));
        }
        (item, item_name) = (inner, part);
    }
    Ok(Some(item))
}

fn read_value(setting: &Setting, item: &Item) -> Option<u32> {
    let word = item.as_str().map(|typed| {
        let clean: String = typed.chars().map(text::fold).collect();
        clean.trim_matches([' ', '“', '”', '‘', '’']).to_lowercase().replace([' ', '_'], "-")
    });
    match (&setting.kind, word.as_deref()) {
        (Kind::Switch, None) => {
            item.as_bool().map(u32::from).or(item.as_integer().and_then(|it| it.try_into().ok()))
        }
        (Kind::Switch, Some("true" | "on" | "yes")) => Some(1),
        (Kind::Switch, Some("false" | "off" | "no")) => Some(0),
        (Kind::Number { .. }, None) => item.as_integer()?.try_into().ok(),
        (Kind::Number { zero, .. }, Some(word)) if *zero == Some(word) => Some(0),
        (Kind::Number { unit, .. }, Some(word)) => {
            word.strip_suffix(unit.trim()).unwrap_or(word).trim_end_matches('-').parse().ok()
        }
        (Kind::Choice(names), Some(word)) => {
            names.iter().position(|&name| name == word).map(|place| place as u32)
        }
        _ => None,
    }
}

fn write_value(setting: &Setting, value: u32) -> Value {
    match setting.kind {
        Kind::Switch => (value != 0).into(),
        Kind::Number { .. } => i64::from(value).into(),
        Kind::Choice(names) => names[value as usize].into(),
    }
}

fn read_keys(item: &Item) -> Result<Vec<Key>, String> {
    let names: Option<Vec<&str>> = match item.as_array() {
        Some(list) => list.iter().map(Value::as_str).collect(),
        None => item.as_str().map(|name| vec![name]),
    };
    let names = names.ok_or("keys must be a list of names, such as [\"Left\", \"A\"]")?;
    names.into_iter().map(|name| name.parse().map_err(|unknown| format!("{unknown}"))).collect()
}

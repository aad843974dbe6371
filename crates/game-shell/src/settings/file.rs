//! The text of `settings.toml`.

use toml_edit::{Array, Document, DocumentMut, Item, Table, TableLike, Value};

use super::{Change, Kind, Schema, Setting, Settings};
use crate::input::Key;

/// Something wrong in the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub(crate) struct Mistake {
    line: usize,
    cause: String,
}

/// The settings in `text`. What is mistaken keeps its default; unknown keys are no mistake.
pub(crate) fn read(text: &str, schema: &Schema) -> (Settings, Vec<Mistake>) {
    let mistake = |span: Option<std::ops::Range<usize>>, cause| {
        let before = &text.as_bytes()[..span.map_or(0, |span| span.start.min(text.len()))];
        Mistake { line: before.split(|&byte| byte == b'\n').count(), cause }
    };
    let document = match Document::parse(text) {
        Ok(document) => document,
        Err(error) => {
            return (
                Settings::default(),
                vec![mistake(error.span(), error.message().trim().to_owned())],
            );
        }
    };
    let (mut settings, mut mistakes) = (Settings::default(), Vec::new());
    let mut take = |table: &str, name: &str, read: &dyn Fn(&Item) -> Result<Change, String>| {
        let found = find(document.as_item(), table, name);
        match found
            .and_then(|item| item.map(|item| read(item).map_err(|cause| (item, cause))).transpose())
        {
            Ok(Some(change)) => settings.apply(change),
            Ok(None) => {}
            Err((item, cause)) => mistakes.push(mistake(item.span(), cause)),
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
    mistakes.dedup();
    (settings, mistakes)
}

/// `text` with one change, keeping its comments, layout and unknown keys. It must have no mistakes.
pub(crate) fn edit(text: &str, change: &Change) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    let ((table, name), mut value) = match change {
        Change::Value(setting, value) => {
            ((setting.table, setting.name), write_value(setting, *value))
        }
        Change::Keys(address, keys) => {
            (*address, keys.iter().map(Key::to_string).collect::<Array>().into())
        }
    };
    let mut within: &mut dyn TableLike = document.as_table_mut();
    for part in parts(table) {
        let mut fresh = Table::new();
        fresh.set_implicit(true);
        let part = spelling(within, part).to_owned();
        within = within.entry(&part).or_insert(Item::Table(fresh)).as_table_like_mut()?;
    }
    let name = spelling(within, name).to_owned();
    match within.get_mut(&name).and_then(Item::as_value_mut) {
        Some(old) => {
            value.decor_mut().clone_from(old.decor());
            *old = value;
        }
        None => _ = within.insert(&name, Item::Value(value)),
    }
    let edited = document.to_string();
    Some(if text.contains("\r\n") {
        edited.replace("\r\n", "\n").replace('\n', "\r\n")
    } else {
        edited
    })
}

fn parts(table: &str) -> impl Iterator<Item = &str> {
    table.split('.').filter(|part| !part.is_empty())
}

/// How the file spells `name`, which may be in another case.
fn spelling<'a>(table: &'a dyn TableLike, name: &'a str) -> &'a str {
    table.iter().map(|(key, _)| key).find(|key| key.eq_ignore_ascii_case(name)).unwrap_or(name)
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
        let Some(inner) = within.get(spelling(within, part)) else { return Ok(None) };
        (item, item_name) = (inner, part);
    }
    Ok(Some(item))
}

fn read_value(setting: &Setting, item: &Item) -> Option<u32> {
    let word = item.as_str().map(|word| word.trim().to_lowercase().replace([' ', '_'], "-"));
    match (&setting.kind, word.as_deref()) {
        (Kind::Switch, None) => item.as_bool().map(u32::from),
        (Kind::Switch, Some("true" | "on")) => Some(1),
        (Kind::Switch, Some("false" | "off")) => Some(0),
        (Kind::Number { .. }, None) => item.as_integer()?.try_into().ok(),
        (Kind::Number { zero, .. }, Some(word)) => {
            word.parse().ok().or((*zero == Some(word)).then_some(0))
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

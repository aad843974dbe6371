//! The text of `settings.toml`.

use std::ops::Range;

use game_core::duel::Name;
use game_core::text;
use toml_edit::{Array, Document, Item, Table, TableLike};

use super::schema::Schema;
use super::setting::{AnySetting, Kind, Notation, Numbers, millis_of_frames};
use super::values::{Address, Change, Settings, Value};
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
    let mut take = |address: Address, read: &dyn Fn(&Item) -> Result<Value, String>| {
        let (item, cause) = match find(document.as_item(), address) {
            Ok(None) => return,
            Ok(Some(item)) => match read(item) {
                Ok(value) => {
                    settings.apply(Change { address, value: Some(value) });
                    return;
                }
                Err(cause) => (item, cause),
            },
            Err(misplaced) => misplaced,
        };
        mistakes.push(Mistake::at(document.raw(), item.span(), cause));
    };
    for &setting in &schema.settings {
        let about = setting.about();
        take((about.table, about.name), &|item| {
            read_value(setting.kind(), item).ok_or_else(|| demand(setting))
        });
    }
    for group in &schema.keys {
        for binding in &group.bindings {
            take((group.table, binding.name), &|item| read_keys(item).map(Value::Keys));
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
    let mut text: String = text::lines(&plain).flat_map(|line| [line, "\n"]).collect();
    let mut quoted = 0;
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
    let (table, name) = change.address;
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
    let Some(mut value) = change.value.as_ref().map(to_toml) else {
        within.remove(&name);
        return Some(());
    };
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

fn find(root: &Item, (table, name): Address) -> Result<Option<&Item>, (&Item, String)> {
    let mut item = root;
    let mut item_name = "";
    for part in parts(table).chain([name]) {
        let within = item
            .as_table_like()
            .ok_or_else(|| (item, format!("{item_name} must be a table, as in [{table}]")))?;
        let mut found = entries(within, part);
        let Some((_, inner)) = found.next() else { return Ok(None) };
        if let Some((_, again)) = found.next() {
            return Err((again, format!("{part} is there twice; keep one")));
        }
        item = inner;
        item_name = part;
    }
    Ok(Some(item))
}

fn read_value(kind: Kind, item: &Item) -> Option<Value> {
    let word = item.as_str().map(|typed| {
        let clean: String = typed.chars().map(text::fold).collect();
        clean.trim_matches([' ', '“', '”', '‘', '’']).to_lowercase().replace([' ', '_'], "-")
    });
    match kind {
        Kind::Switch => read_switch(item, word.as_deref()).map(Value::Switch),
        Kind::Number(numbers) => read_number(numbers, item, word.as_deref()).map(Value::Number),
        Kind::Choice(names) => {
            names().into_iter().find(|&name| Some(name) == word.as_deref()).map(Value::Choice)
        }
        Kind::Name => {
            let typed = item.as_str()?.trim();
            Some(Value::Name((!typed.is_empty()).then(|| Name::new(typed))))
        }
    }
}

fn read_switch(item: &Item, word: Option<&str>) -> Option<bool> {
    match (word, item.as_integer()) {
        (Some("true" | "on" | "yes"), _) | (_, Some(1)) => Some(true),
        (Some("false" | "off" | "no"), _) | (_, Some(0)) => Some(false),
        _ => item.as_bool(),
    }
}

fn read_number(numbers: Numbers, item: &Item, word: Option<&str>) -> Option<u32> {
    let decimal = |digits: &str| digits.trim_end_matches('-').parse::<f64>().ok();
    let frames = |word: &str| {
        let digits = ["frames", "frame", "f"].iter().find_map(|unit| word.strip_suffix(unit));
        digits.filter(|_| numbers.notation == Notation::Millis).and_then(decimal)
    };
    let written = match word {
        None => item.as_float().or(item.as_integer().map(|whole| whole as f64))?,
        Some(word) if numbers.zero == Some(word) => 0.0,
        Some(word) => frames(word)
            .map(millis_of_frames)
            .or_else(|| decimal(word.strip_suffix(numbers.unit.trim()).unwrap_or(word)))?,
    };
    let exact = if numbers.notation == Notation::Tenths { written * 10.0 } else { written };
    let number = exact.round() as u32;
    let is_whole = (exact - f64::from(number)).abs() < 1e-6;
    (is_whole && numbers.limit(number) == Value::Number(number)).then_some(number)
}

/// What is said of a value that the setting does not allow.
fn demand(setting: &dyn AnySetting) -> String {
    let allowed = match setting.kind() {
        Kind::Switch => "true or false".to_owned(),
        Kind::Number(numbers) => {
            let [least, most] = [numbers.least, numbers.most].map(|it| numbers.digits(it));
            match numbers.notation {
                Notation::Whole => format!("a whole number from {least} to {most}"),
                Notation::Millis => {
                    format!("a whole number from {least} to {most}, or frames such as \"6f\"")
                }
                Notation::Tenths => format!("from {least} to {most} in tenths, or 0"),
            }
        }
        Kind::Choice(names) => format!("one of \"{}\"", names().join("\", \"")),
        Kind::Name => "text in quotes".to_owned(),
    };
    format!("{} must be {allowed}", setting.about().name)
}

fn to_toml(value: &Value) -> toml_edit::Value {
    match value {
        &Value::Switch(is_on) => is_on.into(),
        &Value::Number(number) => i64::from(number).into(),
        &Value::Tenths(tenths) => (f64::from(tenths) / 10.0).into(),
        &Value::Choice(name) => name.into(),
        Value::Name(name) => name.as_ref().map_or("", Name::as_str).into(),
        Value::Keys(keys) => keys.iter().map(Key::to_string).collect::<Array>().into(),
    }
}

fn read_keys(item: &Item) -> Result<Vec<Key>, String> {
    let names: Option<Vec<&str>> = match item.as_array() {
        Some(list) => list.iter().map(toml_edit::Value::as_str).collect(),
        None => item.as_str().map(|name| vec![name]),
    };
    let names = names.ok_or("keys must be a list of names, such as [\"Left\", \"A\"]")?;
    names.into_iter().map(|name| name.parse().map_err(|unknown| format!("{unknown}"))).collect()
}

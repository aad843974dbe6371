//! `sweepstack inspect`.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use game_core::blocks::fumen::{Fumen, Page};
use game_core::blocks::{Block, Orientation, Well};
use game_core::mines::{Cell, Layout};
use game_core::text::printable;
use serde::Deserialize;
use serde_json::{Value, json};

use super::facts::Facts;
use super::progress::Progress;
use super::write_json;
use crate::Error;
use crate::document::{self, Document};
use crate::error::warn;

struct Source {
    path: PathBuf,
    /// It was only found in a folder, and nothing says that it is ours to read.
    is_stray: bool,
}

/// One file is always reviewed. Many are only on request, as that takes about twice as long.
pub(super) fn run(named: &[PathBuf], review: bool, json: bool) -> Result<(), Error> {
    let mut sources = Vec::new();
    for path in named {
        gather(path.clone(), &mut sources);
    }
    let mut out = io::BufWriter::new(io::stdout().lock());
    if let ([Source { path, .. }], false) = (&sources[..], named[0].is_dir()) {
        print(path, &document::open(path)?, true, json, &mut out)?;
        return Ok(out.flush()?);
    }

    let (mut read, mut failed) = (0, 0);
    // On a terminal the figures themselves show the progress.
    let (mut progress, is_redirected) = (None, !io::stdout().is_terminal());
    for (done, Source { path, is_stray }) in (0..).zip(&sources) {
        if is_redirected {
            progress.get_or_insert_with(|| Progress::new(sources.len() as u64, "files")).show(done);
        }
        match document::open(path) {
            Ok(document) => {
                read += 1;
                print(path, &document, review, json, &mut out)?;
            }
            Err(_) if *is_stray => {}
            Err(error) => {
                (failed, progress) = (failed + 1, None);
                out.flush()?;
                warn(error);
            }
        }
    }
    out.flush()?;
    match (read, failed) {
        (0, 0) => Err(Error::file("inspect", &named[0], "it holds no replay, board or fumen")),
        (_, 0) => Ok(()),
        _ => Err(Error::failed(format_args!("{failed} of {} could not be read", read + failed))),
    }
}

/// Adds `path`, or else the files in and below it in order of name. Links to folders are not followed.
fn gather(path: PathBuf, sources: &mut Vec<Source>) {
    // A folder that cannot be listed will fail to open, with the reason.
    let Ok(entries) = fs::read_dir(&path) else {
        return sources.push(Source { path, is_stray: false });
    };
    let mut entries: Vec<_> = entries.flatten().collect();
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_cached_key(fs::DirEntry::file_name);
    for entry in entries {
        let path = entry.path();
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            gather(path, sources);
        } else if path.is_file() {
            sources.push(Source { is_stray: !document::has_telling_name(&path), path });
        }
    }
}

fn print(
    source: &Path,
    document: &Document,
    review: bool,
    json: bool,
    out: &mut impl Write,
) -> Result<(), Error> {
    let file = document::as_pasted(source).is_none().then(|| source.to_string_lossy());
    let mut facts = match document {
        Document::Replay { replay, damage } => {
            damage.iter().for_each(warn);
            let mut facts = Facts::of(&replay.summary());
            let notes = replay.notes();
            for (key, name) in [("player", &notes.player), ("program", &notes.program)] {
                facts.0.extend((!name.is_empty()).then(|| (key, name.as_str().into())));
            }
            facts.0.extend(review.then(|| replay.findings()).into_iter().flatten());
            facts
        }
        Document::Board(layout) => board_facts(layout),
        Document::Fumen(fumen) if json => Facts(vec![
            ("game", "blocks".into()),
            ("pages", fumen.pages().iter().map(page_facts).collect()),
        ]),
        Document::Fumen(_) => Facts::default(),
    };
    if json {
        facts.0.extend(file.map(|file| ("file", file.into())));
        return write_json(out, &facts);
    }
    writeln!(out, "{}", printable(file.as_deref().unwrap_or("fumen")))?;
    for (name, value) in &facts.0 {
        for (place, line) in lines(value).iter().enumerate() {
            writeln!(out, "  {:<12} {}", if place == 0 { name } else { "" }, printable(line))?;
        }
    }
    if let Document::Fumen(fumen) = document {
        draw_pages(fumen, out)?;
    }
    Ok(())
}

/// A value for people: a line for each item of a list, and none for nothing.
fn lines(value: &Value) -> Vec<String> {
    match value {
        Value::Null => Vec::new(),
        Value::String(text) => vec![text.clone()],
        Value::Number(number) if number.is_f64() => {
            vec![format!("{:.3}", number.as_f64().unwrap_or_default())]
        }
        Value::Array(items) => items.iter().flat_map(lines).collect(),
        Value::Object(fields) => {
            let field = |(name, value): (&String, &Value)| match <[u16; 2]>::deserialize(value) {
                // JSON counts cells from 0, and people from 1.
                Ok([x, y]) if name == "cell" => format!("{name} {}", Cell::new(x, y)),
                _ => format!("{name} {}", lines(value).join(",")),
            };
            vec![fields.iter().map(field).collect::<Vec<_>>().join("  ")]
        }
        _ => vec![value.to_string()],
    }
}

fn board_facts(layout: &Layout) -> Facts {
    let (size, difficulty) = (layout.size(), layout.difficulty());
    Facts(vec![
        ("game", "mines".into()),
        ("width", size.width().into()),
        ("height", size.height().into()),
        ("mines", layout.spec().mines().into()),
        ("bbbv", difficulty.bbbv.into()),
        ("openings", difficulty.openings.into()),
        ("islands", difficulty.islands.into()),
    ])
}

/// In the words of the fumen tools that players use.
fn page_facts(page: &Page) -> Value {
    let piece = page.piece().map(|pose| {
        let rotation = match pose.orientation {
            Orientation::North => "spawn",
            Orientation::East => "right",
            Orientation::South => "reverse",
            Orientation::West => "left",
        };
        json!({ "type": pose.piece.letter(), "rotation": rotation, "x": pose.pivot.x, "y": pose.pivot.y })
    });
    let rows: Vec<_> = rows(page.well()).iter().map(|row| row.replace('#', "X")).collect();
    json!({ "rows": rows, "piece": piece, "comment": page.comment() })
}

fn draw_pages(fumen: &Fumen, out: &mut impl Write) -> io::Result<()> {
    for (number, page) in (1..).zip(fumen.pages()) {
        let mut well = page.well().clone();
        let mut heading = format!("  page {number}");
        if let Some(pose) = page.piece() {
            heading = format!("{heading}, with {}", pose.piece);
            pose.cells()
                .into_iter()
                .for_each(|cell| well.set(cell, Some(Block::Piece(pose.piece))));
        }
        writeln!(out, "{}", format!("{heading}  {}", printable(page.comment())).trim_end())?;
        rows(&well).iter().try_for_each(|row| writeln!(out, "    {row}"))?;
    }
    Ok(())
}

fn rows(well: &Well) -> Vec<String> {
    well.to_string().split_terminator('/').map(str::to_owned).collect()
}

//! `sweepstack inspect`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use game_core::blocks::coach::Review;
use game_core::blocks::fumen::{Fumen, Page};
use game_core::blocks::{Block, Blocks, Orientation, SetUp, Well};
use game_core::mines::{Cell, Mines};
use game_core::text::printable;
use serde::Deserialize;
use serde_json::{Value, json};

use super::json::write_json;
use super::marks;
use super::progress::Progress;
use crate::cli::report::warn;
use crate::command::{Options, document, facts};
use crate::error::Error;
use crate::games::document::{Document, Documents, has_telling_name};
use crate::host::Host;
use crate::library::Facts;

struct Source {
    path: PathBuf,
    /// It was only found in a folder, and nothing says that it is ours to read.
    is_stray: bool,
}

/// The slow parts. One file always gets them, and many get them only on request.
#[derive(Clone, Copy)]
pub(super) struct Depth {
    pub(super) review: bool,
    pub(super) zini: bool,
}

pub(super) fn run(
    named: &[PathBuf],
    mut depth: Depth,
    options: &Options,
    host: &Host,
) -> Result<(), Error> {
    let sources: Vec<Source> = named.iter().flat_map(|path| sources_at(path, host)).collect();
    let is_one_source = sources.len() == 1 && !named[0].is_dir();
    let mut out = io::BufWriter::new(io::stdout().lock());
    let mut read = 0;
    let mut failed = 0;
    // On a terminal the figures themselves show the progress.
    let is_redirected = !io::stdout().is_terminal();
    let mut progress = Progress::new("files");
    for (done, Source { path, is_stray }) in (0..).zip(&sources) {
        if is_redirected {
            progress.show(done, sources.len() as u64);
        }
        let entries = match document::open(path, host) {
            Ok(documents) => numbered(documents, options.entry),
            Err(_) if *is_stray => continue,
            Err(error) => vec![Err(error)],
        };
        let is_alone = is_one_source && entries.len() == 1;
        if is_alone {
            progress.wipe();
            depth = Depth { review: true, zini: true };
        }
        for entry in entries {
            match entry {
                Ok((origin, document)) => {
                    read += 1;
                    print(&origin, &document, depth, options.json, &mut out)?;
                }
                Err(error) if is_alone => return Err(error),
                Err(error) => {
                    failed += 1;
                    progress.wipe();
                    out.flush()?;
                    warn(error);
                }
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

/// `path`, or else the files in and below it.
fn sources_at(path: &Path, host: &Host) -> Vec<Source> {
    // A folder among them is one that could not be listed.
    let is_stray = |path: &Path| !has_telling_name(path) && !path.is_dir();
    let found = |path: PathBuf| Source { is_stray: is_stray(&path), path };
    match host.storage.files_below(path) {
        Ok(files) => files.into_iter().map(found).collect(),
        // What cannot be listed is a file, or else will fail to open, with the reason.
        Err(_) => vec![Source { path: path.to_owned(), is_stray: false }],
    }
}

/// Where a document came from.
struct Origin {
    /// `None` for a text that was given itself.
    file: Option<String>,
    /// Its number from 1, if there are others beside it.
    entry: Option<usize>,
}

/// All of `documents`, or only the `wanted` one.
fn numbered(documents: Documents, wanted: Option<usize>) -> Vec<Result<(Origin, Document), Error>> {
    let file = documents.file.clone();
    let has_several = documents.entries.len() > 1;
    let entries = match wanted {
        Some(number) => vec![(number, documents.pick(wanted))],
        None => (1..).zip(documents.entries).collect(),
    };
    let with_origin = |(number, document): (usize, Result<Document, Error>)| {
        Ok((Origin { file: file.clone(), entry: has_several.then_some(number) }, document?))
    };
    entries.into_iter().map(with_origin).collect()
}

fn print(
    origin: &Origin,
    document: &Document,
    Depth { review, zini }: Depth,
    json: bool,
    out: &mut impl Write,
) -> Result<(), Error> {
    let mut facts = Facts::default();
    let mut drawn_review = None;
    match document {
        Document::Replay { game, damage } => {
            damage.iter().for_each(warn);
            // People are shown the marks of a block game as wells, and not as figures.
            let drawn = game.of::<Blocks>().filter(|_| review && !json);
            facts = facts::of_game(game.as_ref(), review && drawn.is_none());
            drawn_review = drawn.and_then(|replay| Review::of(replay, &|| false));
            if review && let Some(replay) = game.of::<Mines>() {
                facts::add_lost_time(&mut facts, replay, json);
            }
        }
        Document::Board(board) => facts = facts::of_board(board),
        Document::Position(position) => facts = facts::of_position(position),
        Document::SetUp(set_up) => facts = set_up_facts(set_up),
        Document::Fumen(fumen) if json => {
            facts.add("game", "blocks");
            facts.add("pages", fumen.pages().iter().map(page_facts).collect::<Value>());
        }
        Document::Fumen(_) => {}
    }
    if zini {
        facts::add_fewest_clicks(&mut facts, document);
    }
    if json {
        if let Some(file) = &origin.file {
            facts.add("file", file.as_str());
        }
        if let Some(entry) = origin.entry {
            facts.add("entry", entry);
        }
        return write_json(out, &facts);
    }
    let name = printable(origin.file.as_deref().unwrap_or(kind(document)));
    match origin.entry {
        Some(entry) => writeln!(out, "{name}, entry {entry}")?,
        None => writeln!(out, "{name}")?,
    }
    for (name, value) in facts.iter() {
        for (place, line) in lines(value).iter().enumerate() {
            writeln!(out, "  {:<17} {}", if place == 0 { name } else { "" }, printable(line))?;
        }
    }
    if let Document::Fumen(fumen) = document {
        draw_pages(fumen, out)?;
    }
    if let Some(review) = drawn_review {
        marks::print(&review, out)?;
    }
    Ok(())
}

fn kind(document: &Document) -> &'static str {
    match document {
        Document::Replay { .. } => "replay",
        Document::Board(_) => "board",
        Document::Position(_) => "position",
        Document::Fumen(_) => "fumen",
        Document::SetUp(_) => "well",
    }
}

/// A value for people: a line for each item of a list, and none for nothing.
fn lines(value: &Value) -> Vec<String> {
    match value {
        Value::Null => Vec::new(),
        Value::String(text) => text.lines().map(str::to_owned).collect(),
        Value::Number(number) if number.is_f64() => {
            vec![format!("{:.3}", number.as_f64().unwrap_or_default())]
        }
        // JSON counts cells from 0, and people from 1.
        Value::Array(items) => match <[u16; 2]>::deserialize(value) {
            Ok([x, y]) => vec![Cell::new(x, y).to_string()],
            Err(_) => items.iter().flat_map(lines).collect(),
        },
        Value::Object(fields) => {
            let field = |(name, value): (&String, &Value)| {
                let words = lines(value).join(" ");
                (!words.is_empty()).then(|| format!("{name} {words}"))
            };
            vec![fields.iter().filter_map(field).collect::<Vec<_>>().join("  ")]
        }
        _ => vec![value.to_string()],
    }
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
    json!({ "rows": fumen_rows(page.well()), "piece": piece, "comment": page.comment() })
}

fn set_up_facts(set_up: &SetUp) -> Facts {
    let mut facts = Facts::default();
    facts.add("game", "blocks");
    facts.add("rows", fumen_rows(&set_up.well));
    facts.add("queue", set_up.queue.iter().map(|piece| piece.letter()).collect::<String>());
    facts.add("hold", set_up.hold.map(|piece| piece.to_string()));
    facts.add("lines", set_up.lines);
    facts
}

fn fumen_rows(well: &Well) -> Vec<String> {
    rows(well).iter().map(|row| row.replace('#', "X")).collect()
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

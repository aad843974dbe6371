//! `sweepstack convert`.

use std::fmt::Display;
use std::path::Path;

use game_core::blocks::Blocks;
use game_core::blocks::fumen::Fumen;
use game_core::mines::{Mines, formats};

use crate::cli::report::warn;
use crate::command::document;
use crate::error::Error;
use crate::games::CATALOG;
use crate::games::document::{Document, extension};
use crate::host::Host;
use crate::library::Store;

/// What can be written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    Rawvf,
    Mbf,
    Text,
    Fumen,
    Replay,
}

pub(super) fn run(
    input: &Path,
    output: &Path,
    entry: Option<usize>,
    host: &Host,
) -> Result<(), Error> {
    let target = match extension(output).as_str() {
        "rawvf" => Target::Rawvf,
        "mbf" | "abf" => Target::Mbf,
        "txt" => Target::Text,
        "fumen" => Target::Fumen,
        "sweep" => Target::Replay,
        _ => {
            return Err(Error::usage(format_args!(
                "cannot tell what to write to {}; end its name in .rawvf, .mbf, .abf, .txt, .fumen or .sweep",
                output.display()
            )));
        }
    };
    let documents = document::open(input, host)?;
    let count = documents.entries.len();
    let chosen = if entry.is_some() { vec![documents.pick(entry)] } else { documents.entries };
    let mut bytes = Vec::new();
    let is_alone = chosen.len() == 1;
    for document in chosen {
        let document = document?;
        let makes_a_list = match document {
            Document::Fumen(_) => target == Target::Fumen,
            Document::Position(_) => target == Target::Text,
            _ => false,
        };
        if !is_alone && !makes_a_list {
            return Err(Error::usage(format_args!(
                "the input holds {count} entries, and the output takes one; choose it with --entry N"
            )));
        }
        if let Document::Replay { damage: Some(damage), .. } = &document {
            warn(damage);
        }
        bytes.extend(
            encode(&document, target).map_err(|cause| Error::file("write", output, cause))?,
        );
        if let Some(game) = document.game() {
            Store::new(host, CATALOG).mark_seen(game)?;
        }
    }
    host.storage.replace(output, &bytes).map_err(|cause| Error::io("write", output, &cause))
}

fn encode(document: &Document, target: Target) -> Result<Vec<u8>, String> {
    fn reason(cause: impl Display) -> String {
        cause.to_string()
    }
    let replay = document.game();
    let layout = || document.layout().ok_or("the input holds no Minesweeper board");
    Ok(match (target, document) {
        (Target::Text, Document::Position(position)) => position.to_string().into(),
        (Target::Text, Document::SetUp(set_up)) => {
            let rows = set_up.well.to_string().replace('/', "\n");
            format!("{rows}\n").into()
        }
        (Target::Text, _) => layout()?.to_string().into(),
        (Target::Mbf, _) => formats::to_mbf(&layout()?).map_err(reason)?,
        (Target::Replay, _) => replay.ok_or("the input is not a replay")?.to_bytes(),
        (Target::Rawvf, _) => {
            let game = replay.and_then(|replay| replay.of::<Mines>());
            formats::to_rawvf(game.ok_or("the input is not a Minesweeper replay")?)
                .map_err(reason)?
                .into()
        }
        (Target::Fumen, Document::Fumen(fumen)) => format!("{fumen}\n").into(),
        (Target::Fumen, Document::SetUp(set_up)) => {
            format!("{}\n", Fumen::from_set_up(set_up).map_err(reason)?).into()
        }
        (Target::Fumen, _) => {
            let game = replay.and_then(|replay| replay.of::<Blocks>());
            let fumen = Fumen::from_replay(game.ok_or("the input is not a falling-block game")?);
            format!("{}\n", fumen.map_err(reason)?).into()
        }
    })
}

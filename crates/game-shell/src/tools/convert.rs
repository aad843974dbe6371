//! `sweepstack convert`.

use std::fmt::Display;
use std::path::Path;

use game_core::blocks::fumen::Fumen;
use game_core::mines::formats;

use crate::Error;
use crate::document::{self, Document};
use crate::error::warn;
use crate::games::blocks::BlocksPresenter;
use crate::games::mines::MinesPresenter;
use crate::host::{Store, files};

/// What can be written.
#[derive(Clone, Copy)]
enum Target {
    Rawvf,
    Mbf,
    Text,
    Fumen,
    Replay,
}

pub(super) fn run(input: &Path, output: &Path) -> Result<(), Error> {
    let target = match document::extension(output).as_str() {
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
    // Links are followed here as they are in writing. A second hard link is replaced, not written through.
    if input
        .canonicalize()
        .is_ok_and(|input| output.canonicalize().is_ok_and(|output| output == input))
    {
        return Err(Error::usage(format_args!(
            "{} is the file being converted; give the output another name",
            output.display()
        )));
    }
    let document = document::open(input)?;
    if let Document::Replay { damage: Some(damage), .. } = &document {
        warn(damage);
    }
    let bytes = encode(&document, target).map_err(|cause| Error::file("write", output, cause))?;
    document.mark_seen(&Store::locate())?;
    files::write(output, &bytes)
}

fn encode(document: &Document, target: Target) -> Result<Vec<u8>, String> {
    fn reason(cause: impl Display) -> String {
        cause.to_string()
    }
    let replay = if let Document::Replay { replay, .. } = document { Some(replay) } else { None };
    let layout = || document.layout().ok_or("the input holds no Minesweeper board");
    Ok(match (target, document) {
        (Target::Text, _) => layout()?.to_string().into(),
        (Target::Mbf, _) => formats::to_mbf(&layout()?).map_err(reason)?,
        (Target::Replay, _) => replay.ok_or("the input is not a replay")?.to_bytes(),
        (Target::Rawvf, _) => {
            let game = replay.and_then(|replay| replay.of::<MinesPresenter>());
            formats::to_rawvf(game.ok_or("the input is not a Minesweeper replay")?)
                .map_err(reason)?
                .into()
        }
        (Target::Fumen, Document::Fumen(fumen)) => format!("{fumen}\n").into(),
        (Target::Fumen, _) => {
            let game = replay.and_then(|replay| replay.of::<BlocksPresenter>());
            let fumen = Fumen::from_replay(game.ok_or("the input is not a falling-block game")?);
            format!("{}\n", fumen.map_err(reason)?).into()
        }
    })
}

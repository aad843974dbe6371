//! `sweepstack convert`.

use std::fmt::Display;
use std::path::Path;

use game_core::blocks::Blocks;
use game_core::blocks::fumen::Fumen;
use game_core::mines::{Mines, formats};

use crate::cli::report::warn;
use crate::command::{Document, document};
use crate::error::Error;
use crate::games::CATALOG;
use crate::host::Host;
use crate::library::Store;

/// What can be written.
#[derive(Clone, Copy)]
enum Target {
    Rawvf,
    Mbf,
    Text,
    Fumen,
    Replay,
}

pub(super) fn run(input: &Path, output: &Path, host: &Host) -> Result<(), Error> {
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
    let document = document::open(input, host)?;
    if let Document::Replay { damage: Some(damage), .. } = &document {
        warn(damage);
    }
    let bytes = encode(&document, target).map_err(|cause| Error::file("write", output, cause))?;
    if let Some(game) = document.game() {
        Store::new(host, CATALOG).mark_seen(game)?;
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
        (Target::Fumen, _) => {
            let game = replay.and_then(|replay| replay.of::<Blocks>());
            let fumen = Fumen::from_replay(game.ok_or("the input is not a falling-block game")?);
            format!("{}\n", fumen.map_err(reason)?).into()
        }
    })
}

//! `sweepstack inspect`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::facts::Facts;
use super::write_json;
use crate::Error;
use crate::document::{self, Document};
use crate::error::warn;

pub(super) fn run(sources: &[PathBuf], json: bool) -> Result<(), Error> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    for source in sources {
        let facts = facts(source)?;
        if json {
            write_json(&mut out, &facts)?;
        } else {
            writeln!(out, "{}", source.display())?;
            for (name, value) in facts.0.iter().filter(|(_, value)| !value.is_null()) {
                writeln!(
                    out,
                    "  {name:<12} {}",
                    value.as_str().map_or_else(|| Value::to_string(value), str::to_owned)
                )?;
            }
        }
    }
    Ok(out.flush()?)
}

fn facts(source: &Path) -> Result<Facts, Error> {
    match document::open(source)? {
        Document::Replay { replay, damage } => {
            damage.iter().for_each(warn);
            let mut facts = Facts::of(&replay.summary());
            facts.0.extend(replay.findings());
            Ok(facts)
        }
        Document::Board(layout) => {
            let (size, difficulty) = (layout.size(), layout.difficulty());
            Ok(Facts(vec![
                ("game", "mines".into()),
                ("width", size.width().into()),
                ("height", size.height().into()),
                ("mines", layout.spec().mines().into()),
                ("bbbv", difficulty.bbbv.into()),
                ("openings", difficulty.openings.into()),
                ("islands", difficulty.islands.into()),
            ]))
        }
    }
}

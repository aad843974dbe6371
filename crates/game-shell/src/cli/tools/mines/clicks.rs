//! `mines clicks`.

use std::io::Write;

use game_core::mines::{Action, Cell};
use serde_json::json;

use crate::cli::tools::json::write_json;
use crate::command::tools::Clicks;
use crate::command::{Options, document};
use crate::error::Error;
use crate::format;
use crate::games::CATALOG;
use crate::host::Host;
use crate::library::Store;

impl Clicks {
    pub(super) fn run(
        &self,
        options: &Options,
        host: &Host,
        out: &mut impl Write,
    ) -> Result<(), Error> {
        let document = document::open(&self.board, host)?.pick(options.entry)?;
        let no_board = || Error::file("use", &self.board, document.why_no_board());
        let layout = document.layout().ok_or_else(no_board)?;
        // The clicks give the mines away.
        if let Some(game) = document.game() {
            Store::new(host, CATALOG).mark_seen(game)?;
        }
        let clicks: Vec<_> = layout.fewest_clicks(&|| false).iter().filter_map(named).collect();
        if options.json {
            let triples: Vec<_> = clicks.iter().map(|(kind, it)| (kind, it.x, it.y)).collect();
            return write_json(out, &json!({ "zini": clicks.len(), "clicks": triples }));
        }
        let count = format::counted(clicks.len(), "click");
        writeln!(out, "{count}, for a 3BV of {}:", layout.difficulty().bbbv)?;
        for (kind, cell) in clicks {
            writeln!(out, "{kind} {cell}")?;
        }
        Ok(())
    }
}

fn named(click: &Action) -> Option<(&'static str, Cell)> {
    match *click {
        Action::Open(cell) => Some(("open", cell)),
        Action::Flag(cell) => Some(("flag", cell)),
        Action::Chord(cell) => Some(("chord", cell)),
        _ => None,
    }
}

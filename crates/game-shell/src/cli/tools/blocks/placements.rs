//! Counting, listing and drawing placements.

use std::collections::HashSet;
use std::io::{self, Write};

use game_core::blocks::engine::{Field, Movement, Placement};
use game_core::blocks::{Block, Piece, Spin, Well};
use serde::Serialize;
use serde_json::json;

use crate::cli::tools::json::write_json;
use crate::cli::tools::progress::Progress;
use crate::error::Error;
use crate::host::native::tbp::message::SpinName;

/// Each piece more takes about 25 times as long, and ten take days.
const LONGEST_QUEUE: usize = 10;

pub(super) fn perft(
    field: &Field,
    queue: &[Piece],
    json: bool,
    out: &mut impl Write,
) -> Result<(), Error> {
    if !(1..=LONGEST_QUEUE).contains(&queue.len()) {
        return Err(Error::usage(format_args!(
            "a queue must have from 1 to {LONGEST_QUEUE} pieces, such as IOLJS"
        )));
    }
    // Each first placement is counted by itself, so that there is progress to show.
    let (mut firsts, mut seen) = (Movement::SRS.placements(field, queue[0]), HashSet::new());
    firsts.retain(|placement| seen.insert(placement.pose));
    let total = firsts.len() as u64;
    let mut progress = Progress::new("first placements");
    let mut leaves = 0;
    for (done, placement) in (0..).zip(firsts) {
        progress.show(done, total);
        let mut field = *field;
        field.place(placement);
        leaves += Movement::SRS.perft(&field, &queue[1..]);
    }
    drop(progress);
    if json {
        write_json(out, &json!({ "leaves": leaves }))
    } else {
        Ok(writeln!(out, "{leaves}")?)
    }
}

#[derive(Serialize)]
pub(super) struct Listed {
    piece: char,
    pub(super) cells: [[i16; 2]; 4],
    #[serde(with = "SpinName")]
    spin: Spin,
}

impl From<Placement> for Listed {
    fn from(Placement { pose, spin }: Placement) -> Self {
        let mut cells = pose.cells().map(|cell| [cell.x, cell.y]);
        cells.sort_unstable();
        Self { piece: pose.piece.letter(), cells, spin }
    }
}

pub(super) fn list(
    field: &Field,
    piece: Piece,
    json: bool,
    out: &mut impl Write,
) -> Result<(), Error> {
    let placements = Movement::SRS.placements(field, piece);
    if json {
        let placements: Vec<_> = placements.into_iter().map(Listed::from).collect();
        return write_json(out, &json!({ "placements": placements }));
    }
    draw(placements.iter().map(|&placement| (*field, placement)), out)?;
    Ok(writeln!(out, "{} placements", placements.len())?)
}

/// Draws each placement in its well, several abreast.
pub(super) fn draw(
    placements: impl Iterator<Item = (Field, Placement)>,
    out: &mut impl Write,
) -> io::Result<()> {
    const ABREAST: usize = 6;
    let picture = |(field, Placement { pose, spin }): (Field, Placement)| {
        let mut well = Well::from(field);
        for cell in pose.cells() {
            well.set(cell, Some(Block::Piece(pose.piece)));
        }
        let caption = match spin {
            Spin::None => "",
            Spin::Mini => "mini",
            Spin::Full => "T-spin",
        };
        format!("{well}/{caption:10}").rsplit('/').map(str::to_owned).collect()
    };
    let pictures: Vec<Vec<_>> = placements.map(picture).collect();
    for band in pictures.chunks(ABREAST) {
        for y in (0..band.iter().map(Vec::len).max().unwrap_or(0)).rev() {
            let rows = band.iter().map(|rows| rows.get(y).map_or("..........", String::as_str));
            writeln!(out, "{}", rows.collect::<Vec<_>>().join("  ").trim_end())?;
        }
    }
    Ok(())
}

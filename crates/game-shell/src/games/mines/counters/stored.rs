//! The counts that the records keep, and what is printed from them.

use game_core::mines::{Clicks, Difficulty, Level, Mines, Size, Spec};
use serde_json::Value;

use super::tally::Tally;
use crate::library::{FigureColumn, Quantity, StoredFigure, Summary, Tell};

/// A path is kept in this many parts of a cell.
const PATH_PARTS: f64 = 10.0;

/// [`read`] takes them by their places, which is quick for a long history, so a new one goes last.
pub(in crate::games::mines) const FIGURES: &[StoredFigure<Mines>] = &[
    StoredFigure::new("width", |game, _| game.size().width().into()),
    StoredFigure::new("height", |game, _| game.size().height().into()),
    StoredFigure::new("mines", |game, _| game.config().spec.mines().into()),
    StoredFigure::new("bbbv", |_, board: &Difficulty| board.bbbv.into()),
    StoredFigure::new("bbbv_solved", |_, board: &Difficulty| board.bbbv_solved.into()),
    StoredFigure::new("openings", |_, board: &Difficulty| board.openings.into()),
    StoredFigure::new("islands", |_, board: &Difficulty| board.islands.into()),
    StoredFigure::new("left", |game, _| game.clicks().left.into()),
    StoredFigure::new("right", |game, _| game.clicks().right.into()),
    StoredFigure::new("double", |game, _| game.clicks().double.into()),
    StoredFigure::unprinted("effective_left", |game, _| game.effective_clicks().left.into()),
    StoredFigure::unprinted("effective_right", |game, _| game.effective_clicks().right.into()),
    StoredFigure::unprinted("effective_double", |game, _| game.effective_clicks().double.into()),
    StoredFigure::unprinted("path", |game, _| (game.path_length() * PATH_PARTS).round() as u64),
    StoredFigure::unprinted("has_flagged", |game, _| game.has_flagged().into()),
];

pub(in crate::games::mines) const SPEED: FigureColumn = FigureColumn {
    name: "3BV/s",
    value: |game| once_told(game, |it| Quantity::PerSecond(it.board.bbbv_solved, it.time)),
};

pub(in crate::games::mines) const BBBV: FigureColumn = FigureColumn {
    name: "3BV",
    value: |game| once_told(game, |it| Quantity::Count(it.board.bbbv)),
};

pub(in crate::games::mines) const IOE: FigureColumn = FigureColumn {
    name: "IOE",
    value: |game| once_told(game, |it| Quantity::Ratio(it.board.bbbv_solved, it.clicks.total())),
};

/// A figure that gives the board away is unknown while the game may yet count.
fn once_told(game: &Summary, figure: fn(&Tally) -> Quantity) -> Quantity {
    if game.may_yet_count() { Quantity::Unknown } else { figure(&read(game)) }
}

struct Derived {
    key: &'static str,
    /// It is `null` while the game may yet count.
    gives_board_away: bool,
    /// `None` leaves the key out.
    value: fn(&Tally) -> Option<Value>,
}

const fn plain(key: &'static str, value: fn(&Tally) -> Option<Value>) -> Derived {
    Derived { key, gives_board_away: false, value }
}

const fn secret(key: &'static str, value: fn(&Tally) -> Option<Value>) -> Derived {
    Derived { key, gives_board_away: true, value }
}

const DERIVED: &[Derived] = &[
    plain("effective_left", |tally| Some(tally.effective.left.into())),
    secret("effective_right", |tally| Some(tally.effective.right.into())),
    plain("effective_double", |tally| Some(tally.effective.double.into())),
    plain("no_flags", |tally| Some((!tally.has_flagged).into())),
    plain("path", |tally| Some(tally.path.into())),
    secret("bbbv_per_second", |tally| Some(rounded(tally.bbbv_per_second()))),
    secret("estimated_ms", |tally| Some(tally.estimated_time().into())),
    plain("clicks_per_second", |tally| Some(rounded(tally.clicks_per_second()))),
    secret("ioe", |tally| Some(rounded(tally.ioe()))),
    secret("correctness", |tally| Some(rounded(tally.correctness()))),
    secret("throughput", |tally| Some(rounded(tally.throughput()))),
    secret("rqp", |tally| Some(rounded(tally.rqp()))),
    secret("stnb", |tally| tally.stnb_factor().map(|_| rounded(tally.stnb()))),
];

pub(in crate::games::mines) fn derived_keys() -> Vec<&'static str> {
    DERIVED.iter().map(|derived| derived.key).collect()
}

pub(in crate::games::mines) fn derive(game: &Summary, tell: Tell) {
    let tally = read(game);
    for derived in DERIVED {
        if let Some(value) = (derived.value)(&tally) {
            let is_hidden = derived.gives_board_away && game.may_yet_count();
            tell(derived.key, if is_hidden { Value::Null } else { value });
        }
    }
}

/// A filter asks this of every game, so the other figures are not read for it.
pub(in crate::games::mines) fn has_flagged(game: &Summary) -> bool {
    game.figure::<Mines>("has_flagged") == 1
}

/// The level of a game's board, and its 3BV.
pub(in crate::games::mines) fn level_and_bbbv(game: &Summary) -> (Option<Level>, u32) {
    let tally = read(game);
    (tally.level, tally.board.bbbv)
}

fn rounded(rate: Option<f64>) -> Value {
    rate.map(|rate| (rate * 1000.0).round() / 1000.0).into()
}

fn read(game: &Summary) -> Tally {
    let mut figures = game.figures();
    let mut next = || figures.next().unwrap_or_default() as u32;
    let size = Size::new(next() as u16, next() as u16);
    let mines = next();
    let mut board = Difficulty::default();
    [board.bbbv, board.bbbv_solved, board.openings, board.islands] =
        [next(), next(), next(), next()];
    let [clicks, effective] = [(); 2].map(|()| {
        let mut clicks = Clicks::default();
        [clicks.left, clicks.right, clicks.double] = [next(), next(), next()];
        clicks
    });
    Tally {
        level: size.ok().and_then(|size| Spec::new(size, mines).ok()?.level()),
        time: game.time,
        board,
        clicks,
        effective,
        path: f64::from(next()) / PATH_PARTS,
        has_flagged: next() == 1,
    }
}

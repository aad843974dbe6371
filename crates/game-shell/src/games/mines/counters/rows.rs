//! The counters that a player can choose from.

use super::tally::Tally;
use crate::library::Quantity;
use crate::settings::{About, AnySetting, Setting, Settings};

const ON: bool = true;
const OFF: bool = false;

/// All that the rows are read from.
pub(super) struct Reading {
    pub(super) tally: Tally,
    pub(super) fewest: Option<u32>,
    /// Whether the game can no longer count, so that its board need not be hidden.
    pub(super) may_tell: bool,
}

pub(super) struct Row {
    pub(super) is_chosen: Setting<bool>,
    pub(super) gives_board_away: bool,
    pub(super) value: fn(&Reading) -> Quantity,
}

impl Row {
    pub(super) fn label(&self) -> &'static str {
        self.is_chosen.about().label
    }
}

const fn switch(
    name: &'static str,
    label: &'static str,
    help: &'static str,
    default: bool,
) -> Setting<bool> {
    Setting::switch(About { table: "counters", name, label, help }, default)
}

pub(super) static TIME: Row = Row {
    is_chosen: switch("time", "Time", "The clock, to a hundredth of a second.", OFF),
    gives_board_away: false,
    value: |it| Quantity::Hundredths(it.tally.time),
};

pub(super) static PACE: Row = Row {
    is_chosen: switch("pace", "Pace", "The time that the whole board would take at this pace.", ON),
    gives_board_away: true,
    value: |it| it.tally.estimated_time().map_or(Quantity::Unknown, Quantity::Hundredths),
};

pub(super) static FEWEST: Row = Row {
    is_chosen: switch(
        "fewest",
        "Fewest",
        "ZiNi: the fewest clicks found that clear the board, with flags and chords.",
        ON,
    ),
    gives_board_away: true,
    value: |it| it.fewest.map_or(Quantity::Unknown, Quantity::Count),
};

pub(super) static ALL: &[&Row] = &[
    &TIME,
    &Row {
        is_chosen: switch(
            "bbbv",
            "3BV",
            "How much of the board is solved, of the fewest clicks that clear it without chords.",
            ON,
        ),
        gives_board_away: true,
        value: |it| Quantity::OutOf(it.tally.board.bbbv_solved, it.tally.board.bbbv),
    },
    &Row {
        is_chosen: switch("bbbv_per_second", "3BV/s", "Solved 3BV for each second.", ON),
        gives_board_away: true,
        value: |it| rate(it.tally.bbbv_per_second(), 2),
    },
    &PACE,
    &Row {
        is_chosen: switch("clicks", "Clicks", "Left clicks, right clicks and chords together.", ON),
        gives_board_away: false,
        value: |it| Quantity::Count(it.tally.clicks.total()),
    },
    &FEWEST,
    &Row {
        is_chosen: switch(
            "ioe",
            "IOE",
            "Solved 3BV for each click. Chords can take it past 1.",
            ON,
        ),
        gives_board_away: true,
        value: |it| rate(it.tally.ioe(), 2),
    },
    &Row {
        is_chosen: switch(
            "left",
            "Left",
            "Left clicks that opened a safe cell, and after the + those that did not.",
            ON,
        ),
        gives_board_away: false,
        value: |it| with_waste(it.tally.effective.left, it.tally.clicks.left),
    },
    &Row {
        is_chosen: switch(
            "right",
            "Right",
            "Right clicks that flagged a mine for the first time, and after the + the others. A game that counts shows only their sum until it ends.",
            ON,
        ),
        gives_board_away: false,
        value: right_clicks,
    },
    &Row {
        is_chosen: switch(
            "chord",
            "Chord",
            "Chords that opened anything, and after the + those that did not.",
            ON,
        ),
        gives_board_away: false,
        value: |it| with_waste(it.tally.effective.double, it.tally.clicks.double),
    },
    &Row {
        is_chosen: switch(
            "clicks_per_second",
            "Clicks/s",
            "Clicks of all kinds for each second.",
            OFF,
        ),
        gives_board_away: false,
        value: |it| rate(it.tally.clicks_per_second(), 2),
    },
    &Row {
        is_chosen: switch(
            "correctness",
            "Corr",
            "Correctness: the share of the clicks that were of use.",
            OFF,
        ),
        gives_board_away: true,
        value: |it| rate(it.tally.correctness(), 2),
    },
    &Row {
        is_chosen: switch(
            "throughput",
            "ThrP",
            "Throughput: solved 3BV for each click that was of use.",
            OFF,
        ),
        gives_board_away: true,
        value: |it| rate(it.tally.throughput(), 2),
    },
    &Row {
        is_chosen: switch("rqp", "RQP", "Seconds squared, over solved 3BV. Less is better.", OFF),
        gives_board_away: true,
        value: |it| rate(it.tally.rqp(), 2),
    },
    &Row {
        is_chosen: switch(
            "stnb",
            "STNB",
            "A speed that compares across 8x8, intermediate and expert. More is better.",
            OFF,
        ),
        gives_board_away: true,
        value: |it| rate(it.tally.stnb(), 1),
    },
    &Row {
        is_chosen: switch(
            "openings",
            "Openings",
            "How many of the areas of blank cells are open.",
            OFF,
        ),
        gives_board_away: true,
        value: |it| Quantity::OutOf(it.tally.board.openings_solved, it.tally.board.openings),
    },
    &Row {
        is_chosen: switch(
            "islands",
            "Islands",
            "The groups of numbers that touch no opening.",
            OFF,
        ),
        gives_board_away: true,
        value: |it| Quantity::Count(it.tally.board.islands),
    },
    &Row {
        is_chosen: switch(
            "path",
            "Path",
            "How far the pointer has gone over the board, in cells.",
            OFF,
        ),
        gives_board_away: false,
        value: |it| Quantity::Decimal(it.tally.path, 0),
    },
];

pub(in crate::games::mines) fn settings() -> impl Iterator<Item = &'static dyn AnySetting> {
    ALL.iter().map(|row| &row.is_chosen as &dyn AnySetting)
}

/// Whether the panel has a clock, which runs in hundredths of a second.
pub(in crate::games::mines) fn shows_time(settings: &Settings) -> bool {
    TIME.is_chosen.get(settings)
}

fn rate(rate: Option<f64>, places: usize) -> Quantity {
    rate.map_or(Quantity::Unknown, |rate| Quantity::Decimal(rate, places))
}

fn with_waste(effective: u32, all: u32) -> Quantity {
    Quantity::WithWaste(effective, all.saturating_sub(effective))
}

/// Which of them were of use would tell which flags are right.
fn right_clicks(reading: &Reading) -> Quantity {
    let Tally { effective, clicks, .. } = reading.tally;
    if reading.may_tell {
        with_waste(effective.right, clicks.right)
    } else {
        Quantity::Count(clicks.right)
    }
}

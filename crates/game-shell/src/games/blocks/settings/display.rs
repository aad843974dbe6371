//! What is shown during play.

use super::table::about;
use crate::scene::Strength;
use crate::settings::{AnySetting, Choice, Numbers, Setting};

/// What one of the places beside the well shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::games::blocks) enum LiveFigure {
    /// The mode's own.
    Usual,
    Nothing,
    Time,
    Lines,
    Score,
    Pieces,
    Pace,
    Apm,
    Vs,
    Attack,
    Keys,
    Faults,
    QuadRate,
    Drought,
    Burns,
}

impl Choice for LiveFigure {
    const NAMED: &[(&str, Self)] = &[
        ("usual", Self::Usual),
        ("none", Self::Nothing),
        ("time", Self::Time),
        ("lines", Self::Lines),
        ("score", Self::Score),
        ("pieces", Self::Pieces),
        ("pace", Self::Pace),
        ("apm", Self::Apm),
        ("vs", Self::Vs),
        ("attack", Self::Attack),
        ("keys-a-piece", Self::Keys),
        ("faults", Self::Faults),
        ("quad-rate", Self::QuadRate),
        ("drought", Self::Drought),
        ("burns", Self::Burns),
    ];
}

impl Choice for Strength {
    const NAMED: &[(&str, Self)] = &[
        ("off", Self::Off),
        ("faint", Self::Faint),
        ("usual", Self::Usual),
        ("strong", Self::Strong),
    ];
}

pub(super) static PREVIEWS: Setting<u8> = Setting::number(
    about("previews", "Previews", "From the next game on. Each number has its own records."),
    Numbers::between(0, 6),
    5,
);
pub(in crate::games::blocks) static GHOST: Setting<Strength> =
    Setting::choice(about("ghost", "Ghost", "Where the piece would land."), Strength::Usual);
pub(in crate::games::blocks) static GRID: Setting<Strength> =
    Setting::choice(about("grid", "Grid", "The cells of the empty well."), Strength::Usual);
pub(in crate::games::blocks) static LEVEL_COLOURS: Setting<bool> = Setting::switch(
    about("level_colours", "Level colours", "In classic, each level has three colours of its own."),
    true,
);

const fn figure(
    name: &'static str,
    label: &'static str,
    help: &'static str,
) -> Setting<LiveFigure> {
    Setting::choice(about(name, label, help), LiveFigure::Usual)
}

pub(in crate::games::blocks) static FIGURES: [Setting<LiveFigure>; 3] = [
    figure("first_figure", "Figure 1", "The top one of those left of the well."),
    figure("second_figure", "Figure 2", "The one under it."),
    figure("third_figure", "Figure 3", "The one under that."),
];

pub(super) static ALL: &[&dyn AnySetting] =
    &[&PREVIEWS, &GHOST, &GRID, &LEVEL_COLOURS, &FIGURES[0], &FIGURES[1], &FIGURES[2]];

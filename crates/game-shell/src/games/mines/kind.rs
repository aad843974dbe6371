//! Minesweeper in the menus.

use game_core::mines::Mines;
use game_core::replay::Storable;

use super::face::MinesFace;
use super::{analyse, home, keys, losses, settings, train};
use crate::app::screens::{FormSection, PlayScreen};
use crate::app::{Context, Facet, FigureColumn, GameKind, GameView, Go, Openers, Term};
use crate::input::Key;
use crate::library::{Launch, Manner, Quantity, Setup, Summary};
use crate::scene::Icon;

const TERMS: &[Term] = &[
    ("Number", "how many of the eight cells around it hold a mine."),
    ("Chord", "on a number with all its flags, opens its other neighbours."),
    ("3BV", "the fewest clicks that clear the board without chords."),
    ("Efficiency", "3BV for each click. Chords can take it past 100%."),
    ("Opening", "an area of blank cells, which one click clears."),
    ("Island", "a group of numbers that touch no opening."),
];

const COLUMNS: &[FigureColumn] = &[
    FigureColumn {
        name: "3BV/s",
        value: |game| Quantity::PerSecond(count(game, "bbbv_solved"), game.time),
    },
    FigureColumn { name: "3BV", value: |game| Quantity::Count(count(game, "bbbv")) },
    FigureColumn {
        name: "Efficiency",
        value: |game| {
            let clicks = ["left", "right", "double"].map(|button| count(game, button));
            Quantity::Share(
                count(game, "bbbv_solved"),
                clicks.into_iter().fold(0, u32::saturating_add),
            )
        },
    },
];

const FACETS: &[Facet] = &[
    Facet {
        name: "Rules",
        sides: ["ranked", "casual"],
        holds: |game| game.standing.manner != Manner::Any,
    },
    Facet {
        name: "Flags",
        sides: ["with flags", "no flags"],
        holds: |game| match game.standing.manner {
            Manner::Any => count(game, "right") > 0,
            manner => manner == Manner::WithFlags,
        },
    },
];

pub(crate) static KIND: GameKind = GameKind {
    name: Mines::NAME,
    title: MinesFace::TITLE,
    icon: Icon::Bomb,
    showcase: home::SHOWCASE,
    shortcut: Key::Char('m'),
    settings: settings::ALL,
    terms: TERMS,
    keys: || vec![keys::KEYS.group(), keys::LESSON_KEYS.group(), analyse::KEYS.group()],
    options: settings::options,
    chosen: |settings| Ok(Setup::of::<Mines>(&settings::chosen(settings)?)),
    play: |cx| {
        let going = settings::chosen(cx.settings()).map(|config| start(Launch::new(config), cx));
        Go::or_notify(going, cx)
    },
    columns: COLUMNS,
    facets: FACETS,
    preferences: |_| Box::new(FormSection::new(settings::groups(), vec![home::SHOWCASE.picture])),
    losses: Some(losses::REVIEW),
    trainer: train::TRAINER,
    openers: Openers::of::<MinesFace>(),
};

pub(crate) fn start(launch: Launch<Mines>, cx: &mut Context) -> Go {
    PlayScreen::<MinesFace>::start(launch, cx)
}

fn count(game: &Summary, key: &str) -> u32 {
    game.figure::<Mines>(key) as u32
}

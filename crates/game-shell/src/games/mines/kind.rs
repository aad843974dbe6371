//! Minesweeper in the menus.

use game_core::mines::Mines;
use game_core::replay::Storable;

use super::counters::{self, stored};
use super::face::MinesFace;
use super::{analyse, home, keys, losses, race, settings, shortcuts, train};
use crate::app::screens::{FormSection, PlayScreen};
use crate::app::{Context, Facet, GameKind, GameView, Go, Openers, Term};
use crate::input::Key;
use crate::library::{Launch, Manner, Setup};
use crate::scene::Icon;

const TERMS: &[Term] = &[
    ("Number", "how many of the eight cells around it hold a mine."),
    ("Chord", "on a number with all its flags, opens its other neighbours."),
    ("3BV", "the fewest clicks that clear the board without chords."),
    ("IOE", "3BV for each click. Chords can take it past 1."),
    ("Fewest", "ZiNi: the fewest clicks found, with flags and chords."),
    ("Opening", "an area of blank cells, which one click clears."),
    ("Island", "a group of numbers that touch no opening."),
];

const FACETS: &[Facet] = &[
    Facet {
        name: "Rules",
        sides: ["ranked", "casual"],
        holds: |game| game.standing.manner != Manner::Any,
    },
    Facet { name: "Flags", sides: ["with flags", "no flags"], holds: stored::has_flagged },
    Facet::IMPORTED,
];

pub(crate) static KIND: GameKind = GameKind {
    name: Mines::NAME,
    title: MinesFace::TITLE,
    icon: Icon::Bomb,
    showcase: home::SHOWCASE,
    shortcut: Key::Char('m'),
    settings: || {
        settings::ALL.iter().chain(race::SETTINGS).copied().chain(counters::settings()).collect()
    },
    terms: TERMS,
    touches: &[
        ("Open a cell", "Tap"),
        ("Chord", "Tap a number"),
        ("Flag", "Long press"),
        ("Move a large board", "Drag"),
        ("Zoom", "Pinch"),
    ],
    keys: || {
        vec![
            keys::KEYS.group(),
            shortcuts::KEYS.group(),
            keys::LESSON_KEYS.group(),
            analyse::KEYS.group(),
        ]
    },
    options: settings::options,
    chosen: |settings| Ok(Setup::of::<Mines>(&settings::chosen(settings)?)),
    play: |cx| {
        let going = settings::chosen(cx.settings()).map(|config| start(Launch::new(config), cx));
        Go::or_notify(going, cx)
    },
    columns: &[stored::SPEED, stored::BBBV, stored::IOE],
    slow_figure: Some(("the fewest clicks", counters::FEWEST_CLICKS)),
    facets: FACETS,
    preferences: |_| Box::new(FormSection::new(settings::groups(), vec![home::SHOWCASE.picture])),
    losses: Some(losses::REVIEW),
    trainer: train::TRAINER,
    friendly: race::FRIENDLY,
    openers: Openers::of::<MinesFace>(),
};

pub(crate) fn start(launch: Launch<Mines>, cx: &mut Context) -> Go {
    PlayScreen::<MinesFace>::start(launch, cx)
}

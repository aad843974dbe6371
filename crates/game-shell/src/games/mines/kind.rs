//! Minesweeper in the menus.

use game_core::mines::{Config, Level, Mines};
use game_core::replay::{Origin, Storable};

use super::face::MinesFace;
use super::{analyse, keys, settings};
use crate::app::screens::{Options, PlayScreen};
use crate::app::{Context, GameKind, GameView, Go, Openers, Term};
use crate::input::Key;
use crate::library::{Launch, Setup};
use crate::scene::Tile::{Covered, Flag, Number};

const TERMS: &[Term] = &[
    ("Number", "how many of the eight cells around it hold a mine."),
    ("Chord", "on a number with all its flags, opens its other neighbours."),
    ("3BV", "the fewest clicks that clear the board without chords."),
    ("Efficiency", "3BV for each click. Chords can take it past 100%."),
    ("Opening", "an area of blank cells, which one click clears."),
    ("Island", "a group of numbers that touch no opening."),
];

pub(crate) static KIND: GameKind = GameKind {
    name: Mines::NAME,
    title: MinesFace::TITLE,
    emblem: [
        [Covered, Covered, Flag, Number(2), Number(1), Number(0)],
        [Covered, Covered, Number(3), Flag, Number(1), Number(0)],
    ],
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
    demo: ("Watch the solver", |cx| {
        start(Launch { origin: Origin::Bot, ..Launch::new(Config::new(Level::Expert.spec())) }, cx)
    }),
    preferences: ("Minesweeper", |_| Go::to(Options::page("Minesweeper", settings::PREFERENCES))),
    openers: Openers::of::<MinesFace>(),
};

pub(crate) fn start(launch: Launch<Mines>, cx: &mut Context) -> Go {
    PlayScreen::<MinesFace>::start(launch, cx)
}

//! The falling-block game in the menus.

use game_core::blocks::Piece::{T, Z};
use game_core::blocks::{Blocks, Config, Mode};
use game_core::replay::{Origin, Storable};

use super::face::{BlocksFace, start};
use super::handling_screen::HandlingScreen;
use super::launch::launch;
use super::{fumen_screen, keys, settings};
use crate::app::{GameKind, GameView, Go, Openers, Term};
use crate::input::Key;
use crate::library::{Launch, Setup};
use crate::scene::Tile::{Block, Clear};

const TERMS: &[Term] = &[
    ("Finesse", "placing a piece with the fewest keys. More is a fault."),
    ("Hold", "puts the piece aside for later, once for each piece."),
    ("T-spin", "a T turned into a slot that it could not fall into."),
    ("Combo", "clears by one piece after another."),
    ("Back-to-back", "quads or spins with no plain clear between them."),
    ("Attack", "the rows of garbage that clears send to a rival."),
];

pub(crate) static KIND: GameKind = GameKind {
    name: Blocks::NAME,
    title: BlocksFace::TITLE,
    emblem: [
        [Block(Z), Block(Z), Clear, Block(T), Block(T), Block(T)],
        [Clear, Block(Z), Block(Z), Clear, Block(T), Clear],
    ],
    shortcut: Key::Char('b'),
    settings: settings::ALL,
    keys: || keys::groups().into_iter().chain([fumen_screen::KEYS.group()]).collect(),
    terms: TERMS,
    options: settings::options,
    chosen: |settings| Ok(Setup::of::<Blocks>(&settings::chosen(settings)?)),
    play: |cx| {
        let going = settings::chosen(cx.settings()).map(|config| start(Launch::new(config), cx));
        Go::or_notify(going, cx)
    },
    demo: ("Watch the bot", |cx| {
        let ultra = launch(Config::modern(Mode::Ultra), cx.settings());
        start(Launch { origin: Origin::Bot, ..ultra }, cx)
    }),
    preferences: ("Blocks handling", |cx| Go::to(HandlingScreen::new(cx))),
    openers: Openers::of::<BlocksFace>(),
};

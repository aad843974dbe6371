//! The falling-block game in the menus.

use game_core::blocks::Blocks;
use game_core::replay::Storable;

use super::face::{BlocksFace, start};
use super::preferences::Preferences;
use super::{duelling, editor, friends, fumen_screen, home, keys, review, settings, train};
use crate::app::{Facet, GameKind, GameView, Go, Openers, Term};
use crate::input::Key;
use crate::library::{FigureColumn, Launch, Quantity, Setup, Summary};
use crate::scene::Icon;

const TERMS: &[Term] = &[
    ("Finesse", "placing a piece with the fewest keys. More is a fault."),
    ("Hold", "puts the piece aside for later, once for each piece."),
    ("T-spin", "a T turned into a slot that it could not fall into."),
    ("Combo", "clears by one piece after another."),
    ("Back-to-back", "quads or spins with no plain clear between them."),
    ("Attack", "the rows of garbage that clears send to a rival."),
    ("Surge", "in league, a long back-to-back chain, sent when it breaks."),
];

const COLUMNS: &[FigureColumn] = &[
    FigureColumn { name: "Score", value: |game| Quantity::Points(game.figure::<Blocks>("score")) },
    FigureColumn { name: "Lines", value: |game| Quantity::Count(count(game, "lines")) },
    FigureColumn {
        name: "Pieces/s",
        value: |game| Quantity::PerSecond(count(game, "pieces"), game.time),
    },
    FigureColumn {
        name: "Keys/piece",
        value: |game| Quantity::Ratio(count(game, "keys"), count(game, "pieces")),
    },
    FigureColumn { name: "Pieces", value: |game| Quantity::Count(count(game, "pieces")) },
];

pub(crate) static KIND: GameKind = GameKind {
    name: Blocks::NAME,
    title: BlocksFace::TITLE,
    icon: Icon::Blocks,
    showcase: home::SHOWCASE,
    shortcut: Key::Char('b'),
    settings: || settings::all().into_iter().chain(friends::SETTINGS.iter().copied()).collect(),
    keys: || {
        keys::groups()
            .into_iter()
            .chain([editor::KEYS.group(), review::KEYS.group(), fumen_screen::KEYS.group()])
            .collect()
    },
    terms: TERMS,
    touches: &[("Repeat a move", "Hold its button"), ("Paint a cell, in zen", "Tap")],
    options: settings::options,
    chosen: |settings| Ok(Setup::of::<Blocks>(&settings::chosen(settings)?)),
    play: |cx| {
        let going = settings::chosen(cx.settings()).map(|config| start(Launch::new(config), cx));
        Go::or_notify(going, cx)
    },
    columns: COLUMNS,
    slow_figure: None,
    facets: &[Facet::IMPORTED],
    preferences: |cx| Box::new(Preferences::new(cx)),
    losses: None,
    trainer: train::TRAINER,
    friendly: duelling::FRIENDLY,
    openers: Openers::of::<BlocksFace>(),
};

fn count(game: &Summary, key: &str) -> u32 {
    game.figure::<Blocks>(key) as u32
}

//! The falling-block game on the home screen.

use game_core::blocks::{Config, Mode, Piece, Preset};
use game_core::replay::Origin;

use super::face::start;
use super::launch::launch;
use super::settings::{self, MODE, RULES};
use crate::app::{HomeCard, Showcase, Variant};
use crate::input::Key;
use crate::library::Launch;
use crate::scene::{Icon, Role, Tile};
use crate::settings::Settings;
use crate::ui::Picture;

pub(super) const SHOWCASE: Showcase = Showcase {
    picture: Picture {
        rows: &[
            ".......TTT......",
            "........T.......",
            "................",
            "I..............I",
            "I.OOL.......J..I",
            "IJOOLZZtttSSJOOI",
            "IJJJLLZZtSSJJOOI",
        ],
        tile,
    },
    variants,
    details,
    cards: &[HomeCard {
        title: "Bot",
        blurb: |_| "Watch it play".to_owned(),
        icon: Icon::Bot,
        colour: Role::Piece(Piece::T),
        key: Key::Char('v'),
        open: |cx| {
            let ultra = launch(Config::modern(Mode::Ultra), cx.settings());
            start(Launch { origin: Origin::Bot, ..ultra }, cx)
        },
    }],
};

const MODES: [(&str, Mode); 6] = [
    ("Marathon", Mode::Marathon),
    ("Sprint", Mode::Sprint),
    ("Ultra", Mode::Ultra),
    ("Dig", Mode::Dig),
    ("Zen", Mode::Zen),
    ("Versus", Mode::Versus),
];

pub(super) fn tile(letter: u8) -> Tile {
    match letter {
        b'I' => Tile::Block(Piece::I),
        b'O' => Tile::Block(Piece::O),
        b'T' => Tile::Block(Piece::T),
        b'S' => Tile::Block(Piece::S),
        b'Z' => Tile::Block(Piece::Z),
        b'J' => Tile::Block(Piece::J),
        b'L' => Tile::Block(Piece::L),
        b'#' => Tile::Garbage,
        b'i' => Tile::Ghost(Piece::I),
        b'j' => Tile::Ghost(Piece::J),
        b't' => Tile::Ghost(Piece::T),
        _ => Tile::Clear,
    }
}

/// The modern modes, and after them the other rules if those are chosen.
fn variants(settings: &Settings) -> Vec<Variant> {
    let rules = RULES.get(settings);
    let mut variants = Vec::from(MODES.map(|(name, mode)| Variant {
        name,
        is_chosen: rules == Preset::Modern && mode == MODE.get(settings),
        changes: vec![RULES.set_to(Preset::Modern), MODE.set_to(mode)],
    }));
    let name = match rules {
        Preset::Classic => "Classic",
        Preset::Retrix => "Retrix",
        Preset::Wide => "Wide",
        _ => return variants,
    };
    variants.push(Variant { name, is_chosen: true, changes: Vec::new() });
    variants
}

fn details(settings: &Settings) -> Vec<String> {
    let Ok(config) = settings::chosen(settings) else { return Vec::new() };
    let rival = settings::rival_level(config.rival).map_or("", |level| level.name);
    let mut details = vec![match (config.mode, config.mode.goal()) {
        (Mode::Versus, _) => format!("{} bot", rival.to_lowercase()),
        (Mode::Ultra, _) => "two minutes".to_owned(),
        (Mode::Dig, Some(rows)) => format!("{rows} rows of garbage"),
        (_, Some(lines)) => format!("{lines} lines"),
        _ => "no end".to_owned(),
    }];
    if config.mode == Mode::Marathon || RULES.get(settings) == Preset::Classic {
        details.push(format!("level {}", config.level));
    }
    details.push(format!("{} well", config.rules.size));
    details
}

//! The falling-block game on the home screen.

use game_core::blocks::{Config, Mode, Piece, Preset, Round};
use game_core::replay::Origin;

use super::face::start;
use super::launch::launch;
use super::settings::{self, MODE, RULES};
use super::setup::{mode_name, pace_words, rules_name};
use crate::app::{HomeCard, Showcase, Variant};
use crate::format;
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

const MODES: [Mode; 6] =
    [Mode::Marathon, Mode::Sprint, Mode::Ultra, Mode::Dig, Mode::Zen, Mode::Versus];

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

/// The commonest modes, and after them any other mode or rules that are chosen.
fn variants(settings: &Settings) -> Vec<Variant> {
    let rules = RULES.get(settings);
    let has_modes = settings::has_modes(rules);
    let mut variants = Vec::from(MODES.map(|mode| Variant {
        name: mode_name(mode),
        is_chosen: has_modes && mode == MODE.get(settings),
        changes: vec![
            RULES.set_to(if has_modes { rules } else { Preset::Modern }),
            MODE.set_to(mode),
        ],
    }));
    if !variants.iter().any(|variant| variant.is_chosen) {
        let name = if has_modes { mode_name(MODE.get(settings)) } else { rules_name(rules) };
        variants.push(Variant { name, is_chosen: true, changes: Vec::new() });
    }
    variants
}

fn details(settings: &Settings) -> Vec<String> {
    let Ok(config) = settings::chosen(settings) else { return Vec::new() };
    let mut details = match (config.mode, config.goal()) {
        (Mode::Versus, _) => of_versus(&config, settings),
        (Mode::Ultra, _) => vec!["two minutes".to_owned()],
        (Mode::Rising, _) => vec![format!("a row every {} s", config.rise_seconds)],
        (Mode::Dig, Some(rows)) => vec![format::counted(rows as usize, "row") + " of garbage"],
        (_, Some(lines)) => vec![format::counted(lines as usize, "line")],
        _ => vec!["no end".to_owned()],
    };
    details.extend((RULES.get(settings) == Preset::League).then(|| "league rules".to_owned()));
    if config.mode == Mode::Marathon || RULES.get(settings) == Preset::Classic {
        details.push(format!("level {}", config.level));
    }
    details.push(format!("{} well", config.rules.size));
    details
}

fn of_versus(config: &Config, settings: &Settings) -> Vec<String> {
    let name = settings::rival_level(config.rival).map_or("", |level| level.name);
    let Round { first_to, is_rated, .. } = config.round;
    let details = [
        is_rated.then(|| format!("rating {}", settings::ladder(settings).rating)),
        Some(format!("{} bot", name.to_lowercase())),
        (config.rival_pace > 0).then(|| pace_words(config.rival_pace)),
        (first_to > 1).then(|| format!("first to {first_to}")),
    ];
    details.into_iter().flatten().collect()
}

//! Minesweeper on the home screen.

use game_core::mines::{Config, Level, Source};
use game_core::replay::Origin;

use super::analyse::Analyse;
use super::face::MinesFace;
use super::settings::{self, LEVEL};
use super::setup;
use crate::app::screens::PlayScreen;
use crate::app::{HomeCard, Showcase, Variant};
use crate::input::Key;
use crate::library::Launch;
use crate::scene::{Icon, Role, Tile};
use crate::settings::Settings;
use crate::ui::Picture;

pub(super) const SHOWCASE: Showcase = Showcase {
    picture: Picture {
        rows: &[
            "#######1.2F#####",
            "###123F2.2F#####",
            "###1.2F2.114####",
            "##F1.111...2####",
            "##11.......1####",
            "##1...122111####",
            "##1...1FF#######",
        ],
        tile,
    },
    variants,
    details,
    cards: &[
        HomeCard {
            title: "Analyse",
            blurb: |_| "Any position".to_owned(),
            icon: Icon::Pencil,
            colour: Role::Accent,
            key: Key::Char('a'),
            open: Analyse::open,
        },
        HomeCard {
            title: "Solver",
            blurb: |_| "Watch it play".to_owned(),
            icon: Icon::Eye,
            colour: Role::Good,
            key: Key::Char('w'),
            open: |cx| {
                let expert = Launch::new(Config::new(Level::Expert.spec()));
                PlayScreen::<MinesFace>::start(Launch { origin: Origin::Bot, ..expert }, cx)
            },
        },
    ],
};

pub(super) fn tile(letter: u8) -> Tile {
    match letter {
        b'#' => Tile::Covered,
        b'F' => Tile::Flag,
        b'.' => Tile::Number(0),
        digit => Tile::Number(digit - b'0'),
    }
}

fn variants(settings: &Settings) -> Vec<Variant> {
    let chosen = LEVEL.get(settings);
    let mut levels = vec![
        ("Beginner", Some(Level::Beginner)),
        ("Intermediate", Some(Level::Intermediate)),
        ("Expert", Some(Level::Expert)),
        ("Custom", None),
    ];
    if chosen == Some(Level::OldBeginner) {
        levels.push(("8x8", chosen));
    }
    let variant = |(name, level)| Variant {
        name,
        is_chosen: level == chosen,
        changes: vec![LEVEL.set_to(level)],
    };
    levels.into_iter().map(variant).collect()
}

fn details(settings: &Settings) -> Vec<String> {
    let Ok(config) = settings::chosen(settings) else { return vec!["too small".to_owned()] };
    let mut details = Vec::new();
    details.extend(config.ranked.then(|| "ranked".to_owned()));
    match config.source {
        Source::NoGuess => details.push("no guessing".to_owned()),
        Source::Graded(grade) => details.extend(["no guessing".to_owned(), grade.to_string()]),
        Source::Fair => details.push("fair".to_owned()),
        _ => {}
    }
    details.extend(config.bbbv().as_ref().map(setup::name_of_range));
    details.extend(settings::NO_FLAGS.get(settings).then(|| "no flags".to_owned()));
    details.push(config.spec.size().to_string());
    details.push(match config.spec.mines() {
        1 => "1 mine".to_owned(),
        mines => format!("{mines} mines"),
    });
    details
}

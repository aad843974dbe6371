//! Minesweeper on screen.

mod board;
mod coach;
mod demo;
mod generation;
pub(crate) mod no_guess;
mod presenter;
pub(crate) mod report;
mod settings;

use game_core::mines::{Action, Config, Layout, Level, Mines, Source};
use game_core::replay::{Origin, Storable};

pub(crate) use presenter::MinesPresenter;

use crate::app::presenter::{Launch, Presenter};
use crate::app::screens::{Options, PlayScreen};
use crate::app::{Context, GameKind, Screen};
use crate::cli::{self, MinesArgs};
use crate::input::Key;
use crate::settings::Settings;
use crate::{Error, document};

pub(super) const KIND: GameKind = GameKind {
    name: Mines::NAME,
    title: MinesPresenter::TITLE,
    emblem: {
        use crate::scene::Tile::{Covered, Flag, Number};
        [
            [Covered, Covered, Flag, Number(2), Number(1), Number(0)],
            [Covered, Covered, Number(3), Flag, Number(1), Number(0)],
        ]
    },
    shortcut: Key::Char('m'),
    figures: report::FIGURES,
    salvage: super::salvage_as::<MinesPresenter>,
    settings: settings::ALL,
    keys: || vec![settings::KEYS.group()],
    options: settings::options,
    describe: |settings| settings::chosen(settings).map(|config| report::setup(&config)),
    play: |cx| Ok(play(Launch::new(settings::chosen(cx.settings())?), cx)),
    demo: ("Watch the solver", |cx| {
        Ok(play(
            Launch { origin: Origin::Bot, ..Launch::new(Config::new(Level::Expert.spec())) },
            cx,
        ))
    }),
    preferences: ("Minesweeper", |_| {
        Ok(Box::new(Options::page("Minesweeper", settings::PREFERENCES)))
    }),
};

/// The game that the command line names.
pub(crate) fn start(
    args: &MinesArgs,
    options: &cli::Options,
    cx: &mut Context,
) -> Result<Box<dyn Screen>, Error> {
    Ok(play(launch(args, options, cx.settings())?, cx))
}

fn play(launch: Launch<Mines>, cx: &mut Context) -> Box<dyn Screen> {
    PlayScreen::<MinesPresenter>::launch(launch, cx)
}

pub(crate) fn launch(
    args: &MinesArgs,
    options: &cli::Options,
    settings: &Settings,
) -> Result<Launch<Mines>, Error> {
    let layout = args.board.as_deref().map(document::layout).transpose()?;
    // With no board named, the last one chosen is played.
    let (level, spec) = match layout.as_ref().map(Layout::spec).or(args.spec.spec()?) {
        Some(spec) => (args.spec.level(), spec),
        None => match (settings::level(settings), settings::custom_spec(settings)) {
            (None, Ok(custom)) => (None, custom),
            (level, _) => {
                (level.or(Some(Level::Beginner)), level.unwrap_or(Level::Beginner).spec())
            }
        },
    };
    let mut config = match level {
        Some(level) if args.ranked => Config::ranked(level),
        None if args.ranked => Config::ranked_on(spec),
        _ => Config::new(spec),
    };
    if args.no_guess {
        config.source = Source::NoGuess;
    }
    let launch = launch_on(settings::with_preferences(config, settings), layout);
    Ok(Launch { seed: options.seed, records: options.record.is_some(), ..launch })
}

/// A game of `config`, on a fixed layout if there is one.
fn launch_on(mut config: Config, layout: Option<Layout>) -> Launch<Mines> {
    if layout.is_some() {
        config.source = Source::Fixed;
    }
    Launch {
        practice: layout.is_some(),
        opening: layout.map(Action::Lay).into_iter().collect(),
        ..Launch::new(config)
    }
}

//! The falling-block game on screen.

mod coach;
mod finesse;
mod fumen_screen;
mod handling_screen;
mod keys;
mod layout;
mod panels;
mod pilot;
mod presenter;
mod report;
mod review;
mod settings;
mod well;

use std::path::Path;

use game_core::blocks::engine::Level;
use game_core::blocks::{Blocks, Config, Mode, Preset, Well, WellSize};
use game_core::replay::{Origin, Storable};

pub(crate) use fumen_screen::FumenScreen;
pub(crate) use presenter::BlocksPresenter;

use crate::app::presenter::{Launch, Presenter};
use crate::app::screens::PlayScreen;
use crate::app::{Context, GameKind, Screen};
use crate::cli::{self, BlocksArgs};
use crate::input::Key;
use crate::settings::Settings;
use crate::tbp::CommandLine;
use crate::{Error, document, handover};

pub(super) const KIND: GameKind = GameKind {
    name: Blocks::NAME,
    title: BlocksPresenter::TITLE,
    emblem: {
        use crate::scene::Tile::{Block, Clear};
        use game_core::blocks::Piece::{T, Z};
        [
            [Block(Z), Block(Z), Clear, Block(T), Block(T), Block(T)],
            [Clear, Block(Z), Block(Z), Clear, Block(T), Clear],
        ]
    },
    shortcut: Key::Char('b'),
    figures: report::FIGURES,
    salvage: super::salvage_as::<BlocksPresenter>,
    settings: settings::ALL,
    keys: keys::groups,
    options: settings::options,
    describe: |settings| settings::chosen(settings).map(|config| report::setup(&config)),
    play: |cx| Ok(play(launch(settings::chosen(cx.settings())?), cx)),
    demo: ("Watch the bot", |cx| {
        Ok(play(Launch { origin: Origin::Bot, ..launch(Config::modern(Mode::Ultra)) }, cx))
    }),
    preferences: ("Blocks handling", |cx| Ok(Box::new(handling_screen::HandlingScreen::new(cx)))),
};

/// The game that the command line names.
pub(crate) fn start(
    args: &BlocksArgs,
    options: &cli::Options,
    cx: &mut Context,
) -> Result<Box<dyn Screen>, Error> {
    let launch = launch(config(args, cx.settings())?);
    if let Some(command) = &args.opponent {
        let CommandLine { program, .. } =
            command.parse().map_err(|cause| Error::usage(format_args!("--opponent: {cause}")))?;
        if !Path::new(&program).is_file() && handover::on_path(&program).is_none() {
            return Err(Error::failed(format_args!(
                "there is no program {program:?}; give --opponent its path"
            )));
        }
    }
    cx.opponent.clone_from(&args.opponent);
    Ok(play(Launch { seed: options.seed, records: options.record.is_some(), ..launch }, cx))
}

fn play(launch: Launch<Blocks>, cx: &mut Context) -> Box<dyn Screen> {
    PlayScreen::<BlocksPresenter>::launch(launch, cx)
}

fn launch(config: Config) -> Launch<Blocks> {
    let is_set_up = config.well.is_some() || config.hold.is_some() || !config.queue.is_empty();
    Launch { practice: is_set_up, ..Launch::new(config) }
}

fn config(args: &BlocksArgs, settings: &Settings) -> Result<Config, Error> {
    let mode = match (args.preset(), args.mode()) {
        (Preset::Modern, Some(mode)) => mode,
        (Preset::Modern, None) if args.opponent.is_some() => Mode::Versus,
        (Preset::Modern, None) if args.well.is_some() || args.fumen.is_some() => Mode::Zen,
        (Preset::Modern, None) => Mode::Marathon,
        (_, None | Some(Mode::Marathon)) => Mode::Survival,
        (_, Some(_)) => {
            return Err(Error::usage(
                "only the modern rules have modes; leave out --mode or --rules",
            ));
        }
    };
    let mut config = Config::new(args.preset().rules(), mode);
    config.rules.size = args.size.unwrap_or(config.rules.size);
    config.well = args
        .well
        .as_ref()
        .map(|rows| Well::parse(rows, config.rules.size))
        .transpose()
        .map_err(|cause| Error::usage(format_args!("--well: {cause}")))?;
    if let Some(source) = &args.fumen {
        if config.rules.size != WellSize::STANDARD {
            return Err(Error::usage("a fumen needs the usual 10x20 well; leave out --rules"));
        }
        let set_up = document::fumen(source)?.practice(0);
        (config.well, config.queue, config.hold) = (set_up.well, set_up.queue, set_up.hold);
    }
    let levels = if mode == Mode::Versus {
        1..=Level::ALL.len() as u8
    } else {
        config.rules.gravity.levels()
    };
    match args.level {
        Some(_) if levels.len() == 1 => {
            return Err(Error::usage("these rules have no levels; leave out --level"));
        }
        Some(level) if !levels.contains(&level) => {
            return Err(Error::usage(format_args!(
                "--level must be from {} to {} here",
                levels.start(),
                levels.end()
            )));
        }
        _ if mode != Mode::Versus && args.opponent.is_some() => {
            return Err(Error::usage(
                "--opponent is for versus, under the modern rules; leave out --mode and --rules",
            ));
        }
        _ if mode == Mode::Versus && config.rules.size != WellSize::STANDARD => {
            return Err(Error::usage("versus needs the usual 10x20 well; leave out --size"));
        }
        _ if args.opponent.is_some() => {}
        level if mode == Mode::Versus => {
            config.rival = level.unwrap_or(settings.get(&settings::RIVAL) as u8 + 1);
        }
        level => config.level = level.unwrap_or(config.level),
    }
    Ok(settings::with_preferences(config, settings))
}

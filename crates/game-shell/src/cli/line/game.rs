//! One game in line mode.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use game_core::mines::{Action, Mines};
use game_core::{Game, Outcome};

use super::coach::{self, Coach};
use super::input::Input;
use super::prompt::{self, Order};
use crate::cli::report::{last_failure, warn};
use crate::command::{Arguments, Command, MinesArgs, Start, check_outputs};
use crate::error::Error;
use crate::games::mines::{LayBoard, MoveMines, NO_FLAGS};
use crate::games::{ALL, CATALOG};
use crate::host::native::run_here;
use crate::host::{Host, Queue};
use crate::library::{Launch, Library, LiveGame, PlayedOut, Quantity, SaveNews};
use crate::settings::{Settings, SettingsFile};

/// A short wait lets a failure be told before the next prompt, instead of after the next move.
const SAVE_PATIENCE: Duration = Duration::from_millis(20);
const HELP_PATIENCE: Duration = Duration::from_secs(5);

pub(in crate::cli) fn run(arguments: &Arguments, host: &Host) -> Result<(), Error> {
    check_outputs(arguments, host)?;
    let library = Library::open(host, CATALOG, arguments.options.record.clone())?;
    let (settings, mistakes) = SettingsFile::new(host, ALL.schema()).load();
    mistakes.iter().for_each(warn);
    let mut game = begin(arguments, &library, &settings)?;
    if io::stdin().is_terminal() && coach::is_allowed(&game) {
        warn("type h for a hint, or w and a cell to ask why; either makes the game practice");
    }
    let mut input = Input::new();
    let played = play(
        &mut game,
        &library,
        &settings,
        || input.line(),
        &mut io::BufWriter::new(io::stdout().lock()),
    );
    drop(game);
    last_failure(played, finish(&library, &mut input))
}

/// Writes the game, or says that it is lost.
fn finish(library: &Library, input: &mut Input) -> Result<(), Error> {
    let is_at_terminal = io::stdin().is_terminal();
    library.finish_writing();
    if is_at_terminal {
        offer_to_retry(library, input);
    }
    let closed = library.close();
    let Some(fault) = library.fault() else {
        tell_news(library);
        return closed;
    };
    let loss = Error::failed(format_args!("this game was not saved: {fault}"));
    if is_at_terminal {
        return last_failure(closed, Err(loss));
    }
    // A script that only plays has always succeeded without a disk, and must go on doing so.
    warn(loss);
    closed
}

pub(super) fn begin(
    arguments: &Arguments,
    library: &Library,
    settings: &Settings,
) -> Result<LiveGame<Mines>, Error> {
    let (host, options) = (library.host(), &arguments.options);
    let only_mines =
        || Error::failed("line mode plays only Minesweeper games; use a terminal, or `--ui pixel`");
    let start = match &arguments.command {
        None => Start::mines(&MinesArgs::default(), None, host)?,
        Some(Command::Mines(_) | Command::Resume) => Start::of(arguments, host, settings)?,
        Some(_) => return Err(only_mines()),
    };
    start.mark_seen(library.store())?;
    let writes_record_file = options.record.is_some();
    if let Start::Mines { request, .. } = start {
        return Ok(LiveGame::start(
            Launch { seed: options.seed, writes_record_file, ..request.launch(settings) },
            library,
        ));
    }
    let (stored, claim) = library.store().claim_latest()?;
    let replay = stored.into_replay().ok_or_else(only_mines)?;
    claim.damage.iter().for_each(warn);
    let game = LiveGame::resume(PlayedOut::new(replay), claim, writes_record_file, library);
    if game.is_linked() {
        return Err(Error::failed("that race has lost its link, so it is now stored as it stood"));
    }
    Ok(game)
}

fn now(library: &Library) -> u64 {
    library.host().clock.uptime().total
}

pub(super) fn play(
    game: &mut LiveGame<Mines>,
    library: &Library,
    settings: &Settings,
    mut next_line: impl FnMut() -> Option<String>,
    out: &mut impl Write,
) -> Result<(), Error> {
    let mut coach = Coach::default();
    game.run(now(library));
    settle_mines(game, library)?;
    prompt::write_board(out, game.state())?;
    while game.state().outcome().is_none() {
        prompt::write_prompt(out, game.state())?;
        out.flush()?;
        let order = next_line()
            .map_or(Ok(Order::Quit), |line| prompt::read_order(&line, game.state().size()));
        game.advance(now(library));
        let turns = game.state().turns();
        match order {
            Ok(Order::Quit) => return Ok(()),
            Ok(Order::Play(Action::Flag(_))) if NO_FLAGS.get(settings) => {
                writeln!(out, "No flags: they are locked in the settings.")?;
                continue;
            }
            Ok(Order::Play(action)) => {
                coach.follow(&action);
                game.play(action);
            }
            Ok(Order::Hint) => {
                coach.hint(game, out, |game| secure_help(game, library))?;
                continue;
            }
            Ok(Order::Why(cell)) => {
                coach::why(cell, game, out, |game| secure_help(game, library))?;
                continue;
            }
            Err(reason) => {
                writeln!(out, "{reason}")?;
                continue;
            }
        }
        settle_mines(game, library)?;
        game.take_events();
        game.save();
        library.host().wait(Queue::Writes, SAVE_PATIENCE);
        tell_news(library);
        if game.state().turns() == turns {
            writeln!(out, "That changed nothing.")?;
        } else {
            prompt::write_board(out, game.state())?;
        }
    }
    Ok(write_result(game, out)?)
}

/// Does the work that a click is waiting for.
fn settle_mines(game: &mut LiveGame<Mines>, library: &Library) -> Result<(), Error> {
    if let Some(search) = LayBoard::awaited_by(game) {
        let layout = run_here(search).map_err(Error::failed)?;
        game.advance(now(library));
        game.play(Action::Lay(layout));
    }
    while let Some(decision) = MoveMines::awaited_by(game) {
        let action = run_here(decision);
        game.advance(now(library));
        game.play(action);
    }
    Ok(())
}

/// Makes the game practice, and returns whether the disk says so, without which no help is shown.
fn secure_help(game: &mut LiveGame<Mines>, library: &Library) -> bool {
    tell_news(library);
    game.advance(now(library));
    game.ask_for_help();
    library.host().wait(Queue::Writes, HELP_PATIENCE);
    tell_news(library);
    game.advance(now(library));
    game.may_show_help()
}

fn write_result(game: &LiveGame<Mines>, out: &mut impl Write) -> io::Result<()> {
    let (time, board, clicks) =
        (game.state().timer(), game.state().difficulty(), game.state().clicks().total());
    let figures = [
        ("Time", Quantity::Time(time)),
        ("3BV", Quantity::OutOf(board.bbbv_solved, board.bbbv)),
        ("3BV/s", Quantity::PerSecond(board.bbbv_solved, time)),
        ("Clicks", Quantity::Count(clicks)),
        ("Efficiency", Quantity::Share(board.bbbv_solved, clicks)),
    ];
    writeln!(out, "{}", figures.map(|(name, value)| format!("{name} {value}")).join(", "))?;
    if game.state().outcome() == Some(Outcome::Won) {
        writeln!(out, "Clear!")?;
    } else {
        if let Some(verdict) = coach::verdict(game.replay()) {
            writeln!(out, "{verdict}")?;
        }
        writeln!(out, "Failed..")?;
    }
    out.flush()
}

fn tell_news(library: &Library) {
    match library.update(now(library)) {
        // It fails the whole run, and is told then.
        None | Some(SaveNews::NotRecorded(_)) => {}
        Some(news) => warn(news),
    }
}

/// Someone at a terminal can mend the disk before the game is lost.
fn offer_to_retry(library: &Library, input: &mut Input) {
    while let Some(fault) = library.fault() {
        warn(format_args!(
            "this game is not saved: {fault}; press Enter to try again, or type q to lose it"
        ));
        if input.line().is_none_or(|line| line.trim().eq_ignore_ascii_case("q")) {
            return;
        }
        library.finish_writing();
    }
}

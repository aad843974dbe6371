//! One game in line mode.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use game_core::mines::{Action, Mines};
use game_core::{Game, Outcome};

use super::input::Input;
use super::prompt::{self, Order};
use crate::cli::report::warn;
use crate::command::{Arguments, Command, MinesArgs, Start, check_outputs};
use crate::error::Error;
use crate::games::mines::{self, LayBoard};
use crate::games::{ALL, CATALOG};
use crate::host::native::run_here;
use crate::host::{Host, Queue};
use crate::library::{Launch, Library, LiveGame, PlayedOut, SaveNews};
use crate::settings::SettingsFile;

/// A short wait lets a failure be told before the next prompt, instead of after the next move.
const SAVE_PATIENCE: Duration = Duration::from_millis(20);
const FIGURES_SHOWN: usize = 5;

pub(in crate::cli) fn run(arguments: &Arguments, host: &Host) -> Result<(), Error> {
    check_outputs(arguments, host)?;
    let library = Library::open(host, CATALOG, arguments.options.record.clone())?;
    let mut game = begin(arguments, &library)?;
    let mut input = Input::new();
    let played =
        play(&mut game, &library, &mut input, &mut io::BufWriter::new(io::stdout().lock()));
    drop(game);
    library.finish_writing();
    tell_news(&library);
    if io::stdin().is_terminal() {
        offer_to_retry(&library, &mut input);
    }
    library.close().and(played)
}

fn begin(arguments: &Arguments, library: &Library) -> Result<LiveGame<Mines>, Error> {
    let (host, options) = (library.host(), &arguments.options);
    let (settings, mistakes) = SettingsFile::new(host, ALL.schema()).load();
    mistakes.iter().for_each(warn);
    let only_mines =
        || Error::failed("line mode plays only Minesweeper; use a terminal, or `--ui pixel`");
    let start = match &arguments.command {
        None => Start::mines(&MinesArgs::default(), host)?,
        Some(Command::Mines(_) | Command::Resume) => Start::of(arguments, host, &settings)?,
        Some(_) => return Err(only_mines()),
    };
    start.mark_seen(library.store())?;
    let records = options.record.is_some();
    if let Start::Mines { request, .. } = start {
        return Ok(LiveGame::start(
            Launch { seed: options.seed, records, ..request.launch(&settings) },
            library,
        ));
    }
    let (stored, claim) = library.store().claim_latest()?;
    let replay = stored.into_replay().ok_or_else(only_mines)?;
    claim.damage.iter().for_each(warn);
    Ok(LiveGame::resume(PlayedOut::new(replay), claim, records, library))
}

fn now(library: &Library) -> u64 {
    library.host().clock.uptime().total
}

fn play(
    game: &mut LiveGame<Mines>,
    library: &Library,
    input: &mut Input,
    out: &mut impl Write,
) -> Result<(), Error> {
    game.run(now(library));
    lay_if_needed(game, library)?;
    prompt::write_board(out, game.state())?;
    while game.state().outcome().is_none() {
        prompt::write_prompt(out, game.state())?;
        out.flush()?;
        let order = input
            .line()
            .map_or(Ok(Order::Quit), |line| prompt::read_order(&line, game.state().size()));
        game.advance(now(library));
        let turns = game.state().turns();
        match order {
            Ok(Order::Quit) => return Ok(()),
            Ok(Order::Play(action)) => game.play(action),
            Err(reason) => {
                writeln!(out, "{reason}")?;
                continue;
            }
        }
        lay_if_needed(game, library)?;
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

fn lay_if_needed(game: &mut LiveGame<Mines>, library: &Library) -> Result<(), Error> {
    if let Some(search) = LayBoard::awaited_by(game) {
        let layout = run_here(search).map_err(Error::failed)?;
        game.advance(now(library));
        game.play(Action::Lay(layout));
    }
    Ok(())
}

fn write_result(game: &LiveGame<Mines>, out: &mut impl Write) -> io::Result<()> {
    let figures = mines::figures(game.state()).into_iter().take(FIGURES_SHOWN);
    let figures: Vec<_> =
        figures.map(|figure| format!("{} {}", figure.name, figure.value)).collect();
    writeln!(out, "{}", figures.join(", "))?;
    if game.state().outcome() == Some(Outcome::Won) {
        writeln!(out, "Clear!")?;
    } else {
        if let Some(verdict) = mines::verdict(game.replay(), &|| false) {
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
        tell_news(library);
    }
}

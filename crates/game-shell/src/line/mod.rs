//! Minesweeper by prompt, for pipes, dumb terminals and screen readers.

mod prompt;

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use game_core::mines::{Action, Mines};
use game_core::{Game, Millis, Outcome, Recorder};

use self::prompt::Order;
use crate::Error;
use crate::app::effect::Claimed;
use crate::app::{Context, Keeper};
use crate::cli::{Cli, Command, MinesArgs};
use crate::error::warn;
use crate::games::mines::{self, MinesPresenter, no_guess, report};
use crate::host::{Store, signals};
use crate::world::World;

/// No order is near this long, and a line that never ends must not fill the memory.
const LONGEST_LINE: u64 = 4096;

pub(crate) fn run(cli: &Cli) -> Result<(), Error> {
    let (mut world, mut cx) = World::open(cli, Store::locate());
    world.warnings.drain(..).for_each(warn);
    let (recorder, keeper) = start(cli, &mut world, &mut cx)?;
    let mut game = LineGame { recorder, keeper, world, cx };
    let played = game.play(&typed_lines(), &mut io::BufWriter::new(io::stdout().lock()));
    game.keeper.put_away(game.recorder.replay(), &mut game.cx);
    let closed = game.world.close(&mut game.cx);
    game.world.warnings.drain(..).for_each(warn);
    closed.and(played)
}

fn start(
    cli: &Cli,
    world: &mut World,
    cx: &mut Context,
) -> Result<(Recorder<Mines>, Keeper), Error> {
    let records = cli.options.record.is_some();
    let only_mines =
        || Error::failed("line mode plays only Minesweeper; use a terminal, or `--ui pixel`");
    let launch = match &cli.command {
        None => mines::launch(&MinesArgs::default(), &cli.options, cx.settings())?,
        Some(Command::Mines(args)) => mines::launch(args, &cli.options, cx.settings())?,
        Some(Command::Resume) => {
            let Claimed { name, replay } = world.claim(cx)?;
            let replay = replay.of::<MinesPresenter>().ok_or_else(only_mines)?;
            return Ok((
                crate::app::any_replay::resume::<MinesPresenter>(replay.clone()),
                Keeper::resumed(name, replay, records),
            ));
        }
        Some(_) => return Err(only_mines()),
    };
    let recorder = launch.start(cx);
    let keeper = Keeper::new(recorder.replay(), records, cx);
    Ok((recorder, keeper))
}

/// The lines of standard input; `None` at its end, or when the program is told to stop.
fn typed_lines() -> Receiver<Option<Vec<u8>>> {
    let (lines, typed) = mpsc::sync_channel(0);
    let stop = lines.clone();
    signals::on_stop(move || _ = stop.send(None));
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        loop {
            let mut line = Vec::new();
            let read = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).unwrap_or(0);
            if read as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
                _ = input.skip_until(b'\n');
            }
            if lines.send((read > 0).then_some(line)).is_err() || read == 0 {
                return;
            }
        }
    });
    typed
}

struct LineGame {
    recorder: Recorder<Mines>,
    keeper: Keeper,
    world: World,
    cx: Context,
}

impl LineGame {
    fn play(
        &mut self,
        typed: &Receiver<Option<Vec<u8>>>,
        out: &mut impl Write,
    ) -> Result<(), Error> {
        let (began, offset) = (Instant::now(), self.recorder.game().now());
        let now =
            || offset.saturating_add(began.elapsed().as_millis().try_into().unwrap_or(Millis::MAX));
        self.lay_if_needed(&now)?;
        prompt::write_board(out, self.recorder.game())?;
        while self.recorder.game().outcome().is_none() {
            prompt::write_prompt(out, self.recorder.game())?;
            out.flush()?;
            let line = typed.recv().ok().flatten();
            self.recorder.advance(now());
            let order = line.map_or(Ok(Order::Quit), |line| {
                prompt::read_order(&String::from_utf8_lossy(&line), self.recorder.game().size())
            });
            let turns = self.recorder.game().turns();
            match order {
                Ok(Order::Quit) => return Ok(out.flush()?),
                Ok(Order::Play(action)) => _ = self.recorder.play(now(), action),
                Err(reason) => {
                    writeln!(out, "{reason}")?;
                    continue;
                }
            }
            self.lay_if_needed(&now)?;
            if self.recorder.game().turns() == turns {
                writeln!(out, "That changed nothing.")?;
                continue;
            }
            self.save();
            prompt::write_board(out, self.recorder.game())?;
        }
        // Judging a loss can take a while, and the game must not wait for that to be safe.
        self.keeper.put_away(self.recorder.replay(), &mut self.cx);
        self.world.exchange(&mut self.cx);
        self.write_result(out)
    }

    fn lay_if_needed(&mut self, now: &dyn Fn() -> Millis) -> Result<(), Error> {
        if let Some(first) = self.recorder.game().awaiting_layout() {
            let layout = no_guess::for_game(self.recorder.replay(), first)(&|| false)
                .map_err(Error::failed)?;
            self.recorder.play(now(), Action::Lay(layout));
        }
        Ok(())
    }

    fn save(&mut self) {
        let was_not_saving = self.cx.is_not_saving;
        self.keeper.note_move();
        self.keeper.save(self.recorder.replay(), &mut self.cx);
        self.world.exchange(&mut self.cx);
        // A short wait lets a failure be told before the next prompt, instead of after the next move.
        self.world.host.settle(Duration::from_millis(20));
        self.world.exchange(&mut self.cx);
        self.world.warnings.drain(..).for_each(warn);
        if was_not_saving && !self.cx.is_not_saving {
            warn("games are being saved again");
        }
    }

    fn write_result(&self, out: &mut impl Write) -> Result<(), Error> {
        let game = self.recorder.game();
        let figures = report::figures(game)
            .into_iter()
            .take(5)
            .map(|(name, value)| format!("{name} {value}"));
        writeln!(out, "{}", figures.collect::<Vec<_>>().join(", "))?;
        if game.outcome() == Some(Outcome::Won) {
            writeln!(out, "Clear!")?;
        } else {
            report::verdict(self.recorder.replay(), &|| false)
                .iter()
                .try_for_each(|it| writeln!(out, "{}", it.text))?;
            writeln!(out, "Failed..")?;
        }
        Ok(out.flush()?)
    }
}

//! The block engine and the bot.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use end_to_end::{Home, Program};
use game_core::blocks::engine::{Placement, View};
use game_core::blocks::{Orientation, Piece, Point, Pose, Spin};
use serde_json::{Value, json};

use super::measure::{cost, cpu_time, figure, home, millis, peak_megabytes, peer};
use crate::tune::game::{Player, Side, duel};

const THINKING: Duration = Duration::from_millis(20);
const ORIENTATIONS: [&str; 4] = ["north", "east", "south", "west"];

pub(super) fn run() -> Result<()> {
    let home = home();
    perft(&home)?;
    perfect_clears(&home)?;
    let ours = || home.command(Program::Terminal, &["blocks", "bot"]);
    solo("Our bot alone", ours())?;
    if let Some(rival) = peer("cold-clear-2") {
        solo("Cold Clear 2 alone", Command::new(&rival))?;
        versus([BotProcess::start(ours())?, BotProcess::start(Command::new(rival))?])?;
    }
    Ok(())
}

fn perft(home: &Home) -> Result<()> {
    let cobra = peer("cobra-movegen");
    let mut leaves = 0.0;
    let mut ours = Duration::ZERO;
    let mut theirs = Duration::ZERO;
    for queue in ["IOLJSZ", "TIOLJS", "ZTIOLJ", "SZTIOL"].repeat(3) {
        let run = cost(&mut home.command(Program::Terminal, &["blocks", "perft", queue]))?;
        let count = run.stdout.trim();
        leaves += count.parse::<f64>()?;
        ours += run.cpu;
        if let Some(cobra) = &cobra {
            let run = cost(Command::new(cobra).arg(queue))?;
            ensure!(run.stdout.contains(count), "cobra-movegen counts {queue} differently");
            theirs += run.cpu;
        }
    }
    let rate = |cpu: Duration| format!("{:.0} M", leaves / cpu.as_secs_f64() / 1e6);
    figure("Perft leaves a second", rate(ours));
    if cobra.is_some() {
        figure("Perft leaves a second, cobra-movegen", rate(theirs));
    }
    Ok(())
}

fn perfect_clears(home: &Home) -> Result<()> {
    const RUNS: u32 = 20;
    let args = ["blocks", "pc", "*p7", "--well", "#........./####....../#####...../######...."];
    let runs = (0..RUNS).map(|_| Ok(cost(&mut home.command(Program::Terminal, &args))?.cpu));
    let each = runs.sum::<Result<Duration>>()? / RUNS;
    figure("Perfect-clear rate over *p7", format!("{:.0} ms", millis(each)));
    Ok(())
}

fn solo(name: &str, command: Command) -> Result<()> {
    const PIECES: u32 = 2000;
    let mut bot = BotProcess::start(command)?;
    let mut side = Side::new(1);
    let mut sent = 0;
    for _ in 0..PIECES {
        sleep(THINKING);
        sent += u32::from(bot.turn(&mut side).with_context(|| format!("{name} lost"))?);
    }
    let rate = f64::from(sent) / f64::from(PIECES);
    let memory = peak_megabytes(bot.child.id())?;
    figure(name, format!("{rate:.2} lines sent a piece, in {memory:.0} MB"));
    Ok(())
}

fn versus(mut bots: [BotProcess; 2]) -> Result<()> {
    const GAMES: u64 = 200;
    let mut points = 0.0;
    for seed in 0..GAMES {
        // Both think while the first is waited for. Whoever is asked second gains a little, so they swap.
        bots[0].wait = THINKING;
        bots[1].wait = Duration::ZERO;
        let first = duel(&mut bots, [seed; 2], 400, 100);
        points += if seed % 2 == 0 { first } else { 1.0 - first };
        bots.swap(0, 1);
    }
    let cpu = cpu_time(bots[0].child.id())?.div_duration_f64(cpu_time(bots[1].child.id())?);
    figure("Points against Cold Clear 2", format!("{points} of {GAMES}, on {cpu:.2}x its CPU"));
    Ok(())
}

/// A bot behind the Tetris Bot Protocol.
struct BotProcess {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    /// The game as it has been told.
    told: Option<View>,
    wait: Duration,
}

impl BotProcess {
    fn start(mut command: Command) -> Result<Self> {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let output = BufReader::new(output);
        let mut bot = Self { child, input, output, told: None, wait: Duration::ZERO };
        bot.send(&json!({ "type": "rules", "randomizer": "seven_bag" }))?;
        bot.receive()?;
        bot.receive()?;
        Ok(bot)
    }

    fn send(&mut self, message: &Value) -> Result<()> {
        Ok(self.input.write_all(format!("{message}\n").as_bytes())?)
    }

    fn receive(&mut self) -> Result<Value> {
        let mut line = String::new();
        self.output.read_line(&mut line)?;
        Ok(serde_json::from_str(&line)?)
    }

    /// Starts it again if the game is not as it was told.
    fn show(&mut self, view: &View) -> Result<()> {
        if self.told.replace(view.clone()).as_ref() == Some(view) {
            return Ok(());
        }
        let cell = |x, y| (!view.field.is_free(Point::new(x, y))).then_some('G');
        let board: Vec<Vec<_>> = (0..40).map(|y| (0..10).map(|x| cell(x, y)).collect()).collect();
        let queue: Vec<_> = view.queue.iter().map(|piece| piece.letter()).collect();
        let bag: Vec<_> = view.bag.pieces().map(Piece::letter).collect();
        self.send(&json!({ "type": "stop" }))?;
        self.send(&json!({
            "type": "start", "board": board, "queue": queue, "hold": view.hold.map(Piece::letter),
            "combo": view.streaks.combo, "back_to_back": view.streaks.back_to_back > 0,
            "randomizer": { "type": "seven_bag", "bag_state": bag },
        }))
    }

    /// Its first legal move. A bot that has just been started may need more time for one.
    fn suggestion(&mut self, view: &View) -> Result<(Value, Placement)> {
        for _ in 0..5 {
            self.send(&json!({ "type": "suggest" }))?;
            let answer = self.receive()?;
            let moves = answer["moves"].as_array().into_iter().flatten();
            let mut moves = moves.filter_map(|it| Some((it.clone(), placement(it)?)));
            if let Some(legal) = moves.find(|&(_, placement)| view.allows(placement)) {
                return Ok(legal);
            }
            sleep(THINKING);
        }
        anyhow::bail!("it resigned")
    }

    fn place(&mut self, side: &mut Side) -> Result<u8> {
        self.show(&side.view)?;
        sleep(self.wait);
        let (played, placement) = self.suggestion(&side.view)?;
        let mut told = side.view.clone();
        told.play(placement);
        let clear = side.play(placement).context("it locked out")?;
        self.send(&json!({ "type": "play", "move": played }))?;
        for piece in &side.view.queue[told.queue.len()..] {
            self.send(&json!({ "type": "new_piece", "piece": piece.letter() }))?;
        }
        self.told = Some(side.view.clone());
        let sent = side.exchange_garbage(clear);
        self.show(&side.view)?;
        Ok(sent)
    }
}

impl Player for BotProcess {
    fn turn(&mut self, side: &mut Side) -> Option<u8> {
        self.place(side).ok()
    }
}

impl Drop for BotProcess {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn placement(played: &Value) -> Option<Placement> {
    let location = &played["location"];
    let facing = ORIENTATIONS.iter().position(|&name| location["orientation"] == name)?;
    let pose = Pose {
        piece: Piece::from_letter(location["type"].as_str()?.parse().ok()?)?,
        orientation: Orientation::ALL[facing],
        pivot: Point::new(location["x"].as_i64()? as i16, location["y"].as_i64()? as i16),
    };
    let spin = match played["spin"].as_str()? {
        "full" => Spin::Full,
        "mini" => Spin::Mini,
        _ => Spin::None,
    };
    Some(Placement { pose, spin })
}

//! The Minesweeper solver.

use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use end_to_end::{Home, Program};
use game_core::Rng;
use game_core::mines::solver::{Budget, analyse};
use game_core::mines::{Cell, FirstClick, Layout, Level, Position};

use super::measure::{Cost, cost, figure, home, millis, peer};

/// No setting of the solver was chosen on games from this seed.
const SEED: &str = "20261225";
const GAMES: u32 = 100_000;

pub(super) fn run() -> Result<()> {
    let home = home();
    probabilities(&home)?;
    no_guess_boards(&home)?;
    fewest_clicks(&home)?;
    win_rates(&home)
}

fn mines(home: &Home, args: &str) -> Result<Cost> {
    let args: Vec<&str> = ["mines", "--seed", SEED].into_iter().chain(args.split(' ')).collect();
    cost(home.command(Program::Terminal, &args).current_dir(home.path()))
}

fn probabilities(home: &Home) -> Result<()> {
    let positions: Vec<String> = (0..2000).flat_map(positions_of_a_game).collect();
    home.write("positions.txt", positions.join("\n"));
    let cpu = mines(home, "solve positions.txt --quick --json")?.cpu;
    let each = millis(cpu) * 1000.0 / positions.len() as f64;
    figure("Odds of an expert position, read and printed", format!("{each:.0} us"));
    Ok(())
}

/// What a player sees before each move, who opens every safe cell at once or else the safest.
fn positions_of_a_game(seed: u64) -> Vec<String> {
    let spec = Level::Expert.spec();
    let first = Cell::new(3, 3);
    let layout = Layout::random(spec, first, FirstClick::Opening, &mut Rng::new(seed));
    let mut open = vec![false; spec.size().area()];
    let mut positions = Vec::new();
    let mut next = vec![first];
    while !next.is_empty() && !next.iter().any(|&cell| layout.is_mine(cell)) {
        for cell in next {
            open[spec.size().index(cell)] = true;
        }
        let position = Position::from_fn(spec, |cell| {
            if open[spec.size().index(cell)] { layout.number(cell) } else { None }
        });
        let analysis = analyse(&position, &mut Budget::default());
        next = analysis.iter().flat_map(|found| found.safe().chain(found.safest())).collect();
        positions.push(position.to_string());
    }
    positions
}

fn no_guess_boards(home: &Home) -> Result<()> {
    let tatham = peer("sgt-mines");
    for (count, their_boards) in [(99, 400), (130, 300), (170, 40)] {
        const BOARDS: u32 = 4000;
        let args = format!("generate --size 30x16 --mines {count} --no-guess --count {BOARDS}");
        let ours = millis(mines(home, &args)?.cpu / BOARDS);
        let mut result = format!("{ours:.2} ms");
        if let Some(tatham) = &tatham {
            let args = ["--generate".into(), their_boards.to_string(), format!("30x16n{count}#1")];
            let theirs = millis(cost(Command::new(tatham).args(args))?.cpu / their_boards);
            result = format!("{result}, {:.0}x Tatham's {theirs:.1} ms", theirs / ours);
        }
        figure(&format!("No-guess 30x16 with {count} mines"), result);
    }
    for (size, count, boards) in [("100x100", 2000, 200), ("1000x1000", 200_000, 3)] {
        let args = format!("generate --size {size} --mines {count} --no-guess --count {boards}");
        let each = millis(mines(home, &args)?.cpu / boards);
        figure(&format!("No-guess {size} with {count} mines"), format!("{each:.1} ms"));
    }
    Ok(())
}

fn fewest_clicks(home: &Home) -> Result<()> {
    const BOARDS: u32 = 30;
    let mut cpu = Duration::ZERO;
    for seed in 0..BOARDS {
        let (spec, rng) = (Level::Expert.spec(), &mut Rng::new(seed.into()));
        let layout = Layout::random(spec, Cell::new(0, 0), FirstClick::Safe, rng);
        home.write("board.txt", layout.to_string());
        cpu += mines(home, "clicks board.txt")?.cpu;
    }
    figure("Fewest clicks of an expert board", format!("{:.0} ms", millis(cpu / BOARDS)));
    Ok(())
}

fn win_rates(home: &Home) -> Result<()> {
    for start in ["classic", "modern"] {
        let run = mines(home, &format!("autoplay --level expert --start {start} --games {GAMES}"))?;
        let (_, rate) = run.stdout.trim().split_once(": ").context("autoplay gave no win rate")?;
        let pace = f64::from(GAMES) / run.cpu.as_secs_f64();
        figure(
            &format!("Expert wins, {start} start"),
            format!("{rate}; {pace:.0} games a CPU second"),
        );
    }
    Ok(())
}

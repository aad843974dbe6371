//! Reading and importing replays. `BENCH_REPLAYS` may name a folder of real ones, to be timed too.

use std::env;
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use end_to_end::{Home, Program};
use game_core::mines::{
    Action, Button, Cell, Config, FirstClick, Layout, Level, Mines, Spot, formats,
};
use game_core::replay::{Move, Replay};
use game_core::{Game, Recorder, Rng};

use super::measure::{cost, figure, home};

const GAMES: u64 = 1000;
const IMPORTED_GAMES: u64 = 10_000;
/// A mouse that reports 125 times a second.
const MOUSE_INTERVAL: u32 = 8;

pub(super) fn run() -> Result<()> {
    let home = home();
    let mut events = 0;
    for seed in 0..GAMES {
        let (layout, replay) = expert_game(seed);
        events += replay.moves().len();
        home.write(&format!("AVF/{seed}.avf"), avf(&layout, &replay));
        home.write(&format!("RAWVF/{seed}.rawvf"), formats::to_rawvf(&replay)?);
        home.write(&format!("Sweepstack/{seed}.sweep"), replay.to_bytes());
    }
    figure("Mouse events in a generated expert game", events / GAMES as usize);
    for format in ["AVF", "RAWVF", "Sweepstack"] {
        let report = inspect(&home, format, Path::new(format))?;
        ensure!(report.matches(r#""won""#).count() == GAMES as usize, "{format} lost some wins");
    }
    if let Some(folder) = env::var_os("BENCH_REPLAYS") {
        inspect(&home, "BENCH_REPLAYS", &std::path::absolute(folder)?)?;
    }
    import()
}

/// The times are on the clock, as much of an import is waiting for the disk.
fn import() -> Result<()> {
    let home = home();
    for seed in 0..IMPORTED_GAMES {
        let (layout, replay) = expert_game(seed);
        home.write(&format!("old/{seed}.avf"), avf(&layout, &replay));
    }
    let steps = [
        (
            "Importing 10,000 expert replays",
            &["import", "old", "--json"][..],
            r#""imported":10000"#,
        ),
        ("Listing them for the first time", &["records", "--json"], r#""source""#),
        ("Importing them again", &["import", "old", "--json"], r#""skipped":10000"#),
    ];
    for (name, args, expected) in steps {
        let start = Instant::now();
        let cost = cost(&mut home.command(Program::Terminal, args))?;
        ensure!(cost.stdout.contains(expected), "{name} did not print {expected}");
        figure(name, format!("{:.1} s", start.elapsed().as_secs_f64()));
    }
    Ok(())
}

fn inspect(home: &Home, name: &str, folder: &Path) -> Result<String> {
    let cost = cost(home.command(Program::Terminal, &["inspect", "--json"]).arg(folder))?;
    let rate = cost.stdout.lines().count() as f64 / cost.cpu.as_secs_f64();
    figure(&format!("Replays inspected a CPU second, {name}"), format!("{rate:.0}"));
    Ok(cost.stdout)
}

/// A win without flags, by a pointer that glides a pixel at a time to each cell in turn.
fn expert_game(seed: u64) -> (Layout, Replay<Mines>) {
    let spec = Level::Expert.spec();
    let first = Cell::new(0, 0);
    let layout = Layout::random(spec, first, FirstClick::Safe, &mut Rng::new(seed));
    let mut recorder = Recorder::<Mines>::new(Config::fixed(&layout), seed);
    recorder.play(0, Action::Lay(layout.clone()));
    let mut pointer = Spot::middle(first);
    for cell in spec.size().cells() {
        if layout.is_mine(cell) || recorder.game().number(cell).is_some() {
            continue;
        }
        let step = |from: u16, to: u16| from + u16::from(from < to) - u16::from(from > to);
        let target = Spot::middle(cell);
        while pointer != target {
            pointer = Spot { x: step(pointer.x, target.x), y: step(pointer.y, target.y) };
            recorder.play(recorder.game().now() + MOUSE_INTERVAL, Action::Point(Some(pointer)));
        }
        for action in [Action::Press, Action::Release] {
            recorder.play(recorder.game().now(), action(Button::Left, Some(pointer)));
        }
    }
    (layout, recorder.into_replay())
}

/// As much of Arbiter's format as such a game needs.
fn avf(layout: &Layout, replay: &Replay<Mines>) -> Vec<u8> {
    let mut file = vec![52, 0, 0, 0, 0, 5];
    file.extend(layout.mines().flat_map(|mine| [mine.y as u8 + 1, mine.x as u8 + 1]));
    file.extend(b"\x7f [2|]");
    for Move { at, action } in replay.moves() {
        let (kind, spot) = match *action {
            Action::Point(Some(spot)) => (1, spot),
            Action::Press(_, Some(spot)) => (3, spot),
            Action::Release(_, Some(spot)) => (5, spot),
            _ => continue,
        };
        let [seconds, x, y] = [(at / 1000 + 1) as u16, spot.x, spot.y].map(u16::to_be_bytes);
        file.extend([kind, x[0], seconds[1], x[1], (at % 1000 / 10) as u8, y[0], seconds[0], y[1]]);
    }
    file.extend([0; 8]);
    file
}

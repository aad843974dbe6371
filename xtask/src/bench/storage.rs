//! A long history, long games and the largest files.

mod games;

use std::fs;
use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use end_to_end::{Home, Program, Pty};
use game_core::blocks::{Blocks, Mode};
use game_core::replay::{MAX_ACTIONS, Playback, Replay};
use game_core::{Game, Millis, Recorder};
use jiff::Timestamp;
use serde_json::json;

use super::measure::{cost, cpu_time, figure, home, median, millis, peak_megabytes};

const ROUNDS: usize = 11;
const HOUR: Millis = 3_600_000;

pub(super) fn run() -> Result<()> {
    let sprint = games::by_bot(Mode::Sprint, HOUR);
    ensure!(sprint.game().player().stats().lines >= 40, "the sprint was not finished");
    figure("A sprint's replay", format!("{} bytes", sprint.replay().to_bytes().len()));

    slowest_seek("mines 100x100", games::mines_game("100x100/2000", HOUR)?)?;
    slowest_seek("mines 1000x1000", games::mines_game("1000x1000/200000", HOUR)?)?;
    slowest_seek("blocks 10x20", games::by_bot(Mode::Zen, HOUR))?;
    slowest_seek("blocks 100x100", games::dropped(100, 100, HOUR / 200, 200)?)?;

    for (name, spec) in [("100,000", "400x250/20000"), ("1,000,000", "1000x1000/200000")] {
        opening(
            &format!("a board of {name} cells"),
            &games::mines_game(spec, 10_000)?.replay().to_bytes(),
        )?;
    }
    for (width, height, drops) in [(10, 20, 18_000), (40, 50, 18_000), (10, 20, 180_000)] {
        let file = games::dropped(width, height, drops, 200)?.replay().to_bytes();
        opening(&format!("{drops} actions in {width}x{height}"), &file)?;
    }
    let file = games::dropped(100, 100, MAX_ACTIONS as u32, 0)?.replay().to_bytes();
    opening("the most actions, in 100x100", &file)?;

    export("blocks", &games::by_bot(Mode::Zen, HOUR / 3).replay().to_bytes())?;
    export("mines", &games::mines_game("100x100/2000", HOUR / 3)?.replay().to_bytes())?;

    let home = home();
    history(&home, 0..10_000, sprint.clone())?;
    history(&home, 10_000..100_000, sprint)
}

/// Seeks from the start to each of a thousand moments, so that none is near the last.
fn slowest_seek<G: Game>(name: &str, game: Recorder<G>) -> Result<()> {
    ensure!(game.replay().length() >= HOUR, "the game of {name} ended early");
    let mut playback = Playback::new(game.into_replay());
    let mut seek = |time| {
        playback.seek(playback.replay().moment_at(0), &mut |_| ());
        let start = Instant::now();
        playback.seek(playback.replay().moment_at(time), &mut |_| ());
        start.elapsed()
    };
    // The better of two tries, as the slowest of a thousand would measure only the scheduler.
    let slowest = (1..=1000).map(|step| HOUR / 1000 * step).map(|at| seek(at).min(seek(at))).max();
    let slowest = millis(slowest.unwrap_or_default());
    figure(&format!("Slowest seek in an hour, {name}"), format!("{slowest:.2} ms"));
    Ok(())
}

/// What it costs to open `file` in the viewer.
fn opening(name: &str, file: &[u8]) -> Result<()> {
    let home = home();
    home.write("game.sweep", file);
    let (pty, time) = first_screen(&home, &["watch", "game.sweep"]);
    let cpu = millis(cpu_time(pty.pid())?);
    let megabytes = peak_megabytes(pty.pid())?;
    let cost = format!("{:.0} ms, CPU {cpu:.0} ms, {megabytes:.0} MB", millis(time));
    figure(&format!("Watch {name}"), cost);
    Ok(())
}

/// What it costs to make an animation of `file`.
fn export(name: &str, file: &[u8]) -> Result<()> {
    let home = home();
    home.write("game.sweep", file);
    let args = ["watch", "game.sweep", "--export", "game.gif"];
    let seconds = cost(&mut home.command(Program::Window, &args))?.cpu.as_secs_f64();
    figure(&format!("GIF of 20 minutes, {name}"), format!("CPU {seconds:.1} s"));
    Ok(())
}

fn first_screen(home: &Home, args: &[&str]) -> (Pty, Duration) {
    let command = home.command(Program::Terminal, args);
    let start = Instant::now();
    let mut pty = Pty::start(&command);
    pty.wait_until("a screen", |pty| !pty.text().trim().is_empty());
    (pty, start.elapsed())
}

/// Adds `numbers` to the games in `home`, and measures all that must not mind them.
fn history(home: &Home, numbers: Range<u64>, mut sprint: Recorder<Blocks>) -> Result<()> {
    let empty = self::home();
    let total = numbers.end;
    let mut won = games::mines_game("9x9/10", HOUR)?;
    let mut unfinished = games::mines_game("30x16/99", 10_000)?;
    for number in numbers {
        let started = 1_700_000_000_000 + number * 60_000;
        let (shelf, file) = match number % 100 {
            0 => ("unfinished", dated(&mut unfinished, started).to_bytes()),
            1..=10 => ("replays", dated(&mut sprint, started).to_bytes()),
            _ => ("replays", dated(&mut won, started).to_bytes()),
        };
        // The program's own names begin with the date, and it looks games up by that.
        let date = Timestamp::from_millisecond(started as i64)?.strftime("%Y%m%d-%H%M%S-%3f");
        home.write(&format!("data/{shelf}/{date}-00000000.sweep"), file);
    }
    _ = fs::remove_file(home.data().join("index"));
    for state in ["no index", "indexed"] {
        let listed = cost(&mut home.command(Program::Terminal, &["records", "--json"]))?;
        ensure!(listed.stdout.lines().count() as u64 == total, "games are missing");
        let wall = millis(listed.wall);
        let cpu = millis(listed.cpu);
        figure(
            &format!("records --json, {total} games, {state}"),
            format!("{wall:.0} ms, CPU {cpu:.0} ms"),
        );
    }

    let menu = |_| [&empty, home].map(|home| millis(first_screen(home, &[]).1));
    let menus: Vec<_> = (0..ROUNDS).map(menu).collect();
    let [without, with] = [0, 1].map(|side| median(menus.iter().map(|pair| pair[side])));
    figure(
        &format!("Home menu, {total} games against none"),
        format!("{with:.1} ms, {without:.1} ms"),
    );
    records_screen(home, total, "Continue")?;
    records_screen(home, total, "best ")?;
    with_cards(home, total)
}

/// The home screen with a card for every tenth game, which are removed again afterwards.
fn with_cards(home: &Home, games: u64) -> Result<()> {
    let position = "5x3/2\n.....\n11211\n00000\n";
    for number in 0..games / 10 {
        let card = json!({
            "at": number, "day": "2025-01-01", "kind": "card", "card": number.to_string(),
            "game": "mines", "played": number, "course": "1-2-1",
            "mistake": { "position": position, "overlooked": [1, 0] },
        });
        let file = format!("{}\n{card}\n", json!({ "sweepstack_training": 1 }));
        home.write(&format!("data/training/{number}.jsonl"), file);
    }
    let mut screens = vec![];
    let mut steps = vec![];
    for _ in 0..ROUNDS {
        let launch = Instant::now();
        let (mut pty, time) = first_screen(home, &[]);
        screens.push(millis(time));
        pty.wait_for("Next step");
        steps.push(millis(launch.elapsed()));
    }
    figure(
        &format!("Home menu and its next step, {} cards", games / 10),
        format!("{:.1} ms, {:.0} ms", median(screens), median(steps)),
    );
    Ok(fs::remove_dir_all(home.data().join("training"))?)
}

/// How long the home screen takes to show `sign`, and the records if they are asked for just then.
fn records_screen(home: &Home, total: u64, sign: &str) -> Result<()> {
    let mut signs = vec![];
    let mut screens = vec![];
    let mut cpus = vec![];
    let mut megabytes = 0.0;
    for _ in 0..ROUNDS {
        let launch = Instant::now();
        let (mut pty, _) = first_screen(home, &[]);
        pty.wait_for(sign);
        signs.push(millis(launch.elapsed()));
        let before = cpu_time(pty.pid())?;
        let start = Instant::now();
        pty.send("r");
        pty.wait_for("BEST");
        screens.push(millis(start.elapsed()));
        cpus.push(millis(cpu_time(pty.pid())?.saturating_sub(before)));
        megabytes = peak_megabytes(pty.pid())?;
    }
    figure(&format!("Home shows {sign:?}, {total} games"), format!("{:.0} ms", median(signs)));
    figure(
        &format!("Records screen from there, {total} games"),
        format!("{:.0} ms, CPU {:.0} ms, {megabytes:.0} MB", median(screens), median(cpus)),
    );
    Ok(())
}

fn dated<G: Game>(game: &mut Recorder<G>, started: u64) -> &Replay<G> {
    game.notes_mut().started = started;
    game.replay()
}

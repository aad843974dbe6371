//! What a 1920x1080 frame costs, for `cargo xtask bench window`. Prints a name, a tab and a figure a line.

use std::error::Error;
use std::time::{Duration, Instant};

use game_shell::Session;
use game_shell::input::{Button, Input, Key, Stroke};
use game_shell::scene::Point;
use minifb::{ScaleMode, Window, WindowOptions};
use pixel_paint::Painter;

const WIDTH: u32 = 1920;
const HEIGHT: u32 = 1080;
const FRAME: Duration = Duration::from_micros(16_667);
const FRAMES: u32 = 600;
const ROUNDS: u32 = 5;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result {
    play("Blocks", "blocks --mode zen", stack)?;
    play("Mines, expert", "mines --level expert", sweep)?;
    play("Mines, 200x200", "mines --size 200x200 --mines 6000", sweep)?;
    play("Mines, 1000x1000", "mines --size 1000x1000 --mines 150000", sweep)?;
    play("Mines, explosions", "mines --size 30x16 --mines 300", explode)?;
    present()
}

/// Something every frame: three pieces a second, each turned, moved and dropped.
fn stack(frame: u32) -> Vec<Input> {
    let key = match frame % 20 {
        19 => Key::Space,
        step if step % 4 == 0 => Key::Up,
        _ if (frame / 20).is_multiple_of(2) => Key::Left,
        _ => Key::Right,
    };
    vec![Input::Key(key, Stroke::Down), Input::Key(key, Stroke::Up)]
}

/// An opening, then a pointer that circles the board and flags six cells a second.
fn sweep(frame: u32) -> Vec<Input> {
    let (sin, cos) = (frame as f32 / 20.0).sin_cos();
    let at = Point { x: 74.0 + 40.0 * cos, y: 22.0 + 10.0 * sin };
    let button = if frame == 0 { Button::Left } else { Button::Right };
    let click = [Input::Press(button, at), Input::Release(button, at)];
    if frame.is_multiple_of(10) { click.into() } else { vec![Input::Pointer(at)] }
}

/// The dearest motion, which tints the whole board: a new game, clicks until one hits, and its blast.
fn explode(frame: u32) -> Vec<Input> {
    let at = Point { x: 40.0 + 15.0 * (frame % 45) as f32, y: 20.0 };
    match frame % 45 {
        0 => vec![Input::Key(Key::F(2), Stroke::Tap)],
        1..=5 => vec![Input::Press(Button::Left, at), Input::Release(Button::Left, at)],
        _ => Vec::new(),
    }
}

fn play(name: &str, args: &str, inputs: fn(u32) -> Vec<Input>) -> Result {
    let mut millis = fastest(|| paint(args, inputs))?;
    let first = millis.remove(0);
    println!("{name}: painting\t{}; first frame {first:.1} ms", summary(millis));
    Ok(())
}

/// Times laying out and painting each frame of a game, on a clock that runs at 60 frames a second.
fn paint(args: &str, inputs: fn(u32) -> Vec<Input>) -> Result<Vec<f64>> {
    let home = tempfile::tempdir()?;
    let args: Vec<&str> = args.split(' ').chain(["--seed", "1"]).collect();
    let mut session = Session::open(&args, home.path())?;
    let start = Instant::now();
    let mut painter = Painter::new(WIDTH, HEIGHT, session.look());
    session.set_text_metrics(painter.metrics());
    session.input(start, Input::Resize(painter.viewport()));
    let mut millis = vec![time(|| painter.paint(&session.scene()))];
    for frame in 0..FRAMES {
        let now = start + FRAME * frame;
        for input in inputs(frame) {
            session.input(now, input);
        }
        session.update(now);
        millis.push(time(|| painter.paint(&session.scene())));
    }
    Ok(millis)
}

/// The yardstick: handing one whole frame to the display through minifb.
fn present() -> Result {
    let (width, height) = (WIDTH as usize, HEIGHT as usize);
    let options = WindowOptions { scale_mode: ScaleMode::UpperLeft, ..WindowOptions::default() };
    let mut window = Window::new("Sweepstack", width, height, options)?;
    window.set_target_fps(0);
    let pixels = vec![0x0012_151c; width * height];
    let mut present = || {
        let mut presented = Ok(());
        let millis = time(|| presented = window.update_with_buffer(&pixels, width, height));
        Ok(presented.map(|()| millis)?)
    };
    let millis = fastest(|| (0..100).map(|_| present()).collect())?;
    println!("Presenting a whole frame\t{}", summary(millis));
    Ok(())
}

/// Each frame's best time in several rounds, which leaves out the turns of other programs.
fn fastest(mut round: impl FnMut() -> Result<Vec<f64>>) -> Result<Vec<f64>> {
    let mut best = round()?;
    for _ in 1..ROUNDS {
        best = best.into_iter().zip(round()?).map(|(best, next)| best.min(next)).collect();
    }
    Ok(best)
}

/// In milliseconds.
fn time(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

fn summary(mut millis: Vec<f64>) -> String {
    millis.sort_by(f64::total_cmp);
    let [median, slow] = [50, 95].map(|percent| millis[millis.len() * percent / 100]);
    format!("median {median:.2} ms, 95th percentile {slow:.2} ms")
}

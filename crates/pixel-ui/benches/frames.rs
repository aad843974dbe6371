//! What a 1920x1080 frame costs, for `cargo xtask bench window`. Prints a name, a tab and a figure a line.

use std::error::Error;
use std::time::{Duration, Instant};

use game_shell::Session;
use game_shell::input::{Button, Input, Key, Stroke};
use game_shell::scene::Point;
use minifb::{ScaleMode, Window, WindowOptions};
use pixel_ui::Painter;

const WIDTH: u32 = 1920;
const HEIGHT: u32 = 1080;
const FRAME: Duration = Duration::from_micros(16_667);
const FRAMES: u32 = 600;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result {
    play("Blocks", "blocks --mode zen", stack)?;
    play("Mines, expert", "mines --level expert", sweep)?;
    play("Mines, 200x200", "mines --size 200x200 --mines 6000", sweep)?;
    play("Mines, 1000x1000", "mines --size 1000x1000 --mines 150000", sweep)?;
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

/// Times laying out and painting each frame of a game, on a clock that runs at 60 frames a second.
fn play(name: &str, args: &str, inputs: fn(u32) -> Vec<Input>) -> Result {
    let home = tempfile::tempdir()?;
    let args: Vec<&str> = args.split(' ').chain(["--seed", "1"]).collect();
    let mut session = Session::open(&args, home.path())?;
    let (start, mut painter) = (Instant::now(), Painter::new(WIDTH, HEIGHT, session.look()));
    session.input(start, Input::Resize(painter.viewport()));
    let first = time(|| painter.paint(&session.scene()));
    let frames = (0..FRAMES).map(|frame| {
        let now = start + FRAME * frame;
        for input in inputs(frame) {
            session.input(now, input);
        }
        session.update(now);
        time(|| painter.paint(&session.scene()))
    });
    println!("{name}: painting\t{}; first frame {first:.1} ms", summary(frames.collect()));
    Ok(())
}

/// The yardstick: handing one whole frame to the display through minifb.
fn present() -> Result {
    let (width, height) = (WIDTH as usize, HEIGHT as usize);
    let options = WindowOptions { scale_mode: ScaleMode::UpperLeft, ..WindowOptions::default() };
    let mut window = Window::new("Sweepstack", width, height, options)?;
    window.set_target_fps(0);
    let pixels = vec![0x0012_151c; width * height];
    let mut presented = Ok(());
    let frames =
        (0..200).map(|_| time(|| presented = window.update_with_buffer(&pixels, width, height)));
    println!("Presenting a whole frame\t{}", summary(frames.collect()));
    Ok(presented?)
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

//! The pictures in the README and the manual, taken of the real programs while they are played.

mod lesson;
mod win;

use std::fs::{self, File};
use std::io::BufWriter;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use end_to_end::{Desktop, Home, Profile, Program, Screenshot, installed};

use self::lesson::Lesson;
use crate::cargo::root;

const MINES: [&str; 3] = ["mines", "--board", "board.txt"];

/// A slot for the T piece that this seed starts with.
const WELL: &str = "I........./IOO......S/IOOJ....SS/IJJJ..LLSZ/ZZL...OLZZ/TZZL.OOLZJ/\
                    ####.#####/####.#####/####.#####";
const BLOCKS: [&str; 5] = ["blocks", "--well", WELL, "--seed", "5"];

const TWO_PLAYERS: [&str; 7] = ["blocks", "--players", "2", "--handicap", "-4", "--seed", "5"];
const BOTH_STACK: &str =
    "sleep 2 key --delay 150 z w bracketright Up x w bracketleft Up w Up g s s Down";

/// The keys that lead from one frame of the animation to the next: a hint's stages, and then its proof.
const COACHING: [&str; 6] = ["t", "t", "t", "t", "Right", "Right"];
const FRAME_CENTISECONDS: u16 = 220;

pub(crate) fn run() -> Result<()> {
    let desktop = Desktop::start().context("install Xvfb and xdotool first")?;
    ensure!(installed(&["xterm"]), "install xterm first");
    let home = Home::with(Profile::Release);
    let lesson = Lesson::find().context("no board has a lesson worth showing")?;
    home.write("board.txt", lesson.layout.to_string());

    let sweep = format!("key --delay 25 {}", lesson.keys);
    let spin = spin();
    let window = |args| home.command(Program::Window, args);
    take(&desktop, "window-home", window(&[]), "")?;
    take(&desktop, "window-train", window(&["train"]), "")?;
    take(&desktop, "window-opener", window(&["train", "tki"]), "key --delay 100 space c")?;
    film(&desktop, "coach", window(&MINES), &sweep)?;
    take(&desktop, "window-blocks", window(&BLOCKS), &spin)?;
    take(&desktop, "window-friends", window(&TWO_PLAYERS), BOTH_STACK)?;
    let (layout, winning) = win::game();
    home.write("won.txt", layout.to_string());
    let result = window(&["mines", "--board", "won.txt"]);
    take(&desktop, "window-result", result, &format!("{winning} sleep 1.5 key m"))?;
    let coached = format!("{sweep} key --delay 300 {}", COACHING.join(" "));
    take(&desktop, "terminal-mines", xterm(&home, &MINES), &coached)?;
    // The first game in such a terminal shows a notice in place of its keys.
    take(&desktop, "terminal-blocks", xterm(&home, &BLOCKS), "key x z")?;
    take(&desktop, "terminal-blocks", xterm(&home, &BLOCKS), &spin)
}

/// Keys that spin the T into its slot, hold the next piece and lower the one after.
fn spin() -> String {
    let down = |rows| "Down ".repeat(rows);
    format!("key --delay 40 x {} x space c {}", down(17), down(5))
}

fn xterm(home: &Home, args: &[&str]) -> Command {
    let mut command = home.foreign_command("xterm");
    command.args(["-T", "Sweepstack", "-geometry", "80x24", "-b", "12", "-bw", "0"]);
    command.args(["-bg", "#0f1219", "-fa", "DejaVu Sans Mono", "-fs", "12.5", "-e"]);
    // xterm has true colour, but does not say so.
    command.args(["env", "COLORTERM=truecolor"]);
    command.arg(Program::Terminal.path(Profile::Release)).args(args);
    command
}

fn take(desktop: &Desktop, name: &str, mut command: Command, keys: &str) -> Result<()> {
    let window = desktop.open(&mut command, "Sweepstack");
    window.xdotool(&format!("mousemove 1919 1079 sleep 1.5 {keys} sleep 0.2"));
    // Off the screen and back, so that xterm wipes the slivers that overhanging glyphs leave.
    window.xdotool("windowmove $WINDOW 2000 0 windowmove $WINDOW 0 0 sleep 0.3");
    let picture = window.screenshot();
    let (width, height) = (picture.width, picture.height);
    let mut encoder = png::Encoder::new(create(name, "png")?, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::High);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb(&picture))?;
    Ok(writer.finish()?)
}

fn film(desktop: &Desktop, name: &str, mut command: Command, keys: &str) -> Result<()> {
    let window = desktop.open(&mut command, "Sweepstack");
    window.xdotool(&format!("mousemove 1919 1079 sleep 1.5 {keys} sleep 0.5"));
    let first = window.screenshot();
    let (width, height) = (first.width.try_into()?, first.height.try_into()?);
    let mut encoder = gif::Encoder::new(create(name, "gif")?, width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    for key in COACHING {
        window.xdotool(&format!("key {key} sleep 0.5"));
        let mut frame = gif::Frame::from_rgb_speed(width, height, &rgb(&window.screenshot()), 5);
        frame.delay = FRAME_CENTISECONDS;
        encoder.write_frame(&frame)?;
    }
    Ok(())
}

fn create(name: &str, extension: &str) -> Result<BufWriter<File>> {
    let folder = root().join("docs/pictures");
    fs::create_dir_all(&folder)?;
    let path = folder.join(name).with_extension(extension);
    println!("{}", path.display());
    Ok(BufWriter::new(File::create(path)?))
}

fn rgb(picture: &Screenshot) -> Vec<u8> {
    picture.pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1)).collect()
}

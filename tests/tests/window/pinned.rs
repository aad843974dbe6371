//! Pictures of the window, held against those in `pinned/`.
//!
//! To refresh them: `REFRESH_PICTURES=1 cargo test --workspace --test window pinned`

use std::fs::{self, File};
use std::io::Cursor;
use std::path::Path;
use std::time::{Duration, Instant};

use game_shell::Session;
use game_shell::input::{Input, Key, Stroke};
use game_shell::scene::{Look, Theme};
use pixel_paint::{Painter, unpack};

const WIDTH: u32 = 800;
const HEIGHT: u32 = 500;
/// Processors round the soft edges a little differently.
const TOLERANCE: u8 = 3;

/// The red, green and blue of each pixel, a second after `keys` were typed.
fn paint(args: &str, keys: &str, theme: Theme) -> Vec<u8> {
    let mut session = Session::in_memory(&args.split_whitespace().collect::<Vec<_>>()).unwrap();
    let mut look = Look::default();
    look.theme = theme;
    let mut painter = Painter::new(WIDTH, HEIGHT, look);
    let now = Instant::now();
    session.set_text_metrics(painter.metrics());
    session.input(now, Input::Resize(painter.viewport()));
    for key in keys.chars() {
        session.input(now, Input::Key(Key::typed(key), Stroke::Tap));
    }
    // Half a tenth keeps a running clock away from the moment at which its last digit turns.
    session.update(now + Duration::from_millis(1050));
    let mut scene = session.scene();
    scene.look = look;
    painter.paint(&scene);
    painter.pixels().iter().copied().flat_map(unpack).collect()
}

fn read(path: &Path) -> Vec<u8> {
    let mut reader = png::Decoder::new(Cursor::new(fs::read(path).unwrap())).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes
}

fn write(path: &Path, bytes: &[u8]) {
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), WIDTH, HEIGHT);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(bytes).unwrap();
}

#[track_caller]
fn check(name: &str, args: &str, keys: &str, theme: Theme) {
    let file = format!("{name}.png");
    let pinned = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/window/pinned").join(&file);
    let painted = paint(args, keys, theme);
    if std::env::var_os("REFRESH_PICTURES").is_some() {
        write(&pinned, &painted);
    }
    let expected = read(&pinned);
    let is_close = |(one, other): (&u8, &u8)| one.abs_diff(*other) <= TOLERANCE;
    if expected.len() != painted.len() || !expected.iter().zip(&painted).all(is_close) {
        let new = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file);
        write(&new, &painted);
        panic!("{} is not like {}", new.display(), pinned.display());
    }
}

#[test]
fn home() {
    check("home", "", "", Theme::Dark);
}

#[test]
fn mines() {
    check("mines", "mines --level intermediate --seed 1", " ", Theme::Dark);
}

#[test]
fn mines_in_the_classic_theme() {
    check("mines-classic", "mines --level expert --seed 1", " ", Theme::Classic);
}

#[test]
fn blocks_in_the_light_theme() {
    let args = "blocks --seed 5 --well I........./IOO......S/IOOJ....SS/####.#####";
    check("blocks-light", args, "", Theme::Light);
}

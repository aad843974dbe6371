//! Random input through every screen and each painter. Nothing may panic, and every game that is
//! stored as ended must play back to an end that was shown.
//!
//! `MONKEY_EVENTS` sets the events for each painter, and `MONKEY_SEED` the first visit's seed.

#![cfg(test)]

use std::collections::HashSet;
use std::time::Instant;

use end_to_end::{Action, Home, Monkey, emulator};
use game_shell::Session;
use game_shell::input::Input;
use game_shell::scene::{Look, Node, Scene, Sound, Viewport};
use serde_json::Value;
use term_ui::{Abilities, Colours};

/// Each visit has a seed and a home of its own, so that a failure is repeated by itself.
const EVENTS_A_VISIT: u64 = 2000;
const EVENTS_A_LAUNCH: u64 = 400;

const COMMANDS: [&str; 26] = [
    "",
    "",
    "",
    "resume",
    "watch",
    "watch",
    "watch v115@vhAAgH",
    "mines --size 4x4 --mines 2",
    "mines --size 1x2 --mines 1",
    "mines --size 150x90 --mines 2000",
    "mines --no-guess",
    "mines --ranked --level expert",
    "mines --level beginner --bbbv 5-8",
    "blocks --size 4x4",
    "blocks --size 100x100",
    "blocks --mode zen",
    "blocks --mode versus",
    "blocks --rules classic --level 19",
    "blocks --rules retrix",
    "blocks --rules wide",
    "train",
    "train daily",
    "train best-guess",
    "train fewest-clicks",
    "train reductions",
    "train t-spin-double",
];

/// A painter that checks its own work.
trait TestPainter: Sized {
    fn new(columns: u16, rows: u16, monkey: &mut Monkey, session: &mut Session)
    -> (Self, Viewport);
    fn paint(&mut self, scene: &Scene);
}

/// The terminal's painter, and a terminal that has been sent all that it wrote.
struct TerminalPainter {
    painter: term_ui::Painter,
    abilities: Abilities,
    size: (u16, u16),
    terminal: vt100::Parser,
}

impl TerminalPainter {
    fn blank(abilities: Abilities, size @ (columns, rows): (u16, u16)) -> (Self, Viewport) {
        let mut painter = term_ui::Painter::new(abilities);
        let viewport = painter.resize(columns, rows);
        (Self { painter, abilities, size, terminal: emulator(columns, rows) }, viewport)
    }

    fn show(&mut self, scene: &Scene) {
        let written = self.painter.paint(scene);
        assert!(written.is_ascii() || self.abilities.unicode);
        self.terminal.process(written.as_bytes());
    }

    /// Each character with its colours. A space shows no ink.
    fn shown(&self) -> impl Iterator<Item = impl PartialEq> {
        let (columns, rows) = self.size;
        let places = (0..rows).flat_map(move |y| (0..columns).map(move |x| (y, x)));
        places.filter_map(|(y, x)| self.terminal.screen().cell(y, x)).map(|cell| {
            let glyph = cell.contents().trim();
            let ink = (!glyph.is_empty()).then(|| (cell.fgcolor(), cell.bold()));
            (glyph, ink, cell.bgcolor(), cell.underline(), cell.inverse())
        })
    }
}

impl TestPainter for TerminalPainter {
    fn new(columns: u16, rows: u16, monkey: &mut Monkey, _: &mut Session) -> (Self, Viewport) {
        let colours =
            monkey.pick(&[Colours::None, Colours::Basic, Colours::Indexed, Colours::True]);
        let abilities = Abilities::new(colours, monkey.pick(&[true, false]));
        Self::blank(abilities, (columns, rows))
    }

    fn paint(&mut self, scene: &Scene) {
        let (mut fresh, _) = Self::blank(self.abilities, self.size);
        fresh.show(scene);
        self.show(scene);
        assert!(self.shown().eq(fresh.shown()), "a change was not repainted");
    }
}

/// The window's painter, and the number of scenes that it has painted.
struct WindowPainter(pixel_paint::Painter, u32);

impl TestPainter for WindowPainter {
    fn new(
        columns: u16,
        rows: u16,
        monkey: &mut Monkey,
        session: &mut Session,
    ) -> (Self, Viewport) {
        let (width, height) = (u32::from(columns) * 8 + monkey.pick(&[0, 3]), u32::from(rows) * 20);
        let painter = pixel_paint::Painter::new(width, height, Look::default());
        session.set_text_metrics(painter.metrics());
        let viewport = painter.viewport();
        (Self(painter, 0), viewport)
    }

    fn paint(&mut self, scene: &Scene) {
        let Self(painter, painted) = self;
        painter.paint(scene);
        *painted += 1;
        // Painting from nothing is slow, and a stale patch stays until it is painted over.
        if painted.is_multiple_of(25) {
            let size = painter.size();
            let mut fresh = pixel_paint::Painter::new(size.width, size.height, Look::default());
            fresh.paint(scene);
            assert!(painter.pixels() == fresh.pixels(), "a change was not repainted");
        }
    }
}

#[test]
fn in_the_terminal() {
    run::<TerminalPainter>(10_000);
}

#[test]
fn in_the_window() {
    run::<WindowPainter>(4000);
}

fn run<P: TestPainter>(usual_events: u64) {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().expect("a number"));
    let events = number("MONKEY_EVENTS").unwrap_or(usual_events);
    let first = number("MONKEY_SEED").unwrap_or(0);
    let mut played_back = 0;
    for seed in first..first + events.div_ceil(EVENTS_A_VISIT) {
        println!("MONKEY_SEED={seed}");
        let home = Home::new();
        let mut monkey = Monkey::new(seed);
        let mut ends = HashSet::new();
        let mut left = EVENTS_A_VISIT;
        while left > 0 {
            left -= launch::<P>(&home, &mut monkey, left.min(EVENTS_A_LAUNCH), &mut ends);
        }
        played_back += check_replays(&home, &ends);
    }
    println!("{played_back} ended games were played back");
    // A single visit, repeated to study a failure, need not end a game.
    let is_single_visit = events <= EVENTS_A_VISIT;
    assert!(played_back > 0 || is_single_visit, "no game was played to its end");
}

/// One run of the program, until the monkey quits or has had its `events`. Returns how many it had.
fn launch<P: TestPainter>(
    home: &Home,
    monkey: &mut Monkey,
    events: u64,
    ends: &mut HashSet<End>,
) -> u64 {
    let command = monkey.pick(&COMMANDS);
    let seed = monkey.pick(&["", "--seed 1", "--seed 2", "--seed 3"]);
    let last_game = home.path().join("last.sweep");
    let mut args: Vec<_> = command.split_whitespace().collect();
    match args[..] {
        ["mines" | "blocks", ..] => args.extend(["--record", last_game.to_str().unwrap()]),
        ["watch"] if last_game.exists() => args.push(last_game.to_str().unwrap()),
        ["watch"] => return 0,
        _ => {}
    }
    args.extend(seed.split_whitespace());
    let mut session = match Session::open(&args, &home.data()) {
        Err(_) if command == "resume" => return 0,
        opened => opened.unwrap(),
    };
    let mut now = Instant::now();
    let mut scene = Scene::default();
    let (mut painter, mut viewport) = P::new(80, 24, monkey, &mut session);
    session.input(now, Input::Resize(viewport));
    for event in 1..=events {
        now += monkey.pause();
        session.update(now);
        note_end(&mut session, now, viewport, ends);
        let input = match monkey.act(&scene) {
            Action::Input(input) => input,
            Action::Resize(columns, rows) => {
                (painter, viewport) = P::new(columns, rows, monkey, &mut session);
                Input::Resize(viewport)
            }
        };
        session.input(now, input);
        note_end(&mut session, now, viewport, ends);
        if session.is_over() {
            return event;
        }
        scene = session.scene();
        painter.paint(&scene);
    }
    events
}

/// Whether a game was won, and the numbers on the screen at its end.
type End = (bool, Vec<u64>);

/// If a game has just ended, reads its result off the screen.
fn note_end(session: &mut Session, now: Instant, viewport: Viewport, ends: &mut HashSet<End>) {
    let Some(sound) = session.sounds().find(|sound| matches!(sound, Sound::Win | Sound::Explosion))
    else {
        return;
    };
    session.input(now, Input::Resize(Viewport::characters(200, 60)));
    let texts = session.scene().nodes.into_iter().filter_map(|node| match node {
        Node::Text(text) => Some(text.spans),
        _ => None,
    });
    let numbers = texts
        .flatten()
        .flat_map(|span| span.text.split('/').filter_map(number_in).collect::<Vec<_>>());
    ends.insert((sound == Sound::Win, numbers.collect()));
    session.input(now, Input::Resize(viewport));
}

/// The digits of `1,024` or `48.312 s` as a number; `16:40.000` in milliseconds too.
fn number_in(text: &str) -> Option<u64> {
    let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "").parse::<u64>().ok();
    match text.split_once(':') {
        Some((minutes, rest)) => Some(digits(minutes)? * 60_000 + digits(rest)?),
        None => digits(text),
    }
}

/// Returns how many stored games had ended.
fn check_replays(home: &Home, ends: &HashSet<End>) -> usize {
    let listing = home.run(&["records", "--json"], "");
    assert_eq!((listing.status, listing.stderr.as_str()), (Some(0), ""));
    let has_ended = |line| {
        let record: Value = serde_json::from_str(line).unwrap();
        let played = home.json(&["inspect", record["replay"].as_str().unwrap()]).remove(0);
        let names = ["time_ms", "score", "lines", "bbbv", "bbbv_solved"];
        for name in names.iter().chain(&["result"]) {
            assert_eq!(played[name], record[name], "{name} of {record}");
        }
        let won = played["result"] == "won";
        let has_ended = won || played["result"] == "lost";
        // The monkey may have taken the 3BV off the counters.
        let shown = names.iter().filter(|name| !name.starts_with("bbbv"));
        let figures: Vec<_> = shown.filter_map(|name| played[name].as_u64()).collect();
        let is_its_end = |end: &End| end.0 == won && figures.iter().all(|it| end.1.contains(it));
        assert!(!has_ended || ends.iter().any(is_its_end), "{played} is none of {ends:?}");
        has_ended
    };
    listing.stdout.lines().filter(|&line| has_ended(line)).count()
}

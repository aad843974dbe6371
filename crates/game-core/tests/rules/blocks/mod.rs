//! The falling-block game, played from scripts such as `cw left*2 +down @500 -down drop`.
//!
//! A word is a tap, `+` a press, `-` a release and `rival:` the rival's tap; `*n` repeats it. `@n` waits
//! until that time and `~n` for that long. A picture has the bottom of the well before and after, with
//! the piece in play in lower case.

mod classic;
mod coach;
mod friends;
mod handling;
pub(crate) mod human;
mod league;
mod lengths;
mod modes;
mod plain;
mod review;
mod sandbox;
mod scoring;
mod turning;

use game_core::blocks::{
    Action, Block, Blocks, Config, Control, Mode, Piece, Player, Point, Pose, Preset, Rules, Well,
    WellSize,
};
use game_core::{Game, Millis, Recorder};

/// A game with set pieces and no countdown.
fn config(preset: Preset, queue: &str) -> Config {
    let mut config = Config::new(preset.rules(), Mode::Survival);
    config.queue = queue.chars().map(|letter| Piece::from_letter(letter).unwrap()).collect();
    config
}

fn modern(queue: &str) -> Config {
    config(Preset::Modern, queue)
}

fn in_mode(mode: Mode, mut config: Config) -> Config {
    config.mode = mode;
    config
}

fn at_level(level: u8, mut config: Config) -> Config {
    config.level = level;
    config
}

/// Starts from `rows`, in a well as wide as they are.
fn on(rows: &str, mut config: Config) -> Config {
    let width = rows.split(['/', '\n']).next().unwrap().len() as u16;
    config.rules.size = WellSize::new(width, config.rules.size.height().into()).unwrap();
    config.well = Some(Well::parse(rows, config.rules.size).unwrap());
    config
}

/// A game, and the times at which things happened in the player's well.
struct Run {
    recorder: Recorder<Blocks>,
    shifts: Vec<Millis>,
    falls: Vec<Millis>,
    locks: Vec<Millis>,
    /// Only those that came after a wait.
    entries: Vec<Millis>,
}

fn run(config: Config, script: &str) -> Run {
    let recorder = Recorder::new(config, 1);
    let mut run = Run { recorder, shifts: vec![], falls: vec![], locks: vec![], entries: vec![] };
    run.play(script);
    run
}

impl Run {
    fn play(&mut self, script: &str) -> &mut Self {
        for word in script.split_whitespace() {
            let (word, times) = word.split_once('*').unwrap_or((word, "1"));
            for _ in 0..times.parse().unwrap() {
                let now = self.game().now();
                match word.split_at(1) {
                    ("@", time) => self.wait_until(time.parse().unwrap()),
                    ("~", time) => self.wait_until(now + time.parse::<Millis>().unwrap()),
                    _ => self.watch(|recorder| _ = recorder.play(now, action(word))),
                }
            }
        }
        self
    }

    /// Wakes only at deadlines, as a frontend does, so a change that has none shows as a wrong time.
    fn wait_until(&mut self, time: Millis) {
        while let Some(deadline) = self.game().next_deadline().filter(|&at| at <= time) {
            self.watch(|recorder| _ = recorder.advance(deadline));
        }
        self.watch(|recorder| _ = recorder.advance(time));
    }

    fn watch(&mut self, act: impl FnOnce(&mut Recorder<Blocks>)) {
        let pieces = self.player().stats().pieces;
        let before = self.player().falling();
        act(&mut self.recorder);
        let now = self.game().now();
        match (before, self.player().falling()) {
            _ if self.player().stats().pieces > pieces => self.locks.push(now),
            (None, Some(_)) => self.entries.push(now),
            (Some(before), Some(after)) => {
                self.shifts.extend((after.pose.pivot.x != before.pose.pivot.x).then_some(now));
                self.falls.extend((after.pose.pivot.y < before.pose.pivot.y).then_some(now));
            }
            _ => {}
        }
    }

    fn game(&self) -> &Blocks {
        self.recorder.game()
    }

    fn player(&self) -> &Player {
        self.game().player()
    }

    fn pose(&self) -> Pose {
        self.player().falling().unwrap().pose
    }

    fn score(&self) -> u64 {
        self.player().stats().score
    }
}

fn action(word: &str) -> Action {
    const NAMES: &str = "left right down drop cw ccw half hold left-wall right-wall floor";
    let control = |name| Control::ALL[NAMES.split(' ').position(|known| known == name).unwrap()];
    match (word, word.split_at(1), word.strip_prefix("rival:")) {
        ("undo", ..) => Action::Undo,
        ("redo", ..) => Action::Redo,
        ("retry", ..) => Action::Retry,
        ("same-bag", ..) => Action::StartAgain { new_bag: false },
        ("new-bag", ..) => Action::StartAgain { new_bag: true },
        ("charged-left", ..) => Action::Charged(Control::Left),
        ("pause", ..) => Action::LetGo,
        ("forfeit", ..) => Action::RivalForfeits,
        (_, ("+", name), _) => Action::Press(control(name)),
        (_, ("-", name), _) => Action::Release(control(name)),
        (.., Some(name)) => Action::Rival(control(name)),
        _ => Action::Tap(control(word)),
    }
}

/// The bottom `height` rows, and any higher ones that hold blocks.
fn draw(player: &Player, height: usize) -> String {
    let symbol = |point| match (player.falling(), player.well().block(point)) {
        (Some(falling), _) if falling.pose.cells().contains(&point) => {
            falling.pose.piece.letter().to_ascii_lowercase()
        }
        (_, Some(Block::Piece(piece))) => piece.letter(),
        (_, Some(Block::Garbage)) => '#',
        (_, None) => '.',
    };
    let width = i16::from(player.rules().size.width());
    let row = |y| (0..width).map(|x| symbol(Point::new(x, y as i16))).collect::<String>();
    (0..height.max(player.well().stack_height())).rev().map(row).collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn check(config: Config, script: &str, picture: &str) -> Run {
    let (rows, expected) = crate::halves(picture);
    let run = run(on(&rows, config), script);
    let seen = draw(run.player(), rows.lines().count());
    assert!(seen == expected, "after `{script}` the well is\n{seen}\nand not\n{expected}");
    run
}

/// Like [`check`], but the picture is the whole well.
#[track_caller]
fn check_whole(mut config: Config, script: &str, picture: &str) -> Run {
    config.rules.size = WellSize::new(4, picture.lines().count() as u16).unwrap();
    check(config, script, picture)
}

/// The first `count` pieces of a game, as letters.
fn dealt(mut rules: Rules, seed: u64, count: u8) -> String {
    rules.previews = count;
    let game = Blocks::new(&Config::new(rules, Mode::Sprint), seed);
    game.player().previews().map(Piece::letter).collect()
}

//! The real screens at 80x24, on a clock that the test sets.

#![cfg(test)]

use std::time::Instant;

use end_to_end::{emulator, picture};
use game_shell::Session;
use game_shell::input::{Input, Stroke};
use insta::assert_snapshot;
use term_ui::{Abilities, Colours, Painter};

const COLOUR: Abilities = Abilities::new(Colours::True, true);

struct Player {
    session: Session,
    painter: Painter,
    terminal: vt100::Parser,
    start: Instant,
}

impl Player {
    /// Starts `command`, and presses each of `keys`. The game's clock stands still.
    fn new(abilities: Abilities, command: &str, keys: &str) -> Self {
        let args: Vec<_> = command.split_whitespace().collect();
        let start = Instant::now();
        let mut session = Session::in_memory(&args).unwrap();
        let mut painter = Painter::new(abilities);
        session.input(start, Input::Resize(painter.resize(80, 24)));
        let mut player = Self { session, painter, terminal: emulator(80, 24), start };
        player.press(keys);
        player
    }

    /// Returns what the keys made the painter write.
    fn press(&mut self, keys: &str) -> String {
        for key in keys.split_whitespace().map(|name| name.parse().unwrap()) {
            self.session.input(self.start, Input::Key(key, Stroke::Down));
            self.session.input(self.start, Input::Key(key, Stroke::Up));
        }
        self.session.update(self.start);
        let written = self.painter.paint(&self.session.scene());
        self.terminal.process(written.as_bytes());
        written.to_owned()
    }

    fn picture(&self) -> String {
        picture(self.terminal.screen())
    }
}

fn screen(command: &str, keys: &str) -> String {
    Player::new(COLOUR, command, keys).picture()
}

const FEW_PIECES: &str = ", Space . Space X Left Space C Space";

#[test]
fn menus() {
    assert_snapshot!("home", screen("", ""));
    assert_snapshot!("options", screen("", "O"));
    assert_snapshot!("pause", screen("blocks --seed 1", "Space Esc"));
    assert_snapshot!("keys", screen("blocks", "?"));
}

#[test]
fn mines() {
    assert_snapshot!(
        "expert",
        screen("mines --level expert --seed 3", "Space Up Up Left Left Left F Up")
    );
}

#[test]
fn blocks() {
    assert_snapshot!("marathon", screen("blocks --seed 1", FEW_PIECES));
    assert_snapshot!("classic", screen("blocks --rules classic --seed 1", ""));
    assert_snapshot!("retrix", screen("blocks --rules retrix --seed 1", "Up Left Left Up Down"));
    assert_snapshot!("wide", screen("blocks --rules wide --seed 1", "D D S"));
    assert_snapshot!("versus", screen("blocks --mode versus --seed 1", ""));
}

#[test]
fn a_result() {
    assert_snapshot!("game_over", screen("blocks --seed 1", &"Space ".repeat(14)));
}

#[test]
fn without_colour_or_unicode() {
    let mut player = Player::new(Abilities::new(Colours::None, false), "blocks --seed 1", "");
    assert!(player.press(FEW_PIECES).is_ascii());
    assert_snapshot!("plainest", player.picture());
}

#[test]
fn a_sideways_move_writes_few_bytes() {
    for seed in 0..7 {
        let mut player = Player::new(COLOUR, &format!("blocks --seed {seed}"), "Down Down Down");
        player.press("Left");
        for key in ["Right", "Left"] {
            let written = player.press(key);
            assert!((1..110).contains(&written.len()), "{written:?}");
        }
    }
}

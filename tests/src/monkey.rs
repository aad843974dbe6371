//! A player who presses, clicks, resizes and waits at random, but the same way for the same seed.

use std::time::Duration;

use game_core::Rng;
use game_shell::input::{Button, Input, Key, Stroke};
use game_shell::scene::{Node, Point, Rect, Scene};

/// Keys that steer through menus and play, which deserve more than their share.
const USUAL_KEYS: [Key; 12] = [
    Key::Left,
    Key::Right,
    Key::Up,
    Key::Down,
    Key::Down,
    Key::Enter,
    Key::Enter,
    Key::Space,
    Key::Space,
    Key::Space,
    Key::Esc,
    Key::Tab,
];
const RARE_KEYS: [Key; 12] = [
    Key::Backspace,
    Key::Delete,
    Key::Insert,
    Key::Home,
    Key::End,
    Key::PageUp,
    Key::PageDown,
    Key::Shift,
    Key::Ctrl,
    Key::Alt,
    Key::F(2),
    Key::Char('雷'),
];
const BUTTONS: [Button; 5] =
    [Button::Left, Button::Left, Button::Left, Button::Right, Button::Middle];

/// One thing that a monkey does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Sends this.
    Input(Input),
    /// Makes the screen so many columns by so many rows.
    Resize(u16, u16),
}

/// The source of actions.
#[derive(Debug)]
pub struct Monkey {
    rng: Rng,
    held_keys: Vec<Key>,
    held_buttons: Vec<Button>,
    pointer: Point,
    is_too_small: bool,
}

impl Monkey {
    /// The monkey for `seed`.
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::new(seed),
            held_keys: Vec::new(),
            held_buttons: Vec::new(),
            pointer: Point::default(),
            is_too_small: false,
        }
    }

    /// One of `choices`.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.below(choices.len() as u32) as usize]
    }

    /// How long it waits before its next action: often not at all, and now and then for minutes.
    pub fn pause(&mut self) -> Duration {
        let longest_millis = match self.rng.below(1000) {
            0..300 => 0,
            300..950 => 120,
            950..998 => 3000,
            _ => 600_000,
        };
        Duration::from_micros(self.rng.below(longest_millis * 1000).into())
    }

    /// What it does on seeing `scene`.
    pub fn act(&mut self, scene: &Scene) -> Action {
        // Little happens on a screen that is too small, so it does not stay that way for long.
        let odds_of_resize = if self.is_too_small { 6 } else { 150 };
        if self.rng.below(odds_of_resize) == 0 {
            return self.resize();
        }
        Action::Input(match self.rng.below(200) {
            0..70 => Input::Key(self.key(), Stroke::Tap),
            70..125 => self.hold_or_release_key(),
            125..170 => self.hold_or_release_button(scene),
            170..190 => Input::Pointer(self.aim(scene)),
            190..195 => {
                Input::Scroll(self.pick(&[0, 0, -1, 1, i8::MIN]), self.pick(&[-1, 1, i8::MAX]))
            }
            // Strokes and releases that follow no press.
            195..198 => Input::Key(self.key(), self.pick(&[Stroke::Repeat, Stroke::Up])),
            198 => Input::Release(self.pick(&BUTTONS), self.aim(scene)),
            _ => Input::FocusLost,
        })
    }

    fn resize(&mut self) -> Action {
        self.is_too_small = self.rng.below(3) == 0;
        let (columns, rows) = match self.rng.below(2) {
            _ if self.is_too_small => (self.rng.below(81), self.rng.below(25)),
            0 => (80, 24),
            _ => (80 + self.rng.below(100), 24 + self.rng.below(36)),
        };
        Action::Resize(columns as u16, rows as u16)
    }

    fn key(&mut self) -> Key {
        match self.rng.below(20) {
            0..11 => self.pick(&USUAL_KEYS),
            11 => self.pick(&RARE_KEYS),
            12..14 => Key::typed(char::from(b'!' + self.rng.below(94) as u8)),
            _ => Key::Char(char::from(b'a' + self.rng.below(26) as u8)),
        }
    }

    fn hold_or_release_key(&mut self) -> Input {
        let which = self.rng.below(self.held_keys.len() as u32 + 1) as usize;
        match self.held_keys.get(which) {
            Some(&key) if self.rng.below(4) == 0 => Input::Key(key, Stroke::Repeat),
            Some(_) => Input::Key(self.held_keys.swap_remove(which), Stroke::Up),
            None => {
                let key = self.key();
                self.held_keys.push(key);
                Input::Key(key, Stroke::Down)
            }
        }
    }

    fn hold_or_release_button(&mut self, scene: &Scene) -> Input {
        if !self.held_buttons.is_empty() && self.rng.below(5) != 0 {
            let which = self.rng.below(self.held_buttons.len() as u32) as usize;
            return Input::Release(self.held_buttons.swap_remove(which), self.pointer);
        }
        let button = self.pick(&BUTTONS);
        self.held_buttons.push(button);
        if button == Button::Left && self.rng.below(8) == 0 {
            return Input::ShiftPress(self.aim(scene));
        }
        Input::Press(button, self.aim(scene))
    }

    /// Moves the pointer: mostly onto something that can be clicked, sometimes off the screen.
    fn aim(&mut self, scene: &Scene) -> Point {
        let mut targets = vec![Rect::new(-20.0, -10.0, 220.0, 80.0)];
        for node in &scene.nodes {
            match node {
                Node::Panel(panel) => targets.push(panel.rect),
                Node::Meter(meter) => targets.push(meter.rect),
                Node::Text(text) if self.rng.below(4) == 0 => targets.push(text.rect),
                Node::Tiles(tiles) => targets.push(tiles.rect),
                Node::List(list) => targets.extend(list.rows.iter().map(|row| row.rect)),
                Node::Text(_) | Node::Chart(_) => {}
            }
        }
        let target = self.pick(&targets);
        let mut share = || self.rng.below(1001) as f32 / 1000.0;
        self.pointer =
            Point { x: target.x + target.width * share(), y: target.y + target.height * share() };
        self.pointer
    }
}

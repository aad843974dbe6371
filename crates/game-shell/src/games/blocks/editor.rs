//! Setting up a position with the keys or the mouse. It only tells what to change.

use game_core::blocks::{Action, Block, Edit, Piece, Player, Point};

use crate::app::Caption;
use crate::input::{Button, Key};
use crate::scene::Role;
use crate::settings::{Binding, Keys, Settings};
use crate::ui::{Event, Hint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Paint,
    Hold,
    Garbage,
    EmptyWell,
    TypeAgain,
    Undo,
    Redo,
    Done,
}

pub(super) const KEYS: Keys<Command> = Keys {
    table: "keys.blocks_editor",
    title: "Blocks, editing",
    bindings: &[
        (Command::Paint, Binding::new("paint", "Fill or empty the cell", &[Key::Space])),
        (Command::Hold, Binding::new("hold", "Set the held piece", &[Key::Char('h')])),
        (Command::Garbage, Binding::new("garbage", "Add a row of garbage", &[Key::Char('g')])),
        (Command::EmptyWell, Binding::new("empty", "Empty the well", &[Key::Char('c')])),
        (Command::TypeAgain, Binding::new("retype", "Back in the queue", &[Key::Backspace])),
        (Command::Undo, Binding::new("undo", "Undo", &[Key::Char('u')])),
        (Command::Redo, Binding::new("redo", "Redo", &[Key::Char('y')])),
        (Command::Done, Binding::new("done", "Play from here", &[Key::Enter, Key::Char('e')])),
    ],
    fixed: &[
        ("Move the cursor", "←  →  ↑  ↓"),
        ("Type the queue", "I O T S Z J L"),
        ("Paint, in play too", "Left drag"),
        ("Erase, in play too", "Right drag"),
    ],
};

/// The longest queue that can be typed.
const MOST_TYPED: usize = 200;
/// Of a longer queue than this, the caption shows the end.
const MOST_SHOWN: usize = 14;

/// Editing with the keys.
#[derive(Default)]
pub(super) struct Editor {
    pub(super) cursor: Point,
    /// The queue so far, from the piece in play on.
    typed: Vec<Piece>,
    /// The next letter is for the hold.
    is_setting_hold: bool,
    pub(super) is_done: bool,
}

/// Buttons for one who has no letters to type.
const PIECES: [(char, &str); 7] = [
    ('i', "add I"),
    ('o', "add O"),
    ('t', "add T"),
    ('s', "add S"),
    ('z', "add Z"),
    ('j', "add J"),
    ('l', "add L"),
];

impl Editor {
    pub(super) fn handle(
        &mut self,
        key: Key,
        player: &Player,
        settings: &Settings,
    ) -> Option<Action> {
        let is_for_hold = std::mem::take(&mut self.is_setting_hold);
        let Some(command) = KEYS.command(settings, key) else {
            return self.take_other_key(key, is_for_hold, player).map(Action::Edit);
        };
        let edit = |edit| Some(Action::Edit(edit));
        match command {
            Command::Hold | Command::TypeAgain if is_for_hold => return edit(Edit::Hold(None)),
            Command::Paint => return edit(Edit::Cell(self.cursor, opposite(player, self.cursor))),
            Command::Garbage => return edit(Edit::Garbage),
            Command::EmptyWell => return edit(Edit::EmptyWell),
            Command::Undo => return Some(Action::Undo),
            Command::Redo => return Some(Action::Redo),
            Command::Hold => self.is_setting_hold = true,
            Command::TypeAgain => _ = self.typed.pop(),
            Command::Done => self.is_done = true,
        }
        None
    }

    fn take_other_key(&mut self, key: Key, is_for_hold: bool, player: &Player) -> Option<Edit> {
        let (dx, dy) = match key {
            Key::Left => (-1, 0),
            Key::Right => (1, 0),
            Key::Up => (0, 1),
            Key::Down => (0, -1),
            Key::Char(letter) if is_for_hold => {
                return Some(Edit::Hold(Some(Piece::from_letter(letter)?)));
            }
            Key::Char(letter) if self.typed.len() < MOST_TYPED => {
                let (place, piece) = (self.typed.len() as u8, Piece::from_letter(letter)?);
                self.typed.push(piece);
                return Some(Edit::Piece(place, piece));
            }
            _ => return None,
        };
        let size = player.rules().size;
        self.cursor.x = (self.cursor.x + dx).clamp(0, i16::from(size.width()) - 1);
        self.cursor.y = (self.cursor.y + dy).clamp(0, i16::from(size.height()) - 1);
        None
    }

    pub(super) fn caption(&self, settings: &Settings) -> Caption {
        let shown = &self.typed[self.typed.len().saturating_sub(MOST_SHOWN)..];
        let words = match shown {
            _ if self.is_setting_hold && settings.has_no_keys => {
                "Add the piece to hold, from the list.".to_owned()
            }
            [] if settings.has_no_keys => "Tap cells. Add pieces from the list.".to_owned(),
            _ if self.is_setting_hold => {
                "Type the piece to hold, or Backspace for none.".to_owned()
            }
            [] => "Editing. Letters set the queue.".to_owned(),
            _ => format!("Queue: {}", shown.iter().map(|piece| piece.letter()).collect::<String>()),
        };
        Caption::new(words, Role::Accent)
    }

    pub(super) fn hints(settings: &Settings) -> Vec<Hint> {
        let hint = |command, action| Hint::bound(&KEYS, settings, &[command], action);
        let hints = [
            hint(Command::Done, "play"),
            hint(Command::Paint, "paint"),
            hint(Command::Hold, "hold"),
            hint(Command::Garbage, "garbage"),
            hint(Command::EmptyWell, "clear"),
            hint(Command::Undo, "undo"),
            Hint::help(settings),
        ];
        let pieces =
            PIECES.map(|(letter, action)| Hint::key(Key::Char(letter), action).minor().kept());
        let mut hints: Vec<Hint> = hints.into_iter().flatten().collect();
        if settings.has_no_keys {
            hints.extend(pieces);
        }
        hints
    }
}

/// Painting with the mouse.
#[derive(Default)]
pub(super) struct Brush {
    /// While a button is down: what it paints, and the last cell that it was over.
    stroke: Option<(Option<Block>, Point)>,
}

impl Brush {
    /// `cell` is the one under the pointer. A stroke that starts on a block erases.
    pub(super) fn handle(
        &mut self,
        event: Event,
        cell: Option<Point>,
        player: &Player,
    ) -> Vec<Edit> {
        match (event, cell) {
            (Event::Press(Button::Left, _), Some(cell)) => {
                self.stroke = Some((opposite(player, cell), cell));
            }
            (Event::Press(..), Some(cell)) => self.stroke = Some((None, cell)),
            (Event::Pointer(_), _) => {}
            _ => self.lift(),
        }
        let (Some((block, last)), Some(cell)) = (&mut self.stroke, cell) else { return Vec::new() };
        // A fast pointer skips cells.
        let towards = |at: &Point| {
            let next = Point::new(at.x + (cell.x - at.x).signum(), at.y + (cell.y - at.y).signum());
            (*at != cell).then_some(next)
        };
        let cells = std::iter::successors(Some(std::mem::replace(last, cell)), towards);
        let changes = |&cell: &Point| player.well().block(cell).is_some() != block.is_some();
        cells.filter(changes).map(|cell| Edit::Cell(cell, *block)).collect()
    }

    pub(super) fn lift(&mut self) {
        self.stroke = None;
    }
}

fn opposite(player: &Player, cell: Point) -> Option<Block> {
    player.well().is_free(cell).then_some(Block::Garbage)
}

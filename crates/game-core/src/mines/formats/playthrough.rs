//! Playing another program's mouse events under tournament rules.

use alloc::string::String;
use core::num::NonZeroU8;

use super::ReadError;
use super::recording::{Recording, source_of};
use crate::mines::{Action, Assists, Button, Cell, Config, Layout, Mines, Source, Spot};
use crate::replay::Origin;
use crate::{Game, Millis, Outcome, Recorder, text};

/// The side of a cell in pixels, where a file gives none.
pub(super) const CLASSIC_CELL: NonZeroU8 = NonZeroU8::new(16).unwrap();
/// What a reader says when [`Playthrough::ends_in`] is false.
pub(super) const OTHER_ENDING: &str = "its moves do not lead to the ending that it records";

/// A mouse event, still without its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stroke {
    Move,
    Down(Button),
    Up(Button),
    ShiftDown,
    /// The button went the other way.
    Toggle(Button),
    /// Left or right went down while the other was held.
    BothDown,
    /// A flag from before the recording began.
    EarlyFlag,
}

impl Stroke {
    /// The strokes that every format has, in the order that RMV and EVF number them from 1.
    pub(super) const COMMON: [Self; 7] = [
        Self::Move,
        Self::Down(Button::Left),
        Self::Up(Button::Left),
        Self::Down(Button::Right),
        Self::Up(Button::Right),
        Self::Down(Button::Middle),
        Self::Up(Button::Middle),
    ];
}

/// What a file says before its events.
pub(super) struct Preamble {
    pub(super) layout: Layout,
    pub(super) cell_pixels: NonZeroU8,
    pub(super) question_marks: bool,
    /// A left click on a number chords.
    pub(super) click_chords: bool,
    /// The player could have known where the mines were.
    pub(super) known_board: bool,
    /// Milliseconds since 1970, or 0.
    pub(super) started: u64,
    pub(super) local_date: Option<String>,
    pub(super) mode: u16,
}

impl Preamble {
    pub(super) fn new(layout: Layout) -> Self {
        Self {
            layout,
            cell_pixels: CLASSIC_CELL,
            question_marks: false,
            click_chords: false,
            known_board: false,
            started: 0,
            local_date: None,
            mode: 0,
        }
    }

    /// Takes in a game mode as RMV and EVF number them.
    pub(super) fn set_mode(&mut self, mode: u16) -> Result<(), ReadError> {
        self.mode = mode;
        self.known_board = matches!(mode, 1 | 2);
        match mode {
            // The last is for a game of no special rules.
            0..=10 | u16::MAX => Ok(()),
            11 => Err(ReadError::Unplayable("a game with recursive chords")),
            12 => Err(ReadError::Unplayable("a game with recursive flags")),
            13 => Err(ReadError::Unplayable("a game with recursive chords and flags")),
            14 => Err(ReadError::Unplayable("a no-guess game with recursive chords (mode 14)")),
            15 => Err(ReadError::Unplayable("a no-guess game with recursive flags (mode 15)")),
            16 => Err(ReadError::Unplayable(
                "a no-guess game with recursive chords and flags (mode 16)",
            )),
            _ => Err(ReadError::Mode(mode)),
        }
    }
}

pub(super) struct Playthrough {
    recorder: Recorder<Mines>,
    cell_pixels: i64,
    held: [bool; 3],
    local_date: Option<String>,
    source: Source,
}

impl Playthrough {
    pub(super) fn new(preamble: Preamble) -> Self {
        let config = Config {
            assists: Assists { click_chords: preamble.click_chords, ..Assists::NONE },
            question_marks: preamble.question_marks,
            ..Config::fixed(&preamble.layout)
        };
        let mut recorder = Recorder::new(config, 0);
        recorder.play(0, Action::Lay(preamble.layout));
        let notes = recorder.notes_mut();
        notes.origin = Origin::Foreign;
        notes.practice = preamble.known_board;
        notes.started = preamble.started;
        Self {
            recorder,
            cell_pixels: preamble.cell_pixels.get().into(),
            held: [false; 3],
            local_date: preamble.local_date,
            source: if preamble.known_board { Source::Fixed } else { source_of(preamble.mode) },
        }
    }

    /// Plays `stroke` at a place in pixels from the board's top left corner.
    pub(super) fn play(&mut self, at: Millis, stroke: Stroke, x: i64, y: i64) {
        let steps = |pixels: i64| {
            let pixels = i64::from(u32::try_from(pixels).ok()?);
            u16::try_from(pixels * i64::from(Spot::PER_CELL) / self.cell_pixels).ok()
        };
        let spot = steps(x).zip(steps(y)).map(|(x, y)| Spot { x, y });
        self.play_at(at, stroke, spot);
    }

    /// Plays `stroke` in the middle of `cell`.
    pub(super) fn play_on(&mut self, at: Millis, stroke: Stroke, cell: Cell) {
        self.play_at(at, stroke, Some(Spot::middle(cell)));
    }

    fn play_at(&mut self, at: Millis, stroke: Stroke, spot: Option<Spot>) {
        let spot = spot.filter(|spot| self.recorder.game().size().contains(spot.cell()));
        if stroke == Stroke::Up(Button::Left) && self.would_chord_alone(spot) {
            // The programs that have such a click count it as a double one, as they do one with Shift.
            self.recorder.play(at, Action::ShiftPress(spot));
        }
        let action = match stroke {
            Stroke::Move => Action::Point(spot),
            Stroke::Down(button) => self.set(button, true, spot),
            Stroke::Up(button) => self.set(button, false, spot),
            Stroke::Toggle(button) => self.set(button, !self.held[button as usize], spot),
            Stroke::ShiftDown => {
                self.held[Button::Left as usize] = true;
                Action::ShiftPress(spot)
            }
            Stroke::BothDown => {
                for button in [Button::Left, Button::Right] {
                    if !self.held[button as usize] {
                        self.play_at(at, Stroke::Down(button), spot);
                    }
                }
                return;
            }
            Stroke::EarlyFlag => {
                self.play_at(at, Stroke::Down(Button::Right), spot);
                self.play_at(at, Stroke::Up(Button::Right), spot);
                return;
            }
        };
        self.recorder.play(at, action);
    }

    fn would_chord_alone(&self, spot: Option<Spot>) -> bool {
        let game = self.recorder.game();
        game.config().assists.click_chords
            && self.held[Button::Left as usize]
            && spot.is_some_and(|spot| game.number(spot.cell()).is_some())
    }

    fn set(&mut self, button: Button, down: bool, spot: Option<Spot>) -> Action {
        self.held[button as usize] = down;
        if down { Action::Press(button, spot) } else { Action::Release(button, spot) }
    }

    pub(super) fn switch_question_marks(&mut self, at: Millis) {
        let on = !self.recorder.game().config().question_marks;
        self.recorder.play(at, Action::QuestionMarks(on));
    }

    pub(super) fn abandon(&mut self) {
        self.recorder.abandon();
    }

    /// Whether the moves gave the outcome that the file records. If not, it is damaged or was played
    /// under other rules, and showing it would mislead.
    pub(super) fn ends_in(&self, recorded: Outcome) -> bool {
        self.recorder.game().outcome() == Some(recorded)
    }

    pub(super) fn finish(mut self, player: &[u8], program: &[u8]) -> Recording {
        let notes = self.recorder.notes_mut();
        notes.player = name(player);
        notes.program = name(program);
        if let Some(notice) = notes.program.find(" Copyright") {
            notes.program.truncate(notes.program[..notice].trim_end_matches('.').len());
        }
        Recording {
            replay: self.recorder.into_replay(),
            local_date: self.local_date,
            source: self.source,
        }
    }
}

/// Old programs wrote names in their machine's code page, and do not say which. What is not UTF-8
/// shows as U+FFFD.
pub(super) fn name(bytes: &[u8]) -> String {
    const LONGEST: usize = 255;
    text::printable(&String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST)])).trim().into()
}

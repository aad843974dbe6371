//! Writing RAWVF.

use alloc::string::{String, ToString};
use core::fmt::{self, Display, Formatter, Write};

use super::playthrough::Stroke;
use super::rawvf::STROKE_NAMES;
use super::{WriteError, fair, tournament};
use crate::mines::{Action, Layout, Level, Mines, Source, Spot};
use crate::replay::{Ending, Move, Origin, Replay};
use crate::{Game, Millis, Outcome, text};

/// Writes a game as RAWVF.
///
/// RAWVF knows only the mouse and tournament rules. Keys become clicks, a chord by left click becomes a
/// middle click, and a chord that flags becomes a right click for each flag. The board changes as it
/// did and when it did; only the assists' clicks count differently. A fair game is written on the mines
/// where they ended, as practice.
///
/// ```
/// use game_core::mines::{Action, Cell, Config, Level, Mines, formats};
/// use game_core::Recorder;
///
/// let mut recorder = Recorder::<Mines>::new(Config::new(Level::Beginner.spec()), 7);
/// recorder.play(1200, Action::Open(Cell::new(4, 4)));
///
/// assert!(formats::to_rawvf(recorder.replay())?.contains("0.000 lr 5 5 (72 72)"));
/// # Ok::<(), formats::WriteError>(())
/// ```
pub fn to_rawvf(replay: &Replay<Mines>) -> Result<String, WriteError> {
    if replay.config().source == Source::Fair {
        return to_rawvf(&fair::on_last_layout(replay)?);
    }
    let game = replay.play_out();
    let layout = game.layout().ok_or(WriteError::NoMines)?;
    Ok(Rawvf { replay, game: &game, layout }.to_string())
}

struct Rawvf<'a> {
    replay: &'a Replay<Mines>,
    /// At the replay's end.
    game: &'a Mines,
    layout: &'a Layout,
}

impl Display for Rawvf<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.header(f)?;
        f.write_str("Board:")?;
        for cell in self.layout.size().cells() {
            if cell.x == 0 {
                f.write_char('\n')?;
            }
            f.write_char(if self.layout.is_mine(cell) { '*' } else { '0' })?;
        }
        f.write_str("\nEvents:\n")?;
        self.events(f)
    }
}

impl Rawvf<'_> {
    fn header(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let notes = self.replay.notes();
        let spec = self.layout.spec();
        let program = if notes.origin == Origin::Foreign { &notes.program } else { "Sweepstack" };
        let level = match spec.level() {
            Some(Level::OldBeginner) => "Beginner",
            Some(Level::Intermediate) => "Intermediate",
            Some(Level::Expert) => "Expert",
            _ => "Custom",
        };
        writeln!(f, "RawVF_Version: Rev5")?;
        writeln!(f, "Program: {}", text::printable(program))?;
        writeln!(f, "Player: {}", text::printable(&notes.player))?;
        writeln!(f, "Level: {level}")?;
        writeln!(f, "Width: {}", spec.size().width())?;
        writeln!(f, "Height: {}", spec.size().height())?;
        writeln!(f, "Mines: {}", spec.mines())?;
        writeln!(f, "Marks: {}", if self.replay.config().question_marks { "On" } else { "Off" })?;
        writeln!(f, "Mode: {}", if notes.practice { "UPK" } else { "Classic" })?;
        writeln!(f, "Time: {}", Seconds(self.game.timer().into()))?;
        if self.replay.ending() == Some(Ending::Abandoned) {
            writeln!(f, "Status: Abandoned")?;
        }
        Ok(())
    }

    fn events(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let end = self.game.now();
        let mut question_marks = self.replay.config().question_marks;
        let mut last_time = None;
        let mut last_spot = None;
        for Move { at, action } in tournament::moves(self.replay) {
            let (name, spot) = match action {
                _ if at > end => break,
                Action::Point(spot) => (name(Stroke::Move), spot),
                Action::Press(button, spot) => (name(Stroke::Down(button)), spot),
                Action::Release(button, spot) => (name(Stroke::Up(button)), spot),
                Action::ShiftPress(spot) => (name(Stroke::ShiftDown), spot),
                Action::QuestionMarks(on) if on != question_marks => {
                    question_marks = on;
                    ("mt", last_spot)
                }
                _ => continue,
            };
            self.event(f, at, name, spot)?;
            last_time = Some(at);
            last_spot = spot;
        }
        match self.game.board_outcome() {
            Some(Outcome::Won) => writeln!(f, "{} won", self.seconds(end)),
            Some(Outcome::Lost) => writeln!(f, "{} boom", self.seconds(end)),
            // Only an event can carry the clock on to where the game was left.
            None if last_time < Some(end) => self.event(f, end, name(Stroke::Move), last_spot),
            None => Ok(()),
        }
    }

    fn event(&self, f: &mut Formatter, at: Millis, name: &str, spot: Option<Spot>) -> fmt::Result {
        let size = self.layout.size();
        let outside = Spot { x: size.width() * Spot::PER_CELL, y: size.height() * Spot::PER_CELL };
        let spot @ Spot { x, y } = spot.unwrap_or(outside);
        let (column, row) = (spot.cell().x + 1, spot.cell().y + 1);
        writeln!(f, "{} {name} {column} {row} ({x} {y})", self.seconds(at))
    }

    /// RAWVF counts from the first opening.
    fn seconds(&self, at: Millis) -> Seconds {
        Seconds(i64::from(at) - i64::from(self.game.now() - self.game.timer()))
    }
}

fn name(stroke: Stroke) -> &'static str {
    Stroke::COMMON.iter().position(|&common| common == stroke).map_or("sc", |at| STROKE_NAMES[at])
}

/// Milliseconds that print as seconds.
struct Seconds(i64);

impl Display for Seconds {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        write!(f, "{sign}{}.{:03}", self.0.abs() / 1000, self.0.abs() % 1000)
    }
}

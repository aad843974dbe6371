//! Minesweeper in a replay file. The tables here are the format: never change a code.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::iter;

use super::{
    Action, Assists, Button, Cell, Config, FirstClick, Grade, Layout, Mines, Size,
    Source as MineSource, Spec, Spot,
};
use crate::Millis;
use crate::duel::{Friend, Round};
use crate::replay::bytes::{Choice, Sink, Source, choice_codes};
use crate::replay::{Codec, Move, Storable};

choice_codes!(MineSource {
    0 => Random(FirstClick::Opening),
    1 => Random(FirstClick::Safe),
    2 => NoGuess,
    3 => Fixed,
    4 => Graded(Grade::Easy),
    5 => Graded(Grade::Medium),
    6 => Graded(Grade::Hard),
    7 => Fair,
    8 => Ranged,
});
choice_codes!(Button { 0 => Left, 1 => Right, 2 => Middle });

// These actions carry a spot. A press or a release adds its button's code.
const POINT: u8 = 0;
const PRESS: u8 = 1;
const RELEASE: u8 = 4;
const SHIFT_PRESS: u8 = 7;
/// Added to any of those when there is no spot.
const OUTSIDE: u8 = 8;
const OPEN: u8 = 16;
const FLAG: u8 = 17;
const CHORD: u8 = 18;
const LAY: u8 = 19;
const LET_GO: u8 = 20;
const MARKS_OFF: u8 = 21;
const MARKS_ON: u8 = 22;
const MOVE_MINES: u8 = 23;
// These came with rules version 3.
const ASSISTS: u8 = 24;
const FRIEND: u8 = 25;
const FRIEND_WAITS: u8 = 26;
const GIVE_UP: u8 = 27;
const FRIEND_GIVES_UP: u8 = 28;

impl Storable for Mines {
    const NAME: &'static str = "mines";
}

impl Codec for Mines {
    const RULES_VERSION: u32 = Config::NEWEST_RULES;
    /// Spots are stored as steps from the last one.
    type Memory = Spot;

    fn rules_version(config: &Config) -> u32 {
        config.rules_version()
    }

    fn write_config(config: &Config, sink: &mut Sink) {
        write_size(config.spec.size(), sink);
        sink.number(config.spec.mines());
        sink.choice(config.source);
        sink.flags(&[
            config.assists.click_chords,
            config.assists.chord_flags,
            config.question_marks,
            config.ranked,
        ]);
        if let Some(range) = config.bbbv() {
            sink.number(*range.start());
            sink.number(*range.end());
        }
        if config.rules_version() >= 3 {
            write_race(config, sink);
        }
    }

    fn read_config(rules_version: u32, source: &mut Source) -> Option<Config> {
        let spec = Spec::new(read_size(source)?, source.number()?).ok()?;
        let mines: MineSource = source.choice()?;
        let [click_chords, chord_flags, question_marks, ranked] = source.flags()?;
        let bbbv = match mines {
            MineSource::Ranged => (source.number()?, source.number()?),
            _ => Config::ANY_BBBV,
        };
        let (friend, round) =
            if rules_version >= 3 { read_race(source)? } else { (None, Round::ONLY) };
        let mut config = Config {
            friend,
            round,
            spec,
            source: mines,
            assists: Assists { click_chords, chord_flags },
            question_marks,
            ranked,
            bbbv,
            rules_version: Config::PRESENT_PLAY,
        };
        match rules_version.cmp(&config.rules_version()) {
            Ordering::Less => return None,
            // Its choices account for the version, so this config equals the one that was written.
            Ordering::Equal => {}
            Ordering::Greater => config.rules_version = rules_version,
        }
        Some(config)
    }

    fn write_action(action: &Action, last: &mut Spot, sink: &mut Sink) -> u8 {
        match *action {
            Action::Point(spot) => write_spot(POINT, spot, last, sink),
            Action::Press(button, spot) => write_spot(PRESS + button.code(), spot, last, sink),
            Action::Release(button, spot) => write_spot(RELEASE + button.code(), spot, last, sink),
            Action::ShiftPress(spot) => write_spot(SHIFT_PRESS, spot, last, sink),
            Action::Open(cell) => write_cell(OPEN, cell, sink),
            Action::Flag(cell) => write_cell(FLAG, cell, sink),
            Action::Chord(cell) => write_cell(CHORD, cell, sink),
            Action::Lay(ref layout) => {
                write_layout(layout, sink);
                LAY
            }
            Action::MoveMines(ref cells) => {
                sink.number(cells.len() as u64);
                for &cell in cells {
                    write_cell(MOVE_MINES, cell, sink);
                }
                MOVE_MINES
            }
            Action::LetGo => LET_GO,
            Action::QuestionMarks(false) => MARKS_OFF,
            Action::QuestionMarks(true) => MARKS_ON,
            Action::Assists(assists) => {
                sink.flags(&[assists.click_chords, assists.chord_flags]);
                ASSISTS
            }
            Action::Friend(at, ref made) => {
                sink.number(at);
                sink.coded(|details| Self::write_action(made, last, details));
                FRIEND
            }
            Action::FriendWaits(at) => {
                sink.number(at);
                FRIEND_WAITS
            }
            Action::GiveUp => GIVE_UP,
            Action::FriendGivesUp => FRIEND_GIVES_UP,
        }
    }

    fn read_action(code: u8, last: &mut Spot, source: &mut Source) -> Option<Action> {
        Some(match code {
            ..OUTSIDE => pointed(code, Some(read_spot(last, source)?))?,
            OUTSIDE..OPEN => pointed(code - OUTSIDE, None)?,
            OPEN => Action::Open(read_cell(source)?),
            FLAG => Action::Flag(read_cell(source)?),
            CHORD => Action::Chord(read_cell(source)?),
            LAY => Action::Lay(read_layout(source)?),
            MOVE_MINES => {
                let cells = (0..source.number::<u32>()?).map(|_| read_cell(source));
                Action::MoveMines(cells.collect::<Option<_>>()?)
            }
            LET_GO => Action::LetGo,
            MARKS_OFF => Action::QuestionMarks(false),
            MARKS_ON => Action::QuestionMarks(true),
            ASSISTS => {
                let [click_chords, chord_flags] = source.flags()?;
                Action::Assists(Assists { click_chords, chord_flags })
            }
            FRIEND => {
                let at = source.number()?;
                let code = source.number().filter(|&code| code != FRIEND)?;
                let made = Self::read_action(code, last, source).filter(Action::is_by_hand)?;
                Action::Friend(at, Box::new(made))
            }
            FRIEND_WAITS => Action::FriendWaits(source.number()?),
            GIVE_UP => Action::GiveUp,
            FRIEND_GIVES_UP => Action::FriendGivesUp,
            _ => return None,
        })
    }

    /// Nearly every action is the pointer's. `extend` makes such a move in its place, where `push`
    /// would copy it there, which takes a third of the time of reading a file.
    #[inline]
    fn read_move(
        at: Millis,
        code: u8,
        last: &mut Spot,
        source: &mut Source,
        moves: &mut Vec<Move<Action>>,
    ) -> Option<()> {
        if code == POINT {
            let spot = read_spot(last, source)?;
            moves.extend(iter::once_with(|| Move { at, action: Action::Point(Some(spot)) }));
        } else {
            moves.push(Move { at, action: Self::read_action(code, last, source)? });
        }
        Some(())
    }

    fn is_path(action: &Action) -> bool {
        matches!(action, Action::Point(_))
    }
}

/// What rules version 3 adds to a config.
fn write_race(config: &Config, sink: &mut Sink) {
    sink.flags(&[config.friend.is_some()]);
    if let Some(friend) = &config.friend {
        friend.write(sink);
        let Round { first_to, won, lost, match_started, .. } = config.round;
        for number in [first_to.into(), won.into(), lost.into(), match_started] {
            sink.number(number);
        }
    }
}

fn read_race(source: &mut Source) -> Option<(Option<Friend>, Round)> {
    let mut round = Round::ONLY;
    if source.flags()? == [false] {
        return Some((None, round));
    }
    let friend = Friend::read(source)?;
    round.first_to = source.number()?;
    round.won = source.number()?;
    round.lost = source.number()?;
    round.match_started = source.number()?;
    Some((Some(friend), round))
}

/// Returns the action's code, which is `code` unless the spot is outside the board.
fn write_spot(code: u8, spot: Option<Spot>, last: &mut Spot, sink: &mut Sink) -> u8 {
    let Some(spot) = spot else { return code + OUTSIDE };
    sink.signed(i32::from(spot.x) - i32::from(last.x));
    sink.signed(i32::from(spot.y) - i32::from(last.y));
    *last = spot;
    code
}

#[inline]
fn read_spot(last: &mut Spot, source: &mut Source) -> Option<Spot> {
    let mut step = |from: u16| i32::from(from).checked_add(source.signed()?)?.try_into().ok();
    *last = Spot { x: step(last.x)?, y: step(last.y)? };
    Some(*last)
}

fn pointed(code: u8, spot: Option<Spot>) -> Option<Action> {
    Some(match code {
        POINT => Action::Point(spot),
        PRESS..RELEASE => Action::Press(Button::from_code(code - PRESS)?, spot),
        RELEASE..SHIFT_PRESS => Action::Release(Button::from_code(code - RELEASE)?, spot),
        _ => Action::ShiftPress(spot),
    })
}

/// Returns `code`, for the caller to pass on.
fn write_cell(code: u8, cell: Cell, sink: &mut Sink) -> u8 {
    sink.number(cell.x);
    sink.number(cell.y);
    code
}

fn read_cell(source: &mut Source) -> Option<Cell> {
    Some(Cell::new(source.number()?, source.number()?))
}

fn write_size(size: Size, sink: &mut Sink) {
    sink.number(size.width());
    sink.number(size.height());
}

fn read_size(source: &mut Source) -> Option<Size> {
    Size::new(source.number()?, source.number()?).ok()
}

fn write_layout(layout: &Layout, sink: &mut Sink) {
    write_size(layout.size(), sink);
    let mined: Vec<bool> = layout.size().cells().map(|cell| layout.is_mine(cell)).collect();
    mined.chunks(8).for_each(|eight| sink.flags(eight));
}

fn read_layout(source: &mut Source) -> Option<Layout> {
    let size = read_size(source)?;
    let bits = source.take(size.area().div_ceil(8))?;
    Layout::from_fn(size, |cell| bits[size.index(cell) / 8] >> (size.index(cell) % 8) & 1 == 1).ok()
}

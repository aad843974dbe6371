//! Minesweeper in a replay file. The tables here are the format: add to their ends only.

use alloc::vec::Vec;

use super::{
    Action, Assists, Button, Cell, Config, FirstClick, Layout, Mines, Size, Source as MineSource,
    Spec, Spot,
};
use crate::replay::bytes::{Sink, Source};
use crate::replay::{Codec, Storable};

const SOURCES: &[MineSource] = &[
    MineSource::Random(FirstClick::Opening),
    MineSource::Random(FirstClick::Safe),
    MineSource::NoGuess,
    MineSource::Fixed,
];

/// The actions that carry a spot. Each has two codes: its place here, and that plus `OUTSIDE`.
const POINTED: [fn(Option<Spot>) -> Action; OUTSIDE as usize] = [
    Action::Point,
    |spot| Action::Press(Button::Left, spot),
    |spot| Action::Press(Button::Right, spot),
    |spot| Action::Press(Button::Middle, spot),
    |spot| Action::Release(Button::Left, spot),
    |spot| Action::Release(Button::Right, spot),
    |spot| Action::Release(Button::Middle, spot),
    Action::ShiftPress,
];
const OUTSIDE: u8 = 8;
const OPEN: u8 = 16;
const FLAG: u8 = 17;
const CHORD: u8 = 18;
const LAY: u8 = 19;
const LET_GO: u8 = 20;
const MARKS_OFF: u8 = 21;
const MARKS_ON: u8 = 22;

impl Storable for Mines {
    const NAME: &'static str = "mines";
}

impl Codec for Mines {
    const RULES_VERSION: u32 = 1;
    /// Spots are stored as steps from the last one.
    type Memory = Spot;

    fn write_config(config: &Config, sink: &mut Sink) {
        write_size(config.spec.size(), sink);
        sink.number(config.spec.mines());
        sink.choice(SOURCES, &config.source);
        sink.flags(&[
            config.assists.click_chords,
            config.assists.chord_flags,
            config.question_marks,
            config.ranked,
        ]);
    }

    fn read_config(source: &mut Source) -> Option<Config> {
        let spec = Spec::new(read_size(source)?, source.number()?).ok()?;
        let mines = source.choice(SOURCES)?;
        let [click_chords, chord_flags, question_marks, ranked] = source.flags()?;
        Some(Config {
            spec,
            source: mines,
            assists: Assists { click_chords, chord_flags },
            question_marks,
            ranked,
        })
    }

    fn write_action(action: &Action, last: &mut Spot, sink: &mut Sink) -> u8 {
        let mut keyed = |code, cell: Cell| {
            sink.number(cell.x);
            sink.number(cell.y);
            code
        };
        match *action {
            Action::Point(spot)
            | Action::Press(_, spot)
            | Action::Release(_, spot)
            | Action::ShiftPress(spot) => {
                let code = POINTED.iter().take_while(|make| make(spot) != *action).count() as u8;
                let Some(spot) = spot else { return code + OUTSIDE };
                sink.signed(i32::from(spot.x) - i32::from(last.x));
                sink.signed(i32::from(spot.y) - i32::from(last.y));
                *last = spot;
                code
            }
            Action::Open(cell) => keyed(OPEN, cell),
            Action::Flag(cell) => keyed(FLAG, cell),
            Action::Chord(cell) => keyed(CHORD, cell),
            Action::Lay(ref layout) => {
                write_layout(layout, sink);
                LAY
            }
            Action::LetGo => LET_GO,
            Action::QuestionMarks(false) => MARKS_OFF,
            Action::QuestionMarks(true) => MARKS_ON,
        }
    }

    fn read_action(code: u8, last: &mut Spot, source: &mut Source) -> Option<Action> {
        let mut cell = || Some(Cell::new(source.number()?, source.number()?));
        Some(match code {
            ..OUTSIDE => {
                let mut step =
                    |from: u16| i32::from(from).checked_add(source.signed()?)?.try_into().ok();
                *last = Spot { x: step(last.x)?, y: step(last.y)? };
                POINTED[usize::from(code)](Some(*last))
            }
            OUTSIDE..OPEN => POINTED[usize::from(code - OUTSIDE)](None),
            OPEN => Action::Open(cell()?),
            FLAG => Action::Flag(cell()?),
            CHORD => Action::Chord(cell()?),
            LAY => Action::Lay(read_layout(source)?),
            LET_GO => Action::LetGo,
            MARKS_OFF => Action::QuestionMarks(false),
            MARKS_ON => Action::QuestionMarks(true),
            _ => return None,
        })
    }

    fn is_path(action: &Action) -> bool {
        matches!(action, Action::Point(_))
    }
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

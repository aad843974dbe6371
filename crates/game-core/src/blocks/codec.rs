//! The falling-block game in a replay file. The tables here are the format: add to their ends only.

use alloc::string::{String, ToString};

use super::{
    Action, Blocks, Config, Control, Entry, Gravity, Handling, Mode, Piece, Randomizer,
    RotationSystem, Rules, Scoring, Timing, Well, WellSize,
};
use crate::replay::bytes::{Sink, Source};
use crate::replay::{Codec, Storable};

const ROTATIONS: &[RotationSystem] =
    &[RotationSystem::Srs, RotationSystem::SrsPlus, RotationSystem::Nes, RotationSystem::Centre];
const RANDOMIZERS: &[Randomizer] = &[Randomizer::Bag, Randomizer::Uniform, Randomizer::Nes];
const ENTRIES: &[Entry] = &[Entry::Above, Entry::Top, Entry::TopLeft];
const GRAVITIES: &[Gravity] = &[Gravity::Modern, Gravity::Nes, Gravity::Steady];
const TIMINGS: &[Timing] = &[Timing::LockDelay, Timing::FailedStep, Timing::NesFrames];
const SCORINGS: &[Scoring] = &[Scoring::Modern, Scoring::Nes, Scoring::Plain];
const MODES: &[Mode] = &[
    Mode::Marathon,
    Mode::Sprint,
    Mode::Ultra,
    Mode::Dig,
    Mode::Zen,
    Mode::Versus,
    Mode::Survival,
];

/// A key's code is four times its control's place in `Control::ALL`, plus its place here.
const STROKES: [fn(Control) -> Action; 4] =
    [Action::Press, Action::Release, Action::Tap, Action::Rival];
const LET_GO: u8 = 56;
const HANDLING: u8 = 57;
const UNDO: u8 = 58;
const RIVAL_FORFEITS: u8 = 59;

impl Storable for Blocks {
    const NAME: &'static str = "blocks";
}

impl Codec for Blocks {
    const RULES_VERSION: u32 = 1;
    type Memory = ();

    fn write_config(config: &Config, sink: &mut Sink) {
        write_rules(&config.rules, sink);
        sink.choice(MODES, &config.mode);
        sink.number(config.level);
        sink.number(config.rival);
        write_handling(config.handling, sink);
        let well = config.well.as_ref().filter(|well| well.size() == config.rules.size);
        sink.flags(&[well.is_some()]);
        sink.text(&well.map(Well::to_string).unwrap_or_default());
        sink.text(&config.queue.iter().map(|piece| piece.letter()).collect::<String>());
        sink.text(&config.hold.iter().map(|piece| piece.letter()).collect::<String>());
    }

    fn read_config(source: &mut Source) -> Option<Config> {
        let rules = read_rules(source)?;
        let (mode, level, rival) = (source.choice(MODES)?, source.number()?, source.number()?);
        let handling = read_handling(source)?;
        let [has_well] = source.flags()?;
        let well = has_well.then_some(Well::parse(&source.text()?, rules.size).ok()?);
        let queue = source.text()?.chars().map(Piece::from_letter).collect::<Option<_>>()?;
        let hold = source.text()?.chars().find_map(Piece::from_letter);
        Some(Config { rules, mode, level, handling, well, queue, hold, rival })
    }

    fn write_action(action: &Action, (): &mut (), sink: &mut Sink) -> u8 {
        match *action {
            Action::Press(control)
            | Action::Release(control)
            | Action::Tap(control)
            | Action::Rival(control) => {
                4 * control as u8
                    + STROKES.iter().take_while(|make| make(control) != *action).count() as u8
            }
            Action::LetGo => LET_GO,
            Action::Handling(handling) => {
                write_handling(handling, sink);
                HANDLING
            }
            Action::Undo => UNDO,
            Action::RivalForfeits => RIVAL_FORFEITS,
        }
    }

    fn read_action(code: u8, (): &mut (), source: &mut Source) -> Option<Action> {
        Some(match code {
            LET_GO => Action::LetGo,
            HANDLING => Action::Handling(read_handling(source)?),
            UNDO => Action::Undo,
            RIVAL_FORFEITS => Action::RivalForfeits,
            key => STROKES[usize::from(key % 4)](*Control::ALL.get(usize::from(key / 4))?),
        })
    }
}

fn write_rules(rules: &Rules, sink: &mut Sink) {
    sink.number(rules.size.width());
    sink.number(rules.size.height());
    sink.choice(ROTATIONS, &rules.rotation);
    sink.choice(RANDOMIZERS, &rules.randomizer);
    sink.choice(ENTRIES, &rules.entry);
    sink.choice(GRAVITIES, &rules.gravity);
    sink.choice(TIMINGS, &rules.timing);
    sink.choice(SCORINGS, &rules.scoring);
    sink.number(rules.previews);
    sink.flags(&[
        rules.hold,
        rules.ghost,
        rules.hard_drop,
        rules.half_turn,
        rules.random_colours,
        rules.waits_for_key,
    ]);
}

fn read_rules(source: &mut Source) -> Option<Rules> {
    let size = WellSize::new(source.number()?, source.number()?).ok()?;
    let (rotation, randomizer, entry) =
        (source.choice(ROTATIONS)?, source.choice(RANDOMIZERS)?, source.choice(ENTRIES)?);
    let (gravity, timing, scoring) =
        (source.choice(GRAVITIES)?, source.choice(TIMINGS)?, source.choice(SCORINGS)?);
    let previews = source.number()?;
    let [hold, ghost, hard_drop, half_turn, random_colours, waits_for_key] = source.flags()?;
    Some(Rules {
        size,
        rotation,
        randomizer,
        entry,
        gravity,
        timing,
        scoring,
        previews,
        hold,
        ghost,
        hard_drop,
        half_turn,
        random_colours,
        waits_for_key,
    })
}

fn write_handling(handling: Handling, sink: &mut Sink) {
    for number in [handling.das, handling.arr, handling.soft_drop, handling.das_cut] {
        sink.number(number);
    }
    sink.flags(&[handling.carry]);
}

fn read_handling(source: &mut Source) -> Option<Handling> {
    let (das, arr, soft_drop, das_cut) =
        (source.number()?, source.number()?, source.number()?, source.number()?);
    let [carry] = source.flags()?;
    Some(Handling { das, arr, soft_drop, das_cut, carry })
}

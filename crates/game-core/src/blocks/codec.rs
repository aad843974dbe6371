//! The falling-block game in a replay file. The tables here are the format: never change a code.

use alloc::string::{String, ToString};

use super::{
    Action, Blocks, Config, Control, Entry, Gravity, Handling, Mode, Piece, Randomizer,
    RotationSystem, Rules, Scoring, Timing, Well, WellSize,
};
use crate::replay::bytes::{Choice, Sink, Source, choice_codes};
use crate::replay::{Codec, Storable};

choice_codes!(RotationSystem { 0 => Srs, 1 => SrsPlus, 2 => Nes, 3 => Centre });
choice_codes!(Randomizer { 0 => Bag, 1 => Uniform, 2 => Nes });
choice_codes!(Entry { 0 => Above, 1 => Top, 2 => TopLeft });
choice_codes!(Gravity { 0 => Modern, 1 => Nes, 2 => Steady });
choice_codes!(Timing { 0 => LockDelay, 1 => FailedStep, 2 => NesFrames });
choice_codes!(Scoring { 0 => Modern, 1 => Nes, 2 => Plain });
choice_codes!(Mode {
    0 => Marathon, 1 => Sprint, 2 => Ultra, 3 => Dig, 4 => Zen, 5 => Versus, 6 => Survival,
});
choice_codes!(Control {
    0 => Left, 1 => Right, 2 => SoftDrop, 3 => HardDrop, 4 => Clockwise, 5 => CounterClockwise,
    6 => HalfTurn, 7 => Hold, 8 => WallLeft, 9 => WallRight, 10 => Floor,
});

// A key's code is `STROKES` times its control's code, plus one of the next four.
const STROKES: u8 = 4;
const PRESS: u8 = 0;
const RELEASE: u8 = 1;
const TAP: u8 = 2;
const RIVAL: u8 = 3;

const LET_GO: u8 = 56;
const HANDLING: u8 = 57;
const UNDO: u8 = 58;
const RIVAL_FORFEITS: u8 = 59;

impl Storable for Blocks {
    const NAME: &'static str = "blocks";
}

impl Codec for Blocks {
    const RULES_VERSION: u32 = Config::NEWEST_RULES;
    type Memory = ();

    fn rules_version(config: &Config) -> u32 {
        config.rules_version()
    }

    fn write_config(config: &Config, sink: &mut Sink) {
        write_rules(&config.rules, sink);
        sink.choice(config.mode);
        sink.number(config.level);
        sink.number(config.rival);
        write_handling(config.handling, sink);
        let well = config.well.as_ref().filter(|well| well.size() == config.rules.size);
        sink.flags(&[well.is_some()]);
        sink.text(&well.map(Well::to_string).unwrap_or_default());
        sink.text(&config.queue.iter().map(|piece| piece.letter()).collect::<String>());
        sink.text(&config.hold.iter().map(|piece| piece.letter()).collect::<String>());
    }

    fn read_config(rules_version: u32, source: &mut Source) -> Option<Config> {
        let rules = read_rules(source)?;
        let mode = source.choice()?;
        let level = source.number()?;
        let rival = source.number()?;
        let handling = read_handling(source)?;
        let [has_well] = source.flags()?;
        let well = has_well.then_some(Well::parse(&source.text()?, rules.size).ok()?);
        let queue = source.text()?.chars().map(Piece::from_letter).collect::<Option<_>>()?;
        let hold = source.text()?.chars().find_map(Piece::from_letter);
        Some(Config { rules, mode, level, handling, well, queue, hold, rival, rules_version })
    }

    fn write_action(action: &Action, (): &mut (), sink: &mut Sink) -> u8 {
        match *action {
            Action::Press(control) => STROKES * control.code() + PRESS,
            Action::Release(control) => STROKES * control.code() + RELEASE,
            Action::Tap(control) => STROKES * control.code() + TAP,
            Action::Rival(control) => STROKES * control.code() + RIVAL,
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
            key => {
                let control = Control::from_code(key / STROKES)?;
                match key % STROKES {
                    PRESS => Action::Press(control),
                    RELEASE => Action::Release(control),
                    TAP => Action::Tap(control),
                    _ => Action::Rival(control),
                }
            }
        })
    }
}

fn write_rules(rules: &Rules, sink: &mut Sink) {
    sink.number(rules.size.width());
    sink.number(rules.size.height());
    sink.choice(rules.rotation);
    sink.choice(rules.randomizer);
    sink.choice(rules.entry);
    sink.choice(rules.gravity);
    sink.choice(rules.timing);
    sink.choice(rules.scoring);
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
    let rotation = source.choice()?;
    let randomizer = source.choice()?;
    let entry = source.choice()?;
    let gravity = source.choice()?;
    let timing = source.choice()?;
    let scoring = source.choice()?;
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
    let das = source.number()?;
    let arr = source.number()?;
    let soft_drop = source.number()?;
    let das_cut = source.number()?;
    let [carry] = source.flags()?;
    Some(Handling { das, arr, soft_drop, das_cut, carry })
}

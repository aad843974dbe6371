//! The falling-block game in a replay file. The tables here are the format: never change a code.

use alloc::string::{String, ToString};

use super::{
    Action, Battle, Block, Blocks, Config, Control, Edit, Entry, FriendMove, Gravity, Handling,
    Mode, Piece, Point, Randomizer, RotationSystem, Round, Rules, Scoring, Timing, Well, WellSize,
};
use crate::duel::Friend;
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
    7 => Rising,
});
choice_codes!(Battle { 0 => Modern, 1 => League });
choice_codes!(Piece { 0 => I, 1 => O, 2 => T, 3 => S, 4 => Z, 5 => J, 6 => L });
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

// These came with rules version 2.
const WHOLE_HANDLING: u8 = 44;
const CHARGED: u8 = 45;
const RETRY: u8 = 46;
const REDO: u8 = 47;
const EDIT: u8 = 48;
const GRAVITY: u8 = 49;
const START_AGAIN: u8 = 50;

// These came with rules version 3.
const FRIEND: u8 = 51;
const FRIEND_WAITS: u8 = 52;
const TAKE_ATTACKS: u8 = 53;
const GIVE_UP: u8 = 54;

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
        if config.rules_version() >= 2 {
            write_later_choices(config, sink);
        }
        if let Some(friend) = &config.friend {
            friend.write(sink);
            sink.signed(config.handicap.into());
        }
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
        let usual = Config::new(rules, mode);
        let mut config = Config { level, handling, well, queue, hold, rival, ..usual };
        config.rules_version = rules_version.min(Config::PRESENT_PLAY);
        if rules_version >= 2 {
            read_later_choices(&mut config, source)?;
        }
        if rules_version >= 3 {
            config.friend = Some(Friend::read(source)?);
            config.handicap = source.signed()?.try_into().ok()?;
        }
        (config.rules_version() == rules_version).then_some(config)
    }

    fn write_action(action: &Action, (): &mut (), sink: &mut Sink) -> u8 {
        match *action {
            Action::Press(control) => STROKES * control.code() + PRESS,
            Action::Release(control) => STROKES * control.code() + RELEASE,
            Action::Tap(control) => STROKES * control.code() + TAP,
            Action::Rival(control) => STROKES * control.code() + RIVAL,
            Action::LetGo => LET_GO,
            Action::Handling(handling) if handling.fits_first_version() => {
                write_handling(handling, sink);
                HANDLING
            }
            Action::Handling(handling) => {
                write_handling(handling, sink);
                write_later_handling(handling, sink);
                WHOLE_HANDLING
            }
            Action::Charged(control) => {
                sink.choice(control);
                CHARGED
            }
            Action::Retry => RETRY,
            Action::Redo => REDO,
            Action::Edit(edit) => {
                write_edit(edit, sink);
                EDIT
            }
            Action::Gravity(is_on) => {
                sink.flags(&[is_on]);
                GRAVITY
            }
            Action::StartAgain { new_bag } => {
                sink.flags(&[new_bag]);
                START_AGAIN
            }
            Action::Undo => UNDO,
            Action::RivalForfeits => RIVAL_FORFEITS,
            Action::Friend(at, made) => {
                sink.number(at);
                sink.coded(|details| Self::write_action(&made.into(), &mut (), details));
                FRIEND
            }
            Action::FriendWaits(at) => {
                sink.number(at);
                FRIEND_WAITS
            }
            Action::TakeAttacks(count) => {
                sink.number(count);
                TAKE_ATTACKS
            }
            Action::GiveUp => GIVE_UP,
        }
    }

    fn read_action(code: u8, (): &mut (), source: &mut Source) -> Option<Action> {
        Some(match code {
            LET_GO => Action::LetGo,
            HANDLING => Action::Handling(read_handling(source)?),
            WHOLE_HANDLING => {
                Action::Handling(read_later_handling(read_handling(source)?, source)?)
            }
            CHARGED => Action::Charged(source.choice()?),
            RETRY => Action::Retry,
            REDO => Action::Redo,
            EDIT => Action::Edit(read_edit(source)?),
            GRAVITY => Action::Gravity(source.flags::<1>()?[0]),
            START_AGAIN => Action::StartAgain { new_bag: source.flags::<1>()?[0] },
            UNDO => Action::Undo,
            RIVAL_FORFEITS => Action::RivalForfeits,
            FRIEND => {
                let at = source.number()?;
                let code = source.number().filter(|&code| code != FRIEND)?;
                Action::Friend(at, FriendMove::of(Self::read_action(code, &mut (), source)?)?)
            }
            FRIEND_WAITS => Action::FriendWaits(source.number()?),
            TAKE_ATTACKS => Action::TakeAttacks(source.number()?),
            GIVE_UP => Action::GiveUp,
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
        battle: Battle::Modern,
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
    Some(Handling { das, arr, soft_drop, das_cut, carry, ..Handling::default() })
}

fn write_later_handling(handling: Handling, sink: &mut Sink) {
    sink.number(handling.drop_guard);
    sink.flags(&[
        handling.cuts_das_on_turn,
        handling.carries_turn,
        handling.carries_hold,
        handling.carries_soft_drop,
        handling.has_half_turn,
    ]);
}

fn read_later_handling(mut handling: Handling, source: &mut Source) -> Option<Handling> {
    handling.drop_guard = source.number()?;
    [
        handling.cuts_das_on_turn,
        handling.carries_turn,
        handling.carries_hold,
        handling.carries_soft_drop,
        handling.has_half_turn,
    ] = source.flags()?;
    Some(handling)
}

/// What rules version 2 adds to a config.
fn write_later_choices(config: &Config, sink: &mut Sink) {
    let Round { first_to, won, lost, match_started, is_rated } = config.round;
    sink.choice(config.rules.battle);
    write_later_handling(config.handling, sink);
    sink.flags(&[
        config.lines.is_some(),
        config.has_gravity,
        config.rival_has_plain_srs,
        is_rated,
        config.rival_has_five_previews,
    ]);
    sink.number(config.lines.unwrap_or(0));
    for number in [config.messiness, config.rise_seconds, config.rival_pace, first_to, won, lost] {
        sink.number(number);
    }
    sink.number(match_started);
}

fn read_later_choices(config: &mut Config, source: &mut Source) -> Option<()> {
    config.rules.battle = source.choice()?;
    config.handling = read_later_handling(config.handling, source)?;
    let has_lines;
    [
        has_lines,
        config.has_gravity,
        config.rival_has_plain_srs,
        config.round.is_rated,
        config.rival_has_five_previews,
    ] = source.flags()?;
    config.lines = has_lines.then_some(source.number()?);
    config.messiness = source.number()?;
    config.rise_seconds = source.number()?;
    config.rival_pace = source.number()?;
    config.round.first_to = source.number()?;
    config.round.won = source.number()?;
    config.round.lost = source.number()?;
    config.round.match_started = source.number()?;
    Some(())
}

// An edit begins with one of these.
const EMPTY_CELL: u8 = 0;
const GREY_CELL: u8 = 1;
const COLOURED_CELL: u8 = 2;
const EMPTY_WELL: u8 = 3;
const GARBAGE: u8 = 4;
const PIECE: u8 = 5;
const EMPTY_HOLD: u8 = 6;
const HOLD: u8 = 7;

fn write_edit(edit: Edit, sink: &mut Sink) {
    let (kind, piece) = match edit {
        Edit::Cell(_, None) => (EMPTY_CELL, None),
        Edit::Cell(_, Some(Block::Garbage)) => (GREY_CELL, None),
        Edit::Cell(_, Some(Block::Piece(piece))) => (COLOURED_CELL, Some(piece)),
        Edit::EmptyWell => (EMPTY_WELL, None),
        Edit::Garbage => (GARBAGE, None),
        Edit::Piece(_, piece) => (PIECE, Some(piece)),
        Edit::Hold(None) => (EMPTY_HOLD, None),
        Edit::Hold(piece) => (HOLD, piece),
    };
    sink.number(kind);
    match edit {
        Edit::Cell(point, _) => {
            sink.signed(point.x.into());
            sink.signed(point.y.into());
        }
        Edit::Piece(place, _) => sink.number(place),
        Edit::EmptyWell | Edit::Garbage | Edit::Hold(_) => {}
    }
    if let Some(piece) = piece {
        sink.choice(piece);
    }
}

fn read_edit(source: &mut Source) -> Option<Edit> {
    let point = |source: &mut Source| {
        Some(Point::new(source.signed()?.try_into().ok()?, source.signed()?.try_into().ok()?))
    };
    Some(match source.number()? {
        EMPTY_CELL => Edit::Cell(point(source)?, None),
        GREY_CELL => Edit::Cell(point(source)?, Some(Block::Garbage)),
        COLOURED_CELL => Edit::Cell(point(source)?, Some(Block::Piece(source.choice()?))),
        EMPTY_WELL => Edit::EmptyWell,
        GARBAGE => Edit::Garbage,
        PIECE => Edit::Piece(source.number()?, source.choice()?),
        EMPTY_HOLD => Edit::Hold(None),
        HOLD => Edit::Hold(Some(source.choice()?)),
        _ => return None,
    })
}

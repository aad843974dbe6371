//! The falling-block game's keys. Their defaults are chosen for the fingers, so they go by place.

use game_core::blocks::coach::Goal;
use game_core::blocks::{Config, Control, Mode, Preset, Rules};

use super::people::is_at_one_keyboard;
use crate::input::Key;
use crate::settings::{Binding, KeyGroup, Keys, Settings};
use crate::ui::{Hint, key_cap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Control(Control),
    Undo,
    Hint,
    PerfectClear,
    Sandbox(SandboxCommand),
}

/// What zen has besides undo and hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SandboxCommand {
    Redo,
    Edit,
    Gravity,
    SameBag,
    NewBag,
    Copy,
}

/// For a game that is over, or being watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LookCommand {
    Rounds,
    OpenInZen,
}

const fn sandbox(
    command: SandboxCommand,
    name: &'static str,
    label: &'static str,
    keys: &'static [Key],
) -> (Command, Binding) {
    (Command::Sandbox(command), Binding::new(name, label, keys).by_place())
}

const fn control(control: Control, keys: &'static [Key]) -> (Command, Binding) {
    let (name, label) = match control {
        Control::Left => ("left", "Left"),
        Control::Right => ("right", "Right"),
        Control::SoftDrop => ("soft_drop", "Soft drop"),
        Control::HardDrop => ("hard_drop", "Hard drop"),
        Control::Clockwise => ("clockwise", "Turn clockwise"),
        Control::CounterClockwise => ("counter_clockwise", "Turn counter-clockwise"),
        Control::HalfTurn => ("half_turn", "Turn by half"),
        Control::Hold => ("hold", "Hold"),
        Control::WallLeft => ("wall_left", "To the left wall"),
        Control::WallRight => ("wall_right", "To the right wall"),
        _ => ("floor", "To the floor"),
    };
    (Command::Control(control), Binding::new(name, label, keys).by_place().done_by_touch())
}

const WALL_LEFT: (Command, Binding) = control(Control::WallLeft, &[Key::Char(',')]);
const WALL_RIGHT: (Command, Binding) = control(Control::WallRight, &[Key::Char('.')]);

pub(super) const USUAL: Keys<Command> = Keys {
    table: "keys.blocks",
    title: "Blocks",
    bindings: &[
        control(Control::Left, &[Key::Left]),
        control(Control::Right, &[Key::Right]),
        control(Control::SoftDrop, &[Key::Down]),
        control(Control::HardDrop, &[Key::Space]),
        control(Control::Clockwise, &[Key::Char('x'), Key::Up]),
        control(Control::CounterClockwise, &[Key::Char('z'), Key::Ctrl]),
        control(Control::HalfTurn, &[Key::Char('a')]),
        control(Control::Hold, &[Key::Char('c'), Key::Shift]),
        WALL_LEFT,
        WALL_RIGHT,
        control(Control::Floor, &[Key::Char('s')]),
        (
            Command::Undo,
            Binding::new("undo", "Undo (zen, training)", &[Key::Char('u'), Key::Backspace])
                .by_place(),
        ),
        (Command::Hint, Binding::new("hint", "Hint (practice)", &[Key::Char('t')]).by_place()),
        (
            Command::PerfectClear,
            Binding::new("perfect_clear", "Perfect-clear hint (zen)", &[Key::Char('p')]).by_place(),
        ),
        sandbox(SandboxCommand::Redo, "redo", "Redo (zen)", &[Key::Char('y')]),
        sandbox(SandboxCommand::Edit, "edit", "Edit the position (zen)", &[Key::Char('e')]),
        sandbox(SandboxCommand::Gravity, "gravity", "Gravity on or off (zen)", &[Key::Char('g')]),
        sandbox(SandboxCommand::SameBag, "same_bag", "Again, same bag (zen)", &[Key::Char('b')]),
        sandbox(SandboxCommand::NewBag, "new_bag", "Again, new bag (zen)", &[Key::Char('n')]),
        sandbox(SandboxCommand::Copy, "copy", "Copy as a fumen (zen)", &[Key::Char('f')]),
    ],
    fixed: &[],
};
pub(super) const LOOKING: Keys<LookCommand> = Keys {
    table: "keys.blocks_replay",
    title: "Blocks, after play",
    bindings: &[
        (LookCommand::Rounds, Binding::new("rounds", "The rounds of a match", &[Key::Char('m')])),
        (
            LookCommand::OpenInZen,
            Binding::new("open_in_zen", "Open the position in zen", &[Key::Char('o')]),
        ),
    ],
    fixed: &[],
};
const RETRIX: Keys<Command> = Keys {
    table: "keys.retrix",
    title: "Blocks, retrix",
    bindings: &[
        control(Control::Left, &[Key::Left]),
        control(Control::Right, &[Key::Right]),
        control(Control::SoftDrop, &[Key::Down]),
        control(Control::HardDrop, &[Key::Up]),
        control(Control::Clockwise, &[Key::Space]),
        WALL_LEFT,
        WALL_RIGHT,
    ],
    fixed: &[],
};
const WIDE: Keys<Command> = Keys {
    table: "keys.wide",
    title: "Blocks, wide",
    bindings: &[
        control(Control::Left, &[Key::Char('a'), Key::Left]),
        control(Control::Right, &[Key::Char('d'), Key::Right]),
        control(Control::SoftDrop, &[Key::Char('s'), Key::Down]),
        control(Control::Clockwise, &[Key::Char('w'), Key::Up]),
        WALL_LEFT,
        WALL_RIGHT,
    ],
    fixed: &[],
};

/// With two at one keyboard, each has one end of it.
pub(super) const LEFT_PLAYER: Keys<Command> = Keys {
    table: "keys.player_1",
    title: "Player 1",
    bindings: &[
        control(Control::Left, &[Key::Char('a')]),
        control(Control::Right, &[Key::Char('d')]),
        control(Control::SoftDrop, &[Key::Char('s')]),
        control(Control::HardDrop, &[Key::Char('w')]),
        control(Control::Clockwise, &[Key::Char('g')]),
        control(Control::CounterClockwise, &[Key::Char('f')]),
        control(Control::HalfTurn, &[Key::Char('t')]),
        control(Control::Hold, &[Key::Char('h')]),
        control(Control::WallLeft, &[Key::Char('z')]),
        control(Control::WallRight, &[Key::Char('x')]),
    ],
    fixed: &[],
};
pub(super) const RIGHT_PLAYER: Keys<Command> = Keys {
    table: "keys.player_2",
    title: "Player 2",
    bindings: &[
        control(Control::Left, &[Key::Left]),
        control(Control::Right, &[Key::Right]),
        control(Control::SoftDrop, &[Key::Down]),
        control(Control::HardDrop, &[Key::Up]),
        control(Control::Clockwise, &[Key::Char('.')]),
        control(Control::CounterClockwise, &[Key::Char(',')]),
        control(Control::HalfTurn, &[Key::Char('l')]),
        control(Control::Hold, &[Key::Char('/')]),
        control(Control::WallLeft, &[Key::Char('[')]),
        control(Control::WallRight, &[Key::Char(']')]),
    ],
    fixed: &[],
};

pub(super) fn groups() -> [KeyGroup; 6] {
    let (left, right) = (LEFT_PLAYER.group(), RIGHT_PLAYER.group());
    [USUAL.group(), RETRIX.group(), WIDE.group(), left, right, LOOKING.group()]
}

/// Those of the player whose game it is.
pub(super) fn of_game(config: &Config) -> &'static Keys<Command> {
    if is_at_one_keyboard(config) { &LEFT_PLAYER } else { keys(&config.rules) }
}

pub(super) fn keys(rules: &Rules) -> &'static Keys<Command> {
    match rules.preset() {
        Some(Preset::Retrix) => &RETRIX,
        Some(Preset::Wide) => &WIDE,
        _ => &USUAL,
    }
}

/// What the player presses for `control`: its key, or what its button shows.
pub(super) fn cap(control: Control, settings: &Settings) -> String {
    if !settings.has_no_keys {
        return USUAL
            .key(settings, Command::Control(control))
            .map_or_else(|| "?".to_owned(), key_cap);
    }
    let sign = match control {
        Control::Left => "←",
        Control::Right => "→",
        Control::SoftDrop | Control::Floor => "↓",
        Control::Clockwise => "↻",
        Control::CounterClockwise => "↺",
        Control::HalfTurn => "180°",
        Control::Hold => "the box",
        _ => "⤓",
    };
    sign.to_owned()
}

pub(super) fn is_offered(config: &Config, command: Command) -> bool {
    match command {
        Command::Control(control) => config.rules.allows(control),
        Command::Hint => Goal::of(config).is_some() && config.friend.is_none(),
        Command::Undo | Command::PerfectClear | Command::Sandbox(_) => config.mode == Mode::Zen,
    }
}

pub(super) fn hints(config: &Config, settings: &Settings) -> Vec<Hint> {
    use Control::{Clockwise, CounterClockwise, HardDrop, Hold, Left, Right, SoftDrop};

    if is_at_one_keyboard(config) {
        let of = |keys, commands: &[Control], action| {
            let commands: Vec<_> = commands.iter().copied().map(Command::Control).collect();
            Hint::bound(keys, settings, &commands, action)
        };
        let all = [Left, Right, SoftDrop, HardDrop, CounterClockwise, Clockwise, Hold];
        let both = [of(&LEFT_PLAYER, &all, "P1"), of(&RIGHT_PLAYER, &all, "P2")];
        return both.into_iter().flatten().collect();
    }
    let hint = |commands: &[Command], action| {
        let hint = Hint::bound(keys(&config.rules), settings, commands, action)?;
        is_offered(config, commands[0]).then_some(hint)
    };
    let mut hints = Vec::new();
    // In zen the line is needed for the keys that only zen has.
    if config.mode != Mode::Zen {
        hints.extend(hint(&[Left, Right].map(Command::Control), "move"));
    }
    hints.extend(hint(&[CounterClockwise, Clockwise].map(Command::Control), "turn"));
    let drop = hint(&[Command::Control(HardDrop)], "drop");
    hints.extend(drop.or_else(|| hint(&[Command::Control(SoftDrop)], "down")));
    hints.extend(hint(&[Command::Control(Hold)], "hold"));
    if config.mode == Mode::Zen {
        hints.extend(hint(&[Command::Undo], "undo"));
        hints.extend(hint(&[Command::Sandbox(SandboxCommand::Edit)], "edit"));
        hints.extend(hint(&[Command::Hint], "hint"));
    }
    hints
}

//! The falling-block game's keys, and turning them into actions.

use game_core::blocks::{Action, Config, Control, Mode, Preset, Rules};

use super::settings::KNOWS_ABOUT_TAPS;
use crate::app::ui::Hint;
use crate::app::{Context, Event};
use crate::input::{Key, Stroke};
use crate::settings::{Binding, Change, KeyGroup, Keys, Settings, key_cap};

/// Where a held key only repeats, a drop this soon after the last is the key repeating.
const DROP_GUARD: u64 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Control(Control),
    Undo,
    Hint,
    PerfectClear,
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
    (Command::Control(control), Binding { goes_by_place: true, ..Binding::new(name, label, keys) })
}

const WALL_LEFT: (Command, Binding) = control(Control::WallLeft, &[Key::Char(',')]);
const WALL_RIGHT: (Command, Binding) = control(Control::WallRight, &[Key::Char('.')]);

const USUAL: Keys<Command> = Keys {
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
        (Command::Undo, Binding::new("undo", "Undo (zen)", &[Key::Char('u'), Key::Backspace])),
        (Command::Hint, Binding::new("hint", "Hint (zen)", &[Key::Char('t')])),
        (
            Command::PerfectClear,
            Binding::new("perfect_clear", "Perfect-clear hint (zen)", &[Key::Char('p')]),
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

pub(super) fn groups() -> Vec<KeyGroup> {
    vec![USUAL.group(), RETRIX.group(), WIDE.group(), super::fumen_screen::KEYS.group()]
}

pub(super) fn keys(rules: &Rules) -> &'static Keys<Command> {
    match rules.preset() {
        Some(Preset::Retrix) => &RETRIX,
        Some(Preset::Wide) => &WIDE,
        _ => &USUAL,
    }
}

pub(super) fn is_offered(config: &Config, command: Command) -> bool {
    match command {
        Command::Control(control) => config.rules.allows(control),
        Command::Undo | Command::Hint | Command::PerfectClear => config.mode == Mode::Zen,
    }
}

pub(super) fn hints(config: &Config, settings: &Settings) -> Vec<Hint> {
    let hint = |commands: &[Command], action| {
        Hint::bound(keys(&config.rules), settings, commands, action)
            .filter(|_| is_offered(config, commands[0]))
    };
    let moves = |controls: &[Control], action| {
        hint(&controls.iter().copied().map(Command::Control).collect::<Vec<_>>(), action)
    };
    let hints = [
        moves(&[Control::Left, Control::Right], "move").filter(|_| config.mode != Mode::Zen),
        moves(&[Control::CounterClockwise, Control::Clockwise], "turn"),
        moves(&[Control::HardDrop], "drop").or_else(|| moves(&[Control::SoftDrop], "down")),
        moves(&[Control::Hold], "hold"),
        hint(&[Command::Undo], "undo"),
        hint(&[Command::Hint], "hint"),
        hint(&[Command::PerfectClear], "clear"),
    ];
    hints.into_iter().flatten().collect()
}

/// The keys that are down, so that two keys of one control count as one.
#[derive(Default)]
pub(super) struct Keyboard {
    held: Vec<(Key, Control)>,
    last_drop: Option<u64>,
    taps: u32,
}

impl Keyboard {
    pub(super) fn let_go(&mut self) {
        self.held.clear();
    }

    pub(super) fn action(
        &mut self,
        event: Event,
        rules: &Rules,
        cx: &mut Context,
    ) -> Option<Action> {
        let Event::Key(key, stroke) = event else { return None };
        if stroke == Stroke::Up {
            let (_, control) =
                self.held.remove(self.held.iter().position(|&(held, _)| held == key)?);
            return self
                .held
                .iter()
                .all(|&(_, held)| held != control)
                .then_some(Action::Release(control));
        }
        let Command::Control(control) = keys(rules).command(cx.settings(), key)? else {
            return None;
        };
        let is_held = self.held.iter().any(|&(held, _)| held == key);
        match stroke {
            Stroke::Tap => self.tap(control, rules, cx),
            // A direction that was held through a pause or a restart goes on acting.
            Stroke::Repeat
                if is_held
                    || !matches!(control, Control::Left | Control::Right | Control::SoftDrop) =>
            {
                None
            }
            _ => {
                self.held.retain(|&(held, _)| held != key);
                self.held.push((key, control));
                Some(Action::Press(control))
            }
        }
    }

    fn tap(&mut self, control: Control, rules: &Rules, cx: &mut Context) -> Option<Action> {
        // The first tap proves nothing: a terminal shows that it reports releases only by sending one.
        self.taps += 1;
        if self.taps == 2
            && !cx.capabilities.key_releases
            && !cx.settings().is_on(&KNOWS_ABOUT_TAPS)
        {
            let wall = |control| {
                keys(rules)
                    .key(cx.settings(), Command::Control(control))
                    .map_or("none".into(), key_cap)
            };
            let (left, right) = (wall(Control::WallLeft), wall(Control::WallRight));
            cx.tell(format_args!(
                "This terminal cannot tell held keys. Use {left} and {right} to go to the wall."
            ));
            cx.change(Change::Value(&KNOWS_ABOUT_TAPS, 1));
        }
        let is_repeat = control == Control::HardDrop
            && self.last_drop.replace(cx.now()).is_some_and(|last| cx.now() - last < DROP_GUARD);
        (!is_repeat).then_some(Action::Tap(control))
    }
}

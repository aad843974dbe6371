//! From keys to actions.

use game_core::blocks::{Action, Control};

use crate::app::Context;
use crate::games::blocks::keys::{Command, LEFT_PLAYER, RIGHT_PLAYER};
use crate::games::blocks::settings::KNOWS_ABOUT_TAPS;
use crate::input::{Key, Stroke};
use crate::settings::Keys;
use crate::ui::{Event, key_cap};

/// Where a held key only repeats, a drop this soon after the last is the key repeating.
const DROP_REPEATS_WITHIN: u64 = 60;

/// The keys that are down, so that two keys of one control count as one.
#[derive(Default)]
pub(in crate::games::blocks) struct Keyboard {
    held: Vec<(Key, Control)>,
    last_drop: Option<u64>,
    taps: u32,
}

impl Keyboard {
    pub(crate) fn let_go(&mut self) {
        self.held.clear();
    }

    /// Takes the directions that were down before the game began.
    pub(crate) fn take_directions(&mut self, keys: &Keys<Command>, cx: &Context) -> Vec<Action> {
        let direction = |&key| match keys.command(cx.settings(), key)? {
            Command::Control(control @ (Control::Left | Control::Right)) => Some((key, control)),
            _ => None,
        };
        self.held = cx.keys_down.iter().filter_map(direction).collect();
        self.held.iter().map(|&(_, control)| Action::Charged(control)).collect()
    }

    pub(crate) fn action(
        &mut self,
        event: Event,
        keys: &Keys<Command>,
        cx: &mut Context,
    ) -> Option<Action> {
        let Event::Key(key, stroke) = event else { return None };
        if stroke == Stroke::Up {
            let place = self.held.iter().position(|&(held, _)| held == key)?;
            let (_, control) = self.held.remove(place);
            let is_still_held = self.held.iter().any(|&(_, held)| held == control);
            return (!is_still_held).then_some(Action::Release(control));
        }
        let Command::Control(control) = keys.command(cx.settings(), key)? else {
            return None;
        };
        let is_held = self.held.iter().any(|&(held, _)| held == key);
        match stroke {
            Stroke::Tap => self.tap(control, keys, cx),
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

    fn tap(&mut self, control: Control, keys: &Keys<Command>, cx: &mut Context) -> Option<Action> {
        // The first tap proves nothing: a terminal shows that it reports releases only by sending one.
        self.taps += 1;
        let has_only_taps = self.taps == 2 && !cx.capabilities.key_releases;
        if has_only_taps && [LEFT_PLAYER.table, RIGHT_PLAYER.table].contains(&keys.table) {
            cx.notify("This terminal cannot tell held keys, so both must tap. The window can.");
        } else if has_only_taps && !KNOWS_ABOUT_TAPS.get(cx.settings()) {
            let wall = |control| {
                keys.key(cx.settings(), Command::Control(control)).map_or("none".into(), key_cap)
            };
            let (left, right) = (wall(Control::WallLeft), wall(Control::WallRight));
            cx.notify(format_args!(
                "This terminal cannot tell held keys. Use {left} and {right} to go to the wall."
            ));
            cx.change(KNOWS_ABOUT_TAPS.set_to(true));
        }
        let is_repeat = control == Control::HardDrop
            && self
                .last_drop
                .replace(cx.now())
                .is_some_and(|last| cx.now() - last < DROP_REPEATS_WITHIN);
        (!is_repeat).then_some(Action::Tap(control))
    }
}

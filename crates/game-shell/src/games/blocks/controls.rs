//! The controls of a piece, as buttons for thumbs and on a gamepad.

use game_core::blocks::{Control, Rules};

use super::keys::{Command, keys};
use crate::input::PadButton;
use crate::scene::Icon;
use crate::settings::Settings;
use crate::ui;

/// In the order of their buttons.
const ALL: [(Control, &str, Icon, &[PadButton]); 8] = [
    (Control::Hold, "Hold", Icon::Box, &[PadButton::LeftShoulder, PadButton::RightShoulder]),
    (Control::HardDrop, "Hard drop", Icon::ArrowToFloor, &[PadButton::Up]),
    (Control::HalfTurn, "Turn by half", Icon::TurnOver, &[PadButton::North]),
    (
        Control::CounterClockwise,
        "Turn counter-clockwise",
        Icon::TurnLeft,
        &[PadButton::South, PadButton::West],
    ),
    (Control::Clockwise, "Turn clockwise", Icon::TurnRight, &[PadButton::East]),
    (Control::Left, "Left", Icon::ArrowLeft, &[PadButton::Left]),
    (Control::SoftDrop, "Soft drop", Icon::ArrowDown, &[PadButton::Down]),
    (Control::Right, "Right", Icon::ArrowRight, &[PadButton::Right]),
];

/// Those that `rules` allow, each with the key that it has now.
pub(super) fn of(rules: &Rules, settings: &Settings) -> Vec<ui::Control> {
    let button = |(control, name, icon, pad)| {
        let key = keys(rules).key(settings, Command::Control(control))?;
        let is_direction = matches!(control, Control::Left | Control::SoftDrop | Control::Right);
        rules.allows(control).then_some(ui::Control { key, name, icon, is_direction, pad })
    };
    ALL.into_iter().filter_map(button).collect()
}

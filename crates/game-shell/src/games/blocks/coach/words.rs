//! What is said about finesse and about the marks of a review.

use game_core::Millis;
use game_core::blocks::Control;
use game_core::blocks::coach::{Fault, Finesse, Mark, Reason, Severity};

use crate::app::{Caption, SeekMark};
use crate::games::blocks::keys::{Command, USUAL};
use crate::scene::Role;
use crate::settings::Settings;
use crate::ui::key_cap;

const FAULT_SHOWN_FOR: Millis = 2500;
const FAULTS_IN_A_RESULT: usize = 2;

/// `controls`, as the keys that the player has for them.
fn spell(controls: &[Control], settings: &Settings) -> String {
    let cap = |control| {
        let key = USUAL.key(settings, Command::Control(control));
        key.map_or_else(|| "?".to_owned(), key_cap)
    };
    let caps = controls.iter().map(|&control| match control {
        Control::WallLeft => format!("|{}", cap(Control::Left)),
        Control::WallRight => format!("{}|", cap(Control::Right)),
        _ => cap(control),
    });
    if controls.is_empty() { "just drop".to_owned() } else { caps.collect::<Vec<_>>().join(" ") }
}

pub(in crate::games::blocks) fn of_recent_fault(
    (at, fault): &(Millis, Fault),
    now: Millis,
    settings: &Settings,
) -> Option<Caption> {
    let is_recent = now.saturating_sub(*at) < FAULT_SHOWN_FOR;
    is_recent
        .then(|| Caption::new(format!("shorter: {}", spell(&fault.fewest, settings)), Role::Dim))
}

pub(in crate::games::blocks) fn of_commonest_faults(
    finesse: &Finesse,
    settings: &Settings,
) -> Option<Caption> {
    let commonest = finesse.commonest().into_iter().take(FAULTS_IN_A_RESULT);
    let tips: Vec<_> = commonest
        .map(|(fault, count)| {
            format!("{} for {} ({count}×)", spell(&fault.fewest, settings), fault.piece)
        })
        .collect();
    (!tips.is_empty()).then(|| Caption::new(format!("Shorter: {}", tips.join(", ")), Role::Dim))
}

pub(in crate::games::blocks) fn seek_mark(mark: &Mark) -> SeekMark {
    let (role, sign) = match mark.reason {
        Reason::Costly { severity: Severity::Notable, .. } => (Role::Warning, '?'),
        Reason::Costly { .. } => (Role::Bad, '!'),
        _ => (Role::Dim, '.'),
    };
    SeekMark { moment: mark.moment, role, sign }
}

pub(in crate::games::blocks) fn of_mark(mark: &Mark, settings: &Settings) -> Caption {
    let words = match mark.reason {
        Reason::Finesse(ref fault) => {
            format!("This took {} keys. Shorter: {}", fault.used, spell(&fault.fewest, settings))
        }
        Reason::Costly { lines, severity, after_hold, .. } => {
            let cost = if severity == Severity::Losing {
                "the game".to_owned()
            } else {
                format!("{lines:.1} lines")
            };
            let hold = if after_hold { ", after a hold," } else { "" };
            format!("This move cost {cost}. The marked {}{hold} was better.", mark.pose.piece)
        }
        _ => String::new(),
    };
    Caption::new(words, seek_mark(mark).role)
}

//! What is said about finesse and about the marks of a review.

use game_core::Millis;
use game_core::blocks::Control;
use game_core::blocks::coach::{Fault, Finesse, Mark, Reason, Severity};

use crate::app::{Caption, SeekMark};
use crate::scene::Role;

const FAULT_SHOWN_FOR: Millis = 2500;
const FAULTS_IN_A_RESULT: usize = 2;

fn spell(keys: &[Control]) -> String {
    let names = keys.iter().map(|key| match key {
        Control::Left => "←",
        Control::Right => "→",
        Control::WallLeft => "|←",
        Control::WallRight => "→|",
        Control::Clockwise => "CW",
        _ => "CCW",
    });
    if keys.is_empty() { "just drop".to_owned() } else { names.collect::<Vec<_>>().join(" ") }
}

pub(in crate::games::blocks) fn of_recent_fault(
    (at, fault): &(Millis, Fault),
    now: Millis,
) -> Option<Caption> {
    let is_recent = now.saturating_sub(*at) < FAULT_SHOWN_FOR;
    is_recent.then(|| Caption::new(format!("shorter: {}", spell(&fault.fewest)), Role::Dim))
}

pub(in crate::games::blocks) fn of_commonest_faults(finesse: &Finesse) -> Vec<(String, String)> {
    let commonest = finesse.commonest().into_iter().take(FAULTS_IN_A_RESULT);
    commonest
        .map(|(fault, count)| (format!("{count}× {}, try", fault.piece), spell(&fault.fewest)))
        .collect()
}

pub(in crate::games::blocks) fn seek_mark(mark: &Mark) -> SeekMark {
    let (role, sign) = match mark.reason {
        Reason::Costly { severity: Severity::Notable, .. } => (Role::Warning, '?'),
        Reason::Costly { .. } => (Role::Bad, '!'),
        _ => (Role::Dim, '.'),
    };
    SeekMark { moment: mark.moment, role, sign }
}

pub(in crate::games::blocks) fn of_mark(mark: &Mark) -> Caption {
    let words = match mark.reason {
        Reason::Finesse(ref fault) => {
            format!("This took {} keys. Shorter: {}", fault.used, spell(&fault.fewest))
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

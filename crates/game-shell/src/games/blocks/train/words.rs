//! What is said of an exercise: its task, a wrong move, and the keys for a right one.

use game_core::blocks::Control;
use game_core::blocks::training::{Flaw, Goal, Miss, Mistake};

use crate::app::Context;
use crate::format::counted;
use crate::games::blocks::coach::words::{clear, of_reason};
use crate::games::blocks::keys;

pub(super) fn task(goal: Goal) -> String {
    match goal {
        Goal::Targets => "Reach the mark".to_owned(),
        Goal::Finesse => "Use the fewest keys".to_owned(),
        Goal::Opener => "Build the opener".to_owned(),
        Goal::Flat(_) => "Stack flat".to_owned(),
        Goal::Spin(lines) => format!("Make a T-spin {}", clear(lines)),
        Goal::Combo => "Keep the combo going".to_owned(),
        Goal::Dig(rows) => format!("Dig {}", counted(rows.into(), "row")),
        Goal::PerfectClear => "Empty the well".to_owned(),
        _ => "Find a better move".to_owned(),
    }
}

pub(super) fn terms(goal: Goal) -> &'static str {
    match goal {
        Goal::Targets => "Let it down first, then slide or turn it in.",
        Goal::Finesse => "Put each piece on its mark.",
        Goal::Opener => "Either way round is right.",
        Goal::Flat(_) => "Cover no cell, stay under the line, and keep the right column open.",
        Goal::Spin(_) => "The T must turn into its slot.",
        Goal::Combo => "Every piece must clear a row.",
        Goal::Dig(_) => "Every piece must clear a row of garbage.",
        Goal::PerfectClear => "Fill the gap, so that every row clears.",
        _ => "You went wrong here in a game. Place one piece.",
    }
}

pub(super) fn of_miss(miss: &Miss, goal: Goal) -> String {
    let piece = miss.played.pose.piece;
    let covered = if miss.covered.len() > 1 { "empty cells" } else { "an empty cell" };
    match &miss.flaw {
        Flaw::OffShape if goal == Goal::Opener => {
            format!("The {piece} is not part of the shape there.")
        }
        Flaw::OffShape => format!("The {piece} is not on its mark."),
        Flaw::BlocksWell => format!("The {piece} stands in the column that was to stay open."),
        Flaw::TooHigh => format!("The {piece} reaches the line."),
        Flaw::NoSpin => {
            "The T must turn into the slot as its last move, and clear every row.".to_owned()
        }
        Flaw::NoClear => format!("The {piece} clears no row, which ends the combo."),
        Flaw::ExtraKeys(fault) => {
            format!("That took {}, and {} will do.", counted(fault.used, "key"), fault.fewest.len())
        }
        Flaw::NoBetter(retry) => match &retry.reason {
            Some(reason) => of_reason(reason, piece),
            None if !miss.covered.is_empty() => format!("The {piece} covers {covered}."),
            None => {
                "With the pieces that follow, that leads no further than your move in the game."
                    .to_owned()
            }
        },
        Flaw::Covers => format!("The {piece} covers {covered}."),
        _ if !miss.covered.is_empty() => {
            format!("The {piece} covers {covered}, and then it cannot be done.")
        }
        _ => format!("With the {piece} there, it cannot be done."),
    }
}

pub(super) fn of_mistake(mistake: &Mistake) -> String {
    format!("Red marks the place of your {} in the game.", mistake.played.pose.piece)
}

fn cap(control: Control, cx: &Context) -> String {
    keys::cap(control, cx.settings())
}

/// The key for `control`. Where keys can be held, that is how players go to a wall or to the floor.
pub(super) fn key(control: Control, cx: &Context) -> String {
    let (held, end) = match control {
        Control::WallLeft => (Control::Left, "wall"),
        Control::WallRight => (Control::Right, "wall"),
        Control::Floor => (Control::SoftDrop, "floor"),
        _ => return cap(control, cx),
    };
    if cx.capabilities.key_releases {
        format!("keep {}", cap(held, cx))
    } else {
        format!("{} ({end})", cap(control, cx))
    }
}

/// A lesson's `words`, with the player's keys in it.
pub(super) fn with_keys(words: &str, cx: &Context) -> String {
    let either = |one, other| format!("{} or {}", cap(one, cx), cap(other, cx));
    let floor = if cx.capabilities.key_releases { Control::SoftDrop } else { Control::Floor };
    words
        .replace("{move}", &either(Control::Left, Control::Right))
        .replace("{turn}", &either(Control::CounterClockwise, Control::Clockwise))
        .replace("{drop}", &cap(Control::HardDrop, cx))
        .replace("{hold}", &cap(Control::Hold, cx))
        .replace("{floor}", &cap(floor, cx))
}

//! What the coach says: of finesse, of the marks of a review, of a new try and of a hint.

use game_core::Millis;
use game_core::blocks::coach::{
    Cost, Fault, Feat, Finesse, Goal, Grade, Hint, Mark, Opener, Purpose, Reason, Retry, Severity,
    Unit,
};
use game_core::blocks::{Control, Piece};

use crate::app::{Caption, SeekMark};
use crate::format::{counted, grouped};
use crate::games::blocks::keys;
use crate::scene::Role;
use crate::settings::Settings;

const FAULT_SHOWN_FOR: Millis = 2500;

/// `controls`, as the keys that the player has for them.
pub(in crate::games::blocks) fn spell(controls: &[Control], settings: &Settings) -> String {
    let cap = |control| keys::cap(control, settings);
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

pub(in crate::games::blocks) fn of_commonest_fault(
    finesse: &Finesse,
    settings: &Settings,
) -> Option<Caption> {
    let (fault, count) = finesse.commonest().into_iter().next()?;
    let (piece, keys) = (fault.piece, spell(&fault.fewest, settings));
    let times = if count == 1 { "once".to_owned() } else { counted(count as usize, "time") };
    Some(Caption::new(format!("Finesse: {times}, your {piece} needed only {keys}"), Role::Dim))
}

pub(in crate::games::blocks) fn seek_mark(mark: &Mark) -> SeekMark {
    let (role, sign) = match mark.severity {
        Severity::Slight => (Role::Dim, '.'),
        Severity::Notable => (Role::Warning, '?'),
        _ => (Role::Bad, '!'),
    };
    SeekMark { moment: mark.moment, role, sign }
}

pub(in crate::games::blocks) fn of_mark(mark: &Mark, settings: &Settings) -> Caption {
    let words = match &mark.reason {
        Reason::Finesse(fault) => {
            format!("This took {} keys. Shorter: {}", fault.used, spell(&fault.fewest, settings))
        }
        _ => of_both(mark),
    };
    Caption::new(words, seek_mark(mark).role)
}

/// A few words for a list of marks.
pub(crate) fn title(mark: &Mark) -> String {
    let title = match &mark.reason {
        Reason::Hole { cells: 1, .. } => "Covered a cell",
        Reason::Hole { cells, .. } => return format!("Covered {cells} cells"),
        Reason::BlockedWell => "Blocked the well",
        Reason::MissedClear { .. } => "Could have dug down",
        Reason::TwoWells => "Two places need an I",
        Reason::Rough => "Left a rough stack",
        Reason::TooHigh => "Built too high",
        Reason::ToppedOut => "Topped out",
        Reason::MissedSpin { .. } => "Missed a T-spin",
        Reason::SpoiledSpin => "Spoiled a T-spin",
        Reason::MissedQuad => "Missed a quad",
        Reason::Burned { lines } => return format!("Burned {}", counted((*lines).into(), "row")),
        Reason::BrokeBackToBack => "Broke back-to-back",
        Reason::BuriedGarbage { is_next: true } => "Buried the next hole",
        Reason::BuriedGarbage { .. } => "Buried a hole",
        Reason::MissedGarbage => "Could have dug",
        Reason::MissedPerfectClear { .. } => "Missed a perfect clear",
        Reason::MissedFinish => "Could have finished",
        Reason::WastedHold { piece } => return format!("Wasted the {piece}"),
        Reason::Finesse(fault) => {
            let over = counted(fault.used.saturating_sub(fault.fewest.len()), "extra key");
            return format!("{}: {over}", fault.piece);
        }
        _ => "A better move",
    };
    title.to_owned()
}

/// What is wrong with a move of `piece`.
pub(in crate::games::blocks) fn of_reason(reason: &Reason, piece: Piece) -> String {
    let does = match reason {
        Reason::Hole { cells: 1, .. } => "covers an empty cell",
        Reason::Hole { cells, .. } => &format!("covers {cells} empty cells"),
        Reason::BlockedWell => "covers the well, where rows were waiting",
        Reason::MissedClear { .. } => "passes up a clear that digs towards a hole",
        Reason::TwoWells => "leaves two places that only an I can fill",
        Reason::Rough => "leaves high steps that few pieces fit",
        Reason::TooHigh => "goes on top of a stack that is already high",
        Reason::ToppedOut => "leaves no room to go on",
        Reason::MissedSpin { .. } => "passes up a T-spin",
        Reason::SpoiledSpin => "ruins the slot for a T-spin",
        Reason::MissedQuad => "passes up a quad",
        Reason::Burned { .. } => "spends rows on a clear that pays little",
        Reason::BrokeBackToBack => "ends back-to-back with a plain clear",
        Reason::BuriedGarbage { is_next: true } => "lands over the next hole in the garbage",
        Reason::BuriedGarbage { .. } => "lands over the hole after the next",
        Reason::MissedGarbage => "leaves a row of garbage that could have gone",
        Reason::MissedPerfectClear { .. } => "gives up a perfect clear",
        Reason::MissedFinish => "leaves the game unfinished",
        Reason::WastedHold { .. } => "is spent without a clear",
        // The keys under the sentence also show the hold and the drop, which are not counted.
        Reason::Finesse(fault) => &format!("took {} to aim", counted(fault.used, "key")),
        _ => "had a better place",
    };
    format!("The {piece} {does}.")
}

/// The sentence under the well of the move played.
pub(crate) fn of_played(mark: &Mark) -> String {
    of_reason(&mark.reason, mark.played.placement.pose.piece)
}

/// The sentence under the well of the better move.
pub(crate) fn of_better(mark: &Mark) -> String {
    let does = match &mark.reason {
        Reason::Hole { instead: 0, .. } if !mark.better.cells.is_empty() => "fills the gap",
        Reason::Hole { instead: 0, .. } => "covers none",
        Reason::Hole { instead, .. } => &format!("covers only {instead}"),
        Reason::BlockedWell => "does not block it",
        Reason::MissedClear { lines } => {
            &format!("clears {} on the way to it", counted((*lines).into(), "row"))
        }
        Reason::TwoWells => "leaves one such place at most",
        Reason::Rough => "keeps the stack flatter",
        Reason::TooHigh => "keeps the stack lower",
        Reason::ToppedOut => "keeps the game going",
        Reason::MissedSpin { lines } => &format!("spins in for a {}", clear(*lines)),
        Reason::SpoiledSpin => "leaves a slot for the T",
        Reason::MissedQuad => "clears four rows",
        Reason::Burned { .. } => "saves them for a bigger one",
        Reason::BrokeBackToBack => "keeps the chain",
        Reason::BuriedGarbage { .. } => "leaves less to dig through",
        Reason::MissedGarbage => "clears it",
        Reason::MissedPerfectClear { pieces: 1 } => "empties the well",
        Reason::MissedPerfectClear { pieces } => &format!("begins one that takes {pieces} pieces"),
        Reason::MissedFinish => "ends it at once",
        Reason::WastedHold { piece: Piece::T } => "leaves the T in the hold for the spin",
        Reason::WastedHold { piece } => &format!("leaves the {piece} in the hold for the quad"),
        Reason::Finesse(fault) if fault.fewest.is_empty() => return "Just drop it.".to_owned(),
        Reason::Finesse(fault) => {
            return format!("{} will do.", counted(fault.fewest.len(), "key"));
        }
        _ => "does better",
    };
    let piece = mark.better.placement.pose.piece;
    if piece == mark.played.placement.pose.piece {
        format!("Here it {does}.")
    } else if mark.better.holds_first {
        format!("After a hold, the {piece} {does}.")
    } else {
        format!("With no hold, the {piece} {does}.")
    }
}

pub(crate) fn of_both(mark: &Mark) -> String {
    format!("{} {}", of_played(mark), of_better(mark))
}

pub(in crate::games::blocks) fn clear(lines: u8) -> &'static str {
    match lines {
        ..=1 => "single",
        2 => "double",
        3 => "triple",
        _ => "quad",
    }
}

/// `1.4 s`, `3 pieces`, `2 lines` or `1,200 points`: no more exact than the estimate is.
fn of_cost(cost: Cost) -> String {
    let whole = |step: f32| ((cost.amount / step).round().max(1.0) * step) as usize;
    match cost.unit {
        Unit::Seconds => format!("{:.1} s", cost.amount.max(0.1)),
        Unit::Lines => counted(whole(1.0), "line"),
        Unit::Points => format!("{} points", grouped(whole(100.0) as u64)),
        _ => counted(whole(1.0), "piece"),
    }
}

/// The same for a list, whose heading has the [`unit`].
pub(in crate::games::blocks) fn of_amount(mark: &Mark) -> String {
    match mark.severity {
        // In zen a full well is emptied, and the game goes on.
        Severity::Losing if mark.position.goal == Goal::Clean => "full".to_owned(),
        Severity::Losing => "lost".to_owned(),
        _ => of_cost(mark.cost).split(' ').take(1).collect(),
    }
}

pub(crate) fn unit(unit: Unit) -> &'static str {
    match unit {
        Unit::Seconds => "seconds",
        Unit::Lines => "lines",
        Unit::Points => "points",
        _ => "pieces",
    }
}

/// What came of a mistake.
pub(crate) fn of_outcome(mark: &Mark) -> String {
    let cost = of_cost(mark.cost);
    match (mark.severity, mark.moves, mark.repair) {
        (Severity::Slight, 1, _) => format!("It cost about {cost}."),
        (Severity::Slight, times, _) => format!("{times} times, for about {cost} in all."),
        (Severity::Losing, 1, _) if mark.reason == Reason::ToppedOut => {
            "That filled the well.".to_owned()
        }
        (Severity::Losing, 1, _) => "The well filled up soon after.".to_owned(),
        (Severity::Losing, moves, _) => format!("The first of {moves} slips that filled the well."),
        (_, 1, Some(repair)) if repair.pieces > 0 => {
            let pieces = counted(repair.pieces, "piece");
            let them = if mark.played.cells.len() == 1 { "it" } else { "them" };
            let seconds = f64::from(repair.time) / 1000.0;
            format!("You took {pieces} and {seconds:.1} s to uncover {them}.")
        }
        (_, 1, _) => format!("It cost about {cost}."),
        (_, moves, _) => format!("The first of {moves} slips in a row, which cost about {cost}."),
    }
}

pub(crate) fn of_feat(feat: Feat) -> String {
    match feat {
        Feat::Quad => "A quad".to_owned(),
        Feat::Spin(lines) => format!("Found a T-spin {}", clear(lines)),
        Feat::Combo(pieces) => format!("{pieces} clears in a row"),
        Feat::BackToBack(clears) => format!("{clears} clears back to back"),
        Feat::CleanDig(pieces) => format!("A clean dig: {pieces} in a row"),
        Feat::PerfectClear => "A perfect clear".to_owned(),
        _ => "A good move".to_owned(),
    }
}

pub(crate) fn of_opener(opener: Opener) -> String {
    format!("Opener: {}", opener.name())
}

/// The verdict on a new try with `piece`.
pub(in crate::games::blocks) fn of_retry(retry: &Retry, piece: Piece) -> Caption {
    let (verdict, role) = match retry.grade {
        Grade::Best => ("Yes, that is as good as any.", Role::Good),
        Grade::Better => ("Better, but not the best.", Role::Good),
        Grade::Same => ("About as good as before.", Role::Warning),
        Grade::Worse => ("Worse than before.", Role::Bad),
    };
    let why = retry.reason.as_ref().map(|reason| format!(" {}", of_reason(reason, piece)));
    Caption::new(format!("{verdict}{}", why.unwrap_or_default()), role)
}

pub(in crate::games::blocks) fn of_hint(hint: &Hint) -> String {
    let does = match hint.purpose {
        Purpose::Finishes => "Finishes the game",
        Purpose::PerfectClear(1) => "A perfect clear",
        Purpose::PerfectClear(pieces) => &format!("Perfect clear in {pieces}"),
        Purpose::Spin(lines) => &format!("A T-spin {}", clear(lines)),
        Purpose::Quad => "A quad",
        Purpose::ClearsGarbage => "Clears garbage",
        Purpose::Uncovers => "Mends a hole",
        Purpose::SetsUpSpin => "Sets up a T-spin",
        Purpose::Clears(lines) => &format!("Clears {}", counted(lines.into(), "row")),
        Purpose::KeepsGarbageOpen => "Keeps the next hole open",
        Purpose::KeepsSpin => "Keeps the T-spin ready",
        Purpose::KeepsWell => "Keeps the well open",
        Purpose::KeepsFlat => "Keeps the stack flat",
        Purpose::CoversNothing => "Covers nothing",
        _ => "Suits the pieces to come",
    };
    format!("{does}.{}", if hint.holds_first { " Hold first." } else { "" })
}

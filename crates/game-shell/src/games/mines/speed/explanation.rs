//! What is said of lost time, and what those words point to on the board.

use game_core::mines::delays::{Delay, Kind, Seen};
use game_core::mines::solver::{Pattern, Proof};

use super::time_loss::TimeLoss;
use crate::format;
use crate::games::mines::coach::{Annotation, Message, coloured};
use crate::scene::{Icon, RegionKind, Role, SignKind};

impl TimeLoss {
    pub(super) fn role(&self) -> Role {
        if self.is_pause() { Role::Warning } else { Role::Accent }
    }

    /// Such as "A pause at a 1-2-1".
    pub(crate) fn title(&self) -> String {
        let counted = |thing| format::counted(self.delays().len(), thing);
        match self.kind() {
            Kind::Pause(seen) => name_of_pause(seen, &self.delays()[0]),
            Kind::Trip(_) => format!("{} past a safe cell", counted("long trip")),
            Kind::UnusedFlag => format!("{} that no chord used", counted("flag")),
            _ => counted("empty chord"),
        }
    }

    /// The same in a word, for a narrow list.
    pub(super) fn short_title(&self) -> String {
        let word = match (self.kind(), self.delays()[0].proof().and_then(Proof::pattern)) {
            (_, Some(pattern)) if pattern.is_named() => return pattern.to_string(),
            (_, Some(Pattern::Satisfied | Pattern::Filled)) => "search",
            (_, Some(Pattern::MineCount)) => "count",
            (_, Some(_)) => "chain",
            (Kind::Pause(Seen::Guess), _) => "guess",
            (Kind::Pause(_), _) => "pause",
            (Kind::Trip(_), _) => "trips",
            (Kind::UnusedFlag, _) => "flags",
            _ => "chords",
        };
        word.to_owned()
    }

    /// Its cost to the nearest tenth: `1.4 s`.
    pub(crate) fn seconds(&self) -> String {
        format::nearest_tenth(self.cost())
    }

    /// What is said of the delay at `place`, beside its [`annotation`].
    pub(super) fn message(&self, place: usize) -> Message {
        let delay = &self.delays()[place];
        let (icon, words) = match &delay.kind {
            Kind::Pause(seen) => (Icon::Timer, what_was_there(seen)),
            Kind::Trip(_) => (Icon::Route, "You passed [good:this safe cell] on your way to [warning:that one]. Finish what is near first.".to_owned()),
            Kind::UnusedFlag => (Icon::Flag, "No chord used [warning:this flag]. Plant only those that you will chord on.".to_owned()),
            _ => (Icon::Target, "A chord on [warning:this number] opened nothing.".to_owned()),
        };
        let cost = match self.delays().len() {
            1 => self.seconds(),
            count => format!("No. {} of {count}: {} s", place + 1, format::hundredths(delay.cost)),
        };
        let text = format!("{cost} lost, at {}. {words}", format::seconds(delay.timer));
        Message::new(icon, self.role(), self.title(), coloured(&text))
    }
}

fn name_of_pause(seen: &Seen, delay: &Delay) -> String {
    match seen {
        Seen::Solved(proof) => format!("A pause at {}", name_of_logic(proof)),
        Seen::Safe(proof) if proof.pattern() > Some(Pattern::Filled) => {
            format!("A pause, with {} to read", name_of_logic(proof))
        }
        Seen::Safe(proof) => match delay.start.steps_to(proof.cell()) {
            0 | 1 => "A pause beside a safe cell".to_owned(),
            steps => format!("A pause, with a safe cell {steps} steps off"),
        },
        Seen::Guess => "A pause before a guess".to_owned(),
        _ => "A pause in a tangled position".to_owned(),
    }
}

fn name_of_logic(proof: &Proof) -> String {
    match proof.name() {
        Some(name) => format!("a {name}"),
        None => proof.pattern().unwrap_or(Pattern::SeveralNumbers).to_string(),
    }
}

fn what_was_there(seen: &Seen) -> String {
    let numbers = |proof: &Proof| match proof.unfolded_numbers().len() {
        0 => "The mine count",
        1 => "[accent:This number]",
        _ => "[accent:These numbers]",
    };
    match seen {
        Seen::Solved(proof) if proof.is_mine() => {
            format!("{} proved [bad:this mine], which you found.", numbers(proof))
        }
        Seen::Solved(proof) => {
            format!("{} proved [good:this cell] safe, which you found.", numbers(proof))
        }
        Seen::Safe(proof) => {
            format!("{} proved [good:this cell] safe all that time.", numbers(proof))
        }
        Seen::Guess => {
            "No cell was safe, and you went [warning:here]. Where logic has ended, guess at once."
                .to_owned()
        }
        _ => {
            "There were too many layouts to tell what was safe. You went [warning:here].".to_owned()
        }
    }
}

pub(super) fn annotation(delay: &Delay) -> Annotation {
    let mut annotation = Annotation::default();
    if let Some(proof) = delay.proof() {
        let (sign, role) = if proof.is_mine() {
            (SignKind::Mine, Role::Bad)
        } else {
            (SignKind::Safe, Role::Good)
        };
        annotation.region(&proof.unfolded_numbers(), RegionKind::Outline, Role::Accent);
        annotation.region(&[proof.cell()], RegionKind::Dashed, role);
        annotation.sign(&[proof.cell()], sign);
        return annotation;
    }
    if let Kind::Trip(passed) = delay.kind {
        annotation.region(&[passed], RegionKind::Dashed, Role::Good);
        annotation.sign(&[passed], SignKind::Safe);
    }
    annotation.outline(delay.cell, Role::Warning);
    annotation
}

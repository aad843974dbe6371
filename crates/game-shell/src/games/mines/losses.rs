//! Why games of Minesweeper were lost, for the records.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use game_core::mines::Mines;
use game_core::mines::solver::{self, Budget, Cause, Pattern};
use game_core::replay::{Replay, Storable};
use serde::{Deserialize, Serialize};

use crate::app::{LossCause, LossReport, LossReview};
use crate::host::{Job, Worker};
use crate::library::{Finding, Judge};
use crate::scene::Role;

pub(super) const REVIEW: LossReview = LossReview {
    judge: Judge {
        game: Mines::NAME,
        subject: "losses",
        version: 2,
        find: |game| Some(Box::new(JudgeLoss(game.into_replay()?))),
    },
    sum_up,
};

#[derive(Serialize, Deserialize)]
struct Loss {
    cause: Cause,
    missed: Option<Pattern>,
}

/// Deaths before the first opening are left out, since many players click blindly until they get one.
#[derive(Serialize, Deserialize)]
struct JudgeLoss(Replay<Mines>);

impl Job for JudgeLoss {
    type Answer = Option<Finding>;

    fn run(self, worker: &Worker) -> Self::Answer {
        // Such deaths can be most of a player's games, and this spares the solver nearly all of them.
        let ended = self.0.play_out();
        if !ended.size().cells().any(|cell| ended.number(cell) == Some(0)) {
            return None;
        }
        let budget = &mut Budget::default().cancel_when(worker.should_stop);
        let verdict = solver::verdict(&self.0, budget)?;
        if verdict.is_before_opening() {
            return None;
        }
        Finding::encode(&Loss { cause: verdict.cause(), missed: verdict.missed() })
    }
}

fn sum_up(findings: &[Finding]) -> LossReport {
    let losses: Vec<Loss> = findings.iter().filter_map(Finding::decode).collect();
    let was_avoidable = |loss: &&Loss| !matches!(loss.cause, Cause::BadLuck | Cause::Unsettled);
    let headline = match (losses.len(), losses.iter().filter(was_avoidable).count()) {
        (0, _) => "No loss to learn from yet.".to_owned(),
        (_, 0) => "No mistake was found.".to_owned(),
        (1, _) => "It was yours to save.".to_owned(),
        (_, 1) => "One of them was yours to save.".to_owned(),
        (_, avoidable) => format!("{avoidable} of them were yours to save."),
    };
    let advice = match commonest_first(losses.iter().filter_map(|loss| loss.missed)).first() {
        Some(&(pattern, _)) => describe_missed(pattern),
        None if losses.is_empty() => "Deaths before the first opening are left out.".to_owned(),
        None => String::new(),
    };
    let causes = commonest_first(losses.iter().map(|loss| loss.cause));
    LossReport { causes: causes.into_iter().map(describe_cause).collect(), headline, advice }
}

/// Each value with how often it comes. Equals keep their own order, so the easier pattern is first.
fn commonest_first<T: Ord>(values: impl Iterator<Item = T>) -> Vec<(T, u32)> {
    let mut counts = BTreeMap::new();
    for value in values {
        *counts.entry(value).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

fn describe_cause((cause, losses): (Cause, u32)) -> LossCause {
    let (name, role) = match cause {
        Cause::BadLuck => ("Bad luck", Role::Dim),
        Cause::NeedlessGuess => ("Guessed with a safe cell there", Role::Bad),
        Cause::WrongFlag => ("Trusted a wrong flag", Role::Bad),
        Cause::CertainMine => ("Opened a certain mine", Role::Bad),
        Cause::PoorGuess => ("A poor guess", Role::Warning),
        Cause::Slip => ("Slipped onto the next cell", Role::Warning),
        _ => ("Too tangled to judge", Role::Dim),
    };
    LossCause { name, role, losses }
}

fn describe_missed(pattern: Pattern) -> String {
    match pattern {
        Pattern::Satisfied | Pattern::Filled => {
            format!("What you missed most often was {pattern}.")
        }
        _ if pattern.is_named() => {
            format!("The pattern that you missed most often was a {pattern}.")
        }
        _ => format!("What you missed most often took reading {pattern}."),
    }
}

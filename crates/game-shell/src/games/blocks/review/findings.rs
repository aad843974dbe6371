//! The coach's findings, which come in a few pieces at a time.

use std::ops::Range;

use game_core::blocks::Blocks;
use game_core::blocks::coach::{Mark, Praise, Review, SprintAnalysis, Transcript};
use game_core::replay::{Moment, Replay};
use serde::{Deserialize, Serialize};

use crate::app::Context;
use crate::format::{counted, per_second};
use crate::host::{Job, Task, Worker};

/// The turns of one job, which takes about a tenth of a second.
const TURNS_AT_ONCE: usize = 12;

#[derive(Serialize, Deserialize)]
pub(super) struct ReadTurns(pub(super) Replay<Blocks>);

impl Job for ReadTurns {
    type Answer = Option<(Transcript, SprintAnalysis)>;

    fn run(self, _: &Worker) -> Self::Answer {
        let transcript = Transcript::read(&self.0)?;
        let sprint = transcript.sprint();
        Some((transcript, sprint))
    }
}

#[derive(Serialize, Deserialize)]
struct JudgeTurns {
    transcript: Transcript,
    turns: Range<usize>,
}

impl Job for JudgeTurns {
    type Answer = Vec<Mark>;

    fn run(self, worker: &Worker) -> Vec<Mark> {
        self.transcript.judge(self.turns, worker.should_stop)
    }
}

/// One row of the list.
#[derive(Clone, Copy)]
pub(super) enum Finding<'a> {
    Mistake(&'a Mark),
    Praise(&'a Praise),
}

impl Finding<'_> {
    /// Its number, counted from 1.
    pub(super) fn piece(self) -> u32 {
        match self {
            Self::Mistake(mark) => mark.piece + 1,
            Self::Praise(praise) => praise.piece + 1,
        }
    }

    pub(super) fn moment(self) -> Moment {
        match self {
            Self::Mistake(mark) => mark.moment,
            Self::Praise(praise) => praise.moment,
        }
    }
}

pub(super) struct Findings {
    pub(super) transcript: Transcript,
    pub(super) sprint: SprintAnalysis,
    pub(super) review: Review,
    mistakes: Vec<Mark>,
    /// The turns that have been judged, or are being.
    asked: usize,
    judging: Task<Vec<Mark>>,
}

impl Findings {
    pub(super) fn new(transcript: Transcript, sprint: SprintAnalysis, cx: &Context) -> Self {
        let mut findings = Self {
            review: transcript.review(&[]),
            transcript,
            sprint,
            mistakes: Vec::new(),
            asked: 0,
            judging: Task::default(),
        };
        findings.ask_for_more(cx);
        findings
    }

    pub(super) fn update(&mut self, cx: &Context) {
        if let Some(more) = self.judging.take() {
            self.mistakes.extend(more);
            self.review = self.transcript.review(&self.mistakes);
            self.ask_for_more(cx);
        }
    }

    fn ask_for_more(&mut self, cx: &Context) {
        if self.asked < self.transcript.turns.len() {
            let turns = self.asked..self.asked + TURNS_AT_ONCE;
            self.asked = turns.end;
            self.judging = cx.spawn(JudgeTurns { transcript: self.transcript.clone(), turns });
        }
    }

    /// The share of the game that has been judged, until all of it has.
    pub(super) fn progress(&self) -> Option<f32> {
        let done = self.asked.saturating_sub(TURNS_AT_ONCE);
        self.judging.is_pending().then(|| done as f32 / self.transcript.turns.len() as f32)
    }

    /// The pieces that were reviewed and their pace, to follow the name of the game.
    pub(super) fn figures(&self) -> String {
        let turns = &self.transcript.turns;
        let pace = per_second(turns.len() as u32, turns.iter().map(|turn| turn.time).sum());
        format!(" · {} · {pace} a second", counted(turns.len(), "piece"))
    }

    /// The mistakes, costliest first, and then the good moves.
    pub(super) fn list(&self) -> Vec<Finding<'_>> {
        let ranking = self.review.ranking().into_iter();
        let mistakes = ranking.map(|place| Finding::Mistake(&self.review.marks[place]));
        mistakes.chain(self.review.praise.iter().map(Finding::Praise)).collect()
    }
}

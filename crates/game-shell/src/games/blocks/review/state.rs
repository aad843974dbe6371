//! What the review screen holds.

use std::cell::Cell;

use game_core::blocks::Blocks;
use game_core::blocks::coach::{Goal, Mark, SprintAnalysis, Transcript};
use game_core::replay::{Moment, Replay};

use super::attempt::Attempt;
use super::findings::{Finding, Findings, ReadTurns};
use crate::app::Context;
use crate::host::Task;
use crate::scene::Rect;
use crate::ui::Menu;

/// How long each placement of a line is shown.
pub(super) const STEP_MILLIS: u64 = 900;

/// What is done with the chosen mark.
pub(super) enum Activity {
    Comparing,
    /// Both lines are played out, from this time on.
    Watching(u64),
    Trying(Box<Attempt>),
    /// The page of a sprint's splits, hesitations and keys is shown instead.
    Timing,
}

pub(in crate::games::blocks) struct ReviewScreen {
    pub(super) replay: Replay<Blocks>,
    reading: Task<Option<(Transcript, SprintAnalysis)>>,
    pub(super) findings: Option<Findings>,
    /// The finding that the player chose. Its row changes as more come in.
    chosen: Option<Moment>,
    pub(super) menu: Menu,
    pub(super) activity: Activity,
    /// Where the bar with the marks was drawn.
    pub(super) bar: Cell<Rect>,
}

impl ReviewScreen {
    pub(crate) fn new(replay: Replay<Blocks>, chosen: Option<Moment>, cx: &Context) -> Self {
        Self {
            reading: cx.spawn(ReadTurns(replay.clone())),
            replay,
            findings: None,
            chosen,
            menu: Menu::default(),
            activity: Activity::Comparing,
            bar: Cell::default(),
        }
    }

    pub(super) fn take_findings(&mut self, cx: &Context) {
        if let Some((transcript, sprint)) = self.reading.take().flatten() {
            self.findings = Some(Findings::new(transcript, sprint, cx));
        }
        if let Some(findings) = &mut self.findings {
            findings.update(cx);
        }
        let row = self.list().iter().position(|finding| Some(finding.moment()) == self.chosen);
        self.menu.selected = row.unwrap_or_default();
    }

    pub(super) fn list(&self) -> Vec<Finding<'_>> {
        self.findings.as_ref().map(Findings::list).unwrap_or_default()
    }

    /// The share of the game that has been judged, until all of it has.
    pub(super) fn progress(&self) -> Option<f32> {
        self.findings.as_ref().map_or(Some(0.0), Findings::progress)
    }

    pub(super) fn selected(&self) -> Option<Finding<'_>> {
        self.list().get(self.menu.selected).copied()
    }

    pub(super) fn selected_mark(&self) -> Option<&Mark> {
        match self.selected()? {
            Finding::Mistake(mark) => Some(mark),
            Finding::Praise(_) => None,
        }
    }

    /// Chooses the finding at `moment`, if there is one.
    pub(super) fn choose(&mut self, moment: Option<Moment>) {
        if let Some(row) = self.list().iter().position(|it| Some(it.moment()) == moment) {
            self.chosen = moment;
            self.menu.selected = row;
            self.activity = Activity::Comparing;
        }
    }

    pub(super) fn has_time_page(&self) -> bool {
        Goal::of(self.replay.config()) == Some(Goal::Time)
    }

    /// Which placement of the better line is shown, while that is watched.
    pub(super) fn step(&self, now: u64) -> Option<usize> {
        let Activity::Watching(since) = self.activity else { return None };
        let last = self.selected_mark()?.line.len().checked_sub(1)?;
        Some(last.min(((now - since) / STEP_MILLIS) as usize))
    }
}

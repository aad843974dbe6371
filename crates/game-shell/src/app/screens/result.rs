//! What is known of a game that has just ended.

use crate::app::context::Context;
use crate::app::face::{Face, ResultView, VerdictJob};
use crate::host::Task;
use crate::input::Key;
use crate::library::{GameResult, LiveGame, Summary};
use crate::scene::{Role, Span, Style};
use crate::settings::{Binding, Keys, Settings};
use crate::ui::{Event, Hint, dim, strong};

/// Keys that were meant for the game must not start the next one.
const DEAF_FOR: u64 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Again,
    Watch,
    Retry,
}

pub(crate) const KEYS: Keys<Command> = Keys {
    table: "keys.result",
    title: "After a game",
    bindings: &[
        (Command::Again, Binding::new("again", "Play again", &[Key::Enter])),
        (Command::Watch, Binding::new("review", "Review the replay", &[Key::Char('v')])),
        (Command::Retry, Binding::new("retry", "Retry before the loss", &[Key::Char('u')])),
    ],
    fixed: &[],
};

pub(super) struct Ended<F: Face> {
    pub(super) since: u64,
    summary: Summary,
    saving: Task<bool>,
    is_lost_to_disk: bool,
    judging: Task<Option<F::Remark>>,
    pub(super) verdict: Option<F::Remark>,
}

impl<F: Face> Ended<F> {
    pub(super) fn new(game: &mut LiveGame<F::Game>, cx: &mut Context) -> Self {
        let summary = game.summary();
        if summary.counted_merit().is_some() {
            cx.bests.reload(&cx.library);
        }
        let judging = if F::JUDGES_LOSSES && summary.result == GameResult::Lost {
            cx.spawn(VerdictJob::<F>(game.replay().clone()))
        } else {
            Task::default()
        };
        let saving = game.take_saving();
        Self { since: cx.now(), summary, saving, is_lost_to_disk: false, judging, verdict: None }
    }

    pub(super) fn update(&mut self, cx: &mut Context) {
        self.is_lost_to_disk |= self.saving.take() == Some(false);
        if self.is_lost_to_disk && cx.library.fault().is_none() {
            self.is_lost_to_disk = false;
            cx.bests.reload(&cx.library);
        }
        if let Some(verdict) = self.judging.take() {
            self.verdict = verdict;
        }
    }

    pub(super) fn command(&self, event: Event, cx: &Context) -> Option<Command> {
        if cx.now() < self.since + DEAF_FOR {
            return None;
        }
        KEYS.command(cx.settings(), event.pressed()?)
    }

    pub(super) fn hints(&self, settings: &Settings) -> Vec<Hint> {
        let hint = |command, action| Hint::bound(&KEYS, settings, &[command], action);
        let mut hints = Vec::from_iter(hint(Command::Again, "again"));
        if self.verdict.is_some() {
            hints.extend(hint(Command::Retry, "retry from before it"));
        }
        hints.extend(hint(Command::Watch, "review"));
        hints.push(Hint::back(settings, "home"));
        hints
    }

    pub(super) fn view(&self, game: &LiveGame<F::Game>, cx: &Context) -> ResultView {
        let role = if self.summary.result == GameResult::Won { Role::Good } else { Role::Bad };
        let figures = F::figures(game.state(), game.tracker()).into_iter();
        let figures = figures.map(|figure| (figure.name.to_owned(), figure.value.to_string()));
        ResultView {
            headline: Span::new(F::headline(game.state()), role, Style::Title),
            standing: self.standing(cx),
            figures: figures.chain(F::tips(game.tracker())).collect(),
            again: Hint::bound(&KEYS, cx.settings(), &[Command::Again], "again"),
        }
    }

    /// How the game compares with the best. A new one is announced only once its game is on disk,
    /// and has been held against every other game there.
    fn standing(&self, cx: &Context) -> Option<Span> {
        let summary = &self.summary;
        if self.saving.is_pending() {
            return Some(dim("Saving…"));
        }
        if self.is_lost_to_disk {
            return Some(strong("Not saved", Role::Bad));
        }
        if !summary.counts() {
            return summary.own.then(|| dim("Practice: sets no best"));
        }
        if !cx.bests.are_current() {
            return None;
        }
        let best = cx.bests.get(&summary.setup, summary.standing.manner)?;
        Some(if best == summary {
            strong("New best!", Role::Warning)
        } else {
            dim(format!("Best {}", best.standing.merit?))
        })
    }
}

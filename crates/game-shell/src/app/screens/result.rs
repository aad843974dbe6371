//! What is known of a game that has just ended.

use std::rc::Rc;

use crate::app::context::Context;
use crate::app::face::{Face, ResultPages, ResultView, VerdictJob};
use crate::host::Task;
use crate::input::Key;
use crate::library::{GameResult, LiveGame, Quantity, Summary};
use crate::scene::{Role, Sound, Span, Style};
use crate::settings::{Binding, Keys, Settings};
use crate::ui::{Event, Hint, dim, strong};

/// Keys that were meant for the game must not start the next one.
const DEAF_FOR: u64 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Again,
    Watch,
    Retry,
    More,
}

pub(crate) const KEYS: Keys<Command> = Keys {
    table: "keys.result",
    title: "After a game",
    bindings: &[
        (Command::Again, Binding::new("again", "Play again", &[Key::Enter])),
        (Command::Watch, Binding::new("review", "Review the replay", &[Key::Char('v')])),
        (Command::Retry, Binding::new("retry", "Retry before the loss", &[Key::Char('u')])),
        (Command::More, Binding::new("more", "More of the result", &[Key::Tab])),
    ],
    fixed: &[],
};

pub(super) struct Ended<F: Face> {
    pub(super) since: u64,
    summary: Summary,
    report: Report,
    saving: Task<bool>,
    is_lost_to_disk: bool,
    has_cheered: bool,
    judging: Task<Option<F::Remark>>,
    pub(super) verdict: Option<F::Remark>,
    pub(super) pages: Rc<ResultPages>,
}

/// It is worked out once, as that may visit every cell of a large board.
struct Report {
    hero: Quantity,
    figures: Vec<(String, String)>,
    progress: Option<f32>,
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
        let hero = F::hero(game.state());
        let mut figures = F::figures(game.state(), game.tracker());
        if figures.first().is_some_and(|first| first.value == hero) {
            figures.remove(0);
        }
        let figures =
            figures.iter().map(|figure| (figure.name.to_owned(), figure.value.to_string()));
        let is_lost = summary.result == GameResult::Lost;
        let report = Report {
            hero,
            figures: figures.collect(),
            progress: if is_lost { F::progress(game.state(), game.tracker()) } else { None },
        };
        let saving = game.take_saving();
        Self {
            since: cx.now(),
            summary,
            report,
            saving,
            is_lost_to_disk: false,
            has_cheered: false,
            judging,
            verdict: None,
            pages: Rc::default(),
        }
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
        if !self.has_cheered && self.standing(cx).new_best.is_some() {
            self.has_cheered = true;
            cx.sound(Sound::Best);
        }
    }

    pub(super) fn command(&self, event: Event, cx: &Context) -> Option<Command> {
        if cx.now() < self.since + DEAF_FOR {
            return None;
        }
        KEYS.command(cx.settings(), event.pressed()?)
    }

    pub(super) fn hints(&self, more: Vec<Hint>, settings: &Settings) -> Vec<Hint> {
        let hint = |command, action| Hint::bound(&KEYS, settings, &[command], action);
        let mut hints = Vec::from_iter(hint(Command::Again, "again"));
        if self.verdict.is_some() {
            hints.extend(hint(Command::Retry, "retry"));
        }
        hints.extend(hint(Command::Watch, "review"));
        hints.extend(more);
        hints.push(Hint::back(settings, "home"));
        hints
    }

    pub(super) fn view(&self, game: &LiveGame<F::Game>, cx: &Context) -> ResultView {
        let role = if self.summary.result == GameResult::Won { Role::Good } else { Role::Bad };
        let hint = |command, action| Hint::bound(&KEYS, cx.settings(), &[command], action);
        let retry = self.verdict.as_ref().and(hint(Command::Retry, "Try from before"));
        let actions = [hint(Command::Again, "Play again"), hint(Command::Watch, "Review")];
        let standing = self.standing(cx);
        ResultView {
            headline: Span::new(F::headline(game.state()), role, Style::Title),
            hero: self.report.hero.parts(),
            new_best: standing.new_best,
            standing: standing.remark,
            progress: self.report.progress,
            figures: self.report.figures.clone(),
            pace: F::pace(game.state(), game.tracker(), standing.rival).map(Rc::new),
            actions: actions.into_iter().flatten().collect(),
            retry,
            more: hint(Command::More, "more"),
            pages: Rc::clone(&self.pages),
        }
    }

    /// A new best is announced only once its game is on disk, and has been held against every
    /// other game there.
    fn standing<'a>(&self, cx: &'a Context) -> Standing<'a> {
        let summary = &self.summary;
        let ranking = cx.bests.ranking(&summary.setup, summary.standing.manner);
        let is_best = ranking.is_some_and(|ranking| ranking.best == *summary);
        let rival =
            ranking.and_then(|it| if is_best { it.second.as_ref() } else { Some(&it.best) });
        let mut standing = Standing { new_best: None, remark: None, rival };
        let to_beat = rival.and_then(Summary::counted_merit);
        if self.saving.is_pending() {
            standing.remark = Some(dim("Saving…"));
        } else if self.is_lost_to_disk {
            standing.remark = Some(strong("Not saved", Role::Bad));
        } else if !summary.counts() {
            standing.remark = summary.own.then(|| dim("Practice: sets no best"));
        } else if cx.bests.are_current()
            && let Some(ranking) = ranking
        {
            match (summary.counted_merit(), to_beat) {
                (Some(merit), Some(old)) if is_best => {
                    standing.new_best = Some(format!("New best · {}", merit.against(old)));
                    let (_, count) = ranking.place_of(merit);
                    standing.remark = Some(dim(format!("Was {old}; no. 1 of {count}")));
                }
                (Some(merit), Some(best)) => {
                    let (place, count) = ranking.place_of(merit);
                    let gap = merit.against(best);
                    standing.remark =
                        Some(dim(format!("Best {best}; {gap}, no. {place} of {count}")));
                }
                (_, Some(best)) => standing.remark = Some(dim(format!("Best {best}"))),
                (_, None) => standing.new_best = Some("New best".to_owned()),
            }
        }
        standing
    }
}

/// How a game compares with the others of its setup.
struct Standing<'a> {
    new_best: Option<String>,
    remark: Option<Span>,
    /// The best of the others.
    rival: Option<&'a Summary>,
}

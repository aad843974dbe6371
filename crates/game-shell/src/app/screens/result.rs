//! What is known of a game that has just ended.

use std::rc::Rc;

use crate::app::context::Context;
use crate::app::face::{Again, Face, ResultPages, ResultView, VerdictJob};
use crate::host::Task;
use crate::input::Key;
use crate::library::{Counting, Feats, GameResult, LiveGame, Merit, Summary};
use crate::scene::{Role, Sound, Span, Style};
use crate::settings::{Binding, Keys, Settings};
use crate::ui::{Event, Hint, dim, strong};

/// Keys that were meant for the game must not start the next one.
pub(crate) const KEYS_IGNORED_FOR: u64 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Again,
    Watch,
    Retry,
    More,
    Export,
}

pub(crate) const KEYS: Keys<Command> = Keys {
    table: "keys.result",
    title: "After a game",
    bindings: &[
        (Command::Again, Binding::new("again", "Play again", &[Key::Enter])),
        (Command::Watch, Binding::new("review", "Review the replay", &[Key::Char('v')])),
        (Command::Retry, Binding::new("retry", "Retry before the loss", &[Key::Char('u')])),
        (Command::More, Binding::new("more", "More of the result", &[Key::Tab])),
        (Command::Export, Binding::new("export", "Export the game", &[Key::Char('e')])),
    ],
    fixed: &[],
};

pub(super) struct Ended<F: Face> {
    since: u64,
    summary: Summary,
    /// Its merit, if that may be a best.
    merit: Option<Merit>,
    again: Again,
    /// What a match over a link says in place of how it compares.
    of_match: Option<Span>,
    saving: Task<bool>,
    is_lost_to_disk: bool,
    has_cheered: bool,
    judging: Task<Option<F::Remark>>,
    pub(super) verdict: Option<F::Remark>,
    pub(super) pages: Rc<ResultPages>,
}

impl<F: Face> Ended<F> {
    // Inlined, it would spread the code that every key runs.
    #[inline(never)]
    pub(super) fn new(game: &mut LiveGame<F::Game>, cx: &mut Context) -> Self {
        let summary = game.summary();
        let merit = Counting::new(cx.library.catalog(), cx.settings()).merit(&summary);
        cx.bests.add_to_today(summary.clone());
        if merit.is_some() {
            cx.reload_bests(Some(summary.clone()));
        }
        let judging = if F::JUDGES_LOSSES && summary.result == GameResult::Lost {
            cx.spawn(VerdictJob::<F>(game.replay().clone()))
        } else {
            Task::default()
        };
        let saving = game.take_saving();
        Self {
            since: cx.now(),
            summary,
            merit,
            again: F::again(game.state()),
            of_match: None,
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
            cx.reload_bests(Some(self.summary.clone()));
        }
        if let Some(verdict) = self.judging.take() {
            self.verdict = verdict;
        }
        if !self.has_cheered && self.standing(cx).new_best.is_some() {
            self.has_cheered = true;
            cx.sound(Sound::Best);
        }
    }

    pub(super) fn tell_of_match(&mut self, standing: Span, again: Again) {
        self.of_match = Some(standing);
        self.again = again;
    }

    /// Going on from before a loss would leave a match over a link.
    pub(super) fn offers_retry(&self) -> bool {
        self.verdict.is_some() && self.of_match.is_none()
    }

    pub(super) fn command(&self, event: Event, cx: &Context) -> Option<Command> {
        if cx.now() < self.since + KEYS_IGNORED_FOR {
            return None;
        }
        KEYS.command(cx.settings(), event.pressed()?)
    }

    pub(super) fn hints(&self, more: Vec<Hint>, settings: &Settings) -> Vec<Hint> {
        let hint = |command, action| Hint::bound(&KEYS, settings, &[command], action);
        let mut hints = Vec::from_iter(hint(Command::Again, self.again.hint));
        if self.offers_retry() {
            hints.extend(hint(Command::Retry, "retry"));
        }
        hints.extend(hint(Command::Watch, "review"));
        hints.extend(more);
        hints.extend(hint(Command::Export, "export"));
        hints.push(Hint::back(settings, if self.of_match.is_some() { "menu" } else { "home" }));
        hints
    }

    // Inlined, it would spread the code that every key runs.
    #[inline(never)]
    pub(super) fn view(&self, game: &LiveGame<F::Game>, face: &F, cx: &Context) -> ResultView {
        let (state, tracker) = (game.state(), game.tracker());
        let is_won = self.summary.result == GameResult::Won;
        let role = if is_won { Role::Good } else { Role::Bad };
        let hero = F::hero(state);
        let mut figures = face.figures(state, tracker, cx.settings());
        if figures.first().is_some_and(|first| first.value == hero) {
            figures.remove(0);
        }
        let standing = self.standing(cx);
        ResultView {
            headline: Span::new(F::headline(state), role, Style::Title),
            hero: hero.parts(),
            new_best: standing.new_best,
            feats: standing.feats,
            standing: standing.remark.or(self.of_match.clone()),
            progress: if is_won { None } else { F::progress(state, tracker) },
            figures: figures.iter().map(|it| (it.name.to_owned(), it.value.to_string())).collect(),
            pace: face.pace(state, tracker, standing.rival).map(Rc::new),
            actions: self.actions(state, cx.settings()),
            more: Hint::bound(&KEYS, cx.settings(), &[Command::More], "more"),
            pages: Rc::clone(&self.pages),
        }
    }

    fn actions(&self, game: &F::Game, settings: &Settings) -> Vec<Hint> {
        let hint = |command, action| Hint::bound(&KEYS, settings, &[command], action);
        let mut actions = Vec::from_iter(hint(Command::Again, self.again.button));
        actions.extend(hint(Command::Watch, "Review"));
        if self.offers_retry() {
            actions.extend(hint(Command::Retry, "Try from before"));
        }
        actions.extend(F::result_actions(game, settings));
        actions.extend(hint(Command::Export, "Export"));
        actions
    }

    /// A new best is announced only once its game is on disk, and has been held against every
    /// other game there.
    fn standing<'a>(&self, cx: &'a Context) -> Standing<'a> {
        let summary = &self.summary;
        let ranking = cx.bests.ranking(&summary.setup, summary.standing.manner);
        let is_best = ranking.is_some_and(|ranking| ranking.best() == summary);
        let rival = ranking.and_then(|it| it.rival_of(summary)).map(|rival| &rival.summary);
        let mut standing = Standing { new_best: None, feats: None, remark: None, rival };
        let to_beat = rival.and_then(Summary::counted_merit);
        if self.saving.is_pending() {
            standing.remark = Some(dim("Saving…"));
        } else if self.is_lost_to_disk {
            standing.remark = Some(strong("Not saved", Role::Bad));
        } else if !summary.counts() {
            standing.remark = summary.own.then(|| dim("Practice: sets no best"));
        } else if self.merit != summary.standing.merit {
            standing.remark = Some(dim("Too easy a board for a best, by your settings"));
        } else if cx.bests.are_current()
            && let Some(ranking) = ranking
        {
            standing.feats = self.merit.and(cx.bests.feats()).and_then(words_of);
            match (self.merit, to_beat) {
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

fn words_of(feats: &Feats) -> Option<Span> {
    if feats.taken.is_empty() {
        let best = feats.to_beat.as_ref()?;
        return Some(dim(format!("Best for {}: {}", best.name, best.value)));
    }
    Some(strong(format!("Your best for {}", feats.taken.join(", ")), Role::Warning))
}

/// How a game compares with the others of its setup.
struct Standing<'a> {
    new_best: Option<String>,
    feats: Option<Span>,
    remark: Option<Span>,
    /// The best of the others.
    rival: Option<&'a Summary>,
}

//! What is shown beside the board when a game has ended.

use game_core::replay::Replay;

use crate::app::any_replay::summarize;
use crate::app::effect::{self, Task};
use crate::app::presenter::{Presenter, Remark};
use crate::app::ui::{Canvas, Hint, dim, strong};
use crate::app::{Context, Event};
use crate::input::Key;
use crate::scene::{Align, Rect, Role, Span, Style};
use crate::settings::{Binding, Keys};
use crate::summary::{GameResult, Summary};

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

pub(super) struct ResultPanel<P: Presenter> {
    pub(super) since: u64,
    headline: Span,
    summary: Summary,
    figures: Vec<(String, String)>,
    saving: Option<Task<bool>>,
    is_lost_to_disk: bool,
    judging: Option<Task<Option<Remark<P>>>>,
    pub(super) verdict: Option<Remark<P>>,
}

impl<P: Presenter> ResultPanel<P> {
    pub(super) fn new(
        presenter: &P,
        game: &P::Game,
        replay: &Replay<P::Game>,
        saving: Option<Task<bool>>,
        cx: &mut Context,
    ) -> Self {
        let summary = summarize::<P>(replay);
        let won = summary.result == GameResult::Won;
        cx.bests.consider(&summary);
        let lost = replay.clone();
        Self {
            since: cx.now(),
            headline: Span::new(
                presenter.headline(game),
                if won { Role::Good } else { Role::Bad },
                Style::Title,
            ),
            summary,
            figures: P::figures(replay, game),
            saving,
            is_lost_to_disk: false,
            judging: (!won).then(|| cx.think(move |cancelled| P::verdict(&lost, cancelled))),
            verdict: None,
        }
    }

    pub(super) fn update(&mut self) {
        self.is_lost_to_disk |= effect::finished(&mut self.saving) == Some(false);
        if let Some(verdict) = effect::finished(&mut self.judging) {
            self.verdict = verdict;
        }
    }

    pub(super) fn command(&self, event: Event, cx: &Context) -> Option<Command> {
        KEYS.command(cx.settings(), event.pressed()?).filter(|_| cx.now() >= self.since + DEAF_FOR)
    }

    pub(super) fn hints(&self, cx: &Context) -> impl Iterator<Item = Hint> {
        let hint = |command, action| Hint::bound(&KEYS, cx.settings(), &[command], action);
        let retry =
            self.verdict.as_ref().and_then(|_| hint(Command::Retry, "retry from before it"));
        [
            hint(Command::Again, "again"),
            retry,
            hint(Command::Watch, "review"),
            Some(Hint::back(cx.settings(), "home")),
        ]
        .into_iter()
        .flatten()
    }

    /// A best is announced only once its game is on disk.
    fn remark(&self, cx: &Context) -> Option<Span> {
        match self.saving {
            Some(_) => Some(dim("Saving…")),
            None if self.is_lost_to_disk => Some(strong("Not saved", Role::Bad)),
            None => standing(&self.summary, cx),
        }
    }

    pub(super) fn draw(&self, room: Rect, canvas: &mut Canvas, cx: &Context) {
        let again = Hint::bound(&KEYS, cx.settings(), &[Command::Again], "again");
        if room.height < 10.0 {
            self.draw_band(room, again, canvas, cx);
        } else {
            self.draw_card(room, again, canvas, cx);
        }
    }

    fn draw_card(&self, room: Rect, again: Option<Hint>, canvas: &mut Canvas, cx: &Context) {
        let (headline, line, button) = canvas.pick((1.0, 1.0, 1.0), (2.0, 1.25, 2.0));
        let fixed = canvas.panel_margin("") + headline + 2.0 * line + 1.0 + button;
        let shown = self.figures.len().min(((room.height - fixed) / line) as usize);
        let mut room = canvas.card(Rect { height: fixed + shown as f32 * line, ..room }, "");
        canvas.text(room.cut_top(headline), Align::Left, [self.headline.clone()]);
        canvas.text(room.cut_top(line), Align::Left, Vec::from_iter(self.remark(cx)));
        room.cut_top(line);
        for (name, value) in &self.figures[..shown] {
            let mut row = room.cut_top(line);
            canvas.text(
                row.cut_right(value.chars().count() as f32 + 1.0),
                Align::Right,
                [strong(value, Role::Text)],
            );
            canvas.text(row, Align::Left, [dim(name)]);
        }
        if let Some(again) = again {
            canvas.hint_button(room.cut_bottom(button), &again);
        }
    }

    fn draw_band(&self, mut room: Rect, again: Option<Hint>, canvas: &mut Canvas, cx: &Context) {
        let mut first = room.cut_top(canvas.pick(1.0, 1.8));
        if let Some(again) = again {
            canvas.hint_button(first.cut_right(canvas.hint_width(&again) + 1.0), &again);
        }
        canvas.text(
            first,
            Align::Left,
            [self.headline.clone(), dim("  ")]
                .into_iter()
                .chain(self.remark(cx))
                .collect::<Vec<_>>(),
        );
        let mut room_left = room.width * canvas.pick(1.0, 1.15) + 2.0;
        let fitting = self.figures.iter().take_while(|(name, value)| {
            room_left -= (name.len() + value.chars().count() + 3) as f32;
            room_left >= 0.0
        });
        let spans = fitting.flat_map(|(name, value)| {
            [dim(format!("{name} ")), strong(value, Role::Text), dim("  ")]
        });
        let mut spans: Vec<Span> = spans.collect();
        spans.pop();
        canvas.text(room.cut_top(canvas.pick(1.0, 1.1)), Align::Left, spans);
    }
}

/// How a game compares with the player's best, which it may have become.
fn standing(summary: &Summary, cx: &Context) -> Option<Span> {
    if !summary.counts() {
        return summary.own.then(|| dim("Practice: sets no best"));
    }
    let best = cx
        .bests
        .get(&summary.game, &summary.setup, &summary.report.manner)
        .filter(|_| cx.bests.are_known())?;
    Some(if best == summary {
        strong("New best!", Role::Warning)
    } else {
        dim(format!("Best {}", best.report.merit?))
    })
}

//! Trying the position of a mark again, with the player's own keys and handling.

use game_core::blocks::coach::{Mark, Retry};
use game_core::blocks::engine::Placement;
use game_core::blocks::{self, Action, Blocks, Config, Mode, Timing};
use game_core::{Game, Millis};
use serde::{Deserialize, Serialize};

use crate::app::Context;
use crate::games::blocks::keys::keys;
use crate::games::blocks::play::Keyboard;
use crate::games::blocks::settings;
use crate::host::{Job, Task, Worker};
use crate::ui::Event;

#[derive(Serialize, Deserialize)]
struct JudgeAttempt(Mark, Placement);

impl Job for JudgeAttempt {
    type Answer = Option<Retry>;

    fn run(self, _: &Worker) -> Option<Retry> {
        self.0.retry(self.1)
    }
}

pub(super) struct Attempt {
    pub(super) mark: Mark,
    /// Nothing of it is kept, so it needs no recorder.
    pub(super) game: Blocks,
    /// The program's time at the game's time 0. The piece waits for the first key.
    since: Option<u64>,
    keyboard: Keyboard,
    pub(super) placed: Option<Placement>,
    judging: Task<Option<Retry>>,
    pub(super) verdict: Option<Retry>,
}

impl Attempt {
    /// `played` is the game that the mark is from.
    pub(super) fn new(mark: Mark, played: &Config, cx: &Context) -> Self {
        let position = &mark.position;
        // The classic rules keep their speed, as reaching the place is half of the move there.
        let mut config = if played.rules.timing == Timing::NesFrames {
            let mut config = Config::new(played.rules, played.mode);
            let fastest = *played.rules.gravity.levels().end();
            config.level = position.level.min(fastest.into()) as u8;
            config
        } else {
            Config::new(played.rules, Mode::Zen)
        };
        config.handling = settings::handling(cx.settings());
        config.well = Some(position.well.clone());
        config.queue.clone_from(&position.view.queue);
        config.hold = position.view.hold;
        let mut game = Blocks::new(&config, 0);
        game.advance(0, &mut |_| ());
        Self {
            mark,
            game,
            since: None,
            keyboard: Keyboard::default(),
            placed: None,
            judging: Task::default(),
            verdict: None,
        }
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.placed.is_none()
    }

    pub(super) fn handle(&mut self, event: Event, cx: &mut Context) {
        if let Some(action) = self.keyboard.action(event, keys(&self.game.config().rules), cx) {
            self.since.get_or_insert(cx.now());
            self.play(Some(action), cx);
        }
    }

    pub(super) fn update(&mut self, cx: &Context) {
        self.play(None, cx);
        if let Some(verdict) = self.judging.take() {
            self.verdict = verdict;
        }
    }

    pub(super) fn next_wake(&self) -> Option<u64> {
        let deadline = self.game.next_deadline().filter(|_| self.is_under_way())?;
        Some(self.since? + u64::from(deadline))
    }

    fn play(&mut self, action: Option<Action>, cx: &Context) {
        let (Some(since), None) = (self.since, self.placed) else { return };
        let mut tell = |event| {
            if let blocks::Event::Locked(_, lock) = event {
                self.placed.get_or_insert(Placement { pose: lock.pose, spin: lock.clear.spin });
            }
        };
        self.game.advance((cx.now() - since).try_into().unwrap_or(Millis::MAX), &mut tell);
        if let Some(action) = action {
            self.game.apply(&action, &mut tell);
        }
        if let Some(placed) = self.placed {
            self.judging = cx.spawn(JudgeAttempt(self.mark.clone(), placed));
        }
    }
}

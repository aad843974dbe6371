//! The ways to a review, to the rounds of a match and to the sandbox.

use game_core::Game;
use game_core::blocks::coach::{self as judge, Mark, Review};
use game_core::blocks::{Blocks, Config, Mode};
use game_core::replay::{Moment, Replay};

use super::{BlocksFace, start};
use crate::app::{Coaching, Context, Go, Occasion, Playing, Reviewing, SeekMark};
use crate::games::blocks::coach::words;
use crate::games::blocks::editor::{self, Editor};
use crate::games::blocks::keys::{LOOKING, LookCommand};
use crate::games::blocks::launch::launch;
use crate::games::blocks::matches;
use crate::games::blocks::review::ReviewScreen;
use crate::games::blocks::rounds_screen::RoundsScreen;
use crate::games::blocks::sandbox;
use crate::settings::{KeyGroup, Settings};
use crate::ui::{Event, Hint};

impl Coaching for BlocksFace {
    fn review(replay: &Replay<Blocks>, should_stop: &dyn Fn() -> bool) -> Vec<Mark> {
        Review::of(replay, should_stop).map(|review| review.marks).unwrap_or_default()
    }

    fn mark(mark: &Mark) -> SeekMark {
        words::seek_mark(mark)
    }

    fn reviewing(config: &Config) -> Reviewing {
        match judge::Goal::of(config) {
            None => Reviewing::InViewer,
            Some(_) if config.mode == Mode::Zen => Reviewing::FromPause,
            Some(_) => Reviewing::Apart,
        }
    }

    fn open_review(replay: &Replay<Blocks>, moment: Option<Moment>, cx: &Context) -> Go {
        match Self::reviewing(replay.config()) {
            Reviewing::InViewer => Go::Watch(Box::new(replay.clone()), None),
            _ => Go::to(ReviewScreen::new(replay.clone(), moment, cx)),
        }
    }

    fn intercept(
        &mut self,
        event: Event,
        occasion: Occasion<Self>,
        cx: &mut Context,
    ) -> Option<Go> {
        let Occasion { game, replay, is_live, .. } = occasion;
        if let Some(editor) = &mut self.sandbox.editor {
            editor.is_done |= event.goes_back(cx.settings());
            return editor.is_done.then_some(Go::Nowhere);
        }
        let key = event.pressed().filter(|_| !is_live)?;
        match LOOKING.command(cx.settings(), key)? {
            // The last keys of a game come after its end too.
            _ if game.outcome().is_some() && Self::keys(game.config()).has(key, cx.settings()) => {
                None
            }
            LookCommand::Rounds => {
                matches::is_match(game.config()).then(|| Go::to(RoundsScreen::new(replay, cx)))
            }
            LookCommand::OpenInZen => {
                let config = sandbox::position_of(game).filter(|_| game.outcome().is_none())?;
                Some(start(launch(config, cx.settings()), cx))
            }
        }
    }

    fn lesson_keys(&self) -> Option<KeyGroup> {
        self.sandbox.editor.as_ref().map(|_| editor::KEYS.group())
    }

    fn lesson_hints(&self, settings: &Settings) -> Option<Vec<Hint>> {
        self.sandbox.editor.as_ref().map(|_| Editor::hints(settings))
    }
}

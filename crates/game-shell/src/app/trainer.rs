//! What a game brings to training: its courses, and exercises on screen.

use game_core::{Millis, Tier};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::context::Context;
use super::guide::Guide;
use crate::host::Task;
use crate::input::Key;
use crate::library::{Day, FindMistakes, Judge};
use crate::settings::Settings;
use crate::ui::{Control, Element, Event, Hint, Picture};

pub(crate) struct Trainer {
    /// In order of difficulty.
    pub(crate) courses: fn() -> Vec<&'static Course>,
    /// How many exercises the lesson of the course with this name has.
    pub(crate) lesson_steps: fn(&str) -> usize,
    pub(crate) prepare: fn(Request, &Context) -> Preparing,
    /// A course's exercise, for the command line.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "the web has no tools"))]
    pub(crate) sample: fn(Request) -> Option<Sample>,
    pub(crate) mistakes: FindMistakes,
    /// It finds a game's pauses at what a course teaches, each as that course's name and the time lost.
    pub(crate) pauses: Option<Judge>,
    /// What its daily puzzle is, in a few words.
    pub(crate) daily: &'static str,
    pub(crate) daily_picture: Picture,
    pub(crate) own_openers: Option<OwnOpeners>,
}

pub(crate) struct Course {
    /// Its name in files and on the command line, which no other course of any game has.
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    /// What it teaches, in a sentence or two.
    pub(crate) rule: &'static str,
    pub(crate) picture: Picture,
    /// The median time within which the last tier must be passed.
    pub(crate) mastery: Millis,
    /// What a mistake that it mends is called, after "were": "a missed 1-2".
    pub(crate) mistake: &'static str,
}

/// How a game takes courses from a player.
pub(crate) struct OwnOpeners {
    /// What all of them have in common.
    pub(crate) course: Course,
    /// Reads pasted text, or says what is wrong with it.
    pub(crate) read: fn(String, &Context) -> Task<Result<PastedOpener, String>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PastedOpener {
    /// What its author called it.
    pub(crate) name: Option<String>,
    pub(crate) fumen: String,
    /// How many of its pieces are practised.
    pub(crate) pieces: usize,
}

#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "the web has no tools"))]
pub(crate) struct Sample {
    pub(crate) json: Value,
    pub(crate) text: String,
}

/// Which exercise is wanted. A course goes by its name.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Request {
    Lesson { course: String, step: usize },
    Exercise { course: String, tier: Tier, seed: u64 },
    Opener { fumen: String, tier: Tier, seed: u64 },
    Card { mistake: String, is_mirrored: bool },
    Daily(Day),
}

/// A game's exercise `E`, and how it is to be set.
#[derive(Serialize, Deserialize)]
pub(crate) struct Assignment<E, Help> {
    pub(crate) exercise: E,
    /// `None` if no help may be had at all.
    pub(crate) help: Option<Help>,
    /// What a lesson says.
    pub(crate) words: Option<String>,
}

/// `None` is an exercise that could not be made.
pub(crate) type Prepared = Option<Box<dyn Drill>>;

type Poll = Box<dyn FnMut(&Context) -> Option<Prepared>>;

/// An exercise on its way.
pub(crate) struct Preparing(Poll);

impl Preparing {
    pub(crate) fn new<E: 'static, D: Drill + 'static>(
        mut task: Task<Option<E>>,
        begin: impl Fn(E, &Context) -> D + 'static,
    ) -> Self {
        Self(Box::new(move |cx| {
            let exercise = task.take()?;
            Some(exercise.map(|exercise| Box::new(begin(exercise, cx)) as Box<dyn Drill>))
        }))
    }

    /// Takes it, if it has come.
    pub(crate) fn take(&mut self, cx: &Context) -> Option<Prepared> {
        self.0(cx)
    }
}

/// How the first try at an exercise went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub(crate) is_right: bool,
    /// More help was taken than it began with.
    pub(crate) was_helped: bool,
}

/// What the screen around an exercise adds to it.
pub(crate) struct Frame<'a> {
    /// How long the answer took, once there is one.
    pub(crate) time: Option<Millis>,
    /// The key that goes on after that.
    pub(crate) onward: Hint,
    /// Cards for the room that is left beside the board.
    pub(crate) aside: Box<dyn Fn() -> Element<'a> + 'a>,
}

/// One exercise on screen.
pub(crate) trait Drill {
    /// Returns whether `event` was for it alone.
    fn handle(&mut self, event: Event, cx: &mut Context) -> bool;

    fn update(&mut self, cx: &mut Context);

    fn next_wake(&self) -> Option<u64> {
        None
    }

    /// Releases of keys and buttons may never arrive.
    fn let_go(&mut self);

    fn plays_with(&self, _: Key, _: &Settings) -> bool {
        false
    }

    /// The buttons for thumbs and a gamepad.
    fn controls(&self, _: &Settings) -> Vec<Control> {
        Vec::new()
    }

    /// It does not change once it is given, even if the player then tries again.
    fn answer(&self) -> Option<Answer>;

    fn view<'a>(&'a self, frame: Frame<'a>, cx: &'a Context) -> Element<'a>;

    fn hints(&self, settings: &Settings) -> Vec<Hint>;

    fn guide(&self) -> Guide;
}

//! What every screen is.

use std::path::PathBuf;

use game_core::replay::Moment;

use super::context::Context;
use super::guide::Guide;
use crate::error::Error;
use crate::host::{Queue, Task};
use crate::input::Key;
use crate::library::{Store, StoredGame};
use crate::scene::Extent;
use crate::ui::{Control, Event, Hint, Page};

/// One screen. It never blocks: what takes time is a task, whose answer `update` picks up.
pub(crate) trait Screen {
    fn handle(&mut self, event: Event, cx: &mut Context) -> Go;

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a>;

    /// The keys for the last line, the most needed first. They are asked for after the page has been
    /// laid out, so they can tell whether there is more to scroll to.
    fn hints(&self, cx: &Context) -> Vec<Hint>;

    /// What the help says of it just now. The stack opens the help, on every screen.
    fn guide(&self, cx: &Context) -> Guide;

    /// Whether it wants `event` for itself, although that is a key for the help.
    fn keeps(&self, _: Event, _: &Context) -> bool {
        false
    }

    /// Whether it has a use for what the player pastes. If so, Ctrl-V asks for the clipboard.
    fn takes_pastes(&self) -> bool {
        false
    }

    /// The player has pasted `text`, and it takes pastes. Most screens open whatever that is.
    fn paste(&mut self, text: &str, _: &mut Context) -> Go {
        Go::Outside(Outside::Pasted(text.to_owned()))
    }

    /// The same for a file that was dropped on a page, or the folder of several.
    fn take_file(&mut self, path: PathBuf, _: &mut Context) -> Go {
        Go::Outside(Outside::File(path))
    }

    /// It has come to the top, for the first time or again.
    fn enter(&mut self, _: &mut Context) {}

    /// Time has passed, or a task has finished.
    fn update(&mut self, _: &mut Context) -> Go {
        Go::Nowhere
    }

    /// When `update` next has something to do, on the clock of [`Context::now`].
    fn next_wake(&self, _: &Context) -> Option<u64> {
        None
    }

    /// The same as `update`, while another screen is on top. Returns whether it must be shown at once.
    fn update_covered(&mut self, _: &mut Context) -> bool {
        false
    }

    fn next_wake_covered(&self, _: &Context) -> Option<u64> {
        None
    }

    /// Whether it is still reading what it shows. Keys wait a moment for that, instead of being lost.
    fn is_reading(&self, _: &Context) -> bool {
        false
    }

    /// The player has asked to quit, so what is due to be saved soon must be saved now.
    fn save(&mut self) {}

    /// The player cannot see it just now, and releases of keys may never arrive.
    fn interrupt(&mut self, _: &mut Context) {}

    /// Whether `key` moves something in a game just now.
    fn plays_with(&self, _: Key, _: &Context) -> bool {
        false
    }

    /// The buttons for thumbs and a gamepad, while it has a game that is played in real time.
    fn controls(&self, _: &Context) -> Vec<Control> {
        Vec::new()
    }

    /// The room that a window opened for it should have.
    fn preferred_extent(&self) -> Option<Extent> {
        None
    }

    /// Readies it to play by itself for an animation, and tells for how many milliseconds.
    fn prepare_film(&mut self) -> u64 {
        0
    }
}

/// A change to the stack of screens.
#[must_use]
pub(crate) enum Go {
    Nowhere,
    To(Box<dyn Screen>),
    /// To a game, with only the home screen behind it.
    Play(Box<dyn Screen>),
    /// Wherever the game that is being opened leads. Input waits for it.
    Open(Task<Result<Opened, Error>>),
    /// To the viewer, with this game: from a moment, or else from its start.
    Watch(Box<dyn StoredGame>, Option<Moment>),
    /// To the screen that suits this, once it has been read.
    Outside(Outside),
    /// To the records, with only the home screen behind them.
    Records,
    Train,
    Daily,
    Friends,
    Settings,
    Back,
    Home,
    /// Out of the program, after asking if a game would be lost by that.
    Quit,
}

/// Something that the player brings from outside the program.
pub(crate) enum Outside {
    /// It may be the thing itself, or the path of it.
    Pasted(String),
    /// A file or a folder.
    File(PathBuf),
    /// A link to the page, or its fragment.
    Link(String),
}

/// The last step of opening a game, which is taken on the input thread.
pub(crate) type Opened = Box<dyn FnOnce(&mut Context) -> Go + Send>;

impl Go {
    pub(crate) fn to(screen: impl Screen + 'static) -> Self {
        Self::To(Box::new(screen))
    }

    /// Has a game read and played through off the input thread, and then follows what `open` returns.
    pub(crate) fn open(
        cx: &Context,
        open: impl FnOnce(&Store) -> Result<Opened, Error> + Send + 'static,
    ) -> Self {
        Self::Open(cx.library.read(Queue::Loads, |store, _| open(store)))
    }

    /// Stays, and says why there is nowhere to go.
    pub(crate) fn or_notify(going: Result<Self, Error>, cx: &mut Context) -> Self {
        going.unwrap_or_else(|error| {
            cx.notify(error);
            Self::Nowhere
        })
    }
}

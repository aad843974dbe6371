//! What all screens share.

use std::cell::OnceCell;
use std::fmt::Display;
use std::rc::Rc;

use jiff::tz::TimeZone;

use super::link;
use crate::capabilities::Capabilities;
use crate::error::Error;
use crate::host::{Host, Job, Queue, Task};
use crate::input::{Key, KeyboardLayout};
use crate::library::{Bests, Fact, Library, Store, Summary, Training};
use crate::scene::{Monospace, Role, Sound, Span, TextMetrics, Viewport};
use crate::settings::{Change, Schema, Settings, SettingsFile};
use crate::ui::strong;

/// A frontend without sound never collects any, so only the latest few are kept.
const SOUNDS_KEPT: usize = 16;

pub(crate) struct Context {
    pub(crate) library: Library,
    pub(crate) bests: Bests,
    pub(crate) training: Training,
    pub(crate) capabilities: Capabilities,
    pub(crate) viewport: Viewport,
    pub(crate) metrics: Rc<dyn TextMetrics>,
    pub(crate) requested: Requested,
    /// The keys that are down, in the order that they were pressed, where the frontend can tell.
    pub(crate) keys_down: Vec<Key>,
    now: u64,
    zone: OnceCell<TimeZone>,
    settings: Settings,
    settings_file: SettingsFile,
    settings_mistakes: Vec<Error>,
    sounds: Vec<Sound>,
    /// Text for the clipboard.
    pub(crate) copied: Option<String>,
    /// The player has asked for what is on the clipboard.
    pub(crate) wants_paste: bool,
    /// The player has asked to choose files for a page.
    pub(crate) wants_files: bool,
    /// That of the page, if this is one.
    pub(crate) page_address: Option<String>,
    /// What a page is to copy, once the player has chosen how.
    pub(super) to_share: Option<(&'static str, String)>,
    /// The event that is being handled is a finger's, in the guise of a mouse's.
    pub(crate) is_by_finger: bool,
    /// Why the program ends, if that is a failure.
    pub(crate) failure: Option<Error>,
    notice: Option<Notice>,
    /// Each tells what it has written.
    exports: Vec<Task<Result<String, Error>>>,
    /// The word for what is about to be copied, and its text.
    copying: Task<(&'static str, Result<String, Error>)>,
}

/// What is asked of games that are started later.
#[derive(Default)]
pub(crate) struct Requested {
    pub(crate) seed: Option<u64>,
    /// `--record` is to follow the next game.
    pub(crate) records_next: bool,
    /// The program to play against. No file can name one.
    pub(crate) opponent: Option<String>,
    /// The fumen that is being practised, and the place of the page that the practice began on.
    pub(crate) fumen: Option<(String, usize)>,
}

struct Notice {
    message: String,
    ends: u64,
    /// It takes more than a line of an 80-column screen.
    is_long: bool,
}

impl Context {
    pub(crate) fn new(library: Library, schema: Schema, capabilities: Capabilities) -> Self {
        let settings_file = SettingsFile::new(library.host(), schema);
        let (settings, settings_mistakes) = settings_file.load();
        let mut cx = Self {
            library,
            bests: Bests::default(),
            training: Training::default(),
            capabilities,
            viewport: Viewport::characters(80, 24),
            metrics: Rc::new(Monospace),
            requested: Requested::default(),
            keys_down: Vec::new(),
            now: 0,
            zone: OnceCell::new(),
            settings,
            settings_file,
            settings_mistakes,
            sounds: Vec::new(),
            copied: None,
            wants_paste: false,
            wants_files: false,
            page_address: None,
            to_share: None,
            is_by_finger: false,
            failure: None,
            notice: None,
            exports: Vec::new(),
            copying: Task::default(),
        };
        if let Some(mistake) = cx.settings_mistakes.first().cloned() {
            cx.notify(mistake);
        }
        cx
    }

    pub(crate) fn host(&self) -> &Host {
        self.library.host()
    }

    /// Milliseconds since the program started.
    pub(crate) fn now(&self) -> u64 {
        self.now
    }

    pub(crate) fn zone(&self) -> &TimeZone {
        self.zone.get_or_init(|| self.host().clock.zone())
    }

    /// Has `job` done off the input thread. A screen's `update` picks up the answer.
    pub(crate) fn spawn<J: Job>(&self, job: J) -> Task<J::Answer> {
        self.host().spawn(job)
    }

    /// Tells the player how the writing of a file went, on whatever screen is up by then.
    pub(crate) fn follow_export(&mut self, written: Task<Result<String, Error>>) {
        self.notify("Exporting…");
        self.exports.push(written);
    }

    /// What a screen says while games are not being saved.
    pub(crate) fn saving_status(&self) -> Option<Span> {
        self.library.fault().map(|_| strong("Not saving", Role::Bad))
    }

    /// Has the frontend paste what is on the clipboard, or says how to where it cannot.
    pub(crate) fn ask_for_paste(&mut self) {
        if self.capabilities.clipboard {
            self.wants_paste = true;
        } else {
            self.notify("Paste with your terminal's own keys, such as Ctrl-Shift-V.");
        }
    }

    /// Copies `text`, which players call `what`. A page first asks whether a link is wanted instead.
    pub(crate) fn copy(&mut self, what: &'static str, text: String) {
        if self.page_address.as_ref().is_some_and(|address| !text.starts_with(address)) {
            self.to_share = Some((what, text));
        } else {
            self.copy_text(what, text);
        }
    }

    /// Copies a link to the page that holds `bytes`.
    pub(super) fn copy_link(&mut self, bytes: &[u8]) {
        match link::write(self.page_address.as_deref().unwrap_or_default(), bytes) {
            Ok(link) => self.copy_text("link", link),
            Err(fault) => self.notify(format_args!("Not copied: {fault}.")),
        }
    }

    /// Puts `text` on the clipboard, and tells the player that `what` is there.
    pub(super) fn copy_text(&mut self, what: &str, text: String) {
        self.copied = Some(text);
        self.notify(format_args!("The {what} was sent to the clipboard."));
    }

    /// As [`copy`](Self::copy), for a text that must first be made from a stored game.
    pub(crate) fn copy_when_read(
        &mut self,
        what: &'static str,
        read: impl FnOnce(&Store) -> Result<String, Error> + Send + 'static,
    ) {
        self.copying = self.library.read(Queue::Loads, move |store, _| (what, read(store)));
    }

    /// Has the bests read, unless they are at hand.
    pub(crate) fn load_bests(&mut self) {
        self.bests.load(&self.library, &self.settings);
    }

    /// Has them read again, and held against `game`.
    pub(crate) fn reload_bests(&mut self, game: Option<Summary>) {
        self.bests.reload(game, &self.library, &self.settings);
    }

    /// Has the training history read again.
    pub(crate) fn load_training(&mut self) {
        let zone = self.zone().clone();
        self.training.load(&self.library, &zone);
    }

    /// Adds to the training history.
    pub(crate) fn note(&mut self, fact: Fact) {
        let zone = self.zone().clone();
        self.training.note(fact, &self.library, &zone);
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn schema(&self) -> &Schema {
        self.settings_file.schema()
    }

    /// Reads the settings again, as an archive has replaced their file.
    pub(crate) fn reload_settings(&mut self) {
        let keyboard = std::mem::take(&mut self.settings.keyboard);
        (self.settings, self.settings_mistakes) = self.settings_file.load();
        self.settings.keyboard = keyboard;
        self.set_viewport(self.viewport);
    }

    /// Applies a change at once, and has it written.
    pub(crate) fn change(&mut self, change: Change) {
        self.settings.apply(change.clone());
        self.settings_file.save(change);
    }

    pub(super) fn set_viewport(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        self.settings.has_no_keys = viewport.is_handheld();
    }

    pub(crate) fn set_keyboard(&mut self, layout: KeyboardLayout) {
        self.settings.keyboard = layout;
    }

    /// Shows a message over the last line, for as long as it takes to read.
    pub(crate) fn notify(&mut self, message: impl Display) {
        let message = message.to_string();
        let ends = self.now + 1500 + 60 * message.len() as u64;
        let is_long = message.chars().count() > Viewport::ENOUGH.columns as usize - 2;
        self.notice = Some(Notice { message, ends, is_long });
    }

    pub(crate) fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        if self.sounds.last() != Some(&sound) {
            self.sounds.push(sound);
            self.sounds.drain(..self.sounds.len().saturating_sub(SOUNDS_KEPT));
        }
    }

    pub(crate) fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }

    /// Writes all that can be written. Returns what is wrong with the settings, to be said on leaving.
    pub(crate) fn finish_writing(&mut self) -> Vec<Error> {
        self.settings_file.write_soon();
        self.library.finish_writing();
        let mut faults = std::mem::take(&mut self.settings_mistakes);
        faults.extend(self.settings_file.fault());
        faults
    }
}

/// What only the stack of screens does with it.
impl Context {
    pub(super) fn advance(&mut self, now: u64) {
        self.now = self.now.max(now);
        self.notice.take_if(|notice| notice.ends <= now);
        self.bests.update();
        if let Some(exported) = self.exports.iter_mut().find_map(Task::take) {
            self.exports.retain(Task::is_pending);
            self.notify(exported.unwrap_or_else(|error| error.to_string()));
        }
        match self.copying.take() {
            Some((what, Ok(text))) => self.copy(what, text),
            Some((_, Err(fault))) => self.notify(fault),
            None => {}
        }
        if let Some(fault) = self.training.update(&self.library) {
            self.notify(fault);
        }
        if let Some(fault) = self.settings_file.update(self.now) {
            self.notify(fault);
        }
        if let Some(news) = self.library.update(self.now) {
            self.notify(news);
        }
    }

    pub(super) fn next_wake(&self) -> Option<u64> {
        let notice_ends = self.notice.as_ref().map(|notice| notice.ends);
        [notice_ends, self.library.next_wake(), self.settings_file.next_wake()]
            .into_iter()
            .flatten()
            .min()
    }

    pub(super) fn notice(&self) -> Option<&str> {
        self.notice.as_ref().map(|notice| notice.message.as_str())
    }

    /// A message of more than a line covers part of the screen, so the next key takes it away.
    pub(super) fn dismiss_long_notice(&mut self) {
        self.notice.take_if(|notice| notice.is_long);
    }
}

//! The loop. Input is handed over as it comes, a frame is painted when the browser is ready for one,
//! and all else waits until that frame is out. With nothing due, nothing runs.

use std::cell::RefCell;
use std::rc::Rc;

use game_shell::browser::{BrowserHost, PageSession, outline_of};
use game_shell::input::Input;
use wasm_bindgen_futures::spawn_local;
use web_time::{Duration, Instant};

use super::display::Display;
use super::dom::{Alarm, document};
use super::reader::Reader;
use super::saving::Saving;
use super::speaker::Speaker;
use super::workers::Workers;
use super::{history, transfer};

/// A screen reader is told of a screen that keeps changing no more often than this.
const READ_EVERY: Duration = Duration::from_millis(250);

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

pub(super) struct Page {
    pub(super) shell: PageSession,
    pub(super) display: Display,
    pub(super) reader: Reader,
    pub(super) saving: Rc<Saving>,
    host: BrowserHost,
    workers: Workers,
    speaker: Speaker,
    /// Rings when the session has something to do.
    due: Alarm,
    frame: Alarm,
    is_frame_asked: bool,
    after_frame: Alarm,
    reading: Alarm,
    is_reading_due: bool,
}

/// Lets `act` look at the page, or change it in a way that does not show.
pub(super) fn with_page<T>(act: impl FnOnce(&mut Page) -> T) -> Option<T> {
    PAGE.with_borrow_mut(|page| page.as_mut().map(act))
}

/// Lets `act` change the page, and has all that follows from that done and shown.
pub(super) fn change_page(act: impl FnOnce(&mut Page)) {
    with_page(|page| {
        act(page);
        page.follow_up();
        page.ask_for_frame();
    });
}

/// Has the session brought up to date, once whatever is running has returned.
fn wake() {
    spawn_local(async { change_page(Page::advance) });
}

pub(super) fn notify(message: String) {
    spawn_local(async { change_page(|page| page.shell.notify(message)) });
}

/// Has the work that can wait done, once whatever is running has returned.
fn work_soon() {
    spawn_local(async { _ = with_page(Page::work) });
}

impl Page {
    /// Shows the first screen. `worker_script` is the address of `worker.js`.
    pub(super) fn open(
        host: BrowserHost,
        mut shell: PageSession,
        saving: Rc<Saving>,
        worker_script: String,
    ) {
        let on_failure =
            || notify("The coach and the bot have stopped. Reload the page.".to_owned());
        shell.session.on_wake(wake);
        let mut page = Self {
            display: Display::new(shell.session.look()),
            shell,
            reader: Reader::new(),
            saving,
            workers: Workers::new(&host, worker_script, work_soon, on_failure),
            host,
            speaker: Speaker::default(),
            due: Alarm::new(|| change_page(Self::advance)),
            frame: Alarm::new(|| _ = with_page(Self::paint)),
            is_frame_asked: false,
            after_frame: Alarm::new(|| _ = with_page(Self::work)),
            reading: Alarm::new(|| _ = with_page(Self::read_out)),
            is_reading_due: false,
        };
        page.lay_out();
        page.paint();
        page.workers.add_worker();
        PAGE.set(Some(page));
    }

    pub(super) fn input(&mut self, at: Instant, input: Input) {
        self.shell.session.input(at, input);
    }

    fn advance(&mut self) {
        self.shell.session.update(Instant::now());
    }

    fn lay_out(&mut self) {
        self.shell.session.set_text_metrics(self.display.painter.metrics());
        self.input(Instant::now(), Input::Resize(self.display.painter.viewport()));
    }

    /// The clipboard and the file chooser are only granted while the player's input is fresh.
    fn follow_up(&mut self) {
        let session = &mut self.shell.session;
        let volume = session.look().volume;
        for sound in session.sounds() {
            self.speaker.play(sound, volume);
        }
        if let Some(text) = session.copied_text() {
            spawn_local(transfer::copy(text));
        }
        if session.take_paste_request() {
            spawn_local(async {
                if let Some(text) = transfer::paste().await {
                    change_page(|page| page.shell.session.paste(&text));
                }
            });
        }
        let due = session.next_wake().into_iter().chain(self.speaker.rest()).min();
        self.due.set(due.map(|due| due.saturating_duration_since(Instant::now())));
        if self.shell.take_file_request() {
            // The click is an event too, and the page is busy with this one.
            spawn_local(async { transfer::chooser().click() });
        }
        self.workers.update();
        self.saving.update();
    }

    fn ask_for_frame(&mut self) {
        // A hidden page gets no frames, and so nothing would come after one.
        if document().hidden() {
            self.after_frame.set(Some(Duration::ZERO));
        }
        if !std::mem::replace(&mut self.is_frame_asked, true) {
            self.frame.ring_at_next_frame();
        }
    }

    fn paint(&mut self) {
        self.is_frame_asked = false;
        if self.display.refit(self.shell.session.look()) {
            self.lay_out();
        }
        self.advance();
        self.follow_up();
        let scene = self.shell.session.scene();
        self.display.show(&scene);
        if scene.is_moving() {
            self.ask_for_frame();
        }
        self.after_frame.set(Some(Duration::ZERO));
        if !std::mem::replace(&mut self.is_reading_due, true) {
            self.reading.set(Some(READ_EVERY));
        }
    }

    fn work(&mut self) {
        if !self.shell.is_at_home() {
            history::add_entry();
        }
        self.host.do_waiting_work();
        self.workers.update();
        self.saving.update();
    }

    fn read_out(&mut self) {
        self.is_reading_due = false;
        self.reader.show(outline_of(&mut self.shell.session), &self.display);
    }
}

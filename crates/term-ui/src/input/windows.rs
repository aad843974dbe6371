//! Reads the console on a thread of its own, so that other threads can end a wait too.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm_winapi::{ControlKeyState, EventFlags, Handle, InputRecord, MouseEvent};

use super::console::Console;
use super::console::record::{KeyRecord, Modifiers, MouseChange, MouseRecord, Record};
use super::event::Event;

/// What the console said and when, or nothing from a thread that only wants a wait to end.
type Message = Option<(Instant, io::Result<Vec<Record>>)>;

pub(crate) struct Events {
    console: Console,
    sender: Sender<Message>,
    messages: Receiver<Message>,
}

impl Events {
    pub(crate) fn new() -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        let reader = sender.clone();
        let source = crossterm_winapi::Console::from(Handle::current_in_handle()?);
        thread::Builder::new().name("console".into()).spawn(move || {
            loop {
                let read = read_batch(&source);
                let failed = read.is_err();
                if reader.send(Some((Instant::now(), read))).is_err() || failed {
                    break;
                }
            }
        })?;
        Ok(Self { console: Console::default(), sender, messages })
    }

    /// Ends the current or the next wait, from any thread.
    #[expect(clippy::unnecessary_wraps, reason = "on Unix it can fail")]
    pub(crate) fn waker(&self) -> io::Result<impl Fn() + Send + Sync + use<>> {
        let sender = self.sender.clone();
        Ok(move || drop(sender.send(None)))
    }

    /// Sleeps until something happens or `deadline` comes. Returns when that was, and what happened.
    pub(crate) fn wait(&mut self, deadline: Option<Instant>) -> io::Result<(Instant, Vec<Event>)> {
        let deadline = deadline.into_iter().chain(self.console.deadline()).min();
        let message = match deadline.map(|end| end.saturating_duration_since(Instant::now())) {
            Some(timeout) => self.messages.recv_timeout(timeout).ok(),
            None => self.messages.recv().ok(),
        };
        Ok(match message.flatten() {
            Some((at, read)) => (at, self.console.translate(at, &read?)),
            None => (Instant::now(), Vec::new()),
        })
    }

    /// The text of a paste that has ended, once.
    pub(crate) fn take_pasted(&mut self) -> Option<String> {
        self.console.take_pasted(Instant::now())
    }
}

/// Waits for a record, and takes all that come with it.
fn read_batch(source: &crossterm_winapi::Console) -> io::Result<Vec<Record>> {
    /// A console may hand over the records that it makes of one character one by one.
    const MOMENT: Duration = Duration::from_micros(500);
    let mut batch = vec![source.read_single_input_event()?];
    thread::sleep(MOMENT);
    batch.extend(source.read_console_input()?);
    Ok(batch.iter().filter_map(record).collect())
}

fn record(raw: &InputRecord) -> Option<Record> {
    Some(match raw {
        InputRecord::KeyEvent(key) => Record::Key(KeyRecord {
            is_down: key.key_down,
            virtual_key: key.virtual_key_code,
            typed: key.u_char,
            modifiers: modifiers(key.control_key_state),
        }),
        InputRecord::MouseEvent(mouse) => Record::Mouse(mouse_record(mouse)),
        InputRecord::WindowBufferSizeEvent(_) => Record::Resized,
        InputRecord::FocusEvent(focus) if !focus.set_focus => Record::FocusLost,
        _ => return None,
    })
}

fn mouse_record(mouse: &MouseEvent) -> MouseRecord {
    let buttons = mouse.button_state;
    let turn = buttons.state().signum() as i8;
    let change = match mouse.event_flags {
        EventFlags::MouseWheeled => MouseChange::Wheel(0, -turn),
        EventFlags::MouseHwheeled => MouseChange::Wheel(turn, 0),
        _ => MouseChange::Buttons([
            buttons.left_button(),
            buttons.middle_button(),
            buttons.right_button(),
        ]),
    };
    MouseRecord {
        column: mouse.mouse_position.x.max(0) as u16,
        row: mouse.mouse_position.y.max(0) as u16,
        change,
        modifiers: modifiers(mouse.control_key_state),
    }
}

fn modifiers(state: ControlKeyState) -> Modifiers {
    const EITHER_ALT: u32 = 0b11;
    const EITHER_CTRL: u32 = 0b1100;
    const SHIFT: u32 = 0b1_0000;
    Modifiers {
        shift: state.has_state(SHIFT),
        ctrl: state.has_state(EITHER_CTRL),
        alt: state.has_state(EITHER_ALT),
    }
}

/// Windows ends a program whose console closes, so one that still runs has its console.
pub(crate) fn is_closed() -> bool {
    false
}

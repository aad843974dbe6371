//! The loop: wait, tell the session what happened, show what changed.

use std::io::{self, Write};
use std::time::Instant;

use crossterm::clipboard::CopyToClipboard;
use game_shell::input::Input;
use game_shell::{Capabilities, Frontend, FrontendError, Session};

use crate::input::{Event, Events};
use crate::tty::{self, Tty};
use crate::{Abilities, Painter};

/// The frontend that plays in the terminal on standard input and output.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     game_shell::main(term_ui::Terminal::default())
/// }
/// ```
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Terminal {}

#[derive(Debug, thiserror::Error)]
#[error("the terminal cannot be used ({0}); try another, or play Minesweeper with --ui line")]
struct Unusable(io::Error);

impl Frontend for Terminal {
    fn name(&self) -> &'static str {
        "term"
    }

    fn capabilities(&self) -> Capabilities {
        // Only its strokes can tell whether a terminal reports releases.
        Capabilities::default().needing_terminal().with_pointer()
    }

    fn run(&mut self, session: &mut Session) -> Result<(), FrontendError> {
        Tty::restore_on_panic();
        match play(session) {
            Err(error) if !crate::input::is_closed() => Err(Unusable(error).into()),
            // Closing the terminal is one way to quit.
            _ => Ok(()),
        }
    }
}

fn play(session: &mut Session) -> io::Result<()> {
    let mut events = Events::new()?;
    session.on_wake(events.waker()?);
    let mut painter = Painter::new(Abilities::from_environment());
    let mut output = tty::output()?;
    #[cfg_attr(not(unix), expect(unused_variables, unused_mut, reason = "only Unix suspends"))]
    let mut tty = Tty::enter()?;
    resize(session, &mut painter, Instant::now());
    loop {
        session.update(Instant::now());
        if session.is_over() {
            return Ok(());
        }
        let scene = session.scene();
        output.write_all(painter.paint(&scene).as_bytes())?;
        if let Some(text) = session.copied_text() {
            crossterm::queue!(output, CopyToClipboard::to_clipboard_from(text))?;
        }
        output.flush()?;
        session.recycle(scene);
        session.sounds().for_each(drop);

        let (at, happened) = events.wait(session.next_wake())?;
        for event in happened {
            match event {
                Event::Input(input) => session.input(at, input),
                Event::EmptyPaste => session.paste(""),
                Event::Repaint => resize(session, &mut painter, at),
                #[cfg(unix)]
                Event::Suspend | Event::Continued => {
                    session.input(at, Input::FocusLost);
                    session.update(at);
                    if !suspend(tty, event, session, &mut events)? {
                        return Ok(());
                    }
                    tty = Tty::enter()?;
                    resize(session, &mut painter, Instant::now());
                    break;
                }
            }
        }
        if let Some(text) = events.take_pasted() {
            session.paste(&text);
        }
    }
}

/// Tells the session the terminal's size, and makes the next frame a whole one.
fn resize(session: &mut Session, painter: &mut Painter, at: Instant) {
    let (columns, rows) = tty::size();
    session.input(at, Input::Resize(painter.resize(columns, rows)));
}

/// Leaves the terminal to the user's shell until `fg`. Returns whether the session is still on.
#[cfg(unix)]
fn suspend(tty: Tty, why: Event, session: &mut Session, events: &mut Events) -> io::Result<bool> {
    use crate::job;

    drop(tty);
    if why == Event::Suspend {
        job::stop()?;
    }
    // After `bg` or `kill` the terminal is not ours to take, and no signal says when it is again.
    while job::is_in_background() && !session.is_over() {
        std::thread::sleep(std::time::Duration::from_millis(100));
        session.update(Instant::now());
    }
    events.reset();
    Ok(!session.is_over())
}

//! Taking the terminal over, and giving it back as it was whatever happens.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, thread};

use crossterm::style::{Attribute, SetAttribute};
use crossterm::{cursor, event, execute, terminal};

/// Shared with the panic hook, which must give the terminal back before its message is printed.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// While this is on, the terminal marks where pasted text begins and ends.
#[cfg(unix)]
const BRACKETED_PASTE_ON: &str = "\x1b[?2004h";
#[cfg(unix)]
const BRACKETED_PASTE_OFF: &str = "\x1b[?2004l";

/// The terminal in raw mode, on its alternate screen, until this is dropped.
pub(crate) struct Tty(());

impl Tty {
    pub(crate) fn enter() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        let tty = Self(());
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide,
            event::EnableMouseCapture,
            event::EnableFocusChange,
        )?;
        #[cfg(unix)]
        {
            execute!(io::stdout(), crossterm::style::Print(BRACKETED_PASTE_ON))?;
            // All of the kitty keyboard protocol, then the question whether it took. Nothing waits
            // for the answer: it arrives among the keys, or never.
            let everything = event::KeyboardEnhancementFlags::from_bits_retain(0b1_1111);
            let question = crossterm::style::Print("\x1b[?u");
            execute!(io::stdout(), event::PushKeyboardEnhancementFlags(everything), question)?;
        }
        Ok(tty)
    }

    /// Makes a panic of this thread give the terminal back first, so that its message can be read.
    pub(crate) fn restore_on_panic() {
        let owner = thread::current().id();
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if thread::current().id() == owner {
                restore();
            }
            report(panic);
        }));
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are ignored: each step is worth trying, and a closed terminal needs none of them.
fn restore() {
    if !TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
    #[cfg(unix)]
    let _ = execute!(
        io::stdout(),
        event::PopKeyboardEnhancementFlags,
        crossterm::style::Print(BRACKETED_PASTE_OFF)
    );
    let _ = execute!(
        io::stdout(),
        event::DisableFocusChange,
        event::DisableMouseCapture,
        SetAttribute(Attribute::Reset),
        // GNU screen has no alternate screen unless it is set up for one, and would keep the board.
        cursor::MoveTo(0, 0),
        terminal::Clear(terminal::ClearType::FromCursorDown),
        terminal::EnableLineWrap,
        terminal::LeaveAlternateScreen,
        cursor::Show,
    );
    // Reports that were already on their way would be typed at the user's prompt.
    #[cfg(unix)]
    let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
    let _ = terminal::disable_raw_mode();
}

/// The columns and rows. A terminal that does not know its size is taken to have the usual one.
pub(crate) fn size() -> (u16, u16) {
    const USUAL: (u16, u16) = (80, 24);
    match terminal::size() {
        Ok((0, 0)) | Err(_) => USUAL,
        Ok(size) => size,
    }
}

/// Where frames are written, each in one piece: standard output itself would split them at line feeds.
#[cfg_attr(windows, expect(clippy::unnecessary_wraps, reason = "on Unix it can fail"))]
pub(crate) fn output() -> io::Result<impl Write> {
    #[cfg(unix)]
    return std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().map(std::fs::File::from);
    #[cfg(not(unix))]
    Ok(io::stdout())
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use end_to_end::{Home, Pty};

    use super::*;

    /// Runs the test `name` again inside a pseudo-terminal, where it ends in `failure` with the terminal taken.
    fn screen_after(name: &str, failure: fn() -> io::Result<()>) -> String {
        const INSIDE: &str = "SWEEPSTACK_TEST_INSIDE";
        if std::env::var_os(INSIDE).is_some() {
            Tty::restore_on_panic();
            let error = Tty::enter().and_then(|_tty| failure()).unwrap_err();
            eprintln!("{error}");
            std::process::exit(1);
        }
        let home = Home::new();
        let mut again = home.foreign_command(std::env::current_exe().unwrap());
        let mut pty = Pty::start(again.args([name, "--nocapture"]).env(INSIDE, "1"));
        assert_ne!(pty.wait_for_exit(), 0);
        assert!(pty.output().contains("\x1b[?1049h"), "the terminal was never taken");
        pty.assert_restored();
        pty.text()
    }

    #[test]
    fn a_panic_is_reported_on_the_restored_terminal() {
        let screen = screen_after("a_panic_is_reported", || panic!("out of pieces"));
        assert!(screen.contains("\nout of pieces\n"), "{screen}");
    }

    #[test]
    fn an_error_restores_the_terminal() {
        let screen = screen_after("an_error_restores", || Err(io::Error::other("jammed")));
        assert!(screen.contains("jammed"), "{screen}");
    }
}

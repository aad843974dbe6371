//! Taking the terminal over, and giving it back as it was whatever happens.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, thread};

use crossterm::style::{Attribute, SetAttribute};
use crossterm::{cursor, event, execute, terminal};

/// Shared with the panic hook, which must give the terminal back before its message is printed.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode, on its alternate screen, until this is dropped.
pub(crate) struct Tty(());

impl Tty {
    pub(crate) fn take() -> io::Result<Self> {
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
            // All of the kitty keyboard protocol, then the question whether it took. Nothing waits
            // for the answer: it arrives among the keys, or never.
            let everything = event::KeyboardEnhancementFlags::from_bits_retain(0b1_1111);
            let question = crossterm::style::Print("\x1b[?u");
            execute!(io::stdout(), event::PushKeyboardEnhancementFlags(everything), question)?;
        }
        Ok(tty)
    }

    /// Makes a panic of this thread give the terminal back first, so that its message can be read.
    pub(crate) fn give_back_on_panic() {
        let (owner, report) = (thread::current().id(), panic::take_hook());
        panic::set_hook(Box::new(move |panic| {
            if thread::current().id() == owner {
                give_back();
            }
            report(panic);
        }));
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        give_back();
    }
}

/// Errors are ignored: each step is worth trying, and a closed terminal needs none of them.
fn give_back() {
    if !TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
    #[cfg(unix)]
    let _ = execute!(io::stdout(), event::PopKeyboardEnhancementFlags);
    let _ = execute!(
        io::stdout(),
        event::DisableFocusChange,
        event::DisableMouseCapture,
        SetAttribute(Attribute::Reset),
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
    terminal::size().ok().filter(|&size| size != (0, 0)).unwrap_or(USUAL)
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

    /// Runs the test `name` again inside a pseudo-terminal, where it meets `fate` with the terminal taken.
    fn last_words(name: &str, fate: fn() -> io::Result<()>) -> String {
        const INSIDE: &str = "SWEEPSTACK_TEST_INSIDE";
        if std::env::var_os(INSIDE).is_some() {
            Tty::give_back_on_panic();
            let error = Tty::take().and_then(|_tty| fate()).unwrap_err();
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
        let screen = last_words("a_panic_is_reported", || panic!("out of pieces"));
        assert!(screen.contains("\nout of pieces\n"), "{screen}");
    }

    #[test]
    fn an_error_restores_the_terminal() {
        let screen = last_words("an_error_restores", || Err(io::Error::other("jammed")));
        assert!(screen.contains("jammed"), "{screen}");
    }
}

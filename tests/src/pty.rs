//! A program in a pseudo-terminal, and the screen that its output draws.

use std::io::{Read, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use filedescriptor::{POLLIN, poll, pollfd};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, SlavePty, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::{emulator, picture};

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// A running program. It is killed when this is dropped.
pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    ends: Option<Ends>,
    first_modes: String,
    emulator: vt100::Parser,
    output: Vec<u8>,
}

struct Ends {
    master: Box<dyn MasterPty + Send>,
    reader: Box<dyn Read + Send>,
    writer: Box<dyn Write + Send>,
    /// Kept open so that the terminal outlives the program, as a user's does.
    _slave: Box<dyn SlavePty + Send>,
}

/// What a program wrote in answer to a key.
#[derive(Clone, Copy, Debug)]
pub struct Answer {
    /// The time to its first byte.
    pub delay: Duration,
    /// Its length.
    pub bytes: usize,
}

impl Pty {
    /// Starts `command`, with only the environment that it names, in 80 columns by 24 rows.
    pub fn start(command: &Command) -> Self {
        Self::sized(command, 80, 24)
    }

    /// The same in another size.
    pub fn sized(command: &Command, columns: u16, rows: u16) -> Self {
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.env_clear();
        for (name, value) in command.get_envs().filter_map(|(name, value)| Some((name, value?))) {
            builder.env(name, value);
        }
        builder.cwd(command.get_current_dir().unwrap_or(".".as_ref()));
        let pair = native_pty_system().openpty(size(columns, rows)).expect("a pty opens");
        Self {
            first_modes: modes(&*pair.master),
            child: pair.slave.spawn_command(builder).expect("the program starts"),
            ends: Some(Ends {
                reader: pair.master.try_clone_reader().expect("the pty can be read"),
                writer: pair.master.take_writer().expect("the pty can be written"),
                master: pair.master,
                _slave: pair.slave,
            }),
            emulator: emulator(columns, rows),
            output: Vec::new(),
        }
    }

    /// The program's process.
    pub fn pid(&self) -> u32 {
        self.child.process_id().expect("a process has an id")
    }

    /// The screen, as far as the output has been read.
    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    /// The characters on the screen, a row a line.
    pub fn text(&self) -> String {
        picture(self.screen())
    }

    /// Everything that has been read.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.output).into_owned()
    }

    /// The column and row, from 0, at which `text` first stands on the screen.
    pub fn find(&self, text: &str) -> Option<(u16, u16)> {
        let column = |line: &str| Some(line[..line.find(text)?].chars().count() as u16);
        self.text().lines().zip(0..).find_map(|(line, row)| Some((column(line)?, row)))
    }

    /// Types `keys`, or sends any other report.
    pub fn send(&mut self, keys: &str) {
        self.ends().writer.write_all(keys.as_bytes()).expect("the pty takes input");
    }

    /// Presses and releases a mouse button: 0 is the left, 1 the middle and 2 the right.
    pub fn click(&mut self, button: u8, (column, row): (u16, u16)) {
        let report = format!("\x1b[<{button};{};{}", column + 1, row + 1);
        self.send(&format!("{report}M{report}m"));
    }

    /// Resizes the terminal.
    pub fn resize(&mut self, columns: u16, rows: u16) {
        // A new screen, so that nothing is found on it that was not drawn again.
        let modes = self.screen().input_mode_formatted();
        self.emulator = emulator(columns, rows);
        self.emulator.process(modes.as_ref());
        self.ends().master.resize(size(columns, rows)).expect("the pty resizes");
    }

    /// Sends the program a signal.
    pub fn signal(&self, signal: Signal) {
        let pid = Pid::from_raw(self.pid() as i32).expect("a process id is positive");
        kill_process(pid, signal).expect("the program is running");
    }

    /// Closes the terminal, as closing its window does.
    pub fn hang_up(&mut self) {
        self.ends = None;
    }

    /// Reads until `condition` holds.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut condition: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !condition(self) {
            assert!(start.elapsed() < PATIENCE, "waited in vain for {what}:\n{}", self.text());
            self.read(Duration::from_millis(20));
            while self.read(Duration::ZERO).is_some() {}
        }
    }

    /// Reads until `text` is on the screen, and returns its column and row.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> (u16, u16) {
        self.wait_until(text, |pty| pty.find(text).is_some());
        self.find(text).unwrap_or_default()
    }

    /// Reads until the program has ended, and returns its status: 1 if a signal ended it.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> u32 {
        self.wait_until("its end", |pty| !matches!(pty.child.try_wait(), Ok(None)));
        while self.read(Duration::ZERO).is_some() {}
        self.child.wait().expect("the program has ended").exit_code()
    }

    /// Sends `keys` and reads for all of `duration`. This is for benchmarks; tests wait on conditions.
    pub fn answer(&mut self, keys: &str, duration: Duration) -> Option<Answer> {
        let before = self.output.len();
        let start = Instant::now();
        self.send(keys);
        let mut first = None;
        while let Some(left) = duration.checked_sub(start.elapsed()) {
            first = first.or(self.read(left.max(Duration::from_millis(1))));
        }
        Some(Answer { delay: first? - start, bytes: self.output.len() - before })
    }

    /// Whether the program has changed the terminal's modes.
    pub fn is_raw(&mut self) -> bool {
        modes(&*self.ends().master) != self.first_modes
    }

    /// The terminal must be as the program found it.
    #[track_caller]
    pub fn assert_restored(&mut self) {
        assert!(!self.is_raw(), "the terminal was left raw");
        let output = self.output();
        let switches = [
            ("?1049h", "?1049l"),
            ("?25l", "?25h"),
            ("?7l", "?7h"),
            ("?1000h", "?1000l"),
            ("?1003h", "?1003l"),
            ("?1004h", "?1004l"),
            ("?1006h", "?1006l"),
            ("?2004h", "?2004l"),
            ("?2026h", "?2026l"),
            (">31u", "<1u"),
        ];
        for (on, off) in switches {
            assert!(output.rfind(on) <= output.rfind(off), "{on:?} was never undone");
        }
        assert_eq!(self.screen().bgcolor(), vt100::Color::Default);
    }

    /// Reads once, and returns when there was something to read.
    fn read(&mut self, timeout: Duration) -> Option<Instant> {
        let Some(ends) = &mut self.ends else {
            std::thread::sleep(timeout);
            return None;
        };
        let mut source = [pollfd { fd: ends.master.as_raw_fd()?, events: POLLIN, revents: 0 }];
        if poll(&mut source, Some(timeout)).ok()? == 0 {
            return None;
        }
        let at = Instant::now();
        let mut bytes = [0; 4096];
        let length = ends.reader.read(&mut bytes).ok().filter(|&length| length > 0)?;
        self.emulator.process(&bytes[..length]);
        self.output.extend(&bytes[..length]);
        Some(at)
    }

    fn ends(&mut self) -> &mut Ends {
        self.ends.as_mut().expect("the terminal is open")
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::KILL);
            self.child.wait().ok();
        }
    }
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().expect("a pty has modes"))
}

//! A virtual X display of a test's own, and programs on it.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::{Region, Screenshot, installed};

/// Only a test that has failed waits this long.
const TIMEOUT: Duration = Duration::from_secs(30);

/// Asks again and again until there is an answer.
#[track_caller]
pub fn eventually<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(start.elapsed() < TIMEOUT, "waited in vain for {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

/// A process that is stopped when this is dropped.
#[derive(Debug)]
pub struct Process(Child);

impl Process {
    /// Starts `command`.
    pub fn start(command: &mut Command) -> Self {
        let name = command.get_program().display().to_string();
        Self(command.spawn().unwrap_or_else(|error| panic!("{name} did not start: {error}")))
    }

    /// Its id.
    pub fn pid(&self) -> u32 {
        self.0.id()
    }

    /// Sends it a signal.
    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.0), signal).expect("the process is running");
    }

    /// Waits for its end.
    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        eventually("the program's end", || self.0.try_wait().expect("a child can be waited for"))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Not killed outright, so that a server removes its socket.
        if matches!(self.0.try_wait(), Ok(None)) {
            self.signal(Signal::TERM);
            self.signal(Signal::CONT);
            let start = Instant::now();
            while matches!(self.0.try_wait(), Ok(None)) && start.elapsed() < TIMEOUT {
                thread::sleep(Duration::from_millis(5));
            }
            self.0.kill().and_then(|()| self.0.wait()).ok();
        }
    }
}

/// An Xvfb server with no window manager.
#[derive(Debug)]
pub struct Desktop {
    server: Process,
    display: String,
    /// The server keeps its screen in a file here.
    folder: TempDir,
}

impl Desktop {
    /// A screen of 1920x1080 pixels, or `None` if the test must be skipped.
    pub fn start() -> Option<Self> {
        Self::with_depth(24)
    }

    /// The same with `depth` bits of colour.
    pub fn with_depth(depth: u8) -> Option<Self> {
        if !installed(&["Xvfb", "xdotool"]) {
            return None;
        }
        let folder = TempDir::new().expect("a scratch folder can be made");
        let mut server = Process::start(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-nolisten", "tcp"])
                .args(["-screen", "0", &format!("1920x1080x{depth}")])
                .args(["-noreset", "-nocursor", "-fbdir"])
                .arg(folder.path())
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let mut number = String::new();
        let stdout = server.0.stdout.as_mut().expect("its output is piped");
        BufReader::new(stdout).read_line(&mut number).expect("Xvfb names its display");
        assert!(!number.is_empty(), "Xvfb did not start");
        Some(Self { server, display: format!(":{}", number.trim()), folder })
    }

    /// The value for `DISPLAY`.
    pub fn display(&self) -> &str {
        &self.display
    }

    /// Sends the server a signal.
    pub fn signal(&self, signal: Signal) {
        self.server.signal(signal);
    }

    /// Starts `command`, waits for a window whose title matches `title`, and focuses it.
    #[track_caller]
    pub fn open(&self, command: &mut Command, title: &str) -> Window<'_> {
        let process = Process::start(command.env("DISPLAY", &self.display).stderr(Stdio::piped()));
        let search = ["xdotool", "search", "--onlyvisible", "--name", title];
        let id = eventually("a window", || Some(self.ask(&search)?.lines().next()?.to_owned()));
        let window = Window { desktop: self, process, id };
        window.xdotool("windowfocus --sync $WINDOW");
        window
    }

    /// Runs a tool on this display, and returns what it printed.
    #[track_caller]
    pub fn run(&self, words: &[&str]) -> String {
        self.ask(words).unwrap_or_else(|| panic!("`{}` failed", words.join(" ")))
    }

    /// The same, with `None` if it fails.
    pub fn ask(&self, words: &[&str]) -> Option<String> {
        let output =
            Command::new(words[0]).args(&words[1..]).env("DISPLAY", &self.display).output();
        String::from_utf8(output.ok().filter(|output| output.status.success())?.stdout).ok()
    }
}

/// A program with a window. It is stopped when this is dropped.
#[derive(Debug)]
pub struct Window<'a> {
    desktop: &'a Desktop,
    /// The program.
    pub process: Process,
    id: String,
}

impl Window<'_> {
    /// Runs a chain of xdotool commands, in which `$WINDOW` stands for this window.
    #[track_caller]
    pub fn xdotool(&self, commands: &str) -> String {
        let commands = commands.replace("$WINDOW", &self.id);
        let words: Vec<_> = ["xdotool"].into_iter().chain(commands.split_whitespace()).collect();
        self.desktop.run(&words)
    }

    /// Moves the pointer to a pixel of the window, then runs `commands`.
    #[track_caller]
    pub fn at(&self, (x, y): (u32, u32), commands: &str) {
        self.xdotool(&format!("mousemove --window $WINDOW {x} {y} {commands}"));
    }

    /// Gives the keyboard to the bare desktop.
    pub fn unfocus(&self) {
        self.xdotool("search --maxdepth 0 .* windowfocus");
    }

    /// Where it is on the screen.
    pub fn bounds(&self) -> Region {
        let geometry = self.xdotool("getwindowgeometry --shell $WINDOW");
        let field = |name: &str| {
            let value = geometry.lines().find_map(|line| line.strip_prefix(name)?.parse().ok());
            value.expect("the window is on the screen")
        };
        let (left, top): (u32, u32) = (field("X="), field("Y="));
        Region { xs: left..left + field("WIDTH="), ys: top..top + field("HEIGHT=") }
    }

    /// What the window shows now.
    pub fn screenshot(&self) -> Screenshot {
        let Region { xs, ys } = self.bounds();
        let screen = fs::read(self.desktop.folder.path().join("Xvfb_screen0"));
        let screen = screen.expect("Xvfb keeps its screen in a file");
        Screenshot::from_xwd(&screen, (xs.start, ys.start), (xs.end - xs.start, ys.end - ys.start))
    }

    /// Waits until the window shows something that `find` finds, and returns that.
    #[track_caller]
    pub fn wait_for<T>(&self, what: &str, mut find: impl FnMut(&Screenshot) -> Option<T>) -> T {
        eventually(what, || find(&self.screenshot()))
    }

    /// Waits until `condition` holds for what the window shows.
    #[track_caller]
    pub fn wait_until(&self, what: &str, mut condition: impl FnMut(&Screenshot) -> bool) {
        self.wait_for(what, |shot| condition(shot).then_some(()));
    }

    /// Waits for the program to end, which it must do with success and without a word of complaint.
    #[track_caller]
    pub fn assert_clean_exit(mut self) {
        let status = self.process.wait();
        let mut complaints = String::new();
        let stderr = self.process.0.stderr.as_mut().expect("standard error is piped");
        stderr.read_to_string(&mut complaints).expect("standard error is text");
        assert_eq!((status.code(), complaints.as_str()), (Some(0), ""));
    }
}

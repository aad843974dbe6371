//! Builds the two programs, and runs them in a home of their own.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::{env, fs, thread};

use escargot::CargoBuild;
use escargot::error::CargoResult;
use escargot::format::Message;
use serde_json::Value;
use tempfile::TempDir;

/// One of the programs under test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    /// `sweepstack`
    Terminal,
    /// `sweepstack-pixel`
    Window,
}

/// How a program is built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    /// For tests.
    Dev,
    /// For benchmarks and pictures.
    Release,
}

impl Program {
    /// The program's file, built from the current source on first use.
    pub fn path(self, profile: Profile) -> &'static Path {
        static BUILT: [[OnceLock<PathBuf>; 2]; 2] = [const { [const { OnceLock::new() }; 2] }; 2];
        BUILT[self as usize][profile as usize].get_or_init(|| build(self.name(), profile))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Terminal => "sweepstack",
            Self::Window => "sweepstack-pixel",
        }
    }
}

/// Builds the workspace's program `name`, and returns its file.
pub fn build(name: &str, profile: Profile) -> PathBuf {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("Cargo.toml");
    let build = CargoBuild::new().manifest_path(manifest);
    let build = match profile {
        // The tests have the features of the whole workspace.
        Profile::Dev => build.arg("--workspace").bin(name),
        // With a program named, Cargo would make another build than the one that players get.
        Profile::Release => build.release(),
    };
    let found = find_program(build, name);
    let found = found.unwrap_or_else(|error| panic!("{name} did not build: {error}"));
    found.unwrap_or_else(|| panic!("no program is called {name}"))
}

/// Runs `build` to its end, and returns the file of the program `name` if it made one.
fn find_program(build: CargoBuild, name: &str) -> CargoResult<Option<PathBuf>> {
    let mut found = None;
    for message in build.exec()? {
        match message?.decode()? {
            Message::CompilerArtifact(artifact) if artifact.target.name == name => {
                found = artifact.executable.map(PathBuf::from);
            }
            Message::CompilerMessage(said) => {
                eprint!("{}", said.message.rendered.unwrap_or_default());
            }
            _ => {}
        }
    }
    Ok(found)
}

/// A scratch folder that is all a program knows of its user. It is deleted when dropped.
#[derive(Debug)]
pub struct Home {
    folder: TempDir,
    profile: Profile,
    /// The folder of the programs for Windows, if those are the ones to run.
    windows_programs: Option<PathBuf>,
    variables: Vec<(&'static str, String)>,
}

impl Default for Home {
    fn default() -> Self {
        Self::new()
    }
}

impl Home {
    /// An empty home for the development builds.
    pub fn new() -> Self {
        Self::with(Profile::Dev)
    }

    /// An empty home for the builds of `profile`.
    pub fn with(profile: Profile) -> Self {
        let folder = TempDir::new().expect("a scratch folder can be made");
        Self { folder, profile, windows_programs: None, variables: Vec::new() }
    }

    #[cfg(unix)]
    pub(crate) fn under_wine(programs: PathBuf, variables: Vec<(&'static str, String)>) -> Self {
        Self { windows_programs: Some(programs), variables, ..Self::new() }
    }

    /// Whether its programs are those for Windows.
    pub fn is_under_wine(&self) -> bool {
        self.windows_programs.is_some()
    }

    /// The scratch folder, in which the programs start.
    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// The folder of `settings.toml` and all data.
    pub fn data(&self) -> PathBuf {
        self.path().join("data")
    }

    /// Writes a file, named from the scratch folder, and returns its path.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.path())).expect("its folder can be made");
        fs::write(&path, content).expect("a scratch file can be written");
        path
    }

    /// `program` with these arguments, in a clean environment: a true-colour terminal, no display.
    pub fn command(&self, program: Program, args: &[&str]) -> Command {
        let windows = self.windows_programs.as_ref().map(|folder| folder.join(program.name()));
        let mut command = match windows {
            Some(_) => self.foreign_command("wine"),
            None => self.foreign_command(program.path(self.profile)),
        };
        command.args(windows.map(|path| path.with_extension("exe"))).args(args);
        command
    }

    /// Any other program, such as a peer, in the same environment.
    pub fn foreign_command(&self, program: impl Into<OsString>) -> Command {
        let mut command = Command::new(program.into());
        command
            .current_dir(self.path())
            .env_clear()
            .envs(env::vars_os().filter(|(name, _)| name == "PATH" || name == "SystemRoot"))
            .envs(self.variables.clone())
            .env("HOME", self.path())
            .env("SWEEPSTACK_HOME", self.data())
            .envs([("LANG", "C.UTF-8"), ("TERM", "xterm-256color"), ("COLORTERM", "truecolor")]);
        command
    }

    /// Runs `sweepstack` to its end with no terminal, and with `typed` on its standard input.
    pub fn run(&self, args: &[&str], typed: &str) -> Finished {
        Finished::of(&mut self.command(Program::Terminal, args), typed)
    }

    /// The objects that a tool prints with `--json`. It must succeed.
    pub fn json(&self, args: &[&str]) -> Vec<Value> {
        let finished = self.run(&[args, &["--json"]].concat(), "");
        assert_eq!(finished.status, Some(0), "{args:?}: {}", finished.stderr);
        let parse = |line| serde_json::from_str(line).expect("each line is a JSON object");
        finished.stdout.lines().map(parse).collect()
    }
}

/// What a program left behind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    /// Its exit status, unless a signal ended it.
    pub status: Option<i32>,
    /// Its standard output.
    pub stdout: String,
    /// Its standard error.
    pub stderr: String,
}

impl Finished {
    /// Runs `command` to its end, with `typed` on its standard input. It must not panic.
    pub fn of(command: &mut Command, typed: &str) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().expect("the program starts");
        let mut stdin = child.stdin.take().expect("standard input is piped");
        let output = thread::scope(|scope| {
            // A program may end before it has read everything.
            scope.spawn(move || stdin.write_all(typed.as_bytes()).ok());
            child.wait_with_output().expect("the program's output can be read")
        });
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let (stdout, stderr) = (text(&output.stdout), text(&output.stderr));
        assert!(!stderr.contains("panicked"), "{stderr}");
        Self { status: output.status.code(), stdout, stderr }
    }
}

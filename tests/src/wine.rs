//! The programs for Windows, run under Wine.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::{Desktop, Home};

/// The variable that names the folder of the programs for Windows. `cargo xtask wine` sets it.
pub const WINDOWS_PROGRAMS: &str = "SWEEPSTACK_WINDOWS_PROGRAMS";

/// A running Wine. It has one folder for all tests, so only one can run at a time. Its programs are
/// ended when this is dropped.
#[derive(Debug)]
pub struct Wine {
    programs: PathBuf,
    variables: Vec<(&'static str, String)>,
}

impl Wine {
    /// Starts Wine on `desktop`.
    pub fn start(desktop: &Desktop) -> Self {
        Self::with_dpi(desktop, 96)
    }

    /// The same, with Windows' own scaling at `dpi`.
    pub fn with_dpi(desktop: &Desktop, dpi: u32) -> Self {
        let programs: PathBuf =
            env::var_os(WINDOWS_PROGRAMS).expect("run this with `cargo xtask wine`").into();
        let no_sound_card = programs.join("alsa.conf");
        fs::write(&no_sound_card, "pcm.default.type null\n").expect("the folder can be written");
        let variables = vec![
            ("DISPLAY", desktop.display().to_owned()),
            ("WINEPREFIX", programs.join("wine").display().to_string()),
            ("WINEDEBUG", "-all".to_owned()),
            // It would offer to download the first two, and add to the user's menus with the third.
            ("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=".to_owned()),
            ("ALSA_CONFIG_PATH", no_sound_card.display().to_string()),
        ];
        let wine = Self { programs, variables };
        let (key, dpi) = (r"HKCU\Control Panel\Desktop", dpi.to_string());
        wine.run(
            "wine",
            &["reg", "add", key, "/v", "LogPixels", "/t", "REG_DWORD", "/d", &dpi, "/f"],
        );
        wine.stop();
        // Started by a program under test, Wine's services would keep that program's pipes open.
        wine.run("wineserver", &["--persistent"]);
        wine.run("wine", &["wineboot"]);
        wine
    }

    /// An empty home, whose programs are those for Windows.
    pub fn home(&self) -> Home {
        Home::under_wine(self.programs.clone(), self.variables.clone())
    }

    /// The path by which Windows knows the program `name`.
    pub fn path_of(&self, name: &str) -> String {
        format!("Z:{}.exe", self.programs.join(name).display()).replace('/', "\\")
    }

    fn run(&self, tool: &str, args: &[&str]) {
        let mut command = Command::new(tool);
        command.args(args).envs(self.variables.clone());
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command.status().unwrap_or_else(|error| panic!("{tool} did not start: {error}"));
    }

    fn stop(&self) {
        self.run("wineserver", &["--kill"]);
        self.run("wineserver", &["--wait"]);
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        self.stop();
    }
}

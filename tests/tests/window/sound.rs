//! Sound, against a PulseAudio server of the test's own.

use std::fs;
use std::process::Command;

use end_to_end::{Desktop, Finished, Home, Process, eventually, installed};

use crate::game::{Game, TWO_OPENINGS};

/// Without rewinds the sink works in short blocks, so a recording starts at once.
const SINK: &str = "module-null-sink norewinds=1";

/// A server that listens on `native` in its own folder, with one sink that plays nothing.
pub(crate) struct Server {
    _process: Process,
    home: Home,
}

impl Server {
    pub(crate) fn start() -> Option<Self> {
        if !installed(&["pulseaudio", "parec", "pactl"]) {
            return None;
        }
        let home = Home::new();
        let socket = home.path().join("native");
        let process = Process::start(
            home.foreign_command("pulseaudio")
                .env("XDG_RUNTIME_DIR", home.path())
                .args(["-n", "--exit-idle-time=-1", "--log-target=null"])
                .arg(format!("--load={SINK}"))
                .arg(format!("--load=module-native-protocol-unix socket={}", socket.display())),
        );
        let server = Self { _process: process, home };
        eventually("the sound server", || {
            server.pactl("list short sinks").contains("null").then_some(())
        });
        Some(server)
    }

    fn folder(&self) -> String {
        self.home.path().display().to_string()
    }

    fn tool(&self, name: &str) -> Command {
        let mut command = self.home.foreign_command(name);
        command.env("PULSE_SERVER", format!("unix:{}/native", self.folder()));
        command.env("XDG_RUNTIME_DIR", self.home.path());
        command
    }

    fn pactl(&self, args: &str) -> String {
        Finished::of(self.tool("pactl").args(args.split(' ')), "").stdout
    }

    fn has_stream(&self) -> bool {
        !self.pactl("list short sink-inputs").is_empty()
    }

    /// Runs `act`, and waits for the explosion that it sets off.
    fn hear_explosion(&self, act: impl FnOnce()) {
        let heard = self.home.path().join("heard");
        let _recorder = Process::start(
            self.tool("parec")
                .args(["--device=null.monitor", "--format=s16le", "--latency-msec=20"])
                .stdout(fs::File::create(&heard).unwrap()),
        );
        let samples = || -> Vec<i16> {
            fs::read(&heard)
                .unwrap()
                .as_chunks()
                .0
                .iter()
                .copied()
                .map(i16::from_le_bytes)
                .collect()
        };
        eventually("the recording to start", || samples().first().copied());
        act();
        eventually("an explosion", || samples().into_iter().find(|&sample| sample > 2000));
    }

    pub(crate) fn assert_heard_after_new_sink(&self, game: &Game<'_>) {
        game.at((3, 0), "click 1");
        eventually("a stream", || self.has_stream().then_some(()));
        self.pactl("unload-module module-null-sink");
        self.pactl(&format!("load-module {SINK}"));
        self.hear_explosion(|| game.at((0, 0), "click 1"));
    }

    pub(crate) fn game<'a>(&self, desktop: &'a Desktop, home: &'a Home) -> Game<'a> {
        let address = format!("unix:{}/native", self.folder());
        Game::mines_with(desktop, home, TWO_OPENINGS, &[("PULSE_SERVER", &address)])
    }
}

#[test]
fn sound_reaches_the_server_and_lets_go_of_it_in_silence() {
    let (Some(desktop), Some(server)) = (Desktop::start(), Server::start()) else { return };
    let home = Home::new();
    let game = server.game(&desktop, &home);
    assert!(!server.has_stream());
    server.hear_explosion(|| game.at((0, 0), "click 1"));
    eventually("the stream to close", || (!server.has_stream()).then_some(()));
    assert_eq!(game.quit()["result"], "lost");
}

#[test]
fn the_server_is_found_however_it_is_named() {
    let (Some(desktop), Some(server)) = (Desktop::start(), Server::start()) else { return };
    let folder = server.folder();
    for (name, value) in [
        ("PULSE_SERVER", format!("{folder}/native")),
        ("PULSE_SERVER", format!("unix:{folder}/absent {{id}}unix:{folder}/native")),
        ("PULSE_RUNTIME_PATH", folder.clone()),
    ] {
        let home = Home::new();
        let game = Game::mines_with(&desktop, &home, TWO_OPENINGS, &[(name, &value)]);
        server.hear_explosion(|| game.at((0, 0), "click 1"));
    }
}

#[test]
fn the_first_sound_after_a_sink_is_replaced_is_heard() {
    let (Some(desktop), Some(server)) = (Desktop::start(), Server::start()) else { return };
    let home = Home::new();
    let game = server.game(&desktop, &home);
    server.assert_heard_after_new_sink(&game);
}

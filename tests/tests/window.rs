//! `sweepstack-pixel` on a virtual display, played with a real pointer and real keys.
#![cfg(target_os = "linux")]

use std::fs;
use std::process::Command;

use end_to_end::{
    Desktop, Finished, Home, Process, Program, Region, Screenshot, Window, eventually, installed,
};
use rustix::process::Signal;
use serde_json::Value;

const BACKGROUND: u32 = 0x0012_151c;
const COVERED: u32 = 0x003d_475d;
const OPEN: u32 = 0x0016_1a23;
const WELL: u32 = 0x000e_1117;
const PIECES: [u32; 7] =
    [0x003f_d4e8, 0x00f5_d247, 0x00b8_6ef0, 0x0062_d66b, 0x00f2_5c69, 0x004f_86f7, 0x00f7_9a3e];

const TWO_OPENINGS: &str = "*...\n....\n...*\n";
const CORNER: &str = "*...\n....\n....\n";

/// A game in a window, which is being recorded.
struct Game<'a> {
    home: &'a Home,
    window: Window<'a>,
    /// Where the board or the well is, and its columns and rows.
    grid: (Region, (u32, u32)),
}

impl<'a> Game<'a> {
    fn mines(desktop: &'a Desktop, home: &'a Home, board: &str) -> Self {
        home.write("board.txt", board);
        let command = home.command(Program::Window, &["mines", "--board", "board.txt"]);
        Self::start(desktop, home, command, COVERED, (4, 3))
    }

    fn blocks(desktop: &'a Desktop, home: &'a Home) -> Self {
        let command = home.command(Program::Window, &["blocks", "--seed", "1"]);
        Self::start(desktop, home, command, WELL, (10, 20))
    }

    fn start(
        desktop: &'a Desktop,
        home: &'a Home,
        mut command: Command,
        colour: u32,
        cells: (u32, u32),
    ) -> Self {
        let window = desktop.open(command.args(["--record", "game"]), "Sweepstack");
        let region = window.wait_for("the game", whole_picture(|shot| shot.find(colour)));
        Self { home, window, grid: (region, cells) }
    }

    fn cell(&self, cell: (u32, u32)) -> (u32, u32) {
        self.grid.0.cell(cell, self.grid.1)
    }

    fn at(&self, cell: (u32, u32), commands: &str) {
        self.window.at(self.cell(cell), commands);
    }

    /// Waits for a block in this column of the well, at or below `top`.
    #[track_caller]
    fn wait_for_block(&self, column: u32, top: u32) {
        self.window.wait_until("a block", |shot| {
            (top..20).any(|row| PIECES.contains(&shot.at(self.cell((column, row)))))
        });
    }

    /// Quits, which the program comes to only after all earlier input, and returns the game's figures.
    #[track_caller]
    fn quit(self) -> Value {
        self.window.xdotool("key ctrl+c");
        self.figures()
    }

    #[track_caller]
    fn figures(self) -> Value {
        self.window.assert_clean_exit();
        self.home.json(&["inspect", "game"]).remove(0)
    }
}

/// A large picture reaches the server in strips, from the top; this waits for the last.
fn whole_picture<T>(find: impl Fn(&Screenshot) -> Option<T>) -> impl Fn(&Screenshot) -> Option<T> {
    move |shot| shot.pixels.last().filter(|&&last| last == BACKGROUND).and_then(|_| find(shot))
}

/// Plays `moves`, each a cell and what xdotool does there, and returns the game's figures.
#[track_caller]
fn play(desktop: &Desktop, board: &str, moves: &[((u32, u32), &str)]) -> Value {
    let home = Home::new();
    let game = Game::mines(desktop, &home, board);
    for &(cell, commands) in moves {
        game.at(cell, commands);
    }
    game.quit()
}

#[test]
fn the_mouse_wins_and_loses() {
    let Some(desktop) = Desktop::start() else { return };
    let after = |cell| play(&desktop, TWO_OPENINGS, &[((3, 0), "click 1"), (cell, "click 1")]);
    assert_eq!(after((0, 2))["result"], "won");
    assert_eq!(after((0, 0))["result"], "lost");
}

#[test]
fn instant_clicks_all_count() {
    let Some(desktop) = Desktop::start() else { return };
    let moves = [((3, 0), "click 1"), ((0, 0), "click --repeat 200 --delay 0 3")];
    let figures = play(&desktop, TWO_OPENINGS, &moves);
    assert_eq!([&figures["left"], &figures["right"]], [1, 200]);
}

#[test]
fn every_way_to_chord_chords() {
    let Some(desktop) = Desktop::start() else { return };
    let opened = ((1, 1), "click 1");
    for chord in [
        "click 2",
        "mousedown 1 mousedown 3 mouseup 1 mouseup 3",
        "mousedown 1 mousedown 3 mouseup 3 mouseup 1",
    ] {
        let figures = play(&desktop, CORNER, &[opened, ((0, 0), "click 3"), ((1, 1), chord)]);
        assert_eq!(figures["result"], "won", "{chord}");
        assert_eq!(figures["double"], 1, "{chord}");
    }
    let one_and_a_half = [opened, ((0, 0), "mousedown 3"), ((1, 1), "click 1 mouseup 3")];
    assert_eq!(play(&desktop, CORNER, &one_and_a_half)["result"], "won");
}

#[test]
fn clicks_keep_their_times_while_the_program_is_held_up() {
    let Some(desktop) = Desktop::start() else { return };
    let home = Home::new();
    let game = Game::mines(&desktop, &home, TWO_OPENINGS);
    game.window.process.signal(Signal::STOP);
    game.at((3, 0), "click 1 sleep 0.5");
    game.at((0, 2), "click 1");
    game.window.process.signal(Signal::CONT);
    let figures = game.quit();
    assert_eq!(figures["result"], "won");
    assert!(figures["time_ms"].as_u64() > Some(400), "{figures}");
}

#[test]
fn a_held_key_slides_the_piece_until_it_is_let_go() {
    let Some(desktop) = Desktop::start() else { return };
    let home = Home::new();
    let game = Game::blocks(&desktop, &home);
    game.window.xdotool("keydown Left");
    game.wait_for_block(0, 0);
    game.window.xdotool("keyup Left key space");
    game.wait_for_block(0, 18);
    // Had the release been lost, the next piece would be at the wall before it had fallen this far.
    game.wait_for_block(4, 2);
    assert_eq!(game.quit()["pieces"], 1);
}

#[test]
fn instant_keys_all_count_and_repeats_do_not() {
    let Some(desktop) = Desktop::start() else { return };
    let home = Home::new();
    let game = Game::blocks(&desktop, &home);
    game.window.xdotool("key --delay 0 space space space keydown space sleep 1 keyup space");
    assert_eq!(game.quit()["pieces"], 4);
}

#[test]
fn losing_focus_pauses_and_lets_go_of_keys() {
    let Some(desktop) = Desktop::start() else { return };
    let home = Home::new();
    let game = Game::blocks(&desktop, &home);
    game.window.xdotool("keydown Left");
    game.wait_for_block(0, 0);
    game.window.unfocus();
    game.window.wait_until("the pause menu", |shot| shot.at((0, 0)) != BACKGROUND);
    game.window.xdotool("keyup Left windowfocus --sync $WINDOW key Return space");
    game.wait_for_block(0, 18);
    game.wait_for_block(4, 2);
    assert_eq!(game.quit()["pieces"], 1);
}

#[test]
fn keys_work_with_caps_lock_and_in_other_layouts() {
    const F: u8 = 41;
    if !installed(&["setxkbmap"]) {
        return;
    }
    for (layout, first) in [("us", "Caps_Lock"), ("fr", ""), ("ru", ""), ("ara", "")] {
        let Some(desktop) = Desktop::start() else { return };
        desktop.run(&["setxkbmap", layout]);
        let home = Home::new();
        let game = Game::mines(&desktop, &home, TWO_OPENINGS);
        game.at((3, 0), "click 1");
        game.at((0, 0), &format!("key {first} {F} keydown ctrl key 54 keyup ctrl"));
        assert_eq!(game.figures()["right"], 1, "{layout}");
    }
}

#[test]
fn the_picture_is_right_after_being_hidden_or_resized() {
    let Some(desktop) = Desktop::start() else { return };
    let home = Home::new();
    let game = Game::mines(&desktop, &home, TWO_OPENINGS);
    game.window.xdotool("mousemove 0 0");
    game.window.xdotool("windowunmap --sync $WINDOW windowmap --sync $WINDOW");
    game.window.wait_for("the picture again", whole_picture(|shot| shot.find(COVERED)));
    game.window.xdotool("windowmove $WINDOW 0 0");
    for size in ["1 1", "640 480", "1920 1080"] {
        game.window.xdotool(&format!("windowsize --sync $WINDOW {size}"));
    }
    let board = game.window.wait_for("a wide picture", whole_picture(|shot| shot.find(COVERED)));
    assert!(board.xs.start.midpoint(board.xs.end).abs_diff(960) < 10, "{board:?}");
}

#[test]
fn the_game_is_saved_however_the_window_goes() {
    let endings: [fn(&Desktop, &Window<'_>); 3] = [
        |_, window| window.process.signal(Signal::TERM),
        |_, window| drop(window.xdotool("windowclose $WINDOW")),
        |desktop, _| desktop.shut_down(),
    ];
    for end in endings {
        let Some(desktop) = Desktop::start() else { return };
        let home = Home::new();
        let game = Game::mines(&desktop, &home, TWO_OPENINGS);
        game.at((3, 0), "click 1");
        game.window.wait_until("an opening", |shot| shot.at(game.cell((2, 0))) == OPEN);
        end(&desktop, &game.window);
        assert_eq!(game.figures()["left"], 1);
    }
}

#[test]
fn with_no_display_one_sentence_names_the_terminal() {
    let finished = Finished::of(&mut Home::new().command(Program::Window, &[]), "");
    assert_eq!((finished.status, finished.stderr.lines().count()), (Some(1), 1));
    assert!(
        finished.stderr.contains("display") && finished.stderr.contains("cargo run -p term-ui")
    );
}

#[test]
fn pictures_need_no_display() {
    let home = Home::new();
    let run = |args: &str| {
        let args: Vec<_> = args.split(' ').collect();
        Finished::of(&mut home.command(Program::Window, &args), "")
    };
    home.write("board.txt", TWO_OPENINGS);
    home.run(&["mines", "--board", "board.txt", "--record", "game"], "4 1\n1 3\n");
    assert_eq!(run("blocks --screenshot shot.png").status, Some(0));
    assert_eq!(run("watch game --export film.gif").status, Some(0));
    assert!(fs::read(home.path().join("shot.png")).unwrap().starts_with(b"\x89PNG"));
    assert!(fs::read(home.path().join("film.gif")).unwrap().starts_with(b"GIF89a"));

    let refused = run("mines --screenshot nowhere/shot.png");
    assert_eq!((refused.status, refused.stderr.lines().count()), (Some(1), 1));
    assert!(refused.stderr.contains("nowhere/shot.png"), "{}", refused.stderr);
}

#[test]
fn sound_reaches_the_server_and_lets_go_of_it_in_silence() {
    let Some(desktop) = Desktop::start() else { return };
    if !installed(&["pulseaudio", "parec", "pactl"]) {
        return;
    }
    let home = Home::new();
    let (socket, heard) = (home.path().join("sound"), home.path().join("heard"));
    let with_server = |mut command: Command| {
        command.env("PULSE_SERVER", format!("unix:{}", socket.display()));
        command.env("XDG_RUNTIME_DIR", home.path());
        command
    };
    let tool = |name| with_server(home.foreign_command(name));
    let list = |what| Finished::of(tool("pactl").args(["list", "short", what]), "").stdout;
    let _server = Process::start(
        tool("pulseaudio")
            .args(["-n", "--exit-idle-time=-1", "--log-target=null", "--load=module-null-sink"])
            .arg(format!("--load=module-native-protocol-unix socket={}", socket.display())),
    );
    eventually("the sound server", || list("sinks").contains("null").then_some(()));
    let _recorder = Process::start(
        tool("parec")
            .args(["--device=null.monitor", "--format=s16le", "--latency-msec=20"])
            .stdout(fs::File::create(&heard).unwrap()),
    );
    let samples = || -> Vec<i16> {
        fs::read(&heard).unwrap().as_chunks().0.iter().copied().map(i16::from_le_bytes).collect()
    };
    eventually("the recording to start", || samples().first().copied());

    home.write("board.txt", TWO_OPENINGS);
    let command = with_server(home.command(Program::Window, &["mines", "--board", "board.txt"]));
    let game = Game::start(&desktop, &home, command, COVERED, (4, 3));
    assert_eq!(list("sink-inputs"), "");
    game.at((0, 0), "click 1");
    eventually("an explosion", || samples().into_iter().find(|&sample| sample > 2000));
    eventually("the stream to close", || list("sink-inputs").is_empty().then_some(()));
    assert_eq!(game.quit()["result"], "lost");
}

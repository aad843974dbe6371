//! The window among the others: its size, its icon, its console and its sound.

use end_to_end::{Desktop, Finished, Process, Program, Wine, eventually};

use rustix::process::Signal;

use super::{desktop, wait_for_record};
use crate::game::{Game, TWO_OPENINGS, whole_picture};
use crate::sound::Server;

#[test]
#[ignore = "needs Wine"]
fn the_window_has_its_icon_and_follows_the_dpi() {
    let desktop = desktop();
    desktop.run(&["xdotool", "mousemove", "0", "0"]);
    let picture = |dpi: u32, scale: u32| {
        let wine = Wine::with_dpi(&desktop, dpi);
        let home = wine.home();
        home.write("data/settings.toml", format!("scale = {scale}\n"));
        let window = desktop.open(&mut home.command(Program::Window, &["blocks"]), "Sweepstack");
        let picture = whole_picture(&window);
        let id = window.xdotool("search --onlyvisible --name Sweepstack");
        let icon = desktop.run(&["xprop", "-id", id.trim(), "32c", "_NET_WM_ICON"]);
        let ours = pixel_paint::icon(32)[8 * 32 + 8];
        assert!(icon.contains(&ours.to_string()), "{icon}");
        picture.width
    };
    assert_eq!(picture(120, 100), picture(96, 125));
}

#[test]
#[ignore = "needs Wine"]
fn the_first_window_fits_the_work_area() {
    let desktop = desktop();
    let name = "_NET_WORKAREA";
    desktop.run(&["xprop", "-root", "-f", name, "32c", "-set", name, "100,0,1000,600"]);
    let wine = Wine::start(&desktop);
    let home = wine.home();
    let mut command = home.command(Program::Window, &["mines", "--level", "expert"]);
    let window = desktop.open(&mut command, "Sweepstack");
    whole_picture(&window);
    let bounds = window.bounds();
    assert!(bounds.xs.start >= 100 && bounds.xs.end <= 1100 && bounds.ys.end <= 600, "{bounds:?}");
}

fn titles(desktop: &Desktop) -> Vec<String> {
    let search = ["xdotool", "search", "--onlyvisible", "--name", ".", "getwindowname", "%@"];
    desktop.ask(&search).unwrap_or_default().lines().map(str::to_owned).collect()
}

#[test]
#[ignore = "needs Wine"]
fn started_as_by_explorer_it_has_no_console_and_shows_a_failure_in_a_box() {
    let desktop = desktop();
    let wine = Wine::start(&desktop);
    let (home, program) = (wine.home(), wine.path_of("sweepstack-pixel"));
    let start = |args: &[&str]| {
        Process::start(home.foreign_command("wine").args(["start", "/wait", &program]).args(args))
    };
    for (args, key, status) in [(&["mines"][..], "alt+F4", 0), (&["watch", "absent"], "Return", 1)]
    {
        let mut process = start(args);
        eventually("one window", || (titles(&desktop) == ["Sweepstack"]).then_some(()));
        let search = ["xdotool", "search", "--onlyvisible", "--name", "Sweepstack"];
        desktop.run(&[&search[..], &["windowfocus", "--sync", "sleep", "0.3"]].concat());
        desktop.run(&["xdotool", "key", key]);
        assert_eq!(process.wait().code(), Some(status));
    }
}

#[test]
#[ignore = "needs Wine"]
fn started_from_a_prompt_it_prints() {
    let desktop = desktop();
    let wine = Wine::start(&desktop);
    let (home, program) = (wine.home(), wine.path_of("sweepstack-pixel"));
    let run = |args: &[&str]| {
        Finished::of(home.foreign_command("wine").args(["cmd", "/c", &program]).args(args), "")
    };
    assert!(run(&["--help"]).stdout.contains("Usage"));
    let failed = run(&["watch", "absent"]);
    assert!(failed.status == Some(1) && failed.stderr.contains("absent"), "{failed:?}");
}

#[test]
#[ignore = "needs Wine"]
fn ctrl_c_at_the_console_saves() {
    let desktop = desktop();
    let wine = Wine::start(&desktop);
    let home = wine.home();
    let game = Game::mines(&desktop, &home, TWO_OPENINGS);
    game.at((3, 0), "click 1");
    wait_for_record(&home, "left", 1);
    // Wine makes the console's Ctrl-C of this.
    game.window.process.signal(Signal::INT);
    assert_eq!(game.figures()["left"], 1);
}

#[test]
#[ignore = "needs Wine"]
fn sound_comes_back_after_its_device_is_replaced() {
    let desktop = desktop();
    let server = Server::start().expect("`cargo xtask wine` has found PulseAudio");
    let wine = Wine::start(&desktop);
    let home = wine.home();
    server.assert_heard_after_new_sink(&server.game(&desktop, &home));
}

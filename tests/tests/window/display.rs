//! The window on every kind of display, and without one.

use std::process::Command;
use std::thread;
use std::time::Duration;

use end_to_end::{Desktop, Finished, Home, Program, Screenshot, Window, installed};
use game_shell::scene::Role;
use rustix::process::Signal;

use crate::game::{Game, TWO_OPENINGS, has_colour, whole_picture};

/// Runs `command`, which must end with one sentence that has `cause` in it and names the terminal.
#[track_caller]
fn assert_refused(command: &mut Command, cause: &str) {
    let Finished { status, stderr, .. } = Finished::of(command, "");
    assert_eq!((status, stderr.lines().count()), (Some(1), 1), "{stderr}");
    assert!(stderr.contains(cause) && stderr.contains("cargo run -p term-ui"), "{stderr}");
}

#[test]
fn the_picture_is_right_after_being_hidden_or_resized() {
    let Some(desktop) = Desktop::start() else { return };
    let home = Home::new();
    let mut game = Game::mines(&desktop, &home, TWO_OPENINGS);
    game.window.xdotool("mousemove 0 0");
    game.window.xdotool("windowunmap --sync $WINDOW windowmap --sync $WINDOW");
    game.find_again();
    game.window.xdotool("windowmove $WINDOW 0 0");
    for size in ["1 1", "640 480", "1920 1080"] {
        game.window.xdotool(&format!("windowsize --sync $WINDOW {size}"));
    }
    game.find_again();
    game.at((0, 0), "click 3");
    assert_eq!(game.quit()["right"], 1);
}

#[test]
fn the_window_opens_at_the_size_that_the_player_gave_it() {
    let Some(desktop) = Desktop::start() else { return };
    let home = Home::new();
    let opens_at = |then: &str| {
        let window = desktop.open(&mut home.command(Program::Window, &["mines"]), "Sweepstack");
        let Screenshot { width, height, .. } = whole_picture(&window);
        window.xdotool(&format!("{then}windowclose $WINDOW"));
        window.assert_clean_exit();
        (width, height)
    };
    let usual = opens_at("");
    assert!(!home.data().join("window.json").exists(), "nobody chose that size");
    assert_eq!(opens_at("windowsize --sync $WINDOW 700 500 "), usual);
    assert_eq!(opens_at(""), (700, 500));
    for unusable in ["{", r#"{"version":2,"width":700,"height":500}"#] {
        home.write("data/window.json", unusable);
        assert_eq!(opens_at(""), usual, "{unusable}");
    }
}

#[test]
fn the_game_is_saved_however_the_window_goes() {
    let endings: [fn(&Desktop, &Window<'_>); 5] = [
        |_, window| window.process.signal(Signal::TERM),
        |_, window| drop(window.xdotool("windowclose $WINDOW")),
        |_, window| drop(window.xdotool("windowkill $WINDOW")),
        |desktop, _| desktop.signal(Signal::TERM),
        shut_down_during_a_frame,
    ];
    for end in endings {
        let Some(desktop) = Desktop::start() else { return };
        let home = Home::new();
        let game = Game::mines(&desktop, &home, TWO_OPENINGS);
        game.at((3, 0), "click 1");
        game.window
            .wait_until("an opening", |shot| has_colour(shot.at(game.cell((2, 0))), Role::Open));
        end(&desktop, &game.window);
        assert_eq!(game.figures()["left"], 1);
    }
}

/// Has the server go while the program is inside Xlib, sending it a large picture.
fn shut_down_during_a_frame(desktop: &Desktop, window: &Window<'_>) {
    window.process.signal(Signal::STOP);
    window.xdotool("windowsize --sync $WINDOW 1920 1080");
    desktop.signal(Signal::STOP);
    window.process.signal(Signal::CONT);
    // If the program has not reached the call by then, this is only the plain case again.
    thread::sleep(Duration::from_millis(500));
    desktop.signal(Signal::TERM);
    desktop.signal(Signal::CONT);
}

#[test]
fn with_no_display_one_sentence_names_the_terminal() {
    assert_refused(&mut Home::new().command(Program::Window, &[]), "display");
}

#[test]
fn with_no_xwayland_it_says_so_and_names_the_page_too() {
    for (name, value) in [("WAYLAND_DISPLAY", "wayland-1"), ("XDG_SESSION_TYPE", "wayland")] {
        for words in ["needs XWayland", "in a browser"] {
            assert_refused(Home::new().command(Program::Window, &[]).env(name, value), words);
        }
    }
}

#[test]
fn no_input_method_or_locale_keeps_the_game_from_starting() {
    let Some(desktop) = Desktop::start() else { return };
    let environments: [&[(&str, &str)]; 5] = [
        &[("XMODIFIERS", "@im=ibus")],
        &[("XMODIFIERS", "@im=fcitx"), ("LC_ALL", "ja_JP.UTF-8")],
        &[("XMODIFIERS", "nonsense")],
        &[("LC_ALL", "xx_XX.unknown")],
        &[("XCOMPOSEFILE", "/nowhere"), ("XLOCALEDIR", "/nowhere")],
    ];
    for variables in environments {
        let home = Home::new();
        let game = Game::mines_with(&desktop, &home, TWO_OPENINGS, variables);
        game.at((3, 0), "click 1");
        game.at((0, 0), "key f");
        assert_eq!(game.quit()["right"], 1, "{variables:?}");
    }
}

/// Whether no channel of any pixel differs by more than `tolerance`.
fn is_like(one: &Screenshot, other: &Screenshot, tolerance: u8) -> bool {
    let channels = |shot: &Screenshot| -> Vec<u8> {
        shot.pixels.iter().flat_map(|pixel| pixel.to_be_bytes()).collect()
    };
    let mut pairs = channels(one).into_iter().zip(channels(other));
    one.pixels.len() == other.pixels.len() && pairs.all(|(a, b)| a.abs_diff(b) <= tolerance)
}

#[test]
fn shallow_and_deep_displays_show_the_same_picture() {
    let Some(usual) = Desktop::start() else { return };
    let open = |desktop: &Desktop, check: &mut dyn FnMut(&Window<'_>)| {
        let home = Home::new();
        desktop.run(&["xdotool", "mousemove", "0", "0"]);
        let window = desktop.open(&mut home.command(Program::Window, &["mines"]), "Sweepstack");
        check(&window);
    };
    let mut expected = Vec::new();
    open(&usual, &mut |window| {
        let first = whole_picture(window);
        window.xdotool("key Left");
        window.wait_until("the cursor to move", |shot| *shot != first);
        // The program answers in order, so the move is whole once the next picture is.
        window.xdotool("windowunmap --sync $WINDOW windowmap --sync $WINDOW");
        expected = vec![first, whole_picture(window)];
    });
    for (depth, tolerance) in [(15, 8), (16, 8), (30, 0)] {
        let Some(desktop) = Desktop::with_depth(depth) else { return };
        open(&desktop, &mut |window| {
            let what = format!("the same picture at depth {depth}");
            window.wait_until(&what, |shot| is_like(shot, &expected[0], tolerance));
            // Moving the cursor sends only a part of the picture.
            window.xdotool("key Left");
            window.wait_until(&what, |shot| is_like(shot, &expected[1], tolerance));
        });
    }
}

#[test]
fn a_display_of_256_colours_is_refused_in_one_sentence() {
    let Some(desktop) = Desktop::with_depth(8) else { return };
    let home = Home::new();
    assert_refused(home.command(Program::Window, &[]).env("DISPLAY", desktop.display()), "8-bit");
}

#[test]
fn the_desktop_s_dpi_scales_the_window_and_its_text() {
    let Some(desktop) = Desktop::start() else { return };
    if !installed(&["xprop"]) {
        return;
    }
    let picture = |dpi: u32, scale: u32| {
        let resources = format!("Xft.dpi: {dpi}\n");
        let name = "RESOURCE_MANAGER";
        desktop.run(&["xprop", "-root", "-f", name, "8s", "-set", name, &resources]);
        desktop.run(&["xdotool", "mousemove", "0", "0"]);
        let home = Home::new();
        home.write("data/settings.toml", format!("scale = {scale}\n"));
        let window = desktop.open(&mut home.command(Program::Window, &["mines"]), "Sweepstack");
        whole_picture(&window)
    };
    let dense = picture(144, 100);
    assert_eq!(dense.width, picture(96, 100).width * 3 / 2);
    assert!(dense == picture(96, 150), "144 dpi should look like a scale of 150%");
}

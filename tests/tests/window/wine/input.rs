//! The window's clicks and keys.

use end_to_end::{Home, Wine};
use rustix::process::Signal;

use super::desktop;
use crate::game::{CORNER, Game, TWO_OPENINGS};
use crate::keyboard::{set_layouts, stack_four_pieces};

#[test]
#[ignore = "needs Wine"]
fn a_hundred_instant_clicks_of_each_button_all_count() {
    let desktop = desktop();
    let wine = Wine::start(&desktop);
    let home = wine.home();
    let game = Game::mines(&desktop, &home, CORNER);
    game.at((1, 1), "click 1");
    game.at((3, 2), "click --repeat 99 --delay 0 3");
    // A flag stands there now, so these open nothing.
    game.at((3, 2), "click --repeat 99 --delay 0 1 click 3");
    game.at((1, 1), "click --repeat 100 --delay 0 2");
    let figures = game.quit();
    assert_eq!([&figures["left"], &figures["right"], &figures["double"]], [100; 3]);
}

#[test]
#[ignore = "needs Wine"]
fn clicks_keep_their_times_while_the_program_is_held_up() {
    let desktop = desktop();
    let wine = Wine::start(&desktop);
    let home = wine.home();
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
#[ignore = "needs Wine"]
fn a_button_that_is_let_go_outside_is_up() {
    let desktop = desktop();
    let wine = Wine::start(&desktop);
    let home = wine.home();
    let game = Game::mines(&desktop, &home, TWO_OPENINGS);
    game.at((3, 0), "click 1");
    game.at((0, 0), "mousedown 1 mousemove 5 5 mouseup 1");
    // With the left button still down this would be a chord.
    game.at((0, 0), "click 3");
    let figures = game.quit();
    assert_eq!([&figures["right"], &figures["double"]], [1, 0]);
}

#[test]
#[ignore = "needs Wine"]
fn keys_are_held_and_instant_ones_all_count() {
    let desktop = desktop();
    let wine = Wine::start(&desktop);
    let home = wine.home();
    home.write("data/settings.toml", "[keys.blocks]\nhard_drop = [\"Alt\"]\n");
    let game = Game::blocks(&desktop, &home);
    game.window.xdotool("keydown Left");
    game.wait_for_block(0, 0);
    game.window.xdotool("keyup Left key Alt_L");
    game.wait_for_block(0, 18);
    game.wait_for_block(4, 2);
    game.window.xdotool("key --delay 0 Alt_L Alt_L keydown Alt_L sleep 1 key F4 keyup Alt_L");
    assert_eq!(game.figures()["pieces"], 4);
}

#[test]
#[ignore = "needs Wine"]
fn blocks_takes_the_same_fingers_in_every_layout_and_under_shift() {
    let desktop = desktop();
    let on_linux = stack_four_pieces(&Game::blocks(&desktop, &Home::new()));
    // Wine 8 makes up the codes of keys in other alphabets.
    for layout in ["us", "de", "fr"] {
        set_layouts(&desktop, layout);
        let wine = Wine::start(&desktop);
        assert_eq!(stack_four_pieces(&Game::blocks(&desktop, &wine.home())), on_linux, "{layout}");
    }
}

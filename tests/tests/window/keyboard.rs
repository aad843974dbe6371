//! Keys, in every kind of layout.

use end_to_end::{Desktop, Home, Screenshot, installed};
use game_shell::scene::Role;

use crate::game::{Game, TWO_OPENINGS, has_colour, is_block};

// The codes of keys, named after what an American keyboard has in their places.
const Q: u8 = 24;
const F: u8 = 41;
const A: u8 = 38;
const X: u8 = 53;
const Z: u8 = 52;
const C: u8 = 54;
const M: u8 = 58;
const COMMA: u8 = 59;
const STOP: u8 = 60;
const SLASH: u8 = 61;
const CAPS_LOCK: u8 = 66;

fn desktop_with_layouts() -> Option<Desktop> {
    if installed(&["setxkbmap"]) { Desktop::start() } else { None }
}

/// Caps Lock switches between the layouts if there are several.
pub(crate) fn set_layouts(desktop: &Desktop, layouts: &str) {
    let option = if layouts.contains(',') { "grp:caps_toggle" } else { "" };
    desktop.run(&["setxkbmap", "-layout", layouts, "-option", "", "-option", option]);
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
    game.window.wait_until("the pause menu", |shot| !has_colour(shot.at((0, 0)), Role::Background));
    game.window.xdotool("keyup Left windowfocus --sync $WINDOW key Return space");
    game.wait_for_block(0, 18);
    game.wait_for_block(4, 2);
    assert_eq!(game.quit()["pieces"], 1);
}

#[test]
fn ctrl_with_c_quits_mines_and_plays_blocks() {
    let Some(desktop) = Desktop::start() else { return };
    let home = Home::new();
    let mines = Game::mines(&desktop, &home, TWO_OPENINGS);
    mines.at((3, 0), "click 1 key ctrl+c");
    assert_eq!(mines.figures()["left"], 1);

    let blocks = Game::blocks(&desktop, &home);
    blocks.window.xdotool("key ctrl+c space");
    assert_eq!(blocks.quit()["pieces"], 1);
}

#[test]
fn letters_work_with_caps_lock_and_in_other_alphabets() {
    let Some(desktop) = desktop_with_layouts() else { return };
    for layouts in ["us", "ru", "il", "gr", "ara", "th", "us,il", "gr,us", "ru,il"] {
        let home = Home::new();
        set_layouts(&desktop, layouts);
        let game = Game::mines(&desktop, &home, TWO_OPENINGS);
        game.at((3, 0), "click 1");
        game.at((0, 0), &format!("key {F} {CAPS_LOCK} {F} {CAPS_LOCK} {F} {Q} {Q}"));
        assert_eq!(game.figures()["right"], 3, "{layouts}");
    }
}

#[test]
fn letters_work_after_the_layout_is_replaced() {
    let Some(desktop) = desktop_with_layouts() else { return };
    for layout in ["il", "gr", "ru"] {
        let home = Home::new();
        // In French the place of Q has an A.
        set_layouts(&desktop, "fr");
        let game = Game::mines(&desktop, &home, TWO_OPENINGS);
        game.at((3, 0), "click 1");
        set_layouts(&desktop, layout);
        game.at((0, 0), &format!("key {F} keydown ctrl key {C} keyup ctrl"));
        assert_eq!(game.figures()["right"], 1, "{layout}");
    }
}

#[test]
fn a_question_mark_opens_the_help_wherever_it_is() {
    let Some(desktop) = desktop_with_layouts() else { return };
    for (layout, code) in [("us", SLASH), ("fr", M), ("de", 20), ("il", SLASH), ("ru", 16)] {
        let home = Home::new();
        set_layouts(&desktop, layout);
        let game = Game::mines(&desktop, &home, TWO_OPENINGS);
        let is_board_shown =
            |shot: &Screenshot| has_colour(shot.at(game.cell((0, 2))), Role::Covered);
        assert!(is_board_shown(&game.window.screenshot()));
        game.window.xdotool(&format!("keydown shift key {code} keyup shift"));
        game.window.wait_until(&format!("the help in {layout}"), |shot| !is_board_shown(shot));
    }
}

/// Drops four pieces with turns each way, both walls and a hold, and returns the stack as text.
pub(crate) fn stack_four_pieces(game: &Game<'_>) -> String {
    game.window.xdotool(&format!(
        "key {Z} {COMMA} space {X} {STOP} space \
         keydown shift key {COMMA} space {A} {STOP} space keyup shift"
    ));
    game.window.wait_for("four pieces", |shot| {
        let sign = |cell| if is_block(shot.at(game.cell(cell))) { '#' } else { '.' };
        let row = |row| (0..10).map(|column| sign((column, row))).chain(['\n']).collect::<String>();
        let stack: String = (12..20).map(row).collect();
        (stack.matches('#').count() == 16).then_some(stack)
    })
}

#[test]
fn blocks_takes_the_same_fingers_in_every_layout() {
    let Some(desktop) = desktop_with_layouts() else { return };
    let american = stack_four_pieces(&Game::blocks(&desktop, &Home::new()));
    assert!(american.contains("\n#") && american.contains("#\n"), "a wall is bare:\n{american}");
    for layout in ["de", "fr", "us(dvorak)", "cz", "il"] {
        set_layouts(&desktop, layout);
        assert_eq!(stack_four_pieces(&Game::blocks(&desktop, &Home::new())), american, "{layout}");
    }

    let home = Home::new();
    let game = Game::blocks(&desktop, &home);
    set_layouts(&desktop, "fr");
    assert_eq!(stack_four_pieces(&game), american, "after the layout was replaced");
    drop(game);

    set_layouts(&desktop, "us,fr");
    let home = Home::new();
    let game = Game::blocks(&desktop, &home);
    game.window.xdotool(&format!("key {CAPS_LOCK}"));
    assert_eq!(stack_four_pieces(&game), american, "after a switch to the second layout");
    drop(game);
    let stack = stack_four_pieces(&Game::blocks(&desktop, &Home::new()));
    assert_eq!(stack, american, "when started in the second layout");
}

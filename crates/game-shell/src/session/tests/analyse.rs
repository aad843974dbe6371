//! Drawing a position, and what is made of it.

use crate::input::Button;
use crate::scene::{Role, Tile};

use super::rig::Rig;

/// Three 1s over three covered cells, with one mine.
fn one_one_one() -> Rig {
    let mut rig = Rig::new("");
    rig.press("A").press(&"[ ".repeat(6)).press(&", ".repeat(7)).press(&"- ".repeat(4));
    rig.press("Home PageUp 1 Right 1 Right 1").shows("3x2/1");
    rig
}

#[test]
fn the_odds_and_the_proofs_follow_each_change() {
    let mut rig = one_one_one();
    assert_eq!(rig.board().tiles[3..], [Tile::Odds(0), Tile::Odds(100), Tile::Odds(0)]);
    rig.press("Down W").shows("Why it is safe").press("Esc Up Space");
    assert_eq!(rig.board().tiles[3..5], [Tile::Odds(50), Tile::Odds(50)]);
    assert_eq!(rig.press("U").picture(), "111/%%%");
}

#[test]
fn the_mouse_paints_and_covers() {
    let mut rig = one_one_one();
    let corner = rig.cell(0, 0);
    assert_eq!(rig.click_at(Button::Right, corner).picture(), "%11/%%%");
    assert_eq!(rig.click(" 7 ").click_at(Button::Left, corner).board().tiles[0], Tile::Number(7));
}

#[test]
fn numbers_that_clash_are_marked() {
    let mut rig = one_one_one();
    rig.press("+ + 0 Left 3").shows("Impossible").press("W").shows("mend the numbers first");
    let [region] = &rig.board().regions[..] else { panic!("one set of numbers clashes") };
    assert_eq!(region.role, Role::Bad);
    assert!(region.tiles.iter().any(|at| (at.column, at.row) == (1, 0)));
    rig.press("U U U U").lacks("Impossible");
}

#[test]
fn a_position_is_copied_and_played_on() {
    let mut rig = one_one_one();
    assert_eq!(rig.press("C").session.copied_text().unwrap(), "3x2/1\n111\n...\n");
    assert_eq!(rig.press("Enter").shows("Practice").picture(), "111/###");
}

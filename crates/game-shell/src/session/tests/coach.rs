//! Hints, odds and verdicts.

use crate::input::Button;
use crate::scene::{MarkKind, Tile};

use super::rig::Rig;

/// Opens the middle of the top row, which leaves 1 1 1 over three covered cells.
fn one_one_one() -> Rig {
    let mut rig = Rig::on_board(".../.*.", "");
    for column in 0..3 {
        let cell = rig.cell(column, 0);
        rig.wait(100).click_at(Button::Left, cell);
    }
    assert_eq!(rig.picture(), "111/###");
    rig
}

#[test]
fn a_hint_marks_a_safe_cell_and_its_proof() {
    let mut rig = one_one_one();
    rig.press("T").shows("is safe");
    assert!(matches!(rig.marked(MarkKind::Advised)[..], [(0 | 2, 1)]));
    assert!(!rig.marked(MarkKind::Evidence).is_empty());
}

#[test]
fn the_odds_cover_the_frontier_and_make_a_game_practice() {
    let mut rig = one_one_one();
    rig.press("P").shows("2 cells are safe");
    assert_eq!(rig.board().tiles[3..], [Tile::Odds(0), Tile::Odds(100), Tile::Odds(0)]);
    Rig::new("mines --level expert").press("Space").lacks("Practice").press("P").shows("Practice");
}

#[test]
fn a_loss_is_judged_and_can_be_tried_again_from_before_it() {
    let mut rig = one_one_one();
    let mine = rig.cell(1, 1);
    rig.wait(100)
        .click_at(Button::Left, mine)
        .shows("2,2 was provably a mine")
        .wait(500)
        .press("U");
    assert_eq!(rig.picture(), "111/###");
    Rig::on_board("*..", "").press("Space Left Space").shows("Bad luck");
}

#[test]
fn the_solver_plays_by_itself() {
    Rig::new("")
        .click("Watch the solver")
        .until(90, |rig| rig.count(|tile| matches!(tile, Tile::Number(_))) > 20);
}

#[test]
fn zen_has_hints_and_undo() {
    let mut rig = Rig::new("blocks --mode zen");
    rig.press("Space Space").lacks("Practice").press("U U").shows("Practice");
    assert_eq!(rig.count(|tile| matches!(tile, Tile::Block(_))), 4);
    rig.press("T").shows("The bot's choice");
    assert_eq!(rig.count(|tile| matches!(tile, Tile::Advice(_))), 4);
    Rig::new("blocks --seed 1 --well ######..../#######.../########../#######...")
        .press("P")
        .shows("Perfect clear in 3");
    Rig::new("blocks --rules classic").press("T").shows("are for zen");
}

//! Hints, odds and verdicts.

use crate::input::Button;
use crate::scene::{MarkKind, Role, SignKind, Tile};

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

fn signs(rig: &mut Rig, kind: SignKind) -> Vec<(i32, i32)> {
    let signs = rig.board().signs.into_iter().filter(|sign| sign.kind == kind && !sign.is_earlier);
    signs.map(|sign| (sign.at.column, sign.at.row)).collect()
}

/// The cells of every region in this colour.
fn lit(rig: &mut Rig, role: Role) -> Vec<(i32, i32)> {
    let regions = rig.board().regions.into_iter().filter(|region| region.role == role);
    regions.flat_map(|region| region.tiles).map(|at| (at.column, at.row)).collect()
}

#[test]
fn a_hint_tells_where_then_which_numbers_then_the_answer_and_then_why() {
    let mut rig = one_one_one();
    rig.press("T").shows("Look here");
    assert!(rig.board().is_dimmed && rig.marked(MarkKind::Evidence).is_empty());
    rig.press("T").shows("What to read").shows("1-1");
    assert_eq!(rig.marked(MarkKind::Evidence).len(), 2);
    assert_eq!(signs(&mut rig, SignKind::Safe), []);
    rig.press("T").shows("is safe");
    assert_eq!(signs(&mut rig, SignKind::Safe), [(2, 1)]);
    rig.press("T").shows("Why it is safe").press("Space");
    assert_eq!(rig.picture(), "111/##1");
    rig.lacks("Why it is safe");
}

#[test]
fn a_hint_names_a_wrong_flag_first() {
    let mut rig = one_one_one();
    let safe = rig.cell(0, 1);
    rig.click_at(Button::Right, safe).press("T").shows("A flag is wrong").press("T T");
    assert_eq!(rig.board().tiles[3], Tile::WrongFlag);
}

#[test]
fn a_proof_is_drawn_one_thought_at_a_time() {
    let mut rig = one_one_one();
    rig.press("Down W").shows("Why it is safe").shows("1 of 3");
    assert_eq!(lit(&mut rig, Role::Accent), [(0, 1), (1, 1), (2, 1), (1, 0)]);
    assert_eq!(signs(&mut rig, SignKind::Safe), []);
    rig.press("Right");
    assert_eq!(lit(&mut rig, Role::Warning), [(0, 0), (0, 1), (1, 1)]);
    rig.press("Right Right").shows("3 of 3");
    assert_eq!(signs(&mut rig, SignKind::Safe), [(2, 1)]);
    rig.press("Left").shows("2 of 3").press("Esc").lacks("Why it is safe").lacks("Paused");
}

#[test]
fn an_uncertain_cell_is_shown_both_ways() {
    let mut rig = Rig::on_board("*..", "");
    rig.press("Space Left W").shows("50% risk").press("Right");
    assert_eq!(signs(&mut rig, SignKind::Mine), [(0, 0)]);
    rig.press("Right");
    assert_eq!(signs(&mut rig, SignKind::Mine), [(2, 0)]);
}

#[test]
fn asking_why_makes_a_game_practice_and_a_ranked_one_refuses() {
    let ask = "Space PageUp Home W";
    Rig::new("mines --level expert").press("Space").lacks("Practice").press("T").shows("Practice");
    Rig::new("mines --level expert --ranked").press(ask).shows("has no coach").lacks("Practice");
}

#[test]
fn a_wrong_flag_is_shown_with_the_number_that_trusted_it() {
    let mut rig = one_one_one();
    let (flag, number) = (rig.cell(0, 1), rig.cell(0, 0));
    rig.click_at(Button::Right, flag).click_at(Button::Middle, number).shows("A wrong flag");
    assert_eq!(lit(&mut rig, Role::Warning), [(0, 1)]);
    assert_eq!(lit(&mut rig, Role::Accent), [(0, 0)]);
    rig.press("W").shows("Why it is safe");
    assert_eq!(rig.picture(), "111/F##");
}

#[test]
fn so_is_one_that_led_to_a_plain_click() {
    let mut rig = one_one_one();
    let (flag, mine) = (rig.cell(0, 1), rig.cell(1, 1));
    rig.click_at(Button::Right, flag).click_at(Button::Left, mine).shows("made it look safe");
    assert_eq!(lit(&mut rig, Role::Warning), [(0, 1)]);
    assert_eq!(lit(&mut rig, Role::Accent), [(0, 0)]);
    rig.press("W").shows("Why it is safe");
}

#[test]
fn the_review_marks_a_loss_and_a_click_there_asks_why() {
    let mut rig = one_one_one();
    let mine = rig.cell(1, 1);
    rig.wait(100).click_at(Button::Left, mine).wait(500).press("V B").shows("A certain mine");
    rig.shows("67% so far");
    let safe = rig.cell(0, 1);
    rig.click_at(Button::Left, safe).shows("Why it is safe").press("Esc").shows("A certain mine");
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
    rig.wait(100).click_at(Button::Left, mine).shows("A certain mine").wait(500).press("U");
    assert_eq!(rig.picture(), "111/###");
    Rig::on_board("*..", "").press("Space Left Space").shows("Bad luck");
}

#[test]
fn the_solver_plays_by_itself() {
    Rig::new("")
        .click("Solver")
        .until(90, |rig| rig.count(|tile| matches!(tile, Tile::Number(_))) > 20);
}

#[test]
fn zen_has_hints_and_undo() {
    let mut rig = Rig::new("blocks --mode zen");
    rig.press("Space Space").lacks("Practice").press("U U").shows("Practice");
    assert_eq!(rig.count(|tile| matches!(tile, Tile::Block(_))), 4);
    rig.press("T").shows("Covers nothing");
    assert_eq!(rig.count(|tile| matches!(tile, Tile::Advice(_))), 4);
    Rig::new("blocks --seed 1 --well ######..../#######.../########../#######...")
        .press("P")
        .shows("Perfect clear in 3");
    Rig::new("blocks --rules classic").press("U").shows("are for zen");
}

#[test]
fn hints_are_for_practice_and_follow_the_goal() {
    let advised = |rig: &mut Rig| rig.count(|tile| matches!(tile, Tile::Advice(_)));
    let mut rig = Rig::new("blocks");
    assert_eq!(advised(rig.press("T").shows("are for practice").lacks("Practice")), 0);
    Rig::new("blocks --mode dig --seed 1").wait(3000).press("T").shows("garbage");
    assert_eq!(advised(Rig::new("blocks --rules classic --seed 1").press("T")), 4);
    Rig::new("blocks --mode zen --size 12x20").press("T").shows("The coach knows");
}

//! Courses, cards and the daily puzzles, played through their screens.

use game_core::Tier;
use game_core::blocks::engine::View;
use game_core::blocks::fumen::Fumen;
use game_core::blocks::{self, Action, Config, Control, Mode, Piece, Well, WellSize};
use game_core::mines::{self, Cell};

use super::rig::{Machine, Rig};
use crate::input::Button;
use crate::scene::{Role, SignKind, Tile};

pub(super) const DAY: u64 = 86_400_000;

impl Rig {
    fn click_cell(&mut self, button: Button, cell: Cell) -> &mut Self {
        let point = self.cell(cell.x as u8, cell.y as u8);
        self.click_at(button, point)
    }

    /// Answers a step of a Mines lesson by the signs that show its answer.
    fn follow_signs(&mut self) -> &mut Self {
        let signs = self.board().signs;
        let has_safe = signs.iter().any(|sign| sign.kind == SignKind::Safe);
        for sign in signs.iter().filter(|sign| (sign.kind == SignKind::Safe) == has_safe) {
            let button = if has_safe { Button::Left } else { Button::Right };
            self.click_cell(button, Cell::new(sign.at.column as u16, sign.at.row as u16));
        }
        self
    }

    /// Asks for hints until the answer shows, and gives it.
    pub(super) fn answer_with_hints(&mut self) -> &mut Self {
        self.press("T T T").follow_signs().shows("Right, in")
    }

    fn answer_mines(&mut self, exercise: &mines::training::Exercise) -> &mut Self {
        for &cell in exercise.safe() {
            self.click_cell(Button::Left, cell);
        }
        self.shows("Right, in")
    }

    /// Presses the keys of the solution, which it finds in a game of its own.
    fn answer_blocks(&mut self, exercise: &blocks::training::Exercise) -> &mut Self {
        let mut attempt = blocks::training::Attempt::new(exercise, &Config::modern(Mode::Zen));
        for &placement in exercise.solution() {
            let player = attempt.game().player();
            let falling = player.falling().unwrap().pose.piece;
            let field = blocks::engine::Field::of(player.well()).unwrap();
            let mut view = View::new(
                field,
                [falling].into_iter().chain(attempt.previews()).collect::<Vec<_>>(),
            );
            view.hold = attempt.held();
            for control in view.keys(placement).unwrap() {
                attempt.apply(Action::Tap(control), &mut |_| ());
                self.press(key_of(control));
            }
        }
        self.shows("Right, in")
    }

    fn advised(&mut self) -> usize {
        self.count(|tile| matches!(tile, Tile::Advice(_)))
    }
}

fn key_of(control: Control) -> &'static str {
    match control {
        Control::Left => "Left",
        Control::Right => "Right",
        Control::SoftDrop => "Down",
        Control::Clockwise => "X",
        Control::CounterClockwise => "Z",
        Control::Hold => "C",
        Control::WallLeft => ",",
        Control::WallRight => ".",
        Control::Floor => "S",
        _ => "Space",
    }
}

/// A machine on which the lesson of `course` has been played.
pub(super) fn past_lesson(course: &str) -> Machine {
    let lesson = format!(r#"{{"at":1,"day":"2025-01-01","kind":"lesson","course":"{course}"}}"#);
    let machine = Machine::new();
    machine
        .put("training/a.jsonl", format!("{{\"sweepstack_training\":1}}\n{lesson}\n").as_bytes());
    machine
}

/// Loses a game on a mine that a 1-2-1 proves.
pub(super) fn lose_on_a_certain_mine(machine: &Machine) {
    let mut rig = machine.put("board", b".*.*.\n.....\n.....").run("mines --board @board");
    rig.click_cell(Button::Left, Cell::new(0, 2))
        .wait(100)
        .click_cell(Button::Left, Cell::new(1, 0));
    rig.wait(1000).shows("A certain mine");
}

#[test]
fn a_newcomer_is_offered_first_steps_and_its_lesson_leads_into_a_set() {
    let mut rig = Rig::new("");
    rig.shows("New here?").press("N").shows("Lesson 1 of 3").shows("press F");
    for _ in 0..3 {
        rig.follow_signs().shows("Right, in").press("Enter");
    }
    for _ in 0..10 {
        rig.shows("Level 1").answer_with_hints().press("Enter");
    }
    rig.shows("Set done").shows("10 of 10").press("Enter").shows("Level 1").lacks("Lesson");
    rig.press("Esc").shows("Go on with the First steps course");
    rig.machine.check(&[]);
}

#[test]
fn a_course_gets_harder_and_is_mastered_within_its_time() {
    let machine = past_lesson("1-2-1");
    for (&tier, outcome) in Tier::ALL.iter().zip(["On to level 2", "On to level 3", "Mastered!"]) {
        let mut rig = machine.run("train 1-2-1 --seed 40");
        for seed in 40..50 {
            let exercise = mines::training::Course::OneTwoOne.exercise(tier, seed);
            rig.wait(1500).answer_mines(&exercise).shows("1.5 s").press("Enter");
        }
        rig.shows(outcome);
    }
    machine.run("train").shows("mastered");
}

#[test]
fn a_wrong_answer_shows_the_proof_at_once_and_comes_back() {
    let exercise = mines::training::Course::OneTwoOne.exercise(Tier::Easy, 7);
    let mut rig = past_lesson("1-2-1").run("train 1-2-1 --seed 7");
    let picture = rig.picture();
    rig.click_cell(Button::Left, exercise.mines()[0])
        .shows("That is a mine")
        .shows("The 2 needs two mines");
    assert!(rig.board().signs.iter().any(|sign| sign.kind == SignKind::Mine));
    rig.press("Enter").shows("That is a mine").wait(500).press("Enter");
    for _ in 0..3 {
        rig.answer_with_hints().press("Enter");
    }
    assert_eq!(rig.shows("Once more").picture(), picture);
}

#[test]
fn a_guess_is_judged_by_its_chance_and_not_by_its_luck() {
    let exercise = mines::training::Course::BestGuess.exercise(Tier::Easy, 1);
    let mut rig = past_lesson("best-guess").run("train best-guess --seed 1");
    assert!(rig.count(|tile| matches!(tile, Tile::Odds(_))) > 0);
    rig.click_cell(Button::Left, exercise.best_guess().unwrap()).shows("Right, in");
}

#[test]
fn every_blocks_course_is_played_with_the_usual_keys() {
    let names = (crate::games::blocks::KIND.trainer.courses)();
    for (course, about) in blocks::training::Course::ALL.iter().zip(names) {
        let mut rig = past_lesson(about.name).run(&format!("train {} --seed 5", about.name));
        rig.answer_blocks(&course.exercise(Tier::Easy, 5)).press("Enter").lacks("Right, in");
    }
}

#[test]
fn help_goes_from_the_whole_shape_to_this_piece_to_none() {
    let mut rig = past_lesson("pco").run("train pco --seed 1");
    assert!(rig.advised() >= 24);
    assert!((1..=4).contains(&rig.click("This piece").advised()));
    assert_eq!(rig.click("None").advised(), 0);
}

#[test]
fn a_wrong_move_shows_the_better_one_and_can_be_taken_back() {
    let mut rig = Rig::new("train blocks-first-steps");
    rig.wait(60_000).press("Space").shows("Not quite").shows("The outline");
    assert!(rig.board().regions.iter().any(|it| it.role == Role::Good && it.tiles.len() == 4));
    rig.press("U Right Right Space").shows("That is the way");
}

#[test]
fn a_loss_comes_back_as_it_was_then_mirrored_and_then_as_a_new_one() {
    let machine = Machine::new();
    lose_on_a_certain_mine(&machine);
    let mut rig = machine.run("");
    rig.shows("One of your own mistakes is due").press("N").shows("Your game of");
    assert_eq!(rig.picture(), "#####/11211/00000");
    rig.click_cell(Button::Right, Cell::new(1, 0))
        .shows("Right, in")
        .press("Enter")
        .shows("Done for today");
    rig.press("Enter").lacks("due");

    machine.0.clock.move_date(5 * DAY);
    let mut rig = machine.run("train");
    rig.press("Enter")
        .shows("mirrored")
        .click_cell(Button::Right, Cell::new(3, 0))
        .shows("Right, in");
    drop(rig);
    machine.0.clock.move_date(60 * DAY);
    machine.run("train").press("Enter").shows("A new one of the same kind");
}

#[test]
fn a_habit_is_the_next_step_until_it_has_been_practised() {
    let machine = Machine::new();
    (0..2).for_each(|_| lose_on_a_certain_mine(&machine));
    let mut rig = machine.run("");
    rig.shows("2 of your last 2 mistakes were a missed 1-2-1").press("N");
    for _ in 0..3 {
        rig.answer_with_hints().press("Enter");
    }
    rig.press("Esc").shows("2 of your own mistakes are due");
}

#[test]
fn only_the_first_try_at_a_daily_puzzle_counts_and_it_can_be_copied() {
    let mut rig = Rig::new("");
    rig.press("D Enter").shows("Clear the board").press("T").shows("no hints").press("Esc");
    let puzzle = blocks::training::daily(20_089);
    rig.shows("left unfinished").press("Enter").wait(12_300).answer_blocks(&puzzle).press("Enter");
    rig.press("Enter").shows("only the first try counts").press("Space Esc C");
    let line = "Sweepstack daily 2025-01-01: Mines left unfinished, Blocks solved in 12.3 s";
    assert_eq!(rig.session.copied_text().as_deref(), Some(line));
    rig.machine.check(&[]);
}

fn mko() -> String {
    let rows = "S.....Z..I/SS...ZZ..I/JS...ZLOOI/JJJ.LLLOOI";
    Fumen::from_placements(&Well::parse(rows, WellSize::STANDARD).unwrap(), &[])
        .unwrap()
        .to_string()
}

#[test]
fn a_pasted_fumen_becomes_a_course_until_it_is_removed() {
    let mut rig = Rig::new("train");
    rig.press("O").session.paste("no fumen");
    rig.settle().shows("Not added: it is not a fumen").session.paste(&mko());
    let mut rig = rig.settle().machine.run("train");
    rig.click("My opener").shows("Build the opener");
    assert!(rig.advised() >= 20);
    rig.press("Esc D Y").lacks("My opener");
}

#[test]
fn the_hint_follows_the_fumen_that_is_practised() {
    let field = blocks::engine::Field::EMPTY;
    let placements = blocks::engine::Movement::SRS.placements(&field, Piece::I);
    let upright =
        placements.iter().map(|it| it.pose).find(|it| it.cells().iter().all(|it| it.x == 2));
    let fumen = Fumen::from_placements(&field.into(), &[upright.unwrap()]).unwrap();
    for (command, keys) in [("blocks --fumen", "T"), ("watch", "Enter T")] {
        let machine = Machine::new();
        machine.put("a.fumen", fumen.to_string().as_bytes());
        let mut rig = machine.run(&format!("{command} @a.fumen"));
        let board = rig.press(keys).shows("As in the fumen").board();
        let advised = board.iter().filter(|(_, tile)| matches!(tile, Tile::Advice(_)));
        assert_eq!(advised.map(|(at, _)| at.column).collect::<Vec<_>>(), [2; 4]);
    }
}

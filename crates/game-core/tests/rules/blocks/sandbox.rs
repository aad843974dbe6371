//! Zen as a sandbox.

use game_core::Game;
use game_core::blocks::coach::Transcript;
use game_core::blocks::fumen::Fumen;
use game_core::blocks::{Action, Block, Config, Edit, Mode, Piece, Point};

use super::{Run, check, draw, in_mode, modern, run};

fn zen(queue: &str) -> Config {
    let mut config = in_mode(Mode::Zen, modern(queue));
    config.has_gravity = false;
    config
}

impl Run {
    fn edit(&mut self, edit: Edit) -> &mut Self {
        self.recorder.play(self.game().now(), Action::Edit(edit));
        self
    }

    fn paint(&mut self, x: i16, y: i16) -> &mut Self {
        self.edit(Edit::Cell(Point::new(x, y), Some(Block::Garbage)))
    }

    /// The piece in play and the previews.
    fn pieces(&self) -> String {
        [self.pose().piece].into_iter().chain(self.player().previews()).map(Piece::letter).collect()
    }
}

#[test]
fn without_gravity_a_piece_waits_until_it_is_switched_on() {
    let mut run = run(zen("T"), "floor @60000");
    assert_eq!(run.locks, []);
    run.recorder.play(60_000, Action::Gravity(true));
    assert_eq!(run.play("~1000").locks, [60_500]);
}

#[test]
fn redo_brings_back_what_undo_took_until_another_piece_locks() {
    let picture = "....  OO..
                   ....  OO..";
    check(zen("OOO"), "left-wall drop drop undo*2 redo", picture);
    check(zen("OOO"), "drop drop undo*2 left-wall drop redo", picture);
}

#[test]
fn the_cells_of_one_stroke_are_taken_back_together() {
    let mut run = run(zen("T"), "");
    run.paint(0, 0).play("~1000").paint(1, 0).play("~100").paint(2, 0);
    assert_eq!(draw(run.player(), 1), "###.......");
    assert_eq!(draw(run.play("undo").player(), 1), "#.........");
    assert_eq!(draw(run.play("undo").player(), 1), "..........");
    assert_eq!(draw(run.play("redo*2").player(), 1), "###.......");
}

#[test]
fn the_queue_can_be_set_beyond_the_previews() {
    let mut run = run(zen(""), "");
    for (place, letter) in (0..).zip("SSSZZZTT".chars()) {
        run.edit(Edit::Piece(place, Piece::from_letter(letter).unwrap()));
    }
    run.edit(Edit::Hold(Some(Piece::I)));
    let fumen = Fumen::from_position(run.player()).unwrap().to_string();
    assert_eq!(fumen.parse::<Fumen>().unwrap().pages()[0].comment(), "#Q=[I](S)SSZZZTT");
    assert_eq!(run.play("drop*2").pieces(), "SZZZTT");
}

#[test]
fn garbage_is_added_until_the_well_is_full_and_never_empties_it() {
    let mut run = run(zen(""), "");
    for _ in 0..30 {
        run.edit(Edit::Garbage);
    }
    assert_eq!(run.paint(4, 20).player().well().stack_height(), 20);
    assert_eq!(run.edit(Edit::EmptyWell).player().well().stack_height(), 0);
}

#[test]
fn starting_again_returns_to_the_set_up_with_the_same_pieces_or_others() {
    let mut run = run(zen(""), "drop");
    let pieces = run.paint(0, 0).pieces();
    let well = run.player().well().clone();
    run.play("drop*3 same-bag");
    assert_eq!((run.player().well(), run.pieces()), (&well, pieces.clone()));
    let others = run.play("drop new-bag").pieces();
    assert_eq!(run.player().well(), &well);
    assert_ne!(others, pieces);
    assert_eq!(run.play("drop same-bag").pieces(), others);
}

#[test]
fn other_modes_cannot_be_edited() {
    let mut run = run(modern("T"), "drop same-bag undo");
    assert_eq!(run.edit(Edit::EmptyWell).player().stats().pieces, 1);
    assert_eq!(run.player().well().stack_height(), 2);
}

#[test]
fn the_coach_and_a_fumen_follow_undo_redo_and_edits() {
    let counts = |run: &Run| {
        let replay = run.recorder.replay();
        let turns = Transcript::read(replay).unwrap().turns;
        let pages = Fumen::from_replay(replay).unwrap().pages().len();
        (turns.iter().map(|turn| turn.piece).collect::<Vec<_>>(), pages)
    };
    let mut run = run(zen(""), "drop*4 undo*3 redo*2");
    assert_eq!(counts(&run), (vec![0, 1, 2], 3));
    assert_eq!(counts(run.paint(0, 0)), (vec![0, 1, 2], 3));
    assert_eq!(counts(run.play("undo drop")), (vec![0, 1, 2, 3], 4));
    assert_eq!(counts(run.play("undo").paint(0, 0).play("drop*2 undo")), (vec![3], 4));
    assert_eq!(counts(run.play("same-bag redo drop")), (vec![3], 4));
}

//! Reviews and verdicts.

use super::*;
use crate::mines::{Button, Spot};

fn on_board(board: &str) -> Recorder<Mines> {
    let layout: Layout = board.replace(' ', "\n").parse().unwrap();
    let mut recorder = Recorder::<Mines>::new(Config::fixed(&layout), 0);
    recorder.play(0, Action::Lay(layout));
    recorder
}

/// Plays `moves` such as `o11 f21 c11` (open, flag and chord at a column and row) on a board.
fn played(board: &str, moves: &str) -> Recorder<Mines> {
    let mut recorder = on_board(board);
    for (second, made) in (1..).zip(moves.split(' ')) {
        let action = match &made[..1] {
            "o" => Action::Open,
            "f" => Action::Flag,
            _ => Action::Chord,
        };
        recorder.play(second * 1000, action(at(&made[1..])));
    }
    recorder
}

fn reviewed(recorder: &Recorder<Mines>) -> Review {
    let review = review(recorder.replay(), &mut Budget::default());
    assert_eq!(review.verdict(), verdict(recorder.replay(), &mut Budget::default()));
    review
}

fn judged(board: &str, moves: &str) -> Verdict {
    reviewed(&played(board, moves)).verdict().unwrap()
}

#[test]
fn chances_to_win_equal_brute_force() {
    let mut causes = BTreeMap::new();
    for (seed, start) in (0..).zip(small_positions(1200, 9)) {
        let rng = &mut Rng::new(seed);
        let layout = random_layout(&start, rng, &mut Budget::default()).unwrap();
        let mine = layout.mines().nth(rng.below(layout.spec().mines()) as usize).unwrap();
        let mut recorder = start.play_on(layout).unwrap();
        let position = recorder.game().position();
        recorder.play(1000, Action::Open(mine));
        let review = reviewed(&recorder);
        let Some(verdict) = review.verdict() else { continue };
        assert_eq!(review.guesses(), [*verdict.guess()]);

        let layouts = all_layouts(&position);
        let closed = covered(&position);
        let wins = |cell| wins_after(position.size(), &layouts, cell, &closed);
        let best = closed.iter().map(|&cell| wins(cell)).max().unwrap();
        let [win_chance, best_win_chance] =
            [wins(mine), best].map(|wins| wins as f64 / layouts.len() as f64);
        let guess = verdict.guess();
        assert_eq!(guess.worth, Worth::Exact { win_chance, best_win_chance }, "{mine}\n{position}");
        assert_eq!(
            guess.better.map(wins),
            (wins(mine) < best).then_some(best),
            "{mine}\n{position}"
        );
        if wins(mine) == best || 100 * wins(mine) < 85 * best {
            assert_eq!(verdict.is_mistake(), wins(mine) < best, "{mine}\n{position}");
        }
        assert_eq!(guess.game_before(recorder.replay()).position(), position);
        *causes.entry(verdict.cause()).or_insert(0) += 1;
    }
    assert!(causes.len() == 4 && causes.values().all(|&count| count >= 20), "{causes:?}");
}

#[test]
fn shares_that_need_no_search_of_the_whole_board_equal_brute_force() {
    let budget = &mut Budget::default();
    let mut as_good_or_worse = [0; 2];
    for position in small_positions(4000, 9) {
        let mut supposer = supposer::Supposer::new(analysed(&position).field, budget).unwrap();
        let layouts = all_layouts(&position);
        let closed = covered(&position);
        let wins = |cell| wins_after(position.size(), &layouts, cell, &closed);
        let mut best = None;
        for &cell in &closed {
            let id = supposer.field.id(cell);
            let Some((worth, _)) = review::exact_share(&mut supposer, id, budget) else { continue };
            let best =
                *best.get_or_insert_with(|| closed.iter().map(|&cell| wins(cell)).max().unwrap());
            assert_eq!(worth, Worth::Share(wins(cell) as f64 / best as f64), "{cell}\n{position}");
            as_good_or_worse[usize::from(!worth.is_best())] += 1;
        }
    }
    assert!(as_good_or_worse.iter().all(|&count| count > 50), "{as_good_or_worse:?}");
}

#[test]
fn guesses_are_classed_and_losses_judged() {
    let check = |board, moves, guesses: &str, verdict: &str| {
        let review = reviewed(&played(board, moves));
        let listed = review.guesses().iter().map(|guess| format!("{} {}", guess.kind, guess.cell));
        assert_eq!(listed.collect::<Vec<_>>().join(" "), guesses);
        assert_eq!(review.verdict().map_or(String::new(), |verdict| verdict.to_string()), verdict);
    };
    check(".*...", "o11 o41 o31", "", "");
    check("*..", "o21 o31", "forced 3,1", "");
    check("*...", "o11", "forced 1,1", "Bad luck: you had to guess, and the risk at 1,1 was 25%.");
    check(".*...", "o11 o21", "needless 2,1", "A mistake: 2,1 was provably a mine.");
    check(
        "*....",
        "o21 o11",
        "needless 1,1",
        "A mistake: the risk at 1,1 was 50%, while 4,1 was provably safe.",
    );
    check(
        "*....",
        "o21 f31 c21",
        "needless 1,1",
        "A wrong flag: the chord that opened 1,1 trusted the flag at 3,1, which was only a guess.",
    );
    check(
        ".*.",
        "o21",
        "poor 2,1",
        "There was a better guess: 2,1 risked 33%, against 33% at 1,1. That cut the chance to win from 67% to 33%.",
    );
}

#[test]
fn a_loss_names_what_was_missed() {
    let check = |board, moves, cause, to_explain, missed| {
        let verdict = judged(board, moves);
        assert_eq!(
            (verdict.cause(), verdict.to_explain(), verdict.missed()),
            (cause, at(to_explain), missed)
        );
        assert_eq!(verdict.is_mistake(), cause != Cause::BadLuck);
        verdict
    };
    let wall = ".*.*. ..... .....";
    let mine = check(wall, "o13 o41", Cause::CertainMine, "41", Some(Pattern::OneTwoOne));
    assert!(!mine.is_before_opening());
    let chord = check(wall, "o13 f11 o12", Cause::WrongFlag, "11", Some(Pattern::OneTwoOne));
    assert_eq!(
        (chord.guess().chord, chord.guess().wrong_flags().collect()),
        (Some(at("12")), [at("11")].to_vec())
    );
    check("*....", "o21 o11", Cause::NeedlessGuess, "41", Some(Pattern::MineCount));
    assert!(check("*..", "o21 o11", Cause::BadLuck, "11", None).is_before_opening());
}

#[test]
fn a_wrong_flag_that_made_a_plain_click_look_safe_is_the_cause() {
    let blamed = |board, moves| {
        let verdict = judged(board, moves);
        (verdict.cause(), verdict.misleading_number(), verdict.wrong_flags().collect::<Vec<_>>())
    };
    let wall = ".*.*. ..... .....";
    assert_eq!(
        blamed(wall, "o13 f11 o21"),
        (Cause::WrongFlag, Some(at("12")), [at("11")].to_vec())
    );
    assert_eq!(
        judged(wall, "o13 f11 o21").to_string(),
        "A wrong flag: the click that opened 2,1 trusted the flag at 1,1, which was on a provably safe cell."
    );
    // By the flag the middle 2 needs one more mine, and the first 2 shows where that is.
    assert_eq!(
        blamed("**.** ..... .....", "o13 f31 o41"),
        (Cause::WrongFlag, Some(at("32")), [at("31")].to_vec())
    );
    // A wrong flag that had no part in it is not blamed, and neither is one side of a 50/50.
    assert_eq!(blamed(wall, "o13 f11 o41"), (Cause::CertainMine, None, Vec::new()));
    assert_eq!(blamed("*..", "o21 f31 o11"), (Cause::BadLuck, None, Vec::new()));
}

#[test]
fn a_slip_needs_a_sign_that_the_safe_cell_was_meant() {
    let check = |down: u16, up: u16, cause| {
        let mut recorder = played(".*.*. ..... .....", "o13");
        recorder.play(2000, Action::Press(Button::Left, Some(Spot { x: down, y: 8 })));
        recorder.play(2050, Action::Release(Button::Left, Some(Spot { x: up, y: 8 })));
        let verdict = reviewed(&recorder).verdict().unwrap();
        assert_eq!(verdict.cause(), cause);
        verdict.guess().better
    };
    check(24, 24, Cause::CertainMine);
    assert_eq!(check(30, 30, Cause::Slip), Some(at("31")));
    assert_eq!(check(8, 22, Cause::Slip), Some(at("11")));
}

/// Opens `fatal` on a wide board that begins with `rows`. It has far too many layouts to search.
fn lose_on_a_wide_board(rows: &str, fatal: &str) -> Guess {
    let rows: Vec<String> = rows.split(' ').map(|start| format!("{start:.<30}")).collect();
    let start = position(&format!("30x{}/30 {}", rows.len(), rows.join(" ")));
    let mut layouts = (0..)
        .map(|seed| random_layout(&start, &mut Rng::new(seed), &mut Budget::default()).unwrap());
    let mut recorder =
        start.play_on(layouts.find(|layout| layout.is_mine(at(fatal))).unwrap()).unwrap();
    recorder.play(1000, Action::Open(at(fatal)));
    *reviewed(&recorder).verdict().unwrap().guess()
}

#[test]
fn a_guess_that_nothing_can_resolve_is_no_mistake_while_other_cells_are_safe() {
    // The third column is all mines, and the 3 beyond it proves safe cells.
    let pair = lose_on_a_wide_board(".. 14.3 03 02", "11");
    assert_eq!((pair.kind, pair.worth, pair.better), (GuessKind::Forced, Worth::Share(1.0), None));
    let elsewhere = lose_on_a_wide_board(".. 14.3 03 02", "91");
    assert!(elsewhere.is_mistake() && !elsewhere.worth.is_exact(), "{elsewhere:?}");
}

#[test]
fn a_sealed_region_is_judged_exactly_on_any_board() {
    // Mines wall in the corner, where one of three cells is a mine and none can tell which.
    let corner = lose_on_a_wide_board("...20 .6.30 ...20 23210", "11");
    assert_eq!((corner.kind, corner.worth), (GuessKind::Forced, Worth::Share(1.0)));
}

#[test]
fn elsewhere_a_forced_guess_is_estimated() {
    let poor = lose_on_a_wide_board("2 . . .", "21");
    assert!(matches!(poor.worth, Worth::Estimate(0.3..0.6)) && poor.is_mistake(), "{poor:?}");
    let fair = lose_on_a_wide_board("2 . . .", "14");
    assert!(matches!(fair.worth, Worth::Estimate(0.85..)) && !fair.is_mistake(), "{fair:?}");
}

#[test]
fn survival_counts_the_cells_of_a_chord_together() {
    let review = reviewed(&played(".* ..", "o11 f21 c11"));
    let survival: Vec<String> = review.survival().iter().map(|it| format!("{it:.3}")).collect();
    assert_eq!(survival, ["0.667", "0.333"]);
}

#[test]
fn a_guess_knows_the_moment_before_it() {
    let before = judged("*..", "o21 f31 o11").guess().before;
    assert_eq!((before.time, before.moves), (3000, 3));
}

#[test]
fn a_review_with_no_budget_blames_nobody() {
    let verdict =
        review(played("*....", "o21 o11").replay(), &mut Budget::new(0)).verdict().unwrap();
    assert_eq!(verdict.to_string(), "Too tangled to judge: the risk at 1,1 was about 50%.");
    assert!(!verdict.is_mistake());
}

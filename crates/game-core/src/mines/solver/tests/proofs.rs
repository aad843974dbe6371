//! Proofs, explanations and hints.

use super::*;

fn explained(position: &Position, cell: Cell) -> Explanation {
    explain(position, &[], cell, &mut Budget::default()).unwrap()
}

#[track_caller]
fn proof(picture: &str, cell: &str) -> Proof {
    match explained(&position(picture), at(cell)) {
        Explanation::Certain(proof) => proof,
        other => panic!("{other}"),
    }
}

fn claims(step: &Step) -> impl Iterator<Item = (Cell, bool)> {
    step.safe.iter().map(|&cell| (cell, false)).chain(step.mines.iter().map(|&cell| (cell, true)))
}

/// Holds each step against every layout of its numbers that has the cells it relies on.
fn check_steps(position: &Position, proof: &Proof) {
    let size = position.size();
    let mut known = BTreeMap::new();
    for step in proof.steps() {
        let numbers: Vec<Cell> = step.numbers.iter().map(|number| number.cell).collect();
        let has = |layout: u32, cell, is_mine| (layout & bit(size, cell) != 0) == is_mine;
        let mut layouts = fitting(position, &numbers, step.count.map(|_| position.spec().mines()));
        layouts
            .retain(|&layout| step.relies_on.iter().all(|&cell| has(layout, cell, known[&cell])));
        let holds = |&layout: &u32| claims(step).all(|(cell, is_mine)| has(layout, cell, is_mine));
        assert!(!layouts.is_empty() && layouts.iter().all(holds), "{step}\n{position}");
        for number in &step.numbers {
            let told = (usize::from(number.needs), number.unknown.clone());
            assert_eq!(told, still_needs(position, number.cell, &known), "{step}\n{position}");
            assert_eq!(Some(number.shows), position.number(number.cell));
        }
        for (cell, is_mine) in claims(step) {
            assert_eq!(known.insert(cell, is_mine), None, "{cell} is proved twice\n{position}");
        }
    }
    assert_eq!(known[&proof.cell()], proof.is_mine());
    let mut needed = alloc::vec![proof.cell()];
    for step in proof.steps().iter().rev() {
        assert!(claims(step).any(|(cell, _)| needed.contains(&cell)), "idle: {step}\n{position}");
        needed.extend(&step.relies_on);
    }
}

/// The most numbers in any step, or 9 for the mine count.
fn widest(proof: &Proof) -> usize {
    let width = |step: &Step| if step.count.is_some() { 9 } else { step.numbers.len() };
    proof.steps().iter().map(width).max().unwrap()
}

#[test]
fn every_cell_is_explained_in_steps_that_are_true_small_and_needed() {
    let mut widths = [0; 10];
    for position in small_positions(1400, 11) {
        let analysis = analysed(&position);
        let short = [1, 2].map(|most| by_short_steps(&position, most));
        let by_numbers = fitting(&position, &open_cells(&position), None);
        for cell in covered(&position) {
            match explained(&position, cell) {
                Explanation::Certain(proof) => {
                    check_steps(&position, &proof);
                    let fewest = short.iter().position(|proved| proved.contains_key(&cell));
                    assert_eq!(
                        widest(&proof).min(3),
                        fewest.unwrap_or(2) + 1,
                        "{cell}\n{position}"
                    );
                    let is_mine = |layout: &u32| layout & bit(position.size(), cell) != 0;
                    let needs_count = by_numbers.iter().any(|it| is_mine(it) != proof.is_mine());
                    assert_eq!(proof.needs_mine_count(), needs_count, "{cell}\n{position}");
                    widths[widest(&proof)] += 1;
                }
                Explanation::Uncertain { odds, with_mine, without_mine, .. } => {
                    assert_eq!(Some(odds), analysis.odds(cell));
                    assert!(with_mine.is_mine(cell) && position.agrees_with(&with_mine));
                    assert!(!without_mine.is_mine(cell) && position.agrees_with(&without_mine));
                }
                other => panic!("{other}\n{position}"),
            }
        }
    }
    assert!([1, 2, 3, 9].iter().all(|&width| widths[width] >= 10), "{widths:?}");
}

#[test]
fn a_hint_is_the_easiest_kind_there_is() {
    for position in small_positions(700, 11) {
        let Hint::Safe(proof) = hint(&position, at("11"), &mut Budget::default()).unwrap() else {
            assert_eq!(analysed(&position).safe().next(), None);
            continue;
        };
        check_steps(&position, &proof);
        let finds_safe = |&most: &usize| by_short_steps(&position, most).values().any(|mine| !mine);
        assert_eq!(widest(&proof).min(3), (1..=2).find(finds_safe).unwrap_or(3), "{position}");
    }
}

#[test]
fn patterns_have_the_names_that_players_use() {
    let check = |picture, cell, name: &str| {
        let proof = proof(picture, cell);
        let step = proof.steps().iter().max_by_key(|step| step.pattern).unwrap();
        assert_eq!((step.pattern.to_string().as_str(), step.is_reduction()), (name, false));
    };
    check("5x2/3 ..... 11...", "31", "1-1");
    check("6x2/2 ...... 012210", "41", "a number that needs all its cells");
    check("8x2/4 ........ 11122111", "51", "1-2-2-1");
    check("5x2/2 ..... 11211", "41", "1-2-1");
    check("5x2/4 ..... .123.", "41", "1-2");
    check("4x3/2 .... .1.. .11.", "21", "triangle");
    check("3x3/1 ... .1. .1.", "21", "hole");
}

#[test]
fn a_pair_step_holds_all_that_a_drawing_needs() {
    let proof = proof("5x2/2 ..... 11211", "41");
    let [step] = proof.steps() else { panic!("{proof:?}") };
    let read = step.numbers.iter().map(|number| (number.cell, number.needs, &number.unknown[..]));
    assert_eq!(
        read.collect::<Vec<_>>(),
        [
            (at("22"), 1, &["11", "21", "31"].map(at)[..]),
            (at("32"), 2, &["21", "31", "41"].map(at))
        ]
    );
    assert_eq!(step.shared, ["21", "31"].map(at));
    assert_eq!(
        [&step.safe, &step.mines, &step.rest_of_pattern],
        [&[at("11")], &[at("41")], &[at("42")]]
    );
    assert_eq!(
        step.to_string(),
        "4,1 is a mine, and 1,1 is safe: the 2 at 3,2 needs 2, and can get only 1 from the cells it shares \
         with the 1 at 2,2, which then has all that it needs."
    );
}

#[test]
fn right_flags_fold_the_steps_that_prove_them() {
    let mut proof = proof("6x1/2 1.1...", "41");
    for (flag, folded) in [("21", [true, false]), ("61", [false, false])] {
        proof.fold(&[at(flag)]);
        assert_eq!(proof.steps().iter().map(|step| step.folded).collect::<Vec<_>>(), folded);
    }
}

#[test]
fn right_flags_reduce_a_pattern_to_the_one_that_the_player_sees() {
    let position = position("4x4/3 .... 221. .11. 111.");
    let explained = explain(&position, &[at("13")], at("31"), &mut Budget::default());
    let Ok(Explanation::Certain(proof)) = explained else { panic!("{explained:?}") };
    let seen = proof.unfolded_steps().map(|step| (step.pattern, step.is_reduction()));
    assert_eq!(seen.collect::<Vec<_>>(), [(Pattern::OneOne, true)]);
    check_steps(&position, &proof);
}

#[test]
fn flags_right_or_wrong_never_make_a_step_false() {
    let rng = &mut Rng::new(1);
    for position in small_positions(700, 11) {
        let analysis = analysed(&position);
        let mut flags = covered(&position);
        flags.retain(|&cell| {
            rng.below(10) < if analysis.odds(cell) == Some(Odds::Mine) { 8 } else { 1 }
        });
        let hint = hint_with_flags(&position, &flags, at("11"), &mut Budget::default()).unwrap();
        let has_wrong_flag = analysis.safe().any(|cell| flags.contains(&cell));
        assert_eq!(matches!(hint, Hint::WrongFlag(_)), has_wrong_flag, "{flags:?}\n{position}");
        if let Some(proof) = hint.proof() {
            check_steps(&position, proof);
            assert_eq!(flags.contains(&proof.cell()), has_wrong_flag);
        }
    }
}

#[test]
fn a_hint_takes_a_wrong_flag_then_the_easiest_cell_then_the_nearest() {
    let position = position("9x1/3 1.1...1.1");
    let check = |flags: &[&str], near, is_wrong_flag, cell| {
        let flags: Vec<Cell> = flags.iter().map(|flag| at(flag)).collect();
        let hint = hint_with_flags(&position, &flags, at(near), &mut Budget::default()).unwrap();
        assert_eq!(
            (matches!(hint, Hint::WrongFlag(_)), hint.cell()),
            (is_wrong_flag, Some(at(cell)))
        );
        hint
    };
    check(&[], "11", false, "41");
    check(&[], "91", false, "61");
    check(&["21", "61"], "11", true, "61");
    let flagged = check(&["81"], "11", false, "61");
    assert_eq!(flagged.numbers(), [at("71")]);
    assert_eq!(flagged.region(position.size()), Some((at("51"), at("81"))));
}

#[test]
fn hints_read_as_one_sentence() {
    let check = |picture, sentence: &str| {
        let hint = hint(&position(picture), Cell::new(0, 0), &mut Budget::default()).unwrap();
        assert_eq!(hint.to_string(), sentence);
    };
    check("3x1/1 0..", "2,1 is safe: the 0 at 1,1 touches no mine.");
    check("6x1/2 1.1...", "4,1 is safe: the 1 at 3,1 already has its mine at 2,1.");
    check("4x1/1 1...", "3,1 is safe: every mine is already accounted for.");
    check(
        "4x1/1 .1..",
        "4,1 is safe: one mine is left to find, and no fewer will do for the 1 at 2,1.",
    );
    check(
        "6x1/3 .1.1..",
        "3,1 is safe: 3 mines are left to find, and at most 2 of them can touch the 1 at 2,1 and the 1 at 4,1.",
    );
    check("3x1/1 .1.", "No cell is certainly safe; the best guess is 1,1, where the risk is 50%.");
    check("2x1/1 1.", "Every safe cell is open.");
}

#[test]
fn with_no_budget_it_says_what_it_could_not_settle() {
    let explained =
        |picture, cell| explain(&position(picture), &[], at(cell), &mut Budget::new(0)).unwrap();
    assert_eq!(
        explained("4x1/1 .1..", "41").to_string(),
        "This board is too tangled to settle 4,1; the risk there is about 33%."
    );
    assert_eq!(
        explained("3x1/1 0..", "21").to_string(),
        "2,1 is safe: every layout that fits the numbers says so."
    );
}

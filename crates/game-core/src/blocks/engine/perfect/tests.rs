use super::super::tests::{field, pieces};
use super::*;
use crate::Rng;
use crate::blocks::Piece;

const FOUR_ROWS: PerfectClear = PerfectClear { rows: 4, steps: 10_000_000 };
const OPENER: &str = "#####...../######..../#######.../######....";

fn solved(rows: &str, pattern: &str) -> Result<u64, PerfectClearError> {
    FOUR_ROWS.solved(&field(rows), &pattern.parse().unwrap(), |_| {})
}

fn clears(mut view: View, solution: &[Placement]) -> bool {
    solution.iter().all(|&placement| view.allows(placement) && view.play(placement).is_some())
        && view.field == Field::EMPTY
}

/// Tries everything, with no pruning and no memory.
fn plain_search(view: &View, rows: usize) -> bool {
    view.spots().into_iter().map(Placement::at).any(|placement| {
        let mut view = view.clone();
        placement.pose.cells().iter().all(|cell| cell.y < rows as i16)
            && view.play(placement).is_some_and(|clear| {
                clear.perfect || plain_search(&view, rows - usize::from(clear.lines))
            })
    })
}

#[test]
fn the_opener_has_its_well_known_rate() {
    assert_eq!(solved("####....##/####...###/####..####/####...###", "*p4"), Ok(514));
}

#[test]
fn pieces_out_of_reach_only_multiply_the_count() {
    assert_eq!(solved(OPENER, "I,*p4,*p7"), solved(OPENER, "I,*p4").map(|count| count * 5040));
}

#[test]
fn a_solution_is_found_just_when_there_is_one() {
    let mut rng = Rng::new(3);
    let mut found = 0;
    for _ in 0..120 {
        let mut queue = Piece::ALL;
        rng.shuffle(&mut queue);
        let mut view = View::new(field(OPENER), &queue[..5]);
        view.can_hold = rng.below(3) > 0;
        let solution = FOUR_ROWS.solution(&view).unwrap();
        assert_eq!(solution.is_some(), plain_search(&view, 4), "{queue:?}");
        if let Some(solution) = solution {
            assert!(clears(view, &solution), "{queue:?}");
            found += 1;
        }
    }
    assert!((20..100).contains(&found), "{found}");
}

#[test]
fn a_hint_takes_the_lowest_clear() {
    for (rows, queue, length) in [
        ("", "OOOOOI", Some(5)),
        ("######....", "IOOOOO", Some(1)),
        ("########../########../########../########../########../########..", "OOO", Some(3)),
        ("", "SZSZSZ", None),
        ("#.........", "IOTSZJ", None),
    ] {
        let view = View::new(field(rows), pieces(queue));
        let hint = PerfectClear::hint(&view, 100_000);
        assert_eq!(hint.as_ref().map(Vec::len), length, "{queue} over {rows}");
        assert!(hint.is_none_or(|solution| clears(view, &solution)));
    }
}

#[test]
fn questions_without_an_answer_are_refused() {
    use PerfectClearError::*;
    assert_eq!(solved("#.........", "*p7"), Err(Uneven { rows: 4, cells: 39 }));
    assert_eq!(solved("", "*p7"), Err(TooFewPieces { needed: 10, found: 7 }));
    assert_eq!(solved(&"#........./".repeat(5), "*p7"), Err(TooHigh { rows: 4 }));
    let empty = Field::EMPTY;
    let pattern = "*p7,*p4".parse().unwrap();
    assert_eq!(
        PerfectClear { rows: 4, steps: 1000 }.solved(&empty, &pattern, |_| {}),
        Err(OutOfSteps)
    );
    assert_eq!(PerfectClear { rows: 7, steps: 1000 }.solved(&empty, &pattern, |_| {}), Err(Rows));
}

#[test]
fn patterns_count_their_queues() {
    use PatternError::*;
    for (typed, expected) in [
        ("tio", Ok(1)),
        ("I, *P4", Ok(840)),
        ("*!", Ok(5040)),
        ("[SZT]p2,[^I],*", Ok(6 * 6 * 7)),
        (",", Err(Empty)),
        ("TX", Err(Symbol('X'))),
        ("[SZ", Err(Brackets)),
        ("[]", Err(Brackets)),
        ("*p", Err(Count { most: 7 })),
        ("[SZ]p99999999999999999999999", Err(Count { most: 2 })),
        ("*!*!*!*!", Err(TooLarge)),
    ] {
        assert_eq!(typed.parse().map(|pattern: Pattern| pattern.queues()), expected, "{typed}");
    }
}

#[test]
fn a_queue_is_picked_from_all_of_a_pattern() {
    let pattern: Pattern = "I,[SZT]p2".parse().unwrap();
    let mut rng = crate::Rng::new(1);
    let letters = |_| {
        pattern.pick(&mut rng).into_iter().map(Piece::letter).collect::<alloc::string::String>()
    };
    let picked: alloc::collections::BTreeSet<_> = (0..100).map(letters).collect();
    assert!(picked.iter().eq(["IST", "ISZ", "ITS", "ITZ", "IZS", "IZT"]));
}

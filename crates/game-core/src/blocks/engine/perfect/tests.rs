use alloc::string::ToString;

use super::super::tests::{field, pieces};
use super::*;
use crate::Rng;
use crate::blocks::Piece;

const FOUR_ROWS: PerfectClear = PerfectClear::new(4, 10_000_000);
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
    assert_eq!(PerfectClear::new(4, 1000).solved(&empty, &pattern, |_| {}), Err(OutOfSteps));
    assert_eq!(PerfectClear::new(9, 1000).solved(&empty, &pattern, |_| {}), Err(Rows));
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

#[test]
fn several_patterns_count_each_queue_once() {
    let queues =
        |typed: &str| typed.parse::<Pattern>().map(|it| it.queues()).map_err(|it| it.to_string());
    for (typed, expected) in [
        ("S,*p2\nZ,*p2", 84),
        ("S,*p2;Z,*p2;", 84),
        ("*p3;S,*p2", 210 + 12),
        ("*p2;*p2;SZ", 42),
        ("\u{FEFF}```text\r\n# two\r\n\r\n's,*P2' # held; or not\r\nz *p2\r\n```", 84),
        ("#Q=[T](S)Z;done\nIOL", 2),
    ] {
        assert_eq!(queues(typed), Ok(expected), "{typed}");
    }
    for (typed, expected) in [
        ("SZ\n\nSZT", "line 3: a pattern of 3 pieces follows one of 2"),
        ("SZ\nS9", "line 2: '9' is out of place"),
        ("# nothing", "the pattern names no piece"),
        ("*!,*!;*!,*!", "the patterns are too many"),
        (&" ".repeat(3 << 20), "the patterns are too many"),
    ] {
        assert!(queues(typed).unwrap_err().starts_with(expected), "{:?}", queues(typed));
    }
}

#[test]
fn several_patterns_are_solved_and_picked_from_as_one() {
    let each = |pattern| solved(OPENER, pattern).unwrap();
    assert_eq!(each("I,*p4;T,*p4;[IT],*p4"), each("I,*p4") + each("T,*p4"));
    assert_eq!(each("I,*p4,[SZ];I,*p4,[ZT]"), 3 * each("I,*p4"));

    let pattern: Pattern = "S[SZ];[SZ]Z".parse().unwrap();
    let mut rng = Rng::new(1);
    let picked: alloc::collections::BTreeSet<_> = (0..50).map(|_| pattern.pick(&mut rng)).collect();
    assert!(picked.into_iter().eq(["SS", "SZ", "ZZ"].map(pieces)));
    assert_eq!("SZ;S,Z".parse::<Pattern>().unwrap().single(), Some(pieces("SZ")));
}

#[test]
fn without_hold_the_pieces_come_in_order() {
    let search = PerfectClear { may_hold: false, ..PerfectClear::new(2, 1000) };
    let well = field("######..../######....");
    assert_eq!(search.solved(&well, &"[TI],I,I".parse().unwrap(), |_| {}), Ok(1));
    assert_eq!(search.solution(&View::new(well, pieces("OTO"))), Ok(None));
    assert!(
        PerfectClear::new(2, 1000).solution(&View::new(well, pieces("OTO"))).unwrap().is_some()
    );
}

#[test]
fn a_tall_clear_is_found_just_when_there_is_one() {
    let mut rng = Rng::new(5);
    let mut found = 0;
    for (rows, well) in
        [(7, "#######.../".repeat(2) + &"########../".repeat(5)), (8, "####..####/".repeat(8))]
    {
        for _ in 0..40 {
            let queue: Vec<_> = (0..5).map(|_| Piece::ALL[rng.below(7) as usize]).collect();
            let view = View::new(field(&well), queue);
            let solution = PerfectClear::new(rows, 1_000_000).solution(&view).unwrap();
            assert_eq!(solution.is_some(), plain_search(&view, rows.into()), "{:?}", view.queue);
            found += usize::from(solution.is_some_and(|solution| clears(view, &solution)));
        }
    }
    assert!((10..70).contains(&found), "{found}");
}

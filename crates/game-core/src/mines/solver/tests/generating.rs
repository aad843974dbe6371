//! No-guess and graded boards.

use super::*;
use crate::mines::Grade;

#[test]
fn cancelling_ends_an_endless_search() {
    let polls = core::cell::Cell::new(0);
    let cancelled = || polls.replace(polls.get() + 1) >= 5;
    let budget = &mut Budget::new(u64::MAX).cancel_when(&cancelled);
    let refusal =
        no_guess_layout(spec("3x3/7"), Cell::new(1, 1), &mut Rng::new(0), budget).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "found no 3x3 board with 7 mines that needs no guess; try fewer mines"
    );
    assert!(budget.is_spent());
}

/// Plays from fresh positions alone, so it shares no state with the generator.
fn logic_clears(layout: &Layout, first: Cell) -> bool {
    let size = layout.size();
    let mut open = alloc::vec![false; size.area()];
    let mut safe = alloc::vec![first];
    while !safe.is_empty() {
        for cell in safe {
            open[size.index(cell)] = true;
        }
        let seen = |cell| if open[size.index(cell)] { layout.number(cell) } else { None };
        safe = analysed(&Position::from_fn(layout.spec(), seen)).safe().collect();
    }
    size.cells().all(|cell| open[size.index(cell)] != layout.is_mine(cell))
}

#[test]
fn no_guess_boards_need_no_guess() {
    let boards = [
        "9x9/10",
        "30x16/99",
        "30x16/130",
        "30x16/170",
        "30x16/300",
        "60x60/720",
        "1x9/3",
        "3x3/8",
        "5x5/15",
    ];
    for (spec, seed) in
        boards.map(spec).into_iter().flat_map(|spec| (0..6).map(move |seed| (spec, seed)))
    {
        let first = spec.size().cell(Rng::new(seed).below(spec.size().area() as u32) as usize);
        let generate = || no_guess_layout(spec, first, &mut Rng::new(seed), &mut Budget::default());
        let layout = generate().unwrap();
        assert!(layout.spec() == spec && logic_clears(&layout, first), "from {first}:\n{layout}");
        assert_eq!(generate(), Ok(layout));
    }
}

#[test]
fn a_level_keeps_the_first_fair_draw_that_needs_no_guess() {
    let first = Cell::new(3, 3);
    for (level, seed) in Level::ALL.iter().flat_map(|level| (0..8).map(move |seed| (level, seed))) {
        let rng = &mut Rng::new(seed);
        let mut draws = core::iter::repeat_with(|| {
            Layout::random(level.spec(), first, FirstClick::Opening, rng)
        });
        let generated =
            no_guess_layout(level.spec(), first, &mut Rng::new(seed), &mut Budget::default());
        assert_eq!(generated.ok(), draws.find(|layout| logic_clears(layout, first)));
    }
}

/// Opens what steps of at most `most` numbers prove, and tells whether that wins.
fn short_steps_clear(layout: &Layout, first: Cell, most: usize) -> bool {
    let mut position = Position::covered(layout.spec());
    let mut safe = alloc::vec![first];
    while !safe.is_empty() {
        for cell in safe {
            position.set(cell, layout.number(cell));
        }
        let proved = by_short_steps(&position, most);
        safe = proved.into_iter().filter(|&(_, is_mine)| !is_mine).map(|(cell, _)| cell).collect();
    }
    covered(&position).len() == layout.spec().mines() as usize
}

#[test]
fn grades_mean_what_they_say() {
    for (board, seed) in
        [("9x9/10", 0), ("9x9/10", 1), ("16x16/40", 2), ("30x16/99", 3), ("14x12/48", 4)]
    {
        for &wanted in Grade::ALL {
            let first = Cell::new(3, 3);
            let budget = &mut Budget::default();
            let layout =
                graded_layout(spec(board), first, wanted, &mut Rng::new(seed), budget).unwrap();
            let cleared = [1, 2].map(|most| short_steps_clear(&layout, first, most));
            assert_eq!(
                cleared,
                [wanted == Grade::Easy, wanted != Grade::Hard],
                "{wanted}\n{layout}"
            );
            assert!(logic_clears(&layout, first), "{layout}");
            assert_eq!(grade(&layout, first, budget), Some(wanted));
        }
    }
}

#[test]
fn a_grade_that_no_board_has_is_refused() {
    let budget = &mut Budget::new(100_000);
    let refusal = graded_layout(spec("3x3/8"), at("22"), Grade::Hard, &mut Rng::new(0), budget);
    assert_eq!(
        refusal.unwrap_err().to_string(),
        "found no 3x3 board with 8 mines that needs no guess and is hard; try another grade, size or number of mines"
    );
    assert_eq!(grade(&"*..".parse().unwrap(), at("21"), &mut Budget::default()), None);
}

//! The solver against brute force, and against pictures.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::counter::Counter;
use super::field::Field;
use super::path_count::{PathCount, Risks};
use super::weight::{Weight, Wide};
use super::*;
use crate::mines::{Action, Cell, Config, FirstClick, Layout, Level, Mines, Position, Size, Spec};
use crate::{Recorder, Rng};

/// A position written on one line, with spaces between the header and the rows.
fn position(picture: &str) -> Position {
    picture.replace(' ', "\n").parse().unwrap()
}

fn spec(text: &str) -> Spec {
    text.parse().unwrap()
}

fn analysed(position: &Position) -> Analysis {
    analyse(position, &mut Budget::default()).unwrap()
}

/// `layout` with about `percent` of its safe cells open.
fn partly_open(layout: &Layout, percent: u32, rng: &mut Rng) -> Position {
    Position::from_fn(layout.spec(), |cell| {
        let number = layout.number(cell)?;
        (rng.below(100) < percent).then_some(number)
    })
}

/// Seeded positions on boards small enough for brute force.
fn small_positions(count: u64, max_covered: usize) -> impl Iterator<Item = Position> {
    let drawn = (0..).map(|seed| {
        let rng = &mut Rng::new(seed);
        let size = Size::new(2 + rng.below(6) as u16, 1 + rng.below(4) as u16).unwrap();
        let spec = Spec::new(size, 1 + rng.below(size.area() as u32 / 2)).unwrap();
        let layout = Layout::random(spec, Cell::new(0, 0), FirstClick::Safe, rng);
        partly_open(&layout, rng.below(90), rng)
    });
    drawn.filter(move |position| covered(position).len() <= max_covered).take(count as usize)
}

fn covered(position: &Position) -> Vec<Cell> {
    position.size().cells().filter(|&cell| position.number(cell).is_none()).collect()
}

/// A layout as a bit for each cell of the board.
fn bit(size: Size, cell: Cell) -> u32 {
    1 << size.index(cell)
}

fn shown(size: Size, layout: u32, cell: Cell) -> u8 {
    size.neighbours(cell).filter(|&near| layout & bit(size, near) != 0).count() as u8
}

/// Every set of covered cells that fits `numbers`, and the mine count if it is given.
fn fitting(position: &Position, numbers: &[Cell], mines: Option<u32>) -> Vec<u32> {
    let size = position.size();
    let all = covered(position).iter().fold(0, |set, &cell| set | bit(size, cell));
    let subsets =
        core::iter::successors(Some(all), |&set| set.checked_sub(1).map(|less| less & all));
    subsets
        .filter(|layout| mines.is_none_or(|mines| layout.count_ones() == mines))
        .filter(|&layout| {
            numbers.iter().all(|&at| position.number(at) == Some(shown(size, layout, at)))
        })
        .collect()
}

fn open_cells(position: &Position) -> Vec<Cell> {
    position.size().cells().filter(|&cell| position.number(cell).is_some()).collect()
}

fn all_layouts(position: &Position) -> Vec<u32> {
    fitting(position, &open_cells(position), Some(position.spec().mines()))
}

fn check_against_brute_force(position: &Position) {
    let layouts = all_layouts(position);
    let Ok(analysis) = analyse(position, &mut Budget::default()) else {
        return assert!(layouts.is_empty(), "possible:\n{position}");
    };
    assert!(!layouts.is_empty() && analysis.is_exact(), "impossible:\n{position}");
    for cell in covered(position) {
        let mined =
            layouts.iter().filter(|&layout| layout & bit(position.size(), cell) != 0).count();
        let agrees = match analysis.odds(cell).unwrap() {
            Odds::Safe => mined == 0,
            Odds::Mine => mined == layouts.len(),
            Odds::Exact(risk) => {
                (1..layouts.len()).contains(&mined)
                    && (risk - mined as f64 / layouts.len() as f64).abs() < 1e-12
            }
            Odds::Estimate(_) => false,
        };
        assert!(agrees, "{cell} is a mine in {mined} of {}:\n{position}", layouts.len());
    }
}

#[test]
fn odds_equal_brute_force() {
    small_positions(1500, 15).for_each(|position| check_against_brute_force(&position));
}

#[test]
fn a_changed_number_is_impossible_exactly_when_brute_force_says() {
    let rng = &mut Rng::new(1);
    for honest in small_positions(1500, 13) {
        let changed = honest.size().cell(rng.below(honest.size().area() as u32) as usize);
        let number =
            |cell| if cell == changed { Some(rng.below(4) as u8) } else { honest.number(cell) };
        check_against_brute_force(&Position::from_fn(honest.spec(), number));
    }
}

/// The most of `layouts` that any play wins after opening `cell`.
fn wins_after(size: Size, layouts: &[u32], cell: Cell, closed: &[Cell]) -> usize {
    let closed: Vec<Cell> = closed.iter().copied().filter(|&other| other != cell).collect();
    let wins_showing = |number| {
        let fits =
            |&layout: &u32| layout & bit(size, cell) == 0 && shown(size, layout, cell) == number;
        let left: Vec<u32> = layouts.iter().copied().filter(fits).collect();
        let is_safe = |&&next: &&Cell| left.iter().all(|layout| layout & bit(size, next) == 0);
        match closed.iter().find(is_safe) {
            _ if left.len() <= 1 => left.len(),
            Some(&safe) => wins_after(size, &left, safe, &closed),
            None => {
                closed.iter().map(|&next| wins_after(size, &left, next, &closed)).max().unwrap()
            }
        }
    };
    (0..=8).map(wins_showing).sum()
}

#[test]
fn the_best_guess_wins_as_often_as_perfect_play() {
    let mut guesses = 0;
    for position in small_positions(1200, 9) {
        let analysis = analysed(&position);
        if let (None, Some(best)) = (analysis.safe().next(), analysis.best(&mut Budget::default()))
        {
            let layouts = all_layouts(&position);
            let closed = covered(&position);
            let wins = |cell| wins_after(position.size(), &layouts, cell, &closed);
            assert_eq!(
                Some(wins(best)),
                closed.iter().map(|&cell| wins(cell)).max(),
                "{best}\n{position}"
            );
            guesses += 1;
        }
    }
    assert!(guesses > 300, "only {guesses} positions needed a guess");
}

#[test]
fn an_unavoidable_50_50_is_taken_before_a_safer_guess() {
    // The third column is all mines, so nothing will ever tell the top left pair apart.
    let rows = ["..", "14", "03", "02"].map(|start| format!("{start:.<30}"));
    let analysis = analysed(&position(&format!("30x4/15 {}", rows.join(" "))));
    let budget = &mut Budget::default();
    let pair = [Cell::new(0, 0), Cell::new(1, 0)];
    assert!(
        pair.contains(&analysis.best(budget).unwrap())
            && !pair.contains(&analysis.safest().unwrap())
    );

    let field = &analysis.field;
    let fifty_fifties =
        fifty_fifty::find(&mut supposer::Supposer::new(field.clone(), budget).unwrap(), budget)
            .unwrap();
    assert_eq!(fifty_fifties.unavoidable, pair.map(|cell| field.id(cell)));
    assert!((fifty_fifties.spared[field.id(Cell::new(15, 1))] - 0.5).abs() < 0.01);
}

#[test]
fn a_huge_board_neither_overflows_nor_underflows() {
    let corner = |cell: Cell| (cell == Cell::new(0, 0)).then_some(1);
    for mines in [2, 200_000, 999_996] {
        let analysis = analysed(&Position::from_fn(spec(&format!("1000x1000/{mines}")), corner));
        let interior = f64::from(mines - 1) / 999_996.0;
        assert!(
            matches!(analysis.odds(Cell::new(1, 1)), Some(Odds::Exact(risk)) if (risk * 3.0 - 1.0).abs() < 1e-12)
        );
        assert!(
            matches!(analysis.odds(Cell::new(9, 9)), Some(Odds::Exact(risk)) if (risk / interior - 1.0).abs() < 1e-12)
        );
    }
}

#[test]
fn counts_far_beyond_a_float_still_add_up_to_the_mines() {
    let pairs = |cell: Cell| (cell.y == 0 && cell.x % 5 % 2 == 1).then_some(1);
    let position = Position::from_fn(spec("1000x1000/400"), pairs);
    let analysis = analysed(&position);
    assert!(analysis.is_exact());
    assert_eq!(analysis.safe().count(), 0);
    let total: f64 =
        position.size().cells().filter_map(|cell| analysis.odds(cell)).map(Odds::risk).sum();
    assert!((total - 400.0).abs() < 1e-6, "{total}");
}

#[test]
fn a_chance_too_small_for_a_float_is_still_a_chance() {
    let tiny = (0..100).fold(Wide::of(1.0), |product, _| product * Wide::of(1e-6));
    assert!(path_count::risk(tiny, Wide::of(1.0)) > 0.0);
    assert!(path_count::risk(Wide::of(1.0), tiny) < 1.0);
}

#[test]
fn wide_weights_give_the_same_odds_as_floats() {
    let budget = &mut Budget::default();
    for seed in 0..100 {
        let rng = &mut Rng::new(seed);
        let layout = Layout::random(spec("40x24/300"), Cell::new(0, 0), FirstClick::Safe, rng);
        let field = Field::showing(&partly_open(&layout, 10, rng));
        let mut narrow = Counter::default();
        let mut wide = Risks::default();
        let ln_layouts = narrow.count(&field, budget).unwrap();
        let ln_wide = PathCount::<Wide>::default().count(
            &narrow.graph,
            narrow.rest(&field),
            &mut wide,
            budget,
        );
        assert!((ln_wide.unwrap() - ln_layouts).abs() < 1e-9);
        assert!(
            wide.of_group.iter().zip(&narrow.risks.of_group).all(|(a, b)| (a - b).abs() < 1e-12)
        );
    }
}

#[test]
fn a_board_too_tangled_to_count_keeps_what_is_plain() {
    let rng = &mut Rng::new(3);
    let on_lattice = |cell: Cell| cell.x % 2 == 1 && cell.y % 2 == 1;
    let size = Size::new(80, 80).unwrap();
    let layout = Layout::from_fn(size, |cell| !on_lattice(cell) && rng.below(5) < 2).unwrap();
    let position =
        Position::from_fn(
            layout.spec(),
            |cell| if on_lattice(cell) { layout.number(cell) } else { None },
        );
    let analysis = analysed(&position);
    assert!(!analysis.is_exact() && analysis.safe().count() > 50);
    assert!(
        analysis.safe().all(|cell| !layout.is_mine(cell))
            && analysis.mines().all(|cell| layout.is_mine(cell))
    );
}

#[test]
fn a_small_budget_gives_less_but_nothing_false() {
    let rng = &mut Rng::new(2);
    let layout = Layout::random(spec("40x40/330"), Cell::new(0, 0), FirstClick::Safe, rng);
    for (percent, steps) in [(5, 0), (5, 3_000), (30, 0), (30, 100_000), (60, 1_000)] {
        let position = partly_open(&layout, percent, rng);
        let analysis = analyse(&position, &mut Budget::new(steps)).unwrap();
        assert!(!analysis.is_exact(), "{percent}% open, {steps} steps");
        for cell in covered(&position) {
            match analysis.odds(cell).unwrap() {
                Odds::Safe => assert!(!layout.is_mine(cell)),
                Odds::Mine => assert!(layout.is_mine(cell)),
                odds => assert!(matches!(odds, Odds::Estimate(0.01..=0.99))),
            }
        }
        assert!(analysis.best(&mut Budget::new(steps)).is_some());
        let hint = hint(&position, Cell::new(0, 0), &mut Budget::new(steps)).unwrap();
        assert!(hint.cell().is_some());
    }
}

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

#[test]
fn hints_are_proofs_and_none_is_shorter() {
    for position in small_positions(700, 12) {
        let Hint::Safe(proof) = hint(&position, Cell::new(0, 0), &mut Budget::default()).unwrap()
        else {
            assert_eq!(analysed(&position).safe().next(), None);
            continue;
        };
        let size = position.size();
        let mined = |layouts: Vec<u32>| layouts.iter().fold(0, |any, layout| any | layout);
        let count = proof.needs_mine_count().then_some(position.spec().mines());
        let granted = proof
            .mines()
            .iter()
            .filter(|_| count.is_some())
            .fold(0, |set, &mine| set | bit(size, mine));
        let by_numbers_alone = fitting(&position, &open_cells(&position), None);
        assert!(by_numbers_alone.iter().all(|layout| layout & granted == granted), "{position}");
        let mut layouts = fitting(&position, proof.numbers(), count);
        layouts.retain(|layout| layout & granted == granted);
        assert_eq!(mined(layouts) & bit(size, proof.cell()), 0, "{proof}\n{position}");

        let open = open_cells(&position);
        let all = mined(fitting(&position, &[], None));
        if proof.numbers().len() > 2 || count.is_some() {
            for (&one, &other) in
                open.iter().flat_map(|one| open.iter().map(move |other| (one, other)))
            {
                assert_eq!(
                    mined(fitting(&position, &[one, other], None)),
                    all,
                    "{proof}\n{position}"
                );
            }
        }
    }
}

#[test]
fn hints_read_as_one_sentence() {
    let check = |picture, sentence: &str| {
        let hint = hint(&position(picture), Cell::new(0, 0), &mut Budget::default()).unwrap();
        assert_eq!(hint.to_string(), sentence);
    };
    check("3x1/1 0..", "2,1 is safe: the 0 at 1,1 touches no mine.");
    check(
        "6x1/2 1.1...",
        "4,1 is safe: the 1 at 3,1 already has its mine at 2,1, as the other marked number shows.",
    );
    check(
        "5x2/3 ..... 11...",
        "3,1 is safe: the 1 at 2,2 gets its mine from the cells it shares with the 1 at 1,2.",
    );
    check("4x1/1 1...", "3,1 is safe: every mine is already accounted for.");
    check(
        "4x1/1 .1..",
        "4,1 is safe: only one mine is left to find, and it is needed elsewhere by the marked number.",
    );
    check(
        "7x1/2 .1..1..",
        "7,1 is safe: only 2 mines are left to find, and they are needed elsewhere by the 2 marked numbers.",
    );
    check(
        "6x1/3 .1.1..",
        "3,1 is safe: 3 mines are left to find, and with one there the rest would not fit the 2 marked numbers.",
    );
    check("3x1/1 .1.", "No cell is certainly safe; the best guess is 1,1, where the risk is 50%.");
    check("2x1/1 1.", "Every safe cell is open.");
}

#[test]
fn only_proved_odds_print_as_certain() {
    let odds = [
        Odds::Safe,
        Odds::Exact(1e-9),
        Odds::Exact(0.004),
        Odds::Exact(0.996),
        Odds::Exact(0.9999),
        Odds::Estimate(0.2),
    ];
    assert_eq!(
        odds.map(|odds| odds.to_string()),
        ["0%", "under 0.1%", "0.4%", "99.6%", "over 99.9%", "about 20%"]
    );
}

/// Plays `moves` such as `o11 f21 c11` (open, flag and chord at a column and row) on a board.
fn reviewed(board: &str, moves: &str, steps: u64) -> Review {
    let layout: Layout = board.replace(' ', "\n").parse().unwrap();
    let mut recorder = Recorder::<Mines>::new(Config::fixed(&layout), 0);
    recorder.play(0, Action::Lay(layout));
    for (second, made) in (1..).zip(moves.split(' ').map(str::as_bytes)) {
        let cell = Cell::new((made[1] - b'1').into(), (made[2] - b'1').into());
        let action = match made[0] {
            b'o' => Action::Open,
            b'f' => Action::Flag,
            _ => Action::Chord,
        };
        recorder.play(second * 1000, action(cell));
    }
    review(recorder.replay(), &mut Budget::new(steps))
}

#[test]
fn guesses_are_classed_and_losses_judged() {
    let check = |board, moves, guesses: &str, verdict: &str| {
        let review = reviewed(board, moves, Budget::DEFAULT_STEPS);
        let listed = review.guesses().iter().map(|guess| format!("{} {}", guess.kind, guess.cell));
        assert_eq!(listed.collect::<Vec<_>>().join(" "), guesses);
        assert_eq!(review.verdict().map_or(String::new(), |verdict| verdict.to_string()), verdict);
        assert_eq!(
            review.verdict().is_some_and(|verdict| verdict.is_mistake()),
            verdict.contains("mistake")
        );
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
        "A mistake: the risk at 1,1 was 50%, while 4,1 was provably safe.",
    );
    check(
        ".*....... *.......*",
        "o11 o21",
        "poor 2,1",
        "A poor guess: the risk at 2,1 was 67%, but only 7% at 9,1.",
    );
    // The 50/50 at the left must be faced some time, so it is no fault to face it now.
    check(
        "*.*.*.... ..*.*...*",
        "o41 o42 o21 o22 o12",
        "poor 4,2 forced 2,1 forced 2,2 forced 1,2",
        "",
    );
}

#[test]
fn a_guess_knows_the_moment_before_it() {
    let before = reviewed("*..", "o21 f31 o11", Budget::DEFAULT_STEPS).guesses()[0].before;
    assert_eq!((before.time, before.moves), (3000, 3));
}

#[test]
fn a_review_with_no_budget_blames_nobody() {
    let verdict = reviewed("*....", "o21 o11", 0).verdict().unwrap();
    assert_eq!(verdict.to_string(), "Too tangled to judge: the risk at 1,1 was about 50%.");
}

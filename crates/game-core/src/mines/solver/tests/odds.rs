//! Odds and the best guess.

use super::super::counter::Counter;
use super::super::field::Field;
use super::super::path_count::{PathCount, Risks};
use super::super::weight::{Weight, Wide};
use super::*;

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

use super::super::View;
use super::{Digger, GarbageRows};
use crate::blocks::Piece::{I, J, L, O, S, T, Z};

const CHEESE: &str = "###.######/#######.##/.#########/#####.####/##.#######";

#[test]
fn a_plan_can_be_played_to_its_end() {
    let mut view = View::new(CHEESE.parse().unwrap(), [S, Z, O, T, L, J]);
    let mut garbage = GarbageRows::new(5);
    let plan = Digger::new().plans(&view, garbage, 100).remove(0);
    assert_eq!(plan.placements.len(), 5);
    for placement in plan.placements {
        assert!(view.allows(placement));
        garbage = garbage.after(&view.field, placement);
        view.play(placement).unwrap();
    }
    assert!(garbage.count() <= 3, "{}", view.field);
}

#[test]
fn the_last_row_is_cleared_at_once() {
    let view = View::new("#########.".parse().unwrap(), [O, I, T, L]);
    let plans = Digger::new().plans(&view, GarbageRows::new(1), 50);
    let [only] = plans[0].placements[..] else { panic!("{:?}", plans[0]) };
    assert_eq!(GarbageRows::new(1).after(&view.field, only).count(), 0);
}

#[test]
fn a_covered_hole_needs_more_pieces() {
    let needs = |residue: &str| {
        let view = View::new(alloc::format!("{residue}/{CHEESE}").parse().unwrap(), [T, O]);
        Digger::new().plans(&view, GarbageRows::new(5), 50)[0].pieces
    };
    assert!(needs("..####..../..####....") > needs("........##/........##") + 1.0);
}

#[test]
fn any_well_gets_plans_or_none() {
    let tower = ["#########."; 19].join("/");
    let full = ["#########."; 24].join("/");
    for (rows, has_plans) in
        [("", true), ("#........./.#........", true), (&tower, true), (&full, false)]
    {
        for garbage in [0, 1, 19, 255] {
            let view = View::new(rows.parse().unwrap(), [I, O, T, L]);
            let plans = Digger::new().plans(&view, GarbageRows::new(garbage), 20);
            assert_eq!(!plans.is_empty(), has_plans, "{rows} {garbage}");
        }
    }
}

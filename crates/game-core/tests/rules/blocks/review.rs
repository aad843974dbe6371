//! The review against games that the computer plays, with bad moves put in at known places.

use game_core::blocks::coach::{Goal, Mark, Position, Reason, Review};
use game_core::blocks::engine::{Bot, Field, Placement};
use game_core::blocks::{Action, Blocks, Config, Control, Mode, Point, Preset};
use game_core::{Game, Recorder, Rng};

const PIECES: u32 = 72;
/// Bad moves are this many pieces apart at least, which leaves time to recover.
const BAD_EVERY: u32 = 12;
const LEAST_BAD_MOVES: usize = 24;
const ROWS: i16 = 24;
const FRAME: u32 = 17;

fn covered_cells(field: &Field) -> usize {
    let column = |x| {
        let cells = (0..ROWS).rev().map(move |y| field.is_free(Point::new(x, y)));
        cells.skip_while(|&is_free| is_free).filter(|&is_free| is_free).count()
    };
    (0..10).map(column).sum()
}

fn covered_after(position: &Position, placement: Placement) -> usize {
    covered_cells(&position.after(placement).unwrap().0.view.field)
}

/// Where attack counts it is the bot's choice, with more thought than the review gives it.
fn good_move(position: &Position) -> Placement {
    if !matches!(position.goal, Goal::Attack | Goal::Score) {
        return position.hint().unwrap().placement;
    }
    let mut bot = Bot::new();
    bot.see(&position.view);
    bot.think(300);
    bot.choices()[0].placement
}

/// The empty cells that no path of empty cells leads to from above.
fn sealed_cells(field: &Field) -> usize {
    let mut open = vec![Point::new(0, ROWS - 1)];
    let mut seen = 0;
    while let Some(&Point { x, y }) = open.get(seen) {
        seen += 1;
        for near in [(x - 1, y), (x + 1, y), (x, y - 1)].map(|(x, y)| Point::new(x, y)) {
            if field.is_free(near) && !open.contains(&near) {
                open.push(near);
            }
        }
    }
    let cells = (0..ROWS).flat_map(|y| (0..10).map(move |x| Point::new(x, y)));
    cells.filter(|&cell| field.is_free(cell)).count() - open.len()
}

/// A move that seals cells in, where the good one need not. The coach has no say in it. A mere
/// overhang would not do: the next pieces often slide under it at no cost, and then it was not bad.
fn bad_move(position: &Position, rng: &mut Rng) -> Option<Placement> {
    let sealed = |placement| sealed_cells(&position.after(placement).unwrap().0.view.field);
    let good = good_move(position);
    let least = sealed_cells(&position.view.field).max(sealed(good)) + 1;
    let least_covered = covered_cells(&position.view.field).max(covered_after(position, good)) + 2;
    let mut bad = position.placements();
    bad.retain(|&it| sealed(it) >= least && covered_after(position, it) >= least_covered);
    bad.get(rng.below(bad.len().max(1) as u32) as usize).copied()
}

fn place(recorder: &mut Recorder<Blocks>, position: &Position, placement: Placement) {
    let pieces = recorder.game().player().stats().pieces;
    let now = recorder.game().now() + FRAME;
    recorder.advance(now);
    for key in position.keys(placement).unwrap() {
        // Under the classic rules that key stands for all the way down.
        let is_fall = key == Control::SoftDrop && position.goal == Goal::Quads;
        let player = recorder.game().player();
        let rows = player.falling().unwrap().pose.bottom() - player.landing().unwrap().bottom();
        for _ in 0..if is_fall { rows } else { 1 } {
            recorder.play(now, Action::Tap(key));
        }
    }
    while recorder.game().player().stats().pieces == pieces && recorder.game().outcome().is_none() {
        recorder.advance(recorder.game().now() + FRAME);
    }
    let locked = recorder.game().player().last_lock().unwrap().pose;
    assert!(Placement { pose: locked, ..placement }.is_same(placement), "{locked:?} {placement:?}");
}

/// The game, and the pieces that were played badly.
fn play(config: &Config, seed: u64) -> (Recorder<Blocks>, Vec<u32>) {
    let mut recorder = Recorder::<Blocks>::new(config.clone(), seed);
    let mut rng = Rng::new(seed);
    let mut bad = Vec::new();
    recorder.advance(recorder.game().countdown().unwrap_or_default());
    while recorder.game().outcome().is_none() && recorder.game().player().stats().pieces < PIECES {
        let Some(position) = Position::of(recorder.game()) else {
            recorder.advance(recorder.game().now() + FRAME);
            continue;
        };
        if position.placements().is_empty() {
            break;
        }
        let piece = recorder.game().player().stats().pieces;
        let is_due = piece >= bad.last().map_or(3, |last| last + BAD_EVERY);
        let mistake = if is_due { bad_move(&position, &mut rng) } else { None };
        bad.extend(mistake.map(|_| piece));
        place(&mut recorder, &position, mistake.unwrap_or_else(|| good_move(&position)));
    }
    (recorder, bad)
}

/// What a mark says must be true of its two wells.
fn check_reason(mark: &Mark) {
    let position = &mark.position;
    let (played, better) = (mark.played.placement, mark.better.placement);
    assert!(position.placements().iter().any(|it| it.is_same(better)), "{mark:?}");
    let lines = |placement| position.after(placement).unwrap().1.lines;
    let holds = match mark.reason {
        Reason::Hole { .. } => covered_after(position, played) > covered_after(position, better),
        Reason::MissedQuad => lines(better) == 4 && lines(played) < 4,
        Reason::MissedSpin { lines: rows } => lines(better) == rows,
        Reason::MissedGarbage | Reason::MissedFinish => lines(better) > 0,
        Reason::MissedClear { .. } => lines(better) > lines(played),
        Reason::Burned { lines: rows } => (lines(played), lines(better)) == (rows, 0),
        _ => !played.is_same(better),
    };
    assert!(holds, "{mark:?}");
}

fn check(config: &Config) {
    check_finding(90, config);
}

/// At least `percent` of the bad moves must be found.
fn check_finding(percent: usize, config: &Config) {
    let (mut bad_moves, mut found, mut good_moves, mut blamed) = (0, 0, 0, 0);
    for seed in 0.. {
        let (recorder, bad) = play(config, seed);
        let mut marks = Review::of(recorder.replay(), &|| false).unwrap().marks;
        marks.retain(|mark| !matches!(mark.reason, Reason::Finesse(_)));
        marks.iter().for_each(check_reason);
        let hits = marks.iter().filter(|mark| bad.contains(&mark.piece)).count();
        bad_moves += bad.len();
        found += hits;
        good_moves += recorder.game().player().stats().pieces as usize - bad.len();
        blamed += marks.len() - hits;
        if bad_moves >= LEAST_BAD_MOVES {
            break;
        }
    }
    assert!(100 * found >= percent * bad_moves, "found {found} of {bad_moves} bad moves");
    assert!(50 * blamed < good_moves, "blamed {blamed} of {good_moves} good moves");
}

#[test]
fn bad_moves_alone_are_marked_in_sprint() {
    check(&Config::modern(Mode::Sprint));
}

#[test]
fn bad_moves_alone_are_marked_in_dig() {
    check(&Config::modern(Mode::Dig));
}

#[test]
fn bad_moves_alone_are_marked_in_versus() {
    check(&Config::modern(Mode::Versus));
}

#[test]
fn bad_moves_alone_are_marked_in_marathon() {
    check(&Config::modern(Mode::Marathon));
}

#[test]
fn bad_moves_alone_are_marked_in_ultra() {
    check(&Config::modern(Mode::Ultra));
}

#[test]
fn bad_moves_alone_are_marked_in_zen() {
    check(&Config::modern(Mode::Zen));
}

#[test]
fn bad_moves_alone_are_marked_in_classic() {
    check(&Config::new(Preset::Classic.rules(), Mode::Survival));
}

#[test]
fn bad_moves_alone_are_marked_in_league_versus() {
    // Any piece can spin there, so some sealed cells cost too little to be a mistake.
    check_finding(70, &Config::new(Preset::League.rules(), Mode::Versus));
}

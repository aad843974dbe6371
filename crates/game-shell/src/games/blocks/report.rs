//! The result of a game: its figures, and its pace.

use game_core::blocks::{Blocks, Gravity, Mode, Player, Scoring};
use game_core::{Game, Millis};

use super::records::Tracker;
use super::{matches, people};
use crate::app::{Pace, PaceLine};
use crate::library::{Figure, Quantity, Summary};
use crate::scene::{Role, SeriesKind};

/// The kinds of clears: with no spin, a mini and a full one, each by its rows.
const CLEARS: [[&str; 4]; 3] = [
    ["Singles", "Doubles", "Triples", "Quads"],
    ["Mini singles", "Mini doubles", "Mini triples", "Mini quads"],
    ["T-spin singles", "T-spin doubles", "T-spin triples", "T-spin quads"],
];
/// The stretches into which a game is cut for its chart.
const STEPS: u32 = 40;
/// A pace is taken over this part of a game, but over no less than a few seconds.
const SMOOTHING: f64 = 0.12;
const LEAST_SMOOTHING: f64 = 4.0;

/// What a result calls one side of a versus game, and its figures.
struct Side {
    name: &'static str,
    figures: [&'static str; 4],
}

impl Side {
    fn both(game: &Blocks) -> [Self; 2] {
        if people::is_at_one_keyboard(game.config()) {
            return [
                Self { name: "P1", figures: ["P1 PPS", "P1 APM", "P1 VS", "P1 sent"] },
                Self { name: "P2", figures: ["P2 PPS", "P2 APM", "P2 VS", "P2 sent"] },
            ];
        }
        [
            Self { name: "you", figures: ["Pieces/s", "APM", "VS", "Sent"] },
            Self { name: "rival", figures: ["Rival PPS", "Rival APM", "Rival VS", "Rival sent"] },
        ]
    }

    fn figures(&self, player: &Player, timer: Millis) -> [Figure; 4] {
        let [pace, attack, vs, sent] = self.figures;
        let stats = player.stats();
        let [pps, apm, vs_score] =
            matches::rates(stats.pieces, stats.attack, stats.garbage_cleared, timer);
        [
            Figure::new(pace, pps),
            Figure::new(attack, apm),
            Figure::new(vs, vs_score),
            count(sent, stats.attack),
        ]
    }
}

pub(super) fn hero(game: &Blocks) -> Quantity {
    let config = game.config();
    match config.mode {
        Mode::Versus if matches::is_match(config) => {
            let (won, lost) = matches::score(game);
            Quantity::Against(won, lost)
        }
        Mode::Sprint | Mode::Dig if config.goal().is_none() => {
            Quantity::Rows(game.player().progress())
        }
        Mode::Sprint | Mode::Dig | Mode::Versus | Mode::Rising => time(game).value,
        _ => score(game).value,
    }
}

fn time(game: &Blocks) -> Figure {
    Figure::new("Time", Quantity::Time(game.timer()))
}

fn score(game: &Blocks) -> Figure {
    Figure::new("Score", Quantity::Points(game.player().stats().score))
}

fn count(name: &'static str, count: u32) -> Figure {
    Figure::new(name, Quantity::Count(count))
}

/// The most telling first. Every counter that is shown in play is among them.
pub(super) fn figures(game: &Blocks, tracker: &Tracker) -> Vec<Figure> {
    let (player, timer) = (game.player(), game.timer());
    let stats = player.stats();
    let pace = Figure::new("Pieces/s", Quantity::PerSecond(stats.pieces, timer));
    let lines = count("Lines", stats.lines);
    let pieces = count("Pieces", stats.pieces);
    let mut figures = match (game.config().mode, game.rival()) {
        (_, Some(rival)) => {
            let [own, rivals] = Side::both(game);
            let mut figures = Vec::from(own.figures(player, timer));
            figures.extend(rivals.figures(rival, timer));
            figures.extend([lines, pieces, score(game)]);
            // Outside a match the time is the hero, which comes first.
            let place = if matches::is_match(game.config()) { figures.len() } else { 0 };
            figures.insert(place, time(game));
            figures
        }
        (Mode::Sprint, _) => vec![time(game), pace, lines, pieces, score(game)],
        (Mode::Dig | Mode::Rising, _) => {
            vec![time(game), pace, count("Dug", stats.garbage_cleared), pieces, lines, score(game)]
        }
        _ => vec![score(game), time(game), pace, lines, pieces],
    };
    if player.rules().scoring == Scoring::Nes {
        figures.push(Figure::new("Quad rate", quad_rate(player)));
        figures.push(count("Burns", burns(player)));
        figures.push(count("Drought", stats.longest_drought));
        let transition = stats.transition_score.map(Quantity::Points);
        figures.extend(transition.map(|score| Figure::new("Transition", score)));
    }
    figures.extend(kinds_of_clears(tracker));
    if player.rules().gravity != Gravity::Steady && game.rival().is_none() {
        figures.push(count("Level", player.level()));
    }
    figures.push(Figure::new("Keys/piece", Quantity::Ratio(stats.keys, stats.pieces)));
    if let Some(finesse) = &tracker.finesse {
        let clean = finesse.judged() - finesse.faults();
        figures.push(Figure::new("Finesse", Quantity::Share(clean, finesse.judged())));
        figures.push(count("Faults", finesse.faults()));
    }
    figures.extend(if_any([
        ("All clears", stats.perfect_clears),
        ("Best combo", stats.best_combo.into()),
        ("Best B2B", stats.best_back_to_back.into()),
    ]));
    figures
}

/// The share of the lines that quads cleared.
pub(super) fn quad_rate(player: &Player) -> Quantity {
    Quantity::Share(player.stats().lines - burns(player), player.stats().lines)
}

/// The lines that no quad cleared.
pub(super) fn burns(player: &Player) -> u32 {
    player.stats().lines - 4 * player.stats().clears[3]
}

/// Those that were made. Their rows add up to the lines.
fn kinds_of_clears(tracker: &Tracker) -> impl Iterator<Item = Figure> {
    let kinds = CLEARS.into_iter().flatten().zip(tracker.kinds.into_iter().flatten());
    if_any(kinds.chain([("Further rows", tracker.further_rows)]))
}

fn if_any(counts: impl IntoIterator<Item = (&'static str, u32)>) -> impl Iterator<Item = Figure> {
    counts.into_iter().filter(|&(_, made)| made > 0).map(|(name, made)| count(name, made))
}

/// In sprint the lines beside the best run's, and otherwise the pieces a second.
pub(super) fn pace(game: &Blocks, tracker: &Tracker, best: Option<&Summary>) -> Option<Pace> {
    let began = game.now() - game.timer();
    let length = f64::from(game.timer()) / 1000.0;
    let [player, rival] = Side::both(game);
    let own = |kind, points| PaceLine { name: player.name, kind, role: Role::Accent, points };
    let other =
        |name, points| PaceLine { name, kind: SeriesKind::Dashed, role: Role::Warning, points };

    if game.config().mode == Mode::Sprint && !tracker.clears.is_empty() {
        let mut points = climb(&seconds(&tracker.clears, began));
        points.push((length, tracker.clears.len() as f64));
        let splits = best.map(|best| &best.standing.splits).filter(|splits| !splits.is_empty());
        let mut lines = vec![own(SeriesKind::Line, points)];
        lines.extend(splits.map(|splits| other("best", climb(&seconds(splits, 0)))));
        return Some(Pace { title: "Lines", unit: "", lines });
    }
    if tracker.locks.len() < 2 || length == 0.0 {
        return None;
    }
    let mut lines = vec![own(SeriesKind::Area, rates(&seconds(&tracker.locks, began), length))];
    if game.rival().is_some() {
        lines.push(other(rival.name, rates(&seconds(&tracker.rivals_locks, began), length)));
    }
    Some(Pace { title: "Pieces a second", unit: "", lines })
}

fn seconds(times: &[Millis], began: Millis) -> Vec<f64> {
    times.iter().map(|at| f64::from(at.saturating_sub(began)) / 1000.0).collect()
}

/// How many of `times` have passed, at the start and at each of them.
fn climb(times: &[f64]) -> Vec<(f64, f64)> {
    let mut points = vec![(0.0, 0.0)];
    let mut passed = 0;
    for together in times.chunk_by(|one, other| one.total_cmp(other).is_eq()) {
        passed += together.len();
        points.push((together[0], passed as f64));
    }
    points
}

/// How many of `times` fall in a second, around each of some moments of a game of `length` seconds.
fn rates(times: &[f64], length: f64) -> Vec<(f64, f64)> {
    let width = (length * SMOOTHING).max(LEAST_SMOOTHING).min(length);
    // The piece under way counts in part, or the line would jump at each lock.
    let passed = |moment: f64| {
        let whole = times.partition_point(|&time| time <= moment);
        let last = times[..whole].last().unwrap_or(&0.0);
        whole as f64 + times.get(whole).map_or(0.0, |next| (moment - last) / (next - last))
    };
    let around = |step| {
        let moment = length * f64::from(step) / f64::from(STEPS);
        let from = (moment - width / 2.0).clamp(0.0, length - width);
        (moment, (passed(from + width) - passed(from)) / width)
    };
    (0..=STEPS).map(around).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pace_follows_a_change_of_speed() {
        let slow = (1..=20).map(f64::from);
        let fast = (1..=80).map(|piece| 20.0 + f64::from(piece) / 4.0);
        let rates = rates(&slow.chain(fast).collect::<Vec<_>>(), 40.0);
        let at = |second: usize| rates[second].1.round();
        assert_eq!([at(0), at(10), at(30), at(40)].map(|rate| rate as u8), [1, 1, 4, 4]);
    }

    #[test]
    fn rows_that_are_cleared_together_make_one_point() {
        assert_eq!(climb(&[2.0, 2.0, 5.0]), [(0.0, 0.0), (2.0, 2.0), (5.0, 3.0)]);
    }
}

//! Ranks the safer guesses by looking one move ahead, at every number that each could show.

use alloc::vec::Vec;

use super::Halt;
use super::budget::Budget;
use super::counter::Counter;
use super::field::{Field, Plot, State, bits};
use super::guess::Dilemma;
use super::patterns::{offset, window};
use super::toss::Tosses;

/// Cells whose worth is below this share of the best are not looked into.
const WORTH_A_LOOK: f64 = 0.88;
const MAX_CANDIDATES: usize = 60;

#[derive(Clone, Copy, Debug)]
struct Candidate {
    plot: Plot,
    /// The chance of surviving both this guess and the coin tosses.
    worth: f64,
}

/// The best guess that the budget allows to be judged.
pub(super) fn best(dilemma: &mut Dilemma, tosses: &Tosses, budget: &mut Budget) -> Option<Plot> {
    let mut best = (0.0, None);
    for Candidate { plot, worth } in candidates(dilemma, tosses) {
        if worth <= best.0 {
            break;
        }
        dilemma.field.assume(plot, State::Open);
        let outlook = outlook(dilemma, plot, best.0 / worth, budget);
        dilemma.field.retract(plot);
        let Ok(outlook) = outlook else { break };
        if worth * outlook > best.0 {
            best = (worth * outlook, Some(plot));
        }
    }
    best.1
}

/// The cells to look into, best first.
fn candidates(Dilemma { field, now, .. }: &Dilemma, tosses: &Tosses) -> Vec<Candidate> {
    let candidate =
        |plot: Plot| Candidate { plot, worth: (1.0 - now.risk(plot)) * tosses.spared[plot] };
    let neighbours = |plot: Plot| field.squares[plot].unknown.count_ones();
    let mut all: Vec<Candidate> = tosses.unavoidable.iter().copied().map(candidate).collect();
    if all.is_empty() {
        let is_inland = |plot| now.web.group_of(plot).is_none();
        // Far from the numbers, cells differ only in how many neighbours they have.
        let mut remote_seen = [false; 9];
        for plot in field.all(State::Unknown) {
            let is_remote = is_inland(plot) && field.unknown_around(plot).all(is_inland);
            if !is_remote || !core::mem::replace(&mut remote_seen[neighbours(plot) as usize], true)
            {
                all.push(candidate(plot));
            }
        }
    }
    let best = all.iter().map(|candidate| candidate.worth).fold(0.0, f64::max);
    all.retain(|candidate| candidate.worth >= best * WORTH_A_LOOK);
    all.sort_by(|a, b| {
        b.worth.total_cmp(&a.worth).then(neighbours(a.plot).cmp(&neighbours(b.plot)))
    });
    all.truncate(MAX_CANDIDATES);
    all
}

/// How well the next move goes on average, from 0 to 1, once `plot` has proved safe. It stops
/// with an upper bound when that falls to `floor`.
fn outlook(
    dilemma: &mut Dilemma,
    plot: Plot,
    floor: f64,
    budget: &mut Budget,
) -> Result<f64, Halt> {
    let Dilemma { field, now, then, .. } = dilemma;
    let safety = 1.0 - now.risk(plot);
    // It is left owing nothing, as if it showed only the mines already proved around it.
    let known_mines = core::mem::take(&mut field.squares[plot].owed);
    let woven = then.weave(field, field.numbers.iter().copied().chain([plot]), budget);
    field.squares[plot].owed = known_mines;
    woven?;
    let (mut bound, mut unseen, mut numbers) = (1.0, 1.0, 0);
    for more_mines in 0..=field.squares[plot].unknown.count_ones() {
        if more_mines > 0 {
            dilemma.then.web.raise_last();
        }
        let counted = dilemma.then.recount(&dilemma.field, budget);
        let chance = dilemma.chance(counted)? / safety;
        if chance > 0.0 {
            bound -= chance * (1.0 - next_move(&dilemma.field, &dilemma.then));
            unseen -= chance;
            numbers += 1;
        }
        if bound <= floor || unseen < 1e-6 {
            break;
        }
    }
    let is_dead = numbers == 1 && unseen < 1e-6;
    Ok(if is_dead { bound * 0.5 } else { bound })
}

/// How safe the next move is, from the two safest cells that can teach something.
fn next_move(field: &Field, counter: &Counter) -> f64 {
    let inland = if counter.rest(field).inland > 0 { counter.risks.inland } else { 1.0 };
    let (mut first, mut second) = (inland, inland);
    let mut safe = 0;
    for &plot in &counter.web.cells {
        let risk = counter.risk(plot);
        if (risk < second || risk == 0.0 && safe < 4) && !is_dead(field, counter, plot) {
            (first, second) = (first.min(risk), first.max(risk).min(second));
            safe += u32::from(risk == 0.0);
        }
    }
    if first >= 1.0 {
        let solved = counter.web.cells.iter().all(|&plot| matches!(counter.risk(plot), 0.0 | 1.0));
        return if solved { 1.0 } else { 0.5 };
    }
    (1.0 - 0.8 * first - 0.2 * second) * (0.999 + 0.00025 * f64::from(safe))
}

/// Whether the numbers around `plot` already add up to what it would show.
fn is_dead(field: &Field, counter: &Counter, plot: Plot) -> bool {
    if field.unknown_around(plot).any(|near| counter.web.group_of(near).is_none()) {
        return false;
    }
    let in_doubt = |cells: u64| {
        let doubtful = bits(cells).filter(|&place| {
            let (dx, dy) = offset(place);
            (dx, dy) != (0, 0) && !matches!(counter.risk(field.shifted(plot, dx, dy)), 0.0 | 1.0)
        });
        doubtful.fold(0, |set, place| set | 1_u64 << place)
    };
    let mut unexplained = in_doubt(window(field.squares[plot].unknown, 0, 0));
    for (dx, dy) in (-2..=2).flat_map(|dy| (-2..=2).map(move |dx| (dx, dy))) {
        let square = field.squares[field.shifted(plot, dx, dy)];
        let cells = window(square.unknown, dx, dy);
        if square.state == State::Open && cells & unexplained != 0 {
            let cells = in_doubt(cells);
            if cells & !unexplained == 0 {
                unexplained ^= cells;
            }
        }
    }
    unexplained == 0
}

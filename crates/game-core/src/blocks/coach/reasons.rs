//! Why one placement is worse than another, as far as the two wells show it.

use alloc::vec;
use alloc::vec::Vec;

use super::finesse::Fault;
use super::goal::Goal;
use super::placed::{Placed, spin_slot, spin_slot_for};
use super::position::Position;
use super::surface::Surface;
use crate::blocks::engine::PerfectClear;
use crate::blocks::{Piece, Point};

/// A stack this high is in danger.
const HIGH: i16 = 14;
/// Two surfaces look different when their steps add up to this much more in one.
const ROUGHER: i16 = 4;
/// A chain of this many quads and spins is being kept on purpose.
const KEPT_CHAIN: u16 = 2;
/// A hole under more blocks than this is buried whatever is played.
const SHALLOW: usize = 2;
/// Nobody is blamed for missing a perfect clear that takes more pieces.
const PERFECT_CLEAR_PIECES: usize = 3;

/// What the move played does that the better one does not, or fails to do that the better one does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Reason {
    /// It leaves more empty cells covered.
    Hole {
        /// How many it covers that were open.
        cells: usize,
        /// How many the better move does.
        instead: usize,
    },
    /// It covers the column in which rows were waiting for an I.
    BlockedWell,
    /// It clears nothing, and the better move clears rows over covered cells.
    MissedClear {
        /// How many.
        lines: u8,
    },
    /// It leaves two or more places that only an I can fill.
    TwoWells,
    /// It leaves higher steps between the columns.
    Rough,
    /// It leaves a high stack higher.
    TooHigh,
    /// It ends the game.
    ToppedOut,
    /// The better move is a T-spin.
    MissedSpin {
        /// The rows that the spin clears.
        lines: u8,
    },
    /// It ruins a place where a T could spin.
    SpoiledSpin,
    /// The better move is a quad.
    MissedQuad,
    /// It is a plain clear that ends a back-to-back chain.
    BrokeBackToBack,
    /// It spends rows on a plain clear that opens nothing, where the better move saves them.
    Burned {
        /// How many.
        lines: u8,
    },
    /// It puts more blocks over a hole in the garbage.
    BuriedGarbage {
        /// Whether that is the hole of the top row, and not of the one below.
        is_next: bool,
    },
    /// The better move clears more garbage.
    MissedGarbage,
    /// The better move makes or keeps a perfect clear.
    MissedPerfectClear {
        /// How many pieces that takes, with the better one.
        pieces: usize,
    },
    /// The better move ends the race.
    MissedFinish,
    /// It spends an I or a T that the better move keeps in the hold for a quad or a spin.
    WastedHold {
        /// The piece that was spent.
        piece: Piece,
    },
    /// It took more keys than it needed.
    Finesse(Fault),
}

impl Reason {
    /// One word for programs to go by.
    pub const fn word(&self) -> &'static str {
        match self {
            Self::Hole { .. } => "hole",
            Self::BlockedWell => "well",
            Self::MissedClear { .. } => "clear",
            Self::TwoWells => "dependency",
            Self::Rough => "rough",
            Self::TooHigh => "height",
            Self::ToppedOut => "topout",
            Self::MissedSpin { .. } | Self::SpoiledSpin => "spin",
            Self::MissedQuad => "quad",
            Self::BrokeBackToBack => "b2b",
            Self::Burned { .. } => "burn",
            Self::BuriedGarbage { .. } => "buried",
            Self::MissedGarbage => "garbage",
            Self::MissedPerfectClear { .. } => "perfect",
            Self::MissedFinish => "finish",
            Self::WastedHold { .. } => "hold",
            Self::Finesse(_) => "finesse",
        }
    }
}

/// A reason, with the cells that show it in each well.
pub(super) struct Difference {
    pub(super) reason: Reason,
    pub(super) played: Vec<Point>,
    pub(super) better: Vec<Point>,
}

/// The plainest way in which `played` is worse than `better`, if there is one to see.
pub(super) fn between(position: &Position, played: &Placed, better: &Placed) -> Option<Difference> {
    let wells = Wells { position, played, better };
    if played.next.is_finished() || played.clear.perfect || better.is_lost() {
        return None;
    }
    // The digger may have a plan for it, but no player would take that for advice.
    if position.goal == Goal::Dig && wells.does_better_bury_more() {
        return None;
    }
    // The stacking search sets no price on a chain, and a player who has built one does.
    if position.goal == Goal::Clean && wells.does_better_end_chain() {
        return None;
    }
    let tests = [
        Wells::missed_finish,
        Wells::topped_out,
        Wells::missed_perfect_clear,
        Wells::missed_spin,
        Wells::blocked_well,
        Wells::missed_quad,
        Wells::spoiled_spin,
        Wells::buried_garbage,
        Wells::hole,
        Wells::missed_garbage,
        Wells::broke_back_to_back,
        Wells::burned,
        Wells::wasted_hold,
        Wells::missed_clear,
        Wells::two_wells,
        Wells::too_high,
        Wells::rough,
    ];
    tests.iter().find_map(|test| test(&wells))
}

struct Wells<'a> {
    position: &'a Position,
    played: &'a Placed,
    better: &'a Placed,
}

impl Wells<'_> {
    fn goal(&self) -> Goal {
        self.position.goal
    }

    /// For what the better move does: its own cells show it.
    fn missed(&self, reason: Reason) -> Difference {
        Difference { reason, played: Vec::new(), better: self.better.cells() }
    }

    /// For what the move played does to `cells`.
    fn harmed(reason: Reason, cells: Vec<Point>) -> Difference {
        Difference { reason, played: cells, better: Vec::new() }
    }

    /// A move is not held up as neater if it covers more.
    fn is_better_as_clean(&self) -> bool {
        self.better.surface.covered <= self.played.surface.covered
    }

    /// A move is no lesson in shape if it covers a cell itself.
    fn is_better_neat(&self) -> bool {
        self.is_better_as_clean() && self.better.newly_covered.is_empty()
    }

    /// Whether the move played takes rows off a stack that the better one leaves in danger.
    fn is_played_for_safety(&self) -> bool {
        self.goal() != Goal::Dig
            && self.played.clear.lines > self.better.clear.lines
            && self.better.surface.height() >= HIGH
    }

    fn does_better_bury_more(&self) -> bool {
        let cover = |placed: &Placed| placed.garbage_hole(0).map(|(_, blocks)| blocks.len());
        self.played.next.garbage_rows() == self.better.next.garbage_rows()
            && cover(self.better) > cover(self.played)
    }

    /// Whether it ends a chain that the move played keeps, with no high stack to call for that.
    fn does_better_end_chain(&self) -> bool {
        let chain = |placed: &Placed| placed.next.view.streaks.back_to_back;
        chain(self.played) >= KEPT_CHAIN
            && chain(self.better) == 0
            && self.played.surface.height() < HIGH
    }

    fn missed_finish(&self) -> Option<Difference> {
        self.better.next.is_finished().then(|| self.missed(Reason::MissedFinish))
    }

    fn topped_out(&self) -> Option<Difference> {
        self.played.is_lost().then(|| Self::harmed(Reason::ToppedOut, self.played.cells()))
    }

    fn missed_perfect_clear(&self) -> Option<Difference> {
        if !self.goal().rewards_spins() {
            return None;
        }
        let pieces = pieces_to_perfect_clear(self.better)?;
        let is_missed =
            pieces <= PERFECT_CLEAR_PIECES && pieces_to_perfect_clear(self.played).is_none();
        is_missed.then(|| self.missed(Reason::MissedPerfectClear { pieces }))
    }

    fn missed_spin(&self) -> Option<Difference> {
        let is_missed = self.better.is_spin_clear() && !self.played.clear.is_difficult();
        if !self.goal().rewards_spins() || !is_missed {
            return None;
        }
        let lines = self.better.clear.lines;
        let is_put_off = self.played.placement.pose.piece != Piece::T
            && self.played.surface.height() < HIGH
            && spin_slot_for(&self.played.next, lines.min(2)).is_some();
        (!is_put_off).then(|| self.missed(Reason::MissedSpin { lines }))
    }

    fn missed_quad(&self) -> Option<Difference> {
        let is_put_off = self.played.placement.pose.piece != Piece::I
            && self.played.surface.ready_rows(self.played.field()) >= 4;
        let is_missed = self.better.clear.lines >= 4 && !self.played.clear.is_difficult();
        (self.goal().rewards_quads() && is_missed && !is_put_off)
            .then(|| self.missed(Reason::MissedQuad))
    }

    fn spoiled_spin(&self) -> Option<Difference> {
        if !self.goal().rewards_spins() || self.played.clear.is_difficult() {
            return None;
        }
        let slot = spin_slot(self.position)?.pose.cells().to_vec();
        let better = self.better.spin_slot()?;
        let difference = Difference { reason: Reason::SpoiledSpin, played: slot, better };
        self.played.spin_slot().is_none().then_some(difference)
    }

    fn blocked_well(&self) -> Option<Difference> {
        let field = &self.position.view.field;
        let before = Surface::of(field);
        let well = before.well() as i16;
        let in_well = |placed: &Placed| -> Vec<Point> {
            placed.newly_covered.iter().copied().filter(|cell| cell.x == well).collect()
        };
        let cells = in_well(self.played);
        let is_blocked = self.goal() != Goal::Dig
            && before.ready_rows(field) >= 2
            && cells.len() >= 2
            && in_well(self.better).is_empty()
            && !self.is_played_for_safety();
        is_blocked.then(|| Difference {
            reason: Reason::BlockedWell,
            played: cells.clone(),
            better: cells,
        })
    }

    fn buried_garbage(&self) -> Option<Difference> {
        let depths = match self.goal() {
            Goal::Dig => 0..2,
            Goal::Attack => 0..1,
            _ => return None,
        };
        let is_like_for_like = self.played.next.garbage_rows() == self.better.next.garbage_rows()
            && self.better.clear.lines >= self.played.clear.lines
            && self.is_better_as_clean();
        if !is_like_for_like {
            return None;
        }
        for depth in depths {
            let (hole, blocks) = self.played.garbage_hole(depth)?;
            let (_, fewer) = self.better.garbage_hole(depth)?;
            let is_played_alone = blocks.iter().any(|cell| self.played.cells().contains(cell))
                && !fewer.iter().any(|cell| self.better.cells().contains(cell));
            if blocks.len() > fewer.len() && fewer.len() <= SHALLOW && is_played_alone {
                let reason = Reason::BuriedGarbage { is_next: depth == 0 };
                return Some(Difference { reason, played: vec![hole], better: vec![hole] });
            } else if blocks.len() < fewer.len() {
                break;
            }
        }
        None
    }

    fn missed_garbage(&self) -> Option<Difference> {
        let digs_more = self.better.next.garbage_rows() < self.played.next.garbage_rows();
        (self.goal() == Goal::Dig && digs_more).then(|| self.missed(Reason::MissedGarbage))
    }

    fn hole(&self) -> Option<Difference> {
        let (played, better) = (self.played, self.better);
        let cells = played.newly_covered.clone();
        let instead = better.newly_covered.len();
        // Where both moves cover cells, one cell between them is no lesson.
        let least = if instead == 0 { 1 } else { instead + 2 };
        let covers_more = played.surface.covered > better.surface.covered && cells.len() >= least;
        let filled = better.cells().into_iter().filter(|cell| cells.contains(cell));
        let shown = filled.chain(better.newly_covered.iter().copied()).collect();
        let reason = Reason::Hole { cells: cells.len(), instead };
        let is_fault = covers_more && !self.is_played_for_safety();
        is_fault.then_some(Difference { reason, played: cells, better: shown })
    }

    fn broke_back_to_back(&self) -> Option<Difference> {
        let has_chain = |position: &Position| position.view.streaks.back_to_back > 0;
        let is_broken = has_chain(self.position)
            && !has_chain(&self.played.next)
            && has_chain(&self.better.next);
        (self.goal().rewards_spins() && is_broken && self.is_clear_needless())
            .then(|| Self::harmed(Reason::BrokeBackToBack, self.played.cells()))
    }

    /// A clear is worth its price in a stack that has holes or is high, or if it spares a tower.
    fn is_clear_needless(&self) -> bool {
        Surface::of(&self.position.view.field).covered == 0
            && self.is_better_as_clean()
            && self.better.surface.height() < HIGH
            && !self.better.is_on_high_step()
    }

    /// The highest of the covered cells that lie under a row that `placed` clears.
    fn holes_under_clear(&self, placed: &Placed) -> Vec<Point> {
        let field = &self.position.view.field;
        let mut holes = Surface::of(field).covered_cells(field);
        holes.retain(|hole| placed.rows.last() > Some(&hole.y) && !placed.cells().contains(hole));
        let highest = holes.iter().map(|hole| hole.y).max();
        holes.retain(|hole| Some(hole.y) == highest);
        holes
    }

    fn burned(&self) -> Option<Difference> {
        let (clear, lines) = (self.played.clear, self.played.clear.lines);
        let is_burn = lines > 0 && !clear.is_difficult() && clear.combo == 0;
        let is_saved = self.better.clear.lines == 0 && self.is_clear_needless();
        (self.goal().rewards_quads() && is_burn && is_saved)
            .then(|| Self::harmed(Reason::Burned { lines }, self.played.cells()))
    }

    fn wasted_hold(&self) -> Option<Difference> {
        let (played, better) = (self.played, self.better);
        let piece = played.placement.pose.piece;
        let is_spent = played.clear.lines == 0 && played.next.view.hold != Some(piece);
        if !self.goal().rewards_spins() || !is_spent || better.next.view.hold != Some(piece) {
            return None;
        }
        let place = match piece {
            Piece::T => better.spin_slot()?,
            Piece::I if better.surface.ready_rows(better.field()) >= 4 => {
                let well = better.surface.well();
                let floor = better.surface.heights[well];
                better.shown((floor..floor + 4).map(|y| Point::new(well as i16, y)))
            }
            _ => return None,
        };
        Some(Difference {
            reason: Reason::WastedHold { piece },
            played: played.cells(),
            better: place,
        })
    }

    fn missed_clear(&self) -> Option<Difference> {
        let field = &self.position.view.field;
        let before = Surface::of(field);
        let holes = self.holes_under_clear(self.better);
        let reason = Reason::MissedClear { lines: self.better.clear.lines };
        let is_mending = self.played.cells().iter().any(|&cell| before.covers(field, cell));
        // A spin that was not missed is being saved, which is no failure to dig.
        let is_saved = self.goal().rewards_spins() && self.better.is_spin_clear();
        let is_missed =
            !holes.is_empty() && self.played.clear.lines == 0 && !is_mending && !is_saved;
        (is_missed && self.is_better_as_clean()).then(|| Difference {
            reason,
            played: holes.clone(),
            better: holes,
        })
    }

    fn two_wells(&self) -> Option<Difference> {
        let wells = |surface: &Surface| surface.deep_columns().count();
        let made = wells(&self.played.surface);
        let is_new = made > wells(&Surface::of(&self.position.view.field));
        (made >= 2 && is_new && wells(&self.better.surface) <= 1 && self.is_better_neat())
            .then(|| Self::harmed(Reason::TwoWells, self.played.deep_cells()))
    }

    fn too_high(&self) -> Option<Difference> {
        let height = self.played.surface.height();
        let is_on_top = self.played.cells().iter().any(|cell| cell.y + 1 >= height);
        let waiting = self.played.next.view.incoming.min(8) as i16;
        let is_high = height + waiting >= HIGH && height >= self.better.surface.height() + 2;
        (is_high && is_on_top).then(|| Self::harmed(Reason::TooHigh, self.played.cells()))
    }

    fn rough(&self) -> Option<Difference> {
        let before = Surface::of(&self.position.view.field).roughness();
        let least = (self.better.surface.roughness() + ROUGHER).max(before + ROUGHER / 2);
        let is_rough = self.played.surface.roughness() >= least && self.played.is_on_high_step();
        (is_rough && self.is_better_neat())
            .then(|| Self::harmed(Reason::Rough, self.played.cells()))
    }
}

/// The pieces of the perfect clear that `placed` makes or leads to, itself among them.
pub(super) fn pieces_to_perfect_clear(placed: &Placed) -> Option<usize> {
    const STEPS: u64 = 2000;
    if placed.clear.perfect {
        return Some(1);
    }
    let view = placed.next.plain_view();
    // Over a nearly empty well there is almost always one, and nobody is expected to see it.
    let rows = placed.surface.height() as u8;
    let rest = PerfectClear::new(rows, STEPS).solution(&view).ok()??;
    Some(1 + rest.len())
}

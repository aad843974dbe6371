//! Points, and the tally of a game.

use super::{Clear, Piece, Scoring, Spin};

/// The figures of one well so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Stats {
    /// Points.
    pub score: u64,
    /// Rows cleared.
    pub lines: u32,
    /// Rows of garbage among them.
    pub garbage_cleared: u32,
    /// Pieces locked.
    pub pieces: u32,
    /// Keys pressed.
    pub keys: u32,
    /// Rows of attack made, cancelling or not.
    pub attack: u32,
    /// Clears of one, two, three and four rows without a spin.
    pub clears: [u32; 4],
    /// Clears with a full T-spin.
    pub t_spins: u32,
    /// Clears with a mini spin.
    pub mini_spins: u32,
    /// Clears that emptied the well.
    pub perfect_clears: u32,
    /// The longest combo.
    pub best_combo: u16,
    /// The longest back-to-back chain.
    pub best_back_to_back: u16,
    /// Pieces locked since the last I.
    pub drought: u32,
    /// The most that there have been.
    pub longest_drought: u32,
    /// The score when the level first rose.
    pub transition_score: Option<u64>,
}

impl Stats {
    pub(super) fn award(&mut self, points: u64) {
        self.score = self.score.saturating_add(points);
    }

    pub(super) fn count(&mut self, piece: Piece, clear: Clear) {
        self.pieces += 1;
        self.drought = if piece == Piece::I { 0 } else { self.drought + 1 };
        self.longest_drought = self.longest_drought.max(self.drought);
        self.lines += u32::from(clear.lines);
        self.attack += u32::from(clear.attack());
        self.perfect_clears += u32::from(clear.perfect);
        self.best_combo = self.best_combo.max(clear.combo);
        self.best_back_to_back = self.best_back_to_back.max(clear.back_to_back);
        match (clear.lines, clear.spin) {
            (0, _) => {}
            (_, Spin::Full) => self.t_spins += 1,
            (_, Spin::Mini) => self.mini_spins += 1,
            (lines, Spin::None) => self.clears[usize::from(lines.min(4)) - 1] += 1,
        }
    }
}

const PLAIN: [u64; 5] = [0, 100, 300, 500, 800];

impl Scoring {
    /// The points for a placement that took the level from `before` to `after`.
    pub(super) fn points(self, clear: Clear, before: u32, after: u32) -> u64 {
        let lines = usize::from(clear.lines.min(4));
        match self {
            Self::Modern => modern_points(clear, lines) * u64::from(before),
            Self::Nes => [0, 40, 100, 300, 1200][lines] * (u64::from(after) + 1),
            Self::Plain => PLAIN[lines],
        }
    }
}

fn modern_points(clear: Clear, lines: usize) -> u64 {
    let chained = clear.back_to_back > 0;
    let base = match clear.spin {
        Spin::None => PLAIN[lines],
        Spin::Mini => 100 << lines,
        Spin::Full => 400 * (lines as u64 + 1),
    };
    let perfect = match lines {
        _ if !clear.perfect => 0,
        4 if chained => 3200,
        _ => [0, 800, 1200, 1800, 2000][lines],
    };
    (if chained { base * 3 / 2 } else { base }) + 50 * u64::from(clear.combo) + perfect
}

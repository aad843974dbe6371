//! Simulated annealing over the numbers to chord.

use alloc::vec::Vec;

use super::chords::Chords;
use super::order::clicks_for;
use super::sites::Sites;
use crate::Rng;
use crate::mines::{Action, Layout};

/// A pass offers each number once.
const PASSES: usize = 3000;
/// A large board gets fewer passes, so that they follow about this many links in all.
const MOST_WORK: usize = 100_000_000;
/// The chance that a change which costs one click is allowed, in the first pass and in the last.
const FIRST_CHANCE: f32 = 0.04;
const LAST_CHANCE: f32 = 0.002;
/// No change that costs more clicks than this is ever allowed.
const MOST_ALLOWED: usize = 8;

impl Layout {
    /// The fewest clicks that a search finds to clear the board, for one who sees the mines and has no
    /// assists. Each is an [`Open`](Action::Open), a [`Flag`](Action::Flag) or a
    /// [`Chord`](Action::Chord).
    ///
    /// They are never more than the 3BV, and always the same for one board. An expert board takes tens
    /// of milliseconds. Once `cancelled` returns true, the best so far is given.
    ///
    /// ```
    /// use game_core::mines::Layout;
    ///
    /// let layout: Layout = "...\n.*.\n...".parse()?;
    /// assert_eq!((layout.difficulty().bbbv, layout.fewest_clicks(&|| false).len()), (8, 5));
    /// # Ok::<(), game_core::mines::BoardError>(())
    /// ```
    #[doc(alias = "zini")]
    pub fn fewest_clicks(&self, cancelled: &dyn Fn() -> bool) -> Vec<Action> {
        let sites = Sites::of(self);
        clicks_for(&best_chords(&sites, cancelled), &sites, self.size())
    }
}

/// Whether each site is used.
fn best_chords(sites: &Sites, cancelled: &dyn Fn() -> bool) -> Vec<bool> {
    let rng = &mut Rng::new(0);
    let mut chords = Chords::none(sites);
    let mut best = (0, chords.used().to_vec());
    for pass in 0..PASSES {
        let share = (pass as f32 / PASSES as f32).max(chords.work as f32 / MOST_WORK as f32);
        if share >= 1.0 || cancelled() {
            break;
        }
        let chance = FIRST_CHANCE * libm::powf(LAST_CHANCE / FIRST_CHANCE, share);
        let odds = (1.0 / chance) as u32;
        for number in sites.openings..sites.all.len() {
            let allowed = (0..MOST_ALLOWED).take_while(|_| rng.below(odds) == 0).count();
            chords.try_toggle(number, allowed as i32);
        }
        if chords.excess < best.0 {
            best = (chords.excess, chords.used().to_vec());
        }
    }
    best.1
}

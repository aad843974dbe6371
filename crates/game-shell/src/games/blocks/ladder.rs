//! A rating, and the opponent that it calls for.
//!
//! Each round moves the rating as in Elo's system, against the rating of the opponent's rung. So it
//! settles where the player wins half the rounds, even where rungs are unevenly spaced.

/// A bot's strength, as a config's `rival` counts it, and its pace in tenths of a piece a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rung {
    pub(super) level: u8,
    pub(super) pace: u8,
}

/// The paces of each level, weakest first. A level starts no faster than the last one ended, as skill
/// makes up for that.
const PACES: [&[u8]; 6] = [
    &[3, 4, 5, 6],
    &[6, 7, 8, 9],
    &[8, 9, 10, 12],
    &[8, 10, 12, 14, 16, 18, 20],
    &[20, 23, 26, 30],
    &[30, 38, 48, 60],
];
/// The rating from one rung to the next.
const STEP: u16 = 100;
/// The most that a round moves the rating: at first, and once it has settled.
const FIRST_STAKE: f64 = 600.0;
const SETTLED_STAKE: f64 = 60.0;
/// The share of the difference between those that is left after each round.
const SETTLING: f64 = 0.85;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ladder {
    pub(super) rating: u16,
    /// The rounds that have gone into it.
    pub(super) rounds: u16,
}

/// Every rung with its rating.
fn rungs() -> impl Iterator<Item = (Rung, u16)> {
    let of_level =
        |(level, paces): (u8, &'static [u8])| paces.iter().map(move |&pace| Rung { level, pace });
    (1..).zip(PACES).flat_map(of_level).zip((Ladder::LEAST..).step_by(STEP.into()))
}

impl Ladder {
    /// The ratings of the lowest rung, of a new player and of the highest rung.
    pub(super) const LEAST: u16 = 400;
    pub(super) const FIRST: u16 = 800;
    pub(super) const MOST: u16 = 3000;

    pub(super) fn opponent(self) -> Rung {
        let nearest = rungs().min_by_key(|&(_, rating)| rating.abs_diff(self.rating));
        nearest.expect("the ladder has rungs").0
    }

    /// The ladder after a round against `opponent`, if that is one of its rungs.
    pub(super) fn after(self, opponent: Rung, has_won: bool) -> Option<Self> {
        let (_, rival) = rungs().find(|&(rung, _)| rung == opponent)?;
        let lead = f64::from(self.rating) - f64::from(rival);
        let expected = 1.0 / (1.0 + 10_f64.powf(-lead / 400.0));
        let stake =
            SETTLED_STAKE + (FIRST_STAKE - SETTLED_STAKE) * SETTLING.powi(self.rounds.into());
        let rating = f64::from(self.rating) + stake * (f64::from(u8::from(has_won)) - expected);
        Some(Self {
            rating: (rating.round() as u16).clamp(Self::LEAST, Self::MOST),
            rounds: self.rounds.saturating_add(1),
        })
    }
}

#[cfg(test)]
mod tests {
    use game_core::Rng;

    use super::*;

    #[test]
    fn the_ratings_span_the_rungs() {
        let at = |rating| Ladder { rating, rounds: 0 }.opponent();
        assert_eq!(at(Ladder::LEAST), Rung { level: 1, pace: 3 });
        assert_eq!(rungs().last(), Some((Rung { level: 6, pace: 60 }, Ladder::MOST)));
    }

    #[test]
    fn a_player_of_any_strength_comes_to_win_about_half_the_rounds() {
        let mut rng = Rng::new(1);
        for strength in [600.0, 1200.0, 2000.0, 2700.0] {
            let mut ladder = Ladder { rating: Ladder::FIRST, rounds: 0 };
            let mut play = || {
                let opponent = ladder.opponent();
                let (_, rating) = rungs().find(|&(rung, _)| rung == opponent).unwrap();
                // The rungs are further apart than the ladder takes them to be.
                let chance = 1.0 / (1.0 + 10_f64.powf((f64::from(rating) - strength) / 200.0));
                let has_won = f64::from(rng.below(1000)) < chance * 1000.0;
                ladder = ladder.after(opponent, has_won).unwrap();
                has_won
            };
            let rounds: Vec<_> = (0..120).map(|_| play()).collect();
            let wins = rounds[20..].iter().filter(|&&has_won| has_won).count();
            assert!((40..=60).contains(&wins), "{wins} wins at {strength}");
        }
    }
}

//! Which games count, and which of those may be bests.

use std::collections::BTreeMap;

use super::catalog::Catalog;
use super::summary::{Merit, Summary};
use crate::settings::{Settings, Value};

#[derive(Clone)]
pub(crate) struct Counting {
    catalog: Catalog,
    /// `None` unless they set a limit, which spares a look at each game.
    settings: Option<Settings>,
    /// The imported games count, and those that were played here do not.
    is_of_imported: bool,
}

/// A best other than that of the merit.
pub(crate) struct OtherBest {
    /// Such as "3BV/s", or "3BV 142" for the best game of that difficulty.
    pub(crate) name: String,
    pub(crate) value: String,
    /// The number that came with the game that holds it.
    pub(crate) holder: usize,
    /// How many games it is the best of.
    pub(crate) among: usize,
    /// It is a figure of which the lowest is the best.
    pub(crate) is_fewest: bool,
}

impl Counting {
    pub(crate) fn new(catalog: Catalog, settings: &Settings) -> Self {
        let has_limits = catalog.limits().any(|limit| limit.value(settings) != Value::Number(0));
        Self { catalog, settings: has_limits.then(|| settings.clone()), is_of_imported: false }
    }

    /// The same for the imported games alone, or else for those that were played here.
    pub(crate) fn of_imported(&self, is_of_imported: bool) -> Self {
        Self { is_of_imported, ..self.clone() }
    }

    pub(crate) fn has_limits_of(&self, other: &Self) -> bool {
        match (&self.settings, &other.settings) {
            (Some(own), Some(others)) => {
                self.catalog.limits().all(|limit| limit.value(own) == limit.value(others))
            }
            (own, others) => own.is_none() && others.is_none(),
        }
    }

    /// Whether `game` counts towards win rates and streaks.
    pub(crate) fn counts(&self, game: &Summary) -> bool {
        if self.is_of_imported {
            game.is_imported() && game.has_ended_unaided()
        } else {
            game.counts()
        }
    }

    /// The merit of `game`, if it may be a best.
    #[inline]
    pub(crate) fn merit(&self, game: &Summary) -> Option<Merit> {
        let merit = game.standing.merit?;
        let is_hard_enough =
            |settings| (self.catalog.best_rules(game).is_hard_enough)(game, settings);
        (self.counts(game) && self.settings.as_ref().is_none_or(is_hard_enough)).then_some(merit)
    }

    /// The bests for each figure, and then for each difficulty, the easiest first. `games` are of one
    /// setup, oldest first, each with a number. Of equals, the first stays the best.
    pub(crate) fn other_bests<'a>(
        &self,
        games: impl Iterator<Item = (usize, &'a Summary)>,
    ) -> Vec<OtherBest> {
        let games: Vec<_> = games.filter_map(|(at, it)| Some((at, it, self.merit(it)?))).collect();
        let Some(&(_, first, _)) = games.first() else { return Vec::new() };
        let rules = self.catalog.best_rules(first);
        let mut bests = Vec::new();
        let highest = rules.figures.iter().map(|figure| (figure, false));
        for (figure, is_fewest) in highest.chain(rules.fewest.iter().map(|figure| (figure, true))) {
            let sign = if is_fewest { -1.0 } else { 1.0 };
            let rated = games.iter().rev().filter_map(|&(holder, game, _)| {
                let value = (figure.value)(game);
                Some((sign * value.number()?, value, holder))
            });
            bests.extend(rated.max_by(|one, other| one.0.total_cmp(&other.0)).map(
                |(_, value, holder)| OtherBest {
                    name: figure.name.to_owned(),
                    value: value.to_string(),
                    holder,
                    among: games.len(),
                    is_fewest,
                },
            ));
        }

        let Some(difficulty) = rules.difficulty else { return bests };
        let mut by_difficulty: BTreeMap<u64, Vec<(Merit, usize)>> = BTreeMap::new();
        for &(holder, game, merit) in games.iter().rev() {
            let value = (difficulty.value)(game).number().unwrap_or_default() as u64;
            by_difficulty.entry(value).or_default().push((merit, holder));
        }
        for (value, rivals) in by_difficulty {
            let best = rivals.iter().max_by_key(|(merit, _)| merit.rank());
            bests.extend(best.map(|&(merit, holder)| OtherBest {
                name: format!("{} {value}", difficulty.name),
                value: merit.to_string(),
                holder,
                among: rivals.len(),
                is_fewest: false,
            }));
        }
        bests
    }
}

#[cfg(test)]
impl Counting {
    pub(crate) fn sample() -> Self {
        Self::new(Catalog(&[]), &Settings::default())
    }
}

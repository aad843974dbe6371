//! Which games the records show.

use crate::app::game_kind::GameKind;
use crate::library::{GameResult, Setup, Summary};
use crate::ui::Entry;

const RESULTS: [Option<GameResult>; 5] = [
    None,
    Some(GameResult::Won),
    Some(GameResult::Lost),
    Some(GameResult::Abandoned),
    Some(GameResult::Unfinished),
];
const SIDES: [Option<bool>; 3] = [None, Some(true), Some(false)];

/// `None` lets everything through.
pub(super) struct Filter {
    pub(super) game: &'static GameKind,
    /// It must be a setup of `game`, as [`covers`](Self::covers) does not check that.
    pub(super) setup: Option<Setup>,
    result: Option<GameResult>,
    /// One for each of the game's facets.
    facets: Vec<Option<bool>>,
    pub(super) shows_restarts: bool,
}

/// The value after or before `value` in `values`, going round.
fn next<T: Copy + PartialEq>(values: &[T], value: T, is_forward: bool) -> T {
    let place = values.iter().position(|&it| it == value).unwrap_or_default();
    let step = if is_forward { 1 } else { values.len() - 1 };
    values[(place + step) % values.len()]
}

impl Filter {
    pub(super) fn new(game: &'static GameKind) -> Self {
        let facets = vec![None; game.facets.len()];
        Self { game, setup: None, result: None, facets, shows_restarts: false }
    }

    /// Whether the figures take `game` in. They ignore the result, or a win rate would say nothing.
    pub(super) fn covers(&self, game: &Summary) -> bool {
        let mut facets = self.game.facets.iter().zip(&self.facets);
        let has_setup = match &self.setup {
            Some(setup) => *setup == game.setup,
            None => game.setup.is_of(self.game.name),
        };
        has_setup && facets.all(|(facet, side)| side.is_none_or(|side| side == (facet.holds)(game)))
    }

    pub(super) fn has_result_of(&self, game: &Summary) -> bool {
        self.result.is_none_or(|result| result == game.result)
    }

    /// What is set in the filter's menu, in a word or two each.
    pub(super) fn words(&self) -> Vec<&'static str> {
        let facets = (0..self.facets.len()).filter_map(|facet| self.side_name(facet));
        self.result.map(GameResult::name).into_iter().chain(facets).collect()
    }

    pub(super) fn entries(&self) -> Vec<Entry> {
        let entry =
            |name, value: Option<&str>| Entry::new(name).value(value.unwrap_or("any").into());
        let mut entries = vec![entry("Result", self.result.map(GameResult::name))];
        let facets = self.game.facets.iter().enumerate();
        entries.extend(facets.map(|(place, facet)| entry(facet.name, self.side_name(place))));
        let restarts = if self.shows_restarts { "shown" } else { "hidden" };
        entries.push(entry("Early restarts", Some(restarts)));
        entries
    }

    /// Changes a row of [`entries`](Self::entries).
    pub(super) fn adjust(&mut self, row: usize, is_forward: bool) {
        if row == 0 {
            self.result = next(&RESULTS, self.result, is_forward);
        } else if let Some(side) = self.facets.get_mut(row - 1) {
            *side = next(&SIDES, *side, is_forward);
        } else {
            self.shows_restarts = !self.shows_restarts;
        }
    }

    fn side_name(&self, facet: usize) -> Option<&'static str> {
        let [holding, other] = self.game.facets[facet].sides;
        self.facets[facet].map(|holds| if holds { holding } else { other })
    }
}

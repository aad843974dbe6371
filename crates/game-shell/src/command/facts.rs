//! A game as named values, for JSON, CSV and people.

use game_core::mines::solver::{self, Budget};
use game_core::mines::{Layout, Mines};
use game_core::replay::Replay;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::format;
use crate::games::CATALOG;
use crate::library::{StoredGame, Summary};

/// The columns of `records --csv` that were released. Any others come after them.
const FIRST_COLUMNS: [&str; 22] = [
    "game",
    "setup",
    "result",
    "time_ms",
    "practice",
    "started",
    "width",
    "height",
    "mines",
    "bbbv",
    "bbbv_solved",
    "openings",
    "islands",
    "left",
    "right",
    "double",
    "pieces",
    "lines",
    "score",
    "keys",
    "attack",
    "replay",
];

/// Named values, in the order that they are printed. As JSON it is one object.
#[derive(Default)]
pub(crate) struct Facts(Vec<(&'static str, Value)>);

impl Facts {
    pub(crate) fn of_summary(summary: &Summary) -> Self {
        let started = (summary.started > 0).then(|| format::timestamp(summary.started).to_string());
        let mut facts = Self(Vec::with_capacity(FIRST_COLUMNS.len()));
        facts.add("game", summary.setup.game());
        facts.add("setup", CATALOG.describe(&summary.setup));
        facts.add("result", summary.result.name());
        facts.add("time_ms", summary.time);
        facts.add("practice", summary.practice);
        facts.add("started", started);
        for (key, figure) in CATALOG.figures(summary) {
            facts.add(key, figure);
        }
        facts
    }

    /// Plays `game` through. With `review` it is judged too, which takes longer.
    pub(crate) fn of_game(game: &(dyn StoredGame + 'static), review: bool) -> Self {
        let mut facts = Self::of_summary(&game.summary());
        for (key, name) in [("player", &game.notes().player), ("program", &game.notes().program)] {
            if !name.is_empty() {
                facts.add(key, name.as_str());
            }
        }
        if review && let Some(replay) = game.of::<Mines>() {
            facts.add_guesses(replay);
        }
        facts
    }

    pub(crate) fn of_board(layout: &Layout) -> Self {
        let (size, difficulty) = (layout.size(), layout.difficulty());
        let mut facts = Self::default();
        facts.add("game", "mines");
        facts.add("width", size.width());
        facts.add("height", size.height());
        facts.add("mines", layout.spec().mines());
        facts.add("bbbv", difficulty.bbbv);
        facts.add("openings", difficulty.openings);
        facts.add("islands", difficulty.islands);
        facts
    }

    /// Every key that a stored game can have.
    pub(crate) fn columns() -> Vec<&'static str> {
        let mut columns = FIRST_COLUMNS.to_vec();
        for key in CATALOG.figure_keys() {
            if !columns.contains(&key) {
                columns.push(key);
            }
        }
        columns
    }

    pub(crate) fn add(&mut self, key: &'static str, value: impl Into<Value>) {
        self.0.push((key, value.into()));
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Value> {
        self.iter().find(|&(known, _)| known == key).map(|(_, value)| value)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        self.0.iter().map(|(key, value)| (*key, value))
    }

    fn add_guesses(&mut self, replay: &Replay<Mines>) {
        let review = solver::review(replay, &mut Budget::default());
        let guesses = review.guesses().iter().map(|guess| {
            json!({
                "at_ms": guess.before.time,
                "cell": [guess.cell.x, guess.cell.y],
                "kind": guess.kind.to_string(),
                "risk": guess.odds.risk(),
                "fatal": guess.fatal,
            })
        });
        self.add("guesses", guesses.collect::<Value>());
        self.add("mistake", review.verdict().map(|verdict| verdict.is_mistake()));
        self.add("verdict", review.verdict().map(|verdict| verdict.to_string()));
    }
}

impl Serialize for Facts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

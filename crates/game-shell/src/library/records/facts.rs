//! A game as named values, for JSON, CSV and people.

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::catalog::Catalog;
use super::recorded::Tell;
use super::summary::Summary;
use crate::format;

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
    pub(crate) fn of_summary(summary: &Summary, catalog: Catalog) -> Self {
        let mut facts = Self::default();
        summary.tell_facts(catalog, &mut |key, value| facts.add(key, value));
        facts
    }

    /// Every key that a stored game can have.
    pub(crate) fn columns(catalog: Catalog) -> Vec<&'static str> {
        let mut columns = FIRST_COLUMNS.to_vec();
        for key in catalog.printed_keys().chain(["source"]) {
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
}

impl Summary {
    pub(crate) fn tell_facts(&self, catalog: Catalog, tell: Tell) {
        let started = (self.started > 0).then(|| format::timestamp(self.started).to_string());
        tell("game", self.setup.game().into());
        tell("setup", catalog.describe(&self.setup).into());
        tell("result", self.result.name().into());
        tell("time_ms", self.time.into());
        tell("practice", self.practice.into());
        tell("started", started.into());
        catalog.tell_figures(self, tell);
    }
}

impl Serialize for Facts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

//! A game's figures as the tools print them.

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::games;
use crate::summary::Summary;

/// Named values, in the order that they are printed. As JSON it is one object.
#[derive(Default)]
pub(super) struct Facts(pub(super) Vec<(&'static str, Value)>);

impl Facts {
    /// What every game has.
    pub(super) const COMMON: [&str; 6] =
        ["game", "setup", "result", "time_ms", "practice", "started"];

    pub(super) fn of(summary: &Summary) -> Self {
        let common: [Value; Self::COMMON.len()] = [
            summary.game.as_str().into(),
            summary.setup.as_str().into(),
            summary.result.name().into(),
            summary.time.into(),
            summary.practice.into(),
            (summary.started > 0)
                .then(|| crate::format::timestamp(summary.started).to_string())
                .into(),
        ];
        let mut facts = Self(Self::COMMON.into_iter().zip(common).collect());
        let names = games::ALL
            .iter()
            .filter(|game| game.name == summary.game)
            .flat_map(|game| game.figures);
        facts.0.extend(
            names.zip(&summary.report.figures).map(|(&name, &figure)| (name, figure.into())),
        );
        facts
    }

    pub(super) fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|&&(key, _)| key == name).map(|(_, value)| value)
    }
}

impl Serialize for Facts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

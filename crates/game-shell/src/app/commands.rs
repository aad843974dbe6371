//! All that the keys of a screen do, as buttons for a player who has no keys.

use super::guide::Guide;
use crate::input::Key;
use crate::settings::Settings;
use crate::ui::{Control, Entry, Hint, Menu};

pub(super) struct Commands {
    /// The screen's own choice, the most needed first.
    pub(super) buttons: Vec<Hint>,
    /// Those, and then the rest of what its help lists.
    all: Vec<(String, Key)>,
    pub(super) way_out: Hint,
}

/// The list of them all, while it is open.
pub(super) struct CommandList {
    pub(super) menu: Menu,
    pub(super) commands: Commands,
    /// A game that runs in real time has been paused for it.
    pub(super) has_paused: bool,
}

impl Commands {
    /// The last of `hints` is the way out, as a rule. `controls` have buttons of their own.
    pub(super) fn of(
        mut hints: Vec<Hint>,
        guide: &Guide,
        controls: &[Control],
        settings: &Settings,
    ) -> Self {
        let way_out = hints.pop_if(|last| !last.is_minor).unwrap_or(Hint::back(settings, "back"));
        let bindings = guide.groups.iter().flat_map(|group| {
            group.bindings.iter().map(move |&binding| (binding, group.keys(binding, settings)))
        });
        let (moves, others): (Vec<_>, Vec<_>) =
            bindings.partition(|(binding, _)| binding.is_done_by_touch);
        let mut needless: Vec<Key> = moves.into_iter().flat_map(|(_, keys)| keys).collect();
        needless.extend(controls.iter().map(|control| control.key));
        // Where arrows choose a thing, a tap both chooses and confirms it.
        if hints.iter().any(|hint| hint.action == "choose") {
            needless.extend([Key::Enter, Key::Space]);
        }
        hints.retain(|hint| hint.key.is_some_and(|key| hint.is_kept || !needless.contains(&key)));

        let hinted = hints.iter().filter_map(|hint| Some((hint.label(), hint.key?)));
        let mut all: Vec<(String, Key)> = hinted.collect();
        for (binding, keys) in others {
            let is_known = |key: &Key| needless.contains(key) || all.iter().any(|it| it.1 == *key);
            if let Some(&key) = keys.first().filter(|_| !keys.iter().any(is_known)) {
                all.push((binding.label.to_owned(), key));
            }
        }
        Self { buttons: hints, all, way_out }
    }

    pub(super) fn entries(&self) -> Vec<Entry> {
        self.all.iter().map(|(label, _)| Entry::new(label)).collect()
    }

    pub(super) fn key(&self, place: usize) -> Option<Key> {
        self.all.get(place).map(|&(_, key)| key)
    }
}

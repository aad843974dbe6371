//! Finds the modules that need each other.
//!
//! Within each module the parties are its own code and each child with all that lies under it. So two
//! folders form a circle even if no single file of one is needed back by the other.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::imports::{Target, resolve};
use super::modules::Modules;
use super::syntax::Segments;

/// For each party, those that it needs, each with one use that shows it.
type Needs = BTreeMap<Segments, BTreeMap<Segments, String>>;

/// One paragraph for each circle.
pub(super) fn find(modules: &Modules) -> Vec<String> {
    let mut circles = Vec::new();
    for needs in needs_within_each_module(modules).values() {
        let groups: BTreeSet<_> = needs.keys().map(|party| circle_through(needs, party)).collect();
        for group in groups.iter().filter(|group| !group.is_empty()) {
            circles.push(describe(needs, group));
        }
    }
    circles
}

fn needs_within_each_module(modules: &Modules) -> BTreeMap<Segments, Needs> {
    let mut within: BTreeMap<Segments, Needs> = BTreeMap::new();
    for (user, module) in &modules.0 {
        for target in module.names.used.iter().flat_map(|path| resolve(modules, user, path)) {
            let Target::Item { module: owner, name } = target else { continue };
            let file = &modules.0[&owner].file;
            if *file == module.file {
                continue;
            }
            let shared = user.iter().zip(&owner).take_while(|(one, other)| one == other).count();
            let party = |path: &Segments| path.iter().take(shared + 1).cloned().collect();
            let needs = within.entry(user[..shared].to_vec()).or_default();
            let example =
                || format!("{} uses {name} from {}", module.file.display(), file.display());
            needs.entry(party(user)).or_default().entry(party(&owner)).or_insert_with(example);
        }
    }
    within
}

/// The parties that `party` needs and that need it in turn, directly or not.
fn circle_through<'a>(needs: &'a Needs, party: &Segments) -> BTreeSet<&'a Segments> {
    let mut group = reachable(needs, party);
    group.retain(|other| reachable(needs, other).contains(party));
    group
}

fn reachable<'a>(needs: &'a Needs, from: &Segments) -> BTreeSet<&'a Segments> {
    let mut found = BTreeSet::new();
    let mut to_visit = vec![from];
    while let Some(party) = to_visit.pop() {
        for needed in needs.get(party).into_iter().flat_map(BTreeMap::keys) {
            if found.insert(needed) {
                to_visit.push(needed);
            }
        }
    }
    found
}

fn describe(needs: &Needs, group: &BTreeSet<&Segments>) -> String {
    let name = |party: &&Segments| if party.is_empty() { "crate".into() } else { party.join("::") };
    let mut text =
        format!("a circle of {}:", group.iter().map(name).collect::<Vec<_>>().join(", "));
    for &party in group {
        for (needed, example) in &needs[party] {
            if group.contains(needed) {
                _ = write!(text, "\n  {example}");
            }
        }
    }
    text
}

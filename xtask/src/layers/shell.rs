//! The order of game-shell's layers, and what each may not touch.

use std::collections::BTreeSet;

use super::imports::{Target, resolve};
use super::modules::Modules;

/// Whether a layer may call the operating system itself, or must go through the host.
#[derive(Clone, Copy, PartialEq, Eq)]
enum System {
    Allowed,
    Forbidden,
}

/// The top-level modules, lowest layer first. Each may import from its own layer and those before it.
const LAYERS: &[(&[&str], System)] = &[
    (&["error", "format", "input", "scene", "capabilities"], System::Allowed),
    (&["host"], System::Allowed),
    (&["link"], System::Forbidden),
    (&["settings"], System::Forbidden),
    (&["ui"], System::Forbidden),
    (&["library"], System::Forbidden),
    (&["app"], System::Forbidden),
    (&["games"], System::Forbidden),
    (&["command"], System::Forbidden),
    (&["session"], System::Allowed),
    (&["film", "frontend", "browser", "disk"], System::Allowed),
    (&["cli"], System::Allowed),
];

/// The first of each pair may not import the second.
const KEPT_APART: &[(&str, &str)] =
    &[("games::mines", "games::blocks"), ("games::blocks", "games::mines")];

/// What counts as calling the operating system.
const SYSTEM_PATHS: &[&str] = &[
    "std::env",
    "std::fs",
    "std::net",
    "std::process",
    "std::thread",
    "std::time::Instant",
    "std::time::SystemTime",
    "web_time::Instant",
    "web_time::SystemTime",
];

/// One line for each rule that a file breaks.
pub(super) fn faults(modules: &Modules) -> BTreeSet<String> {
    let mut faults = BTreeSet::new();
    for (user, module) in &modules.0 {
        let Some(top) = user.first() else { continue };
        let file = module.file.display();
        let Some(layer) = layer_of(top) else {
            if user.len() == 1 {
                faults.insert(format!(
                    "{file}: `{top}` is in no layer; see xtask/src/layers/shell.rs"
                ));
            }
            continue;
        };
        let names = &module.names;
        for path in names.used.iter().chain(&names.reexported).chain(&names.globs) {
            // Each module on the way counts too, or a layer above could pass on an item from below.
            let on_the_way = (1..path.len()).flat_map(|end| resolve(modules, user, &path[..end]));
            let on_the_way = on_the_way.filter(|target| !matches!(target, Target::Item { .. }));
            for target in on_the_way.chain(resolve(modules, user, path)) {
                if let Some(fault) = fault(user, layer, &target) {
                    faults.insert(format!("{file}: {fault}"));
                }
            }
        }
    }
    faults
}

/// What is wrong with the module `user`, which is in `layer`, using `target`.
fn fault(user: &[String], layer: usize, target: &Target) -> Option<String> {
    let top = &user[0];
    let owner = match target {
        Target::Outside(path) => {
            let called = SYSTEM_PATHS.iter().find(|system| lies_in(path, system))?;
            let is_forbidden = LAYERS[layer].1 == System::Forbidden;
            return is_forbidden.then(|| format!("`{top}` uses {called}; go through the host"));
        }
        Target::Item { module, name } if module.is_empty() => {
            return Some(format!(
                "`{top}` imports {name} from the crate's root, which is above it"
            ));
        }
        Target::Item { module, .. } | Target::Module(module) => module,
    };
    let other = owner.first()?;
    if layer_of(other)? > layer {
        return Some(format!("`{top}` imports from `{other}`, which is above it"));
    }
    let (from, to) =
        KEPT_APART.iter().find(|(from, to)| lies_in(user, from) && lies_in(owner, to))?;
    Some(format!("`{from}` imports from `{to}`"))
}

fn layer_of(module: &str) -> Option<usize> {
    LAYERS.iter().position(|(modules, _)| modules.contains(&module))
}

fn lies_in(path: &[String], start: &str) -> bool {
    let start: Vec<_> = start.split("::").collect();
    path.get(..start.len()).is_some_and(|first| first == start)
}

//! Follows a path through imports and re-exports to the place where its item is defined.

use super::modules::Modules;
use super::syntax::Segments;

/// What a path names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Target {
    /// A module of this crate.
    Module(Segments),
    /// An item of this crate, or a part of one, with the module that defines it.
    Item { module: Segments, name: String },
    /// Something from another crate, or a local name.
    Outside(Segments),
}

/// What `path` names when it is written in the module `from`. It may name one thing for each platform.
pub(super) fn resolve(modules: &Modules, from: &[String], path: &[String]) -> Vec<Target> {
    Resolver { modules, in_progress: Vec::new() }.path(from, path)
}

struct Resolver<'a> {
    modules: &'a Modules,
    /// The names that are being looked up, each with its module. Imports may lead back to them.
    in_progress: Vec<Segments>,
}

impl Resolver<'_> {
    fn path(&mut self, from: &[String], path: &[String]) -> Vec<Target> {
        let mut targets = vec![Target::Module(from.to_vec())];
        for (index, name) in path.iter().enumerate() {
            targets = targets.into_iter().flat_map(|target| self.step(target, name)).collect();
            if targets.is_empty() && index == 0 {
                return vec![Target::Outside(path.to_vec())];
            }
            // A function may have the name of a module, but a path goes on only through the module.
            let is_module = |target: &Target| matches!(target, Target::Module(_));
            if index + 1 < path.len() && targets.iter().any(is_module) {
                targets.retain(is_module);
            }
        }
        targets
    }

    fn step(&mut self, from: Target, name: &str) -> Vec<Target> {
        match from {
            Target::Module(mut module) => match name {
                "crate" => vec![Target::Module(Vec::new())],
                "self" => vec![Target::Module(module)],
                "super" => {
                    module.pop();
                    vec![Target::Module(module)]
                }
                _ => self.name_in(&module, name),
            },
            Target::Item { .. } => vec![from],
            Target::Outside(mut path) => {
                path.push(name.to_owned());
                vec![Target::Outside(path)]
            }
        }
    }

    fn name_in(&mut self, module: &[String], name: &str) -> Vec<Target> {
        let names = &self.modules.0[module].names;
        let full_path = [module, &[name.to_owned()]].concat();
        let mut targets = Vec::new();
        if self.modules.0.contains_key(&full_path) {
            targets.push(Target::Module(full_path.clone()));
        }
        if names.defined.iter().any(|defined| defined == name) {
            targets.push(Target::Item { module: module.to_vec(), name: name.to_owned() });
        }
        if self.in_progress.contains(&full_path) {
            return targets;
        }
        self.in_progress.push(full_path);
        for (_, path) in names.imported.iter().filter(|(alias, _)| alias == name) {
            targets.extend(self.path(module, path));
        }
        if targets.is_empty() {
            for glob in &names.globs {
                for source in self.path(module, glob) {
                    if let Target::Module(source) = source {
                        targets.extend(self.name_in(&source, name));
                    }
                }
            }
        }
        self.in_progress.pop();
        targets
    }
}

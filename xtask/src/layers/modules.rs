//! A crate's tree of modules, for every target at once and without its tests.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use syn::Item;

use super::syntax::{Names, Segments, is_for_tests};

/// Gives the text of a file, if there is one.
pub(super) type Read<'a> = &'a dyn Fn(&Path) -> Option<String>;

#[derive(Debug)]
pub(super) struct Module {
    pub(super) file: PathBuf,
    pub(super) names: Names,
}

/// Each module, by its path from the crate's root.
#[derive(Debug, Default)]
pub(super) struct Modules(pub(super) BTreeMap<Segments, Module>);

impl Modules {
    /// Reads the crate whose `lib.rs` or `main.rs` is `root`.
    pub(super) fn load(root: &Path, read: Read) -> Result<Self> {
        let mut modules = Self::default();
        let (file, items) = parse_first(&[root.to_owned()], read)?;
        modules.add(Vec::new(), &file, &root.with_file_name(""), &items, read)?;
        Ok(modules)
    }

    /// Adds the module at `path`, and its children, whose files are in `folder`.
    fn add(
        &mut self,
        path: Segments,
        file: &Path,
        folder: &Path,
        items: &[Item],
        read: Read,
    ) -> Result<()> {
        for item in items {
            let Item::Mod(child) = item else { continue };
            if is_for_tests(&child.attrs) {
                continue;
            }
            let name = child.ident.to_string();
            let folder = folder.join(&name);
            let path = [&path[..], &[name]].concat();
            if let Some((_, items)) = &child.content {
                self.add(path, file, &folder, items, read)?;
            } else {
                let files = [folder.with_extension("rs"), folder.join("mod.rs")];
                let (file, items) = parse_first(&files, read)?;
                self.add(path, &file, &folder, &items, read)?;
            }
        }
        self.0.insert(path, Module { file: file.to_owned(), names: Names::of(items) });
        Ok(())
    }
}

/// The first of `files` that exists, and its items.
fn parse_first(files: &[PathBuf], read: Read) -> Result<(PathBuf, Vec<Item>)> {
    let found = files.iter().find_map(|file| Some((file, read(file)?)));
    let (file, text) = found.with_context(|| format!("cannot read {}", files[0].display()))?;
    let syntax =
        syn::parse_file(&text).with_context(|| format!("cannot parse {}", file.display()))?;
    Ok((file.clone(), syntax.items))
}

//! The check that imports run one way: no circle in any crate, and the shell's layers in their order.

mod circles;
mod imports;
mod modules;
mod shell;
mod syntax;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use self::modules::Modules;
use crate::cargo;

pub(crate) fn check() -> Result<()> {
    let read = |file: &Path| fs::read_to_string(cargo::root().join(file)).ok();
    let mut faults = Vec::new();
    for entry in fs::read_dir(cargo::root().join("crates"))? {
        let name = entry?.file_name();
        for root in ["lib.rs", "main.rs"] {
            let root = Path::new("crates").join(&name).join("src").join(root);
            if !cargo::root().join(&root).exists() {
                continue;
            }
            let modules = Modules::load(&root, &read)?;
            faults.extend(circles::find(&modules));
            if name == "game-shell" {
                faults.extend(shell::faults(&modules));
            }
        }
    }
    faults.sort();
    for fault in &faults {
        eprintln!("{fault}");
    }
    ensure!(faults.is_empty(), "imports must run one way; faults: {}", faults.len());
    Ok(())
}

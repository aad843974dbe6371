//! The licences of all that is built into a program.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::cargo::cargo;

/// Those of the crates and fonts in the packages that `selection` names to Cargo, each with a name for its file.
pub(crate) fn of(selection: &str) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let output =
        |args: &str| -> Result<String> { Ok(String::from_utf8(cargo(args).output()?.stdout)?) };
    let linked =
        output(&format!("tree --locked {selection} --edges normal,no-proc-macro --prefix none"))?;
    let metadata: Value = serde_json::from_str(&output("metadata --locked --format-version 1")?)?;
    let mut licences = vec![
        ("DejaVu-fonts.txt".into(), font_licence()?.into_bytes()),
        ("Lucide-icons.txt".into(), icon_licences()?.into_bytes()),
    ];
    for package in metadata["packages"].as_array().context("Cargo lists no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let title = format!("{} v{}", field("name"), field("version"));
        if package["source"].is_null() || !linked.lines().any(|line| line.starts_with(&title)) {
            continue;
        }
        let folder = PathBuf::from(format!("{}-{}", field("name"), field("version")));
        let source = Path::new(field("manifest_path")).with_file_name("");
        let fonts = fs::read_dir(source.join("fonts")).into_iter().flatten();
        for entry in fs::read_dir(source)?.chain(fonts) {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().to_uppercase();
            if entry.path().is_file()
                && ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
            {
                licences.push((folder.join(entry.file_name()), fs::read(entry.path())?));
            }
        }
    }
    licences.sort();
    Ok(licences)
}

/// The font's crate ships no text of the font's own licence, but the font itself does.
fn font_licence() -> Result<String> {
    let names = ttf_parser::Face::parse(dejavu::sans::regular(), 0)?.names();
    let mut licences =
        names.into_iter().filter(|name| name.name_id == ttf_parser::name_id::LICENSE);
    licences.find_map(|name| name.to_string()).context("the font holds no licence")
}

/// Neither the icons' crate nor their font holds their licences, so these are put together here.
fn icon_licences() -> Result<String> {
    let mut text = String::new();
    for (name, holder) in
        [("ISC", "Lucide Icons and Contributors"), ("MIT", "Cole Bemis (Feather)")]
    {
        let licence = spdx::license_id(name).context("the licence is unknown")?.text();
        let terms = licence.find("Permission").context("the licence has no terms")?;
        writeln!(text, "{name} License\n\nCopyright (c) {holder}\n\n{}", &licence[terms..])?;
    }
    Ok(text)
}

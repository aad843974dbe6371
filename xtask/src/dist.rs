//! The release archive.

use std::fmt::Write;
use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result};
use clap::ValueEnum;
use clap_complete::Shell;
use end_to_end::{Profile, Program};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::Value;

use crate::cargo::{self, cargo};

pub(crate) fn run() -> Result<()> {
    let (os, arch) = (std::env::consts::OS, std::env::consts::ARCH);
    let name = format!("sweepstack-{}-{arch}-{os}", env!("CARGO_PKG_VERSION"));
    let folder = cargo::root().join("target/dist").join(&name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    for part in ["bin", "man", "completions", "licences"] {
        fs::create_dir_all(folder.join(part))?;
    }
    for program in
        [Program::Terminal, Program::Window].map(|program| program.path(Profile::Release))
    {
        fs::copy(
            program,
            folder.join("bin").join(program.file_name().context("a program has a name")?),
        )?;
    }
    clap_mangen::generate_to(game_shell::command(), folder.join("man"))?;
    fs::write(folder.join("man/sweepstack-pixel.1"), ".so man1/sweepstack.1\n")?;
    for &shell in Shell::value_variants() {
        for program in ["sweepstack", "sweepstack-pixel"] {
            clap_complete::generate_to(
                shell,
                &mut game_shell::command(),
                program,
                folder.join("completions"),
            )?;
        }
    }
    fs::write(folder.join("licences/DejaVu-fonts.txt"), font_licence()?)?;
    fs::write(folder.join("licences/Lucide-icons.txt"), icon_licences()?)?;
    copy_licences(&folder.join("licences"))?;

    let path = folder.with_file_name(format!("{name}.tar.gz"));
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(&name, &folder)?;
    for file in ["README.md", "LICENSE"] {
        archive.append_path_with_name(cargo::root().join(file), format!("{name}/{file}"))?;
    }
    archive.append_dir_all(format!("{name}/docs"), cargo::root().join("docs"))?;
    archive.into_inner()?.finish()?;
    println!("{}", path.display());
    Ok(())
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

/// Copies the licences of every crate that is built into the programs, and of the fonts in them.
fn copy_licences(into: &Path) -> Result<()> {
    let output = |args| -> Result<String> { Ok(String::from_utf8(cargo(args).output()?.stdout)?) };
    let linked = output(
        "tree --locked --package term-ui --package pixel-ui --edges normal,no-proc-macro --prefix none",
    )?;
    let metadata: Value = serde_json::from_str(&output("metadata --locked --format-version 1")?)?;
    for package in metadata["packages"].as_array().context("Cargo lists no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let title = format!("{} v{}", field("name"), field("version"));
        if package["source"].is_null() || !linked.lines().any(|line| line.starts_with(&title)) {
            continue;
        }
        let folder = into.join(format!("{}-{}", field("name"), field("version")));
        let source = Path::new(field("manifest_path")).with_file_name("");
        let fonts = fs::read_dir(source.join("fonts")).into_iter().flatten();
        for entry in fs::read_dir(source)?.chain(fonts) {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().to_uppercase();
            if entry.path().is_file()
                && ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
            {
                fs::create_dir_all(&folder)?;
                fs::copy(entry.path(), folder.join(entry.file_name()))?;
            }
        }
    }
    Ok(())
}

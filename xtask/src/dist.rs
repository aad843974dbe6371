//! The release archive: a zip for Windows, and a tarball for the other systems.

use std::collections::BTreeMap;
use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::ValueEnum;
use clap_complete::Shell;
use end_to_end::{Profile, Program};
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{cargo, licences, mingw};

const PROGRAMS: [&str; 2] = ["sweepstack", "sweepstack-pixel"];
const PACKAGES: &str = "--package term-ui --package pixel-ui";

/// Each file's bytes, by its path in the archive. Slashes part its folders on every system.
type Files = BTreeMap<String, Vec<u8>>;

pub(crate) fn run(for_windows: bool) -> Result<()> {
    let is_cross = for_windows && !cfg!(windows);
    let is_zip = for_windows || cfg!(windows);
    let (arch, os) = if is_cross { ("x86_64", "windows") } else { (ARCH, OS) };
    let name = format!("sweepstack-{}-{arch}-{os}", env!("CARGO_PKG_VERSION"));

    let mut files = Files::new();
    // On Windows the programs are started from the folder that they are unpacked in.
    let programs_folder = if is_zip { "" } else { "bin/" };
    for program in build(is_cross)? {
        let file_name = program.file_name().context("a program has a name")?.display();
        files.insert(format!("{programs_folder}{file_name}"), fs::read(&program)?);
    }
    add_manual(&mut files, is_zip)?;
    let target = if is_cross { mingw::TARGET } else { "host-tuple" };
    for (path, text) in licences::of(&format!("{PACKAGES} --target {target}"))? {
        files.insert(format!("licences/{}", path.display()).replace('\\', "/"), text);
    }

    let folder = cargo::root().join("target/dist");
    fs::create_dir_all(&folder)?;
    let path = folder.join(format!("{name}.{}", if is_zip { "zip" } else { "tar.gz" }));
    let write = if is_zip { write_zip } else { write_tarball };
    write(File::create(&path)?, &name, &files)?;
    println!("{}", path.display());
    Ok(())
}

fn build(is_cross: bool) -> Result<[PathBuf; 2]> {
    if is_cross {
        let folder = mingw::build(Profile::Release)?;
        return Ok(PROGRAMS.map(|name| folder.join(name).with_extension("exe")));
    }
    Ok([Program::Terminal, Program::Window].map(|it| it.path(Profile::Release).to_owned()))
}

/// Adds the docs, and what is made from the command line's definition.
fn add_manual(files: &mut Files, for_windows: bool) -> Result<()> {
    for name in ["README.md", "LICENSE"] {
        files.insert(name.to_owned(), fs::read(cargo::root().join(name))?);
    }
    add_folder(files, "docs", &cargo::root().join("docs"))?;

    let shells = if for_windows { &[Shell::PowerShell] } else { Shell::value_variants() };
    let completions = tempfile::tempdir()?;
    for &shell in shells {
        for program in PROGRAMS {
            clap_complete::generate_to(
                shell,
                &mut game_shell::command(),
                program,
                completions.path(),
            )?;
        }
    }
    add_folder(files, "completions", completions.path())?;

    if !for_windows {
        let pages = tempfile::tempdir()?;
        clap_mangen::generate_to(game_shell::command(), pages.path())?;
        add_folder(files, "man", pages.path())?;
        files.insert("man/sweepstack-pixel.1".to_owned(), b".so man1/sweepstack.1\n".into());
    }
    Ok(())
}

fn add_folder(files: &mut Files, name: &str, folder: &Path) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{name}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            add_folder(files, &name, &entry.path())?;
        } else {
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(())
}

fn write_zip(output: File, top: &str, files: &Files) -> Result<()> {
    let mut archive = ZipWriter::new(output);
    for (name, bytes) in files {
        archive.start_file(format!("{top}/{name}"), SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    archive.finish()?;
    Ok(())
}

fn write_tarball(output: File, top: &str, files: &Files) -> Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(output, Compression::best()));
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if name.starts_with("bin/") { 0o755 } else { 0o644 });
        header.set_mtime(tar::DETERMINISTIC_TIMESTAMP);
        archive.append_data(&mut header, format!("{top}/{name}"), bytes.as_slice())?;
    }
    archive.into_inner()?.finish()?;
    Ok(())
}

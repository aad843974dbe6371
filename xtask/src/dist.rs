//! The release archive.

use std::fs::{self, File};

use anyhow::{Context, Result};
use clap::ValueEnum;
use clap_complete::Shell;
use end_to_end::{Profile, Program};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::{cargo, licences};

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
    for (name, text) in licences::of("--package term-ui --package pixel-ui")? {
        let path = folder.join("licences").join(name);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, text)?;
    }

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

//! Making the static site. All that one version needs is in a folder named for its content, so that
//! no cache can give a page the files of two.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

use super::fonts;
use crate::wasm::{self, TARGET, TARGET_FOLDER};
use crate::{cargo, icon, licences};

pub(super) const SOURCES: &str = "crates/web-ui/site";
pub(super) const BINDINGS: &str = "target/wasm/bindings";
const SITE: &str = "target/web";
const MOST_BYTES: usize = 2_500_000;

/// Each file's bytes, by its path in the site.
type Files = BTreeMap<String, Vec<u8>>;

/// Returns its folder.
pub(crate) fn build() -> Result<PathBuf> {
    compile()?;
    let files = gather()?;
    let size = files.values().map(|bytes| compressed_size(bytes)).sum::<Result<usize>>()?;
    eprintln!("The site is {:.2} MB compressed.", size as f64 / 1e6);
    let folder = cargo::root().join(SITE);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, bytes)?;
    }
    ensure!(size <= MOST_BYTES, "the site must stay within {MOST_BYTES} bytes compressed");
    Ok(folder)
}

fn compile() -> Result<()> {
    let mut command = wasm::cargo("build", "web-ui")?;
    cargo::run(command.args(["--profile", "web"]))?;
    let module = cargo::root().join(TARGET_FOLDER).join(TARGET).join("web/web_ui.wasm");
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .out_name("sweepstack")
        .generate(cargo::root().join(BINDINGS))
}

fn gather() -> Result<Files> {
    let read = |folder: &str, name: &str| -> Result<(String, Vec<u8>)> {
        Ok((name.to_owned(), fs::read(cargo::root().join(folder).join(name))?))
    };
    let mut versioned = vec![
        read(SOURCES, "main.js")?,
        read(SOURCES, "worker.js")?,
        read(SOURCES, "style.css")?,
        read(BINDINGS, "sweepstack.js")?,
        read(BINDINGS, "sweepstack_bg.wasm")?,
    ];
    versioned.extend(fonts::subsets()?);
    let templates = [read(SOURCES, "index.html")?, read(SOURCES, "service-worker.js")?];
    let mut files = Files::from([
        read(SOURCES, "manifest.webmanifest")?,
        ("icon-192.png".to_owned(), icon(192)?),
        ("icon-512.png".to_owned(), icon(512)?),
    ]);
    let mut checksum = crc32fast::Hasher::new();
    for bytes in versioned.iter().chain(&templates).map(|(_, bytes)| bytes).chain(files.values()) {
        checksum.update(bytes);
    }
    let version = format!("{:08x}", checksum.finalize());
    files.extend(versioned.into_iter().map(|(name, bytes)| (format!("{version}/{name}"), bytes)));

    let for_offline: Vec<&str> = files.keys().map(String::as_str).chain(["./"]).collect();
    let for_offline = for_offline.join(" ");
    for (name, template) in templates {
        let text = String::from_utf8(template)?;
        files.insert(
            name,
            text.replace("{version}", &version).replace("{files}", &for_offline).into(),
        );
    }
    files.insert("licences.txt".to_owned(), all_licences()?);
    Ok(files)
}

fn icon(side: u16) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side.into(), side.into());
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&icon::rgba(side))?;
    Ok(bytes)
}

/// Each text stands once, under the names of all that have it.
fn all_licences() -> Result<Vec<u8>> {
    let mut by_text: BTreeMap<Vec<u8>, Vec<PathBuf>> = BTreeMap::new();
    by_text.insert(fs::read(cargo::root().join("LICENSE"))?, vec!["Sweepstack".into()]);
    for (name, text) in licences::of(&format!("--package web-ui --target {TARGET}"))? {
        by_text.entry(text).or_default().push(name);
    }
    let mut all = Vec::new();
    for (text, names) in by_text {
        for name in names {
            writeln!(all, "==== {}", name.display())?;
        }
        writeln!(all, "\n{}", String::from_utf8_lossy(&text))?;
    }
    Ok(all)
}

fn compressed_size(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}

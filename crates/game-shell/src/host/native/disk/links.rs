//! Following symbolic links, also to a file that is not there yet.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub(super) fn link_chain(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS)
}

/// Where `path` leads, even if nothing is there yet.
pub(super) fn end_of_links(path: &Path) -> io::Result<PathBuf> {
    let end = link_chain(path).find(|path| !path.is_symlink());
    end.ok_or_else(|| io::Error::other("it is a circle of links"))
}

/// The one spelling of the file that writing to `path` would replace or make.
pub(super) fn resolve(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok().or_else(|| {
        let end = std::path::absolute(end_of_links(path).ok()?).ok()?;
        Some(end.parent()?.canonicalize().ok()?.join(end.file_name()?))
    })
}

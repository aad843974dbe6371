//! Opening what an argument names: a file, or else the text itself.

use std::path::Path;

use game_core::forms::{self, FormError};
use game_core::replay::MAX_FILE_BYTES;

use crate::app::link;
use crate::error::Error;
use crate::games::CATALOG;
use crate::games::document::Documents;
use crate::host::Host;

pub(crate) fn open(source: &Path, host: &Host) -> Result<Documents, Error> {
    if let Some(documents) = as_text(source, host) {
        return documents;
    }
    let bytes = host.storage.read(source, MAX_FILE_BYTES);
    Documents::in_file(source, &bytes.map_err(|cause| Error::io("open", source, &cause))?, CATALOG)
}

/// `None` if `source` is to be taken for a file's name: one is there, or it is no known text.
pub(crate) fn as_text(source: &Path, host: &Host) -> Option<Result<Documents, Error>> {
    let typed = source.to_str().filter(|_| host.storage.stamp(source).is_none())?;
    if link::is_ours(typed) {
        return Some(Documents::in_link(typed, CATALOG));
    }
    match forms::read(typed.as_bytes(), None) {
        Err(FormError::Unknown) => None,
        read => Some(Documents::of(read, None)),
    }
}

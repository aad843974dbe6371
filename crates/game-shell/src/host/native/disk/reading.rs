//! Reading a file.

use std::fs::File;
use std::io::{self, Read};

use crate::host::storage::too_large;

pub(super) fn read_rest(file: &mut File, limit: usize) -> io::Result<Vec<u8>> {
    let length = file.metadata()?.len();
    if length > limit as u64 {
        return Err(too_large(limit));
    }
    let mut bytes = Vec::with_capacity(length as usize + 1);
    // Devices and pipes claim no length.
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

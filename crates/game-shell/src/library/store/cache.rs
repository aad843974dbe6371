//! Files that only save time. Each is written whole, and one that is not just as it was written is ignored.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::folders::Store;

const MAX_BYTES: usize = 1 << 30;

impl Store {
    /// The value in the file called `name`, if that begins with `signature`.
    pub(super) fn read_cache<T: DeserializeOwned>(&self, name: &str, signature: &str) -> Option<T> {
        let bytes = self.storage.read_regular(&self.root.join(name), MAX_BYTES).ok()?;
        let (content, checksum) = bytes.strip_prefix(signature.as_bytes())?.split_last_chunk()?;
        if crc32fast::hash(content) != u32::from_le_bytes(*checksum) {
            return None;
        }
        postcard::from_bytes(content).ok()
    }

    /// Failing costs only time, so it is not reported.
    pub(super) fn write_cache(&self, name: &str, signature: &str, value: &impl Serialize) {
        if let Ok(content) = postcard::to_stdvec(value) {
            let checksum = crc32fast::hash(&content).to_le_bytes();
            let bytes = [signature.as_bytes(), &content, &checksum].concat();
            _ = self.storage.replace_regular(&self.root.join(name), &bytes);
        }
    }
}

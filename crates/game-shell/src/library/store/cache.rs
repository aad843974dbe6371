//! Files that only save time. Each is written whole, and one that is not just as it was written is ignored.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::folders::Store;

const MAX_BYTES: usize = 1 << 30;

impl Store {
    /// The value in the file called `name`, if that begins with `signature`.
    pub(super) fn read_cache<T: DeserializeOwned>(&self, name: &str, signature: &str) -> Option<T> {
        self.decode_cache(name, signature, |content| postcard::from_bytes(content).ok())
    }

    /// The same for a long list. It gets its room at once, as growing would leave as much again unused.
    pub(super) fn read_cached_list<T: DeserializeOwned>(
        &self,
        name: &str,
        signature: &str,
    ) -> Option<Vec<T>> {
        self.decode_cache(name, signature, |content| {
            let (length, mut rest): (usize, _) = postcard::take_from_bytes(content).ok()?;
            let mut list = Vec::new();
            list.try_reserve_exact(length.saturating_add(length / 16)).ok()?;
            for _ in 0..length {
                let (item, after) = postcard::take_from_bytes(rest).ok()?;
                list.push(item);
                rest = after;
            }
            Some(list)
        })
    }

    fn decode_cache<T>(
        &self,
        name: &str,
        signature: &str,
        decode: impl FnOnce(&[u8]) -> Option<T>,
    ) -> Option<T> {
        let bytes = self.storage.read_regular(&self.root.join(name), MAX_BYTES).ok()?;
        let (content, checksum) = bytes.strip_prefix(signature.as_bytes())?.split_last_chunk()?;
        if crc32fast::hash(content) != u32::from_le_bytes(*checksum) {
            return None;
        }
        decode(content)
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

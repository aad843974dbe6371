//! A few bytes that need no allocation of their own.

use std::borrow::Cow;
use std::ops::Deref;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smallvec::SmallVec;

/// Enough for the setup or the figures of nearly any game.
const INLINE_BYTES: usize = 24;

/// Every stored game has two of these. Allocating them would slow the reading of a long history.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct ShortBytes(SmallVec<[u8; INLINE_BYTES]>);

impl ShortBytes {
    pub(super) fn new(bytes: &[u8]) -> Self {
        Self(SmallVec::from_slice(bytes))
    }
}

impl Deref for ShortBytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl Serialize for ShortBytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self)
    }
}

impl<'de> Deserialize<'de> for ShortBytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes: Cow<[u8]> = serde_bytes::deserialize(deserializer)?;
        Ok(Self::new(&bytes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_of_any_length_are_stored_as_a_vector_of_them_is() {
        for length in [0, INLINE_BYTES, INLINE_BYTES + 1, 300] {
            let bytes: Vec<u8> = (0..=u8::MAX).cycle().take(length).collect();
            let stored = postcard::to_allocvec(&ShortBytes::new(&bytes)).unwrap();
            assert_eq!(stored, postcard::to_allocvec(&bytes).unwrap());
            assert_eq!(*postcard::from_bytes::<ShortBytes>(&stored).unwrap(), *bytes);
        }
    }
}

//! The serde forms of the types that have invariants. Each is read back through its constructor or its
//! text, so that no input can make a value that the rest of the crate would trip over.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::SeedableRng;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Rng;
use crate::blocks::engine::{Bag, Field};
use crate::blocks::{Piece, Well, WellSize};
use crate::mines::{Layout, Position, Size, Spec};
use crate::replay::{Replay, Storable};

macro_rules! as_text {
    ($($type:ty),+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.to_string().serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )+};
}

as_text!(Size, Spec, Layout, WellSize, Field);

/// A position does not go as text, which cannot hold a number that is too large.
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let numbers: Vec<Option<u8>> = self.size().cells().map(|cell| self.number(cell)).collect();
        (self.spec(), numbers).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (spec, numbers) = <(Spec, Vec<Option<u8>>)>::deserialize(deserializer)?;
        if numbers.len() != spec.size().area() {
            return Err(D::Error::invalid_length(numbers.len(), &"one entry for each cell"));
        }
        Ok(Self::from_fn(spec, |cell| numbers[spec.size().index(cell)]))
    }
}

impl Serialize for Well {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.size(), self.to_string()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Well {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (size, rows) = <(WellSize, String)>::deserialize(deserializer)?;
        Self::parse(&rows, size).map_err(D::Error::custom)
    }
}

impl Serialize for Bag {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (*self != Self::NONE).then(|| self.pieces().collect::<Vec<Piece>>()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Bag {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Option::<Vec<Piece>>::deserialize(deserializer)?.map_or(Self::NONE, Self::from_iter))
    }
}

impl Serialize for Rng {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.state().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rng {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Deserialize::deserialize(deserializer).map(Xoshiro256PlusPlus::from_seed).map(Self)
    }
}

/// A replay goes as its file, and so within the limits of one.
impl<G: Storable> Serialize for Replay<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_bytes().serialize(serializer)
    }
}

impl<'de, G: Storable> Deserialize<'de> for Replay<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_bytes(&Vec::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

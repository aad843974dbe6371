//! What is said over a link: one JSON object a line. The fuzzer compiles this file by itself, so it uses
//! nothing else of this crate.

use game_core::Millis;
use game_core::duel::Name;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Raised with any change that an older program could not follow, the games' rules included.
pub(super) const VERSION: u32 = 1;
pub(super) const MOST_LINE_BYTES: usize = 16 << 10;

/// What the host has chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Terms {
    /// Its name in files.
    pub(crate) game: String,
    /// Only the game can read them.
    pub(crate) rules: Value,
    pub(crate) first_to: u8,
    /// The rounds' seeds are drawn from this one, if the host chose it. They are then practice.
    pub(crate) seed: Option<u64>,
}

/// The first line from a guest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Hello {
    pub(super) code: String,
    /// Random, and the same on every connection of one guest.
    pub(super) token: u64,
    pub(super) name: Name,
    pub(super) heard: u64,
}

/// The host's answer to a guest whom it lets in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Welcome {
    pub(super) name: Name,
    pub(super) terms: Terms,
    pub(super) heard: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Refusal {
    Code,
    Full,
    Version,
}

/// What the match is played with. Each is delivered once, and in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Message {
    /// The sender wants the next round.
    Ready {},
    /// From the host: it has begun.
    Round {
        seed: u64,
        deal: Value,
    },
    /// The sender's latest moves, packed and in base 64, and the time that its game has reached.
    Moves {
        packed: String,
        clock: Millis,
    },
    /// The sender has won the round.
    Won {},
    Bye {
        why: Parting,
        words: String,
    },
}

/// Why one side ends the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Parting {
    /// Its player has gone, which gives up a round in play.
    Left,
    /// Anything else, which the words explain. A round in play has no winner.
    Trouble,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Line {
    /// The very first from each side, which every later version must keep.
    Sweepstack(u32),
    Hello(Hello),
    Welcome(Welcome),
    Refused(Refusal),
    /// How many messages the sender has received. It is also the sign that the link is alive.
    Heard(u64),
    Message(Message),
}

impl Line {
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = serde_json::to_vec(self).expect("a line has only text and numbers");
        bytes.push(b'\n');
        bytes
    }
}

/// Why bytes are no line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Unreadable {
    #[error("a message of more than {} KiB", MOST_LINE_BYTES >> 10)]
    TooLong,
    #[error("a message that cannot be read")]
    Junk,
}

/// Cuts a stream into lines.
#[derive(Default)]
pub(super) struct LineReader {
    unread: Vec<u8>,
}

impl LineReader {
    pub(super) fn feed(&mut self, bytes: &[u8]) {
        self.unread.extend(bytes);
    }

    /// `None` until a whole line has come. After a failure nothing more may be read.
    pub(super) fn next(&mut self) -> Result<Option<Line>, Unreadable> {
        let within_limit = &self.unread[..self.unread.len().min(MOST_LINE_BYTES)];
        let Some(end) = within_limit.iter().position(|&byte| byte == b'\n') else {
            let is_too_long = within_limit.len() == MOST_LINE_BYTES;
            return if is_too_long { Err(Unreadable::TooLong) } else { Ok(None) };
        };
        let line = serde_json::from_slice(&self.unread[..end]).map_err(|_| Unreadable::Junk)?;
        self.unread.drain(..=end);
        Ok(Some(line))
    }
}

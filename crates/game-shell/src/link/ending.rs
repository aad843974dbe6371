//! Why a link has ended, in the words that the player is told.

use game_core::duel::Name;

use super::invitation::Code;
use super::message::VERSION;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Ending {
    #[error("the host refused the code {0}; check it against the line that the host shows")]
    WrongCode(Code),
    #[error("that host already has a guest")]
    Full,
    #[error(
        "the host speaks protocol version {0}, and this program version {VERSION}; update the older one"
    )]
    Version(u32),
    #[error("no host answers at {place} ({cause}); check the line, and the host's firewall")]
    NoHost { place: String, cause: String },
    #[error("the link to {0} was lost")]
    Lost(Name),
    #[error("{0} has left")]
    Left(Name),
    /// Their program has ended it, and has said why.
    #[error("the program of {0} ended the match: {1}")]
    TheirTrouble(Name, String),
    /// This one has.
    #[error("the match was ended: {0}")]
    OwnTrouble(String),
}

impl Ending {
    /// As a sentence of its own.
    pub(crate) fn sentence(&self) -> String {
        let mut words = self.to_string();
        if !matches!(self, Self::Left(_))
            && let Some(first) = words.get_mut(..1)
        {
            first.make_ascii_uppercase();
        }
        words + "."
    }
}

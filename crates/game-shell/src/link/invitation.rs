//! The line that a host passes on: `ADDRESS:PORT/CODE`.

use core::net::Ipv6Addr;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use game_core::text;

/// It leaves out the signs that look like others. Eight of them make about 39 bits.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTVWXYZ";
const RANDOM_LENGTH: usize = 8;
const LENGTHS: RangeInclusive<usize> = 4..=32;
/// The longest name of a machine, with room for the rest.
const LONGEST_LINE: usize = 400;
const SHAPE: &str = "write it as the host shows it, such as 192.168.1.5:47474/K7M2QX9T";

/// What lets a guest in. Its letters are capitals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Code(pub(super) String);

impl Code {
    pub(crate) fn from_random(mut number: u64) -> Self {
        let base = ALPHABET.len() as u64;
        let sign = |_| {
            let sign = ALPHABET[(number % base) as usize];
            number /= base;
            char::from(sign)
        };
        Self((0..RANDOM_LENGTH).map(sign).collect())
    }
}

impl FromStr for Code {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let code: String = text::symbols(typed).collect();
        if LENGTHS.contains(&code.len()) && code.bytes().all(|it| it.is_ascii_alphanumeric()) {
            return Ok(Self(code));
        }
        Err("a code has 4 to 32 letters and digits")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Invitation {
    /// Its address or its name.
    pub(super) machine: String,
    pub(super) port: u16,
    pub(super) code: Code,
}

impl Invitation {
    /// The machine and the port.
    pub(crate) fn place(&self) -> String {
        let Self { machine, port, .. } = self;
        if machine.contains(':') {
            format!("[{machine}]:{port}")
        } else {
            format!("{machine}:{port}")
        }
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.place(), self.code)
    }
}

impl FromStr for Invitation {
    type Err = &'static str;

    /// It may stand in a command or a sentence, as it does when it is copied from a chat.
    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        if typed.len() > LONGEST_LINE {
            return Err(SHAPE);
        }
        let plain: String = typed.chars().map(text::fold).collect();
        let is_punctuation = |sign: char| !sign.is_ascii_alphanumeric() && sign != '[';
        let words = plain.split_whitespace().map(|word| word.trim_matches(is_punctuation));
        let words: Vec<_> = words.filter(|word| word.contains(':')).collect();
        let mut found: Vec<_> = words.iter().filter_map(|word| Self::of_word(word).ok()).collect();
        found.dedup();
        if found.len() > 1 {
            return Err("there is more than one address in it");
        }
        // With none, the longest word is the likeliest to be a mistyped one.
        let longest = words.iter().max_by_key(|word| word.len()).ok_or(SHAPE)?;
        found.pop().map_or_else(|| Self::of_word(longest), Ok)
    }
}

impl Invitation {
    fn of_word(word: &str) -> Result<Self, &'static str> {
        // A chat may have made a link of it.
        let word = word.split_once("://").map_or(word, |(_, rest)| rest);
        let (place, code) = word.rsplit_once('/').ok_or("the code is missing after the port")?;
        let (machine, port) = place.rsplit_once(':').ok_or(SHAPE)?;
        let machine = machine.trim_matches(['[', ']']).to_ascii_lowercase();
        let is_in_address = |sign: u8| sign.is_ascii_alphanumeric() || b".-:%_".contains(&sign);
        let address = machine.split_once('%').map_or(&*machine, |(address, _zone)| address);
        let has_stray_colon = machine.contains(':') && address.parse::<Ipv6Addr>().is_err();
        if machine.is_empty() || has_stray_colon || !machine.bytes().all(is_in_address) {
            return Err(SHAPE);
        }
        let port = port.parse().ok().filter(|&port| port > 0);
        let port = port.ok_or("the port is a number from 1 to 65535")?;
        Ok(Self { machine, port, code: code.parse()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(typed: &str) -> Result<String, &'static str> {
        typed.parse::<Invitation>().map(|invitation| invitation.to_string())
    }

    #[test]
    fn a_line_is_read_however_it_was_passed_on() {
        for typed in [
            "10.0.0.2:4747/K7M2",
            " sweepstack join 10.0.0.2:4747/k7m2\r\n",
            "Join me: `10.0.0.2:4747/K7M2`!",
            "10.0.0.2:4747/K7M2 see you at 8:30 :)",
            "<http://10.0.0.2:4747/K7M2>",
            "\u{feff}“10.0.0.2：4747／Ｋ７Ｍ２”",
        ] {
            assert_eq!(read(typed).as_deref(), Ok("10.0.0.2:4747/K7M2"), "{typed}");
        }
        assert_eq!(read("[::1]:9/abcd").as_deref(), Ok("[::1]:9/ABCD"));
        assert_eq!(read("Ada.local:9/abcd").as_deref(), Ok("ada.local:9/ABCD"));
    }

    #[test]
    fn a_wrong_line_is_refused_by_its_wrong_part() {
        for (typed, part) in [
            ("ada:4747", "code is missing"),
            ("ada:70000/K7M2", "port"),
            ("ada:1/K7", "4 to 32"),
            ("ada/K7M2", "such as"),
            ("join:10.0.0.2:4747/K7M2", "such as"),
            ("ada:1/K7M2 or ada:2/K7M2", "more than one"),
            ("a\u{1b}da:1/K7M2", "such as"),
        ] {
            assert!(read(typed).unwrap_err().contains(part), "{typed}");
        }
    }

    #[test]
    fn a_random_code_can_be_typed_back() {
        for number in [0, 1, u64::MAX] {
            let code = Code::from_random(number);
            assert_eq!(code.to_string().to_lowercase().parse(), Ok(code));
        }
    }
}

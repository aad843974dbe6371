//! The wells, fumens and patterns that arguments give, as text or in a file.

use std::fmt::Display;
use std::path::Path;

use game_core::blocks::engine::Pattern;
use game_core::blocks::fumen::{Fumen, FumenError};
use game_core::blocks::{Config, SetUp, WellSize};
use game_core::forms::{self, FormError};
use game_core::text::{self, MAX_TYPED_BYTES};

use super::document;
use crate::error::Error;
use crate::games::document::{Document, Documents, extension, has_telling_name};
use crate::host::Host;

/// What `--well` or `--fumen` gives.
pub(crate) enum Given {
    SetUp(SetUp),
    /// With the place of the page that was asked for.
    Fumen(Fumen, usize),
}

/// Which part of a file is asked for. Both count from 1.
#[derive(Clone, Copy, Default)]
pub(crate) struct Part {
    pub(crate) entry: Option<usize>,
    pub(crate) page: Option<usize>,
}

impl Given {
    /// `None` if neither was given. As in solution-finder, a field file may hold a fumen.
    pub(crate) fn of(
        well: Option<&str>,
        fumen: Option<&Path>,
        part: Part,
        size: WellSize,
        host: &Host,
    ) -> Result<Option<Self>, Error> {
        if let Some(source) = fumen {
            return Self::at_page(self::fumen("--fumen", source, part.entry, host)?, part)
                .map(Some);
        }
        let given = well.map(|argument| Typed::read(argument, host)).transpose()?;
        match given {
            Some(typed) if Fumen::is_in(&typed.text) => {
                let fumen = picked(Documents::in_text(&typed.text)?, part.entry)?;
                Self::at_page(fumen, part).map(Some)
            }
            _ if part.page.is_some() => Err(Error::usage("--page is for a fumen; add --fumen")),
            Some(typed) => typed.parse(|text| SetUp::parse(text, size)).map(Self::SetUp).map(Some),
            None => Ok(None),
        }
    }

    /// Has a game start from it.
    pub(super) fn set_up(&self, config: &mut Config) -> Result<(), Error> {
        match self {
            Self::SetUp(set_up) => {
                config.well = Some(set_up.well.clone());
                config.queue.clone_from(&set_up.queue);
                config.hold = set_up.hold;
            }
            Self::Fumen(..) if config.rules.size != WellSize::STANDARD => {
                return Err(Error::usage(
                    "a fumen needs the usual 10x20 well; leave out --rules and --size",
                ));
            }
            Self::Fumen(fumen, page) => {
                let practice = fumen.practice(*page);
                config.well = practice.well;
                config.queue = practice.queue;
                config.hold = practice.hold;
            }
        }
        Ok(())
    }

    fn at_page(fumen: Fumen, part: Part) -> Result<Self, Error> {
        let pages = fumen.pages().len();
        match part.page.unwrap_or(1) {
            page if (1..=pages).contains(&page) => Ok(Self::Fumen(fumen, page - 1)),
            _ => Err(Error::usage(format_args!("--page must be from 1 to {pages} for this fumen"))),
        }
    }
}

/// The fumen that is given to `flag`, pasted or in a file.
pub(crate) fn fumen(
    flag: &str,
    source: &Path,
    entry: Option<usize>,
    host: &Host,
) -> Result<Fumen, Error> {
    let typed = source.to_string_lossy();
    if host.storage.stamp(source).is_some() || is_file_name(&typed) {
        return picked(document::open(source, host)?, entry);
    }
    let refusal = |cause: &dyn Display| Error::usage(format_args!("{flag}: {cause}"));
    let documents =
        document::as_text(source, host).ok_or_else(|| refusal(&FumenError::NotAFumen))?;
    picked(documents.map_err(|cause| refusal(&cause))?, entry)
}

fn picked(documents: Documents, entry: Option<usize>) -> Result<Fumen, Error> {
    let name = documents.name().to_owned();
    match documents.pick(entry)? {
        Document::Fumen(fumen) => Ok(fumen),
        Document::SetUp(set_up) => Fumen::from_set_up(&set_up).map_err(Error::failed),
        other => Err(Error::file(
            "use",
            name.as_ref(),
            format_args!("it holds no fumen: {}", other.what_it_is()),
        )),
    }
}

/// The pattern that `argument` is, or that the file which it names holds.
pub(crate) fn pattern(argument: &str, host: &Host) -> Result<Pattern, Error> {
    Typed::read(argument, host)?.parse(str::parse)
}

/// An argument, or the text of the file that it names.
struct Typed<'a> {
    argument: &'a str,
    text: String,
    is_file: bool,
}

impl<'a> Typed<'a> {
    fn read(argument: &'a str, host: &Host) -> Result<Self, Error> {
        let path = Path::new(argument);
        let is_there = host.storage.stamp(path).is_some() && host.storage.entries(path).is_err();
        let is_file = is_there || is_file_name(argument);
        let text = if is_file {
            let bytes = host.storage.read(path, MAX_TYPED_BYTES);
            text::decode(&bytes.map_err(|cause| Error::io("open", path, &cause))?).into_owned()
        } else {
            argument.to_owned()
        };
        Ok(Self { argument, text, is_file })
    }

    fn parse<T, E: Display>(&self, parse: impl Fn(&str) -> Result<T, E>) -> Result<T, Error> {
        parse(&self.text).map_err(|cause| {
            let cause = self.what_else_it_is().unwrap_or_else(|| cause.to_string());
            if self.is_file {
                Error::file("use", self.argument.as_ref(), cause)
            } else {
                Error::usage(cause)
            }
        })
    }

    /// Why it will not do, if it is of some other form that we know.
    fn what_else_it_is(&self) -> Option<String> {
        match forms::read(self.text.as_bytes(), None) {
            Err(cause @ (FormError::TetrioReplay | FormError::Link)) => Some(cause.to_string()),
            read => match Documents::of(read, None).ok()?.pick(None).ok()? {
                // It is of another size than was asked for, which its own fault says better.
                Document::SetUp(_) => None,
                other => Some(other.what_it_is().to_owned()),
            },
        }
    }
}

/// Whether `argument` ends as only the name of a file would, so that a missing one is called missing.
fn is_file_name(argument: &str) -> bool {
    let path = Path::new(argument);
    let is_named = extension(path) == "txt" || has_telling_name(path);
    is_named && !argument.contains(['#', '@', '\n'])
}

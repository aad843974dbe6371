//! The query of a page's address, as the arguments that it stands for.

use clap::Parser;

use super::arguments::Arguments;
use crate::error::Error;

const MAX_BYTES: usize = 16_384;
const COMMANDS: [&str; 4] = ["mines", "blocks", "train", "resume"];
/// Anyone can send a link, so it may not name a file to write or a program to start.
const REFUSED: [&str; 7] = ["record", "screenshot", "opponent", "ui", "json", "help", "version"];

/// `game` names the command and `course` a course, and every other key is a flag of that command.
/// Without `game` the rest is ignored, as sites add keys of their own to the links that they pass on.
pub(crate) fn arguments_of_query(query: &str) -> Result<Arguments, Error> {
    if query.len() > MAX_BYTES {
        return Err(Error::usage(format_args!("it is longer than {MAX_BYTES} characters")));
    }
    let pairs: Vec<_> = form_urlencoded::parse(query.trim_start_matches('?').as_bytes()).collect();
    let mut words = vec!["sweepstack".to_owned()];
    let Some((_, game)) = pairs.iter().find(|(key, _)| key.eq_ignore_ascii_case("game")) else {
        return Arguments::try_parse_from(words).map_err(Error::usage);
    };
    let Some(command) = COMMANDS.iter().find(|command| command.eq_ignore_ascii_case(game)) else {
        return Err(Error::usage("its game must be mines, blocks, train or resume"));
    };
    words.push((*command).to_owned());
    let mut course = None;
    for (key, value) in &pairs {
        let key = key.to_ascii_lowercase().replace('_', "-");
        match (key.as_str(), value.as_ref()) {
            _ if REFUSED.contains(&key.as_str()) => {
                return Err(Error::usage(format_args!("a link may not set `{key}`")));
            }
            _ if is_for_tracking(&key) => {}
            ("game", _) | (_, "false") => {}
            ("course", name) => course = Some(name.to_owned()),
            _ if !key.bytes().all(|letter| letter.is_ascii_lowercase() || letter == b'-') => {
                return Err(Error::usage(format_args!("it has no option {key:?}")));
            }
            (_, "" | "true") => words.push(format!("--{key}")),
            (_, value) => words.push(format!("--{key}={value}")),
        }
    }
    words.extend(course.into_iter().flat_map(|name| ["--".to_owned(), name]));
    Arguments::try_parse_from(words).map_err(|error| Error::usage(first_sentence(&error)))
}

fn is_for_tracking(key: &str) -> bool {
    key.starts_with("utm-") || key.ends_with("clid")
}

/// The rest of such a message is about a command line.
fn first_sentence(error: &clap::Error) -> String {
    let message = error.to_string();
    let first = message.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
    first.split_whitespace().collect::<Vec<_>>().join(" ").replace("--", "")
}

//! Seating another program's bot, on a thread of its own.

use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use game_core::blocks::engine::View;

use super::connection::Connection;
use super::process::Process;
use crate::error::Error;
use crate::host::bots::{BotAnswer, Forfeit, OutsideBot, OutsideBots};
use crate::host::task::{Reply, Task, Waker};

/// The bots that are programs on this machine.
pub(in crate::host::native) struct Programs {
    waker: Waker,
}

impl Programs {
    pub(in crate::host::native) fn new(waker: Waker) -> Self {
        Self { waker }
    }
}

impl OutsideBots for Programs {
    fn check(&self, typed: &str) -> Result<(), Error> {
        let command =
            parse(typed).map_err(|cause| Error::usage(format_args!("--opponent: {cause}")))?;
        let program = command.get_program();
        if Path::new(program).is_file() || which::which(program).is_ok() {
            return Ok(());
        }
        let program = program.display();
        Err(Error::failed(format_args!(
            "there is no program \"{program}\"; give --opponent its path"
        )))
    }

    fn seat(&self, typed: &str) -> Box<dyn OutsideBot> {
        let (questions, inbox) = mpsc::channel();
        let process = Arc::new(Process::default());
        let (typed, shared) = (typed.to_owned(), Arc::clone(&process));
        thread::spawn(move || answer_all(&typed, &shared, &inbox));
        Box::new(Seat { questions, process, waker: self.waker.clone() })
    }
}

/// A program and its arguments, split as a shell would but never given to one.
fn parse(typed: &str) -> Result<Command, &'static str> {
    // A path with spaces or backslashes in it needs no quotes if it is all there is.
    if Path::new(typed).is_file() {
        return Ok(program_at(typed));
    }
    let words = if cfg!(windows) { windows_words(typed) } else { shell_words::split(typed).ok() };
    let words = words.ok_or("a quote is never closed")?;
    let (program, arguments) = words.split_first().ok_or("name the bot's program")?;
    let mut command = program_at(program);
    command.args(arguments);
    Ok(command)
}

/// On Windows a backslash is part of a path, and so is an apostrophe within a word.
fn windows_words(typed: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut open_quote = None;
    for character in typed.chars() {
        let is_quote = character == '"' || (character == '\'' && word.is_none());
        if open_quote == Some(character) {
            open_quote = None;
        } else if open_quote.is_none() && is_quote {
            open_quote = Some(character);
            word.get_or_insert_default();
        } else if open_quote.is_none() && character.is_whitespace() {
            words.extend(word.take());
        } else {
            word.get_or_insert_default().push(character);
        }
    }
    words.extend(word);
    open_quote.is_none().then_some(words)
}

/// A bare name is looked for on the path, and then in the current folder.
fn program_at(name: &str) -> Command {
    match which::which(name) {
        // By its name alone Windows would start only an `.exe`, and not a script.
        Ok(found) if cfg!(windows) => Command::new(found),
        Err(_) if Path::new(name).is_file() => Command::new(Path::new(".").join(name)),
        _ => Command::new(name),
    }
}

struct Question {
    view: View,
    time: Duration,
    reply: Reply<BotAnswer>,
}

struct Seat {
    questions: Sender<Question>,
    process: Arc<Process>,
    waker: Waker,
}

impl OutsideBot for Seat {
    fn choose(&mut self, view: View, time: Duration) -> Task<BotAnswer> {
        let (task, reply) = Task::with_reply(&self.waker);
        _ = self.questions.send(Question { view, time, reply });
        task
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.process.end();
    }
}

fn answer_all(typed: &str, process: &Arc<Process>, questions: &Receiver<Question>) {
    let connect = || {
        let command = parse(typed).map_err(|cause| Forfeit::NotStarted(cause.to_owned()))?;
        Connection::open(command, Arc::clone(process))
    };
    let mut connection = None;
    for Question { view, time, reply } in questions {
        reply.send(match connection.get_or_insert_with(connect) {
            Ok(connection) => connection.choose(view, time),
            Err(forfeit) => Err(forfeit.clone()),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_split_but_never_expanded() {
        let command = parse("bot --name 'a b' $HOME ;").unwrap();
        assert_eq!(command.get_program(), "bot");
        assert!(command.get_args().eq(["--name", "a b", "$HOME", ";"]));
    }

    #[test]
    fn a_windows_path_keeps_its_backslashes_and_apostrophes() {
        let words = |typed| windows_words(typed).map(|words| words.join("|"));
        assert_eq!(words(r"C:\bots\bot.exe  -w \\nas\w").unwrap(), r"C:\bots\bot.exe|-w|\\nas\w");
        assert_eq!(words(r#""C:\my bots\" "" O'Neil"#).unwrap(), r"C:\my bots\||O'Neil");
        assert_eq!(words(r"'C:\my bots\bot.exe' -w").unwrap(), r"C:\my bots\bot.exe|-w");
        assert_eq!(words(r#""C:\bot.exe"#), None);
    }

    #[test]
    fn a_program_is_found_in_the_current_folder() {
        for typed in ["Cargo.toml", "Cargo.toml --fast"] {
            assert_eq!(parse(typed).unwrap().get_program(), Path::new(".").join("Cargo.toml"));
        }
    }
}

//! Hosting another program's bot.

use std::io::BufReader;
use std::path::Path;
use std::process::Command;
use std::str::FromStr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use game_core::blocks::engine::{Placement, View};

use super::leash::{Collar, Leash};
use super::message::{BotMessage, HostMessage};
use super::wire;
use crate::host::files;

/// How long it may take over any answer.
const PATIENCE: Duration = Duration::from_secs(5);
/// How many lines that answer nothing it may print before an answer.
const MOST_NOISE: usize = 1000;
/// A bot that has only just started may have no move yet, so it is asked again.
const ASKINGS: u32 = 10;

/// A program and its arguments, split as a shell would but never given to one.
#[derive(Clone, Debug)]
pub(crate) struct CommandLine {
    pub(crate) program: String,
    arguments: Vec<String>,
}

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, &'static str> {
        // A path with spaces or backslashes in it needs no quotes if it is all there is.
        let words = if Path::new(typed).is_file() {
            Ok(vec![typed.to_owned()])
        } else {
            shell_words::split(typed)
        };
        let mut words = words.map_err(|_| "a quote is never closed")?.into_iter();
        Ok(Self {
            program: words.next().ok_or("name the bot's program")?,
            arguments: words.collect(),
        })
    }
}

/// Why an opponent loses without its well being full.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Forfeit {
    #[error("it could not be started ({0})")]
    NotStarted(String),
    #[error("it crashed or quit")]
    Gone,
    #[error("it gave no answer for {} seconds", PATIENCE.as_secs())]
    Silent,
    #[error("it flooded the game with lines that answer nothing")]
    Flood,
    #[error("it does not play these rules")]
    Rules,
    #[error("it resigned")]
    Resigned,
    #[error("it played an illegal move")]
    Illegal,
}

/// The program starts when it is first asked for a move. Every call blocks, but none for long.
pub(crate) struct Opponent {
    command: CommandLine,
    collar: Collar,
    link: Option<Link>,
}

struct Link {
    outbox: Sender<HostMessage>,
    inbox: Receiver<Result<BotMessage, Forfeit>>,
}

impl Opponent {
    pub(crate) fn new(command: CommandLine) -> (Self, Leash) {
        let leash = Leash::default();
        (Self { command, collar: leash.collar(), link: None }, leash)
    }

    /// Lets it think for `time`, and takes its first legal move.
    ///
    /// It is started and stopped for each piece, so it never runs on through a pause, and garbage needs no care.
    pub(crate) fn choose(&mut self, view: &View, time: Duration) -> Result<Placement, Forfeit> {
        let link = match &mut self.link {
            Some(link) => link,
            absent => absent.insert(Link::open(&self.command, self.collar.clone())?),
        };
        // The protocol knows of no piece that has moved or been held, so the bot is not held to either.
        let mut view = view.clone();
        (view.pose, view.can_hold) = (None, true);
        link.send(HostMessage::Start((&view).into()));
        for _ in 0..ASKINGS {
            thread::sleep(time);
            link.send(HostMessage::Suggest);
            let moves = link.expect(|said| {
                if let BotMessage::Suggestion { moves, .. } = said { Some(moves) } else { None }
            })?;
            if !moves.is_empty() {
                link.send(HostMessage::Stop);
                return moves
                    .into_iter()
                    .map(Placement::from)
                    .find(|&it| view.allows(it))
                    .ok_or(Forfeit::Illegal);
            }
        }
        Err(Forfeit::Resigned)
    }
}

impl Link {
    /// Each pipe has a thread, so that a bot which neither reads nor writes blocks nothing else.
    fn open(line: &CommandLine, collar: Collar) -> Result<Self, Forfeit> {
        let ((outbox, to_send), (received, inbox)) = (mpsc::channel(), mpsc::sync_channel(16));
        let mut command = Command::new(&line.program);
        command.args(&line.arguments);
        thread::spawn(move || match collar.start(command) {
            Ok((mut input, output)) => {
                thread::spawn(move || {
                    wire::messages(BufReader::new(output))
                        .try_for_each(|said| received.send(Ok(said.unwrap_or(BotMessage::Unknown))))
                });
                _ = to_send
                    .iter()
                    .try_for_each(|message: HostMessage| wire::send(&mut input, &message));
            }
            Err(cause) => _ = received.send(Err(Forfeit::NotStarted(files::plain(&cause)))),
        });
        let link = Self { outbox, inbox };
        link.expect(|said| matches!(said, BotMessage::Info(_)).then_some(()))?;
        link.send(HostMessage::Rules { randomizer: Some("seven_bag".into()) });
        link.expect(|said| (said == BotMessage::Ready).then_some(()))?;
        Ok(link)
    }

    /// A failure shows when the answer does not come.
    fn send(&self, message: HostMessage) {
        _ = self.outbox.send(message);
    }

    /// Waits for the message that `answer` accepts.
    fn expect<T>(&self, answer: impl Fn(BotMessage) -> Option<T>) -> Result<T, Forfeit> {
        let deadline = Instant::now() + PATIENCE;
        for _ in 0..MOST_NOISE {
            match self.inbox.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(Ok(BotMessage::Error { .. })) => return Err(Forfeit::Rules),
                Ok(said) => {
                    if let Some(answer) = answer(said?) {
                        return Ok(answer);
                    }
                }
                Err(RecvTimeoutError::Timeout) => return Err(Forfeit::Silent),
                Err(RecvTimeoutError::Disconnected) => return Err(Forfeit::Gone),
            }
        }
        Err(Forfeit::Flood)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use game_core::blocks::Piece;
    use game_core::blocks::engine::Field;

    use super::*;

    const GREETING: &str =
        r#"echo '{"type":"info"}'; read rules; echo '{"type":"ready"}'; read start"#;

    fn seat(script: &str) -> (Opponent, Leash) {
        Opponent::new(CommandLine {
            program: "sh".into(),
            arguments: vec!["-c".into(), script.into()],
        })
    }

    fn ask(opponent: &mut Opponent) -> Result<Placement, Forfeit> {
        opponent.choose(&View::new(Field::EMPTY, Piece::ALL), Duration::ZERO)
    }

    /// A bot that always suggests an I facing north at these heights.
    fn suggesting(heights: &[i32]) -> String {
        let one = |y| {
            format!(
                r#"{{"location":{{"type":"I","orientation":"north","x":4,"y":{y}}},"spin":"none"}}"#
            )
        };
        let moves = heights.iter().map(one).collect::<Vec<_>>().join(",");
        format!(
            r#"{GREETING}; while read suggest; do echo '{{"type":"suggestion","moves":[{moves}]}}'; done"#
        )
    }

    #[test]
    fn the_first_legal_move_is_taken() {
        let (mut opponent, _leash) = seat(&suggesting(&[7, 0]));
        assert_eq!(ask(&mut opponent).unwrap().pose.pivot.y, 0);
    }

    #[test]
    fn a_misbehaving_bot_forfeits_with_its_reason() {
        let cases = [
            ("exit 3".to_owned(), Forfeit::Gone),
            (format!("{GREETING}; kill -SEGV $$"), Forfeit::Gone),
            (format!("{GREETING}; exec sleep 60"), Forfeit::Silent),
            ("exec yes".to_owned(), Forfeit::Flood),
            (
                r#"echo '{"type":"info"}'; echo '{"type":"error"}'; exec sleep 60"#.to_owned(),
                Forfeit::Rules,
            ),
            (suggesting(&[]), Forfeit::Resigned),
            (suggesting(&[7, -32768, 32767]), Forfeit::Illegal),
        ];
        for (script, expected) in cases {
            let (mut opponent, _leash) = seat(&script);
            assert_eq!(ask(&mut opponent), Err(expected), "{script}");
        }
    }

    #[test]
    fn dropping_the_leash_ends_the_bot_and_its_children() {
        // The child holds the pipe open, so the pipe's end proves that it is gone too.
        let (mut opponent, leash) = seat(&format!("sleep 60 & {}", suggesting(&[0])));
        ask(&mut opponent).unwrap();
        drop(leash);
        assert_eq!(opponent.link.unwrap().expect(|_| None::<()>), Err(Forfeit::Gone));
    }

    #[test]
    fn a_command_is_split_but_never_expanded() {
        let line: CommandLine = "bot --name 'a b' $HOME ;".parse().unwrap();
        assert_eq!(
            (line.program.as_str(), line.arguments),
            ("bot", ["--name", "a b", "$HOME", ";"].map(String::from).to_vec())
        );
    }
}

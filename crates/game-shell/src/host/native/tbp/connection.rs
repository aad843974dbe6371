//! Talking to another program's bot.

use std::io::BufReader;
use std::process::Command;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use game_core::blocks::engine::{Placement, View};

use super::message::{BotMessage, HostMessage};
use super::process::Process;
use super::wire;
use crate::error::plain;
use crate::host::bots::{BotAnswer, Forfeit, PATIENCE};

/// How many lines that answer nothing it may print before an answer.
const MOST_NOISE: usize = 1000;
/// A bot that has only just started may have no move yet, so it is asked again.
const ASKINGS: u32 = 10;

/// Every call blocks, but none for long.
pub(super) struct Connection {
    outbox: Sender<HostMessage>,
    inbox: Receiver<Result<BotMessage, Forfeit>>,
}

impl Connection {
    /// Each pipe has a thread, so that a bot which neither reads nor writes blocks nothing else.
    pub(super) fn open(command: Command, process: Arc<Process>) -> Result<Self, Forfeit> {
        let (outbox, to_send) = mpsc::channel::<HostMessage>();
        let (received, inbox) = mpsc::sync_channel(16);
        let last_word = outbox.clone();
        let farewell = Box::new(move || _ = last_word.send(HostMessage::Quit));
        thread::spawn(move || match process.start(command, farewell) {
            Ok((mut input, output)) => {
                thread::spawn(move || {
                    wire::messages(BufReader::new(output))
                        .try_for_each(|said| received.send(Ok(said.unwrap_or(BotMessage::Unknown))))
                });
                _ = to_send.iter().try_for_each(|message| wire::send(&mut input, &message));
            }
            Err(cause) => _ = received.send(Err(Forfeit::NotStarted(plain(&cause)))),
        });
        let connection = Self { outbox, inbox };
        connection.expect(|said| matches!(said, BotMessage::Info(_)).then_some(()))?;
        connection.send(HostMessage::Rules { randomizer: Some("seven_bag".into()) });
        connection.expect(|said| (said == BotMessage::Ready).then_some(()))?;
        Ok(connection)
    }

    /// The bot is started and stopped for each piece, so it never runs on through a pause, and
    /// garbage needs no care.
    pub(super) fn choose(&self, mut view: View, time: Duration) -> BotAnswer {
        // The protocol knows of no piece that has moved or been held, so the bot is not held to either.
        view.pose = None;
        view.can_hold = true;
        self.send(HostMessage::Start((&view).into()));
        for _ in 0..ASKINGS {
            thread::sleep(time);
            self.send(HostMessage::Suggest);
            let moves = self.expect(|said| match said {
                BotMessage::Suggestion { moves, .. } => Some(moves),
                _ => None,
            })?;
            if !moves.is_empty() {
                self.send(HostMessage::Stop);
                let mut placements = moves.into_iter().map(Placement::from);
                return placements.find_map(|it| view.nearest(it)).ok_or(Forfeit::Illegal);
            }
        }
        Err(Forfeit::Resigned)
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

    fn connect(script: &str, process: &Arc<Process>) -> Result<Connection, Forfeit> {
        let mut command = Command::new("sh");
        command.args(["-c", script]);
        Connection::open(command, Arc::clone(process))
    }

    fn first_move(script: &str) -> BotAnswer {
        let process = Arc::default();
        let view = View::new(Field::EMPTY, Piece::ALL);
        let answer = connect(script, &process).and_then(|bot| bot.choose(view, Duration::ZERO));
        process.end();
        answer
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
        assert_eq!(first_move(&suggesting(&[7, 0])).unwrap().pose.pivot.y, 0);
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
            assert_eq!(first_move(&script), Err(expected), "{script}");
        }
    }

    #[test]
    fn a_bot_is_told_to_quit_before_it_is_ended() {
        let process = Arc::default();
        let answer = r#"*quit*) echo '{"type":"ready"}'"#;
        let script = format!("{GREETING}; case $start in {answer};; esac");
        let bot = connect(&script, &process).unwrap();
        process.end_within(PATIENCE);
        assert_eq!(bot.expect(Some), Ok(BotMessage::Ready));
    }

    #[test]
    fn ending_the_process_ends_the_bot_and_its_children() {
        // The child holds the pipe open, so the pipe's end proves that it is gone too.
        let process = Arc::default();
        let bot = connect(&format!("sleep 60 & {}", suggesting(&[0])), &process).unwrap();
        process.end();
        assert_eq!(bot.expect(|_| None::<()>), Err(Forfeit::Gone));
    }
}

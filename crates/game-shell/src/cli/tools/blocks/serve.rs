//! Our bot, for any host.

#[cfg(test)]
mod tests;

use std::io::{self, BufReader, Read, Write};
use std::sync::mpsc::{self, TryRecvError};
use std::thread;

use game_core::blocks::engine::{Bot, View};

use crate::cli::report::warn;
use crate::host::native::tbp::message::{BotMessage, HostMessage, Info, MoveInfo};
use crate::host::native::tbp::wire;

/// The thought between two looks for a message, and the least behind any suggestion.
const STEPS_AT_ONCE: u32 = 16;
/// Enough for a host whose rules forbid the first few.
const MOST_MOVES: usize = 8;

/// Answers the host until it quits or `input` ends, thinking whenever there is nothing to answer.
pub(super) fn serve(input: impl Read + Send + 'static, mut output: impl Write) -> io::Result<()> {
    let (sender, inbox) = mpsc::sync_channel(64);
    thread::Builder::new().spawn(move || {
        wire::messages(BufReader::new(input)).try_for_each(|message| sender.send(message))
    })?;
    let info = Info {
        name: "Sweepstack".into(),
        version: env!("CARGO_PKG_VERSION").into(),
        author: "The Sweepstack project".into(),
        features: Vec::new(),
    };
    wire::send(&mut output, &BotMessage::Info(info))?;
    let mut guest = Guest::default();
    loop {
        let message = match inbox.try_recv() {
            Err(TryRecvError::Empty) if guest.think() => continue,
            waiting => waiting.or_else(|_| inbox.recv()),
        };
        match message {
            Ok(Ok(HostMessage::Quit)) | Err(_) => return Ok(()),
            Ok(Ok(message)) => {
                if let Some(answer) = guest.hear(message) {
                    wire::send(&mut output, &answer)?;
                }
            }
            Ok(Err(reason)) => warn(format_args!("skipped a line that is not a message: {reason}")),
        }
    }
}

#[derive(Default)]
struct Guest {
    bot: Bot,
    /// The game, between `start` and `stop`.
    view: Option<View>,
    /// The bot has seen `view` as it is now.
    up_to_date: bool,
}

impl Guest {
    /// Returns false if there is nothing to think about.
    fn think(&mut self) -> bool {
        let Some(view) = &self.view else { return false };
        if !std::mem::replace(&mut self.up_to_date, true) {
            self.bot.see(view);
        }
        self.bot.think(STEPS_AT_ONCE)
    }

    fn hear(&mut self, message: HostMessage) -> Option<BotMessage> {
        match message {
            HostMessage::Rules { .. } => return Some(BotMessage::Ready),
            HostMessage::Suggest => return Some(self.suggestion()),
            HostMessage::Quit | HostMessage::Unknown => return None,
            HostMessage::Start(start) => self.view = Some(View::from(&start)),
            HostMessage::Stop => self.view = None,
            HostMessage::NewPiece { piece } => self.view.as_mut()?.deal(piece.0),
            HostMessage::Play { played } => {
                if self.view.as_mut()?.play(played.into()).is_none() {
                    warn(
                        "the host played a piece that is not at hand or does not fit; send `start` again",
                    );
                    self.view = None;
                }
            }
        }
        self.up_to_date = false;
        None
    }

    fn suggestion(&mut self) -> BotMessage {
        self.think();
        let choices = if self.view.is_some() { self.bot.choices() } else { Vec::new() };
        BotMessage::Suggestion {
            moves: choices.iter().take(MOST_MOVES).map(|choice| choice.placement.into()).collect(),
            move_info: choices.first().map_or_else(MoveInfo::default, |best| MoveInfo {
                nodes: Some(self.bot.positions() as f64),
                depth: Some(best.depth as f64),
            }),
        }
    }
}

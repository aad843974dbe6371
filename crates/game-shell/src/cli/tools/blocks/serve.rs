//! Our bot, for any host.

#[cfg(test)]
mod tests;

use std::io::{self, BufReader, Read, Write};
use std::sync::mpsc::{self, TryRecvError};
use std::thread;

use game_core::blocks::engine::{Bag, Bot, Digger, GarbageRows, Placement, View};
use serde_json::Value;

use crate::cli::report::warn;
use crate::command::tools::BotGoal;
use crate::host::native::tbp::message::{BotMessage, HostMessage, Info, MoveInfo};
use crate::host::native::tbp::wire;

/// The thought between two looks for a message. Each suggestion first takes this much of what is left.
const STEPS_AT_ONCE: u32 = 16;
/// The thought behind each suggestion of the digger. It is fixed, so a busy machine digs no worse.
const DIG_STEPS: u32 = 1000;
/// Enough for a host whose rules forbid the first few.
const MOST_MOVES: usize = 8;

/// Answers the host until it quits or `input` ends. Whenever there is nothing to answer it thinks, for up
/// to `steps` after each message that changes the game.
pub(super) fn serve(
    goal: BotGoal,
    steps: u32,
    input: impl Read + Send + 'static,
    mut output: impl Write,
) -> io::Result<()> {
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
    let mut guest = Guest { goal, steps, ..Guest::default() };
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
    goal: BotGoal,
    /// The thought that each position gets, and what is left of it for this one.
    steps: u32,
    steps_left: u32,
    bot: Bot,
    digger: Digger,
    /// The game, between `start` and `stop`.
    view: Option<View>,
    /// The rows that are left to dig. Without any, it attacks.
    garbage: GarbageRows,
    /// The host has named a randomizer other than the bag of seven.
    has_no_bag: bool,
    /// The bot has seen `view` as it is now.
    up_to_date: bool,
}

impl Guest {
    fn digs(&self) -> bool {
        self.goal == BotGoal::Dig && self.garbage.count() > 0
    }

    /// Returns false if there is nothing to think about. The digger thinks only when it is asked.
    fn think(&mut self) -> bool {
        let Some(view) = self.view.as_ref().filter(|_| !self.digs()) else { return false };
        if !std::mem::replace(&mut self.up_to_date, true) {
            self.bot.see(view);
            self.steps_left = self.steps;
        }
        let steps = self.steps_left.min(STEPS_AT_ONCE);
        self.steps_left -= steps;
        self.bot.think(steps) && self.steps_left > 0
    }

    fn hear(&mut self, message: HostMessage) -> Option<BotMessage> {
        match message {
            HostMessage::Rules { randomizer } => {
                let is_bag = |named: &Value| named == "seven_bag" || named["type"] == "seven_bag";
                self.has_no_bag = randomizer.is_some_and(|named| !is_bag(&named));
                return Some(BotMessage::Ready);
            }
            HostMessage::Suggest => return Some(self.suggestion()),
            HostMessage::Quit | HostMessage::Unknown => return None,
            HostMessage::Start(start) => {
                let view = self.view.insert(View::from(&start));
                if self.has_no_bag {
                    view.bag = Bag::NONE;
                }
                self.garbage = start.garbage();
            }
            HostMessage::Stop => self.view = None,
            HostMessage::NewPiece { piece } => self.view.as_mut()?.deal(piece.0),
            HostMessage::Play { played } => {
                let view = self.view.as_mut()?;
                self.garbage = self.garbage.after(&view.field, played.into());
                if view.play(played.into()).is_none() {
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
        let (moves, move_info) = match &self.view {
            Some(view) if self.digs() => self.dig_moves(view),
            Some(_) => self.attack_moves(),
            None => Default::default(),
        };
        let moves = moves.into_iter().take(MOST_MOVES).map(Into::into).collect();
        BotMessage::Suggestion { moves, move_info }
    }

    fn attack_moves(&self) -> (Vec<Placement>, MoveInfo) {
        let choices = self.bot.choices();
        let info = choices.first().map_or_else(MoveInfo::default, |best| MoveInfo {
            nodes: Some(self.bot.positions() as f64),
            depth: Some(best.depth as f64),
        });
        (choices.iter().map(|choice| choice.placement).collect(), info)
    }

    fn dig_moves(&self, view: &View) -> (Vec<Placement>, MoveInfo) {
        let plans = self.digger.plans(view, self.garbage, DIG_STEPS);
        let depth = plans.first().map(|best| best.placements.len() as f64);
        (plans.iter().map(|plan| plan.placements[0]).collect(), MoveInfo { nodes: None, depth })
    }
}

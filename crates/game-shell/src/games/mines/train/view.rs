//! How an exercise of Minesweeper looks, and what is said beside it.

use game_core::Millis;
use game_core::mines::Cell;
use game_core::mines::solver::Odds;
use game_core::mines::training::{Attempt, Goal, Standing};

use super::help::Help;
use super::making::{Correction, Finding};
use crate::app::{Context, Frame};
use crate::format;
use crate::games::mines::coach::{Annotation, Coach, Message, coloured};
use crate::games::mines::keys::{Command, KEYS};
use crate::games::mines::play::{Board, Picture, Surroundings};
use crate::scene::{Icon, RegionKind, Role, SignKind, Tile};
use crate::ui::{Element, Hint, WidgetExt, key_cap};

#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub(super) attempt: &'a Attempt,
    pub(super) board: &'a Board,
    pub(super) coach: &'a Coach,
    /// What a lesson says. `{how}` stands for the way to make the move, `{why}` for the way to its proof,
    /// `{left}` for the mine count, and `{clicks}` for the clicks that are allowed.
    pub(super) words: Option<&'a str>,
    pub(super) help: Option<Help>,
    pub(super) correction: Option<Correction>,
    /// The coach's lesson, if there is one, is the reason for the correction.
    pub(super) is_correcting: bool,
}

impl<'a> Shown<'a> {
    pub(super) fn view(self, frame: Frame<'a>, cx: &'a Context) -> Element<'a> {
        let is_under_way = self.attempt.standing() == Standing::UnderWay;
        let picture = Picture {
            annotation: self.annotation(),
            shows_cursor: is_under_way && self.coach.lesson().is_none(),
            now: Some(cx.now()),
            ..Picture::still(move |cell| self.coach.tile(cell, self.tile(cell)))
        };
        let message = match frame.time {
            Some(time) => self.verdict(time, frame.onward, cx),
            None if self.coach.is_teaching() => self.coach.message(cx.settings()),
            None => Some(self.task(cx)),
        };
        let plain = Surroundings::new(self.board, picture, frame.aside);
        Surroundings { message, is_exercise: true, ..plain }.view().boxed()
    }

    fn tile(self, cell: Cell) -> Tile {
        let situation = self.attempt.situation();
        match situation.position.number(cell) {
            Some(number) => Tile::Number(number),
            None if situation.flags.contains(&cell) => Tile::Flag,
            None if self.attempt.is_pressed(cell) => Tile::Pressed,
            None => Tile::Covered,
        }
    }

    fn annotation(self) -> Annotation {
        let exercise = self.attempt.exercise();
        let help = match self.attempt.standing() {
            Standing::UnderWay => self.help.unwrap_or(Help::None),
            _ => Help::Answer,
        };
        let mut annotation = if self.coach.is_teaching() || exercise.goal() == Goal::Clear {
            self.coach.annotation()
        } else {
            help.annotation(exercise)
        };
        if self.coach.lesson().is_none() {
            annotation.region(self.attempt.opened(), RegionKind::Wash, Role::Good);
            annotation.sign(self.attempt.opened(), SignKind::Safe);
        }
        if let Some(Correction { played, finding }) = self.correction {
            let is_fair = matches!(finding, Finding::FairGuess);
            annotation.outline(played.cell, if is_fair { Role::Good } else { Role::Bad });
        }
        annotation
    }

    fn task(self, cx: &Context) -> Message {
        let (exercise, left) = (self.attempt.exercise(), self.attempt.left());
        let title = match exercise.goal() {
            Goal::Flag => format!("Flag {}", format::counted(left, "mine")),
            Goal::Guess => "Make a good guess".to_owned(),
            Goal::Clear => "Clear the board".to_owned(),
            _ => format!("Open {}", format::counted(left, "safe cell")),
        };
        let words = match self.words {
            Some(words) => words
                .replace("{how}", &self.how_to(cx))
                .replace("{why}", &why_to(cx))
                .replace("{clicks}", &self.clicks_allowed())
                .replace("{left}", &self.mines_left()),
            None if self.counts_clicks() && self.help >= Some(Help::Numbers) => {
                format!("Chord on [accent:what is framed]. {}", self.clicks_allowed())
            }
            None if self.counts_clicks() => {
                format!("Flag only where a chord pays. {}", self.clicks_allowed())
            }
            None => format!("{} {}", self.pointer(), self.mines_left()),
        };
        let hint = self.help.filter(|&help| help < Help::Answer);
        let hint = hint.and_then(|_| Hint::bound(&KEYS, cx.settings(), &[Command::Hint], "Hint"));
        let why =
            self.words.and_then(|_| Hint::bound(&KEYS, cx.settings(), &[Command::Why], "Why?"));
        let message = Message::new(Icon::Target, Role::Accent, title, coloured(&words));
        // Neither is what the player should want most.
        Message { likeliest: usize::MAX, ..message.offering(hint).offering(why) }
    }

    /// Where to look.
    fn pointer(self) -> &'static str {
        let (exercise, flags) = (self.attempt.exercise(), &self.attempt.situation().flags);
        match (exercise.goal(), self.help) {
            (Goal::Guess, _) => "No cell is certainly safe.",
            (Goal::Clear, _) => "It needs no guess.",
            _ if exercise.safe().iter().any(|cell| flags.contains(cell)) => {
                "A flag in [accent:this area] is wrong. Take it off first."
            }
            (_, Some(Help::Area)) => "Look in [accent:this area].",
            (_, Some(Help::Numbers | Help::Answer)) if exercise.numbers().len() == 1 => {
                "Read [accent:this number]."
            }
            (_, Some(Help::Numbers | Help::Answer)) => "Read [accent:these numbers].",
            _ => "Find what the numbers prove.",
        }
    }

    fn counts_clicks(self) -> bool {
        !self.attempt.exercise().fewest_clicks().is_empty()
    }

    fn clicks_allowed(self) -> String {
        let fewest = self.attempt.exercise().fewest_clicks().len();
        format!("{fewest} clicks are enough; you have made {}.", self.attempt.clicks())
    }

    fn mines_left(self) -> String {
        let situation = self.attempt.situation();
        match (situation.position.spec().mines() as usize).saturating_sub(situation.flags.len()) {
            1 => "1 mine is left.".to_owned(),
            left => format!("{left} mines are left."),
        }
    }

    fn how_to(self, cx: &Context) -> String {
        let (click, command) = match self.attempt.exercise().goal() {
            Goal::Flag if cx.viewport.is_handheld() => ("Press long", Command::Flag),
            _ if cx.viewport.is_handheld() => ("Tap", Command::Open),
            Goal::Flag => ("Right click", Command::Flag),
            _ => ("Click", Command::Open),
        };
        match plain_key(command, cx) {
            Some(key) => format!("{click}, or move there and press {key}."),
            None => format!("{click} there."),
        }
    }

    fn verdict(self, time: Millis, onward: Hint, cx: &Context) -> Option<Message> {
        let (title, words, role) = self.outcome(time);
        let icon = if role == Role::Good { Icon::Check } else { Icon::Cross };
        if self.coach.lesson().is_none() {
            let why = Hint::bound(&KEYS, cx.settings(), &[Command::Why], "Show why");
            return Some(
                Message::new(icon, role, title, coloured(&words)).offering([onward]).offering(why),
            );
        }
        let mut message = self.coach.message(cx.settings())?;
        if self.is_correcting {
            message = Message { icon, role, title, ..message };
        }
        // Going on takes the place of closing the proof.
        message.actions.pop();
        Some(message.offering([onward]))
    }

    fn outcome(self, time: Millis) -> (String, String, Role) {
        let right = format!("Right, in {}", format::seconds(time));
        if self.attempt.standing() == Standing::Wasteful {
            let (made, fewest) =
                (self.attempt.clicks(), self.attempt.exercise().fewest_clicks().len());
            let way = "Flag only [warning:what is dashed], chord on [accent:what is framed], and click the rest.";
            return (format!("{made} clicks, where {fewest} would do"), way.to_owned(), Role::Bad);
        }
        let Some(Correction { played, finding }) = self.correction else {
            let praise = if self.counts_clicks() {
                "No way takes fewer clicks."
            } else {
                "No guess was needed."
            };
            return (right, praise.to_owned(), Role::Good);
        };
        let odds = played.odds;
        let was_flagged = matches!(self.attempt.standing(), Standing::WronglyFlagged(_));
        let (title, words) = match (finding, odds) {
            (Finding::FairGuess, _) => {
                let words = format!("[good:Your guess] risked {odds}, and none was much better.");
                return (right, words, Role::Good);
            }
            (Finding::PoorGuess(_), _) => {
                ("There was a better guess".to_owned(), format!("[bad:Yours] risked {odds}."))
            }
            (_, Odds::Mine) => {
                ("That is a mine".to_owned(), "The numbers prove [bad:it].".to_owned())
            }
            (_, Odds::Safe) => {
                ("That cell is safe".to_owned(), "The numbers prove [bad:it].".to_owned())
            }
            _ if was_flagged => {
                (format!("Only {odds} a mine"), "Flag only what you have proved.".to_owned())
            }
            _ => (format!("A guess, at {odds} risk"), "Another cell was provably safe.".to_owned()),
        };
        (title, words, Role::Bad)
    }
}

fn why_to(cx: &Context) -> String {
    plain_key(Command::Why, cx).map(|key| format!("{key} shows each step.")).unwrap_or_default()
}

/// The key for `command`, unless it is one such as `[`, which would be read as the start of a colour.
fn plain_key(command: Command, cx: &Context) -> Option<String> {
    let cap = KEYS.key(cx.settings(), command).map(key_cap)?;
    (!cap.contains(['[', ']']) && !cx.viewport.is_handheld()).then_some(cap)
}

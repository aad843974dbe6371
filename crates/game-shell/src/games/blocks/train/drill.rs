//! A falling-block exercise in play.

use game_core::blocks::engine::{Field, Placement, View};
use game_core::blocks::training::{Attempt, Exercise, Standing};
use game_core::blocks::{self, Action, Blocks, Config, Control, Mode};
use game_core::replay::Storable;
use game_core::{Game, Millis};

use super::making::{Assignment, Help, JudgeMoves};
use super::view::{HELP_LEVELS, Shown};
use crate::app::{Answer, Context, Drill, Frame, Guide};
use crate::games::blocks::controls;
use crate::games::blocks::keys::{self, Command, USUAL};
use crate::games::blocks::play::{Keyboard, WellView, effects};
use crate::games::blocks::settings;
use crate::host::Task;
use crate::input::Key;
use crate::scene::Sound;
use crate::settings::Settings;
use crate::ui::{self, Element, Event, Hint, Target};

pub(super) struct BlocksDrill {
    exercise: Exercise,
    words: Option<String>,
    attempt: Attempt,
    /// The program's time at the game's time 0.
    since: u64,
    keyboard: Keyboard,
    well: WellView,
    /// `None` if no help may be had at all.
    help: Option<Help>,
    given_help: Option<Help>,
    was_helped: bool,
    /// As far as it is known. The line that it holds goes on from the last move.
    standing: Standing,
    /// The fewest keys for the first move of that line, or for the better move after a miss.
    keys: Vec<Control>,
    judging: Task<Standing>,
    answer: Option<Answer>,
}

impl BlocksDrill {
    pub(super) fn new(Assignment { exercise, help, words }: Assignment, cx: &Context) -> Self {
        let liked = settings::with_preferences(Config::modern(Mode::Zen), cx.settings());
        let mut drill = Self {
            attempt: Attempt::new(&exercise, &liked),
            standing: Standing::UnderWay(exercise.solution().to_vec()),
            exercise,
            words,
            since: cx.now(),
            keyboard: Keyboard::default(),
            well: WellView::default(),
            help,
            given_help: help,
            was_helped: false,
            keys: Vec::new(),
            judging: Task::default(),
            answer: None,
        };
        drill.find_keys();
        drill
    }

    fn is_under_way(&self) -> bool {
        matches!(self.standing, Standing::UnderWay(_))
    }

    /// The keys start from where a piece comes in, and leave the hold to be told apart.
    fn find_keys(&mut self) {
        let (well, line) = match &self.standing {
            Standing::UnderWay(line) => (self.attempt.game().player().well(), line.as_slice()),
            Standing::Missed(miss) => (&miss.well, miss.better.as_slice()),
            _ => return,
        };
        let keys = |&next: &Placement| {
            let mut view = View::new(Field::of(well)?, [next.pose.piece]);
            view.movement = self.attempt.movement().with_half_turns(false);
            let plain = view
                .movement
                .finesse(&view.field, next)
                .map(|it| [it, vec![Control::HardDrop]].concat());
            plain.or_else(|| view.keys(next)).or_else(|| {
                view.movement = self.attempt.movement();
                view.keys(next)
            })
        };
        self.keys = line.first().and_then(keys).unwrap_or_default();
    }

    fn play(&mut self, action: Option<Action>, cx: &mut Context) {
        if !self.is_under_way() {
            return;
        }
        let mut events = Vec::new();
        let time = (cx.now() - self.since).try_into().unwrap_or(Millis::MAX);
        self.attempt.advance(time, &mut |event| events.push(event));
        if let Some(action) = action {
            self.attempt.apply(action, &mut |event| events.push(event));
        }
        for event in events {
            let blocks::Event::Locked(_, lock) = event else {
                cx.sound(Sound::Move);
                continue;
            };
            self.well.observe(&lock, cx.now());
            cx.sound(effects::sound_of(&lock));
            self.follow(Placement { pose: lock.pose, spin: lock.clear.spin }, cx);
        }
    }

    /// The help goes on at once if `made` was the move that it showed.
    fn follow(&mut self, made: Placement, cx: &Context) {
        if let Standing::UnderWay(line) = &mut self.standing {
            let was_shown = line.first().is_some_and(|next| next.is_same(made));
            line.drain(..if was_shown { 1 } else { line.len() });
        }
        self.find_keys();
        self.judge(cx);
    }

    fn judge(&mut self, cx: &Context) {
        let moves = self.attempt.moves().to_vec();
        self.judging = cx.spawn(JudgeMoves(self.exercise.clone(), moves, self.attempt.movement()));
    }

    fn take_standing(&mut self, standing: Standing) {
        let is_right = match (&standing, &self.standing) {
            // A line that still works stays, so that the shape on show does not change.
            (Standing::UnderWay(_), Standing::UnderWay(shown)) if !shown.is_empty() => return,
            (Standing::UnderWay(_), _) => None,
            _ => Some(standing == Standing::Reached),
        };
        let answer = is_right.map(|is_right| Answer { is_right, was_helped: self.was_helped });
        self.answer = self.answer.or(answer);
        self.standing = standing;
        self.find_keys();
    }

    /// Goes back to before a wrong move, or else starts the piece in play afresh.
    fn take_back(&mut self) {
        let kept = match &self.standing {
            Standing::Missed(miss) => {
                let index = miss.index;
                self.standing = Standing::UnderWay(miss.better.clone());
                self.help = self.help.max(Some(Help::WholeShape));
                index
            }
            Standing::UnderWay(_) if !self.attempt.is_over() => self.attempt.moves().len(),
            _ => return,
        };
        self.keyboard.let_go();
        self.attempt.take_back(kept);
        self.find_keys();
    }

    fn set_help(&mut self, help: Help, cx: &mut Context) {
        if self.help.is_none() {
            cx.notify("The daily puzzle has no hints.");
            return;
        }
        self.help = Some(help);
        self.was_helped |= self.help > self.given_help;
    }
}

impl Drill for BlocksDrill {
    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        if let Event::Click(Target::Item { index, .. }) = event {
            self.set_help(HELP_LEVELS[index].1, cx);
            return true;
        }
        let bound = keys::of_game(self.attempt.game().config());
        if let Some(action) = self.keyboard.action(event, bound, cx) {
            self.play(Some(action), cx);
            return true;
        }
        match (event.pressed().and_then(|key| USUAL.command(cx.settings(), key)), self.help) {
            (Some(Command::Undo), _) => self.take_back(),
            (Some(Command::Hint), Some(Help::ThisPiece)) => self.set_help(Help::WholeShape, cx),
            (Some(Command::Hint), Some(Help::WholeShape)) => self.set_help(Help::None, cx),
            (Some(Command::Hint), _) => self.set_help(Help::ThisPiece, cx),
            _ => return false,
        }
        true
    }

    fn update(&mut self, cx: &mut Context) {
        self.play(None, cx);
        if let Some(standing) = self.judging.take() {
            self.take_standing(standing);
        }
    }

    fn next_wake(&self) -> Option<u64> {
        let deadline = self.attempt.game().next_deadline()?;
        self.is_under_way().then(|| self.since + u64::from(deadline))
    }

    fn let_go(&mut self) {
        self.keyboard.let_go();
        self.attempt.apply(Action::LetGo, &mut |_| ());
    }

    fn plays_with(&self, key: Key, settings: &Settings) -> bool {
        matches!(USUAL.command(settings, key), Some(Command::Control(_)))
    }

    fn controls(&self, settings: &Settings) -> Vec<ui::Control> {
        controls::of(&self.attempt.game().config().rules, settings)
    }

    fn answer(&self) -> Option<Answer> {
        self.answer
    }

    fn view<'a>(&'a self, frame: Frame<'a>, cx: &'a Context) -> Element<'a> {
        let shown = Shown {
            exercise: &self.exercise,
            attempt: &self.attempt,
            standing: &self.standing,
            well: &self.well,
            words: self.words.as_deref(),
            help: self.help,
            keys: &self.keys,
            was_right: self.answer.is_some_and(|answer| answer.is_right),
        };
        shown.view(frame, cx)
    }

    fn hints(&self, settings: &Settings) -> Vec<Hint> {
        use Control::{Clockwise, CounterClockwise, HardDrop, Hold, Left, Right};

        let hint = |controls: &[Control], action| {
            let commands: Vec<_> = controls.iter().copied().map(Command::Control).collect();
            Hint::bound(&USUAL, settings, &commands, action)
        };
        let more = if self.help == Some(Help::WholeShape) { "hide help" } else { "hint" };
        let hints = match self.standing {
            Standing::UnderWay(_) => vec![
                hint(&[Left, Right], "move"),
                hint(&[CounterClockwise, Clockwise], "turn"),
                hint(&[HardDrop], "drop"),
                if self.exercise.can_hold() { hint(&[Hold], "hold") } else { None },
                self.help.and_then(|_| Hint::bound(&USUAL, settings, &[Command::Hint], more)),
            ],
            Standing::Missed(_) => {
                vec![Hint::bound(&USUAL, settings, &[Command::Undo], "take it back")]
            }
            _ => Vec::new(),
        };
        hints.into_iter().flatten().collect()
    }

    fn guide(&self) -> Guide {
        Guide::new().keys(USUAL.group_of(|it| it != Command::PerfectClear)).terms_of(Blocks::NAME)
    }
}

//! The training screen: the player's own mistakes, and every course.

use super::add_opener::AddOpener;
use super::courses_view::{ADD_OPENER, COURSES, Focus, LESSON, Layout};
use super::practice::Practice;
use super::set::Plan;
use super::subject::Subject;
use crate::app::context::Context;
use crate::app::game_kind::{GameKind, Games};
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::input::Key;
use crate::library::{Depth, Fact, OwnOpener};
use crate::ui::{Event, Hint, Page, Target};

const DELETE: Key = Key::Char('d');
const CONFIRM: Key = Key::Char('y');

pub(in crate::app) struct Courses {
    games: Games,
    /// `None` until the player has moved, as the best place to start changes while cards are found.
    chosen: Option<Focus>,
    layout: Layout,
    /// The opener in focus is to be removed, if the player confirms it.
    is_armed: bool,
    /// The openers that there were when the player went to add one.
    openers_before: Option<Vec<OwnOpener>>,
}

impl Courses {
    pub(in crate::app) fn new(games: Games) -> Self {
        Self {
            games,
            chosen: None,
            layout: Layout::new(games),
            is_armed: false,
            openers_before: None,
        }
    }

    fn subjects(&self, game: usize, cx: &Context) -> Vec<Subject> {
        Subject::all_of(self.games.0[game], cx.training.history())
    }

    fn focus(&self, cx: &Context) -> Focus {
        match self.chosen {
            Some(Focus::Course { game, place }) => {
                Focus::Course { game, place: place.min(self.subjects(game, cx).len() - 1) }
            }
            Some(Focus::Mistakes) => Focus::Mistakes,
            None if cx.training.is_looking() || !cx.training.outlook().due.is_empty() => {
                Focus::Mistakes
            }
            None => {
                let is_last_played =
                    |game: &&GameKind| Some(game.name) == cx.training.last_played();
                let game = self.games.0.iter().position(is_last_played).unwrap_or_default();
                let is_open = |subject: &Subject| !subject.is_mastered(cx.training.history());
                let place = self.subjects(game, cx).iter().position(is_open).unwrap_or_default();
                Focus::Course { game, place }
            }
        }
    }

    fn subject(&self, cx: &Context) -> Option<Subject> {
        let Focus::Course { game, place } = self.focus(cx) else { return None };
        self.subjects(game, cx).into_iter().nth(place)
    }

    /// Moves along a game's courses, or across to another game. The mistakes lie before the first of
    /// whichever runs down the screen.
    fn step(&mut self, right: isize, down: isize, cx: &Context) {
        let (along, across) = if self.layout.has_rows() { (right, down) } else { (down, right) };
        let last_game = self.games.0.len() - 1;
        self.chosen = Some(match self.focus(cx) {
            Focus::Mistakes if down > 0 => Focus::Course { game: 0, place: 0 },
            Focus::Mistakes => Focus::Mistakes,
            Focus::Course { game, place } => {
                match (game.checked_add_signed(across), place.checked_add_signed(along)) {
                    (Some(game), Some(place)) => Focus::Course { game: game.min(last_game), place },
                    _ if down < 0 => Focus::Mistakes,
                    _ => Focus::Course { game, place },
                }
            }
        });
    }

    fn start(&mut self, plan: fn(Subject) -> Plan, cx: &mut Context) -> Go {
        self.chosen = Some(self.focus(cx));
        match self.subject(cx) {
            Some(subject) => Practice::open(plan(subject), self.games, cx),
            None if cx.training.outlook().due.is_empty() => {
                cx.notify(if cx.training.is_looking() {
                    "Your games are still being looked through."
                } else {
                    "No mistake is due. Play a game, or take a course."
                });
                Go::Nowhere
            }
            None => Practice::open(Plan::Cards, self.games, cx),
        }
    }
}

impl Screen for Courses {
    fn enter(&mut self, cx: &mut Context) {
        let openers = cx.training.history().openers();
        if self.openers_before.take().is_some_and(|before| before != openers) {
            let game = self.games.0.iter().position(|game| game.trainer.own_openers.is_some());
            self.chosen =
                game.map(|game| Focus::Course { game, place: self.subjects(game, cx).len() - 1 });
        }
        cx.load_training();
        cx.training.look_for_mistakes(
            &cx.library,
            self.games.mistake_finders(),
            self.games.pause_judges(),
            Depth::UntilEnough,
        );
    }

    fn is_reading(&self, cx: &Context) -> bool {
        !cx.training.is_loaded()
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if event.goes_back(cx.settings()) {
            return Go::Back;
        }
        if self.is_reading(cx) {
            return Go::Nowhere;
        }
        let was_armed = self.is_armed;
        self.is_armed &= event.pressed().is_none();
        let opener = self.subject(cx).and_then(|subject| subject.opener);
        match (event, event.typed(), opener) {
            (Event::Click(Target::Item { group, index }), ..) => {
                let game = group.checked_sub(COURSES).map(usize::from);
                let course = game.map(|game| Focus::Course { game, place: index });
                self.chosen = Some(course.unwrap_or(Focus::Mistakes));
                return self.start(Plan::Course, cx);
            }
            (Event::Click(Target::Adjust { row: game, up }), ..) => {
                self.chosen = Some(Focus::Course { game, place: self.layout.beyond(game, up) });
            }
            (Event::Scroll(right, down), ..) if self.layout.has_rows() => {
                self.step((right + down).into(), 0, cx);
            }
            (Event::Scroll(_, down), ..) => self.step(0, down.into(), cx),
            (_, Some(Key::Enter | Key::Space), _) => return self.start(Plan::Course, cx),
            (_, Some(LESSON), _) if self.subject(cx).is_some() => {
                return self.start(Plan::Lesson, cx);
            }
            (_, Some(ADD_OPENER), _) => {
                self.openers_before = Some(cx.training.history().openers().to_vec());
                return AddOpener::open(self.games);
            }
            (_, Some(DELETE | Key::Delete), Some(_)) => self.is_armed = true,
            (_, Some(CONFIRM), Some(opener)) if was_armed => {
                cx.note(Fact::OpenerRemoved { fumen: opener.fumen });
            }
            (_, Some(Key::Left | Key::Char('h')), _) => self.step(-1, 0, cx),
            (_, Some(Key::Right | Key::Char('l')), _) => self.step(1, 0, cx),
            (_, Some(Key::Up | Key::Char('k')), _) => self.step(0, -1, cx),
            (_, Some(Key::Down | Key::Char('j')), _) => self.step(0, 1, cx),
            _ => {}
        }
        Go::Nowhere
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        self.layout.page(self.focus(cx), self.subject(cx), cx)
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = vec![Hint::named("← ↑ ↓ →", "choose"), Hint::key(Key::Enter, "start")];
        match self.subject(cx) {
            _ if self.is_armed => hints = vec![Hint::key(CONFIRM, "remove this opener")],
            Some(Subject { opener: Some(_), .. }) => hints.push(Hint::key(DELETE, "remove")),
            Some(_) => hints.push(Hint::key(LESSON, "lesson")),
            None => {}
        }
        hints.push(Hint::key(ADD_OPENER, "add an opener"));
        hints.extend(Hint::help(cx.settings()));
        hints.push(Hint::back(cx.settings(), "home"));
        hints
    }

    fn guide(&self, _: &Context) -> Guide {
        let controls = &[
            ("Choose", "←  ↑  ↓  →  H  K  J  L  Wheel"),
            ("Start", "Enter  Space  Click"),
            ("Play the lesson again", "E"),
            ("Add an opener from a fumen", "O"),
            ("Remove your opener", "D  Delete"),
            ("Confirm that", "Y"),
        ];
        Guide::new().controls(controls).terms(&[
            ("Level", "one of a course's three. Each is harder, and gives less help."),
            ("Due", "the mistakes to see again today, about five minutes of them."),
            ("Learned", "a mistake that need not come back for a week or more."),
        ])
    }
}

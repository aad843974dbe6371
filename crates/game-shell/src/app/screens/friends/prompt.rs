//! One line of text, typed or pasted: the host's line, or the player's name.

use game_core::duel::Name;
use game_core::text::printable;

use super::meeting::Meeting;
use crate::app::context::Context;
use crate::app::friendly;
use crate::app::game_kind::Games;
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::input::Key;
use crate::link::Invitation;
use crate::scene::{Icon, Role, Span, Style};
use crate::ui::{
    Card, Event, Header, Hint, Page, Place, Space, Target, WidgetExt, chip, column, dim, paragraph,
    strong,
};

const WIDTH: f32 = 62.0;
const MOST_CHARACTERS: usize = 120;

#[derive(Clone, Copy)]
pub(super) enum Question {
    Invitation(Games),
    Name,
}

pub(super) struct Prompt {
    question: Question,
    typed: String,
    /// What was wrong with it, until it is changed.
    mistake: Option<&'static str>,
}

impl Prompt {
    pub(super) fn new(question: Question, pasted: &str) -> Self {
        let mut prompt = Self { question, typed: String::new(), mistake: None };
        prompt.replace(pasted);
        prompt
    }

    fn replace(&mut self, pasted: &str) {
        let invitation = pasted.parse::<Invitation>().map(|it| it.to_string());
        self.typed = match (self.question, invitation) {
            (Question::Invitation(_), Ok(invitation)) => invitation,
            _ => printable(pasted).trim().chars().take(self.most_characters()).collect(),
        };
    }

    fn most_characters(&self) -> usize {
        if matches!(self.question, Question::Name) { Name::LONGEST } else { MOST_CHARACTERS }
    }

    /// Keys have no case, so capitals are put where they belong.
    fn type_in(&mut self, sign: char) {
        let (sign, is_capital) = match (self.question, sign) {
            (Question::Name, _) => {
                (sign, self.typed.is_empty() || self.typed.ends_with([' ', '-']))
            }
            // Shift is a play key, so some terminals report the colon's key without it.
            (Question::Invitation(_), ';') => (':', false),
            (Question::Invitation(_), _) => (sign, self.typed.contains('/')),
        };
        if self.typed.chars().count() < self.most_characters() {
            self.typed.push(sign.to_uppercase().next().filter(|_| is_capital).unwrap_or(sign));
        }
    }

    fn submit(&mut self, cx: &mut Context) -> Go {
        match self.question {
            Question::Name if self.typed.trim().is_empty() => Go::Back,
            Question::Name => {
                cx.change(friendly::NAME.set_to(Some(Name::new(&self.typed))));
                Go::Back
            }
            Question::Invitation(games) => match self.typed.parse() {
                Ok(invitation) => {
                    Go::to(Meeting::join(invitation, friendly::own_name(cx), games, cx))
                }
                Err(mistake) => {
                    self.mistake = Some(mistake);
                    Go::Nowhere
                }
            },
        }
    }

    fn verb(&self) -> (&'static str, &'static str) {
        if matches!(self.question, Question::Name) { ("Keep", "keep") } else { ("Join", "join") }
    }
}

impl Screen for Prompt {
    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        let Some(key) = event.typed() else { return Go::Nowhere };
        self.mistake = None;
        match key {
            Key::Enter => return self.submit(cx),
            Key::Char(sign) => self.type_in(sign),
            Key::Space => self.type_in(' '),
            Key::Backspace => _ = self.typed.pop(),
            Key::Delete => self.typed.clear(),
            _ if event.goes_back(cx.settings()) => return Go::Back,
            _ => {}
        }
        Go::Nowhere
    }

    fn keeps(&self, event: Event, _: &Context) -> bool {
        matches!(event.typed(), Some(Key::Char(_)))
    }

    fn takes_pastes(&self) -> bool {
        true
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Go {
        self.mistake = None;
        self.replace(text);
        Go::Nowhere
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let (subtitle, help) = match self.question {
            Question::Invitation(_) => {
                ("Join", "Type or paste the line that the host shows.".into())
            }
            Question::Name => {
                ("Your name", format!("Friends see you as {}.", friendly::own_name(cx)))
            }
        };
        let remark = match self.mistake {
            Some(mistake) => Span::new(format!("Not joined: {mistake}."), Role::Bad, Style::Body),
            None => dim(help),
        };
        let field = paragraph([strong(&self.typed, Role::Text), strong("_", Role::Accent)]);
        let button = chip(self.verb().0, Target::Key(Key::Enter)).chosen(true);
        let contents = column(Space::Normal)
            .fixed(Card::new(field).tint(Some(Role::Accent)))
            .fixed(paragraph([remark]))
            .fixed(button.placed(Place::End, Place::Start));
        let header = Header::new("Friends", subtitle).icon(Icon::People, Role::Accent);
        Page::new(header, contents.width(WIDTH).placed(Place::Middle, Place::Start))
    }

    fn guide(&self, _: &Context) -> Guide {
        Guide::new().controls(&[
            ("Paste", "Ctrl-V"),
            ("Take a sign back", "Backspace"),
            ("Start again", "Delete"),
            ("Go on", "Enter"),
        ])
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = vec![Hint::key(Key::Enter, self.verb().1)];
        hints.extend(cx.capabilities.clipboard.then(|| Hint::named("Ctrl-V", "paste")));
        hints.extend([Hint::key(Key::F(1), "help"), Hint::key(Key::Esc, "back")]);
        hints
    }
}

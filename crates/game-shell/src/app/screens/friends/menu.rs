//! The ways to play a friend, and the score against each.

use game_core::duel::Name;

use super::meeting::Meeting;
use super::prompt::{Prompt, Question};
use super::scores::{self, Rivalry};
use crate::app::context::Context;
use crate::app::friendly;
use crate::app::game_kind::{AtOneKeyboard, GameKind, Games};
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::app::screens::options::{NewGame, Options};
use crate::error::Error;
use crate::host::Task;
use crate::input::Key;
use crate::link::{Hosting, Terms};
use crate::scene::{Icon, Role};
use crate::ui::{
    Card, Entry, Event, Header, Hint, Menu, Page, Place, Space, Widget, WidgetExt, body, column,
    dim, paragraph, row, strong, text,
};

const WIDTH: f32 = 62.0;

#[derive(Clone, Copy)]
enum Way {
    Host(&'static GameKind),
    Join,
    OneKeyboard(&'static GameKind, &'static AtOneKeyboard),
    Name,
}

pub(in crate::app) struct Friends {
    games: Games,
    menu: Menu,
    reading: Task<Vec<Rivalry>>,
    rivalries: Vec<Rivalry>,
}

impl Friends {
    pub(in crate::app) fn new(games: Games) -> Self {
        Self { games, menu: Menu::default(), reading: Task::default(), rivalries: Vec::new() }
    }

    fn ways(&self) -> Vec<Way> {
        let games = self.games.0.iter().copied();
        let near = games.clone().filter_map(|game| {
            Some(Way::OneKeyboard(game, game.friendly.at_one_keyboard.as_ref()?))
        });
        games.map(Way::Host).chain([Way::Join]).chain(near).chain([Way::Name]).collect()
    }

    fn entries(&self, cx: &Context) -> Vec<Entry> {
        let entry = |way| match way {
            Way::Host(game) => Entry::new(game.friendly.hosting).icon(game.icon, Role::Accent),
            Way::Join => Entry::new("Join a friend")
                .icon(Icon::Link, Role::Good)
                .note([dim("with the line that they pass on")]),
            Way::OneKeyboard(game, _) => Entry::new(format!("{} at one keyboard", game.title))
                .icon(Icon::Keyboard, Role::Warning),
            Way::Name => Entry::new("Your name")
                .icon(Icon::Pencil, Role::Dim)
                .note([dim(friendly::own_name(cx).as_str())]),
        };
        self.ways().into_iter().map(entry).collect()
    }

    fn scores(&self) -> impl Widget + use<> {
        let line = |rivalry: &Rivalry| {
            row(Space::Wide)
                .growing(text([strong(rivalry.friend.as_str(), Role::Text)]))
                .fixed(text([dim(rivalry.game)]))
                .fixed(text([body(rivalry.score.to_string())]))
        };
        let none = self
            .rivalries
            .is_empty()
            .then(|| paragraph([dim("Your rounds against each friend will add up here.")]));
        Card::new(column(Space::Hair).all(none).optional(self.rivalries.iter().map(line)))
            .title("Scores")
    }
}

fn hosting(game: &'static GameKind, games: Games) -> NewGame {
    let friendly = &game.friendly;
    NewGame {
        subtitle: "Host a friend",
        verb: ("Host", "host"),
        options: friendly.options,
        chosen: Box::new(|settings| {
            let setup =
                (friendly.matches.setup)(&(friendly.rules)(settings), Name::new("a friend"));
            setup.ok_or_else(|| Error::failed("two cannot play that"))
        }),
        start: Box::new(move |cx| {
            let terms = Terms {
                game: game.name.to_owned(),
                rules: (friendly.rules)(cx.settings()),
                first_to: friendly::ROUNDS.get(cx.settings()),
                seed: None,
            };
            let name = friendly::own_name(cx);
            let meeting = Meeting::host(Hosting::default(), terms, name, games, cx);
            Go::or_notify(meeting.map(Go::to), cx)
        }),
    }
}

fn at_one_keyboard(near: &'static AtOneKeyboard) -> NewGame {
    NewGame {
        subtitle: "Two at one keyboard",
        verb: ("Play", "play"),
        options: near.options,
        chosen: Box::new(|settings| Ok((near.chosen)(settings))),
        start: Box::new(near.play),
    }
}

impl Screen for Friends {
    fn enter(&mut self, cx: &mut Context) {
        self.reading = scores::read(self.games, cx);
    }

    fn update(&mut self, _: &mut Context) -> Go {
        if let Some(rivalries) = self.reading.take() {
            self.rivalries = rivalries;
        }
        Go::Nowhere
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if event.goes_back(cx.settings()) {
            return Go::Back;
        }
        let entries = self.entries(cx);
        let Some(chosen) = self.menu.choose(event, &entries) else { return Go::Nowhere };
        match self.ways()[chosen] {
            Way::Host(game) => Go::to(Options::of(game, hosting(game, self.games), cx.settings())),
            Way::Join => Go::to(Prompt::new(Question::Invitation(self.games), "")),
            Way::OneKeyboard(game, near) => {
                Go::to(Options::of(game, at_one_keyboard(near), cx.settings()))
            }
            Way::Name => Go::to(Prompt::new(Question::Name, "")),
        }
    }

    fn takes_pastes(&self) -> bool {
        true
    }

    /// It is shown first, so that nothing connects on a paste alone.
    fn paste(&mut self, text: &str, _: &mut Context) -> Go {
        Go::to(Prompt::new(Question::Invitation(self.games), text))
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let ways = Card::new(self.menu.view(self.entries(cx)).padded(Space::None, Space::Hair));
        let body = column(Space::Normal).fixed(ways).shrinking(self.scores());
        let header = Header::new("Friends", "").icon(Icon::People, Role::Accent);
        Page::new(header, body.width(WIDTH).placed(Place::Middle, Place::Start))
    }

    fn guide(&self, _: &Context) -> Guide {
        Guide::new().controls(Guide::LIST).controls(&[("Open", "Enter  Click")]).terms(&[
            ("Host", "waits for one friend, and shows the line that they join with."),
            ("Race", "both clear the same board. The first mine hit loses."),
            ("Handicap", "rows of garbage that one player starts each round with."),
        ])
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = vec![Hint::named("↑ ↓", "choose"), Hint::key(Key::Enter, "open")];
        hints.extend(Hint::help(cx.settings()));
        hints.push(Hint::back(cx.settings(), "back"));
        hints
    }
}

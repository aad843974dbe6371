//! Waiting for the guest, or for the host to answer.

use game_core::duel::Name;

use crate::app::context::Context;
use crate::app::game_kind::Games;
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::error::Error;
use crate::input::Key;
use crate::link::{Hosting, Invitation, Link, Terms};
use crate::scene::{Icon, Role, Span, Style};
use crate::ui::{
    Card, Event, Header, Hint, Page, Place, Space, Target, WidgetExt, body, chip, column, dim,
    paragraph, strong, text, title,
};

const COPY: Key = Key::Char('c');
const WIDTH: f32 = 66.0;

pub(crate) struct Meeting {
    /// It goes to the match once the two have met.
    link: Option<Link>,
    games: Games,
    /// The command line asked for this, so there is no screen to go back to.
    failure_ends_program: bool,
}

impl Meeting {
    pub(crate) fn host(
        hosting: Hosting,
        terms: Terms,
        name: Name,
        games: Games,
        cx: &Context,
    ) -> Result<Self, Error> {
        let link = Link::host(hosting, terms, name, cx.host(), cx.now())?;
        Ok(Self { link: Some(link), games, failure_ends_program: false })
    }

    pub(crate) fn join(invitation: Invitation, name: Name, games: Games, cx: &Context) -> Self {
        let link = Link::join(invitation, name, cx.host(), cx.now());
        Self { link: Some(link), games, failure_ends_program: false }
    }

    pub(crate) fn for_command_line(self) -> Self {
        Self { failure_ends_program: true, ..self }
    }

    fn is_host(&self) -> bool {
        self.link.as_ref().is_some_and(Link::is_host)
    }

    fn line(&self) -> String {
        let invitation = self.link.as_ref().map(Link::invitation);
        invitation.map(|it| format!("sweepstack join {it}")).unwrap_or_default()
    }

    /// Where it leads, once the two have met or never will.
    fn outcome(&mut self, cx: &Context) -> Option<Result<Go, Error>> {
        let link = self.link.take_if(|link| link.friend().is_some() || link.ending().is_some())?;
        if let Some(ending) = link.ending().filter(|_| link.friend().is_none()) {
            return Some(Err(Error::failed(ending)));
        }
        Some(match link.terms().and_then(|terms| self.games.named(&terms.game)) {
            Some(game) => (game.friendly.matches.open)(link, self.games, cx),
            None => Err(Error::failed("the host plays a game that this program lacks; update it")),
        })
    }

    /// What the host has chosen.
    fn terms(&self, cx: &Context) -> Option<String> {
        let terms = self.link.as_ref()?.terms()?;
        let game = self.games.named(&terms.game)?;
        let setup = (game.friendly.matches.setup)(&terms.rules, Name::new("a friend"))?;
        Some(format!("{} · first to {}", self.games.describe(&setup, cx), terms.first_to))
    }
}

impl Screen for Meeting {
    fn update_covered(&mut self, cx: &mut Context) -> bool {
        let Some(link) = &mut self.link else { return false };
        link.update(cx.now());
        link.friend().is_some() || link.ending().is_some()
    }

    fn next_wake_covered(&self, _: &Context) -> Option<u64> {
        self.link.as_ref()?.next_wake()
    }

    fn update(&mut self, cx: &mut Context) -> Go {
        self.update_covered(cx);
        match self.outcome(cx) {
            None => Go::Nowhere,
            Some(Ok(go)) => go,
            Some(Err(failure)) if self.failure_ends_program => {
                cx.failure = Some(failure);
                Go::Quit
            }
            Some(Err(failure)) => {
                cx.notify(format_args!("Not joined: {failure}."));
                Go::Back
            }
        }
    }

    fn next_wake(&self, cx: &Context) -> Option<u64> {
        self.next_wake_covered(cx)
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if event.goes_back(cx.settings()) {
            return Go::Back;
        }
        if event.pressed() == Some(COPY) && self.is_host() {
            cx.copy("line", self.line());
        }
        Go::Nowhere
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let contents = if self.is_host() {
            let mismatch = self.link.as_ref().and_then(Link::version_mismatch);
            let line = Card::inset(paragraph([strong(self.line(), Role::Accent)]));
            let copy = chip("Copy", Target::Key(COPY)).icon(Icon::Copy).key(Some(COPY));
            column(Space::Wide)
                .fixed(text([title("Waiting for a friend…", Role::Text)]))
                .all(self.terms(cx).map(|terms| paragraph([dim(terms)])))
                .fixed(paragraph([body("Pass this line on. It works in Friends, too:")]))
                .fixed(line)
                .fixed(copy.placed(Place::Start, Place::Start))
                .all(mismatch.map(|it| paragraph([Span::new(it, Role::Warning, Style::Body)])))
                .fixed(paragraph([dim(
                    "It is for your own network, or a VPN. The link is not encrypted.",
                )]))
        } else {
            let place = self.link.as_ref().map(|link| link.invitation().place());
            column(Space::Normal)
                .fixed(text([title("Joining…", Role::Text)]))
                .all(place.map(|place| paragraph([dim(format!("Calling the host at {place}."))])))
        };
        let subtitle = if self.is_host() { "Host" } else { "Join" };
        let header = Header::new("Friends", subtitle).icon(Icon::People, Role::Accent);
        Page::new(header, Card::new(contents).width(WIDTH).centred())
    }

    fn guide(&self, _: &Context) -> Guide {
        let copying: &[_] = if self.is_host() { &[("Copy the line", "C")] } else { &[] };
        Guide::new().controls(copying)
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = Vec::from_iter(self.is_host().then(|| Hint::key(COPY, "copy")));
        hints.extend(Hint::help(cx.settings()));
        hints.push(Hint::back(cx.settings(), "cancel"));
        hints
    }
}

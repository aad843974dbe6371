//! The rounds of one match, each of which leads to its review.

use game_core::blocks::Blocks;
use game_core::replay::Replay;

use super::matches;
use super::review::ReviewScreen;
use crate::app::{Context, Go, Guide, Screen};
use crate::error::Error;
use crate::format;
use crate::host::{Queue, Task};
use crate::input::Key;
use crate::library::{Freshness, GameResult, Record, Setup, Summary};
use crate::scene::{Align, Icon, Role, Span};
use crate::ui::{
    Card, Event, Header, Heading, Hint, Menu, Page, Pick, Place, Table, WidgetExt, body, dim,
    strong,
};

const WIDTH: f32 = 78.0;

pub(super) struct RoundsScreen {
    subtitle: String,
    reading: Task<Vec<Record>>,
    rounds: Vec<Record>,
    menu: Menu,
}

impl RoundsScreen {
    /// The match that `round` is part of. Its rounds are read from the records, so none is missing
    /// after a break.
    pub(super) fn new(round: &Replay<Blocks>, cx: &Context) -> Self {
        let setup = Setup::of::<Blocks>(round.config());
        let subtitle = cx.library.catalog().describe(&setup);
        let wanted = matches::identity(round.config().round.match_started, round.notes().started);
        let game = setup.game().to_owned();
        // A round that was taken over belongs to the same match, but only as practice.
        let is_practice = round.notes().practice;
        let is_of_match = move |round: &Summary| {
            matches!(round.result, GameResult::Won | GameResult::Lost)
                && round.setup.game() == game
                && round.practice == is_practice
                && matches::identity(round.figure::<Blocks>("match"), round.started) == wanted
        };
        let reading = cx.library.read(Queue::Listings, move |store, cancelled| {
            let mut records = store.list(Freshness::CheckFiles, &mut |_, _| !cancelled()).records;
            records.retain(|record| is_of_match(&record.summary));
            records
        });
        Self { subtitle, reading, rounds: Vec::new(), menu: Menu::default() }
    }

    fn cells(&self, place: usize) -> Vec<Span> {
        let round = &self.rounds[place].summary;
        let count = |key: &str| round.figure::<Blocks>(key) as u32;
        let figures = |[pieces, attack, dug]: [&str; 3]| {
            matches::rates(count(pieces), count(attack), count(dug), round.time)
        };
        let own = figures(["pieces", "attack", "dug"]);
        let rivals = figures(["rival_pieces", "rival_attack", "rival_dug"]);
        let role = if round.result == GameResult::Won { Role::Good } else { Role::Bad };
        let mut cells = vec![
            strong(format!("{} {}", count("earlier_rounds") + 1, round.result.name()), role),
            body(format::calm_clock(round.time)),
        ];
        cells.extend(own.map(|figure| body(figure.to_string())));
        cells.extend(rivals.map(|figure| dim(figure.to_string())));
        cells
    }
}

impl Screen for RoundsScreen {
    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if event.goes_back(cx.settings()) {
            return Go::Back;
        }
        let Some(Pick::Choose(place)) = self.menu.handle(event, self.rounds.len()) else {
            return Go::Nowhere;
        };
        let file = self.rounds[place].file.clone();
        Go::open(cx, move |store| {
            let replay = store.open_to_watch(&file)?.into_replay();
            let replay =
                replay.ok_or_else(|| Error::failed("that round's file holds another game"))?;
            Ok(Box::new(move |cx| Go::to(ReviewScreen::new(replay, None, cx))))
        })
    }

    fn update(&mut self, _: &mut Context) -> Go {
        if let Some(rounds) = self.reading.take() {
            self.menu = Menu::at(rounds.len().saturating_sub(1));
            self.rounds = rounds;
        }
        Go::Nowhere
    }

    fn is_reading(&self, _: &Context) -> bool {
        self.reading.is_pending()
    }

    fn view<'a>(&'a self, _: &'a Context) -> Page<'a> {
        let figures = ["Time", "PPS", "APM", "VS", "Rival PPS", "APM", "VS"];
        let mut headings = vec![Heading::new("Round", Align::Left, 1)];
        headings.extend(figures.map(|name| Heading::new(name, Align::Right, 0)));
        let table = Table {
            menu: &self.menu,
            headings,
            count: self.rounds.len(),
            cells: |place| self.cells(place),
            button: None,
        };
        let header = Header::new("Match", &self.subtitle).icon(Icon::Trophy, Role::Accent);
        Page::new(header, Card::new(table).snug().width(WIDTH).placed(Place::Middle, Place::Start))
    }

    fn guide(&self, _: &Context) -> Guide {
        Guide::new().controls(&[("Choose a round", "↑  ↓"), ("Review it", "Enter  Click")]).terms(
            &[
                ("PPS", "pieces a second."),
                ("APM", "rows of attack a minute."),
                ("VS", "attack and garbage cleared, in a hundred seconds."),
            ],
        )
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = vec![Hint::named("↑ ↓", "choose"), Hint::key(Key::Enter, "review")];
        hints.extend(Hint::help(cx.settings()));
        hints.push(Hint::back(cx.settings(), "back"));
        hints
    }
}

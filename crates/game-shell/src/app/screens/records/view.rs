//! How the records screen is laid out.

use super::columns::Column;
use super::state::{EXPORT, FILTER, GAMES, HEADINGS, IMPORT, MORE, Records, SETUPS, WATCH_ROW};
use crate::app::context::Context;
use crate::format;
use crate::input::Key;
use crate::scene::{Align, Extent, Icon, Role, Span};
use crate::ui::{
    Adaptive, Card, Chip, Element, Header, Heading, Measures, Page, Responsive, Space, Table,
    Target, Widget, WidgetExt, chip, column, dim, paragraph, row, strong, text,
};

/// The chart's share of the rows that it has with the table, and the fewest that it is drawn in.
const CHART_SHARE: f32 = 0.48;
const LEAST_CHART: f32 = 7.0;
/// The best games beside the chart, and the columns that there must be for that.
const SIDE_WIDTH: f32 = 28.0;
const ROOM_FOR_SIDE: f32 = 94.0;
/// The columns that "why you lost" must leave to the chart and the table, to stand beside them.
const LEAST_BESIDE_WHY_LOST: f32 = 60.0;
/// The fewest rows in which the best games stand above that card.
const LEAST_BESTS: f32 = 6.5;

/// On a phone the table leaves part of the screen for scrolling the page by.
const PHONE_TABLE_SHARE: f32 = 0.8;
const PHONE_CHART: f32 = 13.0;

fn note<'a>(words: &str) -> Element<'a> {
    paragraph([dim(words)]).align(Align::Centre).centred().boxed()
}

fn button(words: &str, icon: Icon, key: Key) -> Chip {
    chip(words, Target::Key(key)).icon(icon).key(Some(key))
}

impl Records {
    pub(super) fn page<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let header = Header::new("Records", "").icon(Icon::Chart, Role::Accent);
        if self.listing.get().is_none() {
            return Page::new(header, note("Reading…"));
        }
        if self.listing.records().is_empty() {
            let words = "No games yet. Every game that you play is kept here, and old ones can be imported.";
            return Page::new(header.trailing(button("Import", Icon::Upload, IMPORT)), note(words));
        }
        if cx.viewport.is_handheld() {
            let status = self.armed.map(|_| strong("Delete this game?", Role::Warning));
            let body = Responsive::scrolling(|room, measures: &Measures| {
                self.one_column(room, measures, cx)
            });
            return Page::new(header.status(status).trailing(self.game_chips()), body)
                .with_dialog(self.dialog_view(cx));
        }
        let header = if self.armed.is_some() {
            header.status(Some(strong("Press Y to delete", Role::Warning)))
        } else {
            header.trailing(self.buttons())
        };
        let body = Adaptive::new(move |room, measures| {
            column(Space::Normal)
                .fixed(self.setup_chips(room, measures))
                .fixed(self.figure_cards())
                .growing(Adaptive::new(|room, measures| self.lower_part(room, measures, cx)))
        });
        Page::new(header, body).with_dialog(self.dialog_view(cx))
    }

    /// All of it, for a phone.
    fn one_column<'a>(
        &'a self,
        room: Extent,
        measures: &Measures,
        cx: &'a Context,
    ) -> impl Widget + use<'a> {
        let why_lost =
            self.why_lost.view().map(|it| it.height(self.why_lost.height(room.columns, measures)));
        column(Space::Tight)
            .fixed(self.setup_chips(room, measures))
            .fixed(self.figure_cards())
            .fixed(self.table_card(cx).no_higher_than(room.rows * PHONE_TABLE_SHARE))
            .all(self.has_chart().then(|| self.chart_card(cx).height(PHONE_CHART)))
            .all(why_lost)
            .all(self.has_chart().then(|| self.best_games_card(cx)))
    }

    fn game_chips(&self) -> impl Widget + use<> {
        let games = self.games.0.iter().enumerate().map(|(index, game)| {
            chip(game.title, Target::Item { group: GAMES, index })
                .chosen(game.name == self.filter.game.name)
        });
        row(Space::Tight).all(games)
    }

    fn buttons(&self) -> impl Widget {
        let is_filtered = !self.filter.words().is_empty();
        let actions = row(Space::Tight)
            .fixed(button("Filter", Icon::Sliders, FILTER).chosen(is_filtered))
            .fixed(button("Export", Icon::Download, EXPORT))
            .optional([button("Import", Icon::Upload, IMPORT)]);
        row(Space::Wide).fixed(self.game_chips()).shrinking(actions)
    }

    /// The chosen setup, as many of the others as fit, and the way to all of them.
    fn setup_chips(&self, room: Extent, measures: &Measures) -> impl Widget + use<> {
        let chosen = self.chosen_setup();
        let setup = |index| {
            chip(self.setup_name(index), Target::Item { group: SETUPS, index })
                .chosen(index == chosen)
        };
        let more = chip("More", Target::Key(MORE)).key(Some(MORE));
        let gap = measures.space(Space::Tight).columns;
        let width = |chip: &dyn Widget| chip.measure(room, measures).columns + gap;
        let mut free = room.columns + gap - width(&more) - width(&setup(chosen));
        let others = (0..=self.setups.len()).filter(|&place| place != chosen);
        let fitting = others.take_while(|&place| {
            free -= width(&setup(place));
            free >= 0.0
        });
        let mut shown: Vec<_> = fitting.chain([chosen]).collect();
        shown.sort_unstable();
        row(Space::Tight).shrinking(row(Space::Tight).all(shown.into_iter().map(setup))).fixed(more)
    }

    fn lower_part<'a>(&'a self, room: Extent, measures: &Measures, cx: &'a Context) -> Element<'a> {
        let width = self.why_lost.width(measures);
        match self.why_lost.view() {
            Some(card) if self.why_lost.is_large => card.boxed(),
            Some(card) if room.columns - width >= LEAST_BESIDE_WHY_LOST && !self.is_chart_large => {
                let games = Adaptive::new(|room, _| self.chart_and_table(room, false, cx));
                let card_rows = self.why_lost.height(width, measures);
                let has_bests = self.has_chart() && room.rows - card_rows >= LEAST_BESTS;
                let side = if has_bests {
                    column(Space::Normal)
                        .growing(self.best_games_card(cx))
                        .fixed(card.height(card_rows))
                } else {
                    column(Space::None).growing(card)
                };
                row(Space::Normal).growing(games).fixed(side.width(width)).boxed()
            }
            _ => self.chart_and_table(room, room.columns >= ROOM_FOR_SIDE, cx),
        }
    }

    fn chart_and_table<'a>(
        &'a self,
        room: Extent,
        has_bests: bool,
        cx: &'a Context,
    ) -> Element<'a> {
        if self.is_chart_large && self.has_chart() {
            return self.chart_card(cx).boxed();
        }
        let chart_rows = (room.rows * CHART_SHARE).floor();
        if !self.has_chart() || chart_rows < LEAST_CHART {
            return self.table_card(cx).boxed();
        }
        let side = has_bests.then(|| self.best_games_card(cx).width(SIDE_WIDTH));
        let upper = row(Space::Normal).growing(self.chart_card(cx)).all(side);
        column(Space::Normal).fixed(upper.height(chart_rows)).growing(self.table_card(cx)).boxed()
    }

    fn table_card<'a>(&'a self, cx: &'a Context) -> impl Widget {
        let columns = self.columns();
        let heading = |(index, &column): (usize, &Column)| Heading {
            target: Some(Target::Item { group: HEADINGS, index }),
            rises: (column == self.order.column).then_some(self.order.rises),
            ..column.heading(self.filter.game)
        };
        let headings = columns.iter().enumerate().map(heading).collect();
        let cells = move |row: usize| -> Vec<Span> {
            let place = self.selection.rows[row];
            let (game, rank) =
                (&self.listing.records()[place].summary, self.selection.rank_of(place));
            columns.iter().map(|column| column.cell(game, rank, self.filter.game, cx)).collect()
        };
        let count = self.selection.rows.len();
        let contents = if self.setups.is_empty() {
            note(&format!("Every game of {} that you play is kept here.", self.filter.game.title))
        } else if count == 0 {
            let words = text([dim("The filter hides them all. Change it…")]);
            words.clickable(Some(Target::Key(FILTER))).centred().boxed()
        } else {
            let button = Some((Icon::Play, WATCH_ROW));
            Table { menu: &self.menu, headings, count, cells, button }.boxed()
        };
        Card::new(contents).title(self.table_title())
    }

    fn table_title(&self) -> String {
        let mut title = format::counted(self.selection.rows.len(), "game");
        let words = self.filter.words();
        if !words.is_empty() {
            title = format!("{title}: {}", words.join(", "));
        } else if let Some(today) = self.selection.today.as_today() {
            title = format!("{title} · {today}");
            if let (Some(best), Some(_)) = (self.selection.today.best(), &self.filter.setup) {
                title = format!("{title}, best {best}");
            }
        } else if self.selection.hidden_restarts > 0 {
            let restarts = format::counted(self.selection.hidden_restarts, "early restart");
            title = format!("{title} · {restarts} hidden");
        }
        title
    }
}

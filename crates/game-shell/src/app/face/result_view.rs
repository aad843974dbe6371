//! A game's result, in the two shapes that a game's layout can find room for.

use std::rc::Rc;

use super::figure_list::FigureList;
use super::pace::{Pace, chart_card};
use super::result_pages::ResultPages;
use crate::scene::{Align, Extent, Icon, Role, Span, Style};
use crate::ui::{
    Adaptive, Bar, Card, Element, FirstFit, Hint, Measures, Responsive, Space, Target, Widget,
    WidgetExt, chip, column, dim, figure, paragraph, row, small, strong, tag, text, title,
};

/// From this width on, a card has its first figures large and side by side.
const WIDE: f32 = 36.0;
/// In less than this, it gives up its padding.
const NARROW: f32 = 20.0;
const LEAST_FIGURE_WIDTH: f32 = 8.0;
const LEAST_CHART: f32 = 7.0;
const WHOLE_CHART: f32 = 12.0;

#[derive(Clone)]
pub(crate) struct ResultView {
    pub(in crate::app) headline: Span,
    /// The one figure that the game is judged by, and its unit.
    pub(in crate::app) hero: (String, &'static str),
    /// Set for a new best, with its margin.
    pub(in crate::app) new_best: Option<String>,
    /// The other bests that it has taken.
    pub(in crate::app) feats: Option<Span>,
    /// How it compares with the others.
    pub(in crate::app) standing: Option<Span>,
    /// How much of its goal a lost game reached.
    pub(in crate::app) progress: Option<f32>,
    /// Names and values, the most telling first.
    pub(in crate::app) figures: Vec<(String, String)>,
    pub(in crate::app) pace: Option<Rc<Pace>>,
    /// What can be done next, the most likely first.
    pub(in crate::app) actions: Vec<Hint>,
    /// The key that shows the figures that do not fit.
    pub(in crate::app) more: Option<Hint>,
    pub(in crate::app) pages: Rc<ResultPages>,
}

impl ResultView {
    /// It fills the room that it is given. What does not fit there is one key away.
    pub(crate) fn card(&self) -> impl Widget + use<> {
        let result = self.clone();
        Adaptive::new(move |room: Extent, measures: &Measures| result.arrange(room, measures))
    }

    /// All of it, for a page that scrolls. Its buttons are on the page's bar.
    pub(crate) fn whole(&self) -> impl Widget + use<> {
        let result = self.without_buttons();
        Responsive::new(move |room: Extent, measures: &Measures| {
            result.pages.set_chart_page(false);
            let chart = result.pace.clone().map(|pace| chart_card(pace).height(WHOLE_CHART));
            column(Space::Tight).fixed(result.figures_card(false, room, measures)).all(chart)
        })
    }

    /// Takes the chart, for a game that has another place for it, if the card has none in `room`.
    pub(crate) fn take_crowded_chart(
        &mut self,
        room: Extent,
        measures: &Measures,
    ) -> Option<impl Widget + use<>> {
        if self.has_room_for_chart(room, measures) {
            None
        } else {
            self.pace.take().map(chart_card)
        }
    }

    fn has_room_for_chart(&self, room: Extent, measures: &Measures) -> bool {
        let figures = self.figures_card(false, room, measures).measure(room, measures);
        room.rows - figures.rows >= LEAST_CHART && room.columns >= NARROW
    }

    fn arrange(&self, room: Extent, measures: &Measures) -> Element<'static> {
        let is_crowded = self.pace.is_some() && !self.has_room_for_chart(room, measures);
        let is_on_chart = self.pages.set_chart_page(is_crowded);
        let figures = self.figures_card(is_crowded, room, measures);
        match self.pace.clone().map(chart_card) {
            Some(chart) if is_on_chart => {
                let back = self.more.clone().map(|more| Hint { action: "figures", ..more });
                let back = back.map(|back| back.text().align(Align::Right));
                column(Space::Tight).growing(chart).all(back).boxed()
            }
            Some(chart) if !is_crowded => {
                column(Space::Normal).shrinking(figures).growing(chart).boxed()
            }
            _ => figures.boxed(),
        }
    }

    fn figures_card(
        &self,
        has_chart_page: bool,
        room: Extent,
        measures: &Measures,
    ) -> impl Widget + use<> {
        let is_wide = room.columns >= WIDE;
        let large = if is_wide { self.large_figures(room, measures) } else { 0 };
        let (large, listed) = self.figures.split_at(large);
        let large = large.iter().map(|(name, value)| figure(name, value, Role::Text));
        let list = FigureList {
            figures: listed.to_vec(),
            across: if is_wide { 2 } else { 1 },
            more: self.more.clone(),
            has_chart_page,
            pages: Rc::clone(&self.pages),
        };
        let has_buttons = !measures.is_coarse() && !self.actions.is_empty();
        let content = column(Space::Normal)
            .fixed(self.summary(room, measures))
            .all(is_wide.then(|| row(Space::Tight).sharing(large)))
            .shrinking(list)
            .all(has_buttons.then(|| self.buttons()));
        let card = Card::new(content).tint(self.new_best.as_ref().map(|_| Role::Warning));
        if room.columns < NARROW && measures.is_coarse() { card.snug() } else { card }
    }

    /// How many of the first figures fit side by side, each as wide as the widest.
    fn large_figures(&self, room: Extent, measures: &Measures) -> usize {
        let gap = measures.space(Space::Tight).columns;
        let inside = room.without_border(measures.card_padding()).columns;
        let mut widest = LEAST_FIGURE_WIDTH;
        let fitting = self.figures.iter().zip(1_u8..).take_while(|((name, value), count)| {
            widest = widest.max(figure(name, value, Role::Text).measure(room, measures).columns);
            f32::from(*count) * (widest + gap) <= inside + gap
        });
        fitting.count()
    }

    /// What can be done next, for a game that shows the buttons elsewhere.
    pub(crate) fn actions(&self) -> Vec<Hint> {
        self.actions.clone()
    }

    pub(crate) fn without_buttons(&self) -> Self {
        Self { actions: Vec::new(), ..self.clone() }
    }

    /// For the room under a board.
    pub(crate) fn band(&self) -> impl Widget + use<> {
        let (value, unit) = &self.hero;
        let mut words =
            vec![self.headline.clone(), strong(format!("  {value}{unit}  "), Role::Text)];
        words.extend(
            self.new_best.as_ref().map(|best| tag(best, Role::Warning)).or(self.standing.clone()),
        );
        let (figures, pages, more) =
            (self.figures.clone(), Rc::clone(&self.pages), self.more.clone());
        pages.set_chart_page(false);
        let line = Adaptive::new(move |room: Extent, measures: &Measures| {
            let entry = |(name, value): &(String, String)| {
                text([dim(format!("{name} ")), strong(value, Role::Text)])
            };
            let widest = figures
                .iter()
                .map(|it| entry(it).measure(room, measures).columns)
                .fold(1.0, f32::max);
            let more = more.as_ref().map(Hint::text);
            let room = room.columns - more.measure(room, measures).columns;
            let fitting = (room / (widest + measures.space(Space::Wide).columns)) as usize;
            let shown =
                figures[pages.figures.place(figures.len(), fitting, None)].iter().map(entry);
            row(Space::Wide).all(shown).all(if fitting < figures.len() { more } else { None })
        });
        column(Space::None).fixed(text(words)).growing(line)
    }

    fn summary(&self, room: Extent, measures: &Measures) -> impl Widget + use<> {
        let (value, unit) = &self.hero;
        let style = if room.columns >= WIDE { Style::Hero } else { Style::Figure };
        let mut hero = Vec::new();
        if self.new_best.is_some() && !measures.is_coarse() {
            hero.extend([Span::icon(Icon::Trophy, Role::Warning, style), title("  ", Role::Dim)]);
        }
        hero.extend([Span::new(value, Role::Text, style), title(unit, Role::Dim)]);
        let best = self.new_best.as_ref().map(|best| {
            let parts = best.split(" · ").map(|part| text([tag(part, Role::Warning)]));
            FirstFit([
                text([tag(best, Role::Warning)]).boxed(),
                column(Space::Hair).all(parts).boxed(),
            ])
        });
        let progress = self.progress.map(|share| {
            let words = text([small(format!("{:.0}% cleared", (share * 100.0).floor()))]);
            column(Space::Hair).fixed(words).fixed(Bar::new(share, Role::Accent))
        });
        column(Space::Hair)
            .fixed(text([self.headline.clone()]))
            .fixed(text(hero))
            .all(best)
            .all(self.standing.clone().map(|standing| paragraph([standing])))
            .all(self.feats.clone().map(|feats| paragraph([feats])))
            .all(progress)
    }

    fn buttons(&self) -> impl Widget + use<> {
        let button = |(place, hint): (usize, &Hint)| {
            Some(chip(hint.action, Target::Key(hint.key?)).chosen(place == 0))
        };
        row(Space::Tight).optional(self.actions.iter().enumerate().filter_map(button))
    }
}

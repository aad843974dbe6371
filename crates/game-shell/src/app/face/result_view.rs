//! A game's result, in the two shapes that a game's layout can find room for.

use std::rc::Rc;

use super::figure_list::FigureList;
use super::pace::{Pace, chart_card};
use crate::scene::{Extent, Icon, Role, Span, Style};
use crate::ui::{
    Adaptive, Bar, Card, FirstFit, Hint, Measures, Scroll, Space, Target, Widget, WidgetExt, chip,
    column, dim, figure, paragraph, row, small, strong, tag, text, title,
};

/// From this width on, a card has its first figures large and side by side.
const WIDE: f32 = 36.0;
/// In less than this, it gives up its padding.
const NARROW: f32 = 20.0;
const FIGURE_COLUMN: f32 = 10.0;
const LEAST_CHART: f32 = 7.0;

#[derive(Clone)]
pub(crate) struct ResultView {
    pub(in crate::app) headline: Span,
    /// The one figure that the game is judged by, and its unit.
    pub(in crate::app) hero: (String, &'static str),
    /// Set for a new best, with its margin.
    pub(in crate::app) new_best: Option<String>,
    /// How it compares with the others.
    pub(in crate::app) standing: Option<Span>,
    /// How much of its goal a lost game reached.
    pub(in crate::app) progress: Option<f32>,
    /// Names and values, the most telling first.
    pub(in crate::app) figures: Vec<(String, String)>,
    pub(in crate::app) pace: Option<Rc<Pace>>,
    /// What can be done next, the most likely first.
    pub(in crate::app) actions: Vec<Hint>,
    /// The key that goes back to before the loss.
    pub(in crate::app) retry: Option<Hint>,
    /// The key that shows the figures that do not fit.
    pub(in crate::app) more: Option<Hint>,
    pub(in crate::app) scroll: Rc<Scroll>,
}

impl ResultView {
    /// It fills the room that it is given. Figures that do not fit there are one key away.
    pub(crate) fn card(&self) -> impl Widget + use<> {
        let result = self.clone();
        Adaptive::new(move |room: Extent, measures: &Measures| {
            let large = if room.columns >= WIDE {
                ((room.columns - 4.0) / FIGURE_COLUMN) as usize
            } else {
                0
            };
            let (large, listed) = result.figures.split_at(large.min(result.figures.len()));
            let large = large.iter().map(|(name, value)| figure(name, value, Role::Text));
            let content = column(Space::Normal)
                .fixed(result.summary(room))
                .all((room.columns >= WIDE).then(|| row(Space::Tight).sharing(large)));
            let list = result.list(listed.to_vec(), if room.columns >= WIDE { 2 } else { 1 });
            let has_buttons = !measures.is_coarse() && !result.actions.is_empty();
            let wanted = list.measure(room, measures).rows;
            let content = content.shrinking(list).all(has_buttons.then(|| result.buttons()));
            let card = Card::new(content).tint(result.new_best.as_ref().map(|_| Role::Warning));
            let card =
                if room.columns < NARROW && measures.is_coarse() { card.snug() } else { card };
            let spare = room.rows - card.measure(room, measures).rows.max(wanted);
            let fits_chart = spare >= LEAST_CHART && room.columns >= NARROW;
            match &result.pace {
                Some(pace) if fits_chart => {
                    column(Space::Normal).shrinking(card).growing(chart_card(Rc::clone(pace)))
                }
                _ => column(Space::None).growing(card),
            }
        })
    }

    /// What can be done next, for a game that shows the buttons elsewhere.
    pub(crate) fn actions(&self) -> Vec<Hint> {
        self.actions.iter().chain(&self.retry).cloned().collect()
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
        let (figures, scroll, more) =
            (self.figures.clone(), Rc::clone(&self.scroll), self.more.clone());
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
            let shown = figures[scroll.place(figures.len(), fitting, None)].iter().map(entry);
            row(Space::Wide).all(shown).all(if fitting < figures.len() { more } else { None })
        });
        column(Space::None).fixed(text(words)).growing(line)
    }

    fn summary(&self, room: Extent) -> impl Widget + use<> {
        let (value, unit) = &self.hero;
        let style = if room.columns >= WIDE { Style::Hero } else { Style::Figure };
        let mut hero = Vec::new();
        if self.new_best.is_some() {
            hero.push(Span::icon(Icon::Trophy, Role::Warning, style));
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
            .all(progress)
    }

    fn list(&self, figures: Vec<(String, String)>, across: usize) -> FigureList {
        FigureList { figures, across, more: self.more.clone(), scroll: Rc::clone(&self.scroll) }
    }

    fn buttons(&self) -> impl Widget + use<> {
        let button = |(place, hint): (usize, &Hint)| {
            Some(chip(hint.action, Target::Key(hint.key?)).chosen(place == 0))
        };
        row(Space::Tight).optional(self.actions.iter().enumerate().filter_map(button))
    }
}

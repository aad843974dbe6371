//! A game's result, in the two shapes that a game's layout can find room for.

use crate::scene::{Role, Span, Style};
use crate::ui::{
    Button, Card, Hint, Measures, Place, Space, Target, Widget, WidgetExt, column, dim, empty, row,
    strong, text,
};

#[derive(Clone)]
pub(crate) struct ResultView {
    pub(in crate::app) headline: Span,
    /// How it compares with the best.
    pub(in crate::app) standing: Option<Span>,
    /// Names and values, the most telling first.
    pub(in crate::app) figures: Vec<(String, String)>,
    pub(in crate::app) again: Option<Hint>,
}

impl ResultView {
    /// The room that a card needs to be worth showing.
    pub(crate) const LEAST_CARD_WIDTH: f32 = 24.0;
    const CARD_WIDTH: f32 = 30.0;

    /// For the room beside a board.
    pub(crate) fn card(&self) -> impl Widget + use<> {
        let line = |(name, value): &(String, String)| {
            row(Space::Tight).growing(text([dim(name)])).fixed(text([strong(value, Role::Text)]))
        };
        let words =
            column(Space::Hair).all([text([self.headline.clone()]), text(self.standing.clone())]);
        let figures = column(Space::Hair).optional(self.figures.iter().map(line));
        let content = column(Space::Wide).fixed(words).shrinking(figures).all(self.button());
        Card::new(content).width(Self::CARD_WIDTH).placed(Place::Start, Place::Start)
    }

    /// For the room under one.
    pub(crate) fn band(&self) -> impl Widget + use<> {
        let words = [self.headline.clone(), dim("  ")].into_iter().chain(self.standing.clone());
        let figure = |(name, value): &(String, String)| {
            text([dim(format!("{name} ")), strong(value, Role::Text)])
        };
        column(Space::None)
            .fixed(row(Space::Tight).growing(text(words)).all(self.button()))
            .fixed(row(Space::Wide).optional(self.figures.iter().map(figure)))
    }

    /// The rows that a band takes. They can be kept free for it during play.
    pub(crate) fn band_height(measures: &Measures) -> f32 {
        let button = Button {
            target: Target::Restart,
            child: empty().height(measures.line_height(Style::Key)),
        };
        button.measure(measures.viewport.extent, measures).rows + measures.line_height(Style::Body)
    }

    fn button(&self) -> Option<impl Widget + use<>> {
        let again = self.again.as_ref()?;
        Some(Button { target: Target::Key(again.key?), child: again.text() })
    }
}

//! How the home screen looks on a phone.

use super::state::{Home, Item};
use super::view::best;
use crate::app::context::Context;
use crate::app::screens::train::NextStep;
use crate::app::showcase::HomeCard;
use crate::scene::{Icon, Role, Span, Style};
use crate::ui::{
    Badge, Card, Header, Measures, Page, Place, Responsive, Space, Widget, WidgetExt, body, chip,
    column, icon, paragraph, row, small, strong, text,
};

const PICTURE_TILE: f32 = 1.3;
const PICTURE_ROWS: f32 = 6.5;
/// From this many columns on, two cards stand side by side.
const ROOM_FOR_PAIRS: f32 = 66.0;
const WIDEST: f32 = 110.0;

impl Home {
    pub(super) fn handheld_page<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let buttons =
            [("Open", Icon::Folder, Item::Open), ("Settings", Icon::Settings, Item::Settings)];
        let buttons = buttons.map(|(name, icon, item)| {
            chip("", self.target(item)).icon(icon).named(name).chosen(self.focus == item)
        });
        let header = Header::new("Sweepstack", "")
            .status(cx.saving_status())
            .trailing(row(Space::Tight).all(buttons));
        let body = Responsive::scrolling(move |room, _: &Measures| {
            let across = if room.columns >= ROOM_FOR_PAIRS { 2 } else { 1 };
            let games = (0..self.games.0.len()).map(|game| self.game_card(game, cx).boxed());
            let cards = self.cards().into_iter().enumerate();
            let cards = cards.map(|(place, card)| self.link_card(place, card, cx).boxed());
            let mut cards = games.chain(cards).chain(self.next_step_card(cx).map(WidgetExt::boxed));
            let lines = std::iter::from_fn(|| {
                let line: Vec<_> = cards.by_ref().take(across).collect();
                (!line.is_empty()).then(|| row(Space::Normal).sharing(line))
            });
            column(Space::Normal)
                .all(self.unfinished.as_ref().map(|game| self.continue_button(game, cx)))
                .all(lines)
                .width(WIDEST)
                .placed(Place::Middle, Place::Start)
        });
        Page::new(header, body)
    }

    fn focus_tint(&self, item: Item) -> Option<Role> {
        (self.focus == item).then_some(Role::Accent)
    }

    fn game_card(&self, game: usize, cx: &Context) -> impl Widget + use<> {
        let (kind, item) = (self.game(game), Item::Game(game));
        let variants = (kind.showcase.variants)(cx.settings());
        let variant = variants[self.shown_variant(game, cx.settings())].name;
        let best = best(kind, cx.settings(), cx).map(|best| text([small(format!("best {best}"))]));
        let name = text([Span::new(kind.title, Role::Text, Style::Title)]);
        let options = chip(variant, self.target(Item::Options(game)))
            .icon(Icon::Sliders)
            .chosen(self.focus == Item::Options(game));
        let line = row(Space::Tight)
            .growing(column(Space::None).fixed(name).all(best).placed(Place::Fill, Place::Middle))
            .fixed(options)
            .fixed(chip("Play", self.target(item)).chosen(true));
        let picture =
            Card::inset(kind.showcase.picture.close_up(PICTURE_TILE)).height(PICTURE_ROWS);
        let contents = column(Space::Tight).fixed(picture).fixed(line);
        Card::new(contents).tint(self.focus_tint(item)).clickable(self.target(item))
    }

    fn link_card(&self, place: usize, card: &HomeCard, cx: &Context) -> impl Widget + use<> {
        let item = Item::Card(place);
        let words = [strong(card.title, Role::Text), small((card.blurb)(cx))].map(|it| text([it]));
        let line = row(Space::None)
            .fixed(Badge(card.icon, card.colour).spaced())
            .growing(column(Space::None).all(words).placed(Place::Fill, Place::Middle))
            .fixed(text([icon(Icon::ChevronRight, Role::Dim)]));
        Card::new(line).tint(self.focus_tint(item)).clickable(self.target(item))
    }

    fn next_step_card(&self, cx: &Context) -> Option<impl Widget + use<>> {
        let step = NextStep::of(self.games, cx)?;
        let words = paragraph([strong("Next step: ", Role::Text), body(&step.words)]);
        let line = row(Space::None)
            .fixed(Badge(Icon::Lightbulb, Role::Warning).spaced())
            .growing(words.placed(Place::Fill, Place::Middle));
        let item = Item::NextStep;
        Some(Card::new(line).tint(self.focus_tint(item)).clickable(self.target(item)))
    }
}

//! How the home screen looks.

use super::state::{Home, Item, variant_target};
use crate::app::context::Context;
use crate::app::game_kind::GameKind;
use crate::app::screens::train::NextStep;
use crate::app::showcase::HomeCard;
use crate::format;
use crate::library::{Merit, Summary};
use crate::scene::{Extent, Icon, Piece, Role, Span, Style};
use crate::settings::Settings;
use crate::ui::{
    Adaptive, Badge, Card, Element, FirstFit, Header, Measures, Page, Place, Space, Widget,
    WidgetExt, body, chip, column, dim, empty, icon, key_cap, row, small, strong, text, wrap,
};

/// In fewer rows than this, the cards give up their height to the pictures.
const ROOM_FOR_TALL_CARDS: f32 = 29.0;

/// In fewer than this, the parts of a game's card stand close.
const ROOM_FOR_GAPS: f32 = 21.0;

/// The forms of a card, from the largest.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CardForm {
    Tall,
    Wide,
    WithoutBadge,
    NameOnly,
}

pub(super) fn best(game: &GameKind, settings: &Settings, cx: &Context) -> Option<Merit> {
    let setup = (game.chosen)(settings).ok()?;
    cx.bests.best_of(&setup)?.standing.merit
}

impl Home {
    pub(super) fn page<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let button = |words, icon, item| {
            chip(words, self.target(item))
                .icon(icon)
                .key(self.shortcut(item))
                .chosen(self.focus == item)
        };
        let open = button("Open", Icon::Folder, Item::Open);
        let settings = button("Settings", Icon::Settings, Item::Settings);
        let mut buttons = row(Space::Normal);
        if let Some(unfinished) = &self.unfinished {
            buttons = buttons.shrinking(self.continue_button(unfinished, cx));
        }
        let header = Header::new("Sweepstack", "")
            .icon(Icon::Blocks, Role::Piece(Piece::T))
            .status(cx.saving_status())
            .trailing(buttons.fixed(open).fixed(settings));
        Page::new(header, Adaptive::new(|room, measures| self.body(room, measures, cx)))
    }

    pub(super) fn continue_button(&self, game: &Summary, cx: &Context) -> impl Widget + use<> {
        let setup = cx.library.catalog().describe(&game.setup);
        let briefly = setup.split(" · ").next().unwrap_or_default();
        let time = format::calm_clock(game.time);
        let notes = [
            format!("{} · {time}", self.games.describe(&game.setup, cx)),
            format!("{briefly} · {time}"),
            briefly.to_owned(),
            String::new(),
        ];
        FirstFit(notes.map(|note| {
            chip("Continue", self.target(Item::Continue))
                .icon(Icon::Play)
                .note(note)
                .key(self.shortcut(Item::Continue))
                .chosen(self.focus == Item::Continue)
                .boxed()
        }))
    }

    fn body(&self, room: Extent, measures: &Measures, cx: &Context) -> impl Widget + use<> {
        let room = Extent { columns: room.columns.min(measures.widest_page()), ..room };
        let mut settings = cx.settings().clone();
        for change in self.browsed_changes(cx.settings()) {
            settings.apply(change);
        }

        // The chips of every game get the same height, so that the pictures do too.
        let games = 0..self.games.0.len();
        let gaps = measures.space(Space::Normal).columns * (games.len() - 1) as f32;
        let frame = Card::new(empty()).measure(room, measures).columns;
        let inside = ((room.columns - gaps) / games.len() as f32 - frame).floor();
        let chips = games.clone().map(|game| self.chips(game, measures, cx.settings()));
        let sizes = chips.map(|chips| chips.measure(Extent { columns: inside, ..room }, measures));
        let chip_rows = sizes.map(|size| size.rows).fold(0.0, f32::max);

        let gap = if room.rows >= ROOM_FOR_GAPS { measures.roomy_gap() } else { Space::Tight };
        let around_picture = if room.rows >= ROOM_FOR_TALL_CARDS { gap } else { Space::None };
        let games = games.map(|game| {
            let picture = self.game(game).showcase.picture.padded(Space::None, around_picture);
            let contents = column(gap)
                .growing(Card::inset(picture))
                .fixed(self.name_line(game, &settings, cx))
                .fixed(self.chips(game, measures, cx.settings()).height(chip_rows))
                .fixed(self.options_line(game, &settings, measures));
            let is_focused = self.focus == Item::Game(game);
            Card::new(contents)
                .tint(is_focused.then_some(Role::Accent))
                .clickable(self.target(Item::Game(game)))
        });
        column(Space::Normal)
            .shrinking(row(Space::Normal).sharing(games))
            .fixed(self.card_row(room, measures, cx))
            .fixed(self.next_step(measures, cx))
            .width(room.columns)
            .centred()
    }

    fn cap(&self, item: Item) -> impl Widget + use<> {
        text(self.shortcut(item).map(|key| Span::new(key_cap(key), Role::Text, Style::Key)))
    }

    /// The colour of a name, which tells with the glow of its card where the keyboard is.
    fn name_role(&self, item: Item) -> Role {
        if self.focus == item { Role::Accent } else { Role::Text }
    }

    fn name_line(&self, game: usize, settings: &Settings, cx: &Context) -> impl Widget + use<> {
        let (kind, item) = (self.game(game), Item::Game(game));
        let best =
            best(kind, settings, cx).map(|best| text([dim("best "), body(best.to_string())]));
        row(Space::Wide)
            .fixed(text([Span::new(kind.title, self.name_role(item), Style::Figure)]))
            .optional(best)
            .growing(self.cap(item).placed(Place::End, Place::Fill))
            .reserving(1.0)
    }

    fn chips(&self, game: usize, measures: &Measures, settings: &Settings) -> impl Widget + use<> {
        let shown = self.shown_variant(game, settings);
        let variants = (self.game(game).showcase.variants)(settings).into_iter().enumerate();
        let chips = variants.map(|(place, variant)| {
            chip(variant.name, variant_target(game, place)).chosen(place == shown)
        });
        wrap(measures.chip_gap(), chips)
    }

    fn options_line(
        &self,
        game: usize,
        settings: &Settings,
        measures: &Measures,
    ) -> impl Widget + use<> {
        let item = Item::Options(game);
        let mut name = Vec::new();
        if self.focus == item {
            name.extend([icon(Icon::Play, Role::Accent), strong(" Options", Role::Accent)]);
        } else if measures.is_coarse() {
            name.push(body("Options"));
        } else {
            name.extend([icon(Icon::Sliders, Role::Dim), body(" Options")]);
        }
        let target = Some(self.target(item));
        let details = (self.game(game).showcase.details)(settings).into_iter();
        let details = details.map(|it| text([dim(format!(" · {it}"))]).clickable(target));
        row(Space::None).fixed(text(name).clickable(target)).optional(details)
    }

    /// It keeps its room while it is being worked out, so that nothing moves when it comes.
    fn next_step(&self, measures: &Measures, cx: &Context) -> impl Widget + use<> {
        let item = Item::NextStep;
        let step = NextStep::of(self.games, cx);
        let words = step.as_ref().map(|step| {
            let lead = strong("Next step: ", self.name_role(item));
            FirstFit(
                [vec![lead, body(&step.words)], vec![body(&step.words)]].map(|it| text(it).boxed()),
            )
        });
        let button = chip(step.map_or("Train", |step| step.action), self.target(item));
        let bulb = (!measures.is_coarse()).then(|| text([icon(Icon::Lightbulb, Role::Warning)]));
        let line = row(Space::Normal)
            .all(bulb)
            .growing(words)
            .fixed(button.key(self.shortcut(item)).chosen(self.focus == item));
        Card::plate(line).clickable(self.target(item))
    }

    /// The cards in the largest form that fits on one line, or else as chips.
    fn card_row(&self, room: Extent, measures: &Measures, cx: &Context) -> Element<'static> {
        let may_be_tall = room.rows >= ROOM_FOR_TALL_CARDS && !measures.is_coarse();
        let forms = [CardForm::Tall, CardForm::Wide, CardForm::WithoutBadge, CardForm::NameOnly];
        let cards = || self.cards().into_iter().enumerate();
        for form in forms.into_iter().skip(usize::from(!may_be_tall)) {
            let line =
                wrap(Space::Normal, cards().map(|(place, it)| self.card(place, it, form, cx)));
            if line.is_one_line(room, measures) {
                return line.stretched().boxed();
            }
        }
        let chips = cards().map(|(place, card)| {
            let item = Item::Card(place);
            chip(card.title, self.target(item)).key(Some(card.key)).chosen(self.focus == item)
        });
        wrap(Space::Tight, chips).stretched().boxed()
    }

    fn card(
        &self,
        place: usize,
        card: &HomeCard,
        form: CardForm,
        cx: &Context,
    ) -> impl Widget + use<> {
        let item = Item::Card(place);
        let badge = Badge(card.icon, card.colour);
        let name = |style| text([Span::new(card.title, self.name_role(item), style)]);
        let blurb = text([small((card.blurb)(cx))]);
        let name_and_cap = row(Space::Tight).growing(name(Style::Strong)).fixed(self.cap(item));
        let contents = match form {
            CardForm::Tall => {
                let cap = self.cap(item).placed(Place::End, Place::Start);
                let top = row(Space::Tight).fixed(badge).growing(cap);
                let words = column(Space::None).all([name(Style::Title), blurb]);
                column(Space::Tight)
                    .fixed(top)
                    .fixed(words)
                    .padded(Space::None, Space::Hair)
                    .boxed()
            }
            CardForm::Wide => {
                let words = column(Space::None).fixed(name_and_cap).fixed(blurb);
                row(Space::None).fixed(badge.spaced()).growing(words).boxed()
            }
            CardForm::WithoutBadge => column(Space::None).fixed(name_and_cap).fixed(blurb).boxed(),
            CardForm::NameOnly => name_and_cap.boxed(),
        };
        let is_focused = self.focus == item;
        Card::new(contents).tint(is_focused.then_some(Role::Accent)).clickable(self.target(item))
    }
}

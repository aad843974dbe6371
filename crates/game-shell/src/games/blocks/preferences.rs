//! The settings of handling and display, with a well to try them in.

use game_core::blocks::{self, Action, Blocks, Config, Mode};
use game_core::{Game, Millis};

use super::controls;
use super::keys;
use super::play::{Dressing, Keyboard, WellLook, WellView};
use super::settings;
use crate::app::{Context, Guide, SettingsSection};
use crate::input::Key;
use crate::scene::{Extent, Icon};
use crate::ui::{
    self, Element, Event, Form, Hint, Measures, Place, Responsive, Space, Target, Widget,
    WidgetExt, chip, column, row, wrap,
};

const TRY: Key = Key::Char('t');
const NEXT_PAGE: Key = Key::Char('n');
/// The group of the pages' chips.
const PAGES: u8 = 0;
const WELL_WIDTH: f32 = 22.0;

pub(super) struct Preferences {
    page: usize,
    form: Form,
    /// Nothing of it is kept, so it needs no recorder.
    game: Blocks,
    /// The program's time at the game's time 0, while the keys go to the well.
    trying_since: Option<u64>,
    keyboard: Keyboard,
    well: WellView,
}

fn trial(cx: &Context) -> Blocks {
    let config = settings::with_preferences(Config::modern(Mode::Zen), cx.settings());
    Blocks::new(&config, cx.host().entropy.seed())
}

impl Preferences {
    pub(super) fn new(cx: &Context) -> Self {
        Self {
            page: 0,
            form: Form::new(settings::pages().into_iter().take(1).collect()),
            game: trial(cx),
            trying_since: None,
            keyboard: Keyboard::default(),
            well: WellView::default(),
        }
    }

    fn turn_to(&mut self, page: usize) {
        let pages = settings::pages();
        self.page = page % pages.len();
        self.form = Form::new(pages.into_iter().skip(self.page).take(1).collect());
        self.trying_since = None;
    }

    fn chips(&self) -> impl Widget {
        let chips = settings::pages().into_iter().enumerate().map(|(index, page)| {
            chip(page.title, Target::Item { group: PAGES, index }).chosen(index == self.page)
        });
        wrap(Space::Tight, chips)
    }

    fn try_out(&mut self, cx: &Context) {
        self.form.stop_editing();
        self.game = trial(cx);
        self.keyboard = Keyboard::default();
        self.trying_since = Some(cx.now());
    }

    fn play(&mut self, action: Option<Action>, cx: &Context) {
        let Some(since) = self.trying_since else { return };
        let mut tell = |event| {
            if let blocks::Event::Locked(_, lock) = event {
                self.well.observe(&lock, cx.now());
            }
        };
        self.game.advance((cx.now() - since).try_into().unwrap_or(Millis::MAX), &mut tell);
        if let Some(action) = action {
            self.game.apply(&action, &mut tell);
        }
    }

    /// The well, over the button that gives it the keys or takes them back.
    fn trial_view<'a>(&'a self, cx: &'a Context) -> impl Widget {
        let button = match self.trying_since {
            Some(_) => chip("Stop", Target::Key(Key::Esc)).icon(Icon::Pause).chosen(true),
            None => chip("Try it", Target::Key(TRY)).icon(Icon::Play).key(Some(TRY)),
        };
        let player = self.game.player();
        let dressing =
            Dressing { look: WellLook::of(player, cx.settings()), ..Dressing::default() };
        let well = self.well.view(&self.game, player, dressing, cx.now());
        // A terminal has no row for the button, and its last line can be clicked too.
        let button = (!cx.viewport.is_coarse() && !cx.viewport.is_handheld()).then_some(button);
        // A new piece reaches over the top of the well.
        column(Space::Normal).shrinking(well).all(button).padded(Space::None, Space::Normal)
    }
}

impl SettingsSection for Preferences {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let stops = event.pressed() == Some(Key::Tab) || event.goes_back(cx.settings());
        match (self.trying_since, event) {
            (Some(_), _) if stops => self.trying_since = None,
            (Some(_), Event::Key(..)) => {
                let action = self.keyboard.action(event, keys::of_game(self.game.config()), cx);
                self.play(action, cx);
            }
            (Some(_), Event::Pointer(_)) => {}
            (None, _) if event.pressed() == Some(TRY) => self.try_out(cx),
            (None, _) if event.pressed() == Some(NEXT_PAGE) => self.turn_to(self.page + 1),
            (_, Event::Click(Target::Item { group: PAGES, index })) => self.turn_to(index),
            _ => {
                self.trying_since = None;
                if let Some(change) = self.form.handle(event, cx.settings()) {
                    cx.change(change);
                }
            }
        }
    }

    fn holds_keyboard(&self) -> bool {
        self.trying_since.is_some()
    }

    fn update(&mut self, cx: &mut Context) {
        self.play(None, cx);
    }

    fn next_wake(&self) -> Option<u64> {
        Some(self.trying_since? + u64::from(self.game.next_deadline()?))
    }

    fn interrupt(&mut self) {
        self.trying_since = None;
        self.form.stop_editing();
    }

    fn plays_with(&self, key: Key, cx: &Context) -> bool {
        self.trying_since.is_some()
            && keys::keys(&self.game.config().rules).command(cx.settings(), key).is_some()
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Element<'a> {
        let body = Responsive::scrolling(move |room: Extent, measures: &Measures| {
            if measures.is_handheld() && self.trying_since.is_some() {
                return self
                    .trial_view(cx)
                    .height(room.rows)
                    .placed(Place::Middle, Place::Start)
                    .boxed();
            }
            let beside_well = room.columns - WELL_WIDTH - measures.space(Space::Normal).columns;
            let form = self.form.view(cx.settings(), measures);
            let form = column(Space::Tight).fixed(self.chips()).shrinking(form);
            if measures.is_handheld() {
                return form.boxed();
            }
            let form = form.width(measures.form_width().min(beside_well));
            row(Space::Normal)
                .fixed(form.placed(Place::Fill, Place::Start))
                .shrinking(self.trial_view(cx))
                .placed(Place::Middle, Place::Start)
                .boxed()
        });
        body.boxed()
    }

    fn controls(&self, cx: &Context) -> Vec<ui::Control> {
        let of_trial = |_| controls::of(&self.game.config().rules, cx.settings());
        self.trying_since.map(of_trial).unwrap_or_default()
    }

    fn guide(&self) -> Guide {
        let keys = keys::keys(&self.game.config().rules);
        Guide::new()
            .controls(Guide::FORM)
            .controls(&[
                ("The next page", "N"),
                ("Try it in the well", "T"),
                ("Stop trying", "Esc"),
            ])
            .keys(keys.group_of(|command| matches!(command, keys::Command::Control(_))))
            .terms(&[
                ("DAS", "the wait before a held direction repeats."),
                ("ARR", "the time between its repeats."),
                ("Kick", "a nudge that lets a piece turn where it would not fit."),
            ])
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        if self.trying_since.is_none() {
            let mut hints =
                Vec::from_iter((!cx.viewport.is_handheld()).then(|| Hint::key(NEXT_PAGE, "more")));
            hints.push(Hint::key(TRY, "try it"));
            hints.extend(self.form.hints());
            return hints;
        }
        let mut hints = keys::hints(&Config::modern(Mode::Marathon), cx.settings());
        let keys = keys::keys(&self.game.config().rules).group();
        hints.extend(Hint::help_beside(&keys, cx.settings()));
        hints.push(Hint::back(cx.settings(), "stop"));
        hints
    }
}

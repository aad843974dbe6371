//! The section of the settings in which keys are bound to actions.

use crate::app::context::Context;
use crate::app::guide::Guide;
use crate::app::settings_section::SettingsSection;
use crate::input::Key;
use crate::scene::{Extent, Icon, Role, Span, Style};
use crate::settings::{Binding, Change, KeyGroup, Settings, general};
use crate::ui::{
    Card, Element, Entry, Event, Hint, Measures, Menu, Pick, Place, Responsive, Space, Target,
    Widget, WidgetExt, cap_spans, chip, column, dim, key_cap, key_caps, paragraph, row, strong,
    tag, text, wrap,
};

/// The number of the chips that choose a group of keys.
const GROUPS: u8 = 0;
const ADD: Key = Key::Enter;
const REMOVE: Key = Key::Backspace;
const RESET: Key = Key::Delete;

const WIDEST: f32 = 100.0;
/// The card of the selected action, and the columns that there must be for it to stand beside the list.
const DETAIL_WIDTH: f32 = 30.0;
const ROOM_FOR_DETAIL: f32 = 74.0;

pub(super) struct KeysSection {
    groups: Vec<KeyGroup>,
    shown: usize,
    menu: Menu,
    /// The next key is added to the selected action.
    is_listening: bool,
}

impl KeysSection {
    pub(super) fn new(groups: Vec<KeyGroup>) -> Self {
        Self { groups, shown: 0, menu: Menu::default(), is_listening: false }
    }

    fn group(&self) -> &KeyGroup {
        &self.groups[self.shown]
    }

    fn selected(&self) -> &'static Binding {
        self.group().bindings[self.menu.selected]
    }

    fn show(&mut self, group: usize) {
        self.shown = group % self.groups.len();
        self.menu = Menu::default();
    }

    /// Says which other action shares a key with `binding`, among those that can be wanted at the same time.
    fn conflict(&self, binding: &Binding, cx: &Context) -> Option<String> {
        let (settings, table) = (cx.settings(), self.group().table);
        let keys = self.group().keys(binding, settings);
        let coexists = |other: &&KeyGroup| {
            other.table == table || [table, other.table].contains(&general::KEYS.table)
        };
        for group in cx.schema().keys.iter().filter(coexists) {
            let others =
                group.bindings.iter().filter(|it| (group.table, it.name) != (table, binding.name));
            for other in others {
                if let Some(shared) =
                    group.keys(other, settings).into_iter().find(|it| keys.contains(it))
                {
                    let (key, label, title) = (key_cap(shared), other.label, group.title);
                    return Some(format!(
                        "{key} is also \"{label}\" in {title}; only one of them can work."
                    ));
                }
            }
        }
        None
    }

    fn listen(&mut self, event: Event, settings: &Settings) -> Option<Change> {
        if matches!(event, Event::Click(_) | Event::Press(..)) {
            self.is_listening = false;
        }
        let key = event.pressed()?;
        self.is_listening = false;
        let mut keys = self.group().keys(self.selected(), settings);
        if key == Key::Esc || keys.contains(&key) {
            return None;
        }
        keys.push(key);
        Some(self.group().bind(self.selected(), keys))
    }

    fn browse(&mut self, event: Event, settings: &Settings) -> Option<Change> {
        match (event, event.pressed()) {
            (_, Some(REMOVE)) => {
                let mut keys = self.group().keys(self.selected(), settings);
                keys.pop();
                return Some(self.group().bind(self.selected(), keys));
            }
            (_, Some(RESET)) => return Some(self.group().reset(self.selected())),
            (Event::Click(Target::Item { group: GROUPS, index }), _) => self.show(index),
            // The first click only selects, so that the mouse can remove a key too.
            (Event::Click(Target::Row(row)), _) if row != self.menu.selected => {
                self.menu.handle(event, self.group().bindings.len());
            }
            _ => match self.menu.handle(event, self.group().bindings.len()) {
                Some(Pick::Choose(_)) => self.is_listening = true,
                Some(Pick::Adjust { up: true, .. }) => self.show(self.shown + 1),
                Some(Pick::Adjust { up: false, .. }) => {
                    self.show(self.shown + self.groups.len() - 1);
                }
                None => {}
            },
        }
        None
    }

    fn entry(&self, row: usize, binding: &Binding, cx: &Context) -> Entry {
        if self.is_listening && row == self.menu.selected {
            return Entry::new(binding.label).note([strong("press a key…", Role::Accent)]);
        }
        let word = if cx.viewport.is_handheld() { "!" } else { "conflict" };
        let conflict = self.conflict(binding, cx).map(|_| [tag(word, Role::Bad), dim(" ")]);
        let caps = cap_spans(&key_caps(&self.group().keys(binding, cx.settings())));
        Entry::new(binding.label).note(conflict.into_iter().flatten().chain(caps))
    }

    /// What is wrong with the selected action's keys, or else what they are by default.
    fn remark(&self, cx: &Context) -> Span {
        if self.is_listening {
            return Span::new("Press the key to add, or Esc.", Role::Accent, Style::Body);
        }
        if let Some(conflict) = self.conflict(self.selected(), cx) {
            return Span::new(conflict, Role::Bad, Style::Body);
        }
        let defaults: Vec<_> = self.selected().default_keys(cx.settings()).map(key_cap).collect();
        dim(format!("By default: {}", defaults.join(" or ")))
    }

    fn detail_card(&self, cx: &Context) -> impl Widget + use<> {
        let button = |words, icon, key| {
            chip(words, Target::Key(key)).icon(icon).placed(Place::Start, Place::Fill)
        };
        // While it listens, a click on one of them would be taken for its key.
        let buttons = (!self.is_listening).then(|| {
            column(Space::Tight).all([
                button("Add a key", Icon::Keyboard, ADD),
                button("Remove the last", Icon::Trash, REMOVE),
                button("Back to the default", Icon::Restart, RESET),
            ])
        });
        let contents = column(Space::Wide)
            .fixed(text([strong(self.selected().label, Role::Text)]))
            .optional(buttons)
            .fixed(paragraph([self.remark(cx)]));
        Card::new(contents.padded(Space::None, Space::Tight))
            .tint(self.is_listening.then_some(Role::Accent))
    }

    fn body<'a>(
        &'a self,
        room: Extent,
        measures: &Measures,
        cx: &Context,
    ) -> impl Widget + use<'a> {
        let chips = self.groups.iter().enumerate().map(|(index, group)| {
            chip(group.title, Target::Item { group: GROUPS, index }).chosen(index == self.shown)
        });
        let bindings = self.group().bindings.iter().enumerate();
        let entries = bindings.map(|(row, binding)| self.entry(row, binding, cx)).collect();
        let list = Card::new(self.menu.view(entries)).title(self.group().title);
        let below = if room.columns >= ROOM_FOR_DETAIL {
            row(Space::Normal).growing(list).fixed(self.detail_card(cx).width(DETAIL_WIDTH)).boxed()
        } else {
            let remark = paragraph([self.remark(cx)])
                .height(if measures.is_handheld() { 3.5 } else { 2.0 })
                .padded(Space::Wide, Space::None);
            column(Space::Normal).shrinking(list).fixed(remark).boxed()
        };
        column(Space::Normal)
            .fixed(wrap(measures.close_chip_gap(), chips))
            .shrinking(below)
            .width(WIDEST)
            .placed(Place::Middle, Place::Start)
    }
}

impl SettingsSection for KeysSection {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let change = if self.is_listening {
            self.listen(event, cx.settings())
        } else {
            self.browse(event, cx.settings())
        };
        if let Some(change) = change {
            cx.change(change);
        }
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Element<'a> {
        Responsive::scrolling(move |room, measures: &Measures| self.body(room, measures, cx))
            .boxed()
    }

    fn guide(&self) -> Guide {
        Guide::new().controls(Guide::LIST).controls(&[
            ("Another group of keys", "←  →  H  L"),
            ("Add a key", "Enter  Space  Two clicks"),
            ("Remove the last key", "Backspace"),
            ("Back to the default", "Delete"),
        ])
    }

    fn holds_keyboard(&self) -> bool {
        self.is_listening
    }

    fn keeps_help_keys(&self) -> bool {
        self.is_listening
    }

    fn interrupt(&mut self) {
        self.is_listening = false;
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        if self.is_listening {
            return vec![Hint::key(Key::Esc, "cancel")];
        }
        vec![
            Hint::named("← →", "group"),
            Hint::key(ADD, "add"),
            Hint::key(REMOVE, "remove"),
            Hint::key(RESET, "default"),
        ]
    }
}

//! Binding keys to the actions of one group.

use crate::app::context::Context;
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::input::Key;
use crate::scene::{Icon, Role, Span, Style};
use crate::settings::{Binding, Change, KeyGroup, Settings, general};
use crate::ui::{
    Entry, Event, Header, Hint, Menu, Page, Pick, cap_spans, key_cap, key_caps, strong,
};

pub(super) struct Rebind {
    group: KeyGroup,
    menu: Menu,
    /// The next key is added to the selected action.
    is_listening: bool,
}

impl Rebind {
    pub(super) fn new(group: KeyGroup) -> Self {
        Self { group, menu: Menu::default(), is_listening: false }
    }

    fn selected(&self) -> &'static Binding {
        self.group.bindings[self.menu.selected]
    }

    /// Says which other action shares a key with `binding`, among those that can be wanted at the same time.
    fn conflict(&self, binding: &Binding, cx: &Context) -> Option<String> {
        let (settings, table) = (cx.settings(), self.group.table);
        let keys = self.group.keys(binding, settings);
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
        let mut keys = self.group.keys(self.selected(), settings);
        if key == Key::Esc || keys.contains(&key) {
            return None;
        }
        keys.push(key);
        Some(self.group.bind(self.selected(), keys))
    }

    fn browse(&mut self, event: Event, settings: &Settings) -> Option<Change> {
        match event.pressed() {
            Some(Key::Backspace) => {
                let mut keys = self.group.keys(self.selected(), settings);
                keys.pop();
                Some(self.group.bind(self.selected(), keys))
            }
            Some(Key::Delete) => Some(self.group.reset(self.selected())),
            _ => {
                let pick = self.menu.handle(event, self.group.bindings.len());
                self.is_listening = matches!(pick, Some(Pick::Choose(_)));
                None
            }
        }
    }

    fn entry(&self, row: usize, binding: &Binding, cx: &Context) -> Entry {
        if self.is_listening && row == self.menu.selected {
            return Entry::new(binding.label).note([strong("press a key…", Role::Accent)]);
        }
        let conflict = self.conflict(binding, cx).map(|_| strong("conflict!  ", Role::Bad));
        let caps = cap_spans(&key_caps(&self.group.keys(binding, cx.settings())));
        Entry::new(binding.label).note(conflict.into_iter().chain(caps))
    }
}

impl Screen for Rebind {
    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        let change = if self.is_listening {
            self.listen(event, cx.settings())
        } else if event.goes_back(cx.settings()) {
            return Go::Back;
        } else {
            self.browse(event, cx.settings())
        };
        if let Some(change) = change {
            cx.change(change);
        }
        Go::Nowhere
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let bindings = self.group.bindings.iter().enumerate();
        let menu = self.menu.view(bindings.map(|(row, it)| self.entry(row, it, cx)).collect());
        let conflict = self.conflict(self.selected(), cx).unwrap_or_default();
        let remark = Span::new(conflict, Role::Bad, Style::Body);
        let header = Header::new("Keys", self.group.title).icon(Icon::Keyboard, Role::Accent);
        Page::of_menu(header, menu, remark)
    }

    fn guide(&self, _: &Context) -> Guide {
        Guide::new().controls(Guide::LIST).controls(&[
            ("Add a key", "Enter  Space  Click"),
            ("Remove the last key", "Backspace"),
            ("Back to the default", "Delete"),
        ])
    }

    fn keeps(&self, _: Event, _: &Context) -> bool {
        self.is_listening
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        if self.is_listening {
            return vec![Hint::key(Key::Esc, "cancel")];
        }
        let mut hints = vec![
            Hint::key(Key::Enter, "add"),
            Hint::key(Key::Backspace, "remove"),
            Hint::key(Key::Delete, "default"),
        ];
        hints.extend(Hint::help(cx.settings()));
        hints.push(Hint::back(cx.settings(), "back"));
        hints
    }
}

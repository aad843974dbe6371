//! Binding keys to the actions of one group.

use crate::app::ui::{Canvas, Entry, Hint, Menu, Pick, body, strong};
use crate::app::{Context, Event, Go, Screen, schema};
use crate::input::Key;
use crate::scene::Role;
use crate::settings::{Binding, Change, KeyGroup, general, key_cap, key_caps};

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

    /// Says which other action shares a key with `binding`, among those that can be wanted at the same time.
    fn conflict(&self, binding: &Binding, cx: &Context) -> Option<String> {
        let (settings, table) = (cx.settings(), self.group.table);
        let coexists = |other: &KeyGroup| {
            other.table == table || [table, other.table].contains(&general::KEYS.table)
        };
        let mut groups = schema(cx.games).keys.into_iter().filter(coexists);
        groups.find_map(|group| {
            let mut others = group
                .bindings
                .iter()
                .filter(|other| (group.table, other.name) != (table, binding.name));
            others.find_map(|other| {
                let shared = settings
                    .keys(table, binding)
                    .into_iter()
                    .find(|key| settings.keys(group.table, other).contains(key))?;
                Some(format!(
                    "{} is also \"{}\" in {}; only one of them can work.",
                    key_cap(shared),
                    other.label,
                    group.title
                ))
            })
        })
    }
}

impl Screen for Rebind {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let binding = self.group.bindings[self.menu.selected];
        let mut keys = cx.settings().keys(self.group.table, binding);
        match (self.is_listening, event.pressed()) {
            (true, None) => {
                return self.is_listening = !matches!(event, Event::Click(_) | Event::Press(..));
            }
            (true, Some(key)) => {
                self.is_listening = false;
                if key == Key::Esc || keys.contains(&key) {
                    return;
                }
                keys.push(key);
            }
            (false, Some(Key::Backspace)) => _ = keys.pop(),
            (false, Some(Key::Delete)) => keys = binding.defaults.to_vec(),
            (false, _) if event.goes_back(cx.settings()) => return cx.go(Go::Back),
            (false, _) => {
                let pick = self.menu.handle(event, self.group.bindings.len());
                return self.is_listening = matches!(pick, Some(Pick::Choose(_)));
            }
        }
        cx.change(Change::Keys((self.group.table, binding.name), keys));
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let conflicts: Vec<_> =
            self.group.bindings.iter().map(|binding| self.conflict(binding, cx)).collect();
        let entries = self.group.bindings.iter().enumerate().map(|(row, binding)| {
            let caps = key_caps(&cx.settings().keys(self.group.table, binding));
            Entry::new(binding.label).note(match conflicts[row] {
                _ if self.is_listening && row == self.menu.selected => {
                    strong("press a key…", Role::Accent)
                }
                Some(_) => strong(format!("conflict!  {caps}"), Role::Bad),
                None => body(caps),
            })
        });
        let entries: Vec<Entry> = entries.collect();
        canvas.header("Keys", self.group.title, None);
        let conflict = conflicts[self.menu.selected].as_deref().unwrap_or_default();
        self.menu.draw_page(canvas, &entries, conflict, Role::Bad);
        if self.is_listening {
            return canvas.footer([Hint::key(Key::Esc, "cancel")]);
        }
        canvas.footer([
            Hint::key(Key::Enter, "add a key"),
            Hint::key(Key::Backspace, "remove one"),
            Hint::key(Key::Delete, "default"),
            Hint::back(cx.settings(), "back"),
        ]);
    }
}

//! Going from one section of the settings to another.

use super::form_section::FormSection;
use super::keys::KeysSection;
use crate::app::context::Context;
use crate::app::game_kind::Games;
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::app::settings_section::SettingsSection;
use crate::input::Key;
use crate::scene::{Icon, Role};
use crate::settings::general;
use crate::ui::{Control, Event, Header, Hint, Page, Space, Target, chip, row};

/// The group of the sections' chips. A section numbers its own groups from 0.
const SECTIONS: u8 = u8::MAX;

pub(in crate::app) struct SettingsScreen {
    tabs: Vec<Tab>,
    shown: usize,
}

struct Tab {
    name: &'static str,
    icon: Icon,
    section: Box<dyn SettingsSection>,
}

impl SettingsScreen {
    pub(in crate::app) fn new(games: Games, cx: &Context) -> Self {
        let pictures = games.0.iter().map(|game| game.showcase.picture).collect();
        let look = Box::new(FormSection::new(general::groups(), pictures));
        let mut tabs = vec![Tab { name: "General", icon: Icon::Palette, section: look }];
        tabs.extend(games.0.iter().map(|game| Tab {
            name: game.title,
            icon: game.icon,
            section: (game.preferences)(cx),
        }));
        let keys = Box::new(KeysSection::new(cx.schema().keys.clone()));
        tabs.push(Tab { name: "Keys", icon: Icon::Keyboard, section: keys });
        Self { tabs, shown: 0 }
    }

    fn section(&self) -> &dyn SettingsSection {
        self.tabs[self.shown].section.as_ref()
    }

    fn section_mut(&mut self) -> &mut dyn SettingsSection {
        self.tabs[self.shown].section.as_mut()
    }

    fn show(&mut self, tab: usize) {
        self.section_mut().interrupt();
        self.shown = tab % self.tabs.len();
    }
}

impl Screen for SettingsScreen {
    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        let is_free = !self.section().holds_keyboard();
        match event {
            Event::Click(Target::Item { group: SECTIONS, index }) => self.show(index),
            _ if is_free && event.goes_back(cx.settings()) => return Go::Back,
            _ if is_free && event.pressed() == Some(Key::Tab) => self.show(self.shown + 1),
            _ => self.section_mut().handle(event, cx),
        }
        Go::Nowhere
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let chips = self.tabs.iter().enumerate().map(|(index, tab)| {
            let target = Target::Item { group: SECTIONS, index };
            let chip = chip(tab.name, target).chosen(index == self.shown);
            if cx.viewport.is_handheld() { chip } else { chip.icon(tab.icon) }
        });
        let header = Header::new("Settings", "")
            .icon(Icon::Settings, Role::Accent)
            .tabs(row(Space::Tight).all(chips));
        Page::new(header, self.section().view(cx))
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = self.section().hints(cx);
        if !self.section().holds_keyboard() {
            if !cx.viewport.is_handheld() {
                hints.insert(0, Hint::key(Key::Tab, "section"));
            }
            hints.extend(Hint::help(cx.settings()));
            hints.push(Hint::back(cx.settings(), "back"));
        }
        hints
    }

    fn guide(&self, _: &Context) -> Guide {
        self.section().guide().controls(&[("The next section", "Tab")])
    }

    fn keeps(&self, _: Event, _: &Context) -> bool {
        self.section().keeps_help_keys()
    }

    fn update(&mut self, cx: &mut Context) -> Go {
        self.section_mut().update(cx);
        Go::Nowhere
    }

    fn next_wake(&self, _: &Context) -> Option<u64> {
        self.section().next_wake()
    }

    fn interrupt(&mut self, _: &mut Context) {
        self.section_mut().interrupt();
    }

    fn controls(&self, cx: &Context) -> Vec<Control> {
        self.section().controls(cx)
    }

    fn plays_with(&self, key: Key, cx: &Context) -> bool {
        self.section().plays_with(key, cx)
    }
}

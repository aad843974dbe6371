//! From keys, pointers, fingers and gamepads to events for the top screen.

use super::screens::App;
use crate::app::commands::CommandList;
use crate::app::fingers::Gesture;
use crate::app::screen::Go;
use crate::app::screens::Help;
use crate::input::{Button, Contact, Input, Key, Stroke};
use crate::settings::general::Command;
use crate::ui::{Control, Event, Menu, Target, Zone};

/// The rows that a page laid out for fingers scrolls by for a notch of the wheel.
const WHEEL_ROWS: f32 = 4.0;

impl App {
    pub(super) fn deliver(&mut self, input: Input) {
        let event = match input {
            Input::Key(key, stroke) => self.key(key, stroke),
            Input::Scroll(_, down) if self.scroll_by_wheel(down) => None,
            Input::Scroll(right, down) => Some(Event::Scroll(right, down)),
            Input::Zoom(notches) => Some(Event::Zoom(notches)),
            Input::Pointer(point) => {
                self.pointer.move_to(point);
                Some(Event::Pointer(point))
            }
            Input::Press(button, point) => {
                self.pointer.press(button, point).then_some(Event::Press(button, point))
            }
            Input::ShiftPress(point) => {
                self.pointer.press(Button::Left, point).then_some(Event::ShiftPress(point))
            }
            Input::Release(button, point) => self.pointer.release(button, point),
            Input::Finger(id, contact, point) => {
                // On a phone a notice lies over the first line.
                if contact == Contact::Down {
                    self.cx.dismiss_notice();
                }
                let gestures =
                    self.fingers.touch((id, contact, point), &self.pointer, self.cx.now());
                self.follow_fingers(gestures);
                None
            }
            Input::Pad(button, stroke) => {
                let controls = self.controls();
                let key = self.gamepad.key(button, stroke, &controls, self.cx.settings());
                key.and_then(|key| self.key(key, stroke))
            }
            Input::Quit | Input::FocusLost | Input::Resize(_) => None,
        };
        if let Some(event) = event {
            self.tell(event);
        }
    }

    pub(crate) fn tell(&mut self, event: Event) {
        let Some(event) = self.past_more(event).filter(|_| !self.is_cramped()) else { return };
        let games = self.games;
        self.with_top(|screen, cx| {
            let seen = cx.notice().map(str::to_owned);
            let is_for_help =
                event.command(cx.settings()) == Some(Command::Help) && !screen.keeps(event, cx);
            let go = if is_for_help {
                Go::to(
                    Help::new(games.add_terms(screen.guide(cx))).with_buttons(screen.controls(cx)),
                )
            } else {
                screen.handle(event, cx)
            };
            // What was said on one screen must not hide the keys of the next.
            if !matches!(go, Go::Nowhere) && cx.notice() == seen.as_deref() {
                cx.dismiss_notice();
            }
            go
        });
    }

    /// What is left of `event` for the screen, once the list of all commands has had its turn.
    fn past_more(&mut self, event: Event) -> Option<Event> {
        if event == Event::Click(Target::More) {
            self.more = if self.more.is_some() { None } else { self.open_more() };
            return None;
        }
        // The release of a thumb button is the game's, whatever is in front.
        let is_release = matches!(event, Event::Key(_, Stroke::Up));
        let Some(mut list) = self.more.take_if(|_| !is_release) else { return Some(event) };
        let Some(row) = list.menu.choose(event, &list.commands.entries()) else {
            let closes = event.goes_back(self.cx.settings()) || matches!(event, Event::Release(..));
            self.more = (!closes).then_some(list);
            return None;
        };
        // The key that pauses goes on again too.
        if let Some(key) = list.commands.way_out.key.filter(|_| list.has_paused) {
            self.tell(Event::Key(key, Stroke::Tap));
        }
        list.commands.key(row).map(|key| Event::Key(key, Stroke::Tap))
    }

    /// The list hides the well, so a game that runs in real time is paused for it.
    fn open_more(&mut self) -> Option<CommandList> {
        let commands = self.commands(self.top()?);
        let was_running = self.is_played_by_thumbs();
        if was_running {
            self.interrupt();
        }
        let has_paused = was_running && !self.is_played_by_thumbs();
        Some(CommandList { menu: Menu::default(), commands, has_paused })
    }

    fn is_played_by_thumbs(&self) -> bool {
        !self.controls().iter().all(Control::is_resting)
    }

    fn controls(&self) -> Vec<Control> {
        self.top().map(|top| top.controls(&self.cx)).unwrap_or_default()
    }

    pub(super) fn follow_fingers(&mut self, gestures: Vec<Gesture>) {
        for gesture in gestures {
            self.cx.is_by_finger = true;
            match gesture {
                Gesture::Like(input) => {
                    self.deliver(input);
                    // A finger that has lifted hovers over nothing.
                    self.pointer.at = None;
                }
                Gesture::Tell(event) => self.tell(event),
                Gesture::ScrollPage(rows) => {
                    if !self.scroll_page(rows) && rows != 0.0 {
                        self.fingers.stop_glide();
                    }
                }
            }
            self.cx.is_by_finger = false;
        }
    }

    /// Returns whether the page moved.
    fn scroll_page(&self, rows: f32) -> bool {
        self.layers.last().is_some_and(|layer| layer.scroll.move_by(rows))
    }

    /// The wheel is the page's, unless it is over something that scrolls itself.
    fn scroll_by_wheel(&self, down: i8) -> bool {
        let zone = self.pointer.at.and_then(|point| self.pointer.zone_at(point));
        let is_taken = matches!(zone, Some(Zone::Lines { .. } | Zone::Board { is_cut: true }));
        !is_taken && self.scroll_page(WHEEL_ROWS * f32::from(down))
    }

    /// The event for the screen, unless the key quits or pastes.
    fn key(&mut self, key: Key, stroke: Stroke) -> Option<Event> {
        let event = Event::Key(key, stroke);
        self.cx.capabilities.key_releases |= matches!(stroke, Stroke::Down | Stroke::Up);
        if stroke != Stroke::Repeat || !self.cx.keys_down.contains(&key) {
            self.cx.keys_down.retain(|&down| down != key);
            self.cx
                .keys_down
                .extend(matches!(stroke, Stroke::Down | Stroke::Repeat).then_some(key));
        }
        if event.pressed().is_some() {
            self.cx.dismiss_long_notice();
            self.follows_focus = true;
        }
        // Where Ctrl turns a piece, C with it is a hold.
        let is_ctrl_c = self.cx.keys_down.contains(&Key::Ctrl)
            && event.pressed() == Some(Key::Char('c'))
            && !self.plays_with(Key::Ctrl);
        let quits_unseen =
            self.is_cramped() && event.command(self.cx.settings()) == Some(Command::Quit);
        if is_ctrl_c || quits_unseen {
            self.follow(Go::Quit);
            return None;
        }
        let is_ctrl_v = self.cx.keys_down.contains(&Key::Ctrl) && key == Key::Char('v');
        if is_ctrl_v && event.pressed().is_some() && self.takes_pastes() {
            self.cx.ask_for_paste();
            return None;
        }
        Some(event)
    }
}

//! What fingers mean: taps, long presses, held buttons, drags and pinches.

use super::pointer::Pointer;
use crate::input::{Button, Contact, Input, Key, Stroke};
use crate::scene::Point;
use crate::ui::{Event, Target, Zone};

/// A finger that has gone this many rows is dragging, and will not tap.
const SLACK: f32 = 0.55;
/// A finger that rests on a board for this long is the right button.
const LONG_PRESS: u64 = 300;
/// A finger that rested this long before it lifted throws nothing.
const RESTING: u64 = 60;
const GLIDE_FRAME: u64 = 16;
/// The share of its speed that a thrown page keeps each millisecond.
const GLIDE_KEPT: f32 = 0.997;
/// In rows a millisecond.
const SLOWEST_GLIDE: f32 = 0.004;

/// What the stack of screens is to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gesture {
    /// The same as this from a keyboard or a mouse.
    Like(Input),
    Tell(Event),
    /// Shows this many rows further down the page.
    ScrollPage(f32),
}

#[derive(Default)]
pub(super) struct Fingers {
    down: Vec<Finger>,
    glide: Option<Scrolling>,
}

struct Finger {
    id: u32,
    start: Point,
    began: u64,
    at: Point,
    target: Option<Target>,
    zone: Option<Zone>,
    role: Role,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// It may yet be a tap.
    Undecided,
    /// It came down on a button that is held as a key is, and is now on this one.
    Holding(Key),
    /// It is the left button, on a slider.
    Sliding,
    Scrolling(Scrolling),
    /// It moves a board, alone or in a pinch.
    Panning,
    Done,
}

/// A list or the page, following a finger or gliding on after it.
#[derive(Clone, Copy, PartialEq)]
struct Scrolling {
    /// The height of a list's lines; `None` for the page.
    pitch: Option<f32>,
    /// What has not yet come to a whole line.
    rest: f32,
    /// In rows a millisecond.
    speed: f32,
    moved_at: u64,
}

impl Scrolling {
    fn by(&mut self, rows: f32) -> Option<Gesture> {
        let Some(pitch) = self.pitch else { return Some(Gesture::ScrollPage(rows)) };
        self.rest += rows;
        let lines = (self.rest / pitch).round();
        self.rest -= lines * pitch;
        (lines != 0.0).then_some(Gesture::Tell(Event::Swipe(lines as i8)))
    }

    fn follow(&mut self, rows: f32, now: u64) -> Option<Gesture> {
        let elapsed = (now - self.moved_at).max(1) as f32;
        self.speed = self.speed.midpoint(rows / elapsed);
        self.moved_at = now;
        self.by(rows)
    }
}

/// How far apart two points are across and down, both in rows, which are two columns long.
fn gaps(one: Point, other: Point) -> (f32, f32) {
    ((one.x - other.x).abs() / 2.0, (one.y - other.y).abs())
}

fn distance(one: Point, other: Point) -> f32 {
    let (across, down) = gaps(one, other);
    across.hypot(down)
}

fn key(key: Key, stroke: Stroke) -> Gesture {
    Gesture::Like(Input::Key(key, stroke))
}

fn click(button: Button, at: Point) -> Vec<Gesture> {
    vec![Gesture::Like(Input::Press(button, at)), Gesture::Like(Input::Release(button, at))]
}

impl Fingers {
    /// `pointer` knows what lies where in the last scene.
    pub(super) fn touch(
        &mut self,
        (id, contact, at): (u32, Contact, Point),
        pointer: &Pointer,
        now: u64,
    ) -> Vec<Gesture> {
        let place = self.down.iter().position(|finger| finger.id == id);
        match (contact, place) {
            (Contact::Down, None) => self.put_down(id, at, pointer, now),
            (Contact::Moved, Some(place)) => self.shift(place, at, pointer, now),
            (Contact::Up | Contact::Cancelled, Some(place)) => self.lift(place, contact, now),
            _ => Vec::new(),
        }
    }

    /// Time has passed.
    pub(super) fn update(&mut self, now: u64) -> Vec<Gesture> {
        if self.long_press_due().is_some_and(|due| due <= now) {
            self.down[0].role = Role::Done;
            return click(Button::Right, self.down[0].start);
        }
        self.glide.take_if(|glide| glide.speed.abs() < SLOWEST_GLIDE);
        let Some(glide) = &mut self.glide else { return Vec::new() };
        let elapsed = (now - glide.moved_at) as f32;
        glide.moved_at = now;
        glide.speed *= GLIDE_KEPT.powf(elapsed);
        Vec::from_iter(glide.by(glide.speed * elapsed))
    }

    pub(super) fn next_wake(&self) -> Option<u64> {
        self.long_press_due().or(self.glide.map(|glide| glide.moved_at + GLIDE_FRAME))
    }

    /// The button that would be tapped if the finger on it lifted now.
    pub(super) fn pressed(&self) -> Option<Target> {
        self.down.iter().find(|finger| finger.role == Role::Undecided)?.target
    }

    /// The screen has changed under them. Keys that they hold are still let go in their time.
    pub(super) fn forget_screen(&mut self) {
        self.down.retain(|finger| matches!(finger.role, Role::Holding(_)));
        self.glide = None;
    }

    /// What was thrown has come to its end, so the next touch is aimed.
    pub(super) fn stop_glide(&mut self) {
        self.glide = None;
    }

    fn long_press_due(&self) -> Option<u64> {
        let [finger] = self.down.as_slice() else { return None };
        (finger.may_pan() && finger.role == Role::Undecided).then_some(finger.began + LONG_PRESS)
    }

    fn put_down(&mut self, id: u32, at: Point, pointer: &Pointer, now: u64) -> Vec<Gesture> {
        let target = pointer.target_at(at);
        let was_gliding = self.glide.take().is_some();
        let (role, gesture) = match target {
            Some(Target::Hold { key: held, .. }) => {
                (Role::Holding(held), Some(key(held, Stroke::Down)))
            }
            _ => (Role::Undecided, None),
        };
        let zone = pointer.zone_at(at);
        let mut finger = Finger { id, start: at, began: now, at, target, zone, role };
        // It only stops the glide, as the player cannot have aimed at what was passing.
        if was_gliding && role == Role::Undecided {
            finger.role = Role::Scrolling(finger.scrolling(0.0, now));
        }
        self.down.push(finger);
        // Two fingers on a board are a pinch, even if it comes to nothing.
        if self.down.iter().filter(|finger| finger.may_pan()).count() > 1 {
            return Vec::from_iter(gesture.or(Some(self.grab_board())));
        }
        Vec::from_iter(gesture)
    }

    fn shift(&mut self, place: usize, to: Point, pointer: &Pointer, now: u64) -> Vec<Gesture> {
        let mut gestures = Vec::new();
        if self.down[place].role == Role::Undecided {
            if distance(self.down[place].start, to) < SLACK {
                return gestures;
            }
            gestures.extend(self.begin_drag(place, to, now));
        }
        let (_, spread_before) = self.grip();
        let finger = &mut self.down[place];
        let from = std::mem::replace(&mut finger.at, to);
        match &mut finger.role {
            // A thumb rolls from one direction to the other without lifting.
            Role::Holding(held) => {
                if let Some(Target::Hold { key: next, rolls: true }) = pointer.target_at(to)
                    && next != *held
                {
                    gestures.extend([key(*held, Stroke::Up), key(next, Stroke::Down)]);
                    *held = next;
                }
            }
            Role::Sliding => gestures.push(Gesture::Like(Input::Pointer(to))),
            Role::Scrolling(scrolling) => gestures.extend(scrolling.follow(from.y - to.y, now)),
            Role::Panning => {
                let (middle, spread) = self.grip();
                gestures.push(Gesture::Tell(Event::Pan(middle, spread / spread_before)));
            }
            Role::Undecided | Role::Done => {}
        }
        gestures
    }

    fn begin_drag(&mut self, place: usize, to: Point, now: u64) -> Option<Gesture> {
        let finger = &mut self.down[place];
        let (across, down) = gaps(finger.start, to);
        match finger.zone {
            Some(Zone::Slider) if across > down => {
                finger.role = Role::Sliding;
                Some(Gesture::Like(Input::Press(Button::Left, finger.start)))
            }
            Some(Zone::Board { is_cut: true }) if finger.may_pan() => Some(self.grab_board()),
            _ => {
                finger.role = Role::Scrolling(finger.scrolling(finger.start.y - to.y, now));
                None
            }
        }
    }

    fn grab_board(&mut self) -> Gesture {
        for finger in self.down.iter_mut().filter(|finger| finger.may_pan()) {
            finger.role = Role::Panning;
        }
        Gesture::Tell(Event::Grab(self.grip().0))
    }

    fn lift(&mut self, place: usize, contact: Contact, now: u64) -> Vec<Gesture> {
        let finger = self.down.remove(place);
        match finger.role {
            Role::Undecided if contact == Contact::Up => click(Button::Left, finger.start),
            Role::Holding(held) => vec![key(held, Stroke::Up)],
            Role::Sliding => vec![Gesture::Like(Input::Release(Button::Left, finger.at))],
            Role::Scrolling(scrolling) if now < scrolling.moved_at + RESTING => {
                self.glide = Some(scrolling);
                Vec::new()
            }
            // The finger that stays holds the board where it is.
            Role::Panning if self.down.iter().any(|other| other.role == Role::Panning) => {
                vec![Gesture::Tell(Event::Grab(self.grip().0))]
            }
            _ => Vec::new(),
        }
    }

    /// The middle of the fingers that move a board, and how far apart they are.
    fn grip(&self) -> (Point, f32) {
        let mut panning = self.down.iter().filter(|finger| finger.role == Role::Panning);
        let one = panning.next().map(|finger| finger.at).unwrap_or_default();
        let other = panning.next().map_or(one, |finger| finger.at);
        let middle = Point { x: one.x.midpoint(other.x), y: one.y.midpoint(other.y) };
        (middle, distance(one, other).max(SLACK))
    }
}

impl Finger {
    fn may_pan(&self) -> bool {
        let is_on_board = matches!(self.zone, Some(Zone::Board { .. })) && self.target.is_none();
        is_on_board && matches!(self.role, Role::Undecided | Role::Panning)
    }

    /// The list under it scrolls, unless that has no more to show in the direction of `rows`.
    fn scrolling(&self, rows: f32, now: u64) -> Scrolling {
        let pitch = match self.zone {
            Some(Zone::Lines { pitch, has_earlier, has_later })
                if (rows <= 0.0 && has_earlier) || (rows >= 0.0 && has_later) =>
            {
                Some(pitch)
            }
            _ => None,
        };
        Scrolling { pitch, rest: 0.0, speed: 0.0, moved_at: now }
    }
}

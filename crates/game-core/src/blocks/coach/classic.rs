//! Where a held key takes a piece under the classic rules, before gravity lands it.

use alloc::vec::Vec;
use core::iter;

use crate::blocks::engine::{Field, Placement};
use crate::blocks::rules::NES_FRAME_MICROS;
use crate::blocks::{Control, Gravity, Piece, Pose, Preset, RotationSystem, Spin};

/// The frames from one shift of a held key to the next.
const REPEAT: u32 = 6;
const TURNS: [&[Control]; 4] = [
    &[],
    &[Control::Clockwise],
    &[Control::CounterClockwise],
    &[Control::Clockwise, Control::Clockwise],
];
const LAST_KEYS: [Control; 4] =
    [Control::Left, Control::Right, Control::Clockwise, Control::CounterClockwise];

/// The reach of a charged key repeat at one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Das {
    frames_per_row: u32,
}

/// Turns at the top, shifts on the way down, and perhaps one more key on landing.
#[derive(Clone, Copy)]
struct Route {
    turns: &'static [Control],
    shift: Control,
    shifts: u32,
    last: Option<Control>,
    end: Placement,
}

impl Das {
    pub(super) fn at(level: u32) -> Self {
        Self { frames_per_row: Gravity::Nes.micros_per_row(level) / NES_FRAME_MICROS }
    }

    pub(super) fn spawn(piece: Piece) -> Pose {
        Preset::Classic.rules().spawn(piece)
    }

    pub(super) fn placements(self, field: &Field, start: Pose) -> Vec<Placement> {
        self.routes(field, start).iter().map(|route| route.end).collect()
    }

    pub(super) fn keys(
        self,
        field: &Field,
        start: Pose,
        placement: Placement,
    ) -> Option<Vec<Control>> {
        let routes = self.routes(field, start);
        let route = routes.iter().find(|route| route.end.is_same(placement))?;
        let mut keys = route.turns.to_vec();
        keys.extend(iter::repeat_n(route.shift, route.shifts as usize));
        keys.push(Control::SoftDrop);
        keys.extend(route.last);
        Some(keys)
    }

    /// The simplest route to each placement.
    fn routes(self, field: &Field, start: Pose) -> Vec<Route> {
        let mut routes = Vec::new();
        if !field.fits(start) {
            return routes;
        }
        for turns in TURNS {
            if let Some(top) = turns.iter().try_fold(start, |pose, &key| press(field, pose, key)) {
                for shift in [Control::Left, Control::Right] {
                    for (shifts, pose) in (0..).zip(self.shifted(field, top, shift)) {
                        let end = dropped(field, pose);
                        add(&mut routes, Route { turns, shift, shifts, last: None, end });
                    }
                }
            }
        }
        for index in 0..routes.len() {
            let route = routes[index];
            if self.has_time_for_last_key(start, route) {
                for key in LAST_KEYS {
                    if let Some(pose) = press(field, route.end.pose, key) {
                        let end = dropped(field, pose);
                        add(&mut routes, Route { last: Some(key), end, ..route });
                    }
                }
            }
        }
        routes
    }

    /// `top`, and then the piece just after each shift that comes before it locks.
    fn shifted(self, field: &Field, top: Pose, key: Control) -> impl Iterator<Item = Pose> {
        let mut frame = 0;
        iter::successors(Some(top), move |&pose| {
            let row = top.pivot.y - (frame / self.frames_per_row.max(1)) as i16;
            frame += REPEAT;
            let lowest = dropped(field, pose).pose.pivot.y;
            (row >= lowest).then(|| press(field, pose.shifted(0, row - pose.pivot.y), key))?
        })
    }

    /// Whether the piece is still in play when the next shift would be due.
    fn has_time_for_last_key(self, start: Pose, route: Route) -> bool {
        let fall = start.pivot.y - route.end.pose.pivot.y;
        (fall as u32 + 1) * self.frames_per_row > route.shifts * REPEAT
    }
}

fn add(routes: &mut Vec<Route>, route: Route) {
    if !routes.iter().any(|known| known.end.is_same(route.end)) {
        routes.push(route);
    }
}

fn press(field: &Field, pose: Pose, key: Control) -> Option<Pose> {
    match key.turn() {
        Some(turn) => Some(RotationSystem::Nes.turn(pose, turn, |pose| field.fits(pose))?.0),
        None => Some(pose.shifted(key.direction()?, 0)).filter(|&pose| field.fits(pose)),
    }
}

fn dropped(field: &Field, pose: Pose) -> Placement {
    // Nothing is in the way above the stack.
    let clearance = (pose.bottom() - field.stack_height() as i16).max(0);
    Placement { pose: field.slide(pose.shifted(0, -clearance), 0, -1), spin: Spin::None }
}

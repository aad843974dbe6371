//! The fewest keys that take a piece to a placement.

use alloc::vec;
use alloc::vec::Vec;

use super::plane::WIDTH;
use super::shape::Spot;
use super::{Field, Movement, Placement};
use crate::blocks::{Control, Pose, Spin, Turn};

/// Of two routes that are equally short, the one that is earlier in this order wins.
const CONTROLS: [Control; 9] = [
    Control::Left,
    Control::Right,
    Control::WallLeft,
    Control::WallRight,
    Control::Clockwise,
    Control::CounterClockwise,
    Control::HalfTurn,
    Control::Floor,
    Control::SoftDrop,
];
const WITHOUT_DROPS: &[Control] = CONTROLS.split_at(7).0;

impl Movement {
    /// The fewest taps that lock a piece now at `from` as `to`, or `None` if it cannot get there.
    /// The last is always the hard drop. Gravity and the limit of 15 moves on the ground are not
    /// allowed for, so tap them all at one time.
    ///
    /// ```
    /// use game_core::blocks::engine::{Field, Movement};
    /// use game_core::blocks::{Control, Piece};
    ///
    /// let field = Field::EMPTY;
    /// let far_left = Movement::SRS.placements(&field, Piece::O)[0];
    /// let keys = Movement::SRS.keys(&field, field.spawn(Piece::O).unwrap(), far_left);
    /// assert_eq!(keys.unwrap(), [Control::WallLeft, Control::HardDrop]);
    /// ```
    pub fn keys(self, field: &Field, from: Pose, to: Placement) -> Option<Vec<Control>> {
        let mut keys = self.route(field, from, to, &CONTROLS)?;
        keys.push(Control::HardDrop);
        Some(keys)
    }

    /// The fewest keys that bring a new piece over `placement`, worked out on an empty well. A tap, a
    /// slide to the wall and a turn are one key each, and the hard drop is left out.
    ///
    /// `None` if those keys would not lock it that way in `field`, the well before it locked: tucks
    /// and spins are not judged.
    pub fn finesse(self, field: &Field, placement: Placement) -> Option<Vec<Control>> {
        let piece = placement.pose.piece;
        let empty = Field::EMPTY;
        let on_the_floor = Placement { pose: empty.slide(placement.pose, 0, -1), ..placement };
        let keys = self.route(&empty, empty.spawn(piece)?, on_the_floor, WITHOUT_DROPS)?;
        let start = Placement { pose: field.spawn(piece)?, spin: Spin::None };
        let end = keys.iter().try_fold(start, |at, &key| self.press(field, at.pose, key))?;
        hard_drop(field, end).is_same(placement).then_some(keys)
    }

    /// A breadth-first search, up to the hard drop.
    fn route(
        self,
        field: &Field,
        from: Pose,
        to: Placement,
        controls: &[Control],
    ) -> Option<Vec<Control>> {
        struct Visit {
            at: Placement,
            /// The visit before, and the key that led here.
            came_by: Option<(usize, Control)>,
        }

        let goal = to.spot().filter(|goal| goal.piece == from.piece && field.fits(from))?;
        let mut seen = [0_u16; (Spot::CEILING * WIDTH) as usize];
        let start = Placement { pose: from, spin: self.spin_at(field, from, Spin::None) };
        let mut visits = vec![Visit { at: start, came_by: None }];
        let mut next = 0;
        loop {
            let at = visits.get(next)?.at;
            let above_goal = u32::from(at.spot()?.corner.abs_diff(goal.corner)) % WIDTH == 0;
            if above_goal && hard_drop(field, at).is_same(to) {
                break;
            }
            for &key in controls {
                let Some(moved) = self.press(field, at.pose, key) else { continue };
                let seen = &mut seen[usize::from(moved.spot()?.corner)];
                let state = 1 << (moved.pose.orientation as u8 * 3 + moved.spin as u8);
                if *seen & state == 0 {
                    *seen |= state;
                    visits.push(Visit { at: moved, came_by: Some((next, key)) });
                }
            }
            next += 1;
        }
        let trail = core::iter::successors(visits[next].came_by, |&(i, _)| visits[i].came_by);
        let mut keys: Vec<_> = trail.map(|(_, key)| key).collect();
        keys.reverse();
        Some(keys)
    }

    /// Where one tap takes the piece, or `None` if it does nothing.
    pub(super) fn press(self, field: &Field, pose: Pose, key: Control) -> Option<Placement> {
        let moved = match key {
            Control::Left => pose.shifted(-1, 0),
            Control::Right => pose.shifted(1, 0),
            Control::SoftDrop => pose.shifted(0, -1),
            Control::WallLeft => field.slide(pose, -1, 0),
            Control::WallRight => field.slide(pose, 1, 0),
            Control::Floor => field.slide(pose, 0, -1),
            Control::Clockwise => return self.turn(field, pose, Turn::Clockwise),
            Control::CounterClockwise => return self.turn(field, pose, Turn::CounterClockwise),
            Control::HalfTurn => return self.turn(field, pose, Turn::Half),
            Control::HardDrop | Control::Hold => return None,
        };
        (moved != pose && field.fits(moved)).then_some(Placement { pose: moved, spin: Spin::None })
    }

    fn turn(self, field: &Field, pose: Pose, turn: Turn) -> Option<Placement> {
        if !self.allows(turn) {
            return None;
        }
        let (pose, test) = self.rotation().turn(pose, turn, |pose| field.fits(pose))?;
        let spin = Spin::after_turn(pose, turn, test, |cell| !field.is_free(cell));
        Some(Placement { pose, spin: self.spin_at(field, pose, spin) })
    }
}

/// Falling even one row cancels a spin.
fn hard_drop(field: &Field, at: Placement) -> Placement {
    let pose = field.slide(at.pose, 0, -1);
    if pose == at.pose { at } else { Placement { pose, spin: Spin::None } }
}

//! Looking around a board: the cursor, the wheel, dragging and zooming.

use game_core::mines::Cell;

use super::{Board, Drag};
use crate::app::Context;
use crate::games::mines::keys::{Command, KEYS};
use crate::input::Button;
use crate::scene::Point;
use crate::ui::Event;

const WHEEL_STEP: i32 = 3;
const ZOOM_STEP: f32 = 1.25;
/// A press becomes a drag once the pointer has gone this many cells.
const DRAG_FROM: f32 = 1.5;

impl Board {
    /// Moves the cursor, scrolls, drags or zooms. The left button only drags a cell that `is_handle`,
    /// as on the others it opens.
    pub(crate) fn navigate(
        &mut self,
        event: Event,
        is_handle: impl Fn(Cell) -> bool,
        cx: &mut Context,
    ) {
        let grid = self.window.grid();
        match (event, event.typed().and_then(|key| KEYS.command(cx.settings(), key))) {
            (_, Some(Command::Step(right, down))) => self.move_cursor(right.into(), down.into()),
            (_, Some(Command::Leap(right, down))) => {
                self.move_cursor(i32::from(right) * grid.columns, i32::from(down) * grid.rows);
            }
            (_, Some(Command::Zoom(steps))) => {
                let middle = |at: u16| f32::from(at) + 0.5;
                self.zoom_at(
                    grid.screen_point(middle(self.cursor.x), middle(self.cursor.y)),
                    steps,
                    cx,
                );
            }
            (Event::Zoom(steps), _) => self.zoom_at(self.pointer, steps, cx),
            (Event::Scroll(right, down), _) => {
                let [right, down] = [right, down].map(|notches| WHEEL_STEP * i32::from(notches));
                // A board that scrolls only sideways does so for an ordinary wheel too.
                if grid.rows == i32::from(self.size.height()) {
                    self.window.scroll_by(right + down, 0);
                } else {
                    self.window.scroll_by(right, down);
                }
            }
            (Event::Press(button, point), _) => {
                self.drag = self.grab(button, point, is_handle);
                self.point_at(point);
            }
            (Event::Pointer(point) | Event::ShiftPress(point), _) => self.point_at(point),
            (Event::Grab(point), _) => self.drag = Some(Drag::Fingers(grid.place_at(point))),
            (Event::Pan(point, spread), _) => {
                if let Some(Drag::Fingers(held)) = self.drag {
                    self.zoom_by(spread, cx);
                    self.window.pin(held, point);
                }
            }
            (Event::Release(..), _) => self.drag = None,
            _ => {}
        }
    }

    /// Whether the button that is down has turned out to be dragging the board.
    pub(crate) fn is_dragged(&self) -> bool {
        matches!(self.drag, Some(Drag::Board { has_moved: true, .. }))
    }

    fn grab(&self, button: Button, point: Point, is_handle: impl Fn(Cell) -> bool) -> Option<Drag> {
        if !self.is_cut() || button == Button::Right {
            return None;
        }
        if self.map.get().contains(point) {
            return Some(Drag::Map);
        }
        let held = self.window.grid().board_point(point)?;
        let may_drag = button == Button::Middle || is_handle(self.spot(point)?.cell());
        may_drag.then_some(Drag::Board { held, from: point, has_moved: false })
    }

    fn point_at(&mut self, point: Point) {
        self.pointer = Some(point);
        let grid = self.window.grid();
        match &mut self.drag {
            Some(Drag::Board { held, from, has_moved }) => {
                let distance = ((point.x - from.x) / 2.0).hypot(point.y - from.y) / grid.size;
                *has_moved |= distance >= DRAG_FROM;
                if *has_moved {
                    self.window.pin(*held, point);
                    return;
                }
            }
            Some(Drag::Map) => {
                let map = self.map.get();
                let x = (point.x - map.x) / map.width * f32::from(self.size.width());
                let y = (point.y - map.y) / map.height * f32::from(self.size.height());
                self.window.pin((x, y), grid.rect.centre());
                return;
            }
            Some(Drag::Fingers(_)) | None => {}
        }
        if let Some(spot) = self.spot(point) {
            self.cursor = spot.cell();
            self.is_cursor_keyed = false;
        }
    }

    /// Zooms so that what is at `point` stays there, or else what is in the middle.
    fn zoom_at(&mut self, point: Option<Point>, steps: i8, cx: &mut Context) {
        if cx.viewport.is_coarse() {
            cx.notify("A terminal's cells have one size. Change its font to zoom.");
            return;
        }
        let grid = self.window.grid();
        let point = point.filter(|&point| grid.rect.contains(point)).unwrap_or(grid.rect.centre());
        let before = self.zoom;
        self.zoom_by(ZOOM_STEP.powi(steps.into()), cx);
        if steps < 0 && self.is_cut() && self.zoom >= before {
            cx.notify("The cells are as small as their numbers allow.");
        }
        if let Some(held) = grid.board_point(point) {
            self.window.pin(held, point);
        }
    }

    fn zoom_by(&mut self, factor: f32, cx: &Context) {
        let usual = self.usual_tile.get();
        let largest = (Self::LARGEST_TILE / usual).max(1.0);
        // Only a board that is cut off at its usual size can be made smaller than usual.
        let smallest = if self.zoom > 1.0 {
            1.0
        } else if self.is_cut() {
            cx.viewport.tile_size(0.0, true) / usual
        } else {
            self.zoom
        };
        self.zoom = (self.zoom * factor).min(largest).max(smallest);
    }

    fn move_cursor(&mut self, right: i32, down: i32) {
        let moved = |from: u16, by: i32, side: u16| {
            (i32::from(from) + by).clamp(0, i32::from(side) - 1) as u16
        };
        let x = moved(self.cursor.x, right, self.size.width());
        let y = moved(self.cursor.y, down, self.size.height());
        self.put_cursor(Cell::new(x, y));
        self.is_cursor_keyed = true;
    }
}

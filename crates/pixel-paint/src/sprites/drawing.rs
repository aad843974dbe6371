//! What each sprite looks like.

use std::f32::consts::TAU;

use game_shell::scene::{Mood, Piece, Rgb, Role, Theme, Tile};

use super::kind::{SpriteKind, corner, gap};
use super::pen::{Outline, Pen, arc, circle, rounded, square};
use crate::colour::{BLACK, INK, WHITE};
use crate::path::{Position, lines};

const SKIN: Rgb = Rgb(255, 200, 87);
const CENTRE: Position = (0.5, 0.5);

pub(super) fn draw(kind: SpriteKind, side: i32, theme: Theme) -> Vec<u32> {
    let pen = Pen::new(side);
    let (gap, radius) =
        if theme.is_bevelled() { (0.0, 0.0) } else { (pen.px(gap(side)), pen.px(corner(side))) };
    // A quadratic corner looks tighter than a circular one of the same radius.
    let mut drawing = Drawing { pen, theme, gap, radius: 1.2 * radius };
    match kind {
        SpriteKind::Tile(tile) => drawing.tile(tile),
        SpriteKind::Pointer => drawing.pointer(),
    }
    drawing.pen.finish()
}

struct Drawing {
    pen: Pen,
    theme: Theme,
    gap: f32,
    radius: f32,
}

impl Drawing {
    fn colour(&self, role: Role) -> Rgb {
        self.theme.colour(role)
    }

    fn tile(&mut self, tile: Tile) {
        let [covered, open, bad] = [Role::Covered, Role::Open, Role::Bad].map(|r| self.colour(r));
        match tile {
            Tile::Pressed if self.theme.is_bevelled() => self.flat(open),
            Tile::Pressed => {
                self.flat(open);
                self.pen.fill(square(self.gap + 0.06, self.radius), open.mix(covered, 0.45));
            }
            Tile::Flag => {
                self.raised(covered);
                self.flag(bad);
            }
            Tile::Odds(percent) => {
                let (role, strength) = match percent {
                    0 => (Role::Good, 0.5),
                    1..25 => (Role::Good, 0.28),
                    25..50 => (Role::Warning, 0.3),
                    50..100 => (Role::Bad, 0.33),
                    100.. => (Role::Bad, 0.55),
                };
                self.raised(covered.mix(self.colour(role), strength));
            }
            Tile::Number(_) => self.flat(open),
            Tile::Mine if self.theme.is_bevelled() => {
                self.flat(open);
                self.mine();
            }
            Tile::Detonated if self.theme.is_bevelled() => {
                self.flat(Rgb(255, 0, 0));
                self.mine();
            }
            Tile::Covered | Tile::Mine => self.raised(covered),
            Tile::Detonated => self.flat(bad),
            Tile::WrongFlag => {
                self.raised(covered);
                self.flag(self.colour(Role::Warning));
                self.cross((0.67, 0.69), 0.11, bad, 0.08);
            }
            Tile::Pennant => self.flag(bad),
            Tile::Face(mood) => self.face(mood),
            Tile::Block(piece) => {
                self.block(self.colour(Role::Piece(piece)));
                if self.theme.is_patterned() {
                    self.pattern(piece);
                }
            }
            Tile::Garbage => self.block(self.colour(Role::Garbage)),
            Tile::Ghost(piece) => self.ghost(self.colour(Role::Piece(piece))),
            Tile::Advice(piece) => self.advice(self.colour(Role::Piece(piece))),
            _ => {}
        }
    }

    fn body(&self) -> Outline {
        square(self.gap, self.radius)
    }

    /// A tile that stands out, as a covered cell does.
    fn raised(&mut self, colour: Rgb) {
        if self.theme.is_bevelled() {
            self.pen.fill(self.body(), colour.mix(BLACK, 0.38));
            let Rgb(red, green, blue) = colour;
            let shine = if red.min(green).min(blue) > 160 { 1.0 } else { 0.55 };
            self.pen.fill(lines(&[(0.0, 1.0), (0.0, 0.0), (1.0, 0.0)]), colour.mix(WHITE, shine));
            self.pen.fill(square(self.pen.snap(0.11), 0.0), colour);
        } else {
            self.pen.fill(self.body(), colour.mix(BLACK, 0.3));
            self.pen.fill_shaded(self.top(0.05), colour.mix(WHITE, 0.045), colour.mix(BLACK, 0.1));
        }
    }

    fn block(&mut self, colour: Rgb) {
        if self.theme.is_bevelled() {
            return self.raised(colour);
        }
        self.pen.fill(self.body(), colour.mix(BLACK, 0.2));
        self.pen.fill(self.top(0.12), colour);
        if !self.theme.is_patterned() {
            let margin = self.gap + self.pen.snap(0.09);
            let corner = (margin, self.gap + self.pen.snap(0.06));
            let gloss = rounded(corner, (1.0 - margin, self.pen.snap(0.36)), 0.6 * self.radius);
            self.pen.fill_shaded(gloss, colour.mix(WHITE, 0.36), colour.mix(WHITE, 0.06));
        }
    }

    /// The body without a lip of this height along its bottom.
    fn top(&self, lip: f32) -> Outline {
        let (near, far) = (self.gap, 1.0 - self.gap);
        rounded((near, near), (far, far - self.pen.snap(lip)), self.radius)
    }

    /// A cell that has been opened.
    fn flat(&mut self, colour: Rgb) {
        if self.theme.is_bevelled() {
            let line = self.pen.snap(0.03);
            self.pen.fill(self.body(), self.colour(Role::Garbage));
            self.pen.fill(rounded((line, line), (1.0, 1.0), 0.0), colour);
        } else {
            self.pen.fill(self.body(), colour);
        }
    }

    fn flag(&mut self, cloth: Rgb) {
        let [left, width, top, foot] = [0.31, 0.06, 0.2, 0.78].map(|length| self.pen.snap(length));
        let right = left + width;
        let pole = self.colour(Role::Text);
        self.pen.fill(lines(&[(right, top), (0.8, top + 0.17), (right, top + 0.34)]), cloth);
        self.pen.fill(rounded((left, top), (right, foot), 0.0), pole);
        if self.theme.is_bevelled() {
            let spread = self.pen.snap(0.12);
            let base = rounded((left - spread, foot - 2.0 * width), (right + spread, foot), 0.0);
            self.pen.fill(base, pole);
        }
    }

    fn mine(&mut self) {
        for spike in 0..8_u8 {
            let (sin, cos) = (f32::from(spike) * TAU / 8.0).sin_cos();
            let length = if spike % 2 == 0 { 0.31 } else { 0.28 };
            self.pen.stroke(
                lines(&[CENTRE, (0.5 + length * cos, 0.5 + length * sin)]),
                BLACK,
                0.07,
            );
        }
        self.pen.fill(circle(CENTRE, 0.24), BLACK);
        self.pen.fill(circle((0.43, 0.43), 0.06), WHITE);
    }

    fn cross(&mut self, (x, y): Position, reach: f32, colour: Rgb, width: f32) {
        for slope in [reach, -reach] {
            self.pen.stroke(
                lines(&[(x - reach, y - slope), (x + reach, y + slope)]),
                colour,
                width,
            );
        }
    }

    fn face(&mut self, mood: Mood) {
        const EYES: [Position; 2] = [(0.36, 0.41), (0.64, 0.41)];
        if self.theme.is_bevelled() {
            self.pen.fill(circle(CENTRE, 0.47), BLACK);
            self.pen.fill(circle(CENTRE, 0.435), Rgb(255, 235, 0));
        } else {
            self.pen.fill(circle(CENTRE, 0.46), SKIN);
        }
        for (x, y) in EYES {
            match mood {
                Mood::Pressing => self.pen.fill(circle((x, y - 0.02), 0.07), INK),
                Mood::Won => self.pen.fill(rounded((x - 0.12, 0.33), (x + 0.12, 0.52), 0.09), INK),
                Mood::Lost => self.cross((x, y), 0.06, INK, 0.045),
                _ => self.pen.fill(circle((x, y), 0.055), INK),
            }
        }
        if mood == Mood::Won {
            self.pen.stroke(lines(&[(0.12, 0.35), (0.88, 0.35)]), INK, 0.05);
        }
        let mouth = match mood {
            Mood::Pressing => circle((0.5, 0.68), 0.08),
            Mood::Lost => arc((0.33, 0.73), (0.5, 0.56), (0.67, 0.73)),
            _ => arc((0.3, 0.62), (0.5, 0.84), (0.7, 0.62)),
        };
        self.pen.stroke(mouth, INK, 0.055);
    }

    /// A sign that tells pieces apart without their colours.
    fn pattern(&mut self, piece: Piece) {
        let (near, middle, far) = (0.3, 0.48, 0.66);
        let (left, right) = (0.32, 0.68);
        let mut line = |positions: &[Position]| self.pen.stroke(lines(positions), BLACK, 0.11);
        match piece {
            Piece::I => line(&[(left, middle), (right, middle)]),
            Piece::S => line(&[(left, far), (right, near)]),
            Piece::T => {
                line(&[(left, middle), (right, middle)]);
                line(&[(0.5, near), (0.5, far)]);
            }
            Piece::Z => self.pen.fill(lines(&[(0.27, 0.68), (0.5, 0.26), (0.73, 0.68)]), BLACK),
            Piece::O => self.pen.stroke(circle((0.5, middle), 0.18), BLACK, 0.09),
            Piece::J => self.pen.fill(circle((0.5, middle), 0.13), BLACK),
            Piece::L => {
                line(&[(0.37, near), (0.37, far)]);
                line(&[(0.63, near), (0.63, far)]);
            }
        }
    }

    fn ghost(&mut self, colour: Rgb) {
        let width = self.pen.snap(0.06);
        let edge = square(self.gap + width / 2.0, 0.9 * self.radius);
        self.pen.fill_translucent(edge.clone(), colour, 0.13);
        self.pen.stroke(edge, colour, width);
    }

    /// A diamond, which no ghost can be taken for.
    fn advice(&mut self, colour: Rgb) {
        self.pen.fill_translucent(self.body(), colour, 0.22);
        let diamond = [(0.5, 0.26), (0.74, 0.5), (0.5, 0.74), (0.26, 0.5)];
        self.pen.fill(lines(&diamond), colour);
    }

    fn pointer(&mut self) {
        let arrow = [
            (0.05, 0.05),
            (0.05, 0.8),
            (0.24, 0.63),
            (0.37, 0.93),
            (0.5, 0.87),
            (0.37, 0.58),
            (0.61, 0.57),
            (0.05, 0.05),
        ];
        self.pen.fill(lines(&arrow), WHITE);
        self.pen.stroke(lines(&arrow), BLACK, 0.06);
    }
}

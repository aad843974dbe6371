//! Sparks and attacks, which fly over the screen but never over a well.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use game_shell::scene::{Motion, Node, Point, Rgb, Tile, Tiles};

use crate::area::Area;
use crate::colour::{WHITE, ink_on};
use crate::draw_list::DrawList;
use crate::font::{Face, Font};
use crate::path::Position;
use crate::tiles::Grid;

/// The share of an attack's time that it spends in the air. In the rest it bursts.
const FLIGHT: f32 = 0.8;

/// The areas that nothing may fly over.
struct Wells(Vec<Area>);

impl Wells {
    /// A square around `centre` that reaches `wanted` pixels to each side, or as far as it may.
    fn square(&self, (x, y): Position, wanted: f32) -> Area {
        let (x, y) = (x.round() as i32, y.round() as i32);
        let distance = |well: &Area| {
            (well.left - x).max(x - well.right).max(well.top - y).max(y - well.bottom).max(0)
        };
        let reach = self.0.iter().map(distance).fold(wanted.round() as i32, i32::min);
        Area::new(x, y, 0, 0).inset(-reach)
    }
}

impl DrawList<'_> {
    /// Draws what flies from the grids among `nodes`, over all that has been drawn.
    pub(crate) fn flights(&mut self, nodes: &[Node], now: u64) {
        let grids = || {
            nodes.iter().filter_map(|node| match node {
                Node::Tiles(tiles) => Some(tiles),
                _ => None,
            })
        };
        if grids().all(|tiles| tiles.effects.is_empty()) {
            return;
        }
        let is_well = |it: &&Tiles| !it.effects.is_empty() || it.tiles.contains(&Tile::Empty);
        let wells = Wells(grids().filter(is_well).map(|tiles| self.grid(tiles).area).collect());
        for tiles in grids() {
            let grid = self.grid(tiles);
            for effect in tiles.effects.iter().filter(|effect| effect.progress(now) < 1.0) {
                let progress = effect.progress(now);
                match effect.motion {
                    Motion::Sparks { ref rows, role, strength, .. } => {
                        let burst =
                            Burst { colour: self.colour(role), strength, seed: effect.start };
                        for &row in rows {
                            self.sparks(&wells, grid, row, burst, progress);
                        }
                    }
                    Motion::Attack { from, to, lines, role, .. } => {
                        self.attack(&wells, [from, to], lines, self.colour(role), progress);
                    }
                    _ => {}
                }
            }
        }
    }

    fn sparks(&mut self, wells: &Wells, grid: Grid, row: i32, burst: Burst, progress: f32) {
        let strip = grid.row(row);
        let side = grid.side as f32;
        let strength = f32::from(burst.strength.clamp(1, 4));
        let flown = 1.0 - (1.0 - progress).powi(3);
        for index in 0..8 + 4 * strength as u8 {
            let chances = FixedState::default().hash_one((burst.seed, row, index)).to_le_bytes();
            let [speed, rise, size, height, pallor, ..] = chances.map(|it| f32::from(it) / 255.0);
            let (edge, outward) =
                if index % 2 == 0 { (strip.left, -1.0) } else { (strip.right, 1.0) };
            let x = edge as f32 + outward * side * (0.2 + flown * speed * (1.5 + 0.7 * strength));
            let fall = 1.6 * progress * progress - flown * (rise - 0.25) * (1.2 + 0.5 * strength);
            let y = strip.top as f32 + side * (height + fall);
            let reach = side * (0.06 + 0.1 * size) * (1.0 - 0.5 * progress);
            let spark = wells.square((x, y), reach.max(1.0));
            let colour = burst.colour.mix(WHITE, 0.7 * pallor * pallor);
            self.rounded_box(spark, spark.width() / 3, colour, (2.0 - 2.0 * progress).min(1.0));
        }
    }

    fn attack(&mut self, wells: &Wells, ends: [Point; 2], lines: u8, colour: Rgb, progress: f32) {
        let [from, to] = ends.map(|end| (end.x * self.column, 2.0 * end.y * self.column));
        let length = (to.0 - from.0).hypot(to.1 - from.1);
        let place = |share: f32| {
            let lift = length * share * (1.0 - share);
            (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share - lift)
        };
        let flown = (progress / FLIGHT).min(1.0);
        let left_over = ((1.0 - progress) / (1.0 - FLIGHT)).min(1.0);

        let dots = (length / (1.3 * self.column)).clamp(1.0, 200.0) as u8;
        for share in (0..dots).map(|dot| f32::from(dot) / f32::from(dots)).filter(|&it| it < flown)
        {
            let dot = wells.square(place(share), 0.2 * self.column);
            self.rounded_box(dot, dot.width(), colour, left_over * (1.0 - 0.7 * (flown - share)));
        }

        let radius = (1.4 + 0.1 * f32::from(lines.min(8))) * self.column;
        let ball = wells.square(place(flown), radius * left_over);
        let halo = wells.square(place(flown), 2.2 * radius);
        self.glow(ball, ball.width(), ball.left - halo.left, colour, 0.6 * left_over);
        self.rounded_box(ball, ball.width(), colour, 1.0);
        // The ball is smaller beside a well, and too small for its number.
        if ball.width() as f32 > 1.5 * radius {
            let font = Font::new(Face::Heavy, if lines < 10 { 0.9 } else { 0.7 } * radius);
            self.centred_text(ball, &format!("+{lines}"), font, ink_on(colour));
        }
    }
}

/// What the sparks of one clear have in common.
#[derive(Clone, Copy)]
struct Burst {
    colour: Rgb,
    strength: u8,
    /// The same seed sends each spark the same way in every frame.
    seed: u64,
}

#[cfg(test)]
mod tests {
    use game_shell::scene::Theme;

    use super::*;
    use crate::mask_cache::Masks;

    #[test]
    fn what_flies_is_seen_but_never_over_a_well() {
        let wells = Wells(vec![Area::new(100, 100, 200, 400), Area::new(500, 100, 200, 400)]);
        let grid = Grid { area: wells.0[0], side: 20 };
        let burst = Burst { colour: WHITE, strength: 4, seed: 1 };
        // It starts at the far side of one well, and so must cross both.
        let ends = [Point { x: 9.0, y: 22.0 }, Point { x: 71.0, y: 20.0 }];
        for progress in (1..50).map(|step| step as f32 / 50.0) {
            let mut list = DrawList {
                commands: &mut Vec::new(),
                masks: &mut Masks::default(),
                theme: Theme::Dark,
                column: 10.0,
                clip: Area::new(0, 0, 800, 600),
            };
            list.sparks(&wells, grid, 18, burst, progress);
            let sparks = list.commands.len();
            list.attack(&wells, ends, 12, WHITE, progress);
            assert!(sparks > 0 && list.commands.len() > sparks, "nothing shows at {progress}");
            for command in list.commands {
                let is_clear = |&well: &Area| command.clip.intersection(well).is_empty();
                assert!(wells.0.iter().all(is_clear), "{:?} at {progress}", command.clip);
            }
        }
    }
}

//! The edges beyond which a board goes on.

use game_shell::scene::{Edges, Icon, Role};

use super::grid::Grid;
use crate::area::Area;
use crate::colour::ink_on;
use crate::command::Shape;
use crate::draw_list::DrawList;

impl DrawList<'_> {
    pub(super) fn cut_edges(&mut self, grid: Grid, cut: Edges) {
        let Area { left, top, right, bottom } = grid.area;
        let upright = |x| Area { left: x, right: x + 1, top, bottom };
        let level = |y| Area { top: y, bottom: y + 1, left, right };
        let edges = [
            (cut.left, upright(left), (-1, 0), Icon::ChevronLeft),
            (cut.right, upright(right - 1), (1, 0), Icon::ChevronRight),
            (cut.top, level(top), (0, -1), Icon::ChevronUp),
            (cut.bottom, level(bottom - 1), (0, 1), Icon::ChevronDown),
        ];
        for (is_cut, edge, outward, chevron) in edges {
            if is_cut {
                self.cut_edge(edge, outward, chevron, grid.side);
            }
        }
    }

    /// `edge` is the outermost line of the tiles' pixels. Only the fade lies on the tiles, and it
    /// ends before their numbers start.
    fn cut_edge(&mut self, edge: Area, (across, down): (i32, i32), chevron: Icon, side: i32) {
        let accent = self.colour(Role::Accent);
        let mut fade = |length: i32, direction: i32, role: Role, opacity: f32| {
            for step in 0..length {
                let out = direction * step + direction.max(0);
                let strength = opacity * (1.0 - step as f32 / length as f32);
                let colour = self.colour(role);
                self.push(edge.moved(across * out, down * out), Shape::Fill(colour), strength);
            }
        };
        fade(side / 5, -1, Role::Panel, 0.9);
        fade((side / 3).min(8), 1, Role::Accent, 0.3);

        let thickness = 2 * self.px(0.6);
        let tab = if across == 0 {
            edge.middle(3 * thickness, thickness)
        } else {
            edge.middle(thickness, 3 * thickness)
        };
        let out = thickness / 2 + 1;
        let tab = tab.moved(across * out, down * out);
        self.rounded_box(tab, thickness, accent, 1.0);
        self.icon(tab, chevron, thickness * 3 / 2, ink_on(accent), 1.0);
    }
}

//! Opponents of set strengths.

use alloc::vec::Vec;

use super::super::{Field, Placement, View};
use super::Bot;
use crate::Rng;
use crate::blocks::{Point, Pose, Spin};

/// With a higher stack, or more holes, a weak level takes care instead of slipping.
const CARELESS_HEIGHT: usize = 9;
const CARELESS_HOLES: usize = 3;
/// Under such a stack it also looks at least this far, and thinks at least this long.
const CAREFUL_PREVIEWS: usize = 2;
const CAREFUL_STEPS: u32 = 4;
/// The most holes that one slip makes.
const HOLES_A_SLIP: usize = 2;

/// How well and how fast a bot plays.
///
/// ```
/// use game_core::Rng;
/// use game_core::blocks::Piece;
/// use game_core::blocks::engine::{Bot, Field, Level, View};
///
/// let view = View::new(Field::EMPTY, Piece::ALL);
/// let placement = Level::ALL[0].choose(&mut Bot::new(), &view, &mut Rng::new(1));
/// assert!(view.allows(placement.unwrap()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// What to call it.
    pub name: &'static str,
    /// The time that it should be made to take over each piece.
    pub piece_ms: u32,
    /// How long it thinks about each piece.
    pub steps: u32,
    /// How many previews it looks at.
    pub(super) previews: usize,
    /// How often in a hundred pieces it slips: a column off, or turned the wrong way.
    pub(super) slips: u32,
    /// Whether it thinks of tucks and spins.
    pub(super) tucks: bool,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[
        Self { name: "Beginner", piece_ms: 2500, steps: 0, previews: 0, slips: 45, tucks: false },
        Self { name: "Casual", piece_ms: 1500, steps: 0, previews: 1, slips: 15, tucks: false },
        Self { name: "Skilled", piece_ms: 900, steps: 4, previews: 2, slips: 4, tucks: true },
        Self { name: "Expert", piece_ms: 550, steps: 30, previews: 4, slips: 0, tucks: true },
        Self { name: "Master", piece_ms: 330, steps: 300, previews: 5, slips: 0, tucks: true },
        Self { name: "Machine", piece_ms: 120, steps: 1500, previews: 5, slips: 0, tucks: true },
    ];

    /// The placement that `bot` makes at this level, or `None` if the piece cannot move.
    pub fn choose(self, bot: &mut Bot, view: &View, rng: &mut Rng) -> Option<Placement> {
        let is_in_trouble = view.field.stack_height() > CARELESS_HEIGHT;
        let (previews, steps) = if is_in_trouble {
            (self.previews.max(CAREFUL_PREVIEWS), self.steps.max(CAREFUL_STEPS))
        } else {
            (self.previews, self.steps)
        };
        let mut view = view.clone();
        while view.queue.len() > previews + 1
            && let Some(unseen) = view.queue.pop()
        {
            view.bag = view.bag.before(unseen);
        }
        bot.see(&view);
        bot.think(steps);
        let choices: Vec<_> = bot.choices().iter().map(|choice| choice.placement).collect();
        let field = &view.field;
        let drops = || choices.iter().copied().filter(|&it| is_plain_drop(field, it));
        let best = *choices.first()?;
        if is_in_trouble {
            return Some(best);
        }
        let meant = if self.tucks { best } else { drops().next().unwrap_or(best) };
        if rng.below(100) >= self.slips || holes(field) > CARELESS_HOLES {
            return Some(meant);
        }
        let is_mendable = |&slip: &Placement| {
            let mut after = *field;
            after.place(slip);
            holes(&after) <= holes(field) + HOLES_A_SLIP
        };
        let slips = drops().filter(|slip| is_slip(meant.pose, slip.pose));
        let mut slips: Vec<_> = slips.filter(is_mendable).collect();
        rng.shuffle(&mut slips);
        slips.pop().or(Some(meant))
    }
}

/// Whether one wrong key would lead to `made` instead of `meant`.
fn is_slip(meant: Pose, made: Pose) -> bool {
    let columns_off = meant.pivot.x.abs_diff(made.pivot.x);
    let is_turned = meant.orientation != made.orientation;
    meant.piece == made.piece && columns_off == u16::from(!is_turned)
}

fn is_plain_drop(field: &Field, Placement { pose, spin }: Placement) -> bool {
    spin == Spin::None && !pose.cells().into_iter().any(|cell| is_covered(field, cell))
}

fn is_covered(field: &Field, Point { x, y }: Point) -> bool {
    (y + 1..field.stack_height() as i16).any(|y| !field.is_free(Point::new(x, y)))
}

fn holes(field: &Field) -> usize {
    let mut roof = 0;
    let mut holes = 0;
    for row in (0..field.stack_height()).rev().map(|y| field.row(y)) {
        holes += u16::count_ones(roof & !row) as usize;
        roof |= row;
    }
    holes
}

//! An opener as something to build, and the bags that can build it.

use alloc::vec;
use alloc::vec::Vec;

use super::bag::deal;
use super::exercise::{Exercise, Goal};
use super::route::{Route, Stage, lock, mirrored};
use super::search::Tries;
use crate::Rng;
use crate::blocks::engine::{Field, Movement, Placement};
use crate::blocks::fumen::{Fumen, Page};
use crate::blocks::{Piece, Spin, Well};

const MOST_PIECES: usize = 28;
/// After this many bags that cannot build it, or this many tries in all, the fumen's own order is used.
const MOST_DEALS: usize = 300;
const TRIES_FOR_DEALS: u32 = 1_000_000;

/// An opener from a fumen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blueprint {
    pub(super) well: Well,
    /// The first is taught, and the others count too.
    pub(super) routes: Vec<Route>,
    /// Pieces that are known to build it.
    pub(super) order: Vec<Piece>,
}

/// Why a fumen is no opener to practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the cases")]
pub enum BlueprintError {
    #[error("the fumen places no piece, and its first page has no coloured blocks")]
    Empty,
    #[error("its {0} blocks do not make whole pieces; colour each piece, and leave the rest grey")]
    PartPiece(Piece),
    #[error("it takes {0} pieces, and an opener may have {MOST_PIECES} at most")]
    TooLong(usize),
    #[error("the piece on page {0} cannot get to its place")]
    Unreachable(usize),
    #[error("no bag was found that builds it; give a fumen that places one piece on each page")]
    NoBag,
}

impl Blueprint {
    /// What the pages place, for as long as each follows from the last. If they place nothing, it is the
    /// coloured blocks of the first page, to be built on its grey ones. Its search is bounded, at
    /// about a second.
    pub fn of_fumen(fumen: &Fumen) -> Result<Self, BlueprintError> {
        let places_pieces = fumen.pages().iter().any(|page| page.locked_piece().is_some());
        let mut blueprint = if places_pieces {
            Self::of_placements(fumen.pages())?
        } else {
            Self::of_picture(fumen.pages()[0].well())?
        };
        let pieces = blueprint.piece_count();
        if pieces > MOST_PIECES {
            return Err(BlueprintError::TooLong(pieces));
        }
        let (rng, tries) = (&mut Rng::new(0), &mut Tries::default());
        let built = if places_pieces {
            blueprint.with_queue(blueprint.order.clone(), tries)
        } else {
            (0..MOST_DEALS).find_map(|_| blueprint.with_queue(blueprint.bags(rng), tries))
        };
        blueprint.order = built.ok_or(BlueprintError::NoBag)?.queue;
        Ok(blueprint)
    }

    /// How many pieces it takes.
    pub fn piece_count(&self) -> usize {
        self.routes[0].piece_count()
    }

    fn of_placements(pages: &[Page]) -> Result<Self, BlueprintError> {
        let mut placed = (1..).zip(pages).filter(|(_, it)| it.locked_piece().is_some()).peekable();
        let mut start = placed.peek().ok_or(BlueprintError::Empty)?.1.well().clone();
        start.clear_rows();
        let mut well = start.clone();
        let mut stages = Vec::new();
        let mut poses = Vec::new();
        let mut order = Vec::new();
        for (number, page) in placed {
            let mut field = Field::of(&well).unwrap_or_default();
            let follows = order.is_empty() || Field::of(page.well()) == Some(field);
            let (Some(pose), true) = (page.locked_piece(), follows) else { break };
            let reachable = Movement::SRS.placements(&field, pose.piece).into_iter();
            let same = reachable.filter(|it| it.is_same(Placement { pose, spin: it.spin }));
            let placement =
                same.max_by_key(|it| it.spin).ok_or(BlueprintError::Unreachable(number))?;
            order.push(pose.piece);
            poses.push(pose);
            lock(&mut well, pose);
            if field.place(placement) > Some(0) {
                stages.push(Stage::of_poses(&poses, placement.spin == Spin::Full));
                poses.clear();
            }
        }
        stages.extend((!poses.is_empty()).then(|| Stage::of_poses(&poses, false)));
        Ok(Self { well: start, routes: vec![Route(stages)], order })
    }

    fn of_picture(picture: &Well) -> Result<Self, BlueprintError> {
        let stage = Stage::of_picture(picture, false);
        if stage.cells.is_empty() {
            return Err(BlueprintError::Empty);
        }
        if let Some(piece) =
            Piece::ALL.into_iter().find(|&it| !stage.cells_for(it).is_multiple_of(4))
        {
            return Err(BlueprintError::PartPiece(piece));
        }
        let mut well = picture.clone();
        stage.cells.iter().for_each(|&(cell, _)| well.set(cell, None));
        Ok(Self { well, routes: vec![Route(vec![stage])], order: Vec::new() })
    }

    /// The exercise for `seed`: either way round, with bags that can build it.
    pub fn exercise(&self, seed: u64) -> Option<Exercise> {
        let rng = &mut Rng::new(seed);
        let tries = &mut Tries(TRIES_FOR_DEALS);
        let dealt = (0..MOST_DEALS).find_map(|_| self.draw_within(rng, tries));
        dealt.or_else(|| self.with_queue(self.order.clone(), &mut Tries::default()))
    }

    /// One draw of a side and of bags. `None` if those cannot build it.
    pub(super) fn draw(&self, rng: &mut Rng) -> Option<Exercise> {
        self.draw_within(rng, &mut Tries::default())
    }

    fn draw_within(&self, rng: &mut Rng, tries: &mut Tries) -> Option<Exercise> {
        if rng.toss() {
            return self.with_queue(self.bags(rng), tries);
        }
        let routes = self.routes.iter().map(Route::mirrored).collect();
        let other_side = Self { well: mirrored(&self.well), routes, order: Vec::new() };
        other_side.with_queue(other_side.bags(rng), tries)
    }

    /// The pieces that it takes, as bags deal them.
    fn bags(&self, rng: &mut Rng) -> Vec<Piece> {
        let needs = |piece| self.routes[0].needs(piece);
        let mut queue = Vec::new();
        for bag in 0..Piece::ALL.map(needs).into_iter().max().unwrap_or_default() {
            queue.extend(deal(7, rng).into_iter().filter(|&piece| needs(piece) > bag));
        }
        queue
    }

    fn with_queue(&self, queue: Vec<Piece>, tries: &mut Tries) -> Option<Exercise> {
        let mut routes = self.routes.clone();
        if Field::of(&self.well) == Field::of(&mirrored(&self.well)) {
            routes.extend(self.routes.iter().map(Route::mirrored));
        }
        let unsolved = Exercise::unsolved(self.well.clone(), queue, Goal::Opener);
        Exercise { routes, ..unsolved }.solved_within(tries)
    }
}

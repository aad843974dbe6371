//! Making pages from play.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::page::{self, HEIGHT, Page, WIDTH};
use super::{Fumen, FumenError, Quiz};
use crate::Game;
use crate::blocks::{Block, Blocks, Event, Piece, Player, Pose, SetUp, Side, Well};
use crate::replay::Replay;

/// Far fewer than a comment can hold.
const MOST_IN_A_QUIZ: usize = 1000;

impl Fumen {
    /// A page for each of `placements`, made in turn from `well` with full rows clearing in between.
    /// With no placements, the one page shows the well.
    pub fn from_placements(well: &Well, placements: &[Pose]) -> Result<Self, FumenError> {
        let mut pages = Vec::new();
        let mut well = well.clone();
        for &pose in placements {
            place(&mut pages, &mut well, pose)?;
        }
        Self::or_well(pages, &well)
    }

    /// A page for each piece that the player locked and did not take back. Garbage shows where it rose.
    ///
    /// ```
    /// use game_core::blocks::{Action, Blocks, Config, Control, Mode, fumen::Fumen};
    /// use game_core::Recorder;
    ///
    /// let mut recorder = Recorder::<Blocks>::new(Config::modern(Mode::Zen), 7);
    /// recorder.play(100, Action::Tap(Control::HardDrop));
    /// recorder.play(200, Action::Tap(Control::HardDrop));
    /// assert_eq!(Fumen::from_replay(recorder.replay())?.pages().len(), 2);
    /// # Ok::<(), game_core::blocks::fumen::FumenError>(())
    /// ```
    pub fn from_replay(replay: &Replay<Blocks>) -> Result<Self, FumenError> {
        let mut game = Blocks::new(replay.config(), replay.seed());
        let mut pages = Vec::new();
        let moves = replay.moves().iter().map(|made| (made.at, Some(&made.action)));
        for (at, action) in moves.chain([(replay.length(), None)]) {
            // The well changes between locks in ways that no event tells, so no step may pass two.
            while let Some(due) = game.next_deadline().filter(|&due| game.now() < due && due < at) {
                watch(&mut game, &mut pages, |game, tell| game.advance(due, tell))?;
            }
            watch(&mut game, &mut pages, |game, tell| game.advance(at, tell))?;
            if let Some(action) = action {
                watch(&mut game, &mut pages, |game, tell| game.apply(action, tell))?;
            }
        }
        pages.truncate(game.player().stats().pieces as usize);
        Self::or_well(pages, game.player().well())
    }

    /// One page with the well of `player`, and a quiz of the held piece and those that are known to come.
    pub fn from_position(player: &Player) -> Result<Self, FumenError> {
        let in_play = player.falling().map(|falling| falling.pose.piece);
        Self::of_quiz(
            player.well(),
            player.held(),
            in_play.into_iter().chain(player.known_pieces()),
        )
    }

    /// One page with the well of `set_up`, and a quiz of its pieces or else its rows to clear.
    pub fn from_set_up(set_up: &SetUp) -> Result<Self, FumenError> {
        if set_up.well.stack_height() > HEIGHT {
            return Err(FumenError::Height { page: 1 });
        }
        let mut fumen = match (set_up.hold, &set_up.queue[..]) {
            // A quiz cannot hold a piece while none is in play.
            (Some(held), []) => Self::of_quiz(&set_up.well, None, [held].into_iter())?,
            (hold, queue) => Self::of_quiz(&set_up.well, hold, queue.iter().copied())?,
        };
        if let (Some(lines), None) = (set_up.lines, fumen.pages[0].quiz()) {
            fumen.pages[0].set_comment(lines.to_string());
        }
        Ok(fumen)
    }

    fn of_quiz(
        well: &Well,
        hold: Option<Piece>,
        queue: impl Iterator<Item = Piece>,
    ) -> Result<Self, FumenError> {
        let mut page = show(well, None, 1)?;
        page.set_comment(Quiz::new(hold, queue.take(MOST_IN_A_QUIZ).collect()).to_string());
        Ok(Self { pages: alloc::vec![page] })
    }

    fn or_well(mut pages: Vec<Page>, well: &Well) -> Result<Self, FumenError> {
        if pages.is_empty() {
            pages.push(show(well, None, 1)?);
        }
        Ok(Self { pages })
    }
}

/// Takes one step of the game, and adds a page for each piece that locks. The pages of pieces that
/// were taken back stay until then, as they may be brought back.
fn watch(
    game: &mut Blocks,
    pages: &mut Vec<Page>,
    step: impl FnOnce(&mut Blocks, &mut dyn FnMut(Event)),
) -> Result<(), FumenError> {
    let mut well = game.player().well().clone();
    let pieces = game.player().stats().pieces as usize;
    let mut locked = Vec::new();
    step(game, &mut |event| {
        if let Event::Locked(Side::Player, lock) = event {
            locked.push(lock.pose);
        }
    });
    if !locked.is_empty() {
        pages.truncate(pieces);
    }
    locked.into_iter().try_for_each(|pose| place(pages, &mut well, pose))
}

fn place(pages: &mut Vec<Page>, well: &mut Well, pose: Pose) -> Result<(), FumenError> {
    if pages.len() == Fumen::MAX_PAGES {
        return Err(FumenError::TooManyPages);
    }
    pages.push(show(well, Some(pose), pages.len() + 1)?);
    well.place(pose, Block::Piece(pose.piece));
    well.clear_rows();
    Ok(())
}

/// What a standard well hides above the fumen's rows is left out. What a taller one shows there is refused.
fn show(well: &Well, piece: Option<Pose>, number: usize) -> Result<Page, FumenError> {
    let size = well.size();
    let inside = |pose: &Pose| {
        let columns = 0..WIDTH as i16;
        let rows = 0..HEIGHT as i16;
        pose.cells().iter().all(|cell| columns.contains(&cell.x) && rows.contains(&cell.y))
    };
    let overflows = well.stack_height() > HEIGHT || piece.is_some_and(|pose| !inside(&pose));
    if usize::from(size.width()) != WIDTH {
        return Err(FumenError::Width(size.width()));
    } else if overflows && usize::from(size.height()) > HEIGHT {
        return Err(FumenError::Height { page: number });
    }
    let mut page = Page::blank();
    page.piece = piece.filter(inside);
    for point in (0..WIDTH * HEIGHT).map(page::point) {
        page.well.set(point, well.block(point));
    }
    Ok(page)
}

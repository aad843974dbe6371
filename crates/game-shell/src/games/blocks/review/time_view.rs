//! Where a sprint's time went: its splits, the hesitations, and the keys that were wasted.

use game_core::Millis;
use game_core::blocks::coach::{FaultGroup, Split, SprintAnalysis, Turn};
use game_core::blocks::{Blocks, Pose, Well, WellSize};

use super::state::ReviewScreen;
use crate::app::Context;
use crate::format::counted;
use crate::games::blocks::coach::words;
use crate::games::blocks::play::well;
use crate::library::{Manner, Setup};
use crate::scene::{Align, Extent, Rect, Role, Span, Tile};
use crate::ui::{
    Canvas, Card, Grid, Measures, Place, Space, Widget, WidgetExt, body, column, dim, label,
    paragraph, row, strong, text,
};

const WIDEST: f32 = 120.0;
const HESITATIONS_WIDTH: f32 = 24.0;
/// In fewer columns, the splits leave out their pieces.
const ROOM_FOR_PIECES: f32 = 72.0;
/// A fault's piece is drawn on this many rows of a well.
const TARGET_SIDES: (i32, i32) = (10, 4);

fn seconds(time: Millis) -> String {
    format!("{:.2} s", f64::from(time) / 1000.0)
}

/// The first `shown` cells of a row of the splits.
fn cells(cells: [Span; 5], shown: usize) -> impl Widget {
    row(Space::Tight)
        .sharing(cells.into_iter().take(shown).map(|it| text([it]).align(Align::Right)))
}

impl ReviewScreen {
    pub(super) fn time_view(&self, sprint: &SprintAnalysis, cx: &Context) -> impl Widget + use<> {
        let columns = if cx.viewport.extent.columns < ROOM_FOR_PIECES { 4 } else { 5 };
        let splits = splits_card(&sprint.splits, self.best_splits(cx), columns);
        let upper = if cx.viewport.is_handheld() {
            column(Space::Normal).fixed(splits).fixed(hesitations_card(sprint))
        } else {
            row(Space::Normal)
                .growing(splits)
                .fixed(hesitations_card(sprint).width(HESITATIONS_WIDTH))
        };
        let page = column(Space::Normal).fixed(upper).shrinking(faults_card(&sprint.faults, cx));
        page.width(WIDEST).placed(Place::Middle, Place::Start)
    }

    /// The timer at each line of the best run but this one.
    fn best_splits<'a>(&self, cx: &'a Context) -> &'a [Millis] {
        let setup = Setup::of::<Blocks>(self.replay.config());
        let ranking = cx.bests.ranking(&setup, Manner::Any);
        let other = ranking.and_then(|it| it.rival_of_start(self.replay.notes().started));
        other.map_or(&[], |run| &run.summary.standing.splits)
    }
}

fn splits_card(splits: &[Split], best: &[Millis], columns: usize) -> impl Widget + use<> {
    let line = |split: &Split| {
        // The best run's time at the end of a split that ends with this many lines.
        let best_at =
            |lines: u32| lines.checked_sub(1).map_or(Some(0), |it| best.get(it as usize).copied());
        let theirs = best_at(split.lines).zip(best_at(split.lines - Split::LINES));
        let gap = theirs.map(|(end, start)| f64::from(split.time) - f64::from(end - start));
        let gap = gap.map_or(dim("—"), |gap| {
            let role = if gap > 0.0 { Role::Bad } else { Role::Good };
            strong(format!("{:+.2}", gap / 1000.0).replace('-', "−"), role)
        });
        let [lines, pieces, faults] =
            [split.lines as usize, split.pieces, split.faults].map(|count| body(count.to_string()));
        cells([lines, strong(seconds(split.time), Role::Text), gap, faults, pieces], columns)
    };
    let heading = cells(["Lines", "Time", "Best", "Faults", "Pieces"].map(label), columns);
    let none = splits.is_empty().then(|| paragraph([dim("There is a split every ten lines.")]));
    let lines = column(Space::Tight).fixed(heading).optional(splits.iter().map(line)).all(none);
    Card::new(lines).title("Splits").snug()
}

fn hesitations_card(sprint: &SprintAnalysis) -> impl Widget + use<> {
    let line = |turn: &Turn| {
        let piece = turn.played.pose.piece;
        let name = [
            strong(piece.to_string(), Role::Piece(piece)),
            dim(format!(" piece {}", turn.piece + 1)),
        ];
        row(Space::Tight).growing(text(name)).fixed(text([strong(seconds(turn.time), Role::Text)]))
    };
    let usual = text([dim(format!("Usually {}", seconds(sprint.usual_time)))]);
    let none = sprint.hesitations.is_empty().then(|| paragraph([dim("No piece took twice that.")]));
    let lines = column(Space::Tight).fixed(usual).optional(sprint.hesitations.iter().map(line));
    Card::new(lines.all(none)).title("Hesitations").snug()
}

fn faults_card(faults: &[FaultGroup], cx: &Context) -> impl Widget + use<> {
    let keys = |name, keys: &[_], role| {
        let spelled =
            if keys.is_empty() { "no key".to_owned() } else { words::spell(keys, cx.settings()) };
        row(Space::Tight)
            .fixed(text([dim(name)]).width(9.0))
            .growing(paragraph([strong(spelled, role)]))
    };
    let line = |group: &FaultGroup| {
        let ways = column(Space::None)
            .fixed(keys("Pressed", &group.pressed, Role::Warning))
            .fixed(keys("Shortest", &group.fewest, Role::Good));
        let times = text([body(counted(group.turns.len(), "time"))]).align(Align::Right);
        let wasted = text([dim(counted(group.wasted, "extra key"))]).align(Align::Right);
        let (piece, counts) = (
            row(Space::Wide).fixed(Target(group.target)),
            column(Space::None).fixed(times).fixed(wasted),
        );
        if cx.viewport.is_handheld() {
            column(Space::Hair).fixed(piece.growing(counts)).fixed(ways)
        } else {
            piece.growing(ways).fixed(counts)
        }
    };
    let none = faults.is_empty().then(|| paragraph([dim("Every piece took the fewest keys.")]));
    Card::new(column(Space::Tight).optional(faults.iter().map(line)).all(none))
        .title("Finesse faults")
}

/// A piece where it was to go, on the floor of an empty well.
struct Target(Pose);

impl Target {
    fn tile_size(measures: &Measures) -> f32 {
        measures.viewport.tile_size(0.6, false)
    }
}

impl Widget for Target {
    fn measure(&self, _: Extent, measures: &Measures) -> Extent {
        let (size, (columns, rows)) = (Self::tile_size(measures), TARGET_SIDES);
        Extent { columns: 2.0 * size * columns as f32, rows: size * rows as f32 }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let size = Self::tile_size(&canvas.measures);
        let mut grid = Grid::fit(canvas.measures.viewport, rect, size, TARGET_SIDES);
        grid.origin.1 = 1 - grid.rows;
        let piece = [(self.0, Tile::Block(self.0.piece))];
        let mut tiles = well::tiles(&Well::new(WellSize::STANDARD), &piece, &grid);
        tiles.cut.top = false;
        canvas.tiles(tiles);
    }
}

//! How a falling-block exercise looks.

use game_core::Millis;
use game_core::blocks::engine::{Field, Placement};
use game_core::blocks::training::{Attempt, Exercise, Flaw, Goal, Miss, Mistake, Standing};
use game_core::blocks::{Control, Piece, Point, Pose};

use super::making::Help;
use super::words;
use crate::app::{Context, Frame};
use crate::format;
use crate::games::blocks::keys::{Command, USUAL};
use crate::games::blocks::play::effects::tile_at;
use crate::games::blocks::play::{WellView, panels, well};
use crate::scene::{Align, Extent, Icon, Rect, Region, RegionKind, Role, Tile, TileAt, Tiles};
use crate::ui::{
    Badge, Canvas, Card, Element, Grid, Hint, Measures, Place, Responsive, Space, Target, Widget,
    WidgetExt, body, cap_spans, chip, column, dim, empty, paragraph, row, strong, text, wrap,
};

pub(super) const HELP_LEVELS: [(&str, Help); 3] =
    [("Whole shape", Help::WholeShape), ("This piece", Help::ThisPiece), ("None", Help::None)];

const HEADROOM: f32 = 1.0;
const HAND_WIDTH: f32 = 10.0;
const PHONE_HAND: f32 = 7.5;
/// The rows that an upright phone keeps in sight for the words.
const PHONE_WORDS: f32 = 7.5;
const LEAST_SIDE: f32 = 24.0;
const WIDEST_SIDE: f32 = 44.0;

#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub(super) exercise: &'a Exercise,
    pub(super) attempt: &'a Attempt,
    pub(super) standing: &'a Standing,
    pub(super) well: &'a WellView,
    /// What a lesson says.
    pub(super) words: Option<&'a str>,
    pub(super) help: Option<Help>,
    /// For the next move of the line, or for the better move.
    pub(super) keys: &'a [Control],
    /// Whether the first try was right.
    pub(super) was_right: bool,
}

impl<'a> Shown<'a> {
    pub(super) fn view(self, frame: Frame<'a>, cx: &'a Context) -> Element<'a> {
        let body = Responsive::scrolling(move |room: Extent, measures: &Measures| {
            // A waiting piece reaches over the top of the well, where a window has its first line.
            let headroom = if measures.is_coarse() { 0.0 } else { HEADROOM };
            let room = Extent { rows: room.rows - headroom, ..room };
            let hands = 2.0 * HAND_WIDTH + 3.0 * measures.space(Space::Normal).columns;
            let for_well = Extent { columns: room.columns - hands - LEAST_SIDE, ..room };
            let size = self.well(cx.now()).measure(for_well, measures);
            let side = column(Space::Normal)
                .fixed(self.card(frame.time, &frame.onward, cx))
                .optional(self.help_chips())
                .growing((frame.aside)());
            let (held, previews) = match self.standing {
                Standing::UnderWay(_) => {
                    (self.attempt.held(), self.attempt.previews().map(Some).collect())
                }
                _ => (None, Vec::new()),
            };
            let is_spent = !self.attempt.game().player().can_hold();
            let hold =
                self.exercise.can_hold().then(|| panels::pieces("Hold", vec![held], is_spent));
            let next = panels::pieces("Next", previews, false);
            if measures.is_handheld() {
                let hands = column(Space::Tight).all(hold).shrinking(next).width(PHONE_HAND);
                let words = column(Space::Tight)
                    .fixed(self.card(frame.time, &frame.onward, cx))
                    .optional(self.help_chips());
                return self.on_phone(hands, words, room, measures, cx);
            }
            row(Space::Normal)
                .fixed(hold.width(HAND_WIDTH).placed(Place::Fill, Place::Start))
                .fixed(self.well(cx.now()).width(size.columns).placed(Place::Fill, Place::Start))
                .fixed(next.width(HAND_WIDTH).placed(Place::Fill, Place::Start))
                .shrinking(side.width(WIDEST_SIDE))
                .height(room.rows)
                .placed(Place::Middle, Place::End)
                .boxed()
        });
        body.boxed()
    }

    /// The words stand under the well, or beside it where the phone is held sideways.
    fn on_phone(
        self,
        hands: impl Widget + 'a,
        words: impl Widget + 'a,
        room: Extent,
        measures: &Measures,
        cx: &Context,
    ) -> Element<'a> {
        let rows = if measures.is_sideways() { room.rows } else { room.rows - PHONE_WORDS };
        let well = row(Space::Tight)
            .shrinking(self.well(cx.now()).placed(Place::Start, Place::End))
            .fixed(hands.placed(Place::Start, Place::Start))
            .height(rows);
        let well = column(Space::None).fixed(empty().height(HEADROOM)).fixed(well);
        if measures.is_sideways() {
            return row(Space::Tight).fixed(well).growing(words).boxed();
        }
        column(Space::Tight).fixed(well.placed(Place::Middle, Place::Start)).fixed(words).boxed()
    }

    /// Whether the places are part of the task, and so are shown whatever the help.
    fn has_targets(self) -> bool {
        matches!(self.exercise.goal(), Goal::Targets | Goal::Finesse)
    }

    fn well(self, now: u64) -> impl Widget + 'a {
        let rules = &self.attempt.game().config().rules;
        well::frame(rules, move |mut grid: Grid, _: Rect, canvas: &mut Canvas| {
            grid.scroll_to((0, i32::MAX), well::sides(rules));
            let grid = well::from_floor(grid, rules, canvas);
            let mut tiles = if let Standing::Missed(miss) = self.standing {
                tiles_of_miss(miss, &grid)
            } else if let (Standing::Reached, Some(mistake), [made]) =
                (self.standing, self.exercise.mistake(), self.attempt.moves())
            {
                tiles_of_mend(mistake, made.placement.pose, &grid)
            } else {
                let player = self.attempt.game().player();
                let mut tiles = well::tiles(player.well(), &self.pieces(), &grid);
                tiles.effects = self.well.effects(&grid, now);
                tiles
            };
            let mut line = match self.exercise.goal() {
                Goal::Flat(height) => free_in_row(height.into(), &tiles, &grid),
                _ => Vec::new(),
            };
            // A tile that is lower than a line of text can only be coloured.
            if grid.size < 1.0 && !line.is_empty() {
                let line = std::mem::take(&mut line);
                tiles.regions.push(Region {
                    tiles: line,
                    kind: RegionKind::Wash,
                    role: Role::Warning,
                });
            }
            canvas.tiles(tiles);
            for at in line {
                let (width, height) = (2.0 * grid.size, grid.size);
                let (left, top) = (at.column as f32 * width, at.row as f32 * height);
                let rect = Rect::new(grid.rect.x + left, grid.rect.y + top, width, height);
                text([strong("--", Role::Warning)]).align(Align::Centre).draw(rect, canvas);
            }
        })
    }

    /// The help, the ghost and the piece in play.
    fn pieces(self) -> Vec<(Pose, Tile)> {
        let player = self.attempt.game().player();
        let (Standing::UnderWay(line), false) = (self.standing, self.attempt.is_over()) else {
            return Vec::new();
        };
        let shown = match self.help {
            _ if self.has_targets() => 1,
            Some(Help::WholeShape) => {
                until_a_clear(line, Field::of(player.well()).unwrap_or_default())
            }
            Some(Help::ThisPiece) => 1,
            _ => 0,
        };
        let help = line.iter().take(shown).map(|it| (it.pose, Tile::Advice(it.pose.piece)));
        let ghost = player.landing().map(|pose| (pose, Tile::Ghost(pose.piece)));
        let falling = player.falling().map(|it| (it.pose, Tile::Block(it.pose.piece)));
        help.chain(ghost).chain(falling).collect()
    }

    fn card(self, time: Option<Millis>, onward: &Hint, cx: &Context) -> impl Widget + use<> {
        let goal = self.exercise.goal();
        let looking_back = self.exercise.mistake().map(words::of_mistake).unwrap_or_default();
        let (icon, role, title, words) = match self.standing {
            Standing::Missed(miss) => {
                (Icon::Cross, Role::Bad, "Not quite".to_owned(), of_miss(miss, goal))
            }
            Standing::UnderWay(_) => {
                let words = self.words.map(|words| words::with_keys(words, cx));
                let words = words.unwrap_or_else(|| words::terms(goal).to_owned());
                (Icon::Target, Role::Accent, words::task(goal), words)
            }
            _ if self.was_right => {
                let time = format::seconds(time.unwrap_or_default());
                (Icon::Check, Role::Good, format!("Right, in {time}"), looking_back)
            }
            _ => (Icon::Check, Role::Good, "That is the way".to_owned(), looking_back),
        };
        // A phone has no room for the badge, and has the buttons on its bar.
        let is_roomy = !cx.viewport.is_handheld();
        let heading = row(Space::None)
            .all(is_roomy.then(|| Badge(icon, role).spaced()))
            .growing(text([strong(title, role)]));
        let take_back = match self.standing {
            Standing::Missed(_) => {
                Hint::bound(&USUAL, cx.settings(), &[Command::Undo], "Take it back")
            }
            _ => None,
        };
        let button =
            |hint: &Hint| Some(chip(hint.action, Target::Key(hint.key?)).chosen(hint == onward));
        let buttons = time
            .filter(|_| is_roomy)
            .map(|_| wrap(Space::Tight, [onward].into_iter().chain(&take_back).filter_map(button)));
        let content = column(Space::Tight)
            .fixed(heading)
            .all((!words.is_empty()).then(|| paragraph([body(words)])))
            .all(self.keys_line(cx))
            .all(buttons);
        Card::new(content).tint(Some(role))
    }

    /// The keys for the move that is shown, or only that it begins with a hold.
    fn keys_line(self, cx: &Context) -> Option<Element<'static>> {
        let line = match self.standing {
            Standing::UnderWay(line) => line,
            Standing::Missed(miss) => &miss.better,
            _ => return None,
        };
        let needs_hold = Some(line.first()?.pose.piece) != self.in_play();
        let is_missed = matches!(self.standing, Standing::Missed(_));
        let words = match self.help {
            _ if is_missed => None,
            None | Some(Help::None) => return None,
            _ if needs_hold && !self.attempt.game().player().can_hold() => {
                let undo = Hint::bound(&USUAL, cx.settings(), &[Command::Undo], "")?.caps;
                Some(format!("The held piece comes first. {undo} undoes the hold."))
            }
            Some(Help::ThisPiece) if needs_hold => Some("Hold first.".to_owned()),
            Some(Help::ThisPiece) if self.has_targets() => {
                Some(format!("It takes {}.", format::counted(self.keys.len(), "key")))
            }
            Some(Help::ThisPiece) => return None,
            Some(Help::WholeShape) => None,
        };
        if let Some(words) = words {
            return Some(paragraph([dim(words)]).boxed());
        }
        let hold = needs_hold.then_some(Control::Hold);
        let keys = hold.into_iter().chain(self.keys.iter().copied());
        let caps = keys.map(|key| text(cap_spans(&words::key(key, cx))));
        Some(wrap(Space::Tight, [text([dim("Keys")])].into_iter().chain(caps)).boxed())
    }

    /// The piece in play, or the one that is in play once a wrong move is taken back.
    fn in_play(self) -> Option<Piece> {
        let falling = |attempt: &Attempt| Some(attempt.game().player().falling()?.pose.piece);
        let Standing::Missed(miss) = self.standing else { return falling(self.attempt) };
        let mut earlier = self.attempt.clone();
        earlier.take_back(miss.index);
        falling(&earlier)
    }

    fn help_chips(self) -> Option<impl Widget + use<>> {
        if self.words.is_some() || self.has_targets() {
            return None;
        }
        let help = self.help?;
        let level = |(index, (name, level))| {
            chip(name, Target::Item { group: 0, index }).chosen(level == help)
        };
        let chips = HELP_LEVELS.into_iter().enumerate().map(level);
        Some(Card::new(wrap(Space::Hair, chips)).title("Help").snug())
    }
}

fn of_miss(miss: &Miss, goal: Goal) -> String {
    let better = miss.better.first().map(|better| better.pose);
    let remedy = match better {
        _ if matches!(miss.flaw, Flaw::ExtraKeys(_)) => String::new(),
        Some(better) if better.piece != miss.played.pose.piece => {
            format!(" The outline shows the {} instead.", better.piece)
        }
        _ => " The outline shows where it works.".to_owned(),
    };
    words::of_miss(miss, goal) + &remedy
}

/// The moves up to the first that clears a row. Those after it would be drawn in the wrong rows.
fn until_a_clear(line: &[Placement], mut field: Field) -> usize {
    line.iter().position(|&it| field.place(it) != Some(0)).map_or(line.len(), |last| last + 1)
}

fn tiles_of_miss(miss: &Miss, grid: &Grid) -> Tiles {
    let played = miss.played.pose;
    let better = miss.better.first().map(|better| better.pose);
    let mut pieces = vec![(played, Tile::Block(played.piece))];
    pieces.extend(better.map(|pose| (pose, Tile::Advice(pose.piece))));
    let mut tiles = well::tiles(&miss.well, &pieces, grid);
    let outline = better.into_iter().flat_map(Pose::cells);
    tiles.regions.push(well::region(played.cells(), RegionKind::Wash, Role::Bad, grid));
    tiles.regions.push(well::region(
        miss.covered.iter().copied(),
        RegionKind::Dashed,
        Role::Bad,
        grid,
    ));
    tiles.regions.push(well::region(outline, RegionKind::Outline, Role::Good, grid));
    tiles.regions.retain(|region| !region.tiles.is_empty());
    tiles
}

/// The move that was `made` now, beside the one of the game.
fn tiles_of_mend(mistake: &Mistake, made: Pose, grid: &Grid) -> Tiles {
    let mut tiles = well::tiles(&mistake.well, &[(made, Tile::Block(made.piece))], grid);
    tiles.regions.push(well::region(
        mistake.played.pose.cells(),
        RegionKind::Dashed,
        Role::Bad,
        grid,
    ));
    tiles.regions.push(well::region(made.cells(), RegionKind::Outline, Role::Good, grid));
    tiles
}

/// The tiles of row `y` that show nothing.
fn free_in_row(y: i16, tiles: &Tiles, grid: &Grid) -> Vec<TileAt> {
    let row = grid.place(tile_at(Point::new(0, y))).row;
    let free = tiles.iter().filter(|&(at, tile)| at.row == row && tile == Tile::Empty);
    free.map(|(at, _)| at).collect()
}

//! Paging through a fumen.

use game_core::blocks::fumen::{self, Fumen};
use game_core::blocks::{Config, Entry, Mode, Point, Pose, Well, WellSize};

use super::face::start;
use super::launch::launch;
use super::play::{layout, panels, well};
use crate::app::{Context, Go, Guide, Screen};
use crate::input::Key;
use crate::scene::{Extent, Rect, Tile};
use crate::settings::{Binding, Keys};
use crate::ui::{
    Canvas, Card, Event, Flanked, Grid, Header, Hint, Measures, Page, Place, Responsive, Scroll,
    Space, USUAL_ROOM, Widget, WidgetExt, body, column, dim, paragraph, row,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Back,
    Forward,
    Rewind,
    Skip,
    First,
    Last,
    CommentUp,
    CommentDown,
    Practise,
    Copy,
}

pub(super) const KEYS: Keys<Command> = Keys {
    table: "keys.fumen",
    title: "Fumen",
    bindings: &[
        (Command::Back, Binding::new("back", "Page back", &[Key::Left])),
        (Command::Forward, Binding::new("forward", "Next page", &[Key::Right, Key::Space])),
        (Command::Rewind, Binding::new("rewind", "Ten pages back", &[Key::PageUp, Key::Char('[')])),
        (Command::Skip, Binding::new("skip", "Ten pages on", &[Key::PageDown, Key::Char(']')])),
        (Command::First, Binding::new("first", "First page", &[Key::Home])),
        (Command::Last, Binding::new("last", "Last page", &[Key::End])),
        (Command::CommentUp, Binding::new("comment_up", "Comment up", &[Key::Up])),
        (Command::CommentDown, Binding::new("comment_down", "Comment down", &[Key::Down])),
        (Command::Practise, Binding::new("practise", "Practise from here", &[Key::Enter])),
        (Command::Copy, Binding::new("copy", "Copy the fumen", &[Key::Char('c')])),
    ],
    fixed: &[("Turn pages", "Wheel")],
};

/// How long an animation shows each page.
const FILMED_PAGE: u64 = 700;
const PREVIEWS: usize = 5;
/// The rows that an upright phone keeps in sight for a comment.
const PHONE_COMMENT: f32 = 6.0;
const COMMENT_WIDTH: f32 = 30.0;

pub(crate) struct FumenScreen {
    fumen: Fumen,
    index: usize,
    comment: Scroll,
    /// A game whose well is high enough for every page, to lay the screen out by.
    stand_in: Config,
    is_filmed: bool,
}

impl FumenScreen {
    pub(crate) fn new(fumen: Fumen) -> Self {
        let height = |page: &fumen::Page| {
            let cells = page.piece().into_iter().flat_map(Pose::cells);
            cells
                .map(|cell| (cell.y + 1).max(0) as u16)
                .fold(page.well().stack_height() as u16, u16::max)
        };
        let usual = WellSize::STANDARD;
        let rows = fumen.pages().iter().map(height).fold(usual.height().into(), u16::max);
        let mut stand_in = Config::modern(Mode::Zen);
        stand_in.rules.size = WellSize::new(usual.width().into(), rows).unwrap_or(usual);
        stand_in.rules.entry = Entry::Top;
        Self { fumen, index: 0, comment: Scroll::default(), stand_in, is_filmed: false }
    }

    fn page(&self) -> &fumen::Page {
        &self.fumen.pages()[self.index]
    }

    fn turn(&mut self, pages: isize) {
        let index = self.index.saturating_add_signed(pages).min(self.fumen.pages().len() - 1);
        if index != self.index {
            self.index = index;
            self.comment = Scroll::default();
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) -> Go {
        match command {
            Command::Back => self.turn(-1),
            Command::Forward => self.turn(1),
            Command::Rewind => self.turn(-10),
            Command::Skip => self.turn(10),
            Command::First => self.turn(isize::MIN),
            Command::Last => self.turn(isize::MAX),
            Command::CommentUp => self.comment.move_by(-1),
            Command::CommentDown => self.comment.move_by(1),
            Command::Copy => cx.copy("fumen", self.fumen.to_string()),
            Command::Practise => {
                cx.requested.fumen = Some((self.fumen.to_string(), self.index));
                return start(launch(self.fumen.practice(self.index), cx.settings()), cx);
            }
        }
        Go::Nowhere
    }

    fn well(&self) -> impl Widget {
        let (page, rules) = (self.page(), &self.stand_in.rules);
        well::frame(rules, move |mut grid: Grid, _: Rect, canvas: &mut Canvas| {
            let mut well = Well::new(rules.size);
            for (y, row) in (0..).zip(page.well().rows()) {
                for (x, &block) in (0..).zip(row) {
                    well.set(Point::new(x, y), block);
                }
            }
            let piece = page.piece().map(|pose| (pose, Tile::Advice(pose.piece)));
            // Of a well that does not fit, the floor is what matters.
            grid.scroll_to((0, i32::MAX), well::sides(rules));
            let shown = well::from_floor(grid, rules, canvas);
            canvas.tiles(well::tiles(&well, piece.as_slice(), &shown));
        })
    }

    fn quiz(&self) -> Option<impl Widget> {
        let quiz = self.page().quiz()?;
        let coming = quiz.queue().iter().copied().take(PREVIEWS).map(Some).collect();
        let cards = column(Space::Normal)
            .fixed(panels::pieces("Hold", vec![quiz.hold()], false))
            .shrinking(panels::pieces("Queue", coming, false));
        Some(cards.width(layout::SIDE_WIDTH).placed(Place::End, Place::Start))
    }

    fn comment(&self) -> Option<impl Widget> {
        let mut lines = self.page().comment().lines();
        let first = paragraph([body(lines.next()?)]);
        let comment =
            lines.fold(first, |comment, line| comment.then([body(line)])).scrolling(&self.comment);
        Some(
            Card::new(comment)
                .title("Comment")
                .width(COMMENT_WIDTH)
                .placed(Place::Start, Place::Start),
        )
    }
}

impl Screen for FumenScreen {
    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if event.goes_back(cx.settings()) {
            return Go::Back;
        }
        if let Event::Scroll(_, down) = event {
            self.turn(down.into());
        }
        match event.typed().and_then(|key| KEYS.command(cx.settings(), key)) {
            Some(command) => self.obey(command, cx),
            None => Go::Nowhere,
        }
    }

    fn takes_pastes(&self) -> bool {
        true
    }

    fn update(&mut self, cx: &mut Context) -> Go {
        if self.is_filmed {
            self.turn((cx.now() / FILMED_PAGE) as isize - self.index as isize);
        }
        Go::Nowhere
    }

    fn preferred_extent(&self) -> Option<Extent> {
        Some(USUAL_ROOM)
    }

    fn prepare_film(&mut self) -> u64 {
        self.is_filmed = true;
        (self.fumen.pages().len() - 1) as u64 * FILMED_PAGE
    }

    fn view<'a>(&'a self, _: &'a Context) -> Page<'a> {
        let status = dim(format!("Page {} of {}", self.index + 1, self.fumen.pages().len()));
        let body = Responsive::scrolling(|room: Extent, measures: &Measures| {
            let (left, middle, right) = (self.quiz(), self.well(), self.comment());
            if !measures.is_handheld() || measures.is_sideways() {
                let beside = Flanked { left, middle, right, least_side: layout::SIDE_WIDTH };
                return beside.height(room.rows).boxed();
            }
            let rows = room.rows - if right.is_some() { PHONE_COMMENT } else { 0.0 };
            let top = row(Space::Tight).all(left).growing(middle).height(rows);
            column(Space::Tight).fixed(top).all(right).boxed()
        });
        Page::new(Header::new("Fumen", "").status(Some(status)), body)
    }

    fn guide(&self, _: &Context) -> Guide {
        KEYS.group().into()
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let hint =
            |commands: &[Command], action| Hint::bound(&KEYS, cx.settings(), commands, action);
        let mut hints = Vec::new();
        if self.is_filmed {
            return hints;
        }
        if self.fumen.pages().len() > 1 {
            hints.extend(hint(&[Command::Back], "earlier"));
            hints.extend(hint(&[Command::Forward], "next"));
        }
        hints.extend(hint(&[Command::Practise], "practise"));
        if self.comment.has_earlier() || self.comment.has_later() {
            hints.extend(hint(&[Command::CommentUp, Command::CommentDown], "comment"));
        }
        hints.extend(hint(&[Command::Copy], "copy"));
        hints.extend(Hint::help(cx.settings()));
        hints.push(Hint::back(cx.settings(), "back"));
        hints
    }
}

//! Paging through a fumen.

use game_core::blocks::fumen::{Fumen, Page};
use game_core::blocks::{Config, Entry, Mode, Point, Pose, Well, WellSize};

use super::layout::{self, Layout, Panels};
use super::panels::draw_pieces;
use super::settings;
use super::well::draw_well;
use crate::app::screens::Help;
use crate::app::ui::{Canvas, Hint, body, dim};
use crate::app::{Context, Event, Go, Screen};
use crate::input::Key;
use crate::scene::{Align, Extent, Rect, Tile};
use crate::settings::{Binding, Keys, general};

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
    ],
    fixed: &[("Turn pages", "Wheel")],
};

/// How long an animation shows each page.
const FILMED_PAGE: u64 = 700;
const PREVIEWS: usize = 5;

pub(crate) struct FumenScreen {
    fumen: Fumen,
    index: usize,
    /// The lines of the comment that have scrolled out of its card.
    scrolled: usize,
    /// A game whose well is high enough for every page, to lay the screen out by.
    stand_in: Config,
    is_filmed: bool,
}

impl FumenScreen {
    pub(crate) fn new(fumen: Fumen) -> Self {
        let height = |page: &Page| {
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
        Self { fumen, index: 0, scrolled: 0, stand_in, is_filmed: false }
    }

    fn page(&self) -> &Page {
        &self.fumen.pages()[self.index]
    }

    fn turn(&mut self, pages: isize) {
        let index = self.index.saturating_add_signed(pages).min(self.fumen.pages().len() - 1);
        if index != self.index {
            (self.index, self.scrolled) = (index, 0);
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Back => self.turn(-1),
            Command::Forward => self.turn(1),
            Command::Rewind => self.turn(-10),
            Command::Skip => self.turn(10),
            Command::First => self.turn(isize::MIN),
            Command::Last => self.turn(isize::MAX),
            Command::CommentUp => self.scrolled = self.scrolled.saturating_sub(1),
            Command::CommentDown => self.scrolled += 1,
            Command::Practise => {
                let config =
                    settings::with_preferences(self.fumen.practice(self.index), cx.settings());
                let game = super::play(super::launch(config), cx);
                cx.go(Go::Play(game));
            }
        }
    }

    fn draw_page(&self, layout: &Layout, canvas: &mut Canvas) {
        let (page, size) = (self.page(), self.stand_in.rules.size);
        let mut well = Well::new(size);
        for (y, row) in (0..).zip(page.well().rows()) {
            (0..).zip(row).for_each(|(x, &block)| well.set(Point::new(x, y), block));
        }
        let piece = page.piece().map(|pose| (pose, Tile::Advice(pose.piece)));
        let mut grid = layout.well;
        // Of a well that does not fit, the floor is what matters.
        grid.scroll_to((0, i32::MAX), layout::sides(&self.stand_in.rules));
        let (_, tiles) = draw_well(&well, piece.as_slice(), grid, 0, canvas);
        canvas.tiles(tiles);

        if let (Some(quiz), &Panels::Beside { mut left, .. }) = (page.quiz(), &layout.panels) {
            let coming: Vec<_> = quiz.queue().iter().copied().take(PREVIEWS).map(Some).collect();
            draw_pieces(&mut left, "Hold", &[quiz.hold()], false, canvas);
            draw_pieces(&mut left, "Queue", &coming, false, canvas);
        }
    }

    /// Returns whether the comment is longer than its card.
    fn draw_comment(&mut self, room: Rect, canvas: &mut Canvas) -> bool {
        const TITLE: &str = "Comment";
        let paragraphs = self.page().comment().lines().map(game_core::text::printable);
        let lines: Vec<_> =
            paragraphs.flat_map(|text| canvas.wrap(&text, room.width - 4.0)).collect();
        let margin = canvas.panel_margin(TITLE);
        let shown = lines.len().min((room.height - margin) as usize);
        self.scrolled = self.scrolled.min(lines.len() - shown);
        if shown > 0 {
            let inside = canvas.card(Rect { height: shown as f32 + margin, ..room }, TITLE);
            for (row, line) in lines[self.scrolled..][..shown].iter().enumerate() {
                canvas.text(inside.line(row as f32), Align::Left, [body(line)]);
            }
        }
        shown < lines.len()
    }
}

impl Screen for FumenScreen {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match (event, event.typed().and_then(|key| KEYS.command(cx.settings(), key))) {
            _ if event.goes_back(cx.settings()) => cx.go(Go::Back),
            _ if event.command(cx.settings()) == Some(general::Command::Help) => {
                cx.go(Go::To(Box::new(Help::new(KEYS.group()))));
            }
            (_, Some(command)) => self.obey(command, cx),
            (Event::Scroll(_, down), _) => self.turn(down.into()),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.is_filmed {
            self.turn((cx.now() / FILMED_PAGE) as isize - self.index as isize);
        }
    }

    fn next_wake(&self, _: &Context) -> Option<u64> {
        let next = self.index + 1;
        (self.is_filmed && next < self.fumen.pages().len()).then_some(next as u64 * FILMED_PAGE)
    }

    fn preferred_extent(&self) -> Option<Extent> {
        Some(crate::app::ui::USUAL_ROOM)
    }

    fn prepare_film(&mut self) -> u64 {
        self.is_filmed = true;
        (self.fumen.pages().len() - 1) as u64 * FILMED_PAGE
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let pages = self.fumen.pages().len();
        canvas.header("Fumen", "", Some(dim(format!("Page {} of {pages}", self.index + 1))));
        let layout = Layout::new(&self.stand_in, canvas.body(), canvas);
        self.draw_page(&layout, canvas);
        let scrolls = self.draw_comment(layout.result, canvas);
        if !self.is_filmed {
            let hint =
                |commands: &[Command], action| Hint::bound(&KEYS, cx.settings(), commands, action);
            let hints = [
                hint(&[Command::Back], "earlier").filter(|_| pages > 1),
                hint(&[Command::Forward], "next").filter(|_| pages > 1),
                hint(&[Command::Practise], "practise"),
                hint(&[Command::CommentUp, Command::CommentDown], "comment").filter(|_| scrolls),
                Hint::general(cx.settings(), general::Command::Help, "keys"),
                Some(Hint::back(cx.settings(), "back")),
            ];
            canvas.footer(hints.into_iter().flatten());
        }
    }
}

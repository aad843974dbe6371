//! The screen on which a position is drawn and explained.

use game_core::mines::solver::{Clash, NoLayout};
use game_core::mines::{Cell, Layout, Level, Mines, Position, Spot};
use game_core::replay::Storable;

use super::draft::{Draft, LONGEST_SIDE};
use super::jobs::{FindClash, FitMines, ReadPosition};
use super::keys::{Command, KEYS};
use super::tools::{self, BRUSHES};
use crate::app::screens::PlayScreen;
use crate::app::{Context, Go, Guide, Outside, Screen};
use crate::error::Error;
use crate::games::mines::coach::{Annotation, Coach, Message, Sight, coloured};
use crate::games::mines::face::MinesFace;
use crate::games::mines::keys;
use crate::games::mines::play::{Board, Picture, Surroundings};
use crate::host::Task;
use crate::input::{Button, Key};
use crate::scene::{Icon, Point, RegionKind, Role, Tile};
use crate::settings::general;
use crate::ui::{Event, Header, Hint, Page, Target};

const NOTHING_FITS: &str = "No layout fits this position; mend the numbers first.";

pub(crate) struct Analyse {
    draft: Draft,
    board: Board,
    coach: Coach,
    /// What a left click paints.
    brush: Option<u8>,
    /// The button that is painting.
    held: Option<Button>,
    checking: Task<Option<Clash>>,
    clash: Option<Clash>,
    laying: Task<Result<Layout, NoLayout>>,
    /// It gives back what was pasted, unless that is a position.
    reading: Task<Result<Position, String>>,
}

impl Analyse {
    pub(crate) fn open(cx: &mut Context) -> Go {
        Go::to(Self::new(cx))
    }

    pub(crate) fn open_at(position: Position, cx: &mut Context) -> Go {
        let mut screen = Self::new(cx);
        let loaded = screen.load(position, cx);
        Go::or_notify(loaded.map(|()| Go::to(screen)), cx)
    }

    fn new(cx: &mut Context) -> Self {
        let draft = Draft::new(Position::covered(Level::Beginner.spec()));
        let mut coach = Coach::default();
        coach.show_odds(None, cx);
        Self {
            board: Board::new(draft.position().size(), None),
            draft,
            coach,
            brush: Some(1),
            held: None,
            checking: Task::default(),
            clash: None,
            laying: Task::default(),
            reading: Task::default(),
        }
    }

    fn load(&mut self, position: Position, cx: &Context) -> Result<(), Error> {
        let size = position.size();
        if size.width().max(size.height()) > LONGEST_SIDE {
            return Err(Error::failed(format_args!(
                "This position is {size}, and Analyse takes up to {LONGEST_SIDE}x{LONGEST_SIDE}; \
                 give it to `sweepstack mines solve`."
            )));
        }
        self.edit(|draft| draft.replace(position), cx);
        Ok(())
    }

    fn sight(&self) -> Sight {
        Sight::without_flags(self.draft.position().clone())
    }

    fn edit(&mut self, change: impl FnOnce(&mut Draft) -> bool, cx: &Context) {
        let size = self.draft.position().size();
        if !change(&mut self.draft) {
            return;
        }
        if self.draft.position().size() != size {
            self.board = Board::new(self.draft.position().size(), Some(self.board.cursor()));
            // The old odds would fall on the wrong cells.
            self.coach.drop_odds();
        }
        self.laying = Task::default();
        self.checking = cx.spawn(FindClash(self.draft.position().clone()));
        let drawn = self.drawn();
        self.coach.board_changed(|| drawn, cx);
    }

    /// The position, once there is a number in it.
    fn drawn(&self) -> Option<Sight> {
        (!self.draft.is_blank()).then(|| self.sight())
    }

    fn paint(&mut self, point: Point, cx: &Context) {
        if let (Some(button), Some(cell)) = (self.held, self.board.spot(point).map(Spot::cell)) {
            let number = if button == Button::Left { self.brush } else { None };
            self.edit(|draft| draft.set(cell, number), cx);
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        let cursor = self.board.cursor();
        match command {
            Command::Cover => self.edit(|draft| draft.set(cursor, None), cx),
            Command::Mines(more) => self.edit(|draft| draft.grow(0, 0, more), cx),
            Command::Columns(more) => self.edit(|draft| draft.grow(more, 0, 0), cx),
            Command::Rows(more) => self.edit(|draft| draft.grow(0, more, 0), cx),
            Command::New => self.edit(Draft::start_afresh, cx),
            Command::Undo => self.edit(Draft::undo, cx),
            Command::Copy => cx.copy("position", self.draft.position().to_string()),
            Command::Paste => cx.ask_for_paste(),
            Command::Play if self.draft.is_blank() => cx.notify("Draw a number first."),
            Command::Play => {
                let seed = cx.host().entropy.seed();
                self.laying = cx.spawn(FitMines { position: self.draft.position().clone(), seed });
            }
        }
    }

    fn type_number(&mut self, digit: char, cx: &Context) {
        let (cursor, number) = (self.board.cursor(), Some(digit as u8 - b'0'));
        self.brush = number;
        self.edit(|draft| draft.set(cursor, number), cx);
    }

    fn use_mouse(&mut self, event: Event, cx: &Context) {
        match event {
            Event::Click(Target::Item { index, .. }) => self.brush = BRUSHES[index],
            Event::Press(button @ (Button::Left | Button::Right), point) => {
                self.held = Some(button);
                self.paint(point, cx);
            }
            Event::Pointer(point) => self.paint(point, cx),
            Event::Release(..) => self.held = None,
            _ => {}
        }
    }

    /// Takes the input that a game of Minesweeper takes too.
    fn consult(&mut self, event: Event, cx: &mut Context) {
        let (cursor, sight) = (self.board.cursor(), self.sight());
        match keys::command(event, cx.settings()) {
            Some(keys::Command::Hint | keys::Command::Why) if self.clash.is_some() => {
                cx.notify(NOTHING_FITS);
            }
            Some(keys::Command::Hint) => self.coach.ask_hint(|| sight, cursor, cx),
            Some(keys::Command::Why) => self.coach.ask_why(sight, cursor, cx),
            Some(keys::Command::Odds) if self.coach.wants_odds() => self.coach.hide_odds(),
            Some(keys::Command::Odds) => self.coach.show_odds(self.drawn(), cx),
            _ => self.board.navigate(event, |_| false, cx),
        }
    }

    fn tile(&self, cell: Cell) -> Tile {
        self.coach
            .tile(cell, self.draft.position().number(cell).map_or(Tile::Covered, Tile::Number))
    }

    fn message(&self, cx: &Context) -> Option<Message> {
        if let Some(clash) = &self.clash {
            let text = match (clash.numbers.len(), clash.uses_count) {
                (0, _) => "There are more mines than covered cells.",
                (1, false) => "[bad:This number] cannot get its mines.",
                (_, false) => "[bad:These numbers] cannot all be right.",
                (_, true) => "[bad:What is marked] does not fit the count of mines.",
            };
            return Some(Message::new(Icon::Alert, Role::Bad, "Impossible", coloured(text)));
        }
        let how_to = if cx.viewport.is_handheld() {
            "Choose a number and tap cells, or paste a position."
        } else {
            "Type 0 to 8 on a cell, choose a number and click, or paste a position."
        };
        let start = || Message::plain(Icon::Pencil, Role::Accent, "Draw a position", how_to);
        self.coach.message(cx.settings()).or_else(|| self.draft.is_blank().then(start))
    }
}

impl Screen for Analyse {
    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if self.coach.steer_lesson(event, cx.settings()) {
            return self.update(cx);
        }
        if event.goes_back(cx.settings()) {
            return Go::Back;
        }
        match (event.typed(), event.typed().and_then(|key| KEYS.command(cx.settings(), key))) {
            (_, Some(command)) => self.obey(command, cx),
            (Some(Key::Char(digit @ '0'..='8')), _) => self.type_number(digit, cx),
            _ => {
                self.use_mouse(event, cx);
                self.consult(event, cx);
            }
        }
        self.update(cx)
    }

    fn takes_pastes(&self) -> bool {
        true
    }

    /// A position takes the place of the one on the screen, and undo brings that back.
    fn paste(&mut self, text: &str, cx: &mut Context) -> Go {
        self.reading = cx.spawn(ReadPosition(text.to_owned()));
        Go::Nowhere
    }

    fn update(&mut self, cx: &mut Context) -> Go {
        match self.reading.take() {
            Some(Ok(position)) => self.load(position, cx).unwrap_or_else(|fault| cx.notify(fault)),
            Some(Err(text)) => return Go::Outside(Outside::Pasted(text)),
            None => {}
        }
        self.board.turn_to(self.coach.update());
        if let Some(clash) = self.checking.take() {
            self.clash = clash;
        }
        match self.laying.take().map(|laid| laid.map(|it| self.draft.position().play_on(it))) {
            Some(Ok(Some(game))) => {
                return PlayScreen::<MinesFace>::take_over(game.replay(), game.replay().end(), cx);
            }
            Some(Ok(None)) => cx.notify("No game can start from this position."),
            Some(Err(NoLayout::Impossible(_))) => cx.notify(NOTHING_FITS),
            Some(Err(why)) => cx.notify(why),
            None => {}
        }
        Go::Nowhere
    }

    fn interrupt(&mut self, _: &mut Context) {
        self.held = None;
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let mut annotation = self.coach.annotation();
        if let Some(clash) = &self.clash {
            annotation = Annotation::default();
            annotation.region(&clash.numbers, RegionKind::Outline, Role::Bad);
        }
        let spec = self.draft.position().spec();
        let picture = Picture {
            annotation,
            shows_cursor: self.coach.lesson().is_none_or(|it| it.cell != self.board.cursor()),
            ..Picture::still(|cell| self.tile(cell))
        };
        let panel = move || tools::view(spec, self.brush, cx.settings());
        let surroundings = Surroundings {
            message: self.message(cx),
            needs_side: true,
            ..Surroundings::new(&self.board, picture, panel)
        };
        Page::new(Header::new("Analyse", spec.to_string()), surroundings.view())
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let settings = cx.settings();
        self.coach.lesson_hints(settings).unwrap_or_else(|| {
            let hints = [
                Some(Hint::named("0-8", "number")),
                Hint::bound(&KEYS, settings, &[Command::Cover], "cover"),
                Hint::bound(&keys::KEYS, settings, &[keys::Command::Why], "why"),
                Hint::bound(&keys::KEYS, settings, &[keys::Command::Hint], "hint"),
                Hint::general(settings, general::Command::Help, "keys").map(Hint::minor),
                Hint::bound(&KEYS, settings, &[Command::Play], "play on"),
                Some(Hint::back(settings, "back")),
            ];
            hints.into_iter().flatten().collect()
        })
    }

    fn guide(&self, _: &Context) -> Guide {
        Guide::new().keys(KEYS.group()).keys(keys::looking()).terms_of(Mines::NAME)
    }
}

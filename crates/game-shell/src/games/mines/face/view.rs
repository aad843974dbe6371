//! What is shown on the board and beside it, for a player or a watcher.

use game_core::Game;
use game_core::mines::{Cell, Look, Mines, Source};

use super::MinesFace;
use crate::app::{Audience, Context, ResultView, Stage};
use crate::games::mines::coach::{Coach, Message, Remark, coloured};
use crate::games::mines::keys::{Command, KEYS};
use crate::games::mines::play::{Picture, Surroundings, panels, tile};
use crate::games::mines::records::Tracker;
use crate::games::mines::shortcuts::Shortcut;
use crate::games::mines::speed::{self, Study};
use crate::games::mines::{race_result, settings};
use crate::library::Setup;
use crate::scene::{Icon, RegionKind, Role, Tile};
use crate::ui::Hint;

impl MinesFace {
    pub(super) fn surroundings<'a>(
        &'a self,
        game: &'a Mines,
        stage: Stage<'a, Remark, Tracker>,
    ) -> Surroundings<'a> {
        let is_withheld = self.coach.has_help() && !stage.may_show_help;
        let coach = (!stage.is_paused && !is_withheld).then_some(&self.coach);
        // What the player has asked for comes before what the review has to say.
        let remark = if self.coach.is_teaching() { None } else { stage.remark };
        let picture = if stage.is_paused {
            Picture::still(|_| Tile::Covered)
        } else {
            self.picture(game, &stage, coach, remark)
        };
        let message = match remark {
            Some(remark) => Some(verdict(remark, stage.result.as_ref(), stage.cx)),
            None => coach
                .and_then(|coach| coach.message(stage.cx.settings()))
                .or_else(|| self.prompt(game, &stage)),
        };
        let counters = self.counters_beside(game, &stage);
        // A terminal's first line seldom has room for them.
        let is_narrow = stage.cx.viewport.is_coarse();
        let today =
            if is_narrow { stage.cx.bests.today(&Setup::of::<Mines>(game.config())) } else { None };
        let is_in_play = stage.audience == Audience::Player && stage.result.is_none();
        let Stage { tracker, best, review, result, .. } = stage;
        let panel = move || match tracker {
            Some(tracker) => panels::in_play(&counters, tracker.progress(game), best, today),
            None => panels::in_review(&counters, game, review),
        };
        let result_note = self.study.as_ref().and_then(|study| speed::result_note(study.losses()));
        Surroundings {
            message,
            result,
            result_note,
            is_in_play,
            ..Surroundings::new(&self.board, picture, panel)
        }
    }

    fn counters_beside(&self, game: &Mines, stage: &Stage<Remark, Tracker>) -> panels::Counters {
        let settings = stage.cx.settings();
        // A click that slips off the board must not take the player from their game.
        let may_click = stage.audience == Audience::Watcher || game.turns() == 0;
        let chooser = may_click.then(|| Shortcut::Counters.key(self.phase, settings)).flatten();
        let withholds_some = self.meter.withholds_some(settings);
        let race = panels::Race::of(game);
        panels::Counters {
            race,
            figures: self.meter.figures(game, settings),
            withholds_some,
            chooser,
        }
    }

    fn picture<'a>(
        &self,
        game: &'a Mines,
        stage: &Stage<Remark, Tracker>,
        coach: Option<&'a Coach>,
        remark: Option<&'a Remark>,
    ) -> Picture<'a> {
        let is_playing = stage.audience == Audience::Player && stage.result.is_none();
        let has_odds = !is_playing && coach.is_some_and(Coach::has_odds);
        let mut picture = Picture::still(move |cell| {
            let plain =
                if has_odds { tile_under_odds(game, remark, cell) } else { tile::of(game, cell) };
            match coach {
                Some(coach) if remark.is_some_and(|remark| remark.names(cell)) => {
                    coach.named_tile(cell, plain)
                }
                Some(coach) => coach.tile(cell, plain),
                None => plain,
            }
        });
        picture.annotation =
            remark.map(Remark::annotation).or(coach.map(Coach::annotation)).unwrap_or_default();
        if let Some(lesson) = coach.and_then(Coach::lesson) {
            // On the lesson's own cell it would hide the conclusion.
            picture.shows_cursor = self.board.cursor() != lesson.cell;
            return picture;
        }
        let has_ring =
            self.board.is_cursor_keyed() || settings::HOVER_RING.get(stage.cx.settings());
        picture.shows_cursor = (is_playing && has_ring) || self.has_chosen_cell;
        if is_playing && !game.has_started() {
            picture.annotation.region(self.start.as_slice(), RegionKind::Dashed, Role::Good);
        }
        if self.shows_path {
            picture.trail = self.path.between(0, game.now());
            for cell in self.study.iter().flat_map(Study::pause_cells) {
                picture.annotation.outline(cell, Role::Warning);
            }
        }
        picture.now = (!has_odds).then(|| stage.cx.now());
        if stage.audience == Audience::Watcher {
            picture.pointer = game.pointer();
        }
        picture
    }

    /// What is said to a player who has asked for nothing.
    fn prompt(&self, game: &Mines, stage: &Stage<Remark, Tracker>) -> Option<Message> {
        let settings = stage.cx.settings();
        if let Some(caption) = self.generation.caption(game.config(), settings) {
            return Some(Message::of_caption("Laying the mines", caption));
        }
        if let Some(result) = &stage.result
            && let Some(words) = race_result::how_it_ended(game)
        {
            let message = Message::plain(Icon::People, Role::Accent, "The race", &words);
            return Some(message.offering(result.actions().into_iter().take(3)));
        }
        if stage.audience == Audience::Watcher || stage.result.is_some() {
            return None;
        }
        if game.turns() == 0 && game.config().source == Source::Fair {
            let rule =
                "A guess that you could not avoid always lives. Any other dies, whatever its odds.";
            return Some(Message::plain(Icon::Dice, Role::Accent, "A fair game", rule));
        }
        if !game.has_started() && self.start.is_some() {
            let words =
                coloured("You began [good:here] last time. This is practice, and sets no best.");
            return Some(Message::new(Icon::Restart, Role::Accent, "The same board", words));
        }
        if game.turns() == 0 && stage.cx.capabilities.pointer {
            let how_to = if stage.cx.viewport.is_handheld() {
                "A tap opens, or chords on a number. A long press flags."
            } else if settings::NO_FLAGS.get(settings) {
                "Left click opens. Flags are locked in the options."
            } else if game.config().assists.click_chords {
                "Left click opens, or chords on a number. Right click flags."
            } else {
                "Left click opens, right click flags, both together chord."
            };
            return Some(Message::plain(Icon::Play, Role::Accent, "Open any cell", how_to));
        }
        // A terminal has the same on its last line, and a phone on its buttons.
        let has_no_coach = game.config().ranked || game.config().friend.is_some();
        if has_no_coach || stage.cx.viewport.is_coarse() || stage.cx.viewport.is_handheld() {
            return None;
        }
        let offer = |(command, name)| Hint::bound(&KEYS, settings, &[command], name);
        let offers =
            [(Command::Hint, "Hint"), (Command::Odds, "Odds")].into_iter().filter_map(offer);
        let text = "Hints come a little at a time, and make the game practice.";
        Some(Message::plain(Icon::Lightbulb, Role::Dim, "Stuck?", text).offering(offers))
    }
}

/// After a loss, "Show why" comes second, behind playing again. More buttons would crowd out the words.
fn verdict(remark: &Remark, result: Option<&ResultView>, cx: &Context) -> Message {
    let why = Hint::bound(&KEYS, cx.settings(), &[Command::Why], "Show why");
    let mut others = result.map(ResultView::actions).unwrap_or_default().into_iter();
    remark.message().offering(others.next()).offering(why).offering(others.take(2))
}

/// Out of play, odds are shown on the board as the player saw it: with no mines, and no cell pressed.
fn tile_under_odds(game: &Mines, remark: Option<&Remark>, cell: Cell) -> Tile {
    if let Some(before) = remark.and_then(Remark::before) {
        return before.tile(cell);
    }
    match game.look(cell) {
        Look::Open(number) => Tile::Number(number),
        Look::Flagged | Look::WrongFlag => Tile::Flag,
        _ => Tile::Covered,
    }
}

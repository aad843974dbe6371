//! Adding an opener of the player's own, by pasting a fumen.

use crate::app::context::Context;
use crate::app::game_kind::Games;
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::app::trainer::{OwnOpeners, PastedOpener};
use crate::format;
use crate::host::Task;
use crate::input::Key;
use crate::library::Fact;
use crate::scene::{Role, Span, Style};
use crate::ui::{
    Card, Event, Header, Hint, Page, Space, Target, WidgetExt, body, chip, column, dim, paragraph,
    row,
};

pub(super) struct AddOpener {
    openers: &'static OwnOpeners,
    reading: Task<Result<PastedOpener, String>>,
    refusal: Option<String>,
}

impl AddOpener {
    pub(super) fn open(games: Games) -> Go {
        let openers = games.0.iter().find_map(|game| game.trainer.own_openers.as_ref());
        let screen =
            openers.map(|openers| Self { openers, reading: Task::default(), refusal: None });
        screen.map_or(Go::Nowhere, Go::to)
    }
}

impl Screen for AddOpener {
    fn takes_pastes(&self) -> bool {
        true
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Go {
        self.refusal = None;
        self.reading = (self.openers.read)(text.to_owned(), cx);
        Go::Nowhere
    }

    fn update(&mut self, cx: &mut Context) -> Go {
        match self.reading.take() {
            Some(Ok(PastedOpener { name, fumen, pieces })) => {
                let name = cx.training.history().name_for_opener(name.as_deref(), &fumen);
                let pieces = format::counted(pieces, "piece");
                cx.notify(format_args!("Added {name}, with {pieces}, after the last course."));
                cx.note(Fact::OpenerAdded { name, fumen });
                return Go::Back;
            }
            Some(Err(refusal)) => self.refusal = Some(refusal),
            None => {}
        }
        Go::Nowhere
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        // With or without Ctrl, V pastes.
        cx.wants_paste |= matches!(event.pressed(), Some(Key::Enter | Key::Char('v')));
        if event.goes_back(cx.settings()) { Go::Back } else { Go::Nowhere }
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let how = if cx.capabilities.clipboard {
            "Copy a fumen or a link to one, and paste it here."
        } else if cfg!(windows) {
            "A Windows console marks no pastes, so give the fumen to the command below."
        } else {
            "Copy a fumen or a link to one, and paste it into this terminal now."
        };
        let forms = "It may place a piece on each page, or show the whole shape in colours. Its first \
                     comment names it. The same as a command: sweepstack train add FUMEN";
        let refusal = self.refusal.as_ref().map(|refusal| {
            paragraph([Span::new(format!("Not added: {refusal}."), Role::Bad, Style::Body)])
        });
        let paste = chip("Paste", Target::Key(Key::Enter)).key(Some(Key::Enter)).chosen(true);
        let content = column(Space::Wide)
            .all([paragraph([body(how)]), paragraph([dim(forms)])])
            .all(refusal)
            .all(
                self.reading
                    .is_pending()
                    .then(|| paragraph([dim("Looking for bags that build it…")])),
            )
            .all(cx.capabilities.clipboard.then(|| row(Space::None).fixed(paste)));
        let card = Card::new(content.padded(Space::None, Space::Tight));
        Page::new(Header::new("Add an opener", ""), card.width(Page::READING_WIDTH).centred())
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints =
            Vec::from_iter(cx.capabilities.clipboard.then(|| Hint::key(Key::Enter, "paste")));
        hints.extend(Hint::help(cx.settings()));
        hints.push(Hint::back(cx.settings(), "back"));
        hints
    }

    fn guide(&self, _: &Context) -> Guide {
        Guide::new()
            .controls(&[("Paste, in the window", "Enter  V")])
            .terms(&[("Fumen", "the text in which players trade set-ups. It begins with v115@.")])
    }
}

//! An import under way, and what came of it.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use crate::app::context::Context;
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::format;
use crate::host::{Queue, Task, lock};
use crate::input::Key;
use crate::library::ImportReport;
use crate::scene::{Icon, Role, Span, Style};
use crate::ui::{
    Bar, Card, Element, Event, Header, Hint, Menu, Page, Place, Space, WidgetExt, body, column,
    dim, paragraph, strong, text,
};

const REDRAW_EVERY: u64 = 100;
/// The rows that are kept for why the selected file did not open.
const CAUSE_ROWS: f32 = 3.0;

/// What the screen and the import tell each other.
#[derive(Clone, Copy, Default)]
struct Progress {
    done: usize,
    files: usize,
    should_stop: bool,
}

pub(crate) struct ImportRun {
    source: PathBuf,
    progress: Arc<Mutex<Progress>>,
    importing: Task<ImportReport>,
    report: Option<ImportReport>,
    menu: Menu,
}

impl ImportRun {
    pub(crate) fn start(source: PathBuf, cx: &Context) -> Go {
        let progress: Arc<Mutex<Progress>> = Arc::default();
        let (shared, named, zone) = (Arc::clone(&progress), [source.clone()], cx.zone().clone());
        let importing = cx.library.read(Queue::Exports, move |store, cancelled| {
            store.import(&named, &zone, &mut |report| {
                let mut progress = lock(&shared);
                progress.done = report.done();
                progress.files = report.files;
                !progress.should_stop && !cancelled()
            })
        });
        Go::to(Self { source, progress, importing, report: None, menu: Menu::default() })
    }

    fn under_way(&self) -> Element<'static> {
        let Progress { done, files, .. } = *lock(&self.progress);
        let words = match files {
            0 => "Looking for files…".to_owned(),
            _ => format!("{} of {}", format::grouped(done as u64), format::counted(files, "file")),
        };
        let bar = Bar::new(done as f32 / files.max(1) as f32, Role::Accent);
        Card::new(column(Space::Normal).fixed(text([body(words)])).fixed(bar)).boxed()
    }

    fn outcome<'a>(&'a self, report: &'a ImportReport) -> Element<'a> {
        let next = match &report.fault {
            Some(fault) => Span::new(format!("Stopped: {fault}."), Role::Bad, Style::Body),
            None if report.done() < report.files => dim("Stopped. Import it again for the rest."),
            None if report.files == 0 => dim("The folder holds no files."),
            None if report.has_archive => dim("Nothing that was here has been lost."),
            None => dim("The records keep imported games apart from the bests that you set here."),
        };
        let totals = paragraph([strong(report.totals().to_string(), Role::Text)]).then([next]);
        let content = column(Space::Normal).fixed(Card::new(totals));
        let Some((_, cause)) = report.refused.get(self.menu.selected) else {
            return content.boxed();
        };
        let name = move |row: usize| {
            let path = &report.refused[row].0;
            let inside = path.strip_prefix(&self.source).ok().filter(|it| it.file_name().is_some());
            text([body(format::end_of(&inside.unwrap_or(path).to_string_lossy()))])
        };
        content
            .shrinking(Card::new(self.menu.rows(report.refused.len(), name)).title("Not opened"))
            .fixed(paragraph([dim(cause)]).height(CAUSE_ROWS).padded(Space::Wide, Space::None))
            .boxed()
    }
}

impl Screen for ImportRun {
    fn update(&mut self, cx: &mut Context) -> Go {
        if let Some(report) = self.importing.take() {
            cx.library.forget_listing();
            if report.has_settings {
                cx.reload_settings();
            }
            cx.reload_bests(None);
            self.report = Some(report);
        }
        Go::Nowhere
    }

    fn next_wake(&self, cx: &Context) -> Option<u64> {
        self.report.is_none().then(|| cx.now() + REDRAW_EVERY)
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        let goes_back = event.goes_back(cx.settings());
        let Some(report) = &self.report else {
            // A second press leaves, as the search for files or a disk may be slow to stop.
            let was_stopping =
                goes_back && std::mem::replace(&mut lock(&self.progress).should_stop, true);
            return if was_stopping { Go::Back } else { Go::Nowhere };
        };
        if goes_back {
            return Go::Back;
        }
        if event.pressed() == Some(Key::Enter) {
            return Go::Records;
        }
        self.menu.handle(event, report.refused.len());
        Go::Nowhere
    }

    fn view<'a>(&'a self, _: &'a Context) -> Page<'a> {
        let source = format::end_of(&self.source.to_string_lossy());
        let content = self.report.as_ref().map_or_else(|| self.under_way(), |it| self.outcome(it));
        let content = content.width(Page::READING_WIDTH).placed(Place::Middle, Place::Start);
        let header = Header::new("Import", source).icon(Icon::Upload, Role::Accent);
        Page::new(header, content.padded(Space::Tight, Space::Wide))
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let Some(report) = &self.report else { return vec![Hint::back(cx.settings(), "stop")] };
        let mut hints = vec![Hint::key(Key::Enter, "records")];
        hints.extend((report.refused.len() > 1).then(|| Hint::named("↑ ↓", "why not")));
        hints.push(Hint::back(cx.settings(), "import more"));
        hints
    }

    fn guide(&self, _: &Context) -> Guide {
        Guide::new().controls(Guide::LIST).controls(&[("To the records", "Enter")])
    }
}

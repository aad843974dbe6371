//! Text that is broken into lines.

use textwrap::core::{Fragment, Word};
use textwrap::wrap_algorithms::wrap_first_fit;

use super::scroll::Scroll;
use super::text::text;
use crate::scene::{Align, Extent, Rect, Span, Style};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Widget;
use crate::ui::measures::Measures;

pub(crate) struct Paragraph<'a> {
    /// Each starts on a line of its own.
    parts: Vec<Vec<Span>>,
    align: Align,
    scroll: Option<&'a Scroll>,
}

pub(crate) fn paragraph<'a>(spans: impl IntoIterator<Item = Span>) -> Paragraph<'a> {
    Paragraph { parts: vec![Vec::from_iter(spans)], align: Align::Left, scroll: None }
}

impl<'a> Paragraph<'a> {
    pub(crate) fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Goes on with `spans` on a new line.
    pub(crate) fn then(mut self, spans: impl IntoIterator<Item = Span>) -> Self {
        self.parts.push(Vec::from_iter(spans));
        self
    }

    /// The lines that do not fit are scrolled to, instead of being squeezed into the last.
    pub(crate) fn scrolling(self, scroll: &'a Scroll) -> Self {
        Self { scroll: Some(scroll), ..self }
    }

    fn lines(&self, width: f32, measures: &Measures) -> Vec<Vec<Span>> {
        let width = (width - measures.slack() / 2.0).max(1.0);
        let mut lines = Vec::new();
        for part in &self.parts {
            let pieces: Vec<_> =
                part.iter().flat_map(|span| pieces(span, width, measures)).collect();
            let words: Vec<_> = pieces.chunk_by(Piece::runs_into).map(Unbroken).collect();
            lines.extend(wrap_first_fit(&words, &[width.into()]).into_iter().map(join));
        }
        lines
    }
}

impl Widget for Paragraph<'_> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        let lines = self.lines(room.columns, measures);
        let columns = lines.iter().map(|line| measures.line_width(line)).fold(0.0, f32::max);
        let rows = lines.len() as f32 * measures.line_height(Style::Body);
        let rows = if self.scroll.is_some() { rows.min(room.rows) } else { rows };
        Extent { columns: columns.min(room.columns), rows }
    }

    fn draw(&self, mut rect: Rect, canvas: &mut Canvas) {
        let height = canvas.measures.line_height(Style::Body);
        let mut lines = self.lines(rect.width, &canvas.measures);
        let fitting = ((rect.height / height + 0.01) as usize).max(1);
        if let Some(scroll) = self.scroll {
            lines = lines[scroll.place(lines.len(), fitting, None)].to_vec();
            scroll.offer_to_fingers(rect, height, canvas);
        } else if lines.len() > fitting {
            // The last line takes all that is left, so that the painter shrinks it or shows that it is cut.
            for mut span in lines.split_off(fitting).into_iter().flatten() {
                span.text.insert(0, ' ');
                lines[fitting - 1].push(span);
            }
        }
        for line in lines {
            text(line).align(self.align).draw(rect.cut_top(height), canvas);
        }
    }
}

/// A word, or a part of one that is longer than a line.
#[derive(Debug)]
struct Piece<'a> {
    word: Word<'a>,
    span: &'a Span,
    width: f32,
    space: f32,
}

impl Piece<'_> {
    /// A change of colour, as before a comma, is no place to break a line.
    fn runs_into(&self, next: &Self) -> bool {
        self.word.whitespace.is_empty() && !std::ptr::eq(self.span, next.span)
    }
}

/// Pieces that stay on one line.
#[derive(Debug)]
struct Unbroken<'a>(&'a [Piece<'a>]);

impl Fragment for Unbroken<'_> {
    fn width(&self) -> f64 {
        self.0.iter().map(|piece| f64::from(piece.width)).sum()
    }

    fn whitespace_width(&self) -> f64 {
        self.0.last().map_or(0.0, |piece| piece.space.into())
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

fn pieces<'a>(span: &'a Span, line_width: f32, measures: &Measures) -> Vec<Piece<'a>> {
    let width = |text: &str| measures.width(&Span::new(text, span.role, span.style));
    let piece = |word: Word<'a>| Piece {
        word,
        span,
        width: width(word.word),
        space: width(word.whitespace),
    };
    let mut pieces = Vec::new();
    for whole in textwrap::WordSeparator::AsciiSpace.find_words(&span.text).map(piece) {
        if whole.width <= line_width {
            pieces.push(whole);
        } else {
            let fitting = whole.word.width() as f32 * line_width / whole.width;
            pieces.extend(whole.word.break_apart((fitting as usize).max(1)).map(piece));
        }
    }
    pieces
}

/// Makes spans again of the pieces of one line.
fn join(line: &[Unbroken]) -> Vec<Span> {
    let line: Vec<&Piece> = line.iter().flat_map(|word| word.0).collect();
    let runs = line.chunk_by(|one, other| std::ptr::eq(one.span, other.span));
    let mut spans: Vec<Span> = runs
        .map(|run| {
            let words = run.iter().flat_map(|piece| [piece.word.word, piece.word.whitespace]);
            Span::new(words.collect::<String>(), run[0].span.role, run[0].span.style)
        })
        .collect();
    if let Some(last) = spans.last_mut() {
        last.text.truncate(last.text.trim_end().len());
    }
    spans
}

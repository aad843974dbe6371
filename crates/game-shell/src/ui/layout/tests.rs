use std::rc::Rc;

use super::{Element, FirstFit, Flanked, Over, Place, Widget, WidgetExt, column, empty, row};
use crate::scene::{Monospace, Node, Span, TextMetrics, Viewport};
use crate::settings::Settings;
use crate::ui::{Canvas, Measures, Space, body, paragraph, text};

fn word(word: &str) -> impl Widget + use<> {
    text([body(word)])
}

fn nodes(widget: &impl Widget, viewport: Viewport, metrics: Rc<dyn TextMetrics>) -> Vec<Node> {
    let mut canvas =
        Canvas::new(Vec::new(), Measures::new(viewport, metrics, &Settings::default()), None, true);
    widget.draw(viewport.bounds(), &mut canvas);
    canvas.finish().0
}

/// Draws `widget` in a terminal as large as `expected`, in which a dot is an empty place.
#[track_caller]
fn check(widget: &impl Widget, expected: &[&str]) {
    let mut picture = vec![vec!['.'; expected[0].len()]; expected.len()];
    let viewport = Viewport::characters(expected[0].len() as u16, expected.len() as u16);
    for node in nodes(widget, viewport, Rc::new(Monospace)) {
        let Node::Text(text) = node else { continue };
        let places = &mut picture[text.rect.y as usize][text.rect.x as usize..];
        let letters = text.spans.iter().flat_map(|span| span.text.chars());
        for (place, letter) in places.iter_mut().zip(letters.take(text.rect.width as usize)) {
            *place = letter;
        }
    }
    assert_eq!(picture.iter().map(String::from_iter).collect::<Vec<_>>(), expected);
}

#[test]
fn growing_children_share_what_fixed_ones_leave() {
    let line = row(Space::Tight).sharing([word("a"), word("b")]).fixed(word("end"));
    check(&line, &["a....b.....end"]);
}

#[test]
fn optional_children_go_from_the_last_and_a_shrinking_one_is_cut() {
    let line = || row(Space::Tight).optional([word("one"), word("two")]).fixed(word("end"));
    check(&line(), &["one.two.end"]);
    check(&line(), &["one.end..."]);
    check(&row(Space::Tight).shrinking(word("lengthy")).fixed(word("end")), &["len.end"]);
}

#[test]
fn a_paragraph_pushes_down_what_follows_it() {
    let page = column(Space::None).fixed(paragraph([body("to be or notwithstanding")]));
    check(&page.fixed(word("end")), &["to be or..", "notwithsta", "nding.....", "end......."]);
}

#[test]
fn one_widget_over_another_is_a_column_of_the_two() {
    let pair = || Over(word("name"), Over(None::<Element>, word("value")));
    let line = || row(Space::Tight).fixed(pair()).fixed(word("end"));
    check(
        &column(Space::None).fixed(line()).fixed(word("x")),
        &["name..end", "value....", "x........"],
    );
    check(&pair(), &["name."]);

    let drawn = |widget: Element| nodes(&widget, Viewport::characters(9, 3), Rc::new(Monospace));
    let stacked = column(Space::None).all([word("name"), word("value")]);
    assert_eq!(drawn(pair().boxed()), drawn(stacked.boxed()));
}

#[test]
fn the_first_form_that_fits_is_taken() {
    let forms = || FirstFit([word("Beginner").boxed(), word("Beg").boxed()]);
    check(&forms(), &["Beginner"]);
    check(&forms(), &["Beg...."]);
}

#[test]
fn the_middle_stays_where_it_is_whatever_flanks_it() {
    let left = || word("l").placed(Place::End, Place::Fill);
    let flanked = |right| Flanked { left: left(), middle: word("mid"), right, least_side: 0.0 };
    check(&flanked(empty().boxed()), &["...l.mid....."]);
    check(&flanked(word("lengthy").boxed()), &["...l.mid.leng"]);
}

#[test]
fn text_is_wrapped_by_the_frontends_own_widths() {
    struct NarrowI;
    impl TextMetrics for NarrowI {
        fn width(&self, span: &Span) -> f32 {
            span.text.chars().map(|letter| if letter == 'i' { 0.25 } else { 1.0 }).sum()
        }
    }
    let lines = |words| {
        let viewport = Viewport::pixels(60, 200, 10);
        nodes(&paragraph([body(words)]), viewport, Rc::new(NarrowI)).len()
    };
    assert_eq!([lines("iiii iiii iiii"), lines("mmmm mmmm mmmm")], [1, 3]);
}

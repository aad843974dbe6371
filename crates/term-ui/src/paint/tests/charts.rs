use game_shell::scene::{ChartPoint, SeriesKind};

use super::*;
use crate::paint::chart;

/// The rows of a chart 8 by 2, with a grid line along its floor.
fn drawn(kind: SeriesKind, ascii: bool) -> Vec<String> {
    let mut canvas = Canvas::new(8, 2);
    let palette = Palette::new(Theme::Dark, Colours::True);
    let brush = &mut Brush::over_background(&mut canvas, palette, ascii);
    let points = [(0.0, 0.0), (0.5, 1.0), (1.0, 1.0)].map(|(x, y)| ChartPoint { x, y });
    let area = rect(0, 0, 8, 2).into();
    chart::grid_line(brush, area, 0.0);
    chart::series(brush, area, &points, kind, Role::Accent);
    canvas.cells.chunks(8).map(|row| row.iter().map(|cell| cell.glyph).collect()).collect()
}

#[test]
fn each_kind_of_series_has_its_own_shape() {
    assert_eq!(drawn(SeriesKind::Line, false), ["  ⣀⠔⠉⠉⠉⠉", "⡠⠊┈┈┈┈┈┈"]);
    assert_eq!(drawn(SeriesKind::Steps, false), ["    ⡏⠉⠉⠉", "⣀⣀⣀⣀⡇┈┈┈"]);
    assert_eq!(drawn(SeriesKind::Dashed, false), ["  ⣀ ⠉ ⠉ ", "⡠┈┈┈┈┈┈┈"]);
    assert_eq!(drawn(SeriesKind::Dots, false), ["    ⠁  ⠈", "⡀┈┈┈┈┈┈┈"]);
}

#[test]
fn a_chart_can_be_drawn_in_ascii() {
    assert_eq!(drawn(SeriesKind::Line, true), ["  _-''''", "--. . . "]);
    assert_eq!(drawn(SeriesKind::Steps, true), ["    |===", "====| . "]);
    assert_eq!(drawn(SeriesKind::Dots, true), ["    o  o", "o . . . "]);
}

//! Charts.

use super::geometry::Rect;
use super::look::Role;

/// The plot of a chart. Its labels are texts of their own.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chart {
    /// Its room.
    pub rect: Rect,
    /// The main series alone, evenly spaced from left to right, for a frontend that draws only one.
    /// The heights run from 0 at the bottom to 1 at the top; there are no more of them than it has columns.
    pub values: Vec<f32>,
    /// The colour of that series.
    pub role: Role,
    /// Every series, back to front. They take the place of `values`.
    pub series: Vec<Series>,
    /// The heights of faint lines across it.
    pub grid: Vec<f32>,
    /// The point under the pointer, to be ringed.
    pub highlight: Option<ChartPoint>,
}

/// A place in a chart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChartPoint {
    /// From 0 at the left to 1 at the right.
    pub x: f32,
    /// From 0 at the bottom to 1 at the top.
    pub y: f32,
}

/// Points that belong together.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Series {
    /// From left to right.
    pub points: Vec<ChartPoint>,
    /// How they are drawn.
    pub kind: SeriesKind,
    /// Their colour.
    pub role: Role,
}

/// How a series is drawn. The kinds tell series apart without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SeriesKind {
    /// A line through the points.
    Line,
    /// The same, with a faint fill under it.
    Area,
    /// A thin, dashed line.
    Dashed,
    /// A line that keeps each point's height until the next.
    Steps,
    /// A faint dot at each point.
    Dots,
}

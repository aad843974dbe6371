//! Writes a GIF in which each frame holds only the pixels that changed.

use std::io::{self, Write};
use std::time::Duration;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use pixel_paint::{Area, Size};

use super::lzw::Compressor;
use super::palette::Palette;

/// In hundredths of a second. Browsers play shorter frames slower, not faster.
const SHORTEST: u64 = 2;
/// No colour has this value, so the first frame differs from it everywhere.
const UNSHOWN: u32 = u32::MAX;

pub(super) struct Animation<W: Write> {
    encoder: Encoder<W>,
    compressor: Compressor,
    width: usize,
    /// What the frames so far add up to, before their colours were reduced.
    shown: Vec<u32>,
    /// Where the picture may differ from that.
    damage: Vec<Area>,
    /// The last frame, which is held back until it is known how long it lasts.
    held: Option<Frame<'static>>,
    elapsed: Duration,
    /// The hundredths of a second given to frames so far. Rounding the total keeps it from drifting.
    allotted: u64,
}

impl<W: Write> Animation<W> {
    pub(super) fn new(file: W, size: Size) -> io::Result<Self> {
        let mut encoder = Encoder::new(file, size.width as u16, size.height as u16, &[])
            .map_err(into_io_error)?;
        encoder.set_repeat(Repeat::Infinite).map_err(into_io_error)?;
        let width = size.width as usize;
        let shown = vec![UNSHOWN; width * size.height as usize];
        Ok(Self {
            encoder,
            compressor: Compressor::new(),
            width,
            shown,
            damage: Vec::new(),
            held: None,
            elapsed: Duration::ZERO,
            allotted: 0,
        })
    }

    /// Shows `pixels`, which differ from the last ones only within `changed`.
    pub(super) fn show(
        &mut self,
        pixels: &[u32],
        changed: &[Area],
        shown_for: Duration,
    ) -> io::Result<()> {
        self.damage.extend(changed);
        self.elapsed += shown_for;
        let due = self.elapsed.as_millis() as u64 / 10 - self.allotted;
        if due >= SHORTEST {
            self.allotted += due;
            self.add(pixels, due)?;
        }
        Ok(())
    }

    pub(super) fn finish(mut self, pixels: &[u32]) -> io::Result<()> {
        if !self.damage.is_empty() {
            self.add(pixels, SHORTEST)?;
        }
        self.hold(None)?;
        self.encoder.into_inner().map(drop).map_err(into_io_error)
    }

    fn add(&mut self, pixels: &[u32], delay: u64) -> io::Result<()> {
        if let Some(frame) = self.difference(pixels) {
            self.hold(Some(frame))?;
        }
        if let Some(held) = &mut self.held {
            held.delay = u16::try_from(u64::from(held.delay) + delay).unwrap_or(u16::MAX);
        }
        Ok(())
    }

    fn hold(&mut self, next: Option<Frame<'static>>) -> io::Result<()> {
        let last = std::mem::replace(&mut self.held, next);
        last.map_or(Ok(()), |frame| {
            self.encoder.write_lzw_pre_encoded_frame(&frame).map_err(into_io_error)
        })
    }

    /// The smallest frame that brings the picture up to date, or `None` if it is.
    fn difference(&mut self, pixels: &[u32]) -> Option<Frame<'static>> {
        let runs = self.take_changes(pixels);
        let area = runs.iter().map(|run| run.area).reduce(Area::union)?;
        let palette = Palette::of(runs.iter().map(|run| (run.colour, run.area.width() as u32)));
        let mut indices = vec![Palette::TRANSPARENT; (area.width() * area.height()) as usize];
        for run in runs {
            let start = (run.area.top - area.top) * area.width() + run.area.left - area.left;
            indices[start as usize..][..run.area.width() as usize].fill(palette.index(run.colour));
        }
        Some(Frame {
            left: area.left as u16,
            top: area.top as u16,
            width: area.width() as u16,
            height: area.height() as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(Palette::TRANSPARENT),
            palette: Some(palette.bytes()),
            buffer: self.compressor.compress(&indices).into(),
            ..Frame::default()
        })
    }

    /// The pixels that differ from what is shown, which from now on count as shown.
    fn take_changes(&mut self, pixels: &[u32]) -> Vec<Run> {
        let mut runs = Vec::new();
        for damage in self.damage.drain(..) {
            for y in damage.top..damage.bottom {
                let row = y as usize * self.width;
                let span = row + damage.left as usize..row + damage.right as usize;
                let old = &mut self.shown[span.clone()];
                let new = &pixels[span];
                if old != new {
                    add_runs(&mut runs, (damage.left, y), old, new);
                    old.copy_from_slice(new);
                }
            }
        }
        runs
    }
}

/// Pixels side by side that have changed to one colour.
struct Run {
    area: Area,
    colour: u32,
}

/// Adds the changes in a part of a row that starts at `left`, `y`.
fn add_runs(runs: &mut Vec<Run>, (left, y): (i32, i32), old: &[u32], new: &[u32]) {
    let mut start = 0;
    while start < new.len() {
        let colour = new[start];
        let mut end = start + 1;
        if old[start] != colour {
            while end < new.len() && new[end] == colour {
                end += 1;
            }
            let area = Area::new(left + start as i32, y, (end - start) as i32, 1);
            runs.push(Run { area, colour });
        }
        start = end;
    }
}

fn into_io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each step lights a pixel, or none, and lasts some milliseconds.
    fn check(steps: &[(Option<(usize, usize)>, u64)], expected: &[&str]) {
        let size = Size { width: 8, height: 6 };
        let mut file = Vec::new();
        let mut pixels = [0; 8 * 6];
        let mut animation = Animation::new(&mut file, size).unwrap();
        for &(lit, millis) in steps {
            if let Some((x, y)) = lit {
                pixels[y * 8 + x] = 0x00ff_ffff;
            }
            animation.show(&pixels, &[size.area()], Duration::from_millis(millis)).unwrap();
        }
        animation.finish(&pixels).unwrap();

        let frames = gif::Decoder::new(file.as_slice()).unwrap().into_iter().map(|frame| {
            let Frame { width, height, left, top, delay, .. } = frame.unwrap();
            format!("{width}x{height} at {left},{top} for {delay}")
        });
        assert_eq!(frames.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_frame_holds_only_what_changed_and_lasts_until_the_next_change() {
        check(
            &[(None, 100), (Some((3, 2)), 50), (None, 500)],
            &["8x6 at 0,0 for 10", "1x1 at 3,2 for 55"],
        );
    }

    #[test]
    fn frames_too_short_to_show_join_the_next_and_no_time_is_lost() {
        check(
            &[(None, 25), (Some((1, 1)), 5), (Some((4, 2)), 25), (Some((7, 5)), 0)],
            &["8x6 at 0,0 for 2", "4x2 at 1,1 for 3", "1x1 at 7,5 for 2"],
        );
    }
}

//! Colours as the canvas stores them.

use game_shell::scene::Rgb;

pub(crate) const WHITE: Rgb = Rgb(255, 255, 255);
pub(crate) const BLACK: Rgb = Rgb(0, 0, 0);

pub(crate) fn pack(Rgb(red, green, blue): Rgb) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}

/// The red, green and blue of a `0x00RRGGBB` pixel.
#[inline]
pub fn unpack(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}

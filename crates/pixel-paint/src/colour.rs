//! Colours as the canvas stores them.

use game_shell::scene::Rgb;

pub(crate) const WHITE: Rgb = Rgb(255, 255, 255);
pub(crate) const BLACK: Rgb = Rgb(0, 0, 0);

/// Nearly black, for marks on a bright colour.
pub(crate) const INK: Rgb = Rgb(12, 18, 28);

/// Whether dark marks show better on `colour` than light ones.
pub(crate) fn is_bright(Rgb(red, green, blue): Rgb) -> bool {
    3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) > 1280
}

/// The colour to write in on something that is filled with `fill`.
pub(crate) fn ink_on(fill: Rgb) -> Rgb {
    if is_bright(fill) { INK } else { WHITE }
}

pub(crate) fn pack(Rgb(red, green, blue): Rgb) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}

/// The red, green and blue of a `0x00RRGGBB` pixel.
#[inline]
pub fn unpack(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}

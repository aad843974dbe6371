//! The numbers of the bevelled theme, in whole pixels so that they are crisp on the smallest cells.

use crate::area::Area;
use crate::mask::Mask;

/// The side of a digit on a cell of 16 pixels.
const SIDE: i32 = 10;

const DIGITS: [&str; SIDE as usize] = [
    "...####... .########. #########. ###..###.. ########## .########. ########## .########.",
    "..#####... ########## ########## ###..###.. ########## #########. ########## ##########",
    ".######... ###....### .......### ###..###.. ###....... ###....... .......### ###....###",
    "....###... .......### .......### ###..###.. ###....... ###....... ......#### ###....###",
    "....###... ....###### ..#######. ########## #########. #########. .....####. .########.",
    "....###... ..######.. ..#######. ########## ########## ########## ....####.. .########.",
    "....###... .####..... .......### .....###.. .......### ###....### ...####... ###....###",
    "....###... ####...... .......### .....###.. .......### ###....### ...###.... ###....###",
    ".########. ########## ########## .....###.. ########## ########## ...###.... ##########",
    ".########. ########## #########. .....###.. #########. .########. ...###.... .########.",
];

/// Whether a cell of this side has room for one.
pub(super) fn fits(cell: i32) -> bool {
    cell >= SIDE + 3
}

/// A number from 1 to 8, in the middle of a cell that has a line along its top and its left.
pub(super) fn mask(number: u8, cell: i32) -> Mask {
    let side = (cell * 3 / 25 * 5).max(SIDE);
    let start = usize::from(number.clamp(1, 8) - 1) * (SIDE as usize + 1);
    let area = Area::new(0, 0, cell + 1, cell + 1).middle(side, side);
    Mask::from_fn(area, |x, y| {
        let [column, row] = [x - area.left, y - area.top].map(|at| (at * SIDE / side) as usize);
        f32::from(DIGITS[row].as_bytes()[start + column] == b'#')
    })
}

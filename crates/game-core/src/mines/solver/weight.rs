//! Numbers of layouts.
//!
//! Counting only adds and multiplies what is not negative. Rounding therefore never turns some
//! layouts into none, so long as nothing underflows, and a weight of zero is a proof.

use core::f64::consts::LN_2;
use core::ops::{Add, Mul};

pub(super) trait Weight: Copy + Add<Output = Self> + Mul<Output = Self> {
    const ZERO: Self;

    fn of(value: f64) -> Self;
    fn is_zero(self) -> bool;
    fn ln(self) -> f64;
    fn over(self, whole: Self) -> f64;
}

/// With so many unknown cells there are at most 2^1000 layouts, which an `f64` holds, as it does
/// the inverse.
pub(super) const MAX_CELLS_FOR_F64: usize = 1000;

impl Weight for f64 {
    const ZERO: Self = 0.0;

    fn of(value: f64) -> Self {
        value
    }

    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn ln(self) -> f64 {
        libm::log(self)
    }

    fn over(self, whole: Self) -> f64 {
        self / whole
    }
}

/// A float whose exponent no board can exhaust: `digits` times 2^(256 `scale`).
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Wide {
    /// Zero, or from 1 up to [`BASE`].
    digits: f64,
    scale: i32,
}

const BASE_BITS: i32 = 256;
const BASE: f64 = f64::from_bits((1023 + BASE_BITS as u64) << 52);

impl Wide {
    fn carried(digits: f64, scale: i32) -> Self {
        if digits < BASE {
            Self { digits, scale }
        } else {
            Self { digits: digits / BASE, scale: scale + 1 }
        }
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) = if self.scale >= other.scale { (self, other) } else { (other, self) };
        match large.scale - small.scale {
            0 => Self::carried(large.digits + small.digits, large.scale),
            1 => Self::carried(large.digits + small.digits / BASE, large.scale),
            _ => large,
        }
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let digits = self.digits * other.digits;
        if digits == 0.0 { Self::ZERO } else { Self::carried(digits, self.scale + other.scale) }
    }
}

impl Weight for Wide {
    const ZERO: Self = Self { digits: 0.0, scale: i32::MIN / 2 };

    /// `value` must be within a factor of [`BASE`] from 1, or zero.
    fn of(value: f64) -> Self {
        match value {
            0.0 => Self::ZERO,
            ..1.0 => Self { digits: value * BASE, scale: -1 },
            _ => Self { digits: value, scale: 0 },
        }
    }

    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn ln(self) -> f64 {
        libm::log(self.digits) + f64::from(self.scale * BASE_BITS) * LN_2
    }

    fn over(self, whole: Self) -> f64 {
        libm::scalbn(
            self.digits / whole.digits,
            (self.scale - whole.scale).saturating_mul(BASE_BITS),
        )
    }
}

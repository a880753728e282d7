//! Lengths and speeds with a fraction.

use core::fmt;
use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub};

/// A number with 16 whole bits and 16 fraction bits.
///
/// Acceleration sets the precision: its error grows with the square of time, and 16 bits keep it
/// under a hundredth of a pixel after 50 frames.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Fixed(i32);

impl Fixed {
    /// How many bits of the raw value are fraction.
    pub const FRACTION_BITS: u32 = 16;
    /// 0.
    pub const ZERO: Self = Self(0);
    /// 1.
    pub const ONE: Self = Self::from_int(1);

    /// A whole number, from -32,768 to 32,767.
    pub const fn from_int(whole: i32) -> Self {
        Self(whole * (1 << Self::FRACTION_BITS))
    }

    /// `numerator / denominator`, rounded toward zero.
    pub const fn from_ratio(numerator: i32, denominator: i32) -> Self {
        Self((((numerator as i64) << Self::FRACTION_BITS) / denominator as i64) as i32)
    }

    /// A count of 65,536ths.
    pub const fn from_raw(raw: i32) -> Self {
        Self(raw)
    }

    /// The count of 65,536ths.
    pub const fn to_raw(self) -> i32 {
        self.0
    }

    /// The whole number at or below.
    pub const fn floor(self) -> i32 {
        self.0 >> Self::FRACTION_BITS
    }

    /// The nearest whole number; halves go up.
    pub const fn round(self) -> i32 {
        ((self.0 >> (Self::FRACTION_BITS - 1)) + 1) >> 1
    }

    /// The size without the sign.
    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// The raw value as a `long`, ready to be multiplied.
    #[doc(hidden)]
    pub const fn wide(self) -> i64 {
        self.0 as i64
    }
}

impl Add for Fixed {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Fixed {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Fixed {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul for Fixed {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(((self.wide() * other.wide()) >> Self::FRACTION_BITS) as i32)
    }
}

impl Mul<i32> for Fixed {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self(self.0 * factor)
    }
}

impl Div<i32> for Fixed {
    type Output = Self;

    fn div(self, divisor: i32) -> Self {
        Self(self.0 / divisor)
    }
}

impl AddAssign for Fixed {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl fmt::Display for Fixed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let half = 1 << (Self::FRACTION_BITS - 1);
        let thousandths = (self.wide().abs() * 1000 + half) >> Self::FRACTION_BITS;
        let sign = if self.0 < 0 && thousandths > 0 {
            "-"
        } else {
            ""
        };
        write!(f, "{sign}{}.{:03}", thousandths / 1000, thousandths % 1000)
    }
}

impl fmt::Debug for Fixed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

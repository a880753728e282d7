//! The values of formulas.

use core::ops::{Add, Div, Mul, Neg, Rem, Sub};

use cldc::{Angle, Fixed};
use serde::{Deserialize, Serialize};

/// A BulletML number: a count of billionths, which stops at 2^31 either way.
///
/// Patterns truncate results that land exactly on whole numbers, such as `0.7*10`, so the
/// fraction is decimal: whatever an author can type is exact. What is not exact is rounded away
/// from zero, so that `1/3*3000000` cannot fall short either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Number(i64);

const UNIT: i64 = 1_000_000_000;
const LIMIT: i64 = UNIT << 31;
/// Less than this is taken for rounding error, as in `10-1/3*6`.
const SLACK: i64 = 1000;
const TURN: i64 = 360 * UNIT;
/// A turn is 2^12 times this, which lets an angle's 2^32 units be reached within a `long`.
const ODD_PART_OF_TURN: i64 = TURN >> 12;

impl Number {
    /// 0.
    pub const ZERO: Self = Self(0);
    /// 0.5.
    pub const HALF: Self = Self(UNIT / 2);
    /// 1.
    pub const ONE: Self = Self(UNIT);

    /// In degrees, how far 14-bit sines can put an aim out, near its target.
    pub(super) const AIM_ERROR: Self = Self(UNIT / 16);

    /// A whole number.
    pub fn from_int(whole: i64) -> Self {
        Self::from_raw(whole.saturating_mul(UNIT))
    }

    /// A count of billionths.
    pub fn from_raw(raw: i64) -> Self {
        Self(raw.clamp(-LIMIT, LIMIT))
    }

    /// The count of billionths.
    pub const fn to_raw(self) -> i64 {
        self.0
    }

    /// The whole part.
    pub(super) fn trunc(self) -> i64 {
        (self.0 + self.0.signum() * (SLACK - 1)) / UNIT
    }

    /// As a speed, of at most 2,048 either way.
    pub(super) fn to_fixed(self) -> Fixed {
        let raw = self.0.clamp(-2048 * UNIT, 2048 * UNIT) << Fixed::FRACTION_BITS;
        Fixed::from_raw((raw + UNIT / 2).div_euclid(UNIT) as i32)
    }

    /// As a count of degrees.
    pub(super) fn to_angle(self) -> Angle {
        Angle::from_raw(((self.0.rem_euclid(TURN) << 20) / ODD_PART_OF_TURN) as u32)
    }

    pub(super) fn from_angle(angle: Angle) -> Self {
        Self((i64::from(angle.to_raw()) * ODD_PART_OF_TURN) >> 20)
    }

    /// The same direction, from 0 to 360 degrees. Both ends are kept, because they decide which
    /// way libbulletml makes a half turn.
    pub(super) fn within_a_turn(self) -> Self {
        match self.0 {
            ..=0 => Self(self.0.rem_euclid(TURN)),
            _ => Self((self.0 - 1) % TURN + 1),
        }
    }

    /// This turn, or the one that arrives from the other side if that is no longer. Either may be
    /// off by `doubt`.
    pub(super) fn shorter_turn(self, doubt: Self) -> Self {
        match self.0.abs() < TURN / 2 - doubt.0 {
            true => self,
            false => Self(self.0 - self.0.signum() * TURN),
        }
    }

    fn signed(size: u64, is_negative: bool) -> Self {
        let size = size.min(LIMIT as u64) as i64;
        Self(if is_negative { -size } else { size })
    }
}

impl Add for Number {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::from_raw(self.0 + other.0)
    }
}

impl Sub for Number {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_raw(self.0 - other.0)
    }
}

impl Neg for Number {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// In parts, since the whole product would not fit in a `long`.
impl Mul for Number {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let a = self.0.unsigned_abs();
        let b = other.0.unsigned_abs();
        let unit = UNIT as u64;
        let by_fraction = a % unit * (b / unit) + (a % unit * (b % unit)).div_ceil(unit);
        let size = (a / unit).saturating_mul(b).saturating_add(by_fraction);
        Self::signed(size, (self.0 < 0) != (other.0 < 0))
    }
}

/// Dividing by zero gives zero.
impl Div for Number {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        let (a, b) = (self.0.unsigned_abs(), other.0.unsigned_abs());
        if b == 0 {
            return Self::ZERO;
        }
        // Long division, in digits whose radixes multiply to a billion and cannot overflow.
        let radixes: &[u64] = match b.checked_mul(UNIT as u64) {
            Some(_) => &[UNIT as u64],
            None => &[8, 8, 8, 5, 5, 5, 5, 5, 5, 5, 5, 5],
        };
        let mut size = a / b;
        let mut rest = a % b;
        for &radix in radixes {
            size = size.saturating_mul(radix).saturating_add(rest * radix / b);
            rest = rest * radix % b;
        }
        let size = size.saturating_add((rest > 0).into());
        Self::signed(size, (self.0 < 0) != (other.0 < 0))
    }
}

/// Has the sign of the dividend, and is zero for a divisor of zero.
impl Rem for Number {
    type Output = Self;

    fn rem(self, other: Self) -> Self {
        let rest = self.0.checked_rem(other.0).unwrap_or(0);
        let is_all_but_whole = rest.abs() > SLACK && other.0.abs() - rest.abs() < SLACK;
        Self(if is_all_but_whole { 0 } else { rest })
    }
}

//! Directions as fractions of a turn.

use core::ops::{Add, AddAssign, Mul, Neg, Sub};

/// A direction or a turn, clockwise from 3 o'clock, that wraps by itself.
///
/// A turn is 2^32 units rather than 2^16, so that a spiral which adds an offset to each of
/// thousands of volleys does not drift.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Angle(u32);

impl Angle {
    /// 3 o'clock, or no turn.
    pub const ZERO: Self = Self(0);
    /// Straight down the screen, or 90 degrees.
    pub const QUARTER: Self = Self(1 << 30);
    /// 9 o'clock, or 180 degrees.
    pub const HALF: Self = Self(1 << 31);

    /// A whole number of degrees.
    pub const fn from_degrees(degrees: i32) -> Self {
        Self::from_turns(degrees as i64, 360)
    }

    /// `numerator / denominator` of a turn, to the nearest unit.
    #[inline]
    pub const fn from_turns(numerator: i64, denominator: u32) -> Self {
        let part = numerator.rem_euclid(denominator as i64) as u64;
        Self((((part << 32) + denominator as u64 / 2) / denominator as u64) as u32)
    }

    /// A count of 2^-32 turns.
    pub const fn from_raw(raw: u32) -> Self {
        Self(raw)
    }

    /// The count of 2^-32 turns.
    pub const fn to_raw(self) -> u32 {
        self.0
    }

    /// Turns toward `goal` by the shorter arc, and by no more than `limit`.
    ///
    /// A goal dead astern has no shorter arc; the turn is then clockwise.
    pub fn turned_toward(self, goal: Self, limit: Self) -> Self {
        let clockwise = goal - self;
        if clockwise <= Self::HALF {
            self + clockwise.min(limit)
        } else {
            self - (-clockwise).min(limit)
        }
    }

    /// The same direction seen in a mirror that swaps left and right.
    pub fn mirrored(self) -> Self {
        Self::HALF - self
    }

    /// This direction, seen in that mirror if `is_mirrored`.
    #[doc(hidden)]
    pub fn mirrored_if(self, is_mirrored: bool) -> Self {
        if is_mirrored { self.mirrored() } else { self }
    }

    /// This turn, made the other way round if `is_reversed`.
    #[doc(hidden)]
    pub fn reversed_if(self, is_reversed: bool) -> Self {
        if is_reversed { -self } else { self }
    }

    /// Which of `sectors` evenly spaced directions is nearest, counting from 3 o'clock.
    #[doc(hidden)]
    #[inline]
    pub const fn sector(self, sectors: u32) -> u32 {
        if sectors.is_power_of_two() && sectors > 1 {
            let size = Self::from_turns(1, sectors).0;
            return self.0.wrapping_add(size / 2) / size;
        }
        ((self.0 as u64 * sectors as u64 + (1 << 31)) >> 32) as u32 % sectors
    }

    /// `numerator / denominator` of this turn, read as lying between -180 and 180 degrees.
    #[doc(hidden)]
    pub const fn scaled(self, numerator: i32, denominator: i32) -> Self {
        Self((self.0 as i32 as i64 * numerator as i64 / denominator as i64) as u32)
    }
}

impl Add for Angle {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Angle {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

impl Neg for Angle {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.wrapping_neg())
    }
}

impl Mul<i32> for Angle {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self(self.0.wrapping_mul(times as u32))
    }
}

impl AddAssign for Angle {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

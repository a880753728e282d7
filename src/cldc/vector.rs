//! Points and offsets.

use core::ops::{Add, AddAssign, Div, Mul, Sub};

use super::{Angle, Fixed, atan2, sqrt_long};

/// A point or an offset in world pixels. y grows downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Vec2 {
    /// Rightward.
    pub x: Fixed,
    /// Downward.
    pub y: Fixed,
}

impl Vec2 {
    /// The origin, or no offset.
    pub const ZERO: Self = Self::from_ints(0, 0);

    /// From its two parts.
    pub const fn new(x: Fixed, y: Fixed) -> Self {
        Self { x, y }
    }

    /// From whole pixels.
    pub const fn from_ints(x: i32, y: i32) -> Self {
        Self::new(Fixed::from_int(x), Fixed::from_int(y))
    }

    /// The length, by Newton's root, rounded down.
    pub fn length(self) -> Fixed {
        Fixed::from_raw(sqrt_long(self.dot(self)) as i32)
    }

    /// The direction.
    pub fn angle(self) -> Angle {
        atan2(self.y.to_raw(), self.x.to_raw())
    }

    /// Whether the length is at most `radius`. Compares squares, so it needs no root.
    pub fn is_within(self, radius: Fixed) -> bool {
        self.dot(self) <= radius.wide() * radius.wide()
    }

    /// The same direction, and no longer than `limit`.
    #[doc(hidden)]
    pub fn limited_to(self, limit: Fixed) -> Self {
        if self.is_within(limit) {
            return self;
        }
        let length = self.length().wide();
        let shorten = |part: Fixed| Fixed::from_raw((part.wide() * limit.wide() / length) as i32);
        Self::new(shorten(self.x), shorten(self.y))
    }

    /// The same offset with left and right swapped, if `mirrored`.
    #[doc(hidden)]
    pub fn mirrored_if(self, mirrored: bool) -> Self {
        if mirrored {
            Self::new(-self.x, self.y)
        } else {
            self
        }
    }

    /// The dot product, with 32 fraction bits.
    #[doc(hidden)]
    pub fn dot(self, other: Self) -> i64 {
        self.x.wide() * other.x.wide() + self.y.wide() * other.y.wide()
    }
}

impl Add for Vec2 {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<Fixed> for Vec2 {
    type Output = Self;

    fn mul(self, factor: Fixed) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Mul<i32> for Vec2 {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Div<i32> for Vec2 {
    type Output = Self;

    fn div(self, divisor: i32) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

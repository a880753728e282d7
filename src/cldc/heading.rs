//! Directions ready to be multiplied by a distance.

use core::ops::Mul;

use super::trig::cos_and_sin;
use super::{Angle, Fixed, Q14, Vec2, atan2};

/// A direction held as its Q14 cosine and sine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading {
    cos: i16,
    sin: i16,
}

impl Heading {
    /// Straight down the screen.
    pub const DOWN: Self = Self::new(0, Q14);

    const fn new(cos: i32, sin: i32) -> Self {
        Self {
            cos: cos as i16,
            sin: sin as i16,
        }
    }

    /// The aimed shot: each part of `offset`, shifted up 14 bits, over the distance.
    ///
    /// The distance keeps its fraction, because a whole-pixel one makes a close shot up to 41%
    /// too fast. A target on the muzzle has no direction, and gets [`Heading::DOWN`].
    pub fn toward(offset: Vec2) -> Self {
        let is_tiny = offset.is_within(Fixed::from_ratio(1, 4));
        let offset = if is_tiny { offset * Q14 } else { offset };
        match offset.length().wide() {
            0 => Self::DOWN,
            distance => {
                let share = |part: Fixed| ((part.wide() << 14) / distance) as i32;
                Self::new(share(offset.x), share(offset.y))
            }
        }
    }

    /// This heading turned clockwise by `turn`.
    #[inline]
    pub fn turned(self, turn: Angle) -> Self {
        let c = i32::from(self.cos);
        let s = i32::from(self.sin);
        let (turn_c, turn_s) = cos_and_sin(turn);
        Self::new(
            (c * turn_c - s * turn_s + Q14 / 2) >> 14,
            (s * turn_c + c * turn_s + Q14 / 2) >> 14,
        )
    }

    /// `Heading::from(angle) * radius`, for less.
    #[doc(hidden)]
    #[inline]
    pub fn step(angle: Angle, radius: Fixed) -> Vec2 {
        let (cos, sin) = cos_and_sin(angle);
        Vec2::new(along(radius, cos), along(radius, sin))
    }

    /// The same direction as an angle.
    pub fn angle(self) -> Angle {
        atan2(self.sin.into(), self.cos.into())
    }
}

impl From<Angle> for Heading {
    #[inline]
    fn from(angle: Angle) -> Self {
        let (cos, sin) = cos_and_sin(angle);
        Self::new(cos, sin)
    }
}

/// The offset that lies `radius` along the heading: `radius * cos >> 14`, in a `long`.
impl Mul<Fixed> for Heading {
    type Output = Vec2;

    #[inline]
    fn mul(self, radius: Fixed) -> Vec2 {
        Vec2::new(
            along(radius, self.cos.into()),
            along(radius, self.sin.into()),
        )
    }
}

#[inline]
fn along(radius: Fixed, part: i32) -> Fixed {
    Fixed::from_raw(((radius.wide() * i64::from(part)) >> 14) as i32)
}

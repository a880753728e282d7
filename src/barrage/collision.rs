//! Rectangles for most things, and squared distances where it matters. Neither needs a root.

use cldc::{Fixed, Vec2};

/// An upright rectangle, edges included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    /// Far above anything that flies.
    pub const NOWHERE: Self = Self {
        min: Vec2::from_ints(0, -30_000),
        max: Vec2::from_ints(0, -30_000),
    };

    /// Reaches `reach` each way from `center`.
    #[inline]
    pub fn around(center: Vec2, reach: Vec2) -> Self {
        Self {
            min: center - reach,
            max: center + reach,
        }
    }

    /// The smallest that holds both points. Around two ends of a move, it covers all that a fast
    /// shot would otherwise step over.
    #[inline]
    pub fn spanning(a: Vec2, b: Vec2) -> Self {
        Self {
            min: Vec2::new(a.x.min(b.x), a.y.min(b.y)),
            max: Vec2::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    /// Larger by `margin` on every side, or smaller if that is negative.
    #[inline]
    pub fn grown(self, margin: Fixed) -> Self {
        let margin = Vec2::new(margin, margin);
        Self {
            min: self.min - margin,
            max: self.max + margin,
        }
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    /// It must not be inside out.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        // One comparison an axis: a point below `min` wraps round to beyond any size.
        let is_within = |at: Fixed, min: Fixed, max: Fixed| {
            at.to_raw().wrapping_sub(min.to_raw()) as u32 <= (max - min).to_raw() as u32
        };
        is_within(point.y, self.min.y, self.max.y) && is_within(point.x, self.min.x, self.max.x)
    }

    /// Whether two points are both beyond the same edge. The top is tried first, since most things are
    /// above the player. By reference, so that no part is loaded until it is needed.
    #[inline]
    pub fn is_beside(self, a: &Vec2, b: &Vec2) -> bool {
        (a.y < self.min.y && b.y < self.min.y)
            || (a.y > self.max.y && b.y > self.max.y)
            || (a.x < self.min.x && b.x < self.min.x)
            || (a.x > self.max.x && b.x > self.max.x)
    }

    /// The smallest that holds both.
    #[inline]
    pub fn joined(self, other: Self) -> Self {
        Self {
            min: Self::spanning(self.min, other.min).min,
            max: Self::spanning(self.max, other.max).max,
        }
    }

    /// The point inside that is nearest to `point`.
    #[inline]
    pub fn nearest(self, point: Vec2) -> Vec2 {
        Vec2::new(
            point.x.max(self.min.x).min(self.max.x),
            point.y.max(self.min.y).min(self.max.y),
        )
    }
}

/// Whether the move `from` one point `to` another comes within `radius` of `center`.
pub fn passes_within(from: Vec2, to: Vec2, center: Vec2, radius: Fixed) -> bool {
    if Rect::around(center, Vec2::new(radius, radius)).is_beside(&from, &to) {
        return false;
    }
    let path = to - from;
    let offset = center - from;
    let along = offset.dot(path);
    let whole = path.dot(path) >> Fixed::FRACTION_BITS;
    let share = along.checked_div(whole).unwrap_or(0);
    let share = Fixed::from_raw(share.clamp(0, Fixed::ONE.wide()) as i32);
    (offset - path * share).is_within(radius)
}

//! Rectangles for most things, and squared distances where it matters. Neither needs a root.

use cldc::{Fixed, Vec2};

/// An upright rectangle, edges included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    /// Reaches `reach` each way from `center`.
    pub fn around(center: Vec2, reach: Vec2) -> Self {
        Self {
            min: center - reach,
            max: center + reach,
        }
    }

    /// The smallest that holds both points. Around two ends of a move, it covers all that a fast
    /// shot would otherwise step over.
    pub fn spanning(a: Vec2, b: Vec2) -> Self {
        Self {
            min: Vec2::new(a.x.min(b.x), a.y.min(b.y)),
            max: Vec2::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    /// Larger by `margin` on every side, or smaller if that is negative.
    pub fn grown(self, margin: Fixed) -> Self {
        let margin = Vec2::new(margin, margin);
        Self {
            min: self.min - margin,
            max: self.max + margin,
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    pub fn contains(self, point: Vec2) -> bool {
        self.overlaps(Self {
            min: point,
            max: point,
        })
    }

    /// The point inside that is nearest to `point`.
    pub fn nearest(self, point: Vec2) -> Vec2 {
        Vec2::new(
            point.x.max(self.min.x).min(self.max.x),
            point.y.max(self.min.y).min(self.max.y),
        )
    }
}

/// Whether the move `from` one point `to` another comes within `radius` of `center`.
pub fn passes_within(from: Vec2, to: Vec2, center: Vec2, radius: Fixed) -> bool {
    if !Rect::spanning(from, to).grown(radius).contains(center) {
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

//! Rectangles in the form that is quickest to clip.

use super::{Area, Point};

/// An [`Area`] by its four edges. It may be inside out, and so empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Edges {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}

impl Edges {
    #[inline]
    pub fn of(area: Area) -> Self {
        Self {
            left: area.x,
            top: area.y,
            right: area.right(),
            bottom: area.bottom(),
        }
    }

    #[inline]
    pub fn area(self) -> Area {
        Area::new(
            self.left,
            self.top,
            self.right - self.left,
            self.bottom - self.top,
        )
    }

    #[inline]
    pub fn moved(self, by: Point) -> Self {
        Self {
            left: self.left + by.x,
            top: self.top + by.y,
            right: self.right + by.x,
            bottom: self.bottom + by.y,
        }
    }

    #[inline]
    pub fn within(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The part of `other` that is in it, if any is.
    #[inline]
    pub fn cut(self, other: Self) -> Option<Area> {
        Some(self.within(other).area()).filter(|it| it.width > 0 && it.height > 0)
    }

    /// Whether all of `other` is in it, which is less work than cutting that.
    #[inline]
    pub fn holds(self, other: Self) -> bool {
        // One test for all four margins: if any is negative, so are their bits together.
        let across = (other.left - self.left) | (self.right - other.right);
        let down = (other.top - self.top) | (self.bottom - other.bottom);
        across | down >= 0
    }
}

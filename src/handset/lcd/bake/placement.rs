//! Where a group of shapes goes.

use cldc::{Angle, Fixed, Heading, Vec2};

/// An origin and two axes: any mix of moving, turning, stretching and mirroring.
#[derive(Clone, Copy)]
pub struct Placement {
    origin: Vec2,
    across: Vec2,
    down: Vec2,
}

/// Puts a group's 0,0 at a point.
#[inline(never)] // As a constant at every call, it would swell the download.
pub const fn at(x: i32, y: i32) -> Placement {
    Placement {
        origin: Vec2::from_ints(x, y),
        across: Vec2::from_ints(1, 0),
        down: Vec2::from_ints(0, 1),
    }
}

impl Placement {
    /// Turns the group clockwise about its 0,0.
    #[inline(never)]
    pub fn turned(self, degrees: i32) -> Self {
        self.facing(Angle::from_degrees(degrees))
    }

    /// Points the group's x axis along `angle`.
    pub fn facing(self, angle: Angle) -> Self {
        let axis = |angle| self.offset(Heading::from(angle) * Fixed::ONE);
        Self {
            across: axis(angle),
            down: axis(angle + Angle::QUARTER),
            ..self
        }
    }

    /// Sizes the group, in percent.
    pub fn sized(self, percent: i32) -> Self {
        self.stretched(percent, percent)
    }

    /// Sizes each axis, in percent. A negative size mirrors.
    #[inline(never)]
    pub fn stretched(self, across: i32, down: i32) -> Self {
        Self {
            across: self.across * across / 100,
            down: self.down * down / 100,
            ..self
        }
    }

    pub(super) fn zoomed(self, zoom: Fixed) -> Self {
        Self {
            across: self.across * zoom,
            down: self.down * zoom,
            ..self
        }
    }

    pub(super) fn lowered(mut self, pixels: i32) -> Self {
        self.origin.y += Fixed::from_int(pixels);
        self
    }

    /// `inner` within this. Its origin lands on a whole pixel, so that a group which moves keeps
    /// its exact look.
    pub(super) fn then(self, inner: Self) -> Self {
        Self {
            origin: snapped(self.point(inner.origin)),
            across: self.offset(inner.across),
            down: self.offset(inner.down),
        }
    }

    pub(super) fn point(self, point: Vec2) -> Vec2 {
        self.origin + self.offset(point)
    }

    /// Rounds toward zero, so that mirror images match.
    pub(super) fn offset(self, offset: Vec2) -> Vec2 {
        let part = |across, down| {
            Fixed::from_raw((Vec2::new(across, down).dot(offset) / Fixed::ONE.wide()) as i32)
        };
        let Self { across, down, .. } = self;
        Vec2::new(part(across.x, down.x), part(across.y, down.y))
    }

    /// How much it enlarges a stroke's width.
    pub(super) fn zoom(self) -> Fixed {
        (self.across.length() + self.down.length()) / 2
    }
}

/// The nearest whole number. Halves go away from zero, so that mirror images match.
fn nearest(value: Fixed) -> i32 {
    value.abs().round() * value.to_raw().signum()
}

/// The middle of the nearest pixel.
pub(super) fn snapped(point: Vec2) -> Vec2 {
    Vec2::from_ints(nearest(point.x), nearest(point.y))
}

//! Whole-pixel geometry on the screen.

use core::ops::{Add, Sub};

use cldc::{Fixed, Vec2};

/// A screen pixel, or an offset between two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// A rectangle of screen pixels. Its right and bottom edges lie just outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn contains(self, Point { x, y }: Point) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// How many pixels it has.
    #[inline]
    pub const fn pixels(self) -> i32 {
        self.width * self.height
    }

    /// Without a border of `by` pixels, or with one if that is negative.
    pub const fn inset(self, by: i32) -> Self {
        let (width, height) = (self.width - 2 * by, self.height - 2 * by);
        Self::new(self.x + by, self.y + by, width, height)
    }

    /// The pixels in both, if there are any.
    #[inline]
    pub fn overlap(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = self.right().min(other.right()) - x;
        let height = self.bottom().min(other.bottom()) - y;
        (width > 0 && height > 0).then_some(Self::new(x, y, width, height))
    }
}

/// Screen pixels to a world pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale(pub Fixed);

impl Scale {
    /// A world length on the screen, to the nearest pixel.
    pub fn length(self, length: Fixed) -> i32 {
        (length * self.0).round()
    }

    /// The screen pixel that holds a world point.
    #[inline]
    pub fn point(self, point: Vec2) -> Point {
        let pixel =
            |part: Fixed| ((part.wide() * self.0.wide()) >> (2 * Fixed::FRACTION_BITS)) as i32;
        Point::new(pixel(point.x), pixel(point.y))
    }
}

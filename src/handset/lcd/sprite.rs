//! Images, made once at the size they are drawn.

use alloc::vec::Vec;

use cldc::{Footprint, block_of};

use super::edges::Edges;
use super::stamp::{PADDING, Rows};
use super::{Area, Ink, Point};

/// A rectangle of inks, perhaps with holes, and the point by which it is placed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite {
    /// Relative to the point by which it is placed.
    bounds: Edges,
    pixels: i32,
    /// Padded at each end.
    inks: Vec<u8>,
    is_opaque: bool,
}

impl Footprint for Sprite {
    fn bytes(&self) -> usize {
        block_of::<Ink>(self.inks.len())
    }
}

impl Sprite {
    /// Asks `ink_at` for each pixel of `bounds`, row by row. 0,0 is the point by which the sprite
    /// is placed.
    pub fn from_fn(bounds: Area, mut ink_at: impl FnMut(Point) -> Ink) -> Self {
        Self::from_dyn(bounds, &mut ink_at)
    }

    /// Compiled once, where `from_fn` is for each caller.
    fn from_dyn(bounds: Area, ink_at: &mut dyn FnMut(Point) -> Ink) -> Self {
        let mut inks = Vec::with_capacity(bounds.pixels() as usize);
        for y in bounds.y..bounds.bottom() {
            inks.extend((bounds.x..bounds.right()).map(|x| ink_at(Point::new(x, y)).0));
        }
        Self::from_inks(bounds, &inks)
    }

    /// From one for each pixel of `bounds`, row by row.
    pub(super) fn from_inks(bounds: Area, inks: &[u8]) -> Self {
        Self {
            bounds: Edges::of(bounds),
            pixels: bounds.pixels(),
            inks: [&[0; PADDING], inks, &[0; PADDING]].concat(),
            is_opaque: !inks.contains(&Ink::CLEAR.0),
        }
    }

    /// One that shows nothing.
    pub fn blank() -> Self {
        Self::from_fn(Area::new(0, 0, 1, 1), |_| Ink::CLEAR)
    }

    /// Its ink at `point`, which counts from the point by which it is placed.
    pub fn ink_at(&self, point: Point) -> Ink {
        let whole = self.bounds.area();
        let Point { x, y } = point - whole.corner();
        match whole.contains(point) {
            true => Ink(self.inks[PADDING + (y * whole.width + x) as usize]),
            false => Ink::CLEAR,
        }
    }

    /// The pixels that it spans when placed `at` a point.
    #[inline]
    pub fn area_at(&self, at: Point) -> Area {
        self.edges_at(at).area()
    }

    #[inline]
    pub(super) fn edges_at(&self, at: Point) -> Edges {
        self.bounds.moved(at)
    }

    /// Of its whole rectangle.
    #[inline]
    pub(super) fn pixels(&self) -> i32 {
        self.pixels
    }

    /// Whether it has no holes.
    #[inline]
    pub fn is_opaque(&self) -> bool {
        self.is_opaque
    }

    /// Its inks, and its rows among them from the point `from`, which counts from its corner.
    #[inline]
    pub(super) fn rows_from(&self, from: Point) -> (&[u8], Rows) {
        (&self.inks, Rows::within(self.bounds.area().width, from))
    }
}

//! Images, made once at the size they are drawn.

use alloc::vec::Vec;

use super::{Area, Ink, Point};
use crate::cldc::{Footprint, block_of};

/// A rectangle of inks, perhaps with holes, and the point by which it is placed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sprite {
    /// Relative to the point by which it is placed.
    bounds: Area,
    inks: Vec<Ink>,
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
    pub fn from_fn(bounds: Area, ink_at: impl FnMut(Point) -> Ink) -> Self {
        let row = |y| (bounds.x..bounds.right()).map(move |x| Point::new(x, y));
        let mut inks = Vec::with_capacity((bounds.width * bounds.height) as usize);
        inks.extend((bounds.y..bounds.bottom()).flat_map(row).map(ink_at));
        let is_opaque = !inks.contains(&Ink::CLEAR);
        Self {
            bounds,
            inks,
            is_opaque,
        }
    }

    /// The pixels that it spans when placed `at` a point.
    pub fn area_at(&self, at: Point) -> Area {
        let corner = at + self.bounds.corner();
        Area::new(corner.x, corner.y, self.bounds.width, self.bounds.height)
    }

    pub(super) fn is_opaque(&self) -> bool {
        self.is_opaque
    }

    /// Its rows from `from` on, each starting at that column; `from` counts from its corner.
    pub(super) fn rows_from(&self, from: Point) -> impl Iterator<Item = &[Ink]> {
        let rows = self.inks.chunks_exact(self.bounds.width as usize);
        rows.skip(from.y as usize)
            .map(move |row| &row[from.x as usize..])
    }
}

//! The pixels of one part.

use alloc::vec;
use alloc::vec::Vec;

use crate::lcd::{Area, Point};

/// A value for each pixel of an area.
#[derive(Clone, Default)]
pub(super) struct Grid<T> {
    pub area: Area,
    pub cells: Vec<T>,
}

/// Which pixels a shape covers.
pub(super) type Mask = Grid<bool>;

impl<T: Copy> Grid<T> {
    pub fn new(area: Area, value: T) -> Self {
        let cells = vec![value; (area.width * area.height) as usize];
        Self { area, cells }
    }

    #[inline]
    pub fn get(&self, point: Point) -> Option<T> {
        self.index(point).map(|index| self.cells[index])
    }

    /// Does nothing outside the area.
    #[inline]
    pub fn set(&mut self, point: Point, value: T) {
        if let Some(index) = self.index(point) {
            self.cells[index] = value;
        }
    }

    #[inline]
    fn index(&self, point: Point) -> Option<usize> {
        let Point { x, y } = point - self.area.corner();
        let is_inside = (x as u32) < self.area.width as u32 && (y as u32) < self.area.height as u32;
        is_inside.then(|| (y * self.area.width + x) as usize)
    }
}

impl Mask {
    pub fn covers(&self, point: Point) -> bool {
        self.get(point) == Some(true)
    }

    /// Its pixels, row by row.
    pub fn covered(&self) -> impl Iterator<Item = Point> {
        let pixels = points(self.area).zip(&self.cells);
        pixels.filter_map(|(point, &is_covered)| is_covered.then_some(point))
    }

    /// Whether it covers a pixel that shares a side with `point`.
    pub fn touches(&self, point: Point) -> bool {
        SIDES.iter().any(|&side| self.covers(point + side))
    }
}

pub(super) const SIDES: [Point; 4] = [
    Point::new(0, -1),
    Point::new(-1, 0),
    Point::new(1, 0),
    Point::new(0, 1),
];

/// Every pixel of `area`, row by row.
pub(super) fn points(area: Area) -> impl Iterator<Item = Point> {
    let mut next = area.corner();
    (0..area.width * area.height).map(move |_| {
        let point = next;
        next.x += 1;
        if next.x == area.right() {
            next = Point::new(area.x, next.y + 1);
        }
        point
    })
}

pub(super) fn grown(area: Area, margin: i32) -> Area {
    let (width, height) = (area.width + 2 * margin, area.height + 2 * margin);
    Area::new(area.x - margin, area.y - margin, width, height)
}

/// The smallest area that holds all of `points`.
pub(super) fn around(points: impl Iterator<Item = Point>) -> Option<Area> {
    let corners = points.map(|point| (point, point)).reduce(|(a, b), (p, _)| {
        let least = Point::new(a.x.min(p.x), a.y.min(p.y));
        (least, Point::new(b.x.max(p.x), b.y.max(p.y)))
    });
    corners.map(|(a, b)| Area::new(a.x, a.y, b.x - a.x + 1, b.y - a.y + 1))
}

//! A character that no face has, put together when it is wanted.

use super::Face;
use crate::lcd::Point;

/// A bit a pixel, with the leftmost lowest.
#[derive(Clone, Copy)]
pub(super) struct Bitmap {
    pub width: i32,
    pub height: i32,
    /// Of its first row, below the top of a capital.
    pub top: i32,
    pub rows: [u16; 16],
}

impl Bitmap {
    /// An empty square, centred on `face`'s capitals.
    pub fn square(side: usize, face: Face) -> Self {
        let side = side as i32;
        Self {
            width: side,
            height: side,
            top: (face.cap_height() - side) / 2,
            rows: [0; 16],
        }
    }

    /// `at` counts from its first row.
    pub fn is_inked(&self, at: Point) -> bool {
        let row = self.rows.get(at.y as usize);
        (0..self.width).contains(&at.x) && row.is_some_and(|row| row >> at.x & 1 == 1)
    }
}

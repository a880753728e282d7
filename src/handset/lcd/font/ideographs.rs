//! Square glyphs that a host supplies, for a script that no face has.

use super::Face;
use crate::lcd::Point;

/// A set of characters, each drawn for every face. They are too many to bake, and are painted from
/// their bits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ideographs {
    /// In order.
    pub characters: &'static [char],
    /// For each, its rows in each face in turn: a bit a pixel, with the leftmost lowest.
    pub rows: &'static [u16],
}

impl Ideographs {
    /// The side of a glyph in each face.
    pub const SIZES: [usize; 3] = [7, 9, 11];

    pub(super) fn get(self, character: char, face: Face) -> Option<Ideograph> {
        let index = self.characters.binary_search(&character).ok()?;
        let before = |face| Self::SIZES[..face].iter().sum::<usize>();
        let first = index * before(Self::SIZES.len()) + before(face as usize);
        self.rows
            .get(first..first + Self::SIZES[face as usize])
            .map(Ideograph)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Ideograph(&'static [u16]);

impl Ideograph {
    pub fn size(self) -> i32 {
        self.0.len() as i32
    }

    pub fn is_inked(self, at: Point) -> bool {
        let row = self.0.get(at.y as usize);
        (0..self.size()).contains(&at.x) && row.is_some_and(|row| row >> at.x & 1 == 1)
    }
}

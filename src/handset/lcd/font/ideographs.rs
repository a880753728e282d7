//! Square glyphs that a host supplies, for a script that no face has.

use super::Face;
use super::bitmap::Bitmap;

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

    pub(super) fn get(self, character: char, face: Face) -> Option<Bitmap> {
        let index = self.characters.binary_search(&character).ok()?;
        let before = |face| Self::SIZES[..face].iter().sum::<usize>();
        let first = index * before(Self::SIZES.len()) + before(face as usize);
        let side = Self::SIZES[face as usize];
        let mut bitmap = Bitmap::square(side, face);
        bitmap.rows[..side].copy_from_slice(self.rows.get(first..first + side)?);
        Some(bitmap)
    }
}

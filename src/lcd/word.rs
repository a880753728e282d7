//! Eight pixels at once, in a `long`. This needs no SIMD, so every host draws with the same code.

use core::ops::Range;

use super::Point;

/// Pixels in a word. A buffer ends in this much padding, so that a word can start at any pixel.
pub(super) const WORD: usize = 8;

const ONES: u64 = u64::from_le_bytes([1; WORD]);

/// A rectangle of bytes within a buffer.
#[derive(Clone, Copy)]
pub(super) struct Rows {
    start: usize,
    /// From one row to the next.
    stride: usize,
}

impl Rows {
    /// Those that begin at `corner`, in a buffer this many pixels wide.
    pub fn within(width: i32, corner: Point) -> Self {
        Self {
            start: (corner.y * width + corner.x) as usize,
            stride: width as usize,
        }
    }

    /// The first `width` bytes of one row.
    pub fn row(self, index: i32, width: i32) -> Range<usize> {
        let start = self.start + index as usize * self.stride;
        start..start + width as usize
    }
}

/// Copies `width` by `height` inks, but for those that are `Ink::CLEAR`.
pub(super) fn stamp(
    (target, to): (&mut [u8], Rows),
    (source, from): (&[u8], Rows),
    (width, height): (usize, usize),
) {
    for column in (0..width.div_ceil(WORD)).map(|word| word * WORD) {
        // What lies past the right edge counts as clear.
        let beyond = u64::MAX
            .checked_shl(8 * (width - column) as u32)
            .unwrap_or(0);
        let (mut write, mut read) = (to.start + column, from.start + column);
        for _ in 0..height {
            let inks = load(source, read) | beyond;
            let word = inks ^ ((inks ^ load(target, write)) & holes(inks));
            target[write..write + WORD].copy_from_slice(&word.to_le_bytes());
            (write, read) = (write + to.stride, read + from.stride);
        }
    }
}

fn load(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(bytes[at..at + WORD].try_into().unwrap_or_default())
}

/// All ones in each byte that is all ones, and zeros in the others. Only such a byte has both its
/// top bit set, and a carry into that bit when 1 is added to the rest.
fn holes(inks: u64) -> u64 {
    let tops = inks & ((inks & (0x7f * ONES)) + ONES) & (0x80 * ONES);
    (tops >> 7) * 0xff
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_clear_ink_is_a_hole_whatever_its_neighbours() {
        for ink in 0..=u8::MAX {
            let own = if ink == u8::MAX { 255 } else { 0 };
            let word = u64::from_le_bytes([255, ink, 255, ink, 127, ink, 254, ink]);
            assert_eq!(
                holes(word).to_le_bytes(),
                [255, own, 255, own, 0, own, 0, own]
            );
        }
    }
}

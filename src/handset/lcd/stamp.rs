//! The masked copy that draws every bullet, sixteen pixels at a time.

use core::ops::Range;

use super::Point;

const LANES: usize = 16;
/// A buffer has this many spare bytes at each end, so that lanes can hang over any of its edges.
pub(super) const PADDING: usize = LANES;
/// Lanes start at columns that are multiples of this. Bullets overlap, and a processor stalls on
/// reading bytes that it has just written in two pieces.
const ALIGNMENT: usize = 8;

/// Far more than any picture needs, and small enough that no strip's length can overflow.
const LONGEST_SIDE: usize = 1 << 14;

type Lanes = [u8; LANES];

/// A rectangle of inks within a padded buffer.
#[derive(Clone, Copy)]
pub(super) struct Rows {
    start: usize,
    column: usize,
    /// From one row to the next.
    stride: usize,
}

impl Rows {
    /// Those that begin at `corner`, in a buffer this many pixels wide.
    pub fn within(width: i32, corner: Point) -> Self {
        Self {
            start: PADDING + (corner.y * width + corner.x) as usize,
            column: corner.x as usize,
            stride: width as usize,
        }
    }

    pub fn stride(self) -> i32 {
        self.stride as i32
    }

    /// The first `width` bytes of one row.
    pub fn row(self, index: i32, width: i32) -> Range<usize> {
        let start = self.start + index as usize * self.stride;
        start..start + width as usize
    }

    /// From the lanes of the first row to those of the last, starting `lead` before `column`.
    fn strip(self, column: usize, lead: usize, height: usize) -> Range<usize> {
        let start = self.start + column - lead;
        start..start + (height - 1) * self.stride + LANES
    }
}

/// Copies `width` by `height` inks, but for those that are `Ink::CLEAR`.
#[inline]
pub(super) fn stamp(
    (target, to): (&mut [u8], Rows),
    (source, from): (&[u8], Rows),
    (width, height): (usize, usize),
) {
    assert!((1..=LONGEST_SIDE).contains(&height) && to.stride.max(from.stride) <= LONGEST_SIDE);
    let lead = to.column % ALIGNMENT;
    let mut column = 0;
    while column < lead + width {
        let outside = outside(lead.saturating_sub(column)..lead + width - column);
        let mut beneath = target[to.strip(column, lead, height)].as_mut_ptr();
        let mut inks = source[from.strip(column, lead, height)].as_ptr();
        for _ in 0..height {
            // SAFETY: each strip was just sliced, with a check, to hold the lanes of every one of
            // its rows, and lanes need no alignment. Checking row by row doubles the time.
            unsafe { blend(&mut *beneath.cast(), &*inks.cast(), &outside) };
            beneath = beneath.wrapping_add(to.stride);
            inks = inks.wrapping_add(from.stride);
        }
        column += LANES;
    }
}

/// Clear in every lane but these, and zero in them.
#[inline]
fn outside(lanes: Range<usize>) -> Lanes {
    static WINDOW: [Lanes; 3] = [[u8::MAX; LANES], [0; LANES], [u8::MAX; LANES]];
    let seen_from = |start: usize| {
        WINDOW.as_flattened()[start..]
            .first_chunk()
            .expect("it has room")
    };
    or(
        seen_from(LANES - lanes.start.min(LANES)),
        seen_from(2 * LANES - lanes.end.min(LANES)),
    )
}

#[cfg(target_feature = "simd128")]
fn or(a: &Lanes, b: &Lanes) -> Lanes {
    bytemuck::cast(core::arch::wasm32::v128_or(
        bytemuck::cast(*a),
        bytemuck::cast(*b),
    ))
}

#[cfg(not(target_feature = "simd128"))]
fn or(a: &Lanes, b: &Lanes) -> Lanes {
    (u128::from_le_bytes(*a) | u128::from_le_bytes(*b)).to_le_bytes()
}

#[cfg(target_feature = "simd128")]
fn blend(beneath: &mut Lanes, inks: &Lanes, outside: &Lanes) {
    use core::arch::wasm32::{u8x16_eq, u8x16_splat, v128, v128_bitselect};

    let vector = bytemuck::cast::<Lanes, v128>;
    let inks = vector(or(inks, outside));
    let holes = u8x16_eq(inks, u8x16_splat(u8::MAX));
    *beneath = bytemuck::cast(v128_bitselect(vector(*beneath), inks, holes));
}

/// The same in plain integers. Only a byte that is all ones has its top bit set, and also a carry
/// into that bit when 1 is added to the rest.
#[cfg(not(target_feature = "simd128"))]
fn blend(beneath: &mut Lanes, inks: &Lanes, outside: &Lanes) {
    const ONES: u128 = u128::from_le_bytes([1; LANES]);
    let inks = u128::from_le_bytes(or(inks, outside));
    let tops = inks & ((inks & (0x7f * ONES)) + ONES) & (0x80 * ONES);
    let holes = (tops - (tops >> 7)) | tops;
    *beneath = (inks ^ ((inks ^ u128::from_le_bytes(*beneath)) & holes)).to_le_bytes();
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test(unsupported = test)]
    fn only_the_clear_ink_is_a_hole_whatever_its_neighbours() {
        for ink in 0..=u8::MAX {
            let inks = core::array::from_fn(|lane| [255, ink, 127, ink][lane % 4]);
            let mut blended = [7; LANES];
            blend(&mut blended, &inks, &outside(1..15));
            let shows = |lane: usize| (1..15).contains(&lane) && inks[lane] != u8::MAX;
            let expected = core::array::from_fn(|lane| if shows(lane) { inks[lane] } else { 7 });
            assert_eq!(blended, expected);
        }
    }
}

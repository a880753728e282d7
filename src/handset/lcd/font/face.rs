//! The three typefaces, packed by the compiler from the sheets of ASCII art beside this file.
//!
//! A sheet is bands of glyphs with a blank line between them: `#` is ink, `.` is paper, and spaces
//! part one glyph from the next. The order is printable ASCII, then [`SYMBOLS`], then the box that
//! stands for everything else. A face of capitals leaves out the small letters.

use crate::lcd::Point;

const SYMBOLS: [char; 6] = ['←', '↑', '→', '↓', '×', '·'];
const PRINTABLE: usize = 95;
const LETTERS: usize = 26;
const MIXED_CASE: usize = PRINTABLE + SYMBOLS.len() + 1;
const CAPITALS: usize = MIXED_CASE - LETTERS;
const MAX_ROWS: usize = 12;

static TINY: [Glyph; CAPITALS] = pack(include_bytes!("tiny.txt"));
static REGULAR: [Glyph; MIXED_CASE] = pack(include_bytes!("regular.txt"));
static BOLD: [Glyph; CAPITALS] = pack(include_bytes!("bold.txt"));

/// A design of letters. The digits of each are all one width, so that a score does not jitter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// Capitals 5 pixels high.
    Tiny,
    /// Capitals 7 pixels high, and small letters.
    Regular,
    /// Capitals 10 pixels high, with serifs.
    Bold,
}

impl Face {
    pub const fn cap_height(self) -> i32 {
        match self {
            Self::Tiny => 5,
            Self::Regular => 7,
            Self::Bold => 10,
        }
    }

    /// The rows that tails may take below the baseline.
    pub(super) const fn descent(self) -> i32 {
        match self {
            Self::Tiny => 1,
            Self::Regular | Self::Bold => 2,
        }
    }

    pub(super) fn glyphs(self) -> &'static [Glyph] {
        match self {
            Self::Tiny => &TINY,
            Self::Regular => &REGULAR,
            Self::Bold => &BOLD,
        }
    }

    pub(super) fn has(character: char) -> bool {
        matches!(character, ' '..='~') || SYMBOLS.contains(&character)
    }

    /// Where `character` is among [`Self::glyphs`].
    pub(super) fn index(self, character: char) -> usize {
        let left_out = MIXED_CASE - self.glyphs().len();
        let ascii = |character: char| character as usize - ' ' as usize;
        match character {
            'a'..='z' if left_out > 0 => ascii(character.to_ascii_uppercase()),
            ' '..='z' => ascii(character),
            '{'..='~' => ascii(character) - left_out,
            _ => {
                let symbol = SYMBOLS.iter().position(|&symbol| symbol == character);
                PRINTABLE - left_out + symbol.unwrap_or(SYMBOLS.len())
            }
        }
    }
}

/// One character's picture: a bit a pixel, with the leftmost lowest.
#[derive(Clone, Copy)]
pub(super) struct Glyph {
    width: u8,
    rows: [u16; MAX_ROWS],
}

impl Glyph {
    pub fn width(&self) -> i32 {
        self.width.into()
    }

    #[cfg(feature = "more-glyphs")]
    pub fn rows(&self) -> [u16; MAX_ROWS] {
        self.rows
    }

    /// The rows from the top of a capital down to the last with ink.
    pub fn height(&self) -> i32 {
        let last = self.rows.iter().rposition(|&row| row != 0);
        last.map_or(0, |last| last as i32 + 1)
    }

    pub fn is_inked(&self, at: Point) -> bool {
        let row = self.rows.get(at.y as usize);
        (0..self.width()).contains(&at.x) && row.is_some_and(|row| row >> at.x & 1 == 1)
    }
}

/// Reads a sheet. A mistake in one stops the build.
const fn pack<const COUNT: usize>(sheet: &[u8]) -> [Glyph; COUNT] {
    let mut glyphs = [Glyph {
        width: 0,
        rows: [0; MAX_ROWS],
    }; COUNT];
    let mut band_start = 0;
    let mut band_end = 0;
    let mut glyph = 0;
    let mut x = 0;
    let mut y = 0;
    let mut rest = sheet;
    while let [byte, after @ ..] = rest {
        rest = after;
        if matches!(byte, b'#' | b'.') {
            glyphs[glyph].rows[y] |= ((*byte == b'#') as u16) << x;
            x += 1;
        } else if x > 0 {
            assert!(y == 0 || glyphs[glyph].width == x, "a glyph is ragged");
            glyphs[glyph].width = x;
            glyph = glyph + 1;
            x = 0;
        }
        if *byte == b'\n' {
            if glyph == band_start {
                band_start = band_end;
                y = 0;
            } else {
                band_end = glyph;
                y = y + 1;
            }
            glyph = band_start;
        }
    }
    assert!(band_end == COUNT, "a glyph is missing");
    glyphs
}

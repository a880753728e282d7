//! Simplified Chinese, from the Boutique Bitmap fonts in `u8g2-fonts`. Their licences are with the
//! site, in `kunlun-hanzi-license.txt`.

use core::convert::Infallible;

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, OriginDimensions, Pixel, Point, Size};
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

use super::Face;
use super::bitmap::Bitmap;

static SMALL: SquareFont = SquareFont {
    glyphs: FontRenderer::new::<fonts::u8g2_font_boutique_bitmap_7x7_t_gb2312>(),
    side: 7,
    baseline: 6,
};
/// It lacks a thousand of the rarer characters.
static LARGE: SquareFont = SquareFont {
    glyphs: FontRenderer::new::<fonts::u8g2_font_boutique_bitmap_9x9_t_gb2312>(),
    side: 9,
    baseline: 7,
};

struct SquareFont {
    glyphs: FontRenderer,
    side: usize,
    /// Its row in the square.
    baseline: i32,
}

pub(super) fn get(character: char, face: Face) -> Option<Bitmap> {
    let large = (face != Face::Tiny).then(|| LARGE.get(character, face));
    large.flatten().or_else(|| SMALL.get(character, face))
}

impl SquareFont {
    fn get(&self, character: char, face: Face) -> Option<Bitmap> {
        let mut bitmap = Bitmap::square(self.side, face);
        let ink = FontColor::Transparent(BinaryColor::On);
        let drawn = self.glyphs.render(
            character,
            self.origin(),
            VerticalPosition::Baseline,
            ink,
            &mut bitmap,
        );
        drawn.is_ok().then_some(bitmap)
    }

    fn origin(&self) -> Point {
        Point::new(0, self.baseline)
    }
}

impl OriginDimensions for Bitmap {
    fn size(&self) -> Size {
        Size::new(self.width as u32, self.height as u32)
    }
}

impl DrawTarget for Bitmap {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, _) in pixels {
            if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
                self.rows[y as usize] |= 1 << x;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use embedded_graphics_core::prelude::Dimensions;

    use super::*;

    const IDEOGRAPHS: core::ops::RangeInclusive<char> = '\u{4E00}'..='\u{9FFF}';

    #[test]
    fn every_face_has_all_6763_characters() {
        for face in [Face::Tiny, Face::Regular, Face::Bold] {
            assert!(IDEOGRAPHS.filter_map(|it| get(it, face)).count() >= 6763);
        }
    }

    #[test]
    fn the_characters_lie_within_their_squares() {
        for font in [&SMALL, &LARGE] {
            let square = Bitmap::square(font.side, Face::Regular).bounding_box();
            let inked = IDEOGRAPHS.filter_map(|it| {
                let measured = font.glyphs.get_rendered_dimensions(
                    it,
                    font.origin(),
                    VerticalPosition::Baseline,
                );
                measured.ok()?.bounding_box
            });
            // Two of the small ones are a pixel too wide.
            let cut = inked.filter(|it| square.intersection(it) != *it).count();
            assert!(cut <= 2, "{cut} of {}", font.side);
        }
    }
}

//! Simplified Chinese, from the Boutique Bitmap fonts in `u8g2-fonts`. Their licences are with the
//! site, in `kunlun-hanzi-license.txt`.

use core::convert::Infallible;

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, OriginDimensions, Pixel, Point, Size};
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

use super::Face;
use super::bitmap::Bitmap;

static SMALL: FontRenderer = FontRenderer::new::<fonts::u8g2_font_boutique_bitmap_7x7_t_gb2312>();
static LARGE: FontRenderer = FontRenderer::new::<fonts::u8g2_font_boutique_bitmap_9x9_t_gb2312>();

pub(super) fn get(character: char, face: Face) -> Option<Bitmap> {
    let (font, side, origin) = font_for(face);
    let mut bitmap = Bitmap::square(side, face);
    let ink = FontColor::Transparent(BinaryColor::On);
    let drawn = font.render(
        character,
        origin,
        VerticalPosition::Baseline,
        ink,
        &mut bitmap,
    );
    drawn.is_ok().then_some(bitmap)
}

/// With the side of its square, and where in that the baseline begins.
fn font_for(face: Face) -> (&'static FontRenderer, usize, Point) {
    match face {
        Face::Tiny => (&SMALL, 7, Point::new(0, 6)),
        Face::Regular | Face::Bold => (&LARGE, 9, Point::new(0, 8)),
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

    #[test]
    fn the_characters_lie_within_their_squares() {
        for face in [Face::Tiny, Face::Regular] {
            let (font, side, origin) = font_for(face);
            let boxes = ('\u{4E00}'..='\u{9FFF}').filter_map(|it| {
                let measured = font.get_rendered_dimensions(it, origin, VerticalPosition::Baseline);
                Some((it, measured.ok()?.bounding_box?))
            });
            let boxes: alloc::vec::Vec<_> = boxes.collect();
            assert!(boxes.len() > 6700, "{}", boxes.len());
            let square = Bitmap::square(side, face).bounding_box();
            let cut = boxes
                .iter()
                .filter(|(_, it)| square.intersection(it) != *it);
            // Two of the smallest are a pixel too wide.
            assert!(cut.count() <= 2, "{face:?}");
        }
    }
}

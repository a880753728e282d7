//! The glass: what a person sees of the framebuffer.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use cldc::Work;

use super::{ColorDepth, Framebuffer, Ink, Palette, Rgb};

type Colors = [[u8; 4]; 256];
type Pairs = [[[u8; 4]; 2]; 1 << 16];

/// So many pixels are compared with the last frame's at once.
const BLOCK: usize = 16;

/// The last finished frame, at the handset's size and in the colours that its panel has.
#[derive(Clone)]
pub struct Panel {
    width: u16,
    height: u16,
    depth: ColorDepth,
    colors: Colors,
    /// The colours of any two inks side by side, which halves the look-ups of a flush.
    pairs: Box<Pairs>,
    inks: Vec<u8>,
    pixels: Vec<[u8; 4]>,
}

impl Panel {
    #[doc(hidden)]
    pub fn new(width: u16, height: u16, depth: ColorDepth, palette: Palette) -> Self {
        let colors = colors_of(palette, depth);
        let pixels = vec![colors[0]; usize::from(width) * usize::from(height)];
        Self {
            width,
            height,
            depth,
            colors,
            pairs: pairs_of(&colors),
            inks: vec![0; pixels.len()],
            pixels,
        }
    }

    pub(crate) fn set_palette(&mut self, palette: Palette) {
        let colors = colors_of(palette, self.depth);
        if colors != self.colors {
            self.colors = colors;
            self.pairs = pairs_of(&colors);
            color_each(&mut self.pixels, &self.inks, &colors);
        }
    }

    /// Pixels across.
    pub fn width(&self) -> u16 {
        self.width
    }

    /// Pixels down.
    pub fn height(&self) -> u16 {
        self.height
    }

    /// Red, green, blue and alpha for each pixel, row by row from the top.
    pub fn rgba(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    /// For each pixel, its place in [`colors`](Self::colors).
    #[doc(hidden)]
    pub fn inks(&self) -> &[u8] {
        &self.inks
    }

    /// Red, green and blue for each of the 256 inks.
    #[doc(hidden)]
    pub fn colors(&self) -> impl Iterator<Item = [u8; 3]> {
        self.colors.iter().map(|&[rgb @ .., _]| rgb)
    }

    /// Shows the frame, and returns all the work of painting and showing it.
    #[doc(hidden)]
    pub fn flush(&mut self, frame: &mut Framebuffer) -> Work {
        let pairs = &*self.pairs;
        let (blocks, odd_inks) = frame.inks().as_chunks::<BLOCK>();
        let (shown, odd_shown) = self.inks.as_chunks_mut::<BLOCK>();
        let (pixels, odd_pixels) = self.pixels.as_chunks_mut::<BLOCK>();
        for ((inks, shown), pixels) in blocks.iter().zip(shown).zip(pixels) {
            // Much of a picture is as it was: the panels, flat scenery, and all that has yet to scroll.
            let block = u128::from_le_bytes(*inks);
            if block != u128::from_le_bytes(*shown) {
                *shown = *inks;
                color_block(pixels, block, pairs);
            }
        }
        odd_shown.copy_from_slice(odd_inks);
        color_each(odd_pixels, odd_inks, &self.colors);
        frame.finish()
    }
}

/// Written out, since a build for size would not unroll this, the hottest loop of all.
#[inline(always)]
fn color_block(pixels: &mut [[u8; 4]; BLOCK], inks: u128, pairs: &Pairs) {
    let mut color_pair = |at: usize| {
        let pair = (inks >> (8 * at)) as u16;
        pixels[at..at + 2].copy_from_slice(&pairs[usize::from(pair)]);
    };
    color_pair(0);
    color_pair(2);
    color_pair(4);
    color_pair(6);
    color_pair(8);
    color_pair(10);
    color_pair(12);
    color_pair(14);
}

fn color_each(pixels: &mut [[u8; 4]], inks: &[u8], colors: &Colors) {
    for (pixel, &ink) in pixels.iter_mut().zip(inks) {
        *pixel = colors[usize::from(ink)];
    }
}

fn colors_of(palette: Palette, depth: ColorDepth) -> Colors {
    core::array::from_fn(|ink| {
        let Rgb([red, green, blue]) = depth.nearest(palette.color(Ink(ink as u8)));
        [red, green, blue, u8::MAX]
    })
}

fn pairs_of(colors: &Colors) -> Box<Pairs> {
    let pairs = (0..=u16::MAX).map(|it| it.to_le_bytes().map(|ink| colors[usize::from(ink)]));
    let pairs = pairs.collect::<Box<_>>().try_into().ok();
    pairs.expect("there is a pair for each `u16`")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lcd::Area;

    #[test]
    fn every_pixel_has_its_inks_colour_whichever_of_the_two_has_changed() {
        const DEPTH: ColorDepth = ColorDepth::ALL[5];
        let palettes = [Palette(&[[1, 2, 3, 4, 5, 6, 7, 8]]), Palette(&[[9; 8]])];
        let mut screen = Framebuffer::new(7, 5);
        let mut used = Panel::new(7, 5, DEPTH, palettes[0]);
        for step in 0..35 {
            let palette = palettes[step as usize / 4 % 2];
            screen.fill(Area::new(step % 7, step / 7, 1, 1), Ink(1 + step as u8 % 7));
            used.set_palette(palette);
            used.flush(&mut screen);
            let color = |&ink: &u8| palette.color(Ink(ink)).0.into_iter().chain([u8::MAX]);
            assert!(
                screen
                    .inks()
                    .iter()
                    .flat_map(color)
                    .eq(used.rgba().iter().copied()),
                "{step}"
            );
        }
    }
}

//! The glass: what a person sees of the framebuffer.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use cldc::Work;

use super::{ColorDepth, Framebuffer, Ink, Palette, Rgb};

type Colors = [[u8; 4]; 256];
type Pairs = Box<[[[u8; 4]; 2]; 1 << 16]>;

/// The last finished frame, at the handset's size and in the colours that its panel has.
#[derive(Clone)]
pub struct Panel {
    width: u16,
    height: u16,
    depth: ColorDepth,
    colors: Colors,
    /// The colours of any two inks side by side, which halves the look-ups of a flush.
    pairs: Pairs,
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

    /// For the frames to come.
    pub(crate) fn set_palette(&mut self, palette: Palette) {
        let colors = colors_of(palette, self.depth);
        if colors != self.colors {
            self.colors = colors;
            self.pairs = pairs_of(&colors);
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
        self.inks.copy_from_slice(frame.inks());
        let colors = |first, second| self.pairs[usize::from(u16::from_le_bytes([first, second]))];
        // Eight to a turn, since a build for size would not unroll this, the hottest loop of all.
        let (eights, odd_pixels) = self.pixels.as_chunks_mut::<8>();
        let (inks, odd_inks) = self.inks.as_chunks();
        for (pixels, &[a, b, c, d, e, f, g, h]) in eights.iter_mut().zip(inks) {
            let pairs = [colors(a, b), colors(c, d), colors(e, f), colors(g, h)];
            pixels.copy_from_slice(pairs.as_flattened());
        }
        for (pixel, &ink) in odd_pixels.iter_mut().zip(odd_inks) {
            *pixel = self.colors[usize::from(ink)];
        }
        frame.finish()
    }
}

fn colors_of(palette: Palette, depth: ColorDepth) -> Colors {
    core::array::from_fn(|ink| {
        let Rgb([red, green, blue]) = depth.nearest(palette.color(Ink(ink as u8)));
        [red, green, blue, u8::MAX]
    })
}

fn pairs_of(colors: &Colors) -> Pairs {
    let pairs = (0..=u16::MAX).map(|it| it.to_le_bytes().map(|ink| colors[usize::from(ink)]));
    let pairs = pairs.collect::<Box<_>>().try_into().ok();
    pairs.expect("there is a pair for each `u16`")
}

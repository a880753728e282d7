//! The three fonts at a screen's size.

use cldc::footprint;
use handset::lcd::{Face, Font, Ideographs};

/// Every face, baked at one zoom.
#[derive(Clone)]
pub(super) struct Fonts([Font; 3]);

footprint!(Fonts: 0);

impl Fonts {
    pub fn bake(zoom: i32) -> Self {
        Self([Face::Tiny, Face::Regular, Face::Bold].map(|face| Font::bake(face, zoom)))
    }

    pub fn set_ideographs(&mut self, ideographs: Ideographs) {
        self.0.iter_mut().for_each(|it| it.ideographs = ideographs);
    }

    pub fn get(&self, face: Face) -> &Font {
        &self.0[face as usize]
    }

    /// The largest font, up to `largest`, that `fits`; failing that, the smallest.
    pub fn largest(&self, largest: Face, fits: impl Fn(&Font) -> bool) -> &Font {
        let mut fonts = self.0[..=largest as usize].iter();
        fonts.rfind(|font| fits(font)).unwrap_or(&self.0[0])
    }

    /// The largest font, up to `largest`, in which `text` is no wider than `width`.
    pub fn fitting(&self, largest: Face, text: &str, width: i32) -> &Font {
        self.largest(largest, |font| font.width(text) <= width)
    }
}

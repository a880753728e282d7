//! The three fonts at a screen's size.

use alloc::vec::Vec;

use cldc::footprint;
use handset::Detail;
use handset::lcd::{Face, Font, Ideographs};

/// Every face, baked at one zoom.
#[derive(Clone)]
pub(super) struct Fonts(Vec<Font>);

footprint!(Fonts: 0);

impl Fonts {
    /// At the least detail, the regular face stands in for the bold.
    pub fn bake(zoom: i32, detail: Detail) -> Self {
        let faces = [Face::Tiny, Face::Regular, Face::Bold];
        let count = faces.len() - usize::from(detail == Detail::Minimal);
        Self(
            faces[..count]
                .iter()
                .map(|&it| Font::bake(it, zoom))
                .collect(),
        )
    }

    pub fn set_ideographs(&mut self, ideographs: Ideographs) {
        self.0.iter_mut().for_each(|it| it.ideographs = ideographs);
    }

    #[inline]
    pub fn get(&self, face: Face) -> &Font {
        self.0
            .get(face as usize)
            .unwrap_or_else(|| &self.0[Face::Regular as usize])
    }

    /// The largest font, up to `largest`, that `fits`; failing that, the smallest.
    pub fn largest(&self, largest: Face, fits: impl Fn(&Font) -> bool) -> &Font {
        let mut fonts = self.0.iter().take(largest as usize + 1);
        fonts.rfind(|font| fits(font)).unwrap_or(&self.0[0])
    }

    /// The largest font, up to `largest`, in which `text` is no wider than `width`.
    pub fn fitting(&self, largest: Face, text: &str, width: i32) -> &Font {
        self.largest(largest, |font| font.width(text) <= width)
    }
}

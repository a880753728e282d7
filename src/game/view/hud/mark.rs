//! The parts of the readouts, placed and ready to draw.

use handset::lcd::{Framebuffer, Label, Numeral};

use super::icons::{IconRow, Icons};
use super::readings::Number;
use crate::view::Fonts;

#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub label: Label,
    pub content: Content,
}

#[derive(Clone, Copy)]
pub(super) enum Content {
    Text(&'static str),
    Number(Number, Numeral),
    Count(Numeral),
    /// Drawn as glyphs are.
    Icons(IconRow),
}

impl Mark {
    /// The loop over its glyphs, to be run by [`Framebuffer::draw_string`].
    pub fn paint(&self, screen: &mut Framebuffer, fonts: &Fonts, icons: &Icons) {
        let label = &self.label;
        let font = fonts.get(label.face);
        match self.content {
            Content::Text(text) => label.paint(screen, font, &mut text.chars()),
            Content::Number(_, numeral) | Content::Count(numeral) => {
                label.paint(screen, font, &mut numeral.chars())
            }
            Content::Icons(row) => icons.paint_row(screen, label, row),
        }
    }
}

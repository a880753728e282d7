//! The parts of the readouts, placed and ready to draw.

use handset::lcd::{Framebuffer, Label, Numeral, Point};

use super::icons::{Icon, Icons};
use super::readings::Number;
use crate::art::palette::INK;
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
    /// A row of `slots` icons, of which the first `lit` are in colour. They are drawn as glyphs are.
    Icons {
        icon: Icon,
        lit: u32,
        slots: u32,
        step: i32,
    },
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
            Content::Icons {
                icon,
                lit,
                slots,
                step,
            } => {
                let sprite = icons.get(icon, label.face);
                for slot in 0..slots {
                    let at = label.start + Point::new(slot as i32 * step, 0);
                    match slot < lit {
                        true => screen.blit(sprite, at),
                        false => screen.blit_with(sprite, at, |ink, _| INK.ink(ink.level().min(4))),
                    }
                }
            }
        }
    }
}

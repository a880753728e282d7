//! The screen around the clear field, on which the readouts lie.

use alloc::vec::Vec;

use cldc::{Footprint, block_of};
use handset::Detail;
use handset::lcd::{Area, Framebuffer, Ink, Point, Sprite};

use crate::art::palette::{GOLD, LACQUER};
use crate::view::{Layout, ornament};

#[derive(Clone)]
pub(super) struct Panels {
    /// Placed by the screen's corner.
    patterned: Vec<Sprite>,
    /// Filling is a third of the work of blitting, and needs no picture.
    plain: Vec<(Area, Ink)>,
}

impl Footprint for Panels {
    fn bytes(&self) -> usize {
        self.patterned.bytes() + block_of::<(Area, Ink)>(self.plain.len())
    }
}

impl Panels {
    /// A slim band has no room for a pattern, and at the least detail no panel has one.
    pub fn bake(layout: &Layout, detail: Detail) -> Self {
        let mut patterned = Vec::new();
        let mut plain = Vec::new();
        let margins = layout.margins().into_iter();
        for panel in margins.filter_map(|it| it.overlap(layout.screen)) {
            let is_slim = panel.width.min(panel.height) <= ornament::SLIM_PANEL * layout.dot;
            if is_slim || detail == Detail::Minimal {
                let rule = panel.overlap(layout.clear.inset(-layout.dot));
                plain.push((panel, LACQUER.ink(2)));
                plain.extend(rule.map(|it| (it, GOLD.ink(3))));
            } else {
                patterned.push(Sprite::from_fn(panel, |it| {
                    ornament::panel_ink(layout, panel, it)
                }));
            }
        }
        Self { patterned, plain }
    }

    #[inline]
    pub fn paint(&self, screen: &mut Framebuffer) {
        for sprite in &self.patterned {
            screen.blit(sprite, Point::default());
        }
        for &(area, ink) in &self.plain {
            screen.fill(area, ink);
        }
    }
}

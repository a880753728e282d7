//! The game's name in brush strokes, and the view behind the title, the menus and the ending.

use super::palette::{GOLD, NIGHT};
use crate::cldc::{Fixed, Frames};
use crate::lcd::bake::Canvas;
use crate::lcd::{Framebuffer, Point, Scale, Sprite};

/// 昆仑 in gold, about 120 by 58 world pixels.
#[derive(Clone)]
pub(crate) struct Logotype(Sprite);

impl Logotype {
    pub fn bake(scale: Scale) -> Self {
        let mut c = Canvas::new(scale, 64);
        c.solid(
            GOLD.ink(5),
            "line -44,-24:4 -44,-4! -18,-4! -18,-24! -44,-24; line -44,-14:4 -18,-14; \
             line -48,2:4 -48,24! -36,20; line -48,11:4 -36,11; line -26,2:4 -26,24! -10,24; \
             line -14,6:4 -26,13; line 4,2:2 30,-26:5! 58,0; line 20,0:4 20,24! 46,24; \
             line 40,4:4 20,13",
        );
        c.outline(0);
        Self(c.sprite())
    }

    /// Placed by its centre.
    pub fn sprite(&self) -> &Sprite {
        &self.0
    }
}

/// Kunlun seen from afar, baked for one screen.
#[derive(Clone)]
pub(crate) struct Vista(Sprite);

impl Vista {
    pub fn bake(width: u16, height: u16) -> Self {
        let scale = Scale(Fixed::from_ratio(width.max(height).into(), 200));
        let mut c = Canvas::new(scale, 101);
        c.flat(NIGHT.ink(2), "box -110,-110 110,110")
            .mark(NIGHT.ink(4), "poly 0,-20 110,110 -110,110");
        Self(c.sprite())
    }

    /// Covers the whole screen.
    pub fn paint(&self, screen: &mut Framebuffer, _clock: Frames) {
        let area = screen.area();
        screen.blit(&self.0, Point::new(area.width / 2, area.height / 2));
    }
}

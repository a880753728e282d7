//! Announcements: a dark ribbon that unrolls across the field.

use super::{Fonts, Layout};
use crate::cldc::Fixed;
use crate::game::art::palette::{INK, PAPER};
use crate::lcd::{Align, Area, Framebuffer, Point, Ramp};

/// An announcement as it stands in one frame.
pub(super) struct Ribbon<'a> {
    pub heading: &'a str,
    /// A lesser line below the heading; may be empty.
    pub detail: &'a str,
    pub ramp: Ramp,
    /// From 0, rolled up, to 1.
    pub unrolled: Fixed,
}

impl Ribbon<'_> {
    pub fn paint(&self, screen: &mut Framebuffer, layout: &Layout, fonts: &Fonts) {
        let (dot, field) = (layout.dot, layout.field);
        let measure = field.width - 8 * dot;
        let heading = fonts.fitting(layout.heading_face(), self.heading, measure);
        let detail = fonts.fitting(layout.face, self.detail, measure);
        let heading_pen = heading.pen(self.ramp.ink(6)).with_sheen();
        let blocks = [
            (heading, heading_pen, self.heading),
            (detail, detail.pen(PAPER.ink(6)), self.detail),
        ];
        let lines = || {
            let blocks = blocks.iter().filter(|(.., text)| !text.is_empty());
            blocks.flat_map(|&(font, pen, text)| {
                let height = font.line_height();
                font.wrap(text, measure)
                    .map(move |line| (pen, line, height))
            })
        };

        let height = lines().map(|(.., height)| height).sum::<i32>() + 7 * dot;
        let width = (self.unrolled * field.width).round();
        let (x, y) = ((field.width - width) / 2, (field.height - height) / 2);
        let cloth = Area::new(field.x + x, field.y + y, width, height);
        screen.clipped(cloth, |screen| {
            screen.recolor(cloth, |_, ink| ink.ramp().ink(ink.level() / 3));
            for y in [cloth.y + dot, cloth.bottom() - 2 * dot] {
                screen.fill(Area::new(cloth.x, y, width, dot), self.ramp.ink(3));
            }
            let mut at = Point::new(field.x + field.width / 2, cloth.y + 5 * dot);
            for (pen, line, height) in lines() {
                let pen = pen.shadowed(INK.ink(0)).aligned(Align::Center);
                pen.write(screen, at, line);
                at.y += height;
            }
        });
    }
}

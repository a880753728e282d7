//! Announcements: a hand scroll of dark silk that unrolls across the field.

use cldc::Fixed;
use handset::lcd::{Align, Area, Face, Font, Framebuffer, Line, Pen, Point, Ramp};

use super::ornament::is_on_fret;
use super::{Fonts, Layout};
use crate::art::palette::{CINNABAR, GOLD, INK, PAPER};

/// More than the smallest screen has room for.
const MOST_LINES: usize = 14;

/// An announcement as it stands in one frame.
pub(super) struct BannerBox<'a> {
    /// A small line above the heading; may be empty.
    pub lead: &'a str,
    pub heading: &'a str,
    /// A lesser line below the heading; may be empty.
    pub detail: &'a str,
    pub ramp: Ramp,
    /// For an alarm, how many dots its borders of thunder pattern have marched.
    pub fret: Option<i32>,
    /// From 0, rolled up, to 1.
    pub unrolled: Fixed,
}

/// One of a banner's texts, measured once.
struct Block<'a> {
    font: &'a Font,
    pen: Pen<'a>,
    whole: Line<'a>,
}

impl<'a> Block<'a> {
    fn new(font: &'a Font, pen: Pen<'a>, text: &'a str) -> Self {
        Self {
            font,
            pen: pen.shadowed(INK.ink(0)).aligned(Align::Center),
            whole: font.measure(text),
        }
    }

    /// What must break does so near its middle, and leaves no word alone.
    fn for_each_line(&self, measure: i32, mut take: impl FnMut(Line<'a>)) {
        let Line { text, width, .. } = self.whole;
        if width > measure {
            let lines = self.font.wrap(text, measure.min(width * 2 / 3));
            lines.for_each(|it| take(self.font.measure(it)));
        } else if !text.is_empty() {
            take(self.whole);
        }
    }
}

impl BannerBox<'_> {
    /// Returns where the silk is.
    pub fn paint(&self, screen: &mut Framebuffer, layout: &Layout, fonts: &Fonts) -> Area {
        let dot = layout.dot;
        let field = layout.field;
        let measure = field.width - 10 * dot;
        let heading = fonts.fitting(Face::Bold, self.heading, measure);
        let detail = fonts.get(layout.face);
        let lead = if detail.is_tall(self.lead) {
            detail
        } else {
            fonts.get(Face::Tiny)
        };
        let blocks = [
            Block::new(lead, lead.pen(PAPER.ink(4)), self.lead),
            Block::new(
                heading,
                heading.pen(self.ramp.ink(6)).with_sheen(),
                self.heading,
            ),
            Block::new(detail, detail.pen(PAPER.ink(6)), self.detail),
        ];
        let mut lines = [None; MOST_LINES];
        let mut places = lines.iter_mut();
        let mut text_height = 0;
        for block in &blocks {
            block.for_each_line(measure, |line| {
                if let Some(place) = places.next() {
                    *place = Some((block, line, text_height));
                    text_height += block.font.line_height();
                }
            });
        }

        let border = if self.fret.is_some() { 9 } else { 1 } * dot;
        let height = text_height + 2 * border + 4 * dot;
        let width = (self.unrolled * (field.width - 8 * dot)).round();
        let (x, y) = ((field.width - width) / 2, (field.height - height) / 2);
        let body = Area::new(field.x + x, field.y + y, width, height);
        screen.clipped(body, |screen| {
            screen.recolor(body, |_, ink| ink.ramp().ink(ink.level() / 3));
            for (y, way) in [(body.y, 1), (body.bottom() - border, -1)] {
                self.paint_border(screen, Area::new(body.x, y, width, border), way, dot);
            }
            let top = Point::new(field.x + field.width / 2, body.y + border + 3 * dot);
            for (block, line, y) in lines.iter().map_while(Option::as_ref) {
                block.pen.write_line(screen, top + Point::new(0, *y), line);
            }
        });
        for x in [body.x - 3 * dot, body.right()] {
            paint_roller(screen, Area::new(x, body.y, 3 * dot, height), dot);
        }
        body
    }

    fn paint_border(&self, screen: &mut Framebuffer, border: Area, way: i32, dot: i32) {
        screen.recolor(border, |Point { x, y }, _| match self.fret {
            None => self.ramp.ink(3),
            Some(marched) => {
                let is_raised = is_on_fret(x / dot + way * marched, (y - border.y) / dot - 1);
                self.ramp.ink(if is_raised { 3 } else { 0 })
            }
        });
    }
}

/// A lacquered rod with gilt ends.
fn paint_roller(screen: &mut Framebuffer, rod: Area, dot: i32) {
    let whole = Area::new(rod.x, rod.y - 3 * dot, rod.width, rod.height + 6 * dot);
    screen.recolor(whole, |Point { x, y }, _| {
        let is_end = !(rod.y..rod.bottom()).contains(&y);
        if is_end { GOLD.ink(6) } else { CINNABAR.ink(4) }.lightened((rod.x - x) / dot)
    });
}

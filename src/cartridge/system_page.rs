//! The phone's own page, over a game that it has stopped or suspended.

use handset::lcd::{Align, Area, Face, Font, Framebuffer, Point};

use crate::inks::{BLACK, WHITE};

pub fn paint(screen: &mut Framebuffer, heading: &str, message: &str) {
    let area = screen.area();
    let text = area.inset(4);
    let regular = Font::bake(Face::Regular, 1);
    let bar = Area::new(0, 0, area.width, regular.line_height() + 5);
    screen.fill(area, WHITE);
    screen.fill(bar, BLACK);
    let pen = regular.pen(WHITE).aligned(Align::Center);
    pen.write(screen, Point::new(area.width / 2, 4), heading);

    let top = bar.bottom() + 5;
    let height = regular.wrap(message, text.width).count() as i32 * regular.line_height();
    let font = match top + height <= text.bottom() {
        true => regular,
        false => Font::bake(Face::Tiny, 1),
    };
    for (row, line) in (0..).zip(font.wrap(message, text.width)) {
        let at = Point::new(text.x, top + row * font.line_height());
        font.pen(BLACK).write(screen, at, line);
    }
}

//! Menus and messages: a plaque above two labelled soft keys.

mod picture;
mod plan;
mod spot;

pub(crate) use picture::Picture;
pub(crate) use spot::Spot;

use super::View;
use super::ornament::{divider, plaque};
use crate::cldc::Frames;
use crate::game::art::palette::{CINNABAR, GOLD, INK, PAPER};
use crate::lcd::{Align, Area, Font, Framebuffer, Phrase, Point};
use plan::Plan;

/// What a screen says. Any part may be empty.
pub(crate) struct Page<'a> {
    /// Stands under the logotype, in place of a title.
    pub has_logotype: bool,
    pub title: &'a str,
    pub picture: Option<Picture>,
    pub rows: usize,
    pub row: &'a dyn Fn(usize) -> Row,
    /// A list with a cursor scrolls.
    pub cursor: Option<usize>,
    pub note: &'a str,
    pub soft_keys: [&'a str; 2],
}

/// A line of a menu or a table. With no value, its label is centred.
pub(crate) struct Row {
    pub label: Phrase,
    pub value: Option<Phrase>,
    pub tone: Tone,
}

impl Row {
    pub fn centred(label: &str) -> Self {
        Self {
            label: label.into(),
            value: None,
            tone: Tone::Plain,
        }
    }

    pub fn pair(label: &str, value: Phrase, tone: Tone) -> Self {
        Self {
            label: label.into(),
            value: Some(value),
            tone,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Bright,
    /// Left and right change its value.
    Dial,
}

impl View {
    /// Paints over whatever is on the screen.
    pub fn paint_page(&self, screen: &mut Framebuffer, page: &Page, clock: Frames) {
        let (plan, dot) = (Plan::new(self, page), self.layout.dot);
        self.paint_soft_keys(screen, &plan, page.soft_keys);
        if page.has_logotype {
            self.paint_logotype(screen, &plan);
        }
        plaque(screen, plan.plaque, dot);

        let mut at = Point::new(plan.text.x + plan.text.width / 2, plan.text.y);
        if !page.title.is_empty() {
            let pen = plan
                .heading
                .pen(GOLD.ink(6))
                .with_sheen()
                .shadowed(GOLD.ink(1));
            pen.aligned(Align::Center).write(screen, at, page.title);
            at.y += plan.title_height;
            let gap = plan.title_height - plan.heading.cap_height();
            divider(
                screen,
                Area::new(plan.text.x, at.y - gap, plan.text.width, gap),
                dot,
            );
        }
        if let Some(picture) = page.picture.filter(|_| plan.picture_height > 0) {
            picture.paint(screen, self, plan.picture_area(), clock);
            at.y += plan.picture_height;
        }
        self.paint_rows(screen, page, &plan, at.y);
        at.y += plan.rows_height();
        let ink = PAPER.ink(if page.rows > 0 { 3 } else { 6 });
        for line in plan.note.wrap(page.note, plan.text.width) {
            plan.note
                .pen(ink)
                .aligned(Align::Center)
                .write(screen, at, line);
            at.y += plan.note.line_height();
        }
    }

    /// Whether all of `page` can be read on this screen.
    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub fn can_show(&self, page: &Page) -> bool {
        Plan::new(self, page).is_whole
    }

    /// Above the plaque, and clear of the moon.
    fn paint_logotype(&self, screen: &mut Framebuffer, plan: &Plan) {
        let Some(frontispiece) = &self.frontispiece else {
            return;
        };
        let (logotype, dot) = (frontispiece.logotype.sprite(), self.layout.dot);
        let (bounds, whole) = (logotype.area_at(Point::default()), self.layout.screen);
        let x = (plan.text.x + plan.text.width / 2).max(3 * dot - bounds.x);
        let sky = whole.height * 3 / 10 - plan.body.line_height();
        let at = Point::new(x, (sky / 2 + dot).max(2 * dot - bounds.y));
        screen.blit(logotype, at);
        let below = Point::new(x, logotype.area_at(at).bottom() + dot);
        if below.y + plan.body.line_height() <= plan.plaque.y {
            let pen = plan.body.pen(PAPER.ink(7)).shadowed(INK.ink(0));
            pen.aligned(Align::Center)
                .write(screen, below, "K U N L U N");
        }
    }

    fn paint_rows(&self, screen: &mut Framebuffer, page: &Page, plan: &Plan, top: i32) {
        let (dot, shown) = (self.layout.dot, plan.rows_shown);
        let first = page.first_row(shown);
        for (slot, index) in (0..).zip(first..first + shown) {
            let y = top + slot * plan.row_height;
            let line = Area::new(plan.text.x, y, plan.text.width, plan.row_height);
            let is_chosen = page.cursor == Some(index);
            if is_chosen {
                let bar = Area::new(line.x - dot, y, line.width + 2 * dot, line.height);
                screen.fill(bar, CINNABAR.ink(3));
                screen.fill(Area { height: dot, ..bar }, CINNABAR.ink(4));
            }
            paint_row(
                screen,
                plan.body,
                &(page.row)(index),
                line.inset(dot),
                is_chosen,
            );
        }
        if shown < page.rows {
            let length = shown as i32 * plan.row_height;
            let along = |row: usize| top + length * row as i32 / page.rows as i32;
            let (x, y) = (plan.plaque.right() - 5 * dot, along(first));
            screen.fill(
                Area::new(x, y, 3 * dot, along(first + shown) - y),
                GOLD.ink(6),
            );
        }
    }

    fn paint_soft_keys(&self, screen: &mut Framebuffer, plan: &Plan, [left, right]: [&str; 2]) {
        let (dot, bar) = (self.layout.dot, plan.key_bar);
        screen.fill(bar, INK.ink(1));
        screen.fill(Area { height: dot, ..bar }, GOLD.ink(3));
        let (pen, y) = (plan.keys.pen(PAPER.ink(7)), bar.y + 3 * dot);
        pen.write(screen, Point::new(3 * dot, y), left);
        let corner = Point::new(bar.width - 3 * dot, y);
        pen.aligned(Align::Right).write(screen, corner, right);
    }
}

fn paint_row(screen: &mut Framebuffer, font: &Font, row: &Row, line: Area, is_chosen: bool) {
    let ink = match row.tone {
        _ if is_chosen => PAPER.ink(7),
        Tone::Bright => GOLD.ink(6),
        Tone::Plain | Tone::Dial => PAPER.ink(5),
    };
    let at = |x| Point::new(x, line.y + (line.height - font.cap_height()) / 2);
    let Some(value) = &row.value else {
        let pen = font.pen(ink).aligned(Align::Center);
        return pen.write(screen, at(line.x + line.width / 2), &row.label);
    };
    font.pen(ink).write(screen, at(line.x), &row.label);
    let pen = font.pen(GOLD.ink(6));
    let value = plan::dressed(value, is_chosen && row.tone == Tone::Dial);
    pen.aligned(Align::Right)
        .write(screen, at(line.right()), &value);
}

//! Someone talking: a portrait, a name and a few lines.

use cldc::Fixed;
use handset::lcd::{Area, Face, Font, Framebuffer, Point, Sprite};

use super::View;
use crate::art::Figure;
use crate::art::palette::{CINNABAR, GOLD, INK, PAPER};
use crate::art::portraits::PORTRAIT_REACH;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Speaker {
    Rider,
    Boss(Figure),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Speech<'a> {
    pub speaker: Speaker,
    pub name: &'a str,
    pub words: &'a str,
}

/// Dots from the box's edges to its text.
const PADDING: i32 = 4;

impl View {
    /// A box across the foot of `room`, with the portrait standing on it: the rider's on the left.
    pub(super) fn paint_dialogue(&self, screen: &mut Framebuffer, room: Area, speech: Speech) {
        let dot = self.layout.dot;
        let (font, body) = self.dialogue_box(room, speech);
        let side = self.portrait_side();
        let name_font = self
            .fonts
            .fitting(Face::Regular, speech.name, self.room_for_name(body));
        let name =
            Area::new(0, 0, name_font.width(speech.name), name_font.cap_height()).inset(-2 * dot);
        let (x, name_x) = match speech.speaker {
            Speaker::Rider => (body.x + 3 * dot, body.x + side + 5 * dot),
            Speaker::Boss(_) => (
                body.right() - side - 3 * dot,
                body.right() - side - 5 * dot - name.width,
            ),
        };
        let name = Area {
            x: name_x,
            y: body.y - name.height - dot,
            ..name
        };
        self.paint_portrait(screen, Point::new(x, body.y - side - dot), speech.speaker);
        screen.fill(name, CINNABAR.ink(2));
        name_font
            .pen(GOLD.ink(7))
            .write(screen, name.inset(2 * dot).corner(), speech.name);
        screen.fill(body.inset(-dot), GOLD.ink(4));
        screen.fill(body, INK.ink(1));
        paint_words(screen, font, body.inset(PADDING * dot), speech.words);
    }

    /// Whether all of it lies within `room`.
    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub(super) fn has_room_for_dialogue(&self, room: Area, speech: Speech) -> bool {
        let (_, body) = self.dialogue_box(room, speech);
        let name = self.fonts.get(Face::Tiny).width(speech.name);
        body.y - self.portrait_side() >= room.y && name <= self.room_for_name(body)
    }

    fn room_for_name(&self, body: Area) -> i32 {
        body.width - self.portrait_side() - 9 * self.layout.dot
    }

    /// Across the top of the field, which shows through, since play goes on.
    pub(super) fn paint_aside(&self, screen: &mut Framebuffer, speech: Speech) {
        let dot = self.layout.dot;
        let clear = self.layout.clear;
        let font = self.fonts.get(self.layout.face);
        let side = self.portrait_side() + 2 * dot;
        let width = clear.width - side - 2 * PADDING * dot;
        let lines = font.wrap(speech.words, width).count() as i32 * font.line_height();
        let height = side.max(lines + PADDING * dot);
        screen.recolor(Area { height, ..clear }, |_, ink| {
            ink.ramp().ink(ink.level() / 4)
        });
        self.paint_portrait(
            screen,
            clear.corner() + Point::new(dot, dot),
            speech.speaker,
        );
        let top = clear.y + (height - lines) / 2 + dot;
        let text = Area::new(clear.x + side + PADDING * dot, top, width, lines);
        paint_words(screen, font, text, speech.words);
    }

    pub(super) fn portrait_side(&self) -> i32 {
        2 * self
            .layout
            .scale
            .length(Fixed::from_int(PORTRAIT_REACH - 1))
            + 1
    }

    /// In a gilt frame, from its top left `corner`.
    pub(super) fn paint_portrait(&self, screen: &mut Framebuffer, corner: Point, speaker: Speaker) {
        let Some(portrait) = self.portrait(speaker) else {
            return;
        };
        let side = self.portrait_side();
        let area = Area::new(corner.x, corner.y, side, side);
        screen.fill(area.inset(-self.layout.dot), GOLD.ink(5));
        screen.fill(area, CINNABAR.ink(2));
        screen.clipped(area, |it| {
            it.blit(portrait, corner + Point::new(side / 2, side / 2))
        });
    }

    fn portrait(&self, speaker: Speaker) -> Option<&Sprite> {
        match (&self.stage_art, speaker) {
            (Some(art), Speaker::Rider) => Some(&art.rider.portrait),
            (Some(art), Speaker::Boss(figure)) => Some(&art.boss(figure)?.portrait),
            (None, _) => self.title_art.as_ref()?.ending.queen.as_ref(),
        }
    }

    fn dialogue_box(&self, room: Area, speech: Speech) -> (&Font, Area) {
        let dot = self.layout.dot;
        let width = (room.width - 4 * dot).min(230 * dot);
        let height = |font: &Font| {
            let lines = font.wrap(speech.words, width - 2 * PADDING * dot).count();
            lines.max(2) as i32 * font.line_height() + (2 * PADDING - 2) * dot
        };
        let font = self
            .fonts
            .largest(Face::Regular, |it| height(it) <= room.height / 2);
        let height = height(font);
        let x = room.x + (room.width - width) / 2;
        (
            font,
            Area::new(x, room.bottom() - height - 2 * dot, width, height),
        )
    }
}

fn paint_words(screen: &mut Framebuffer, font: &Font, area: Area, words: &str) {
    let mut at = area.corner();
    for line in font.wrap(words, area.width) {
        font.pen(PAPER.ink(7)).write(screen, at, line);
        at.y += font.line_height();
    }
}

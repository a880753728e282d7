//! Announcements: a hand scroll of dark silk that unrolls across the field.

use cldc::{Fixed, Frames};
use handset::lcd::{Align, Area, Face, Framebuffer, Point, Ramp};

use super::field::Field;
use super::lettering::Lettering;
use super::ornament::{is_on_fret, numbered_seal};
use super::{Fonts, Layout, Speaker};
use crate::art::palette::{AZURE, CINNABAR, GOLD, INK, PAPER};
use crate::feedback::{Banner, Timed};
use crate::text::{self, Language};
use crate::{Run, World};

/// Frames in which a banner unrolls, and rolls up again.
const UNROLLING: Frames = 6;
/// More than the smallest screen has room for.
const MOST_LINES: usize = 14;
const MOST_CHARACTERS: usize = 256;

/// The latest banner, laid out.
#[derive(Clone)]
pub(super) struct BannerLayout {
    /// The fingerprint of what it announces.
    subject: Option<u32>,
    lettering: Lettering,
    /// The silk when it is fully unrolled, and the height of each of its borders.
    silk: Area,
    border: i32,
    ramp: Ramp,
}

impl BannerLayout {
    pub fn new() -> Self {
        Self {
            subject: None,
            lettering: Lettering::new(MOST_CHARACTERS, MOST_LINES),
            silk: Area::default(),
            border: 0,
            ramp: GOLD,
        }
    }

    #[inline]
    pub fn plan(&mut self, setting: (&Layout, &Fonts, Language), run: &Run, banner: Banner) {
        let subject = Some(run.feedback.banner_subject);
        if self.subject != subject {
            self.subject = subject;
            self.word(setting, &run.world, banner);
        }
    }

    #[inline(never)]
    fn word(&mut self, setting: (&Layout, &Fonts, Language), world: &World, banner: Banner) {
        let (layout, fonts, language) = setting;
        let stage = world.stage();
        let number;
        let (lines, ramp) = match (banner, world.boss()) {
            (Banner::Warning, Some((boss, _))) => {
                (["", language.say(text::WARNING), &boss.name], CINNABAR)
            }
            (Banner::Attack, Some((boss, attack))) => match attack.health {
                Some(_) => ([&boss.name, &attack.name, ""], GOLD),
                None => (
                    [&boss.name, &attack.name, language.say(text::OUTLAST_IT)],
                    AZURE,
                ),
            },
            _ => {
                number = language.fill(text::STAGE, &[&world.stage_number()]);
                ([&*number, &stage.name, &stage.verse], GOLD)
            }
        };
        self.ramp = ramp;
        self.border = if banner == Banner::Warning { 9 } else { 1 } * layout.dot;
        self.lay_out(layout, fonts, lines.map(|it| language.name(it)));
    }

    /// A heading, between a small line and a lesser one. Either of those may be empty.
    fn lay_out(&mut self, layout: &Layout, fonts: &Fonts, [lead, heading, detail]: [&str; 3]) {
        let Layout { dot, field, .. } = *layout;
        let measure = field.width - 10 * dot;
        let plain = fonts.get(layout.face);
        let small = if plain.is_tall(lead) {
            plain
        } else {
            fonts.get(Face::Tiny)
        };
        let large = fonts.fitting(Face::Bold, heading, measure);
        let blocks = [
            (lead, small.pen(PAPER.ink(4))),
            (heading, large.pen(self.ramp.ink(6)).with_sheen()),
            (detail, plain.pen(PAPER.ink(6))),
        ];
        self.lettering.clear();
        let mut at = Point::new(field.x + field.width / 2, 0);
        for (text, pen) in blocks.into_iter().filter(|it| !it.0.is_empty()) {
            let pen = pen.shadowed(INK.ink(0)).aligned(Align::Center);
            let font = pen.font();
            let width = font.width(text);
            let mut add = |line| {
                let words = self.lettering.spell(font, &|out| _ = out.write_str(line));
                self.lettering.place(words, pen, at);
                at.y += font.line_height();
            };
            match width > measure {
                // What must break does so near its middle, and leaves no word alone.
                true => font.wrap(text, measure.min(width * 2 / 3)).for_each(add),
                false => add(text),
            }
        }
        let height = at.y + 2 * self.border + 4 * dot;
        let y = field.y + (field.height - height) / 2;
        self.silk = Area::new(field.x + 4 * dot, y, field.width - 8 * dot, height);
        self.lettering.lower(y + self.border + 3 * dot);
    }

    pub fn paint(&self, screen: &mut Framebuffer, field: &Field, banner: Timed<Banner>) {
        let Timed { what, age } = banner;
        let dot = field.view.layout.dot;
        let (open, marched) = match field.view_options.reduces_motion {
            true => (UNROLLING, 0),
            false => {
                let left = what.frames(&field.world.campaign().rules) - age;
                ((age + 1).min(left).min(UNROLLING), age as i32 / 2)
            }
        };
        let width = (Fixed::from_ratio(open as i32, UNROLLING as i32) * self.silk.width).round();
        let x = self.silk.x + (self.silk.width - width) / 2;
        let silk = Area {
            x,
            width,
            ..self.silk
        };
        screen.recolor(silk, |_, ink| ink.ramp().ink(ink.level() / 3));
        for (y, way) in [(silk.y, 1), (silk.bottom() - self.border, -1)] {
            let border = Area::new(x, y, width, self.border);
            match what {
                Banner::Warning => self.paint_fret(screen, border, way * marched, dot),
                _ => screen.fill(border, self.ramp.ink(3)),
            }
        }
        screen.clipped(silk, |screen| {
            self.lettering.paint(screen, &field.view.fonts)
        });
        for x in [x - 3 * dot, silk.right()] {
            paint_roller(screen, Area::new(x, silk.y, 3 * dot, silk.height), dot);
        }
        if what == Banner::Attack {
            self.paint_ceremony(screen, field, self.silk.width - width, age);
        }
    }

    /// An alarm's border of thunder pattern, which has `marched` so many dots.
    fn paint_fret(&self, screen: &mut Framebuffer, border: Area, marched: i32, dot: i32) {
        screen.recolor(border, |Point { x, y }, _| {
            let is_raised = is_on_fret(x / dot + marched, (y - border.y) / dot - 1);
            self.ramp.ink(if is_raised { 3 } else { 0 })
        });
    }

    /// The boss's portrait rides out on the scroll's left roller, and a seal numbers the attack.
    fn paint_ceremony(&self, screen: &mut Framebuffer, field: &Field, rolled_up: i32, age: Frames) {
        let Some((boss_fight, boss, _)) = field.world.boss_in_fight() else {
            return;
        };
        let view = field.view;
        let silk = self.silk;
        let dot = view.layout.dot;
        let corner = Point::new(
            silk.x + 2 * dot - rolled_up / 2,
            silk.y - view.portrait_side() - dot,
        );
        view.paint_portrait(screen, corner, Speaker::Boss(boss.figure));
        if let Some(age) = age.checked_sub(UNROLLING).filter(|_| rolled_up == 0) {
            let stroke = view.layout.scale.length(Fixed::from_int(2)).max(1);
            let middle = Point::new(silk.right() - 10 * stroke, silk.y - 5 * stroke);
            numbered_seal(screen, middle, stroke, age, boss_fight.attack);
        }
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

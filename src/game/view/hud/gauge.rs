//! The boss's gauge, along the top of the screen.

use cldc::{FRAMES_PER_SECOND, Fixed, Operation};
use handset::lcd::{Align, Area, Face, Font, Framebuffer, Numeral, Point};

use crate::Run;
use crate::art::palette::{AZURE, CINNABAR, GOLD, INK, PAPER};
use crate::text::Language;
use crate::view::{Fonts, Layout};
use crate::world::Phase;

/// The clock turns red with this many seconds left.
const LOW_TIME_SECONDS: u32 = 5;

/// How a boss fight stands.
pub(in crate::view) struct Gauge<'a> {
    name: &'a str,
    attack: &'a str,
    /// From 0 to 1, in the attack under way.
    health: Fixed,
    /// The attack can only be outlasted, and the bar shows time.
    is_survival: bool,
    /// Not counting the one under way.
    attacks_left: u32,
    seconds_left: u32,
    /// A toll would pay in full.
    is_paying: bool,
}

impl<'a> Gauge<'a> {
    /// Nothing, unless an attack is under way or announced.
    #[inline]
    pub fn of(run: &'a Run, language: Language) -> Option<Self> {
        let (boss_fight, boss, attack) = run.world.boss_in_fight()?;
        let rules = &run.world.campaign().rules;
        let elapsed = match boss_fight.phase {
            Phase::Announcement => 0,
            Phase::Attack => boss_fight.clock,
            _ => return None,
        };
        Some(Self {
            name: language.name(&boss.name),
            attack: language.name(&attack.name),
            health: run.feedback.gauge,
            is_survival: attack.health.is_none(),
            attacks_left: (boss_fight.last_attack - boss_fight.attack) as u32,
            seconds_left: (attack.time_limit - elapsed).div_ceil(FRAMES_PER_SECOND),
            is_paying: rules.toll.is_some() && run.world.is_paying(rules),
        })
    }

    /// The attacks to come, the bar and the clock.
    pub fn paint_line(&self, screen: &mut Framebuffer, line: Area, font: &Font, dot: i32) {
        let ink = match self.seconds_left {
            ..=LOW_TIME_SECONDS => CINNABAR.ink(6),
            _ if self.is_paying => GOLD.ink(6),
            _ => PAPER.ink(6),
        };
        let clock = font.pen(ink).outlined(INK.ink(0)).aligned(Align::Right);
        let top = line.y + (line.height - font.cap_height()) / 2;
        let seconds = Numeral::new(self.seconds_left, 2);
        clock.write_numeral(screen, Point::new(line.right(), top), &seconds);
        screen.add_operation(Operation::PlaceGauge, 1);

        let width = line.width - font.digits_width(2) - 3 * dot;
        let y = line.y + (line.height / dot - 3) / 2 * dot;
        let whole = Area::new(line.x, y, width, 3 * dot);
        screen.fill(whole.inset(-dot), INK.ink(0));
        let bar = self.paint_reserves(screen, whole, dot);
        self.paint_bar(screen, bar, dot);
    }

    /// The line, with the boss's and the attack's names beneath it.
    pub fn paint_on_field(&self, screen: &mut Framebuffer, layout: &Layout, fonts: &Fonts) {
        let dot = layout.dot;
        let clear = layout.clear;
        let font = fonts.get(layout.face);
        let mut line = clear.inset(3 * dot);
        line.height = font.cap_height();
        self.paint_line(screen, line, font, dot);

        let left = line.x;
        let right = line.right();
        let y = line.bottom() + 2 * dot;
        let is_wide = clear.width >= 230 * dot || font.is_tall(self.attack);
        let font = fonts.get(if is_wide { Face::Regular } else { Face::Tiny });
        let pen = |ink| font.pen(ink).outlined(INK.ink(0));
        let attack = font.wrap(self.attack, right - left).next().unwrap_or("");
        let at_right = pen(PAPER.ink(5)).aligned(Align::Right);
        at_right.write(screen, Point::new(right, y), attack);
        if font.width(self.name) + font.width(attack) + 6 * dot <= right - left {
            pen(GOLD.ink(5)).write(screen, Point::new(left, y), self.name);
        }
    }

    /// A gold stud for each attack to come. Returns the rest of `bar`.
    fn paint_reserves(&self, screen: &mut Framebuffer, bar: Area, dot: i32) -> Area {
        let step = 4 * dot;
        let width = (self.attacks_left as i32).min(bar.width / 2 / step) * step;
        screen.recolor(Area { width, ..bar }, |pixel, beneath| {
            if (pixel.x - bar.x) % step < 3 * dot {
                GOLD.ink(6)
            } else {
                beneath
            }
        });
        Area {
            x: bar.x + width,
            width: bar.width - width,
            ..bar
        }
    }

    fn paint_bar(&self, screen: &mut Framebuffer, bar: Area, dot: i32) {
        // Rounded up, so that a boss who is alive never shows an empty bar.
        let width = -(-self.health * bar.width).floor();
        let ramp = if self.is_survival { AZURE } else { CINNABAR };
        screen.recolor(Area { width, ..bar }, |pixel, _| {
            ramp.ink([6, 5, 3][((pixel.y - bar.y) / dot) as usize])
        });
        let spent = Area::new(bar.x + width, bar.y, bar.width - width, bar.height);
        screen.fill(spent, INK.ink(3));
    }
}

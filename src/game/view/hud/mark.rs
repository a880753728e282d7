//! The parts of the readouts, placed and ready to draw.

use handset::lcd::{Face, Framebuffer, Ink, Line, Point};

use super::HudValues;
use super::icons::{Icon, Icons};
use crate::art::palette::INK;
use crate::view::Fonts;

#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub at: Point,
    pub face: Face,
    pub content: Content,
}

#[derive(Clone, Copy)]
pub(super) enum Content {
    Text(Line<'static>, Ink),
    Number {
        number: Number,
        digits: u32,
        ink: Ink,
    },
    /// A row of `slots` icons, of which the first `lit` are in colour.
    Icons {
        icon: Icon,
        lit: u32,
        slots: u32,
        step: i32,
    },
}

/// One of the values, which can change with no need of a new layout.
#[derive(Clone, Copy)]
pub(super) enum Number {
    Score,
    Best,
    Lives,
    Hits,
    Coins,
    Power,
    Graze,
}

impl Number {
    #[inline]
    pub fn of(self, values: &HudValues) -> u32 {
        match self {
            Self::Score => values.score,
            Self::Best => values.best.max(values.score),
            Self::Lives => values.lives,
            Self::Hits => values.hits.unwrap_or(0),
            Self::Coins => values.coins,
            Self::Power => values.power,
            Self::Graze => values.graze,
        }
    }

    pub const fn least_digits(self) -> u32 {
        match self {
            Self::Score | Self::Best => 7,
            _ => 1,
        }
    }
}

/// How many `value` is written with, given the least.
#[inline]
pub(super) fn digits_in(value: u32, least: u32) -> u32 {
    let mut digits = least;
    let mut rest = value / 10_u32.pow(least);
    while rest > 0 {
        digits += 1;
        rest /= 10;
    }
    digits
}

impl Mark {
    #[inline]
    pub fn paint(
        &self,
        screen: &mut Framebuffer,
        (fonts, icons): (&Fonts, &Icons),
        values: &HudValues,
        is_outlined: bool,
    ) {
        let pen = |ink| {
            let pen = fonts.get(self.face).pen(ink);
            match self.face {
                Face::Bold => pen.with_sheen().shadowed(INK.ink(0)),
                _ if is_outlined => pen.outlined(INK.ink(0)),
                _ => pen,
            }
        };
        match &self.content {
            Content::Text(line, ink) => pen(*ink).write_line(screen, self.at, line),
            &Content::Number {
                number,
                digits,
                ink,
            } => pen(ink).write_digits(screen, self.at, number.of(values), digits),
            &Content::Icons {
                icon,
                lit,
                slots,
                step,
            } => screen.draw_string(|screen| {
                let sprite = icons.get(icon, self.face);
                for slot in 0..slots {
                    let at = self.at + Point::new(slot as i32 * step, 0);
                    match slot < lit {
                        true => screen.blit(sprite, at),
                        false => screen.blit_with(sprite, at, |ink, _| INK.ink(ink.level().min(4))),
                    }
                }
            }),
        }
    }
}

//! The HUD's small pictures, as tall as the capitals beside them.

use cldc::footprint;
use handset::lcd::{Area, Face, Framebuffer, Ink, Label, Point, Ramp, Sprite};

use crate::art::palette::{AZURE, CINNABAR, GOLD, INK, JADE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Icon {
    Life,
    Coin,
    Bell,
    Sword,
    Graze,
}

/// `slots` icons, `step` pixels apart, of which the first `lit` are in colour.
#[derive(Clone, Copy)]
pub(super) struct IconRow {
    pub icon: Icon,
    pub lit: u32,
    pub slots: u32,
    pub step: i32,
}

/// In [`Icon`]'s order. A digit is a level on the icon's ramp.
const RAMPS: [Ramp; 5] = [CINNABAR, GOLD, GOLD, AZURE, JADE];
const SMALL: [&str; 5] = [
    ".6.5. .665. ..6.. ...77 ..6..",
    "67554 67554 .765. ..775 ..7..",
    "55554 65.54 .654. 4775. 67776",
    ".554. 55543 66544 .45.. ..7..",
    "..4.. .443. ..3.. 4.4.. ..6..",
];
const LARGE: [&str; 7] = [
    ".66.55. ..666.. ...5... .....77 ...5...",
    "6776554 .67655. ..765.. ....775 ...6...",
    "6765554 6732254 .77654. ...775. ..676..",
    "5555544 662.654 .76554. 4.775.. 5677765",
    ".55544. 6526643 .76554. .445... ..676..",
    "..544.. .55443. 6665444 .34.... ...6...",
    "...4... ..433.. ...3... 4..4... ...5...",
];

/// Those that come in rows are baked so, since a row is then one call to draw.
const LONGEST_STRIP: u32 = 5;

/// Every icon in both sizes, outlined, and placed by its top left corner.
#[derive(Clone)]
pub(super) struct Icons {
    sprites: [[Sprite; RAMPS.len()]; 2],
    dot: i32,
}

footprint!(Icons: sprites);

impl Icons {
    pub fn bake(dot: i32) -> Self {
        let bake_sheet = |sheet| core::array::from_fn(|index| bake(sheet, index, dot));
        Self {
            sprites: [bake_sheet(&SMALL[..]), bake_sheet(&LARGE[..])],
            dot,
        }
    }

    pub fn paint_row(&self, screen: &mut Framebuffer, label: &Label, row: IconRow) {
        let strip = &self.sprites[usize::from(label.face != Face::Tiny)][row.icon as usize];
        let mut slot = 0;
        while slot < row.slots {
            let is_lit = slot < row.lit;
            let end = if is_lit {
                row.lit.min(row.slots)
            } else {
                row.slots
            };
            let count = (end - slot).min(LONGEST_STRIP);
            let at = label.start + Point::new(slot as i32 * row.step, 0);
            let width = count as i32 * row.step + self.dot;
            screen.clipped(
                Area {
                    width,
                    ..strip.area_at(at)
                },
                |screen| match is_lit {
                    true => screen.blit(strip, at),
                    false => screen.blit_with(strip, at, |ink, _| INK.ink(ink.level().min(4))),
                },
            );
            slot += count;
        }
    }
}

fn bake(sheet: &[&str], index: usize, dot: i32) -> Sprite {
    let size = sheet.len() as i32;
    let is_strip = [Icon::Life, Icon::Sword]
        .iter()
        .any(|&it| it as usize == index);
    let length = (size + 1) * if is_strip { LONGEST_STRIP as i32 } else { 1 };
    let level_at = |x: i32, y: i32| {
        let x = (x < length).then_some(x % (size + 1))?;
        let picture = sheet.get(y as usize)?.split(' ').nth(index)?;
        picture.chars().nth(x as usize)?.to_digit(8)
    };
    let bounds = Area::new(-dot, -dot, (length + 1) * dot, (size + 2) * dot);
    Sprite::from_fn(bounds, |Point { x, y }| {
        let (x, y) = (x.div_euclid(dot), y.div_euclid(dot));
        let neighbours = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
        match level_at(x, y) {
            Some(level) => RAMPS[index].ink(level as i32),
            None if neighbours.iter().any(|&(x, y)| level_at(x, y).is_some()) => INK.ink(0),
            None => Ink::CLEAR,
        }
    })
}

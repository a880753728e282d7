//! The HUD's small pictures, as tall as the capitals beside them.

use cldc::footprint;
use handset::lcd::{Area, Face, Ink, Point, Ramp, Sprite};

use crate::art::palette::{AZURE, CINNABAR, GOLD, INK, JADE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Icon {
    Life,
    Coin,
    Bell,
    Sword,
    Graze,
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

/// Every icon in both sizes, outlined, and placed by its top left corner.
#[derive(Clone)]
pub(super) struct Icons([[Sprite; RAMPS.len()]; 2]);

footprint!(Icons: 0);

impl Icons {
    pub fn bake(dot: i32) -> Self {
        let bake_sheet = |sheet| core::array::from_fn(|index| bake(sheet, index, dot));
        Self([bake_sheet(&SMALL[..]), bake_sheet(&LARGE[..])])
    }

    pub fn get(&self, icon: Icon, face: Face) -> &Sprite {
        &self.0[usize::from(face != Face::Tiny)][icon as usize]
    }
}

fn bake(sheet: &[&str], index: usize, dot: i32) -> Sprite {
    let size = sheet.len() as i32;
    let level_at = |x: i32, y: i32| {
        let picture = sheet.get(y as usize)?.split(' ').nth(index)?;
        picture.chars().nth(x as usize)?.to_digit(8)
    };
    let bounds = Area::new(-dot, -dot, (size + 2) * dot, (size + 2) * dot);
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

//! Fire, drawn as the curling flames of a temple mural. Each plays once.

use handset::lcd::Ink;
use handset::lcd::bake::{Canvas, at};

use super::animation::Drawing;
use super::palette::{CINNABAR, GOLD, PAPER, STORM};

pub(crate) const BLAST: Drawing = Drawing {
    reach: 36,
    poses: BILLOWS.len() as u32,
    hold: 2,
    draw: blast,
};

pub(crate) const PUFF: Drawing = Drawing {
    reach: 23,
    draw: |c| c.with(at(0, 0).sized(62), blast),
    ..BLAST
};

/// A shot breaking on a hide: small, so that steady fire hides nothing and does not strobe.
pub(crate) const SPLASH: Drawing = Drawing {
    reach: 6,
    poses: 3,
    hold: 1,
    draw: |c| {
        let sparks = [
            "line -2,0 2,0; line 0,-2 0,2",
            "both line 2,1 3,2; oval 0,0 0.5",
            "both oval 4,4 0.5",
        ];
        c.flat(PAPER.ink(7), sparks[c.climb(3) as usize]);
    },
};

/// Shafts of light from a falling boss. A level here is no colour, but says when a pixel shows.
pub(crate) const RAYS: Drawing = Drawing {
    reach: 80,
    poses: 1,
    hold: 1,
    draw: |c| {
        for ray in 0..11 {
            let late = ray * 5 % 4;
            let width = 60 + ray * 7 % 5 * 25;
            for (step, length) in (0..4).rev().zip([100, 84, 68, 52]) {
                let place = at(0, 0).turned(ray * 33).sized(length);
                c.with(place.stretched(width, 100), |c| {
                    c.flat(GOLD.ink(late + step), "sym poly 0,0 3.6,-50 0,-79");
                });
            }
        }
    },
};

/// Eight rings, one inside another. A level here says when its ring shows.
pub(crate) const RINGS: Drawing = Drawing {
    reach: 46,
    poses: 1,
    hold: 1,
    draw: |c| {
        for (level, size) in (0..8).rev().zip([100, 95, 89, 81, 71, 59, 45, 30]) {
            for (ink, size) in [(GOLD.ink(level), size), (Ink::CLEAR, size - 9 + level)] {
                c.with(at(0, 0).sized(size), |c| {
                    c.flat(ink, "oval 0,0 45");
                });
            }
        }
    },
};

/// For each pose: the flames' edge and heart, how far they have flown, their size in percent, and
/// the flash's.
const BILLOWS: [(Ink, Ink, i32, i32, i32); 7] = [
    (GOLD.ink(5), GOLD.ink(7), 4, 50, 85),
    (GOLD.ink(5), GOLD.ink(7), 13, 100, 72),
    (CINNABAR.ink(5), GOLD.ink(6), 18, 112, 40),
    (CINNABAR.ink(4), GOLD.ink(5), 22, 100, 0),
    (Ink::CLEAR, CINNABAR.ink(4), 25, 100, 0),
    (Ink::CLEAR, STORM.ink(7), 27, 80, 0),
    (Ink::CLEAR, STORM.ink(5), 29, 60, 0),
];

/// A wheel of flames that flies apart, and leaves curls of smoke.
fn blast(c: &mut Canvas) {
    const FLAME: &str = "blob 0,-7 6,-4 7,3 2,10 -7,16! -3,9! -8,10! -5,5! -7,-1";
    const CURL: &str = "line -3,12:1 3,5:3 3.4,-2:3.4 -1,-4:2.6 -3.4,0 0,1.4:1";
    const FLASH: &str = "poly 2,-30 4,-9 17,-19 9,-4 31,-2 10,4 20,17 4,9 -1,29 -4,10 -18,20 \
                         -10,4 -30,1 -9,-4 -19,-17 -3,-9";
    let pose = c.climb(BILLOWS.len() as u32);
    let (edge, heart, flown, size, flash) = BILLOWS[pose as usize];
    for (flame, uneven) in (0..).zip([100, 70, 92, 78, 100, 66, 88]) {
        let spoke = at(0, 0).turned(flame * 51 + pose * 7);
        c.with(spoke.sized(uneven / 2 + 50), |c| {
            let place = at(0, -flown).turned(pose * 12);
            c.with(place.sized(size * uneven / 100), |c| {
                c.flat(edge, FLAME).mark(heart, CURL);
            });
        });
    }
    for (ink, share) in [(GOLD.ink(6), 100), (PAPER.ink(7), 72)] {
        if flash > 0 {
            c.with(at(0, 0).turned(pose * 20).sized(flash * share / 100), |c| {
                c.flat(ink, FLASH);
            });
        }
    }
}

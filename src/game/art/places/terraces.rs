//! Flooded rice terraces that mirror the dawn, and the village with its drum tower.

use cldc::Fixed;
use handset::lcd::Ink;
use handset::lcd::bake::{Canvas, at};

use super::buildings::{ridge, roof, storey};
use super::motifs::{far_hills, mist, mist_bank, scatter, sky, tree};
use crate::art::lighting::Light;
use crate::art::palette::{AMBER, AZURITE, DAWN, DUSK, LACQUER, MEADOW, NIGHT, OCHRE, PINE, RIVER};
use crate::art::place::{Ground, Layer, Place, Prop};

const MIST: Ink = NIGHT.ink(3);
const VALLEY: Ink = NIGHT.ink(2);

pub(super) const PLACE: Place = Place {
    ground: Ground {
        height: 300,
        speed: Fixed::from_ratio(1, 2),
        ink: VALLEY,
        draw: hillsides,
    },
    middle: Layer {
        height: 520,
        speed: Fixed::ONE,
        props: &[
            Prop::new(4, 150, 50, treetops),
            Prop::new(174, 410, 50, treetops),
        ],
    },
    landmark: village,
    near: Layer {
        height: 430,
        speed: Fixed::from_ratio(3, 2),
        props: &[
            Prop::new(146, 120, 44, |c| mist(c, MIST)),
            Prop::new(30, 340, 44, |c| mist(c, MIST)),
        ],
    },
    weather: None,
    light: Light {
        changes: &[
            (NIGHT, DAWN, 1),
            (DUSK, DAWN, 3),
            (AZURITE, DAWN, 2),
            (PINE, MEADOW, 0),
            (OCHRE, AMBER, 0),
        ],
        air: DAWN,
        moods: [DUSK, LACQUER, AZURITE],
    },
};

/// The lowest field of a hill, 160 wide. The fields above follow its line.
const SPUR: &str = "blob -80,-4 -62,-22 -10,-30 50,-24 80,-6 72,9 50,14 42,27 18,36 -6,33 -20,23 \
                    -42,26 -62,20 -66,8";
const COVE: &str = "blob -80,0 -58,-24 0,-30 56,-23 80,-2 66,9 62,24 40,32 16,23 -6,22 -22,32 \
                    -48,31 -60,16";

fn hillsides(c: &mut Canvas) {
    for row in 0..12 {
        let facing = [100, -90, 80, -110][row as usize % 4];
        c.with(
            at(80 + row % 3 * 8, row * 25).stretched(facing, 100),
            paddies,
        );
    }
    for (x, y, width, contour, crown) in [
        (156, 10, 90, COVE, copse as fn(&mut Canvas)),
        (18, 62, 100, SPUR, farm),
        (162, 116, -100, SPUR, farm),
        (8, 168, -90, COVE, copse),
        (150, 214, 85, COVE, ploughman),
        (14, 262, -90, SPUR, copse),
    ] {
        c.with(at(x, y), |c| {
            hill(c, contour, width, y / 2 % 3);
            c.with(at(0, -22), crown);
        });
    }
}

/// A row of the valley's flooded fields: a dyke, seedlings, and a streak of the sunrise.
fn paddies(c: &mut Canvas) {
    c.flat(
        PINE.ink(2),
        "line -99,-4:2 -50,3 -14,-2 20,3 60,-3 99,2; line -14,-2:2 -20,12 -16,24; \
         line 40,0:2 46,12 43,24",
    );
    c.flat(
        DUSK.ink(2),
        "line -2,10:1 14,10:2.4 32,10:1; line 8,14 22,14",
    )
    .shade(1, "line 8,10 20,10");
    for seedling in 0..12 {
        c.with(
            at(
                seedling / 2 * 6 - 60 + seedling % 2 * 3,
                10 + seedling % 2 * 6,
            ),
            |c| {
                c.flat(PINE.ink(3), "line 0,0 0,1");
            },
        );
    }
}

/// Six fields that climb out of the valley, each on a dark wall. The one `flooded` steps from the
/// top holds the morning sky.
fn hill(c: &mut Canvas, contour: &str, width: i32, flooded: i32) {
    for step in 0..6 {
        let size = 112 - step * 16;
        let field = |drop| {
            at(step % 2 * 3, drop + 4 - step * 6).stretched(width * size / 100, size * 4 / 5)
        };
        let rice = PINE.ink([2, 3, 3, 4, 4, 5][step as usize]);
        for (drop, ink) in [(4, PINE.ink(1)), (1, rice.lightened(1)), (0, rice)] {
            c.with(field(drop), |c| {
                c.flat(ink, contour);
            });
        }
        c.with(field(0), |c| {
            if step == 4 - flooded {
                flood(c, contour);
            }
            c.mark(
                rice.lightened(1),
                "line -34,8 -44,22 -46,38; line 26,10 34,22 34,38",
            );
        });
    }
}

fn flood(c: &mut Canvas, contour: &str) {
    c.mark(AZURITE.ink(4), contour)
        .fade(AZURITE.ink(2), 30, -10)
        .mark(
            DUSK.ink(6),
            "line -54,17 -36,17; line 2,27 22,27; line 44,12 60,12; line -70,4 -58,4",
        );
}

/// A thatched house, 22 wide.
fn hut(c: &mut Canvas) {
    c.flat(OCHRE.ink(4), "box -7,-7 7,0")
        .shade(-2, "box 4,-7 7,0; box -7,-6 7,-5")
        .mark(OCHRE.ink(7), "box -5,-3 -3,-2")
        .mark(OCHRE.ink(0), "box 0,-4 1,0");
    c.solid(OCHRE.ink(5), "sym blob 0,-14 5,-14! 8,-9 11,-6! 0,-6")
        .shade(
            -1,
            "line 0,-12 0,-7; both line 3,-12 5,-7; line -5,-14 5,-14",
        );
}

fn farm(c: &mut Canvas) {
    scatter(c, &[(-12, -2, 85), (18, 0, 70)], &|c| tree(c, PINE.ink(3)));
    scatter(c, &[(7, -1, 85), (-5, 5, 100)], &hut);
}

fn copse(c: &mut Canvas) {
    scatter(c, &[(-10, 0, 75), (12, 1, 80)], &|c| tree(c, PINE.ink(3)));
    c.with(at(0, 5), |c| tree(c, DUSK.ink(4)));
}

fn ploughman(c: &mut Canvas) {
    c.with(at(14, 0), |c| tree(c, PINE.ink(3)));
    c.with(at(-14, 8), |c| {
        c.flat(
            PINE.ink(0),
            "oval 0,-5 6,3; line -5,-6:3 -9,-4:2.4; line -10,-9 -8,-7 -5,-9; \
             both line 4,-4:1.6 4.6,0; line 6,-5 13,-4; line 14,-8:3 14,-3 13,0:1; line 15,-3 16,0",
        );
        c.flat(OCHRE.ink(7), "poly 14,-12.4 18.4,-8.6 9.6,-8.6");
    });
}

fn treetops(c: &mut Canvas) {
    scatter(c, &[(0, 0, 170), (-8, 20, 150), (8, 30, 130)], &|c| {
        tree(c, PINE.ink(2))
    });
    c.outline(0);
    c.with(at(0, 28).sized(70), |c| mist(c, MIST));
}

fn village(c: &mut Canvas) {
    sky(c, DUSK.ink(0), DUSK.ink(3));
    c.flat(OCHRE.ink(7), "oval -52,-16 15.4");
    scatter(c, &[(-62, -24, 70), (30, -34, -90)], &|c| {
        mist(c, DUSK.ink(2))
    });
    c.with(at(0, 2), |c| far_hills(c, NIGHT.ink(2), DUSK.ink(2)));
    c.with(at(0, 16).stretched(-100, 70), |c| {
        far_hills(c, NIGHT.ink(1), NIGHT.ink(3))
    });
    scatter(
        c,
        &[(-82, 30, 130), (-34, 30, 100), (30, 30, 110), (84, 32, 120)],
        &|c| tree(c, PINE.ink(3)),
    );
    c.flat(PINE.ink(2), "box -92,28 92,42");
    c.with(at(58, 34), drum_tower);
    scatter(c, &[(-62, 25, 100), (-46, 33, 120), (-74, 35, 120)], &hut);
    c.with(at(0, 38), gate);
    mist_bank(c, MIST);
}

/// Eaves upon eaves, 76 high.
fn drum_tower(c: &mut Canvas) {
    storey(c);
    for tier in 1..7 {
        c.with(at(0, -2 - tier * 6).stretched(100 - tier * 9, 80), |c| {
            roof(c, RIVER.ink(4))
        });
    }
    c.with(at(0, -52).stretched(44, 80), storey);
    c.flat(OCHRE.ink(7), "line 0,-67:2.4 0,-75:1; oval 0,-70 2,0.6");
}

fn gate(c: &mut Canvas) {
    c.solid(
        LACQUER.ink(4),
        "both box 12,-26 14,0; both box 25,-16 26,0; box -26,-14 26,-13; box -14,-23 14,-21",
    );
    scatter(c, &[(-21, -10, 50), (21, -10, 50), (0, -17, 85)], &|c| {
        roof(c, RIVER.ink(4));
        ridge(c);
    });
    c.flat(OCHRE.ink(7), "box -4,-22 4,-18; both oval 19,-9 1.6,2");
}

//! A moonlit bamboo grove, where a stone path leads between lanterns to a moon gate.

use cldc::{Angle, Fixed, Q14, sin};
use handset::lcd::Ink;
use handset::lcd::bake::{Canvas, at};

use super::motifs::{mist, mist_bank, scatter, sky};
use crate::art::lighting::Light;
use crate::art::palette::{AMBER, AZURITE, DUSK, GROVE, LACQUER, NIGHT, OCHRE, PINE, RIVER};
use crate::art::place::{Ground, Layer, Place, Prop};

const FLOOR: Ink = PINE.ink(1);
const LENGTH: i32 = 300;

pub(super) const PLACE: Place = Place {
    ground: Ground {
        height: LENGTH,
        speed: Fixed::from_ratio(2, 3),
        ink: FLOOR,
        draw: grove,
    },
    middle: Layer {
        height: 420,
        speed: Fixed::ONE,
        props: &[
            Prop::new(132, 60, 44, |c| mist(c, RIVER.ink(3))),
            Prop::new(40, 270, 44, |c| mist(c, RIVER.ink(3))),
        ],
    },
    landmark: moon_gate,
    near: Layer {
        height: 520,
        speed: Fixed::from_int(2),
        props: &[
            Prop::new(6, 110, 90, leaning_stalk),
            Prop::new(170, 370, 90, |c| {
                c.with(at(0, 0).stretched(-100, 100), leaning_stalk)
            }),
        ],
    },
    weather: None,
    light: Light {
        changes: &[
            (PINE, RIVER, 0),
            (NIGHT, NIGHT, 2),
            (RIVER, AZURITE, 1),
            (GROVE, PINE, 1),
            (OCHRE, AMBER, 0),
        ],
        air: RIVER,
        moods: [AZURITE, PINE, DUSK],
    },
};

/// Where the middle of the path is.
fn path_x(y: i32) -> i32 {
    88 + sin(Angle::from_turns(y.into(), LENGTH as u32)) * 18 / Q14
}

fn grove(c: &mut Canvas) {
    for y in (20..LENGTH).step_by(30) {
        c.with(
            at(path_x(y), y).stretched(if y % 60 == 20 { 100 } else { -100 }, 100),
            moonlit_moss,
        );
    }
    for row in 0..LENGTH / 10 {
        let across = [100, -90, 110, -105, 85][row as usize % 5];
        c.with(
            at(path_x(row * 10), row * 10).stretched(across, 100),
            flagstones,
        );
    }
    for row in 0..LENGTH / 30 {
        let y = row * 30;
        let side = if row % 2 == 0 { 1 } else { -1 };
        let x = path_x(y);
        c.with(at(88 - side * 72, y).stretched(side * 100, 110), |c| {
            clump(c, RIVER.ink(2))
        });
        c.with(
            at(x + side * (62 + row % 3 * 6), y + 12).stretched(side * 100, 100),
            |c| clump(c, PINE.ink(4 + row % 3 / 2)),
        );
    }
    for (y, side) in [(40, -1), (115, 1), (190, -1), (265, 1)] {
        c.with(at(path_x(y) + side * 23, y), lantern);
        c.with(
            at(path_x(y) - side * 33, y + 8).stretched(side * 100, 100),
            undergrowth,
        );
    }
}

fn moonlit_moss(c: &mut Canvas) {
    c.flat(
        PINE.ink(2),
        "blob -36,-14 -20,-18 22,-18 34,-14 38,-4 34,8 32,16 20,18 -22,18 -36,15 -42,6 -40,-6; \
         oval -50,2 7,2; oval 46,-8 6,2; oval 42,8 5,1.6",
    )
    .shade(
        -1,
        "line -44,-8:3 -32,-12:1; line -46,8:2 -28,2:1; line 40,0:3 26,6:1",
    );
    scatter(c, &[(-26, -4, 100), (24, -12, 80), (30, -2, 100)], &|c| {
        c.flat(PINE.ink(4), "line 0,0 0,-4; both line 1,0 3,-3");
    });
}

/// A mossy boulder, a fern and two bamboo shoots.
fn undergrowth(c: &mut Canvas) {
    c.solid(
        NIGHT.ink(3),
        "blob -9,0! -8,-7 -2,-11 4,-8 6,-4! 10,-3 11,1!",
    )
    .mark(PINE.ink(4), "blob -10,-6 -2,-13 5,-8 -1,-7 -4,-5");
    c.flat(
        PINE.ink(4),
        "line -10,2 -13,-4:2 -18,-5:1; line -10,2 -15,0:2 -19,2:1; line -10,2 -7,-2:2 -3,-1:1",
    );
    c.solid(GROVE.ink(3), "poly 13,4 15,-5 17,4; poly 18,6 20,0 21.4,6");
}

fn flagstones(c: &mut Canvas) {
    c.flat(
        NIGHT.ink(3),
        "blob -13,-3! -4,-4 3,-3! 2,3! -5,4 -14,2!; blob 5,-3! 12,-4! 14,1 12,4! 4,3!",
    )
    .shade(1, "line -13,1 -12,-3! 1,-3; line 5,1 6,-3! 11,-3")
    .shade(-1, "line -14,3 -5,4 14,4");
}

/// Three leaves hanging from 0,0, as a brush would flick them.
fn leaves(c: &mut Canvas, ink: Ink) {
    c.flat(
        ink,
        "blob 0,0! 7,-2.6 16,-1! 7,0.4; blob 0,0! 7,2 14,8! 5.4,4; blob 0,0! 3,5 3,13! 0,6; \
         blob 0,0! -4,4 -10,6! -5,1.4",
    )
    .shade(1, "line 2,-1 7,-2 14,-1");
}

/// A cane 72 high.
fn stalk(c: &mut Canvas, ink: Ink) {
    c.flat(ink, "poly -1.8,0 1.8,0 1.2,-72 -0.8,-72")
        .shade(1, "line -1,0 -1,-72")
        .shade(
            -2,
            "line -2,-9 2,-9; line -2,-21 2,-21; line -2,-34 2,-34; line -2,-47 2,-47; \
             line -2,-59 2,-59",
        );
}

fn clump(c: &mut Canvas, ink: Ink) {
    for (x, y, lean, level) in [
        (-14, -6, -4, -1),
        (12, -5, 3, -1),
        (-5, 0, -2, 0),
        (4, 3, 1, 0),
    ] {
        c.with(at(x, y).turned(lean), |c| stalk(c, ink.lightened(level)));
    }
    let sprays = [
        (-18, -74, -90),
        (14, -72, 90),
        (-7, -68, -100),
        (5, -62, 100),
        (-6, -46, -80),
    ];
    scatter(c, &sprays, &|c| leaves(c, ink));
}

/// A stone lantern in its pool of light.
fn lantern(c: &mut Canvas) {
    c.flat(GROVE.ink(2), "oval 0,0 15,7")
        .mark(GROVE.ink(3), "oval 0,0 10,4.4");
    c.solid(NIGHT.ink(4), "box -4,-1 4,1; box -1,-8 1,0; box -4,-9 4,-8");
    c.flat(OCHRE.ink(7), "box -3,-14 3,-10")
        .mark(OCHRE.ink(3), "line 0,-14 0,-10");
    c.solid(NIGHT.ink(5), "sym blob 0,-21! 2,-18 7,-16! 5,-14.4 0,-14.4");
}

/// A near cane that leans in from beyond the left edge.
fn leaning_stalk(c: &mut Canvas) {
    c.with(at(-11, 88).turned(9), |c| {
        for joint in 0..7 {
            c.with(at(0, -joint * 23).stretched(100 - joint * 9, 100), |c| {
                c.flat(
                    GROVE.ink(4),
                    "sym poly 0,0 4.4,0 3.4,-3 3.4,-19 4.4,-22 0,-22",
                )
                .shade(1, "line -2,0:1.8 -2,-22")
                .shade(-2, "box 2,0 5,-22")
                .shade(2, "line -5,-21 5,-21");
            });
        }
    });
    let sprays = [
        (14, -74, 130),
        (10, -62, -110),
        (10, -48, 150),
        (5, -18, 130),
        (1, 16, 110),
    ];
    scatter(c, &sprays, &|c| leaves(c, GROVE.ink(4)));
    c.outline(0);
}

fn moon_gate(c: &mut Canvas) {
    sky(c, NIGHT.ink(1), RIVER.ink(3));
    c.flat(NIGHT.ink(7), "oval 52,-30 14.4")
        .shade(-1, "oval 56,-33 4,3; oval 48,-25 3,2");
    scatter(c, &[(-76, 28, 100), (-44, 34, -95), (90, 36, -90)], &|c| {
        clump(c, PINE.ink(3))
    });
    wall(c);
    c.flat(NIGHT.ink(6), "oval 0,10 35.4");
    c.flat(RIVER.ink(1), "oval 0,10 31.4")
        .fade(RIVER.ink(4), -14, 30)
        .mark(
            RIVER.ink(2),
            "both line 12,-24:2 13,34; both line 21,-24:3 20,34; both line 27,-9:2 27,34",
        )
        .mark(NIGHT.ink(5), "sym poly 0,24 4,24 16,42 0,42");
    c.mirrored(|c| {
        c.with(at(46, 38), stone_fox);
        c.flat(OCHRE.ink(1), "line 42,-8 42,0");
        c.solid(LACQUER.ink(5), "oval 42,3 3.4,4")
            .mark(OCHRE.ink(7), "line 42,0 42,6");
    });
    mist_bank(c, RIVER.ink(3));
}

/// A garden wall whose tiled top rises over the gate like a dragon's back.
fn wall(c: &mut Canvas) {
    const TOP: &str = "both line 0,-32:6 20,-28 42,-12 64,-7 92,-11";
    c.flat(
        NIGHT.ink(5),
        "sym blob 0,-32 20,-28 42,-12 64,-7 92,-11! 92,42! 0,42!",
    )
    .fade(NIGHT.ink(3), -10, 40)
    .shade(-1, "both line 0,-28:6 20,-24 42,-8 64,-3 92,-7")
    .mark(NIGHT.ink(6), "both box 61,4 81,22")
    .mark(NIGHT.ink(1), "both box 63,6 79,20")
    .mark(
        PINE.ink(5),
        "both line 66,6:1.6 66,20; both line 71,6:1.6 71,20; both line 76,6:1.6 76,20",
    );
    c.solid(RIVER.ink(3), TOP);
    for tile in -22..=22 {
        c.with(at(tile * 4, 0), |c| {
            c.shade(-2, "line 0,-36 0,0");
        });
    }
}

fn stone_fox(c: &mut Canvas) {
    c.solid(NIGHT.ink(4), "box -7,-4 9,2");
    c.solid(NIGHT.ink(6), "blob 4,-5! 11,-9 11,-17 8,-23! 6,-15");
    c.solid(
        NIGHT.ink(6),
        "blob -4,-5! -4,-13 -3,-17! -9,-19! -4,-22! -4,-27! -1,-23! 2,-27! 2,-19 6,-10 6,-5!",
    )
    .mark(LACQUER.ink(5), "poly -5,-17 3,-18 -3,-11");
}

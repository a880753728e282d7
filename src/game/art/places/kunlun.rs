//! Kunlun by moonlight: snowy ranges in mist, temples on crags, and the palace at the summit.

use super::motifs::{cloud, fir, pagoda, pine, ridge, storey};
use crate::cldc::Fixed;
use crate::game::art::backdrop::{Ground, Layer, Place, Prop};
use crate::game::art::palette::{LACQUER, NIGHT, PINE, RIVER, STORM};
use crate::lcd::bake::{Canvas, at};
use crate::lcd::{Ink, Ramp};

const MIST: Ink = NIGHT.ink(3);

pub(super) const PLACE: Place = Place {
    ground: Ground {
        height: 300,
        speed: Fixed::from_ratio(1, 2),
        ink: MIST,
        draw: ranges,
    },
    landmark: Prop {
        at: (88, 62),
        reach: 90,
        draw: palace,
    },
    layers: &[
        Layer {
            height: 560,
            speed: Fixed::ONE,
            props: &[
                Prop {
                    at: (12, 150),
                    reach: 60,
                    draw: pagoda_crag,
                },
                Prop {
                    at: (168, 420),
                    reach: 60,
                    draw: pine_crag,
                },
            ],
        },
        Layer {
            height: 470,
            speed: Fixed::from_ratio(3, 2),
            props: &[
                Prop {
                    at: (146, 170),
                    reach: 34,
                    draw: |c| cloud(c, NIGHT),
                },
                Prop {
                    at: (40, 400),
                    reach: 34,
                    draw: |c| c.with(at(0, 0).stretched(-100, 100), |c| cloud(c, NIGHT)),
                },
            ],
        },
    ],
};

/// A mountain with its summit at 0,0 and its foot 60 below.
struct Peak {
    outline: &'static str,
    snow: &'static str,
    shadow: &'static str,
    gullies: &'static str,
}

const HORN: Peak = Peak {
    outline: "poly 0,0 4,3 8,11 12,13 17,22 22,19 27,26 33,39 39,44 48,60 \
              -48,60 -38,43 -31,38 -25,26 -20,28 -13,16 -9,14 -4,3",
    snow: "poly 0,-2 32,20 27,32 23,27 19,34 14,26 11,33 6,24 2,33 -3,23 -8,31 -11,24 -18,36 \
           -22,31 -29,40 -32,24",
    shadow: "poly 0,0 -1,8 3,15 0,23 6,33 4,42 11,60 24,60 18,40 20,30 17,22 12,8; \
             poly 22,19 23,30 28,42 28,60 50,60 34,24; poly -25,26 -23,37 -18,48 -17,38 -20,28",
    gullies: "line -5,11 -7,19! -12,29! -12,38; line -3,29 -5,38! -3,47; line -29,41 -33,51",
};

const SADDLE: Peak = Peak {
    outline: "poly -12,0 -7,4 -2,13 3,15 9,7 13,5 19,14 24,17 31,33 38,39 48,60 \
              -48,60 -41,44 -34,36 -29,22 -23,17 -17,4",
    snow: "poly -12,-2 20,2 30,26 25,29 20,24 16,31 11,22 6,29 1,23 -5,31 -10,22 -15,30 -19,23 \
           -26,33 -32,26",
    shadow: "poly -12,0 -13,9 -8,17 -10,27 -3,40 -4,60 6,60 3,36 5,24 3,15 -4,2; \
             poly 13,5 12,14 17,23 15,32 23,46 22,60 50,60 30,16",
    gullies: "line -18,13 -22,24! -21,33! -27,46; line -14,32 -16,44; line 9,26 8,36! 11,47",
};

fn ranges(c: &mut Canvas) {
    for (y, peaks, hills) in [
        (0, [(150, 4, 90), (30, 0, 115)], [(96, 56), (160, 62)]),
        (100, [(14, 10, 80), (112, -4, 125)], [(22, 60), (58, 68)]),
        (200, [(62, 2, 100), (168, -2, 110)], [(128, 58), (4, 66)]),
    ] {
        c.with(
            at(88, y).stretched(if y == 100 { -100 } else { 100 }, 100),
            far_ridge,
        );
        for ((x, drop, size), form) in peaks.into_iter().zip([&SADDLE, &HORN]) {
            c.with(at(x + 46, y + drop + 12).sized(62), |c| peak(c, form, 4));
            c.with(at(x, y + drop).sized(size), |c| peak(c, form, 6));
        }
        for ((x, drop), ramp) in hills.into_iter().zip([RIVER, PINE]) {
            c.with(at(x, y + drop), |c| hills_in_mist(c, ramp));
        }
        c.with(at(hills[0].0, y + 89), wisps);
    }
}

fn far_ridge(c: &mut Canvas) {
    c.flat(
        NIGHT.ink(2),
        "poly -92,12 -82,2 -76,6 -66,-8 -60,-4 -52,10 -44,14 -34,0 -29,3 -22,-10 -16,-6 -8,10 \
         0,15 9,6 15,9 27,-4 35,8 44,12 54,-6 59,-9 68,5 75,2 92,16 92,64 -92,64",
    )
    .fade(MIST, 24, 64);
}

fn peak(c: &mut Canvas, form: &Peak, snow_level: i32) {
    c.flat(RIVER.ink(snow_level / 2 + 1), form.outline)
        .mark(NIGHT.ink(snow_level + 1), form.snow)
        .shade(-1, form.gullies)
        .shade(-2, form.shadow)
        .fade(MIST, 32, 60);
}

/// The rounded, layered hills of a blue-and-green landscape.
fn hills_in_mist(c: &mut Canvas, ramp: Ramp) {
    for (x, y, width, height) in [
        (-13, 5, 80, 86),
        (3, -4, 90, 112),
        (20, 9, 100, 76),
        (-24, 16, 90, 58),
    ] {
        c.with(at(x, y).stretched(width, height), |c| {
            c.flat(ramp.ink(3), "blob -1,0 5,2 8,10! 12,12 15,21! 19,24 24,36! -24,36! -18,24 -14,21! -12,12 -8,9! -6,3")
                .shade(1, "line -18,24 -14,21! -12,12:2 -8,9! -6,3:2.6 -1,0")
                .shade(-1, "blob 2,0! 1,9 5,16! 4,24 8,36! 26,36! 14,4; line -7,10 -6,16! -9,26")
                .shade(-1, "line 8,10 8,17! 11,27; line 15,21 15,29")
                .fade(MIST, 16, 36);
        });
    }
    for (x, y, size) in [
        (-8, 25, 90),
        (-2, 28, 115),
        (5, 26, 80),
        (24, 26, 85),
        (29, 28, 65),
    ] {
        c.with(at(x, y).sized(size), fir);
    }
}

fn wisps(c: &mut Canvas) {
    c.flat(
        NIGHT.ink(4),
        "line -40,0:1 -10,0:3.4 26,0:1; line -16,3:1 12,3:3.4 44,3:1",
    );
}

/// A pillar of rock whose top is at 0,0.
fn crag(c: &mut Canvas) {
    for (x, y, size) in [(0, 0, 100), (14, 14, 62), (-9, 22, 66)] {
        c.with(at(x, y).sized(size), |c| {
            c.solid(
                RIVER.ink(2),
                "blob -14,-1 10,-2 17,4 16,16! 19,24 15,46! -17,46! -19,14",
            )
            .shade(-1, "line 8,5 9,16:2.4 6,26 8,40; line -3,7 -5,20:2 -3,34")
            .shade(1, "line -13,7 -14,20 -12,30")
            .mark(
                NIGHT.ink(6),
                "blob -19,-4! 19,-4! 17,6! 11,3 5,7! -1,3.6 -8,8! -12,4 -18,8!",
            );
        });
    }
    c.outline(0);
    c.with(at(-4, 48).stretched(-90, 100), |c| cloud(c, NIGHT));
    c.with(at(14, 45).sized(80), |c| cloud(c, NIGHT));
}

fn pagoda_crag(c: &mut Canvas) {
    crag(c);
    c.with(at(1, 1), pagoda);
    c.with(at(18, 14), fir);
}

fn pine_crag(c: &mut Canvas) {
    c.with(at(0, 0).stretched(-100, 100), |c| {
        crag(c);
        c.with(at(3, 1).sized(120), pine);
    });
}

fn palace(c: &mut Canvas) {
    c.mirrored(|c| {
        c.with(at(34, 2).stretched(90, 70), storey);
        c.with(at(62, 2).sized(90), pagoda);
    });
    c.with(at(0, 0).stretched(165, 130), storey);
    c.with(at(0, -21).stretched(125, 120), |c| {
        storey(c);
        ridge(c);
    });
    terrace(c);
    c.outline(0);
    c.mirrored(|c| {
        for (x, y, size) in [(76, 13, 90), (58, 22, 110), (29, 26, 90)] {
            c.with(at(x, y).sized(size), |c| cloud(c, NIGHT));
        }
    });
}

fn terrace(c: &mut Canvas) {
    c.flat(STORM.ink(3), "sym poly 0,2 75,2 77,22 0,28")
        .mark(STORM.ink(5), "box -76,2 76,3; box -77,12 77,12")
        .shade(-2, "box -76,4 76,5; box -77,13 77,14");
    for post in 0..8 {
        c.mirrored(|c| {
            c.with(at(16 + post * 8, 0), |c| {
                c.flat(STORM.ink(6), "line 0,-1 0,3");
            });
        });
    }
    c.flat(STORM.ink(5), "sym poly 0,1 9,1 14,29 0,29");
    for step in 0..9 {
        c.with(at(0, 3 + step * 3), |c| {
            c.shade(-2, "line -15,0 15,0");
        });
    }
    c.mark(LACQUER.ink(4), "sym poly 0,1 2.4,1 4,29 0,29");
}

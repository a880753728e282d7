//! Kunlun in gold: gilded ranges in a shining mist, peach trees in flower, and the palace at the summit.

use cldc::Fixed;
use handset::lcd::Ink;
use handset::lcd::bake::{Canvas, at};

use super::buildings::{pagoda, ridge, snowy_storey};
use super::motifs::{cloud, fir, mist, mist_bank, scatter, sky, tree};
use crate::art::lighting::Light;
use crate::art::palette::{AMBER, AZURITE, CERULEAN, DAWN, LACQUER, NIGHT, OCHRE, RIVER, STORM};
use crate::art::place::{Ground, Layer, Place, Prop};

const MIST: Ink = NIGHT.ink(3);

pub(super) const PLACE: Place = Place {
    ground: Ground {
        height: 300,
        speed: Fixed::from_ratio(1, 2),
        ink: MIST,
        draw: ranges,
    },
    middle: Layer {
        height: 560,
        speed: Fixed::ONE,
        props: &[
            Prop::new(12, 150, 60, pagoda_crag),
            Prop::new(168, 420, 60, peach_crag),
        ],
    },
    landmark: summit,
    near: Layer {
        height: 470,
        speed: Fixed::from_ratio(3, 2),
        props: &[
            Prop::new(156, 170, 34, |c| cloud(c, NIGHT)),
            Prop::new(26, 400, 34, |c| cloud(c, NIGHT)),
        ],
    },
    weather: None,
    light: Light {
        changes: &[
            (NIGHT, AMBER, 1),
            (AZURITE, AMBER, 3),
            (STORM, DAWN, 1),
            (RIVER, CERULEAN, 0),
            (OCHRE, AMBER, 1),
            (LACQUER, LACQUER, 1),
        ],
        air: AMBER,
        moods: [AMBER, DAWN, LACQUER],
    },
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
    for (y, facing, peaks, shoulder, on_it) in [
        (
            0,
            100,
            [(150, 4, 90), (30, 0, 115)],
            104,
            monastery as fn(&mut Canvas),
        ),
        (100, -100, [(14, 10, 80), (112, -4, 125)], 44, orchard),
        (200, 100, [(62, 2, 100), (168, -2, 110)], 118, monastery),
    ] {
        c.with(at(88, y).stretched(facing, 100), far_ridge);
        for ((x, drop, size), form) in peaks.into_iter().zip([&SADDLE, &HORN]) {
            c.with(at(x + 46, y + drop + 12).sized(62), |c| peak(c, form, 4));
            c.with(at(x, y + drop).sized(size), |c| peak(c, form, 6));
        }
        c.with(at(shoulder, y + 56).stretched(facing, 100), |c| {
            c.with(at(-70, 12), |c| mist(c, MIST));
            snowfield(c);
            c.with(at(0, 3), on_it);
        });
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

/// A shelf of snow on dark rock, among firs, 90 wide.
fn snowfield(c: &mut Canvas) {
    c.flat(
        RIVER.ink(3),
        "poly -46,32 -36,14 -28,11 -21,1 -8,-2 17,-1 25,8 33,10 46,32",
    )
    .mark(
        NIGHT.ink(6),
        "poly -40,-4 36,-4 36,17 29,13 25,16 18,8 12,11 6,7 -2,12 -8,7 -15,11 -20,8 -27,17 \
             -31,14 -38,20",
    )
    .shade(
        -1,
        "poly 14,-2 12,11 17,20 15,32 48,32 36,4; poly -2,12 -5,22 -1,32 4,20; \
             line -15,11 -19,20! -17,28",
    )
    .fade(MIST, 16, 32);
    let firs = [
        (-25, 9, 110),
        (-33, 19, 130),
        (-25, 25, 100),
        (24, 9, 110),
        (33, 22, 130),
        (24, 26, 100),
    ];
    scatter(c, &firs, &|c| {
        fir(c);
        c.mark(NIGHT.ink(7), "line 0,-9 -1,-6; line -1,-4 -2,-3");
    });
}

fn orchard(c: &mut Canvas) {
    scatter(c, &[(-16, 2, -80), (16, 3, 85), (0, 2, 110)], &peach_tree);
}

fn peach_tree(c: &mut Canvas) {
    tree(c, DAWN.ink(5));
    c.flat(
        DAWN.ink(7),
        "oval -7,-14 1; oval 2,-20 1; oval 8,-12 1; oval -1,-11 1",
    );
}

fn monastery(c: &mut Canvas) {
    scatter(c, &[(7, -1, 44), (-5, 3, 56), (-5, -6, 40)], &snowy_storey);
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
    c.with(at(1, 1), |c| pagoda(c, snowy_storey));
    c.with(at(18, 14), fir);
}

fn peach_crag(c: &mut Canvas) {
    c.with(at(0, 0).stretched(-100, 100), |c| {
        crag(c);
        c.with(at(3, 1).sized(170), peach_tree);
    });
}

fn summit(c: &mut Canvas) {
    sky(c, AZURITE.ink(0), AZURITE.ink(3));
    for ray in -4..=4 {
        c.with(at(0, 10).turned(ray * 20), |c| {
            c.shade(1, "poly 0,0 -9,-110 9,-110");
        });
    }
    scatter(c, &[(-44, -36, 110), (46, -40, -120)], &|c| {
        peak(c, &HORN, 4)
    });
    c.with(at(0, 14), palace);
    scatter(c, &[(-76, 38, 130), (78, 38, -130)], &peach_tree);
    mist_bank(c, NIGHT.ink(4));
}

fn palace(c: &mut Canvas) {
    c.mirrored(|c| {
        c.with(at(34, 2).stretched(90, 70), snowy_storey);
        c.with(at(62, 2).sized(90), |c| pagoda(c, snowy_storey));
    });
    c.with(at(0, 0).stretched(165, 130), snowy_storey);
    c.with(at(0, -21).stretched(125, 120), |c| {
        snowy_storey(c);
        ridge(c);
    });
    terrace(c);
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

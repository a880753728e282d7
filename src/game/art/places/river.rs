//! A river gorge by day, between azurite cliffs, with boats and lotus, and the falls at its head.

use cldc::{Fixed, Frames};
use handset::lcd::bake::{Canvas, at};
use handset::lcd::{Ink, Ramp};

use super::buildings::{ridge, storey};
use super::motifs::{cloud, far_hills, mist, mist_bank, mountain, pine, scatter, sky};
use crate::art::lighting::{Light, Weather};
use crate::art::palette::{
    AZURITE, CERULEAN, DAWN, DUSK, LACQUER, LAGOON, LIVE, MEADOW, NIGHT, OCHRE, PINE, RIVER, STORM,
};
use crate::art::place::{Ground, Layer, Place, Prop};

const WATER: Ink = RIVER.ink(2);
/// A level of these is a moment in the water's cycle: the higher, the later.
const RIPPLE: Ramp = LIVE[0];
const TORRENT: Ramp = LIVE[1];

pub(super) const PLACE: Place = Place {
    ground: Ground {
        height: 320,
        speed: Fixed::from_ratio(3, 4),
        ink: WATER,
        draw: gorge,
    },
    middle: Layer {
        height: 480,
        speed: Fixed::ONE,
        props: &[Prop::new(84, 130, 34, junk), Prop::new(88, 370, 24, sampan)],
    },
    landmark: falls,
    near: Layer {
        height: 500,
        speed: Fixed::from_ratio(3, 2),
        props: &[
            Prop::new(150, 90, 44, |c| mist(c, RIVER.ink(4))),
            Prop::new(24, 330, 44, |c| mist(c, RIVER.ink(4))),
        ],
    },
    weather: Some(Weather {
        period: 80,
        ink_at: current,
    }),
    light: Light {
        changes: &[
            (RIVER, LAGOON, 0),
            (AZURITE, CERULEAN, 1),
            (NIGHT, CERULEAN, 4),
            (PINE, MEADOW, 2),
            (OCHRE, OCHRE, 3),
            (DUSK, DAWN, 1),
        ],
        air: LAGOON,
        moods: [CERULEAN, RIVER, STORM],
    },
};

fn current(ink: Ink, clock: Frames) -> Ink {
    let (hold, levels) = match ink.ramp() {
        RIPPLE => (5, [3, 5, 7, 3, 2, 2, 2, 2]),
        _ => (2, [7, 7, 6, 4, 3, 2, 2, 4]),
    };
    RIVER.ink(levels[(clock / hold + 8 - ink.level() as Frames) as usize % 8])
}

fn gorge(c: &mut Canvas) {
    for row in 0..20 {
        for column in 0..4 {
            let x = 30 + column * 34 + row * 13 % 34 - 10;
            c.with(at(x, row * 16 + column * 5), |c| {
                wave(c, row * 3 + column * 5)
            });
        }
    }
    scatter(
        c,
        &[(126, 66, 90), (46, 180, -100), (128, 258, 90)],
        &lotus_bed,
    );
    let cliffs = [
        (4, 30, 100),
        (178, 44, 110),
        (18, 72, 95),
        (186, 100, 90),
        (-6, 118, 110),
        (160, 146, 105),
        (0, 168, 80),
        (176, 192, 95),
        (2, 226, 115),
        (184, 246, 100),
        (22, 276, 90),
        (166, 304, 90),
    ];
    scatter(c, &cliffs, &|c| {
        shore(c);
        mountain(c, 0, OCHRE.ink(3));
    });
    scatter(c, &[(40, 76, 60), (136, 150, -65), (44, 280, 55)], &pine);
}

/// Three crests that light in turn, so that one seems to roll downstream.
fn wave(c: &mut Canvas, moment: i32) {
    for (step, width) in (0..).zip([60, 100, 75]) {
        c.with(at(step, step * 3).stretched(width, 100), |c| {
            let ink = RIPPLE.ink((moment + 2 * step) % 8);
            c.flat(ink, "line -12,1 -7,0 -4,-2! 0,0 4,0 7,-2! 12,1");
        });
    }
}

/// The sand under a mountain, and its reflection.
fn shore(c: &mut Canvas) {
    c.flat(
        RIVER.ink(1),
        "blob -36,0! 38,0! 30,12 20,14 8,24 -8,22 -26,12",
    )
    .mark(
        WATER,
        "line 14,11 40,11; line 0,16 30,16; line -30,14 -8,14; line -14,20 6,20",
    );
    c.flat(RIVER.ink(5), "line -44,2 -30,6 -8,7; line 6,7 30,6 45,1");
    c.flat(
        OCHRE.ink(3),
        "blob -42,0! -20,-6 20,-6 43,-1! 28,3 8,3 -4,5 -26,3",
    );
}

fn lotus_bed(c: &mut Canvas) {
    let pads = [
        (2, -8, 80),
        (-9, -3, 100),
        (10, -1, -110),
        (-1, 5, 120),
        (-15, 7, -70),
        (14, 9, 75),
    ];
    scatter(c, &pads, &|c| {
        c.solid(PINE.ink(5), "oval 0,0 5.4,3")
            .mark(WATER, "poly 0,0 6,1 4,3.4");
    });
    scatter(c, &[(-5, -4, 100), (9, 4, 80)], &|c| {
        c.flat(DUSK.ink(5), "sym poly 0,-6 1.6,-3 4,-4.4 3,-1 0,0.6")
            .shade(1, "line 0,-5 0,-1");
    });
}

fn hull(c: &mut Canvas) {
    c.flat(RIVER.ink(5), "line -20,3 -8,5 8,5 18,3; line -12,8 4,8");
    c.solid(
        OCHRE.ink(3),
        "blob -18,-5! -8,-2 8,-2 17,-6! 11,2 0,3 -11,2",
    )
    .mark(OCHRE.ink(6), "line -18,-5 -8,-2 8,-2 17,-6");
}

fn junk(c: &mut Canvas) {
    hull(c);
    c.flat(
        OCHRE.ink(2),
        "line 0,-2 0,-31; line -11,-3 -11,-20; box 7,-7 13,-3",
    );
    scatter(c, &[(0, -5, 100), (-11, -5, 58)], &|c| {
        c.solid(OCHRE.ink(4), "blob -4,0! -4,-20! 5,-25! 11,-14 12,-1!")
            .shade(
                -2,
                "line -4,-5 12,-7; line -4,-10 11,-13; line -4,-15 9,-19",
            );
    });
}

fn sampan(c: &mut Canvas) {
    hull(c);
    c.solid(OCHRE.ink(5), "blob -8,-2! -6,-8 3,-8 5,-2!")
        .shade(-2, "line -3,-9 -3,-2; line 1,-9 1,-2");
    c.flat(NIGHT.ink(5), "line 10,-9:2.4 10,-4:3.4");
    c.flat(
        OCHRE.ink(6),
        "poly 10,-14 14.4,-10 5.6,-10; line 12,-9 20,4",
    );
}

fn falls(c: &mut Canvas) {
    sky(c, NIGHT.ink(1), RIVER.ink(5));
    c.with(at(0, -26), |c| far_hills(c, AZURITE.ink(2), AZURITE.ink(1)));
    c.flat(AZURITE.ink(1), "box -92,0 92,42");
    cascade(c);
    scatter(c, &[(-34, -14, 46), (35, -15, 42)], &|c| {
        mountain(c, -1, AZURITE.ink(1))
    });
    let cliffs = [
        (-58, 14, 88),
        (60, 12, 84),
        (-80, 36, 120),
        (82, 36, 115),
        (-52, 42, 62),
        (54, 42, 62),
    ];
    scatter(c, &cliffs, &|c| mountain(c, 0, RIVER.ink(3)));
    scatter(c, &[(-22, 20, 70), (24, 21, -70), (0, 36, 80)], &|c| {
        cloud(c, RIVER)
    });
    c.with(at(0, 42), bridge);
    mist_bank(c, RIVER.ink(3));
}

fn cascade(c: &mut Canvas) {
    for (y, width) in [(-38, 70), (-18, 125)] {
        c.with(at(0, y).stretched(width, 100), |c| {
            c.flat(RIVER.ink(5), "sym blob 0,1 14,0 26,-2! 31,12 34,62! 0,62!")
                .fade(RIVER.ink(3), 4, 30)
                .mark(RIVER.ink(7), "line -28,-1:2 -12,2:3 0,2:2 14,2:3 28,-1:2");
            for streak in (-7..=7_i32).step_by(if width < 100 { 2 } else { 1 }) {
                for drop in 1..18 {
                    c.with(at(streak * 4, drop * 3), |c| {
                        let moment = (drop + streak * streak * 3 + streak) % 8;
                        c.mark(TORRENT.ink(moment), "line 0,0:1.8 0,3");
                    });
                }
            }
        });
    }
}

/// A humped stone bridge, 150 wide, with a pavilion at each end.
fn bridge(c: &mut Canvas) {
    c.solid(
        STORM.ink(6),
        "sym blob 0,-22 24,-19 50,-10 92,-7! 92,2! 30,2! 22,-10 0,-16",
    )
    .shade(
        -2,
        "both line 5,-22 4,-15; both line 15,-21 12,-14; both line 25,-18 20,-11; \
                    both line 34,-11 26,-5; both line 36,-6 92,-3",
    );
    c.flat(
        LACQUER.ink(5),
        "both line 0,-27:1.6 24,-24 50,-15 92,-12; both line 6,-28 6,-22; both line 18,-27 18,-20; \
         both line 30,-24 30,-17; both line 42,-19 42,-13",
    );
    scatter(c, &[(-66, -9, 70), (66, -9, 70)], &|c| {
        storey(c);
        ridge(c);
    });
}

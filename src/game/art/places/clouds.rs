//! A sea of thunderclouds with peaks standing out of it, and the Dragon Gate.

use cldc::{Fixed, Frames};
use handset::lcd::Ink;
use handset::lcd::bake::{Canvas, at};

use super::buildings::{pagoda, ridge, roof, storey};
use super::motifs::{cloud, curl, far_hills, mist_bank, mountain, pine, scatter, sky};
use crate::art::lighting::{Light, Weather};
use crate::art::palette::{AZURITE, DUSK, LACQUER, LIVE, NIGHT, OCHRE, PINE, RIVER, STORM};
use crate::art::place::{Ground, Layer, Place, Prop};

const DEEP: Ink = STORM.ink(1);
/// On a live ramp, this level is a fork of lightning and the others are the cloud around it.
const FORK: i32 = 7;
const STORM_PERIOD: Frames = 125;

pub(super) const PLACE: Place = Place {
    ground: Ground {
        height: 300,
        speed: Fixed::from_ratio(1, 2),
        ink: DEEP,
        draw: cloud_sea,
    },
    middle: Layer {
        height: 520,
        speed: Fixed::ONE,
        props: &[
            Prop::new(14, 160, 90, pagoda_peak),
            Prop::new(164, 420, 70, pine_peak),
        ],
    },
    landmark: dragon_gate,
    near: Layer {
        height: 450,
        speed: Fixed::from_int(2),
        props: &[
            Prop::new(156, 110, 44, near_cloud),
            Prop::new(22, 330, 44, near_cloud),
        ],
    },
    weather: Some(Weather {
        period: STORM_PERIOD,
        ink_at: storm,
    }),
    light: Light {
        changes: &[(STORM, STORM, 2), (AZURITE, STORM, 1), (PINE, NIGHT, 0)],
        air: STORM,
        moods: [NIGHT, DUSK, AZURITE],
    },
};

/// Each live ramp is struck every five seconds, out of step with the other, and dies away.
fn storm(ink: Ink, clock: Frames) -> Ink {
    let lead = if ink.ramp() == LIVE[0] { 30 } else { 80 };
    let glow = match (clock + lead) % STORM_PERIOD {
        0..5 => 2,
        5..11 => 1,
        _ => 0,
    };
    match (ink.level(), glow) {
        (FORK, 0) => AZURITE.ink(1),
        (FORK, _) => AZURITE.ink(3 + 2 * glow),
        (level, _) => AZURITE.ink(level + glow * level.min(2) / 2),
    }
}

fn near_cloud(c: &mut Canvas) {
    c.with(at(0, 0).sized(130), |c| cloud(c, STORM));
}

fn cloud_sea(c: &mut Canvas) {
    for (y, facing, (x, height)) in [
        (0, 100, (126, 80)),
        (100, -100, (62, 95)),
        (200, 100, (104, 65)),
    ] {
        c.with(at(88, y).stretched(facing, 100), |c| {
            let ramp = LIVE[usize::from(facing < 0)];
            bank(c, ramp.ink(2));
            c.with(at(-48, 14), |c| lightning(c, ramp.ink(FORK)));
        });
        c.with(at(x, y + 52).stretched(height * 4 / 5, height), |c| {
            mountain(c, -1, DEEP)
        });
        c.with(at(88, y + 52).stretched(-facing, 100), |c| {
            bank(c, STORM.ink(3))
        });
    }
}

/// Billows from one side of the field to the other, which darken underneath.
fn bank(c: &mut Canvas, ink: Ink) {
    let crests = [
        (-62, -8, 170),
        (-88, 0, 130),
        (-32, 0, 130),
        (74, -4, 160),
        (44, 4, 120),
        (8, 6, 140),
    ];
    scatter(c, &crests, &|c| curl(c, ink));
    c.flat(
        ink.lightened(-1),
        "blob -94,8! -50,6 0,14 50,12 94,6! 94,44! -94,44!",
    )
    .fade(DEEP, 14, 40);
    let feet = [
        (-74, 12, 100),
        (-48, 13, 115),
        (-16, 17, 95),
        (28, 19, 105),
        (62, 14, 110),
        (90, 14, 90),
    ];
    scatter(c, &feet, &|c| curl(c, ink.ramp().ink(2)));
}

/// A fork far below, too dim and thin to be taken for an attack.
fn lightning(c: &mut Canvas, ink: Ink) {
    c.flat(
        ink,
        "line 0,8:2.6 -5,16! 1,18! -6,30:1; line 1,18 8,22! 7,29",
    );
}

/// A spire with a level top at 0,-30, wreathed in cloud.
fn spire(c: &mut Canvas) {
    c.with(at(0, 16).stretched(80, 80), |c| {
        mountain(c, 0, STORM.ink(3))
    });
    c.solid(RIVER.ink(4), "blob -14,-31! 14,-31! 9,-26 0,-24 -10,-26");
    scatter(c, &[(-14, 13, 110), (18, 15, 100), (2, 20, 120)], &|c| {
        curl(c, STORM.ink(4))
    });
}

fn pagoda_peak(c: &mut Canvas) {
    spire(c);
    c.with(at(0, -31).sized(80), |c| pagoda(c, storey));
    c.outline(0);
}

fn pine_peak(c: &mut Canvas) {
    spire(c);
    c.with(at(2, -31).stretched(-100, 100), pine);
    c.outline(0);
}

fn dragon_gate(c: &mut Canvas) {
    sky(c, STORM.ink(0), AZURITE.ink(4));
    c.with(at(0, 14), |c| far_hills(c, AZURITE.ink(2), AZURITE.ink(4)));
    scatter(c, &[(-66, -44, 110), (70, -42, -100)], &|c| {
        lightning(c, LIVE[1].ink(FORK))
    });
    scatter(
        c,
        &[
            (-70, -40, 150),
            (72, -38, 140),
            (-40, -44, 110),
            (44, -44, 110),
        ],
        &|c| curl(c, LIVE[1].ink(2)),
    );
    scatter(c, &[(-84, 42, 100), (86, 42, 105)], &|c| {
        mountain(c, -1, STORM.ink(3))
    });
    c.flat(LACQUER.ink(3), "box -44,-26 44,-19; both box 42,-2 68,3")
        .mark(RIVER.ink(4), "box -36,-24 36,-21; both box 46,0 62,1");
    c.mirrored(|c| {
        c.solid(LACQUER.ink(4), "box 63,-6 67,42");
        c.with(at(57, 4).sized(85), gilded_roof);
        c.with(at(41, 0), dragon_pillar);
        c.with(at(34, -17).sized(90), gilded_roof);
    });
    c.with(at(0, -19).stretched(150, 115), gilded_roof);
    c.solid(OCHRE.ink(6), "box -9,-28 9,-18")
        .mark(AZURITE.ink(2), "box -7,-26 7,-20");
    scatter(c, &[(-18, 41, 100), (16, 42, -110)], &|c| {
        curl(c, STORM.ink(3))
    });
    mist_bank(c, STORM.ink(4));
}

fn gilded_roof(c: &mut Canvas) {
    roof(c, AZURITE.ink(4));
    ridge(c);
}

fn dragon_pillar(c: &mut Canvas) {
    c.solid(LACQUER.ink(4), "box -3,-26 3,42");
    c.solid(
        OCHRE.ink(6),
        "line -5,34:1 0,32 5,27:3; line -5,22:3 0,20 5,15; line -5,10:3.4 0,8 5,3 3,-4",
    );
    c.solid(
        OCHRE.ink(6),
        "poly 5,-9 -2,-9 -9,-7 -8,-5 -3,-5 -7,-2 3,-2; line 2,-9 7,-14; line -1,-9 2,-14",
    );
}

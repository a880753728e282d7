//! Kui, the blue ox with one leg, whose voice is thunder and whose hide makes drums.

use handset::lcd::bake::{Canvas, at};

use super::parts::{bolt, cloud, roar, wince, with_head};
use crate::art::acting::{Acting, Paint, Pose, Staging, fleeing, wave};
use crate::art::animation::Drawing;
use crate::art::palette::{AZURE, CINNABAR, GOLD, INK, PAPER, SKIN};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 40,
    poses: 4,
    hold: 4,
    draw: |c| draw(c, Pose::Idle),
};

/// It strikes like lightning and bounces, and at last falls through the clouds.
pub(super) const ACTING: Acting = Acting {
    draw,
    face: (0, -6, 135),
    entrance: |percent| match percent {
        ..30 => {
            let bolt = Staging::of(Pose::Cast).painted(Paint::In(GOLD, 2));
            bolt.moved(0, percent * 4 - 120)
        }
        30..50 => Staging::of(Pose::WindUp).shining(percent * 2),
        _ => Staging::of(Pose::Cast).moved(0, wave(percent, 1, 14)),
    },
    defeat: |percent| {
        let staging = Staging::of(Pose::Wounded).moved(wave(percent, 2, 5), 0);
        staging
            .painted(Paint::Own(-percent / 30))
            .sunk(fleeing(percent, 35), 60)
    },
    sheds: Some(GOLD),
};

fn draw(c: &mut Canvas, pose: Pose) {
    let hop = [0, -2, -3, 1][c.climb(4) as usize] + pose.pick([0, 6, -4, 7]);
    let ring = at(0, hop / 2 - 5).sized(pose.pick([100, 88, 112, 90]));
    c.with(ring.turned(pose.pick([0, 0, 0, 24])), |c| drums(c, pose));
    c.with(at(0, 29).sized(160), cloud);
    c.with(at(0, 28).stretched(100, 100 - hop * 5), leg);
    c.with(at(0, hop).turned(pose.pick([0, 0, 0, -16])), |c| {
        body(c);
        c.with(at(0, pose.pick([-5, -1, -7, -1])).sized(118), |c| {
            c.mirrored(horn);
            with_head(c, 0, 0, &|c| head(c, pose));
        });
    });
    c.outline(0);
}

fn drums(c: &mut Canvas, pose: Pose) {
    c.flat(
        GOLD.ink(4),
        "line -24,12:2 -26,-6 -17,-21 0,-27 17,-21 26,-6 24,12",
    );
    for degrees in [-108, -66, -24, 24, 66, 108] {
        c.with(at(0, 0).turned(degrees), |c| {
            if pose == Pose::Cast {
                c.with(at(0, -30).sized(76), bolt);
            }
            c.solid(CINNABAR.ink(4), "oval 0,-26 5.6");
            c.flat(PAPER.ink(6), "oval 0,-26 3.6");
            c.flat(INK.ink(2), "line -1,-25 -1,-27.4 1.4,-27 1,-25~1,0");
        });
    }
}

/// From the hoof up.
fn leg(c: &mut Canvas) {
    c.solid(AZURE.ink(4), "line 0,-20:15 3,-11:8! 0,-4:5.4");
    c.solid(PAPER.ink(6), "sym poly 0,-8 3.6,-8 5,-4 0,-4");
    c.solid(GOLD.ink(5), "sym poly 0,-4.4 4,-4.4 6,1 0,1")
        .shade(-3, "line 0,-2 0,1");
}

fn body(c: &mut Canvas) {
    c.solid(
        AZURE.ink(4),
        "sym blob 0,-16 10,-15 18,-8 19,1 13,9 7,13 0,15",
    )
    .shade(-1, "both line 10,-10 13,-2 10,6")
    .mark(GOLD.ink(6), "both line 17,-7:1.6! 14,-2! 17,-2! 12,6:1");
    c.solid(
        PAPER.ink(6),
        "sym poly 0,-2 10,-4 11,4 8,3 8,10 4.4,8 3,14 0,12",
    );
    c.solid(CINNABAR.ink(4), "line -10,2:2.4 -5,9 0,10.4 5,9 10,2");
    c.solid(GOLD.ink(6), "oval 0,13 2.8")
        .shade(-4, "line 0,13 0,16");
}

fn horn(c: &mut Canvas) {
    c.solid(AZURE.ink(5), "blob 6,-3! 10,-4 14,-1~0,1! 9,0.6")
        .mark(SKIN.ink(4), "line 8,-2 11,-1.6");
    c.solid(PAPER.ink(7), "line 4,-6:4.4 10,-7:4 14,-11:3 12,-17:1")
        .mark(GOLD.ink(5), "line 8,-10:1.6 8,-4");
}

fn head(c: &mut Canvas, pose: Pose) {
    c.solid(AZURE.ink(5), "sym blob 0,-9 6,-7.4 7.8,-2 5.4,5 0,8");
    c.solid(GOLD.ink(6), "poly -3,-7 -2,-13 0,-10.4 2,-15 3.4,-7 0,-4");
    match pose {
        Pose::Wounded => wince(c, 4, -1),
        _ => {
            c.flat(PAPER.ink(7), "both poly 2,-1 6.6,-3.4 5.8,0.8 2.6,1")
                .mark(CINNABAR.ink(4), "both box 4,-2 4,0");
            c.flat(INK.ink(0), "both line 1.4,-1.2:1.6 7,-4.2:1");
        }
    }
    if pose == Pose::Cast {
        roar(c, 9, 100);
    }
    c.solid(AZURE.ink(6), "oval 0,4.4 5.2,2.8");
    c.flat(AZURE.ink(0), "both oval 2.4,4 1,0.7");
}

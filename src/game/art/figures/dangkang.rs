//! Dangkang, the tusked boar whose coming foretells a rich harvest.

use handset::lcd::bake::{Canvas, at};

use super::parts::{roar, wince};
use crate::art::acting::{Acting, Pose, Staging, fleeing, to_go, wave};
use crate::art::animation::Drawing;
use crate::art::palette::{CINNABAR, GOLD, INK, MOSS, PAPER, SKIN, TAWNY};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 27,
    poses: 4,
    hold: 4,
    draw: |c| draw(c, Pose::Idle),
};

/// It gallops in, and bolts, spilling grain.
pub(super) const ACTING: Acting = Acting {
    draw,
    face: (0, 3, 150),
    entrance: |percent| {
        let staging = Staging::of(if percent < 80 {
            Pose::Cast
        } else {
            Pose::WindUp
        });
        staging.moved(0, -to_go(percent) - wave(percent, 2, 8).abs())
    },
    defeat: |percent| {
        let hop = wave(percent, 4, 5).abs() * i32::from(percent > 40);
        Staging::of(Pose::Wounded).moved(fleeing(percent, 40) * 2, -hop)
    },
    sheds: Some(GOLD),
};

fn draw(c: &mut Canvas, pose: Pose) {
    let stamp = pose.pick([0, -5, 2, 0]);
    c.mirrored(|c| {
        let droop = pose.pick([0, -22, 14, 48]) + c.swing(7);
        c.with(at(7, -10).turned(droop), rice);
    });
    for side in [1, -1] {
        let leg_place = at(10 * side, 12 + stamp + c.swing(2) * side);
        c.with(leg_place.turned(pose.pick([0, -30, 0, -50]) * side), leg);
    }
    body(c);
    let neck = at(0, pose.pick([3, -3, 7, 7]) + c.climb(2));
    let neck = neck.sized(pose.pick([100, 94, 116, 100]));
    c.with(neck.turned(pose.pick([0, 0, 0, 16])), |c| {
        let droop = pose.pick([0, -30, -10, 50]) + c.swing(10);
        c.mirrored(|c| c.with(at(8, -7).turned(droop), ear));
        head(c, pose);
        if pose == Pose::Cast {
            roar(c, 12, 130);
        }
        snout(c);
    });
    c.outline(0);
}

fn rice(c: &mut Canvas) {
    c.solid(
        MOSS.ink(5),
        "line 0,0:2 1,-7:2.4 0,-13:1; line 2,2:2 10,0:2.4 15,3:1",
    );
    c.flat(MOSS.ink(6), "line 1,0 3,-7 7,-10 12,-8 14,-3");
    for (x, y, degrees) in [
        (14, -3, 10),
        (13, -6, -20),
        (11, -8, -45),
        (8, -10, -80),
        (5, -9, -120),
    ] {
        c.with(at(x, y).turned(degrees), grains);
    }
}

fn grains(c: &mut Canvas) {
    c.solid(GOLD.ink(6), "both line 0.6,-0.6:1.8 2,1.4:1.6");
}

fn leg(c: &mut Canvas) {
    c.solid(TAWNY.ink(4), "sym blob 0,-6 4.4,-4 3,4 3.4,8! 0,8")
        .mark(INK.ink(3), "box -4,6 4,9")
        .shade(-2, "line 0,6 0,9");
}

fn body(c: &mut Canvas) {
    c.solid(
        TAWNY.ink(4),
        "sym blob 0,-16 10,-13 16,-5 18,2! 16,2! 17,8! 14,7! 10,13 0,15",
    );
    c.solid(
        CINNABAR.ink(4),
        "sym blob 0,-16.4 10,-13.6 15.6,-6! 12,-2! 0,-4",
    )
    .mark(GOLD.ink(5), "both line 11,-13:1.6 15,-6! 12,-2.6");
}

fn ear(c: &mut Canvas) {
    c.solid(TAWNY.ink(5), "blob -2,-1! 4,-4.6 11,-3! 7,2 1,3!")
        .mark(SKIN.ink(3), "blob 1,1! 4,-2 8.6,-2! 5,1.4");
}

fn head(c: &mut Canvas, pose: Pose) {
    c.solid(
        TAWNY.ink(5),
        "sym blob 0,-11 8,-8 11,-1 13,4! 10,4.4! 7,10 0,12",
    )
    .shade(-1, "both line 2,-1 3,3 7,5");
    c.solid(
        INK.ink(3),
        "sym poly 0,-24 2,-18 4,-20 3.6,-14 6,-15 3.4,-9 0,-4",
    )
    .shade(2, "line -1,-19 -1,-12");
    if pose == Pose::Wounded {
        return wince(c, 5, -1);
    }
    c.flat(PAPER.ink(7), "both poly 3,-1 8,-3.4 7.4,0.6 4,1")
        .mark(CINNABAR.ink(2), "both box 5,-1 5,0");
    c.flat(INK.ink(0), "both line 2.6,-0.6 8.4,-4:1.6");
}

fn snout(c: &mut Canvas) {
    c.flat(CINNABAR.ink(1), "oval 0,10 5,2.4");
    c.solid(PAPER.ink(7), "both line 5,10:3.4 10,9 13.4,4:2.4 13,-1:1");
    c.solid(SKIN.ink(4), "sym blob 0,2.6 4,4 5,8 0,9.6");
    c.flat(SKIN.ink(0), "both oval 2,6.4 0.8,1.3");
}

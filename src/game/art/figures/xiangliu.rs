//! Xiangliu, the nine-headed serpent, whose coils turn land into bitter marsh.

use handset::lcd::bake::{Canvas, at};

use super::parts::{roar, wince};
use crate::art::acting::{Acting, Paint, Pose, Staging, fleeing, to_go, wave};
use crate::art::animation::Drawing;
use crate::art::palette::{CINNABAR, GOLD, INK, JADE, MOSS, PAPER, PLUM};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 43,
    poses: 4,
    hold: 5,
    draw: |c| draw(c, Pose::Idle),
};

/// He rears out of the river, and rots back into it.
pub(super) const ACTING: Acting = Acting {
    draw,
    face: (0, -5, 140),
    entrance: |percent| Staging::of(Pose::WindUp).sunk(to_go(percent), 74),
    defeat: |percent| {
        let staging = Staging::of(Pose::Wounded).moved(wave(percent, 5, 2), 0);
        let staging = staging.with_foot(percent * 2, Paint::In(PLUM, -1));
        match percent {
            ..50 => staging,
            _ => staging
                .painted(Paint::In(PLUM, -1))
                .sunk(fleeing(percent, 50), 40),
        }
    },
    sheds: Some(PLUM),
};

/// One of his heads, stretched out on its own.
pub(super) const HEAD: Drawing = Drawing {
    reach: 17,
    poses: 4,
    hold: 4,
    draw: |c| {
        c.with(at(0, -1).sized(150), snake_head);
        c.outline(0);
    },
};

fn draw(c: &mut Canvas, pose: Pose) {
    let spread = at(0, 20).stretched(
        pose.pick([100, 68, 118, 108]),
        pose.pick([100, 114, 90, 56]),
    );
    c.mirrored(|c| c.with(spread, |c| c.with(at(0, -20), necks)));
    coils(c);
    c.solid(MOSS.ink(5), "line 0,20:11 -2,11~1,0:9 0,0:9")
        .mark(GOLD.ink(6), "line 0,22:6 -2,11~1,0:5 0,0:5")
        .shade(
            -2,
            "line -5,10 3,10; line -5,13 3,13; line -4,16 3,16; line -4,19 4,19; line -3,22 3,22",
        );
    let head = at(0, pose.pick([-5, -10, 1, 6]) + c.swing(1));
    let head = head.sized(pose.pick([100, 92, 122, 96]));
    c.with(head.turned(pose.pick([0, 0, 0, -24])), |c| {
        hood(c);
        face(c, pose);
    });
    c.outline(0);
}

fn necks(c: &mut Canvas) {
    neck(
        c,
        "line 3,16:6 8,0 14,-14~1,0 10,-27:4.4",
        10,
        -29 + c.swing(2),
    );
    neck(
        c,
        "line 4,18:6 15,4 17,-9~1,0 24,-20:4.4",
        24,
        -22 - c.swing(2),
    );
    neck(
        c,
        "line 5,19:6 16,12 22,0~0,1 31,-6:4.4",
        32 + c.swing(1),
        -7 + c.climb(2),
    );
    neck(
        c,
        "line 6,22:6 18,22 23,13~0,1 30,10:4.4",
        31,
        11 - c.swing(2),
    );
}

fn neck(c: &mut Canvas, path: &str, x: i32, y: i32) {
    c.with(at(0, -1), |c| {
        c.flat(PLUM.ink(2), path);
    });
    c.solid(PLUM.ink(5), path);
    for size in [75, 95, 115] {
        c.with(at(0, 20).sized(size), |c| {
            c.shade(-2, "line 0,-34:1.6 17,-29 29,-17 34,0 32,10");
        });
    }
    c.with(at(x, y), snake_head);
}

fn snake_head(c: &mut Canvas) {
    c.solid(PLUM.ink(5), "sym poly 0,-7 2,-4 6,-6.6 5,-2 7,0 0,3");
    c.solid(MOSS.ink(6), "sym blob 0,0 3.4,1 2.4,6 0,7.4~0,0.8")
        .mark(CINNABAR.ink(2), "oval 0,3 2.4,3");
    c.flat(CINNABAR.ink(5), "line 0,5 0,9~1,1");
    c.solid(MOSS.ink(6), "sym blob 0,-4.6 4,-3.6 4.8,-0.6 2.4,2.4 0,3");
    c.flat(PAPER.ink(7), "both line 2,3 2,4.4");
    c.flat(CINNABAR.ink(4), "both box 2,-1 3,0");
    c.flat(INK.ink(0), "both line 1.2,-0.6 4,-2.6");
}

fn coils(c: &mut Canvas) {
    c.solid(
        MOSS.ink(5),
        "line 14,31:6 24,31:4.6 30,28~0,1:3 35,30~0,2:1",
    )
    .mark(PLUM.ink(3), "line 25,27:2 25,35; line 30,25:1.6 30,32");
    for (y, size) in [(29, 100), (22, 76)] {
        c.with(at(0, y).stretched(size, 100), |c| {
            c.solid(MOSS.ink(5), "line -18,-2:8 -11,2:9 0,3 11,2:9 18,-2:8")
                .mark(GOLD.ink(5), "line -21,2:2 -11,6:3 0,7 11,6:3 21,2:2")
                .mark(PLUM.ink(3), "sym poly 0,-1 3,2 0,5; both poly 8,-2 11,1 8,4 5,1.4; both poly 15,-4 18,-2 16,2 13,0");
        });
    }
}

fn hood(c: &mut Canvas) {
    c.solid(CINNABAR.ink(4), "sym poly 0,-17 3,-11 9,-14.6 9,-8 15,-8 12,-2 16,2 11,4 12,10 5,9 0,12")
        .mark(GOLD.ink(5), "line 0,0 0,-16; both line 0,0 8.6,-14; both line 0,-2 14,-7.6; both line 0,0 15,2; both line 0,0 11.4,9.4");
    c.solid(MOSS.ink(4), "sym blob 0,-10.6 7,-8 9.4,-1 7,7 0,12");
}

fn face(c: &mut Canvas, pose: Pose) {
    c.solid(
        JADE.ink(7),
        "sym blob 0,-4.6! 4,-7.4 7.2,-3 6.4,4 3,9 0,10.6",
    )
    .shade(-1, "both line 1,0 1,3; both line 6,3 4,5");
    if pose == Pose::Wounded {
        wince(c, 4, -1);
    } else {
        c.flat(GOLD.ink(5), "both poly 1.6,-0.4 6.4,-2.6 5.4,1.4 2.4,1.4");
        c.flat(
            INK.ink(0),
            "both line 1.4,-0.6:1.4 6.6,-3.4; both line 4,-1 4,1",
        );
    }
    if pose == Pose::Cast {
        return roar(c, 7, 100);
    }
    c.flat(CINNABAR.ink(1), "sym blob 0,5.4 4,4.4! 2.4,7.6 0,8.4");
    c.flat(PAPER.ink(7), "both line 2,5 2,7");
    c.flat(CINNABAR.ink(5), "both line 0,7! 0,12~0,1! 1.6,14~0,1");
}

//! Bifang, the one-legged crane, blue with red markings, who brings fire wherever it lands.

use handset::lcd::bake::{Canvas, at};

use super::parts::{flame, wingbeat};
use crate::art::acting::{Acting, Paint, Pose, Staging};
use crate::art::animation::Drawing;
use crate::art::palette::{AZURE, CINNABAR, GOLD, INK, PAPER};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 45,
    poses: 4,
    hold: 4,
    draw: |c| draw(c, Pose::Idle),
};

/// It is kindled out of the air, and burns to ash.
pub(super) const ACTING: Acting = Acting {
    draw,
    face: (-2, -20, 170),
    entrance: |percent| match percent {
        ..45 => {
            let flames = Staging::of(Pose::WindUp).painted(Paint::Unseen);
            flames.with_foot(percent * 5 / 2, Paint::In(CINNABAR, 1))
        }
        _ => {
            let flames = Staging::of(Pose::Cast).painted(Paint::In(CINNABAR, 1));
            flames.with_foot(percent * 2 - 90, Paint::Own(0))
        }
    },
    defeat: |percent| match percent {
        ..50 => Staging::of(Pose::Wounded).with_foot(percent * 2, Paint::In(CINNABAR, 1)),
        _ => {
            let flames = Staging::of(Pose::Wounded).painted(Paint::In(CINNABAR, 1));
            flames.with_foot(percent * 2 - 100, Paint::In(INK, -2))
        }
    },
    sheds: None,
};

fn draw(c: &mut Canvas, pose: Pose) {
    c.mirrored(tail);
    wingbeat(c, 3, -1, 11, &|c| {
        let stroke = at(0, 0).turned(pose.pick([0, -30, 26, 62]));
        c.with(stroke.sized(pose.pick([100, 88, 108, 88])), wing);
    });
    let knee = at(0, pose.pick([13, 5, 15, 11]));
    c.with(knee.turned(pose.pick([0, 20, 0, -28]) + c.swing(5)), leg);
    body(c);
    let neck = at(
        pose.pick([0, 3, -1, 1]),
        pose.pick([-24, -25, -21, -21]) - c.swing(1),
    );
    c.with(neck.turned(pose.pick([0, 62, -22, -44])), |c| head(c, pose));
    c.outline(0);
}

fn tail(c: &mut Canvas) {
    c.with(at(14, 22).turned(125), flame);
    c.with(at(8, 24).turned(150), flame);
    c.solid(
        AZURE.ink(3),
        "line 2,10:4 8,17:4.4 14,22:2; line 1,12:3 5,19:4 8,24:2",
    );
}

fn wing(c: &mut Canvas) {
    let quills = [
        (1, 0, 80, 75),
        (5, -2, 68, 85),
        (8, -4, 54, 92),
        (11, -7, 38, 100),
        (13, -9, 20, 105),
        (14, -11, 0, 105),
        (14, -13, -22, 102),
        (13, -14, -44, 95),
    ];
    for (x, y, degrees, size) in quills {
        c.with(at(x, y).turned(degrees).sized(size), flight_feather);
    }
    for (x, y, degrees, size) in quills {
        c.with(at(x, y).turned(degrees).sized(size), |c| {
            c.solid(AZURE.ink(5), "blob 0,-2! 6,-2.2 10,0! 6,2.2 0,2!");
        });
    }
    c.solid(
        AZURE.ink(6),
        "blob -2,-3! 5,-6 10,-14 16,-18! 17,-11 12,-4 5,2 -1,4!",
    )
    .mark(
        CINNABAR.ink(5),
        "oval 13,-11 1.2; oval 10,-6 1.2; oval 5,-2 1.2",
    );
}

fn flight_feather(c: &mut Canvas) {
    c.solid(
        AZURE.ink(4),
        "blob 0,-1.6! 12,-2.8 17,-2 22,-1~0,1.4! 17,1.8 12,2.8 0,1.6!",
    )
    .mark(CINNABAR.ink(5), "poly 11,0 14,-4 24,-4 24,4 14,4")
    .mark(GOLD.ink(6), "poly 15,0 19,-4 24,-4 24,4 19,4");
}

fn leg(c: &mut Canvas) {
    c.solid(
        GOLD.ink(5),
        "line 0,0:2.6 0,17:2; oval 0,9 1.8; both line 0,17:2 4,19 6,22:1; line 0,17:2 0,23:1",
    );
    c.solid(AZURE.ink(4), "sym blob 0,-3 3.4,-2 0,7!");
}

fn body(c: &mut Canvas) {
    c.solid(AZURE.ink(5), "sym blob 0,-6 6,-3 8,4 5,11 0,15!")
        .mark(PAPER.ink(6), "sym blob 0,-4 4.4,0 4,7 0,12!")
        .mark(
            CINNABAR.ink(5),
            "line -3,4! 0,6! 3,4; line -2,8! 0,9.4! 2,8",
        );
    c.solid(PAPER.ink(6), "line 0,-3:7 3,-9:5 6,-16:4.4 4,-23:5")
        .mark(AZURE.ink(4), "line 5,-4:2 7.4,-13:3 7,-23:4");
    c.solid(
        CINNABAR.ink(5),
        "poly -3,-7 5,-6 8,-1 4,-2 3,2 0,-1 -3,2 -4,-2 -7,-1",
    );
}

fn head(c: &mut Canvas, pose: Pose) {
    c.with(at(5, -1).turned(65), flame);
    c.with(at(1, -3).turned(20).sized(110), flame);
    c.with(at(0, 1).turned(pose.pick([0, -14, -30, 0])), |c| {
        c.solid(PAPER.ink(6), "poly -2,1 -12,10 0,3.6");
    });
    c.solid(AZURE.ink(5), "blob -4.4,-1 0,-4.6 5.4,-3 6,2 1,4.6 -3,3")
        .mark(CINNABAR.ink(4), "blob -5,0! -2,-5 4,-6 4,-3! 0,-2");
    c.solid(PAPER.ink(7), "poly -4,-1 -16,8 -1.6,3");
    if pose == Pose::Wounded {
        c.flat(INK.ink(0), "line -2,0 1,1.6 4,0");
        return;
    }
    c.flat(GOLD.ink(7), "poly -2,0.6 3.6,-1.6 2.6,2 -0.6,2.4");
    c.flat(INK.ink(0), "line -2,0 4,-2; box 0,0 1,1");
}

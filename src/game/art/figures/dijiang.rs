//! Dijiang, a faceless sack as red as fire, with six legs and four wings, who loves to dance.

use handset::lcd::bake::{Canvas, at};

use super::parts::wingbeat;
use crate::art::acting::{Acting, Pose, Staging, fleeing, to_go, wave};
use crate::art::animation::Drawing;
use crate::art::palette::{AZURE, CINNABAR, GOLD, JADE, PAPER};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 41,
    poses: 4,
    hold: 4,
    draw: |c| draw(c, Pose::Idle),
};

/// It dances in, and goes off like a loosed bladder.
pub(super) const ACTING: Acting = Acting {
    draw,
    face: (0, -5, 100),
    entrance: |percent| {
        let pose = [Pose::WindUp, Pose::Cast][percent as usize / 34 % 2];
        Staging::of(pose).moved(wave(percent, 2, 100 - percent) / 2, -to_go(percent))
    },
    defeat: |percent| {
        let flown = fleeing(percent, 25);
        Staging::of(Pose::Wounded).moved(wave(percent, 3, flown), -flown * 5 / 4)
    },
    sheds: Some(PAPER),
};

fn draw(c: &mut Canvas, pose: Pose) {
    let stroke = pose.pick([0, -26, 14, 52]);
    wingbeat(c, 8, -9, 12, &|c| {
        c.with(at(0, 0).turned(stroke - 36), wing)
    });
    wingbeat(c, 12, -1, 12, &|c| {
        c.with(at(0, 0).turned(stroke + 8).sized(80), wing)
    });
    for side in [1, -1] {
        for (x, y, degrees, step) in [(14, 6, -52, 1), (10, 11, -22, -1), (4, 13, 0, 1)] {
            let kick = degrees * pose.pick([100, 30, 127, 10]) / 100 + c.swing(18) * step * side;
            let hip = at(x * side, y + pose.pick([0, -3, 1, -1]));
            c.with(hip.stretched(100 * side, 100).turned(kick), leg);
        }
    }
    let squash = pose.pick([0, 20, -14, -12]) + c.swing(5);
    let size = pose.pick([100, 100, 104, 84]);
    let belly = at(0, -1).stretched(size + squash, size - squash);
    c.with(belly.turned(pose.pick([0, 0, 0, 20])), sack);
    c.outline(0);
}

fn wing(c: &mut Canvas) {
    for (degrees, size) in [(42, 66), (26, 80), (11, 92), (-4, 100)] {
        c.with(at(2, 0).turned(degrees).sized(size), |c| {
            c.solid(
                PAPER.ink(7),
                "blob 0,-1.6! 14,-3.4 27,-2~0,1! 16,2.6 0,1.6!",
            )
            .mark(AZURE.ink(6), "poly 16,0 19,-5 29,-5 29,4 19,4")
            .mark(AZURE.ink(4), "poly 21,0 23,-5 29,-5 29,4 23,4");
        });
    }
    c.solid(
        GOLD.ink(6),
        "blob -1,-3! 7,-4.4 15,-3.4! 10,0! 11,3! 6,3! 5,6! 0,4!",
    );
}

fn leg(c: &mut Canvas) {
    c.solid(CINNABAR.ink(5), "line 0,0:6.4 3,6:4.4! 1,13:2.8");
    c.solid(GOLD.ink(6), "line -1,11:2 3.4,11.4");
    c.solid(
        JADE.ink(5),
        "blob -1,13! 3,13 7,13.4 8,11.6! 7.4,16.4 -1,16.6!",
    );
}

fn sack(c: &mut Canvas) {
    c.solid(
        JADE.ink(5),
        "both line 2,-17:1.6 9,-21:3 13,-27~1,1:2.4 18,-28~1,1:1",
    );
    c.solid(GOLD.ink(5), "sym blob 0,-16! 3,-17! 8,-24! 3.4,-23! 0,-26!")
        .shade(-2, "both line 1,-18 3,-23");
    c.solid(GOLD.ink(5), "sym blob 0,-17 6,-15 14,-8 17.4,3 12,13 0,16")
        .mark(
            CINNABAR.ink(5),
            "sym blob 0,9 7,7 9,0! 11,4! 14,-5~0,1! 19,-2! 18,12 0,19",
        )
        .mark(
            CINNABAR.ink(3),
            "sym blob 0,13 10,10! 12,6! 15,8! 19,2! 16,14 0,19",
        )
        .shade(-2, "both line 2,-15 7,-10; line 0,-15 0,-11")
        .shade(2, "line -13,-3:2 -9,-10:1");
    // Where a face would be, there is only a whorl of the first chaos.
    c.with(at(0, -1).turned(c.climb(4) * 90), |c| {
        c.flat(CINNABAR.ink(2), "oval 0,0 7.4")
            .mark(
                GOLD.ink(7),
                "blob 0,-6.4! 5,-4 6.4,1 3,5.6 -2,5 -3,1.6 0,0 3,-3",
            )
            .mark(CINNABAR.ink(2), "oval 0,3 1")
            .mark(GOLD.ink(7), "oval -1,-3 1");
    });
    c.solid(CINNABAR.ink(4), "line -4,-16.4:2.6 4,-16.4");
}

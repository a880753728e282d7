//! The nine-tailed fox of Green Hill.

use handset::lcd::bake::{Canvas, at};

use super::parts::{roar, wince};
use crate::art::acting::{Acting, Paint, Pose, Staging, fleeing, to_go};
use crate::art::animation::Drawing;
use crate::art::palette::{AZURE, CINNABAR, GOLD, INK, JADE, PAPER};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 46,
    poses: 4,
    hold: 5,
    draw: |c| draw(c, Pose::Idle),
};

/// Three shapes of moonlight come together as one fox, and part again.
pub(super) const ACTING: Acting = Acting {
    draw,
    face: (0, -5, 125),
    entrance: |percent| {
        let paint = match percent {
            ..40 => Paint::Ghost,
            40..80 => Paint::In(AZURE, 0),
            _ => Paint::Own(0),
        };
        Staging::of(Pose::Idle)
            .painted(paint)
            .doubled(to_go(percent))
    },
    defeat: |percent| {
        let paint = match percent {
            ..45 => Paint::Own(0),
            45..75 => Paint::In(AZURE, 0),
            _ => Paint::Ghost,
        };
        Staging::of(Pose::Wounded)
            .painted(paint)
            .doubled(fleeing(percent, 20))
    },
    sheds: Some(AZURE),
};

fn draw(c: &mut Canvas, pose: Pose) {
    let spread = pose.pick([100, 48, 116, 70]);
    let length = pose.pick([100, 100, 106, 76]);
    for degrees in [100, 73, 46, 20] {
        let lean = degrees * spread / 100 + pose.pick([0, 0, 0, 52]) + c.swing(degrees / 16);
        let root = at(1, 8).turned(lean).sized(length);
        c.mirrored(|c| c.with(root.sized(112 - degrees / 5), tail));
    }
    let root = at(0, 8).turned(pose.pick([0, 0, 0, -40]) + c.swing(3));
    c.with(root.sized(length), middle_tail);
    body(c);
    let neck = at(0, pose.pick([-3, 3, -7, 5]) + c.climb(2));
    c.with(neck.turned(pose.pick([0, 0, 0, 18])), |c| {
        ruff(c);
        head(c);
        face(c, pose);
    });
    c.outline(0);
}

fn tail(c: &mut Canvas) {
    c.solid(
        GOLD.ink(5),
        "blob -1,0! -1,-12 -3,-22~0.4,0 -2,-32~0.8,0 7,-39~2,1! 4.4,-33 6.4,-25 4.6,-13 1,0!",
    )
    .mark(GOLD.ink(3), "oval 0,0 9,17")
    .mark(
        CINNABAR.ink(5),
        "poly -8,-22 -1,-27 0,-23 3,-27 5,-22 10,-29 12,-42 -8,-42",
    )
    .mark(
        PAPER.ink(7),
        "poly -8,-28 0,-32 1,-29 3,-32 10,-29 12,-42 -8,-42",
    )
    .shade(-1, "line 1.6,-12 2,-21");
}

fn middle_tail(c: &mut Canvas) {
    c.solid(GOLD.ink(5), "sym blob 0,-47~0,1! 2,-41 5,-33 3.4,-20 0,0!")
        .mark(
            CINNABAR.ink(5),
            "sym poly 0,-48 6,-48 6,-33 3,-29 2,-33 0,-28",
        )
        .mark(PAPER.ink(7), "sym poly 0,-48 6,-48 4,-35 2,-38 0,-35");
}

fn body(c: &mut Canvas) {
    c.solid(PAPER.ink(5), "both blob 3,14 10,16 14,22 13,28 9,31 4,30")
        .mark(CINNABAR.ink(5), "both line 12,25:1 11,21:1.8 8,21 9.4,24:1");
    c.solid(PAPER.ink(6), "both oval 12,31 4,2")
        .mark(CINNABAR.ink(5), "both oval 15,31 2.4,3");
    c.solid(PAPER.ink(5), "sym blob 0,4 8,8 8,19 5,29 0,29")
        .shade(-3, "oval 0,27 2,7");
    c.solid(
        PAPER.ink(6),
        "both line 5,15:6 4,25:4 4,31:3.4; both oval 4,33 2.6,2",
    )
    .mark(
        CINNABAR.ink(5),
        "both poly 1,31 3,28 4,30 6,27 8,31 8,36 1,36",
    )
    .shade(-2, "both line 4,33 4,35");
}

fn ruff(c: &mut Canvas) {
    c.solid(
        PAPER.ink(7),
        "sym poly 0,5 9,5 11,13 8,12 8,18 5,16.4 3.6,21 2,19.6 0,25",
    );
    c.solid(CINNABAR.ink(4), "line -8,7:2.6 -4,12 0,13.4 4,12 8,7");
    c.solid(JADE.ink(5), "sym poly 0,12.6 2.8,16 0,19.6");
}

fn head(c: &mut Canvas) {
    const EARS: &str = "both blob 2,-7! 6,-14 11,-19! 12,-11 10,-3!";
    const SKULL: &str = "sym blob 0,-9 6,-8 10,-4! 14.6,0! 11.4,1! 13,4! 6,5.4! 3,9 0,11";
    // A dark edge parts the white head from the white tips behind it.
    c.with(at(0, 0).sized(111), |c| {
        c.flat(CINNABAR.ink(1), EARS).flat(CINNABAR.ink(1), SKULL);
    });
    c.solid(PAPER.ink(6), EARS)
        .mark(CINNABAR.ink(3), "both blob 5,-7! 10,-15! 9.4,-5!");
    c.solid(PAPER.ink(7), SKULL);
}

fn face(c: &mut Canvas, pose: Pose) {
    c.shade(-2, "both line 2.4,3 2.4,6.6");
    c.flat(CINNABAR.ink(5), "sym blob 0,-8! 1.4,-4.6 0,-2.4!; both poly 2,1.6 4,-2.4 10.4,-4.4 7.6,1; both line 7,3 10,2");
    if pose == Pose::Cast {
        roar(c, 11, 80);
    }
    c.flat(INK.ink(0), "sym poly 0,7.4 1.8,7.4 0,10");
    if pose == Pose::Wounded {
        return wince(c, 5, 0);
    }
    c.flat(GOLD.ink(6), "both poly 2.6,1.4 4.4,-1 8,-2 6.4,1.2");
    c.flat(
        INK.ink(0),
        "both line 2.4,1 4.4,-1.2 8.6,-2.6; both line 5,-1 5,1",
    );
}

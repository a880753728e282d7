//! Xuangui, the dark turtle with a bird's head and a snake's tail.

use handset::lcd::bake::{Canvas, at};

use super::parts::{roar, wince, with_head};
use crate::art::acting::{Acting, Paint, Pose, Staging, fleeing, to_go, wave};
use crate::art::animation::Drawing;
use crate::art::palette::{AZURE, CINNABAR, GOLD, INK, JADE, MOSS, PAPER};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 39,
    poses: 4,
    hold: 5,
    draw: |c| draw(c, Pose::Idle),
};

/// It swims in under the water, and dives when it has had enough.
pub(super) const ACTING: Acting = Acting {
    draw,
    face: (0, 11, 150),
    entrance: |percent| {
        let swimming = Staging::of(Pose::Idle).moved(-to_go(percent), wave(percent, 1, 8));
        swimming.with_foot((100 - percent) * 5 / 2, Paint::In(AZURE, -3))
    },
    defeat: |percent| {
        let pose = if percent < 40 {
            Pose::Wounded
        } else {
            Pose::WindUp
        };
        Staging::of(pose).sunk(fleeing(percent, 30), 24)
    },
    sheds: Some(AZURE),
};

fn draw(c: &mut Canvas, pose: Pose) {
    let root = at(9, -12).turned(pose.pick([0, 26, -22, 84]) + c.swing(5));
    c.with(root, snake);
    c.mirrored(|c| {
        let size = pose.pick([100, 70, 110, 96]);
        c.with(
            at(16, -5).turned(-42 - c.swing(10)).sized(size * 3 / 4),
            leg,
        );
        c.with(
            at(15, 7)
                .turned(pose.pick([10, 20, -24, 44]) + c.swing(12))
                .sized(size),
            leg,
        );
    });
    c.with(at(0, -2), shell);
    let neck = pose.pick([13, 7, 19, 16]) + c.swing(1);
    c.with(at(0, neck).turned(pose.pick([0, 0, 0, 24])), |c| {
        c.solid(MOSS.ink(4), "line 0,-8:12 0,0:10");
        with_head(c, 0, 0, &|c| head(c, pose));
    });
    c.outline(0);
}

fn snake(c: &mut Canvas) {
    c.solid(
        JADE.ink(5),
        "line 0,2:6 7,-5:5.4 6,-13~1,0 -2,-16:4.4 -8,-19~0,1:4",
    )
    .mark(GOLD.ink(6), "line 3,3:2 9,-5 8,-14~1,0 -1,-18:1.6")
    .shade(-2, "line 2,-5 9,-2; line 3,-10 10,-10; line 2,-12 4,-18");
    c.flat(CINNABAR.ink(5), "line -16,-17 -20,-15~0,1");
    c.solid(JADE.ink(5), "blob -5,-20 -9,-23.4 -17,-18.6! -10,-16");
    c.flat(GOLD.ink(7), "box -12,-21 -10,-20")
        .mark(INK.ink(0), "box -11,-21 -11,-20");
}

fn leg(c: &mut Canvas) {
    c.solid(
        PAPER.ink(7),
        "line 12,3:2.4 18,5:1; line 11,6:2.4 15,11:1; line 8,7:2.4 9,13:1",
    );
    c.solid(MOSS.ink(4), "line 0,0:9 7,0:7.4 10,4:8").shade(
        2,
        "line 3,-2 5,-1; line 7,-1 9,0; line 5,2 7,3; line 9,3 11,4",
    );
}

fn shell(c: &mut Canvas) {
    c.solid(
        GOLD.ink(5),
        "sym poly 0,-12 19,-8 23,-3 22,1 26,6 20,8 20,13 13,12 10,16 5,12 0,10",
    )
    .shade(
        -2,
        "both line 18,1 22,1; both line 16,5 20,8; both line 11,8 13,12",
    );
    c.solid(INK.ink(3), "sym blob 0,-19 12,-16 19,-6 18,4 9,9 0,7");
    c.mirrored(|c| {
        for (x, y, degrees) in [(10, -12, 35), (14, -2, 12), (7, 4, 0)] {
            c.with(at(x, y).turned(degrees).stretched(66, 80 - y * 3), plate);
        }
    });
    c.with(at(0, -16).stretched(84, 54), plate);
    c.with(at(0, -6), plate);
    c.solid(GOLD.ink(5), "sym poly 0,-9 2.6,-6 0,-3");
}

fn plate(c: &mut Canvas) {
    c.solid(AZURE.ink(3), "sym poly 0,-5.4 3.6,-5.4 7,0 3.6,5.4 0,5.4")
        .shade(2, "line -6,0! -3,-4.6! 3,-4.6");
}

fn head(c: &mut Canvas, pose: Pose) {
    c.solid(
        PAPER.ink(7),
        "sym poly 0,-6 6,-7 12,-6 9,-2 12,1 8,2 9,6 4,5 0,7",
    );
    c.solid(
        CINNABAR.ink(5),
        "sym blob 0,-12~1,0! 2.4,-7! 5,-9! 7.4,-2 5.6,4 0,6",
    );
    match pose {
        Pose::Wounded => wince(c, 4, -1),
        _ => {
            c.flat(GOLD.ink(7), "both poly 1.6,-0.4 6.6,-3 6,1.4 2.4,1.6");
            c.flat(
                INK.ink(0),
                "both line 1,-0.4:1.6 7.4,-3.8:1; both box 4,-1 4,1",
            );
        }
    }
    if pose == Pose::Cast {
        roar(c, 9, 100);
    }
    c.solid(GOLD.ink(6), "sym blob 0,0.4! 3.2,3.6 2,7.4 0,11.4!")
        .shade(-3, "both oval 1,4 0.5");
}

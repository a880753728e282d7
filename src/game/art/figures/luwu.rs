//! Luwu, the steward of Kunlun: a tiger with a man's face and nine tails.

use handset::lcd::bake::{Canvas, at};

use super::parts::{roar, wince, with_head};
use crate::art::acting::{Acting, Paint, Pose, Staging};
use crate::art::animation::Drawing;
use crate::art::palette::{CINNABAR, GOLD, INK, PAPER, SKIN, TAWNY};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 41,
    poses: 4,
    hold: 5,
    draw: |c| draw(c, Pose::Idle),
};

/// A stone guardian wakes, and turns back to stone.
pub(super) const ACTING: Acting = Acting {
    draw,
    face: (-12, -3, 150),
    entrance: |percent| match percent {
        ..25 => Staging::of(Pose::WindUp).painted(Paint::Ghost),
        _ => {
            let statue = Staging::of(Pose::WindUp).painted(Paint::In(PAPER, -2));
            statue.with_foot(percent * 2 - 90, Paint::Own(0))
        }
    },
    defeat: |percent| match percent {
        ..65 => Staging::of(Pose::Wounded).with_foot(percent * 2, Paint::In(PAPER, -2)),
        _ => {
            let statue = Staging::of(Pose::Wounded).painted(Paint::In(PAPER, -2));
            statue.with_foot((percent - 65) * 3, Paint::Unseen)
        }
    },
    sheds: Some(PAPER),
};

/// He stands side on, so that the tails are seen to spring from his rump.
fn draw(c: &mut Canvas, pose: Pose) {
    let rump = at(13, pose.pick([-2, -4, -2, 3]));
    for tail_number in [0, 2, 4, 6, 8, 1, 3, 5, 7] {
        let fanned = tail_number * pose.pick([21, 9, 26, 11]);
        let degrees = fanned + pose.pick([-42, -20, -70, 62]) + c.swing(4);
        let size = 112 - tail_number * 3 - tail_number % 2 * 20;
        c.with(rump.turned(degrees).sized(size), tail);
    }
    // He rears from his hind feet.
    let rearing = at(16, 12).turned(pose.pick([0, 22, -5, -12]));
    c.with(rearing, |c| c.with(at(-16, -12), |c| beast(c, pose)));
    c.outline(0);
}

fn beast(c: &mut Canvas, pose: Pose) {
    let forelegs = pose.pick([0, 52, 34, 74]);
    for (x, side, lift) in [(6, 1, 0), (-18, -1, forelegs)] {
        c.with(at(x, 8 + c.swing(1) * side).turned(lift), |c| leg(c, 3));
    }
    body(c);
    for (x, side, lift) in [(16, -1, 0), (-7, 1, forelegs)] {
        c.with(at(x, 10 + c.swing(1) * side).turned(lift), |c| leg(c, 5));
    }
    with_head(c, -12, pose.pick([-4, -4, -3, 0]), &|c| {
        head(c);
        face(c, pose);
    });
}

fn tail(c: &mut Canvas) {
    c.solid(
        GOLD.ink(5),
        "line 0,0:2 1.6,-10:2.2 -0.6,-19~0.6,0:3 0,-25~1,0 3.4,-27.4~1,0.6:3",
    )
    .mark(TAWNY.ink(2), "line -4,-15 4,-14; line -4,-20 3,-19.4")
    .mark(PAPER.ink(7), "box -4,-24 8,-32");
}

fn body(c: &mut Canvas) {
    c.solid(
        GOLD.ink(5),
        "blob -16,-6 -4,-7 6,-3 15,-5 21,2 18,11 6,11 -6,14 -18,10",
    )
    .mark(PAPER.ink(6), "line -16,12:5 -4,14 10,12:3")
    .mark(
        TAWNY.ink(1),
        "line 0,-7:2.6 2,0 0,7:1; line 6,-4:2.6 7,2 5,8:1; line 12,-5:2.6 12,0 10,4:1; \
             line 19,-3:2.6 16,2:1",
    );
}

fn leg(c: &mut Canvas, level: i32) {
    c.solid(GOLD.ink(level), "line 0,-2:8 1,4:5.4 0,10:4.6")
        .mark(TAWNY.ink(1), "line 5,0:2 0,1:1; line -3,4:2 2,5:1");
    c.solid(PAPER.ink(level + 2), "oval -1,11 4,2.4")
        .shade(-4, "line -2,11 -2,13; line 1,11 1,13");
}

fn head(c: &mut Canvas) {
    c.solid(
        PAPER.ink(6),
        "sym poly 0,-8 7,-6 11,-1 9,0 11,4 8,4.4 8,8 4,8 0,15",
    );
    c.solid(TAWNY.ink(2), "both blob 4,-7! 8.4,-11 9.6,-4!")
        .mark(SKIN.ink(5), "both line 7,-6 8,-8");
    c.solid(SKIN.ink(5), "sym blob 0,-7 5,-5.6 6,0 4,5.6 0,7.4");
    c.solid(CINNABAR.ink(4), "sym poly 0,-13 3,-12 4,-8 6.4,-5.4 0,-6")
        .mark(GOLD.ink(6), "line -6,-6 6,-6; line 0,-12 0,-8");
}

fn face(c: &mut Canvas, pose: Pose) {
    match pose {
        Pose::Wounded => return wince(c, 3, -1),
        Pose::Cast => roar(c, 5, 80),
        _ => {}
    }
    if c.shows(11) {
        c.flat(PAPER.ink(7), "both box 2,-1 4,0");
        c.flat(SKIN.ink(3), "line 0,0 0,2");
        c.flat(INK.ink(1), "both line 1,3 3.4,4 5,7");
    }
    c.flat(CINNABAR.ink(3), "line -1,5 1,5");
    c.flat(
        INK.ink(1),
        "both line 1.4,-1.6 5.4,-3.6:1.6; both box 3,-1 3,0; line 0,7:2 0,11:1",
    );
}

//! Yinglong, the winged dragon who holds back the rain.

use handset::lcd::bake::{Canvas, at};

use super::parts::{flame, wince, wingbeat};
use crate::art::acting::{Acting, Paint, Pose, Staging, fleeing, to_go, wave};
use crate::art::animation::Drawing;
use crate::art::palette::{AZURE, CINNABAR, GOLD, INK, JADE, PAPER};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 46,
    poses: 4,
    hold: 5,
    draw: |c| draw(c, Pose::Idle),
};

/// His shadow passes first. Beaten, he lets the rain go, and climbs back to heaven.
pub(super) const ACTING: Acting = Acting {
    draw,
    face: (0, 12, 125),
    entrance: |percent| match percent {
        ..50 => {
            let shadow = Staging::of(Pose::Cast).painted(Paint::In(INK, -3));
            shadow.moved(wave(percent, 2, 30), 200 - percent * 6)
        }
        _ => Staging::of(Pose::WindUp).moved(0, -to_go(percent * 2 - 100)),
    },
    defeat: |percent| {
        let pose = if percent < 50 {
            Pose::Wounded
        } else {
            Pose::Cast
        };
        let flown = fleeing(percent, 50);
        Staging::of(pose)
            .moved(wave(flown, 1, 16), -flown)
            .vanishing(percent)
    },
    sheds: Some(AZURE),
};

fn draw(c: &mut Canvas, pose: Pose) {
    wingbeat(c, 4, -5, 10, &|c| {
        let stroke = at(0, 0).turned(pose.pick([0, -28, 24, 58]));
        c.with(stroke.sized(pose.pick([100, 92, 110, 86])), wing);
    });
    body(c);
    let reach = pose.pick([0, -62, 12, 36]) + c.swing(8);
    c.mirrored(|c| c.with(at(9, 3).turned(reach), arm));
    let neck = at(0, pose.pick([12, 3, 16, 17]) + c.swing(1));
    let neck = neck.sized(pose.pick([100, 92, 124, 96]));
    c.with(neck.turned(pose.pick([0, 0, 0, -22])), |c| {
        mane(c);
        c.mirrored(antler);
        c.with(at(0, pose.pick([0, -4, 3, -3])), jaws);
        head(c, pose);
        c.mirrored(whisker);
    });
    c.outline(0);
}

fn wing(c: &mut Canvas) {
    c.solid(CINNABAR.ink(4), "blob 0,0! 14,-21! 26,-22 34,-16! 29,-12 33,-3! 26,-4 24,5! 18,1 12,7! 7,3")
        .fade(CINNABAR.ink(6), -14, 6)
        .shade(-1, "poly 14,-20 33,-3 27,-3; poly 14,-20 24,5 19,3; poly 14,-20 12,7 7,4; poly 14,-20 34,-16 29,-13");
    c.solid(
        GOLD.ink(5),
        "line 14,-21:2 25,-14 33,-3:1; line 14,-21:2 21,-9 24,5:1; line 14,-21:1.6 14,-7 12,7:1",
    );
    c.solid(
        GOLD.ink(5),
        "line 0,0:5 8,-9:3.6 14,-21:3.4! 26,-22:2 34,-16:1",
    );
    c.solid(PAPER.ink(7), "poly 12,-21 12,-27 16,-22");
}

fn body(c: &mut Canvas) {
    c.with(at(-9, -31).turned(-80), flame);
    c.solid(JADE.ink(4), "poly -8,-4 -14,-8 -10,-10 -12,-16 -7,-15 -6,-21 0,-18; poly 7,-15 13,-17 9,-21 13,-26 8,-27 9,-33 4,-31 1,-36 -2,-31");
    c.solid(
        GOLD.ink(5),
        "line 0,2:13 -5,-9:11 4,-18:9 5,-26:7 -3,-30:4.6 -10,-31:2.4",
    );
    for (x, y) in [
        (-7, -7),
        (-3, -7),
        (-5, -10),
        (-1, -10),
        (-3, -13),
        (1, -13),
        (0, -16),
        (4, -16),
        (3, -19),
        (7, -19),
        (5, -22),
        (4, -25),
        (2, -28),
    ] {
        c.with(at(x, y), scale);
    }
}

fn scale(c: &mut Canvas) {
    if c.shows(12) {
        c.shade(-2, "line -2,0 -1,-1 1,-1 2,0");
    }
}

fn arm(c: &mut Canvas) {
    c.solid(JADE.ink(4), "poly 6,0 17,-1 14,2 20,3 14,7");
    c.solid(GOLD.ink(4), "line 0,0:8 11,4:6! 15,12:4.4")
        .shade(-2, "line 7,1 6,5; line 14,6 10,8; line 16,9 12,11");
    c.solid(PAPER.ink(7), "line 19,14:2.4 22,17 21,20:1; line 16,16:2.4 16.4,19 15,22:1; line 12,15:2.4 10,17 11,20:1");
    c.solid(
        GOLD.ink(5),
        "line 15,11:4 19,14:3; line 15,11:4 16,16:3; line 15,11:4 12,15:3",
    );
}

fn mane(c: &mut Canvas) {
    c.solid(JADE.ink(4), "sym poly 0,-16 3,-11 8,-14 8,-9 15,-10~0,1 12,-5 17,-2~0,1 12,1 15,6~0,1 9,6 9,12 4,12 0,23~1,0")
        .shade(2, "both line 8,-6 13,-9; both line 9,-2 14,-2; both line 8,3 12,5");
}

fn antler(c: &mut Canvas) {
    c.solid(
        PAPER.ink(6),
        "line 4,-7:3 7,-14:2.4 12,-21:1.2; line 7,-14:2 5,-20:1; line 8,-15:2 14,-15:1",
    );
}

fn jaws(c: &mut Canvas) {
    c.solid(GOLD.ink(5), "sym blob 0,4 6,6 4.6,14~0,0.6 0,17")
        .mark(CINNABAR.ink(1), "oval 0,10 4,5")
        .mark(CINNABAR.ink(5), "oval 0,13 1.4,2.4");
    c.flat(PAPER.ink(7), "both poly 2.4,8 5,8 3.4,13.4");
}

fn head(c: &mut Canvas, pose: Pose) {
    c.solid(GOLD.ink(5), "sym blob 0,-9 6,-8 9.4,-2 7,2.4 4.6,4! 0,8");
    c.solid(GOLD.ink(6), "sym blob 0,-3 2,-1 2.6,3! 6.4,6 4.4,9 0,9");
    c.flat(CINNABAR.ink(2), "both oval 3,6 1.1,0.8");
    if pose == Pose::Wounded {
        return wince(c, 5, -1);
    }
    c.flat(INK.ink(0), "both poly 2,-2 9,-5.4 7.6,1 3,1.4");
    c.flat(PAPER.ink(7), "both poly 3,-1.4 7.8,-3.4 6.8,0.4 3.4,0.6")
        .mark(CINNABAR.ink(3), "both box 5,-2 5,0");
    c.solid(CINNABAR.ink(5), "both line 2,-3:2 6,-5:2.6 11,-8:1");
    c.flat(AZURE.ink(6), "sym poly 0,-8.4 1.6,-6 0,-4");
}

fn whisker(c: &mut Canvas) {
    c.flat(GOLD.ink(7), "line 6,7 10,9 12,15~1,0 17,19~1,1 22,17~1,1.4");
}

//! Xingxing, the white-eared ape, who throws stones from a cloud.

use handset::lcd::bake::{Canvas, at};

use super::parts::{cloud, with_head};
use crate::art::animation::Drawing;
use crate::art::palette::{CINNABAR, INK, PAPER, SKIN, TAWNY};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 16,
    poses: 4,
    hold: 5,
    draw,
};

fn draw(c: &mut Canvas) {
    c.solid(TAWNY.ink(5), "line -3,5:2 -8,4 -10,0~0.6,0 -8,-2~1,0:1.4");
    c.solid(TAWNY.ink(4), "oval 0,3 4.4,4; line -3,1:2.6 -6,4 -4,6:2.4")
        .mark(TAWNY.ink(6), "oval 0,4 2,2.6");
    c.with(at(0, 8), cloud);
    c.with(
        at(4, 1).turned([0, -12, 20, 65][c.climb(4) as usize]),
        throwing_arm,
    );
    with_head(c, 0, -4, &head);
    c.outline(0);
}

fn throwing_arm(c: &mut Canvas) {
    c.solid(TAWNY.ink(5), "line 0,0:2.8 4,-1 5,-6:2.2");
    if c.climb(4) < 3 {
        c.solid(INK.ink(6), "poly 3,-7 3.6,-10.4 7,-11 8,-7.6 6,-6");
    }
}

fn head(c: &mut Canvas) {
    c.solid(PAPER.ink(7), "both oval 5.4,-1 2.2")
        .mark(SKIN.ink(4), "both oval 5,-1 0.6");
    c.solid(TAWNY.ink(4), "oval 0,0 4.4; poly -2,-3 1,-6.4 2,-3");
    c.flat(SKIN.ink(6), "both oval 2,-0.6 1.7; oval 0,2 3,2");
    c.flat(INK.ink(0), "both box 2,-1 2,0");
    c.flat(CINNABAR.ink(3), "line -1,2.6 1,2.6");
}

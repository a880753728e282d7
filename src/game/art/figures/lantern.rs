//! A paper sky lantern that has woken up cross.

use super::parts::flame;
use crate::game::art::animation::Drawing;
use crate::game::art::palette::{CINNABAR, GOLD, TAWNY};
use crate::lcd::bake::{Canvas, at};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 15,
    poses: 4,
    hold: 4,
    draw,
};

fn draw(c: &mut Canvas) {
    c.with(at(0, 0).turned(c.swing(6)), |c| {
        tassels(c);
        paper(c);
        face(c);
    });
    c.outline(0);
}

fn tassels(c: &mut Canvas) {
    c.flat(CINNABAR.ink(5), "both line 4,6 4,9~0.6,0 5,11~1,0:1.6");
    c.with(at(0, 10).sized(55), flame);
}

fn paper(c: &mut Canvas) {
    c.solid(
        CINNABAR.ink(5),
        "sym blob 0,-11! 5,-9.4 7.6,-5.6 6.6,0 4.4,5! 0,5",
    )
    .mark(CINNABAR.ink(6), "oval 0,1 6,8")
    .mark(GOLD.ink(6), "oval 0,3~0,1 4.4,6")
    .mark(GOLD.ink(7), "oval 0,5 2.6,3.4")
    .shade(-1, "both line 0,-11 3,-8 4,-5");
    c.flat(TAWNY.ink(3), "box -4,5 4,5");
}

fn face(c: &mut Canvas) {
    c.flat(
        CINNABAR.ink(1),
        "both line 2,-2:1.6 4,-3.6:1; line -2,2! -1,1! 0,2! 1,1! 2,2",
    );
}

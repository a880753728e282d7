//! A paper sky lantern that has woken up cross.

use handset::lcd::bake::{Canvas, at};

use crate::art::animation::Drawing;
use crate::art::palette::{CINNABAR, GOLD};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 17,
    poses: 4,
    hold: 4,
    draw,
};

fn draw(c: &mut Canvas) {
    c.with(at(0, 6).turned(c.swing(22)), tassel);
    c.with(at(0, 0).turned(-c.swing(4)), paper);
    face(c);
    c.outline(0);
}

fn tassel(c: &mut Canvas) {
    c.flat(GOLD.ink(5), "line 0,0 0,3");
    c.solid(CINNABAR.ink(5), "poly 0,1.6 2,7.4~1,0 -2,7.4~0.6,0");
}

fn paper(c: &mut Canvas) {
    c.solid(
        CINNABAR.ink(5),
        "sym blob 0,-10 5.6,-8.6 8,-4.6 7,1 4.4,5.4! 0,5.4",
    )
    .mark(CINNABAR.ink(6), "oval 0,0 6.4,7")
    .mark(GOLD.ink(6), "oval 0,1 5,5.6")
    .mark(GOLD.ink(7), "sym blob 0,-3~0,2! 2.8,3 0,5")
    .shade(-1, "both line 1,-10 4.6,-6 5.4,-1 3.4,5; line 0,-10 0,-5");
    c.solid(GOLD.ink(4), "box -4,5 4,6; box -2,-11 2,-10");
}

fn face(c: &mut Canvas) {
    c.flat(
        CINNABAR.ink(1),
        "both poly 1.2,-1.6 4.6,-3.6 3.6,0.2 1.6,0.2; line -1,2 1,2",
    );
}

//! Tiangou, the white-headed sky dog, who falls like a comet.

use crate::game::art::animation::Drawing;
use crate::game::art::palette::{CINNABAR, GOLD, INK, PAPER, TAWNY};
use crate::lcd::bake::{Canvas, at};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 20,
    poses: 4,
    hold: 3,
    draw,
};

fn draw(c: &mut Canvas) {
    comet(c);
    c.solid(TAWNY.ink(3), "oval 0,1 4.4,4");
    c.solid(PAPER.ink(6), "both line 4,5:3 7,8~0,1:2.4 7,10~0,1:2.6");
    c.with(at(0, 4), head);
    c.outline(0);
}

fn comet(c: &mut Canvas) {
    c.flat(
        CINNABAR.ink(5),
        "sym blob 0,-15~0,1.4! 2.4,-7! 5,-11~0,1.6! 5.6,-4! 8.6,-6~0,1.6! 7.4,3 0,8",
    )
    .mark(
        GOLD.ink(5),
        "sym blob 0,-11~0,1.6! 2,-4! 4,-6~0,1! 5.6,2 0,6",
    )
    .mark(GOLD.ink(7), "sym poly 0,-7~0,1 2,-1 0,0");
}

fn head(c: &mut Canvas) {
    c.solid(INK.ink(3), "both poly 1,-3 5.4,-7.4 5.4,-0.6");
    c.flat(CINNABAR.ink(2), "oval 0,6 2,2.4");
    c.solid(
        PAPER.ink(7),
        "sym poly 0,-3.6 3.6,-3 5.6,1.4 3,3 2.6,6.4 0,5.6",
    );
    c.flat(CINNABAR.ink(4), "both box 2,0 3,0");
    c.flat(
        INK.ink(0),
        "both line 1.4,0 3.6,-1.4; sym poly 0,2.6 1.7,2.6 0,5",
    );
}

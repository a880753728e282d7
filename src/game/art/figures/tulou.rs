//! Tulou, the four-horned goat of Kunlun, which eats people.

use handset::lcd::bake::{Canvas, at};

use super::parts::with_head;
use crate::art::animation::Drawing;
use crate::art::palette::{CINNABAR, GOLD, INK, PAPER, TAWNY};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 20,
    poses: 4,
    hold: 4,
    draw,
};

fn draw(c: &mut Canvas) {
    for side in [1, -1] {
        c.with(at(5 * side, 8 + c.swing(1) * side), leg);
    }
    c.solid(
        TAWNY.ink(5),
        "sym blob 0,-6 7,-4 10,2! 8.4,2.4! 9.6,7! 6.6,6.4! 5,10! 0,8",
    );
    c.with(at(0, -1 + c.climb(2)), |c| {
        c.mirrored(horns);
        with_head(c, 0, 0, &head);
    });
    c.outline(0);
}

fn leg(c: &mut Canvas) {
    c.solid(TAWNY.ink(5), "line 0,-2:3.4 0,4:2.6")
        .mark(INK.ink(4), "box -2,4 2,6");
}

fn horns(c: &mut Canvas) {
    c.solid(GOLD.ink(6), "line 2,-4:2.6 3,-9:2 6,-12:1");
    c.solid(GOLD.ink(5), "line 3,-3:3 8,-6:3.2 11.6,-3:2.6 10.6,1 8,0:1")
        .shade(-2, "line 6,-8 6,-3; line 10,-7 9,-4; line 13,-2 10,-2");
}

fn head(c: &mut Canvas) {
    c.solid(PAPER.ink(6), "sym poly 0,5 2,6 0,12~1,0");
    c.solid(PAPER.ink(7), "sym blob 0,-5 4,-3.6 4.4,0.6 2.6,5.6 0,7");
    c.flat(CINNABAR.ink(4), "both line 2,0:1.6 3.6,-1:1");
    c.flat(INK.ink(1), "line -1,4! 0,5! 1,4");
}

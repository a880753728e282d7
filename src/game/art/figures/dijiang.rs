//! Dijiang, a faceless sack as red as fire, with six legs and four wings, who loves to dance.

use handset::lcd::bake::{Canvas, at};

use super::parts::wingbeat;
use crate::art::animation::Drawing;
use crate::art::palette::{CINNABAR, GOLD, JADE, PAPER};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 29,
    poses: 4,
    hold: 4,
    draw,
};

fn draw(c: &mut Canvas) {
    wingbeat(c, 6, -8, 14, |c| c.with(at(0, 0).turned(-32), wing));
    wingbeat(c, 8, -3, 14, |c| c.with(at(0, 0).sized(90), wing));
    for side in [1, -1] {
        for (x, y, degrees, step) in [(12, 5, -35, 1), (9, 9, -8, -1), (3, 11, 8, 1)] {
            let kick = degrees + c.swing(16) * step * side;
            c.with(at(x * side, y).stretched(100 * side, 100).turned(kick), leg);
        }
    }
    let squash = c.swing(5);
    c.with(at(0, -1).stretched(100 + squash, 100 - squash), sack);
    c.outline(0);
}

fn wing(c: &mut Canvas) {
    c.solid(
        PAPER.ink(6),
        "blob 0,-2! 7,-6 17,-7! 14,-3.4! 16,-2! 12,0.4! 13,2! 8,2.6! 8,4.4! 0,3!",
    )
    .shade(-2, "line 7,-2 14,-3.4; line 6,0 12,0.4; line 4,2 8,2.6")
    .mark(GOLD.ink(6), "blob -1,-3! 9,-6.6! 6,-1 0,3!");
}

fn leg(c: &mut Canvas) {
    c.solid(GOLD.ink(5), "line 0,0:5.4 3.4,4:4! 2,9:2.6");
    c.solid(CINNABAR.ink(5), "poly 0.4,8.4 4,8.4 6,11.6 0.4,11.6");
}

fn sack(c: &mut Canvas) {
    c.solid(
        GOLD.ink(5),
        "sym blob 0,-12! 2.4,-13! 5.6,-18! 2.4,-19 0,-18",
    );
    c.solid(GOLD.ink(5), "sym blob 0,-14 6,-12 12,-5 14,4 9,12 0,14")
        .mark(
            CINNABAR.ink(6),
            "sym blob 0,-4~0,1! 2,1 4,3! 8,-3~0,1! 10,2! 15,-4! 15,10 0,16",
        )
        .mark(
            CINNABAR.ink(5),
            "sym blob 0,3~0,1! 4,8! 8,3~0,1! 10,7! 15,2! 13,12 0,16",
        )
        .shade(-1, "both line 2,-12 5,-7; line 0,-12 0,-8")
        .shade(2, "line -10,-3:1.6 -7,-8");
    c.solid(
        JADE.ink(5),
        "line -3,-13:2 3,-13; line 3,-13:1.6 6,-10 6,-7~1,0",
    );
}

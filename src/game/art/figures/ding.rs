//! A bronze cauldron that walks on its three legs, with a glutton's mask on its belly.

use handset::lcd::bake::{Canvas, at};

use super::parts::flame;
use crate::art::animation::Drawing;
use crate::art::palette::{GOLD, JADE};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 19,
    poses: 4,
    hold: 4,
    draw,
};

fn draw(c: &mut Canvas) {
    c.solid(JADE.ink(3), "line 0,6:3.6 0,11:2.4");
    for side in [1, -1] {
        c.with(
            at(6 * side, 6 + c.swing(1) * side).stretched(100 * side, 100),
            leg,
        );
    }
    c.solid(GOLD.ink(4), "both line 7,-5:2! 7.6,-11! 11.4,-11! 10,-5");
    c.with(at(0, -5).stretched(130, 85), flame);
    belly(c);
    mask(c);
    c.outline(0);
}

fn leg(c: &mut Canvas) {
    c.solid(GOLD.ink(4), "line 0,-1:4.4 1,3:2.6 2,6.4:3");
}

fn belly(c: &mut Canvas) {
    c.solid(GOLD.ink(4), "sym blob 0,-5 9,-5! 10.4,1 7,6.6 0,8")
        .mark(JADE.ink(4), "box -11,-3 11,3");
    c.solid(GOLD.ink(5), "box -11,-6 11,-4");
}

fn mask(c: &mut Canvas) {
    c.flat(
        JADE.ink(1),
        "both poly 1,-1.6 7,-2.6 6,2.4 2,2.4; line -4,5 4,5",
    );
    c.flat(GOLD.ink(7), "both line 3,1:1.6 5,0; both line 3,5 3,6");
    c.flat(GOLD.ink(5), "line 0,-2 0,3");
}

//! Kui, the blue ox with one leg, whose voice is thunder.

use handset::lcd::bake::{Canvas, at};

use super::parts::{bolt, cloud, with_head};
use crate::art::animation::Drawing;
use crate::art::palette::{AZURE, GOLD, INK, PAPER, SKIN};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 30,
    poses: 4,
    hold: 4,
    draw,
};

fn draw(c: &mut Canvas) {
    let hop = [0, -2, -3, 1][c.climb(4) as usize];
    c.with(at(0, 21).sized(135), cloud);
    c.with(at(0, hop), |c| {
        tail(c);
        leg(c);
        body(c);
        c.with(at(0, -6), |c| c.mirrored(horn));
        with_head(c, 0, -6, |c| {
            head(c);
            muzzle(c);
        });
    });
    c.outline(0);
}

fn tail(c: &mut Canvas) {
    c.solid(AZURE.ink(4), "line 10,5:2.4 17,7 20,2~1,0:1.6");
    c.with(at(20, 3).turned(c.swing(20)).sized(70), bolt);
}

fn leg(c: &mut Canvas) {
    c.solid(AZURE.ink(5), "line 0,6:11 2,12:6! 0,17:4.4");
    c.solid(GOLD.ink(5), "sym poly 0,16.4 3,16.4 4.8,21 0,21")
        .shade(-3, "line 0,18 0,21");
}

fn body(c: &mut Canvas) {
    c.solid(
        AZURE.ink(4),
        "sym blob 0,-15 9,-14 16,-8 18,-1! 15,-2! 15,4! 12,2.6! 10,8! 6,8 0,11",
    )
    .mark(GOLD.ink(6), "both line 14,-7! 11,-3! 14,-3! 10,3");
    c.solid(
        PAPER.ink(6),
        "sym poly 0,-4 8,-6 9,0 6.4,0 7,5 4,4.4 3,8 0,9",
    );
}

fn horn(c: &mut Canvas) {
    c.solid(AZURE.ink(5), "blob 6,-3! 10,-4 14,-1~0,1! 9,0.6")
        .mark(SKIN.ink(4), "line 8,-2 11,-1.6");
    c.solid(GOLD.ink(6), "line 4,-6:4.4 11,-7:4 16,-11:3 15,-18:1")
        .shade(-2, "line 8,-9 8,-4; line 11,-9 12,-5; line 13,-11 17,-9");
}

fn head(c: &mut Canvas) {
    c.solid(AZURE.ink(5), "sym blob 0,-9 6,-7.4 7.6,-2 5,5 0,8");
    c.solid(
        PAPER.ink(7),
        "sym poly 0,-13 1.6,-10 4.4,-11 3.4,-7 1.6,-6.4 0,-3.6",
    );
    c.flat(GOLD.ink(7), "both poly 2,-1 6.4,-3.4 5.6,0.6 2.6,0.8");
    c.flat(
        INK.ink(0),
        "both line 1.6,-1.4:1.4 6.6,-4; both box 4,-1 4,0",
    );
}

fn muzzle(c: &mut Canvas) {
    c.solid(AZURE.ink(7), "oval 0,5 5.4,3.2");
    c.flat(AZURE.ink(1), "both oval 2.4,4 1,0.7");
    c.flat(GOLD.ink(5), "line -2,5.4 -2.4,8.6 0,10 2.4,8.6 2,5.4");
}

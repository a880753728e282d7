//! Lei, an old soldier under a straw hat, with a blue cloak and a spear.

use handset::lcd::bake::{Canvas, at};

use super::{Design, arms, sword};
use crate::art::animation::Drawing;
use crate::art::palette::{AZURE, CINNABAR, JADE, PAPER, TAWNY};

pub(super) const DESIGN: Design = Design {
    draw,
    shots: [
        Drawing {
            reach: 18,
            poses: 1,
            hold: 1,
            draw: |c| lance(c, 60),
        },
        Drawing {
            reach: 18,
            poses: 1,
            hold: 1,
            draw: |c| lance(c, 110),
        },
    ],
};

fn draw(c: &mut Canvas, bank: i32) {
    sword(c, bank, PAPER);
    c.with(at(0, 0).turned(bank * 8), |c| {
        spear(c);
        arms(c, bank, |c| {
            _ = c.solid(TAWNY.ink(4), "line 1,0:3.4 4.6,2:3 5.4,0:2.2")
        });
    });
    c.with(at(0, -2).turned(bank * 14), |c| {
        c.solid(
            AZURE.ink(5),
            "blob -4.6,-1! 4.6,-1! 5,5 7,12~0.8,0.6! 2,10~0,0.8! -1,13~0.6,0.6! -3,10! -7,12~0.8,0.6! -5,5",
        )
        .shade(-1, "both line 2,3 2.6,10");
    });
    c.with(at(bank, -6), hat);
    c.outline(0);
}

fn spear(c: &mut Canvas) {
    c.flat(TAWNY.ink(5), "line 8,-12 8,9");
    c.flat(PAPER.ink(7), "poly 8,-19 9.8,-13.6 8,-11.4 6.2,-13.6");
    c.flat(CINNABAR.ink(5), "line 8,-11:2.4 9.6,-7~0.8,0:1");
}

fn hat(c: &mut Canvas) {
    c.solid(TAWNY.ink(6), "oval 0,0 6,4.4")
        .shade(-1, "line 0,-1 0,4; both line 0,-1 5,2");
    c.flat(CINNABAR.ink(4), "oval 0,-1.4 1.1");
}

fn lance(c: &mut Canvas, width: i32) {
    c.with(at(0, 0).stretched(width, 100), |c| {
        c.flat(JADE.ink(5), "sym poly 0,-17 3.4,-9 1.2,-6 1.2,8 0.4,17")
            .mark(JADE.ink(7), "line 0,-15 0,4")
            .fade(JADE.ink(3), 0, 17);
    });
}

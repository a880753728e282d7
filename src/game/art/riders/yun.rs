//! Yun, a swordsman in white and jade, whose sleeves stream behind him like a swallow's wings.

use handset::lcd::bake::{Canvas, at};

use super::{Design, arms, sword};
use crate::art::animation::Drawing;
use crate::art::palette::{AZURE, CINNABAR, INK, JADE, PAPER, SKIN};

pub(super) const DESIGN: Design = Design {
    draw,
    shots: [
        Drawing {
            reach: 10,
            poses: 1,
            hold: 1,
            draw: |c| {
                c.flat(JADE.ink(5), "sym poly 0,-8 1.7,-4 0.4,9")
                    .mark(JADE.ink(7), "line 0,-7 0,1")
                    .fade(JADE.ink(3), -2, 9);
            },
        },
        Drawing {
            reach: 13,
            poses: 1,
            hold: 1,
            draw: |c| {
                c.flat(
                    JADE.ink(5),
                    "sym poly 0,-11 2.6,-6 2,3 4.4,6 1.4,5.4 0.4,12",
                )
                .mark(JADE.ink(6), "sym poly 0,-9 1.4,-5.5 1,5")
                .mark(JADE.ink(7), "line 0,-9 0,3")
                .fade(JADE.ink(3), -2, 13);
            },
        },
    ],
};

fn draw(c: &mut Canvas, bank: i32) {
    sword(c, bank, AZURE);
    c.with(at(0, 2).turned(bank * 14), |c| {
        c.solid(
            PAPER.ink(7),
            "blob -2.4,-1! 2.4,-1! 4,6~0.6,0.5! 0,4.4! -4,6~0.6,0.5!",
        )
        .mark(JADE.ink(5), "line -5,6:1.6 0,4.4 5,6");
    });
    c.with(at(0, 0).turned(bank * 8), |c| {
        arms(c, bank, sleeve);
        c.solid(JADE.ink(5), "sym blob 0,-3.6 3.6,-3! 2.4,2.6! 0,2.6");
        c.flat(CINNABAR.ink(5), "box -2,2.4 2,2.4");
    });
    c.with(at(bank, -6), head);
    c.outline(0);
}

fn sleeve(c: &mut Canvas) {
    c.solid(
        PAPER.ink(7),
        "blob -1,-1.6! 3,-0.6 7,4! 9.4,11~0.8,0.8! 4,7 0,2.6!",
    )
    .mark(JADE.ink(5), "line 7.6,5:2.2 9,11");
}

fn head(c: &mut Canvas) {
    c.flat(SKIN.ink(6), "oval 0,0.6 3.9,1.6");
    c.solid(INK.ink(4), "oval 0,-0.6 3.2,3; oval 0,-4.4 1.6")
        .shade(2, "line -2,0 -1,-1.4 1,-1.4");
    c.flat(
        CINNABAR.ink(5),
        "line -1,-3 1,-3; line 1,-3 4,-2~0.5,0.6 6,1~1,0.6",
    );
}

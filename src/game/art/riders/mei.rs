//! Mei, a young exorcist with her hair in two buns and a long scarf, who throws paper charms.

use handset::lcd::bake::{Canvas, at};

use super::{Design, arms, sword};
use crate::art::animation::Drawing;
use crate::art::palette::{CINNABAR, GOLD, INK, JADE, MOSS, PAPER, SKIN};

pub(super) const DESIGN: Design = Design {
    draw,
    shots: [
        Drawing {
            reach: 6,
            poses: 4,
            hold: 2,
            draw: |c| charm(c, 90),
        },
        Drawing {
            reach: 8,
            poses: 4,
            hold: 2,
            draw: |c| charm(c, 125),
        },
    ],
};

fn draw(c: &mut Canvas, bank: i32) {
    sword(c, bank, JADE);
    c.with(at(0, 0).turned(bank * 16), |c| {
        c.flat(
            GOLD.ink(6),
            "both line 3,-2:1.4 9,-1~0,0.6:1.8 10,6~0.8,0:1.6 7.4,11~1,0:1.4 9,16~1.6,0:1",
        );
    });
    c.with(at(0, 2).turned(bank * 14), |c| {
        c.solid(
            CINNABAR.ink(5),
            "blob -2,-1! 2,-1! 5.4,6~0.6,0.5! 0,7.6 -5.4,6~0.6,0.5!",
        )
        .mark(PAPER.ink(7), "line -6,6:1.4 0,7.4 6,6");
    });
    c.with(at(0, 0).turned(bank * 8), |c| {
        arms(c, bank, arm);
        c.solid(PAPER.ink(7), "sym blob 0,-3.4 3,-2.8! 2,2! 0,2");
        c.flat(GOLD.ink(5), "box -2,2 2,2");
    });
    c.with(at(bank, -6), head);
    c.outline(0);
}

/// Held forward, with a charm in the hand.
fn arm(c: &mut Canvas) {
    c.solid(PAPER.ink(7), "line 0,0:2.4 3.4,0.4:2.6 5,-2.4:2");
    c.flat(MOSS.ink(7), "box 5,-7 6,-4");
}

fn head(c: &mut Canvas) {
    c.flat(SKIN.ink(6), "oval 0,0.8 3.6,1.6");
    c.solid(INK.ink(4), "oval 0,-0.4 3,2.9; both oval 3.2,-3.4 1.8")
        .shade(2, "line -2,0 -1,-1.4 1,-1.4");
    c.flat(CINNABAR.ink(6), "both line 1.8,-2.6 3,-1.6");
}

fn charm(c: &mut Canvas, size: i32) {
    c.with(at(0, 0).turned(c.climb(4) * 45).sized(size), |c| {
        c.flat(MOSS.ink(6), "poly -1.8,-4.6 1.8,-4.6 1.8,4.6 -1.8,4.6")
            .mark(MOSS.ink(3), "line 0,-3 0,-1; line 0,1 0,3");
    });
}

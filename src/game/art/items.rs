//! The rider's shots, the things to collect, and the Golden Bell.

use handset::lcd::Ink;
use handset::lcd::bake::{Canvas, at};

use super::animation::Drawing;
use super::palette::{CINNABAR, GOLD, JADE, SKIN};

/// Shots are green, long and without a rim or a white core, as no bullet is.
pub(super) const SHOT: Drawing = Drawing {
    reach: 10,
    poses: 1,
    hold: 1,
    draw: |c| {
        c.flat(JADE.ink(5), "sym poly 0,-8 1.7,-4 0.4,9")
            .mark(JADE.ink(7), "line 0,-7 0,1")
            .fade(JADE.ink(3), -2, 9);
    },
};

pub(super) const HEAVY_SHOT: Drawing = Drawing {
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
};

pub(super) const COIN: Drawing = Drawing {
    reach: 6,
    poses: 6,
    hold: 3,
    draw: coin,
};

pub(super) const PEACH: Drawing = Drawing {
    reach: 9,
    poses: 4,
    hold: 5,
    draw: |c| c.with(at(0, 0).turned(c.swing(12)), peach),
};

pub(super) const SPARK: Drawing = Drawing {
    reach: 5,
    poses: 2,
    hold: 5,
    draw: |c| {
        c.with(at(0, 0).turned(c.climb(2) * 45), |c| {
            c.flat(JADE.ink(5), "sym poly 0,-5 1.2,-1.2 5,0 1.2,1.2 0,5")
                .mark(JADE.ink(7), "oval 0,0 1.4");
        });
    },
};

pub(super) const BELL: Drawing = Drawing {
    reach: 26,
    poses: 6,
    hold: 3,
    draw: bell,
};

fn coin(c: &mut Canvas) {
    let width = [100, 86, 55, 24, 55, 86][c.climb(6) as usize];
    c.with(at(0, 0).stretched(width, 100), |c| {
        c.solid(GOLD.ink(5), "oval 0,0 4.7");
        if c.shows(8) {
            c.shade(-1, "oval 0,0 3.6").shade(1, "oval 0.5,0.5 3.1");
        }
        c.shade(2, "line -3.4,-1.6 -1.6,-3.4");
        if width > 50 {
            c.flat(GOLD.ink(0), "poly -1.3,-1.3 1.3,-1.3 1.3,1.3 -1.3,1.3");
        }
    });
    c.outline(0);
}

/// A peach of immortality.
fn peach(c: &mut Canvas) {
    c.solid(
        SKIN.ink(6),
        "blob 1,-6.4! 4.6,-2 4.4,2.6 0,4.6 -4.4,2.6 -4.2,-2",
    )
    .mark(CINNABAR.ink(7), "oval 1,-3 5.5,4.2")
    .mark(CINNABAR.ink(6), "oval 1.4,-5 4.4,3.6")
    .shade(-1, "line 1,-5 1.8,-1 0.6,3");
    c.solid(JADE.ink(5), "both blob 0,4.4! 3.4,2.6 7.2,3.6! 3.6,6.2");
    c.outline(0);
}

/// A temple bell of light, drawn mostly in line so that the rider and bullets show through it.
fn bell(c: &mut Canvas) {
    const HOLLOW: &str = "sym blob 0,-18.4 9,-16.4 13.4,-8 14.6,5 17.4,13! 10,16 0,17";
    c.flat(GOLD.ink(5), "line -3.4,-20:2 -2.6,-23.4 2.6,-23.4 3.4,-20");
    c.solid(
        GOLD.ink(6),
        "sym blob 0,-20.4 10.4,-18 15.2,-8.6 16.4,4.6 20.4,14.4! 11,18.8 0,20",
    )
    .mark(GOLD.ink(5), HOLLOW)
    .gauze(HOLLOW)
    .mark(Ink::CLEAR, "sym blob 0,-13 10,-13.6! 12.6,-3 13,9! 0,12")
    .mark(
        GOLD.ink(6),
        "line -12,-14 0,-12.4 12,-14; line -16,8.6 0,12 16,8.6",
    )
    .mark(
        GOLD.ink(7),
        "both oval 4,-16 0.9; both oval 5,14.4 0.9; both oval 12,13 0.9",
    );
    c.with(at(c.climb(48) - 22, 0), |c| {
        c.shade(2, "poly 3,-24 8,-24 -3,22 -8,22");
    });
}

//! Things that any place may show. Each stands on its 0,0.

use crate::game::art::palette::{LACQUER, NIGHT, OCHRE, PINE, RIVER};
use crate::lcd::Ramp;
use crate::lcd::bake::{Canvas, at};

/// A small, distant conifer.
pub(super) fn fir(c: &mut Canvas) {
    c.flat(
        PINE.ink(1),
        "sym poly 0,-9 1.8,-5 0.8,-5 2.8,-2 1.2,-2 3.4,1 0,1",
    )
    .shade(2, "poly 0,-9 -0.4,0 -4,0");
}

/// An old pine that leans to the right, 34 high.
pub(super) fn pine(c: &mut Canvas) {
    c.solid(
        OCHRE.ink(3),
        "line 0,0:4.4 4,-8 2,-16 8,-27:1.6; line 4,-9:2 12,-12 19,-12:1; line 2,-17:2 -5,-20:1",
    );
    for (x, y, size) in [(19, -14, 90), (-6, -22, 80), (13, -23, 75), (7, -29, 100)] {
        c.with(at(x, y).sized(size), |c| {
            c.solid(
                PINE.ink(3),
                "sym blob 0,-4.4 4,-3.4 6,-1.6! 8.6,-1 11,2! 5,2.4 0,2",
            )
            .shade(2, "line -8,-0.4 -5.4,-1.6! -3,-3.4 2,-3.8")
            .shade(-1, "both line 2,0 3,2; both line 5.4,0 7,2");
        });
    }
}

/// A curling cloud, 64 wide.
pub(super) fn cloud(c: &mut Canvas, ramp: Ramp) {
    c.flat(
        ramp.ink(4),
        "line -32,3:1 -14,2:6 12,3:7 32,0:1; line -8,8:1 8,8:3 24,8:1",
    );
    for (x, y, size) in [(-2, -4, 115), (-13, 0, 80), (10, -1, 90), (-3, 2, 75)] {
        c.with(at(x, y).sized(size), |c| {
            c.flat(ramp.ink(6), "oval 0,0 8,5.4")
                .mark(ramp.ink(5), "oval 0.6,1 8,5.2")
                .mark(
                    ramp.ink(4),
                    "oval 1,6 9,3; line -4,2 -3,-1.4 1.4,-1.8 3,1 0,1.4",
                );
        });
    }
}

/// One storey of a temple under a snowy roof, 48 wide and 20 high.
pub(super) fn storey(c: &mut Canvas) {
    c.flat(LACQUER.ink(2), "box -16,-10 16,0")
        .mark(OCHRE.ink(7), "box -2,-6 2,-1; both box 8,-6 11,-3")
        .mark(
            LACQUER.ink(5),
            "both line 5,-10:1.8 5,0; both line 15,-10:1.8 15,0",
        )
        .mark(LACQUER.ink(4), "box -16,0 16,0");
    c.solid(
        RIVER.ink(4),
        "sym blob 0,-19 11,-19! 16,-14 25,-13.4! 19,-9 0,-8.6",
    );
    if c.shows(14) {
        c.shade(
            -2,
            "line 0,-18 0,-9; both line 3,-18 4,-9; both line 6,-18 8,-9",
        )
        .shade(-2, "both line 9,-18 12,-9; both line 12,-16 16,-9");
    }
    c.mark(
        NIGHT.ink(6),
        "sym blob 0,-20 12,-20! 24,-14! 15,-13 10,-15.4 5,-14.4 0,-15.6",
    )
    .mark(
        OCHRE.ink(6),
        "line -25,-13.4 -19,-9.6 0,-9 19,-9.6 25,-13.4",
    );
}

/// The ridge and finials for the top of a [`storey`].
pub(super) fn ridge(c: &mut Canvas) {
    c.flat(
        OCHRE.ink(7),
        "line -11,-19.4:1.4 11,-19.4; both line 11,-19:2 12.6,-22 10.6,-23.4:1; oval 0,-21 1.6",
    );
}

/// A tower of four storeys, 54 high.
pub(super) fn pagoda(c: &mut Canvas) {
    for (y, width) in [(0, 68), (-11, 59), (-22, 50), (-33, 41)] {
        c.with(at(0, y).stretched(width, 74), storey);
    }
    c.flat(OCHRE.ink(7), "line 0,-47:2.4 0,-55:1; oval 0,-50 2,0.6");
}

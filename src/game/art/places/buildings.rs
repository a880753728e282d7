//! Halls and towers that any place may show. Each stands on its 0,0.

use handset::lcd::Ink;
use handset::lcd::bake::{Canvas, at};

use crate::art::palette::{LACQUER, NIGHT, OCHRE, RIVER};

/// A tiled roof with upswept eaves, 50 wide, that covers from 9 to 19 above 0,0.
pub(super) fn roof(c: &mut Canvas, tiles: Ink) {
    c.solid(
        tiles,
        "sym blob 0,-19 11,-19! 16,-14 25,-13.4! 19,-9 0,-8.6",
    );
    if c.shows(14) {
        c.shade(
            -2,
            "line 0,-18 0,-9; both line 3,-18 4,-9; both line 6,-18 8,-9; \
             both line 9,-18 12,-9; both line 12,-16 16,-9",
        );
    }
    c.mark(
        OCHRE.ink(6),
        "line -25,-13.4 -19,-9.6 0,-9 19,-9.6 25,-13.4",
    );
}

/// The ridge and finials for the top of a [`roof`].
pub(crate) fn ridge(c: &mut Canvas) {
    c.flat(
        OCHRE.ink(7),
        "line -11,-19.4:1.4 11,-19.4; both line 11,-19:2 12.6,-22 10.6,-23.4:1; oval 0,-21 1.6",
    );
}

/// One storey of a temple under its [`roof`].
pub(crate) fn storey(c: &mut Canvas) {
    c.flat(LACQUER.ink(2), "box -16,-10 16,0")
        .mark(OCHRE.ink(7), "box -2,-6 2,-1; both box 8,-6 11,-3")
        .mark(
            LACQUER.ink(5),
            "both line 5,-10:1.8 5,0; both line 15,-10:1.8 15,0",
        )
        .mark(LACQUER.ink(4), "box -16,0 16,0");
    roof(c, RIVER.ink(4));
}

pub(super) fn snowy_storey(c: &mut Canvas) {
    storey(c);
    c.mark(
        NIGHT.ink(7),
        "sym blob 0,-20 12,-20! 24,-14! 15,-13 10,-15.4 5,-14.4 0,-15.6",
    );
}

/// A tower of four storeys, 54 high.
pub(crate) fn pagoda(c: &mut Canvas, storey: fn(&mut Canvas)) {
    for (y, width) in [(0, 68), (-11, 59), (-22, 50), (-33, 41)] {
        c.with(at(0, y).stretched(width, 74), storey);
    }
    c.flat(OCHRE.ink(7), "line 0,-47:2.4 0,-55:1; oval 0,-50 2,0.6");
}

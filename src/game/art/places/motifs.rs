//! Rocks, trees and weather that any place may show. Each stands on its 0,0.

use handset::lcd::bake::{Canvas, at};
use handset::lcd::{Ink, Ramp};

use crate::art::palette::{AZURITE, OCHRE, PINE};

/// x, y, and a size in percent. A negative size swaps left and right.
pub(crate) type Site = (i16, i16, i16);

/// Draws the same thing at each of `spots`, from back to front.
#[inline(never)] // Unrolled at every call, it would swell the download.
pub(crate) fn scatter(c: &mut Canvas, spots: &[Site], draw: &dyn Fn(&mut Canvas)) {
    for &(x, y, size) in spots {
        let size = i32::from(size);
        c.with(at(x.into(), y.into()).stretched(size, size.abs()), draw);
    }
}

/// The back of a landmark, which runs from one ink overhead to another at the horizon.
pub(super) fn sky(c: &mut Canvas, zenith: Ink, horizon: Ink) {
    c.flat(zenith, "box -92,-50 92,42").fade(horizon, -48, 8);
}

/// The mist at a landmark's foot, which hides where it meets the moving ground.
pub(super) fn mist_bank(c: &mut Canvas, ink: Ink) {
    c.flat(
        ink.lightened(-1),
        "blob -94,34! -60,38 -30,41 10,42 50,38 94,32! 94,52! 74,51 54,46 30,49 4,45 -24,47 \
         -48,52 -72,51 -94,53!",
    );
    scatter(c, &[(-34, 50, 70), (56, 50, -80), (6, 46, 60)], &|c| {
        mist(c, ink.lightened(-1))
    });
    let billows = [
        (-86, 36, 130),
        (86, 35, -120),
        (-62, 41, 95),
        (64, 42, -85),
        (-40, 44, 70),
        (43, 44, -60),
        (-22, 44, 45),
        (-78, 46, 90),
        (-55, 49, 60),
        (82, 46, -90),
    ];
    scatter(c, &billows, &|c| curl(c, ink));
}

/// A ribbon of mist that doubles back on itself, 80 wide.
pub(crate) fn mist(c: &mut Canvas, ink: Ink) {
    const RIBBON: &str = "line -40,-3:1 -20,-4:3 2,-4:3.4 8,-2:2 0,0:2.4 -10,1:2 -4,4:3.4 18,4:3 \
                          42,3:1; line 14,-1:1 24,-1:2 34,-1:1; line -32,3:1 -24,3:2 -17,3:1";
    c.flat(ink.lightened(1), RIBBON);
    c.with(at(0, 1), |c| {
        c.flat(ink, RIBBON);
    });
}

/// A far range in one ink, 184 wide, whose foot is lost in `haze`.
pub(crate) fn far_hills(c: &mut Canvas, ink: Ink, haze: Ink) {
    c.flat(
        ink,
        "blob -94,8! -86,-4 -79,2! -72,-16 -65,-15 -59,4! -53,0 -46,12! -37,-2 -31,1! -24,-10 \
         -18,-6 -11,12! 0,6 8,13! 18,-3 25,-4 32,10! 41,4 46,7! 53,-14 60,-17 67,2! 74,-5 82,6! \
         94,0! 94,40! -94,40!",
    )
    .fade(haze, 8, 40);
}

/// One fold of rock, 34 wide and 50 high: azurite at the top, and malachite below.
pub(crate) fn fold(c: &mut Canvas, lift: i32, haze: Ink) {
    c.flat(
        AZURITE.ink(lift + 5),
        "blob -18,0! -15,-14 -12,-18! -11,-31 -8,-35! -7,-45 -2,-50 4,-48 7,-39! 10,-36 12,-23! \
         15,-19 18,0!",
    )
    .fade(PINE.ink(lift + 4), -38, -20)
    .shade(
        1,
        "line -14,-13 -11,-17! -9.6,-30:2.4 -6.6,-34! -5.6,-44:3 -1,-48:1",
    )
    .shade(
        -1,
        "blob 2,-50! 1,-40 4,-33! 3,-24 7,-16! 7,0! 22,0! 14,-40",
    )
    .shade(
        -1,
        "line -7,-35 -5,-28! -7,-17; line -11,-18 -9,-11! -11,-3; line 7,-39 7,-30! 9,-22; \
         line 12,-23 11,-14! 13,-4; line -1,-24 0,-14! -2,-6",
    )
    .fade(haze, -13, 0);
    c.flat(
        AZURITE.ink(lift + 2),
        "line -16,-9 -15,-14 -12,-18! -11,-31 -8,-35! -7,-45 -2,-50 4,-48 7,-39! 10,-36 12,-23! \
         15,-19 17,-9",
    )
    .shade(-1, "box 0,-52 20,-14");
}

/// A mountain of many folds, 70 wide and 68 high, `lift` levels lighter than normal.
pub(crate) fn mountain(c: &mut Canvas, lift: i32, haze: Ink) {
    let folds = [
        (0, -6, 124),
        (-15, -4, 92),
        (17, -3, 80),
        (3, 0, 70),
        (-25, 0, 52),
        (27, 1, 42),
    ];
    scatter(c, &folds, &|c| fold(c, lift, haze));
    scatter(
        c,
        &[
            (-17, -47, 55),
            (-20, -44, 45),
            (18, -41, 55),
            (-26, -24, 60),
        ],
        &fir,
    );
}

/// A small, distant conifer.
pub(crate) fn fir(c: &mut Canvas) {
    c.flat(
        PINE.ink(1),
        "sym poly 0,-9 1.8,-5 0.8,-5 2.8,-2 1.2,-2 3.4,1 0,1",
    )
    .shade(2, "poly 0,-9 -0.4,0 -4,0");
}

/// An old pine that leans to the right, 34 high.
pub(crate) fn pine(c: &mut Canvas) {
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

/// A broadleaf tree, 24 wide and 24 high.
pub(super) fn tree(c: &mut Canvas, leaves: Ink) {
    c.flat(
        OCHRE.ink(1),
        "line 0,0:3 1,-6:2 -2,-12; line 1,-6:1.6 6,-11",
    );
    let boughs = [(1, -19, 100), (-6, -14, 90), (7, -13, 85), (0, -11, 75)];
    scatter(c, &boughs, &|c| {
        c.solid(
            leaves,
            "sym blob 0,-5 3,-3.6! 6,-2.6 6,0! 7,2.6 3,3.4! 0,4.4",
        )
        .shade(1, "line -4,-1 -2,-2; line 0,-3 1,-3; line -1,1 1,0");
    });
}

/// One curl of cloud, 26 wide, with its middle at 0,0.
pub(crate) fn curl(c: &mut Canvas, ink: Ink) {
    const LOBES: &str = "oval 0,0 10,8; oval -9,4 6,4.6; oval 9,4 6,4.6";
    c.flat(ink.lightened(2), LOBES);
    c.with(at(1, 1), |c| {
        c.flat(ink, LOBES)
            .shade(-1, "blob -16,7! -6,6 2,7 9,2! 16,2! 16,10! -16,10!")
            .mark(
                ink.lightened(-1),
                "line 8,3 6,-2:1.6 0,-4:1.8 -5,-1 -3,3.4 1.4,3 1,0:1",
            );
    });
}

/// A curling cloud with a long tail, 64 wide.
pub(crate) fn cloud(c: &mut Canvas, ramp: Ramp) {
    c.flat(
        ramp.ink(4),
        "line -32,4:1 -14,4:5 12,5:6 32,2:1; line -8,9:1 8,9:3 24,9:1",
    )
    .shade(1, "line -32,4 -14,2 12,2 32,2");
    let curls = [(-1, -4, 90), (-13, 1, 60), (11, 1, 68)];
    scatter(c, &curls, &|c| curl(c, ramp.ink(5)));
}

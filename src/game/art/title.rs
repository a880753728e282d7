//! The game's name in brush strokes, and the view behind the title, the menus and the ending.

use cldc::{Fixed, Frames};
use handset::lcd::bake::{Canvas, at};
use handset::lcd::{Framebuffer, Ink, Point, Scale, Sprite};

use super::backdrop::picture;
use super::palette::{AZURITE, CINNABAR, GOLD, INK, NIGHT, PAPER, PLUM, SKIN, STORM};
use super::places::buildings::{pagoda, ridge, storey};
use super::places::motifs::{cloud, curl, far_hills, fold, mist, mountain, pine, scatter};

/// 昆仑 in gold, about 120 by 58 world pixels.
#[derive(Clone)]
pub(crate) struct Logotype(Sprite);

impl Logotype {
    pub fn bake(scale: Scale) -> Self {
        Self(picture(scale, 64, logotype))
    }

    /// Placed by its centre.
    pub fn sprite(&self) -> &Sprite {
        &self.0
    }
}

/// 日, the top of 昆. Each shape is one stroke, in the order that a brush writes them.
const SUN: &str = "blob -19,-25! -13,-24.6 -10.6,-21! -9.2,-10 -9,-3! -12,-1.6! -14.6,-7 \
                   -15.8,-19; \
                   blob -13,-24! 0,-25.6 11,-28! 18.6,-23.6! 16.6,-20 15,-9 12,-1.6! 8,-5! \
                   9.4,-12 9.6,-22.4! 0,-21.8 -12,-20.4!; \
                   blob -11,-15.6! 4,-17.6! 10,-16.4! 10,-13.8! -11,-12.2!; \
                   poly -11,-8 10,-9.2 11,-5.2 -11,-4.4";
/// The left half of 比, the bottom of 昆.
const HOOK: &str = "blob -16,9.4! -6,6.4! -2.4,9.6! -7,12 -16,13.6!; \
                    blob -23,1! -17,1 -14,4! -14.6,12 -14.6,19.4! -1,15.6! -11,23 -18,28! \
                    -23.4,23.6! -20.4,20! -20.4,8";
/// 匕, which is both the right half of 比 and the bottom of 仑.
const LADLE: &str = "blob 16,0! 23,5! 14,10.4 5,14! 5,10.6! 12,5.6; \
                     blob -1.4,0! 4,0 7.4,3! 6.4,11 7,18.6 11,20.6 19,19.6! 23.6,10! 25,19 \
                     27,23.6! 20,26.8 8,26.8 1.6,23 0.4,12 0.6,4";
/// 人, the top of 仑.
const PERSON: &str = "blob -3,-29! 3,-27.6 6.6,-24! 0,-14.6 -11,-3.6 -20,2 -29,4.6! -18,-3.6 \
                      -8,-14.6 -3.4,-23; \
                      blob 1,-23.6! 10,-14.6 20,-8.6 34,-4.6! 27,-1 18,0.4! 9,-8.4 -1,-19.6!";

fn logotype(c: &mut Canvas) {
    let parts = [
        (at(-35, -2).stretched(90, 94), SUN),
        (at(-37, 2).stretched(100, 92), HOOK),
        (at(-35, 2).stretched(100, 92), LADLE),
        (at(20, -1).stretched(100, 95), PERSON),
        (at(8, 2).stretched(100, 92), LADLE),
    ];
    for (place, strokes) in parts {
        c.with(at(1, 1), |c| {
            c.with(place, |c| {
                c.flat(GOLD.ink(1), strokes);
            });
        });
        c.with(place, |c| {
            c.solid(GOLD.ink(5), strokes)
                .shade(1, "box -32,-30 36,-9")
                .shade(-1, "box -32,21 36,30");
        });
    }
    c.with(at(51, 19), seal);
    c.outline(0);
}

/// 山, a mountain, cut in cinnabar.
fn seal(c: &mut Canvas) {
    c.flat(CINNABAR.ink(4), "box -6,-7 6,7").mark(
        PAPER.ink(6),
        "line 0,-4 0,4; both line 4,-1 4,4; line -4,4 4,4",
    );
}

/// Five peaks, each higher than the last, about 110 by 50 world pixels and placed by their foot.
pub(crate) fn bake_climb(scale: Scale) -> Sprite {
    picture(scale, 60, |c| {
        let peaks = [
            (44, 0, 84),
            (23, 0, 72),
            (3, 0, 58),
            (-14, 0, 46),
            (-28, 0, 34),
        ];
        scatter(c, &peaks, &|c| {
            c.with(at(0, 0).stretched(115, 100), |c| fold(c, 1, INK.ink(1)))
        });
        c.with(at(43, -40).sized(40), storey);
        scatter(c, &[(34, -12, 60), (-8, -5, -55)], &|c| {
            mist(c, NIGHT.ink(6))
        });
    })
}

/// The view is a square that goes this far each way from 0,0, and a screen shows its middle.
const VIEW_REACH: i32 = 100;
/// The menus look this much further down, which lifts the temple clear of their plaques.
const TILT: i32 = 32;

/// For each band of mist: its height in the view, where it starts, and the frames that it takes to
/// drift a world pixel.
const DRIFTS: [(i32, i32, Frames); 3] = [(34, 90, 7), (54, 220, 4), (72, 120, 3)];
const MIST_REACH: i32 = 44;

/// Which way of seeing the landscape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LandscapeVariant {
    /// With sky enough for the logotype.
    Title,
    Menu,
    Dawn,
}

/// Kunlun seen from afar, baked for one screen.
#[derive(Clone)]
pub(crate) struct Landscape {
    view: Sprite,
    mist: Sprite,
    scale: Scale,
}

impl Landscape {
    pub fn bake(width: u16, height: u16) -> Self {
        let scale = Scale(Fixed::from_ratio(width.max(height).into(), 2 * VIEW_REACH));
        Self {
            view: picture(scale, VIEW_REACH + TILT, view),
            mist: picture(scale, MIST_REACH, |c| mist(c, NIGHT.ink(6))),
            scale,
        }
    }

    /// Covers the whole screen.
    pub fn paint(&self, screen: &mut Framebuffer, variant: LandscapeVariant, clock: Frames) {
        let tilt = if variant == LandscapeVariant::Title {
            0
        } else {
            TILT
        };
        let pixels = |length| self.scale.length(Fixed::from_int(length));
        let area = screen.area();
        let middle = Point::new(area.width / 2, area.height / 2 - pixels(tilt));
        screen.blit(&self.view, middle);
        let edge = pixels(VIEW_REACH + MIST_REACH);
        for (y, start, pace) in DRIFTS {
            let drifted = i64::from(clock) * self.scale.0.wide() / i64::from(pace);
            let drifted = (drifted >> Fixed::FRACTION_BITS) + i64::from(pixels(start));
            let x = (drifted % i64::from(2 * edge)) as i32 - edge;
            screen.blit(&self.mist, middle + Point::new(x, pixels(y)));
        }
        if variant == LandscapeVariant::Dawn {
            screen.recolor(area, |_, ink| match ink.ramp() {
                AZURITE => DAWN[ink.level() as usize],
                NIGHT => SKIN.ink(ink.level() - 1),
                PAPER => GOLD.ink(ink.level() + 2),
                _ => ink,
            });
        }
    }
}

const HAZE: Ink = AZURITE.ink(6);
/// What each level of the night sky and its hills turns to.
const DAWN: [Ink; 8] = [
    AZURITE.ink(2),
    AZURITE.ink(3),
    STORM.ink(4),
    PLUM.ink(3),
    PLUM.ink(4),
    PLUM.ink(5),
    SKIN.ink(4),
    SKIN.ink(5),
];

fn view(c: &mut Canvas) {
    c.flat(AZURITE.ink(0), "box -104,-104 104,104")
        .fade(AZURITE.ink(7), -104, 30);
    c.with(at(30, -7).turned(6), moon);
    scatter(c, &[(-66, -26, 90), (82, -34, -70)], &|c| cloud(c, AZURITE));
    scatter(c, &[(-16, -12, 100), (-30, -16, 80), (-40, -9, 65)], &crane);
    c.with(at(-96, 12), |c| far_hills(c, AZURITE.ink(5), HAZE));
    c.with(at(92, 16).stretched(-100, 80), |c| {
        far_hills(c, AZURITE.ink(5), HAZE)
    });
    c.with(at(0, 30).sized(115), |c| far_hills(c, AZURITE.ink(4), HAZE));
    scatter(c, &[(-50, 62, 92), (92, 66, -80)], &|c| {
        mountain(c, -1, HAZE)
    });
    cloud_sea(c, 58, NIGHT.ink(5));
    c.with(at(32, 8), summit);
    cloud_sea(c, 84, NIGHT.ink(6));
    cloud_sea(c, 98, NIGHT.ink(5));
    cloud_sea(c, 118, NIGHT.ink(4));
    c.with(at(-79, 42).sized(130), pine);
    scatter(c, &[(-84, 136, 160), (90, 136, 125)], &|c| {
        mountain(c, -2, NIGHT.ink(0))
    });
}

fn moon(c: &mut Canvas) {
    c.flat(AZURITE.ink(6), "oval 0,0 37")
        .shade(1, "oval 0,0 33");
    c.flat(PAPER.ink(6), "oval 0,0 30").shade(
        -1,
        "blob -22,-8 -14,-20 -5,-17 -10,-10 -15,-1; oval 8,-20 6,3; oval 22,2 4,7; oval -22,9 3",
    );
}

fn crane(c: &mut Canvas) {
    c.flat(
        PAPER.ink(5),
        "line -7,1:1 -1,0:2 6,-1.4:1; poly 1,0 -1,-4 -6,-6 -3,0; poly 1,0 -3,4 -2,0",
    );
}

fn cloud_sea(c: &mut Canvas, y: i32, ink: Ink) {
    c.with(at(0, y), |c| {
        c.flat(ink.lightened(-1), "box -104,-1 104,40");
    });
    for billow in -5..=5_i32 {
        let rise = (billow * 5 + y).rem_euclid(7);
        c.with(
            at(billow * 21 + y % 9, y - rise).sized(90 + rise * 6),
            |c| curl(c, ink),
        );
    }
}

/// The temple on its mountain, with 0,0 at the door.
fn summit(c: &mut Canvas) {
    scatter(c, &[(-14, 68, 138), (17, 68, 136), (2, 68, 140)], &|c| {
        fold(c, -1, HAZE)
    });
    let shoulders = [
        (-27, 76, 108),
        (30, 76, 100),
        (-42, 80, 70),
        (44, 80, 64),
        (10, 80, 104),
        (-12, 82, 78),
    ];
    scatter(c, &shoulders, &|c| fold(c, 0, HAZE));
    c.with(at(-17, 0).stretched(-50, 50), pine);
    c.with(at(14, 0).sized(58), |c| pagoda(c, storey));
    c.with(at(-4, 0).sized(68), storey);
    c.with(at(-4, -11).sized(52), |c| {
        storey(c);
        ridge(c);
    });
    c.solid(
        INK.ink(5),
        "poly -20,-0.6 24,-0.6 22,4 -18,4; poly -7,3 -1,3 1,13 -9,13",
    )
    .shade(-1, "line -9,5 1,5; line -9,8 1,8; line -9,11 1,11");
}

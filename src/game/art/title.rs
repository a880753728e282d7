//! The game's name in brush strokes, and the view behind the title, the menus and the ending.

use super::backdrop::picture;
use super::palette::{AZURE, AZURITE, CINNABAR, GOLD, INK, NIGHT, PAPER};
use super::places::buildings::{pagoda, ridge, storey};
use super::places::motifs::{cloud, far_hills, mist, mountain, pine, scatter};
use crate::cldc::{Fixed, Frames};
use crate::lcd::bake::{Canvas, at};
use crate::lcd::{Framebuffer, Ink, Point, Scale, Sprite};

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

/// 昆, which is 日 over 比, in the order that a brush writes it.
const KUN: &str = "line -15,-24:5.4 -13.4,-15:4.4 -12,-5:3.4; \
                   line -13,-23:3 0,-24:3 12,-25.4:4! 14.6,-23:6! 13.4,-14:5 11.6,-5:4.4; \
                   line -12,-14.4:2.6 0,-15:2.8 11,-15.6:2.4; \
                   line -12,-6.4:3 11,-7.4:3; \
                   line -16,11:3.2 -5,9:4; \
                   line -18,2:5.6 -17.4,12:4.4 -18,24:5.4! -3,18:1; \
                   line 19,3:5.2 13,8:3.8 5,12:1.4; \
                   line 3,1:5.6 2.6,12:4.2 4,21.4 12,24.4:5 22,23:6! 23.6,13:1";

/// 仑, which is 人 over 匕.
const LUN: &str = "line 1,-25:6.4 -5,-15:5.4 -15,-4:4.2 -28,4:1; \
                   line 0,-21:2.4 9,-11:4.4 19,-3.6:7.4 31,-1:1; \
                   line 9,1:5.4 2,7:3.8 -8,11.6:1.4; \
                   line -10,0:5.6 -10.4,11:4.4 -8.6,21 1,24.4:5 14,23:6! 15.6,12:1";

fn logotype(c: &mut Canvas) {
    for (x, strokes) in [(-37, KUN), (19, LUN)] {
        c.with(at(x + 1, 1), |c| {
            c.flat(GOLD.ink(1), strokes);
        });
        c.with(at(x, 0), |c| {
            c.solid(GOLD.ink(5), strokes).shade(1, "box -32,-30 32,-2");
        });
    }
    c.with(at(51, 18), seal);
    c.outline(0);
}

/// 山, a mountain, cut in cinnabar.
fn seal(c: &mut Canvas) {
    c.flat(CINNABAR.ink(4), "box -6,-7 6,7").mark(
        PAPER.ink(6),
        "line 0,-4 0,4; both line 4,-1 4,4; line -4,4 4,4",
    );
}

/// The view is a square that goes this far each way from 0,0, and a screen shows its middle.
const VIEW_REACH: i32 = 100;

/// For each band of mist: its height in the view, where it starts, and the frames that it takes to
/// drift a world pixel.
const DRIFTS: [(i32, i32, Frames); 3] = [(8, 90, 7), (44, 220, 4), (78, 120, 3)];
const MIST_REACH: i32 = 44;

/// Kunlun seen from afar, baked for one screen.
#[derive(Clone)]
pub(crate) struct Vista {
    view: Sprite,
    mist: Sprite,
    scale: Scale,
}

impl Vista {
    pub fn bake(width: u16, height: u16) -> Self {
        let scale = Scale(Fixed::from_ratio(width.max(height).into(), 2 * VIEW_REACH));
        Self {
            view: picture(scale, VIEW_REACH, view),
            mist: picture(scale, MIST_REACH, |c| mist(c, AZURITE.ink(6))),
            scale,
        }
    }

    /// Covers the whole screen.
    pub fn paint(&self, screen: &mut Framebuffer, clock: Frames) {
        let area = screen.area();
        let middle = Point::new(area.width / 2, area.height / 2);
        let pixels = |length| self.scale.length(Fixed::from_int(length));
        screen.blit(&self.view, middle);
        let edge = pixels(VIEW_REACH + MIST_REACH);
        for (y, start, pace) in DRIFTS {
            let drifted = i64::from(clock) * self.scale.0.wide() / i64::from(pace);
            let drifted = (drifted >> Fixed::FRACTION_BITS) + i64::from(pixels(start));
            let x = (drifted % i64::from(2 * edge)) as i32 - edge;
            screen.blit(&self.mist, middle + Point::new(x, pixels(y)));
        }
    }
}

const HAZE: Ink = AZURITE.ink(5);

fn view(c: &mut Canvas) {
    c.flat(AZURITE.ink(0), "box -104,-104 104,104")
        .fade(HAZE, -104, 10);
    c.with(at(36, -14), moon);
    scatter(
        c,
        &[(-66, -32, 100), (84, -46, -80), (-50, -84, -70)],
        &|c| cloud(c, AZURITE),
    );
    c.with(at(0, 2).sized(112), |c| far_hills(c, AZURITE.ink(3), HAZE));
    scatter(c, &[(-62, 42, 90), (-18, 46, 70), (88, 48, 85)], &|c| {
        mountain(c, 0, HAZE)
    });
    c.with(at(36, 74).stretched(150, 112), |c| mountain(c, 1, HAZE));
    c.with(at(35, 2), temple);
    c.with(at(0, 76).stretched(-112, 100), |c| {
        far_hills(c, AZURITE.ink(3), AZURITE.ink(4))
    });
    scatter(
        c,
        &[(-76, 106, 135), (-10, 114, 70), (82, 112, 105)],
        &|c| mountain(c, 0, NIGHT.ink(1)),
    );
    c.with(at(-78, 26).sized(110), pine);
}

fn moon(c: &mut Canvas) {
    c.flat(AZURE.ink(3), "oval 0,0 31");
    c.flat(PAPER.ink(5), "oval 0,0 28").mark(
        PAPER.ink(4),
        "blob -18,-10 -10,-18 -3,-14 -8,-8 -12,-2; oval 12,-12 6,4; oval 18,4 4,6; oval -16,10 3",
    );
}

fn temple(c: &mut Canvas) {
    c.with(at(16, 0).sized(62), |c| pagoda(c, storey));
    c.with(at(-4, 0).sized(80), storey);
    c.with(at(-4, -13).sized(60), |c| {
        storey(c);
        ridge(c);
    });
    c.solid(INK.ink(5), "poly -24,1 28,1 25,6 -21,6");
}

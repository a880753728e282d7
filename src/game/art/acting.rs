//! How a boss acts: its poses, its portrait, and its own ways of coming and going.

use cldc::{Angle, Fixed, Frames, Q14, Vec2, footprint, sin};
use handset::Detail;
use handset::lcd::bake::{Canvas, at};
use handset::lcd::{Ink, Ramp, Sprite};

use super::palette::GOLD;
use super::portraits;
use super::{Baker, Figure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pose {
    Idle,
    WindUp,
    Cast,
    Wounded,
}

impl Pose {
    /// One of four values, in the order of the poses.
    pub(super) fn pick(self, values: [i8; 4]) -> i32 {
        values[self as usize].into()
    }
}

/// What a boss has, beyond an enemy's loop.
#[derive(Clone, Copy)]
pub(crate) struct Acting {
    pub(super) draw: fn(&mut Canvas, Pose),
    /// The x and y of its face, and the size in percent that fills a portrait with it.
    pub(super) face: (i32, i32, i32),
    /// Each is given how far it has gone, from 0 to 100.
    pub entrance: fn(i32) -> Staging,
    pub defeat: fn(i32) -> Staging,
    /// What it sheds as it is beaten. With none, it bursts into flames.
    pub sheds: Option<Ramp>,
}

/// What becomes of a figure's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paint {
    /// Its own, lighter by so many levels.
    Own(i32),
    /// All on one ramp, likewise.
    In(Ramp, i32),
    /// Only a shimmer on what is behind it.
    Ghost,
    Unseen,
}

impl Paint {
    /// An outline stays dark, so that the figure keeps its shape.
    pub fn mix(self, ink: Ink, beneath: Ink) -> Ink {
        match self {
            Self::Ghost => beneath.lightened((ink.level() - 2) / 2),
            Self::Unseen => beneath,
            _ if ink.level() == 0 => ink,
            Self::Own(levels) => ink.lightened(levels),
            Self::In(ramp, levels) => ramp.ink(ink.level() + levels),
        }
    }
}

/// How a boss is shown in one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Staging {
    pub pose: Pose,
    pub offset: Vec2,
    pub paint: Paint,
    /// The percent of it, from its foot up, that is in another paint.
    pub foot: (i32, Paint),
    /// How far to each side its ghostly doubles stand.
    pub doubles: Fixed,
    /// How far its rays have broken out, from 0 to 9.
    pub rays: i32,
}

impl Staging {
    pub const fn of(pose: Pose) -> Self {
        Self {
            pose,
            offset: Vec2::ZERO,
            paint: Paint::Own(0),
            foot: (0, Paint::Unseen),
            doubles: Fixed::ZERO,
            rays: 0,
        }
    }

    /// For a figure with no acting of its own: it comes down as a shadow, and takes on its colours.
    pub fn plain_entrance(percent: i32) -> Self {
        let staging = Self::of(Pose::Idle).moved(0, -to_go(percent));
        staging.painted(Paint::Own((percent / 8 - 10).min(0)))
    }

    /// And light breaks out of it.
    pub fn plain_defeat(percent: i32) -> Self {
        let staging = Self::of(Pose::Wounded).painted(Paint::Own(percent / 20));
        staging.shining(percent)
    }

    pub fn painted(self, paint: Paint) -> Self {
        Self { paint, ..self }
    }

    pub(super) fn moved(self, x: i32, y: i32) -> Self {
        let offset = self.offset + Vec2::from_ints(x, y);
        Self { offset, ..self }
    }

    pub(super) fn with_foot(self, percent: i32, paint: Paint) -> Self {
        let foot = (percent.clamp(0, 100), paint);
        Self { foot, ..self }
    }

    /// So many percent of it under water, for a figure `height` tall.
    pub(super) fn sunk(self, percent: i32, height: i32) -> Self {
        let lowered = self.moved(0, percent * height / 100);
        lowered.with_foot(percent, Paint::Ghost)
    }

    pub(super) fn doubled(self, pixels: i32) -> Self {
        let doubles = Fixed::from_int(pixels);
        Self { doubles, ..self }
    }

    pub(super) fn shining(self, percent: i32) -> Self {
        let rays = percent * 9 / 100;
        Self { rays, ..self }
    }

    /// Over the last third, into gold light and then into nothing.
    pub(super) fn vanishing(self, percent: i32) -> Self {
        match percent {
            ..66 => self,
            66..86 => self.painted(Paint::In(GOLD, 1)),
            _ => self.painted(Paint::Ghost),
        }
    }
}

/// From 100 down to 0, slowing as it arrives.
pub(super) fn to_go(percent: i32) -> i32 {
    (100 - percent).max(0).pow(2) / 100
}

/// From 0 up to 100, gathering speed, once `percent` has passed `from`.
pub(super) fn fleeing(percent: i32, from: i32) -> i32 {
    ((percent - from).max(0) * 100 / (100 - from)).pow(2) / 100
}

/// Swings to `reach` each way, `times` over.
pub(super) fn wave(percent: i32, times: i32, reach: i32) -> i32 {
    sin(Angle::from_turns((percent * times).into(), 100)) * reach / Q14
}

/// A boss's pictures, but for its loop.
#[derive(Clone)]
pub(crate) struct BossArt {
    poses: Option<[Sprite; 3]>,
    pub portrait: Sprite,
}

footprint!(BossArt: poses, portrait);

impl BossArt {
    /// How long before a burst a boss winds up, and how long after it holds its cast.
    pub const WIND_UP: Frames = 12;
    pub const CAST: Frames = 12;

    pub fn bake(figure: Figure, baker: &mut Baker) -> Option<Self> {
        let acting = figure.acting()?;
        let has_poses = baker.detail != Detail::Minimal;
        let bake = |pose| baker.picture(figure.drawing().reach + 8, &|c| (acting.draw)(c, pose));
        Some(Self {
            poses: has_poses.then(|| [Pose::WindUp, Pose::Cast, Pose::Wounded].map(bake)),
            portrait: acting.portrait(baker),
        })
    }

    pub fn sprite(&self, pose: Pose) -> Option<&Sprite> {
        self.poses.as_ref()?.get((pose as usize).checked_sub(1)?)
    }
}

impl Acting {
    /// The same drawing from close by, where its finer details show.
    pub fn portrait(self, baker: &mut Baker) -> Sprite {
        let (x, y, size) = self.face;
        let close_up = at(-x * size / 100, -y * size / 100).sized(size);
        portraits::framed(baker, &|c| c.with(close_up, |c| (self.draw)(c, Pose::Idle)))
    }
}

//! Barrages as data. `docs/barrages.md` describes each field under its name in a file.

use alloc::vec::Vec;
use core::ops::Index;

use cldc::{Angle, Fixed, Footprint, Frames, Vec2, block_of, footprint, named_enum};
use serde::{Deserialize, Serialize};

use super::Look;
use super::bulletml::Script;

/// Everything that one file fires: barrages, or BulletML.
#[derive(Clone, Debug)]
pub struct Pattern {
    #[doc(hidden)]
    pub catalog: Catalog,
    #[doc(hidden)]
    pub barrages: Vec<BarrageId>,
    #[doc(hidden)]
    pub script: Option<ScriptId>,
}

/// A barrage's place in its [`Catalog`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BarrageId(pub(super) u16);

/// A script's place in its [`Catalog`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScriptId(usize);

/// Holds barrages and scripts, so that bullets can refer to theirs and still be plain data.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Catalog {
    barrages: Vec<Barrage>,
    scripts: Vec<Script>,
}

footprint!(Catalog: barrages, scripts);

impl Catalog {
    pub const CAPACITY: usize = 4096;

    /// `None` when the catalog is full.
    pub fn add(&mut self, barrage: Barrage) -> Option<BarrageId> {
        let id = self.barrages.len();
        (id < Self::CAPACITY).then(|| {
            self.barrages.push(barrage);
            BarrageId(id as u16)
        })
    }

    pub fn shrink_to_fit(&mut self) {
        self.barrages.shrink_to_fit();
    }

    pub fn add_script(&mut self, script: Script) -> ScriptId {
        self.scripts.push(script);
        ScriptId(self.scripts.len() - 1)
    }

    pub(super) fn scripts(&self) -> &[Script] {
        &self.scripts
    }
}

impl Index<ScriptId> for Catalog {
    type Output = Script;

    fn index(&self, id: ScriptId) -> &Script {
        &self.scripts[id.0]
    }
}

impl Index<BarrageId> for Catalog {
    type Output = Barrage;

    #[inline]
    fn index(&self, id: BarrageId) -> &Barrage {
        &self.barrages[usize::from(id.0)]
    }
}

/// When, where and what to fire, and how it flies.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Barrage {
    pub timing: Timing,
    pub muzzle: Muzzle,
    pub formation: Formation,
    pub look: Look,
    pub motion: Motion,
    /// Changes of course, in time order.
    pub legs: Vec<Leg>,
    /// How long a bullet waits where it appears, harmless, before it flies.
    pub warning: Frames,
    pub lifetime: Frames,
    pub bounces: u8,
    /// Fired from each bullet, by that bullet's own clock.
    pub children: Vec<BarrageId>,
    /// With one, it fires lasers in place of bullets.
    pub beam: Option<Beam>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Beam {
    pub width: Fixed,
    pub length: Fixed,
}

impl Footprint for Barrage {
    fn bytes(&self) -> usize {
        let body = size_of::<(Timing, Muzzle, Formation, Motion)>();
        body + block_of::<Leg>(self.legs.len()) + block_of::<BarrageId>(self.children.len())
    }
}

/// Volleys come in bursts.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Timing {
    pub delay: Frames,
    pub volleys: u32,
    pub interval: Frames,
    pub bursts: u32,
    /// From the start of one burst to the start of the next.
    pub burst_interval: Frames,
}

/// Which volley of which burst, both counting from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct VolleyIndex {
    pub burst: u32,
    pub volley: u32,
}

impl Timing {
    /// The volley that is due when the barrage has run for `age` frames.
    pub(super) fn volley_at(self, age: Frames) -> Option<VolleyIndex> {
        let clock = age.checked_sub(self.delay)?;
        let burst = (clock / self.burst_interval).min(self.bursts - 1);
        let clock = clock - burst * self.burst_interval;
        let volley = clock / self.interval;
        (clock.is_multiple_of(self.interval) && volley < self.volleys)
            .then_some(VolleyIndex { burst, volley })
    }
}

named_enum! {
    /// What a muzzle's position counts from.
    pub enum Anchor {
        Owner = "owner",
        Field = "field",
        Target = "target",
    }
}

/// Where bullets appear.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Muzzle {
    pub anchor: Anchor,
    pub from: Vec2,
    pub from_offset: Vec2,
    pub from_scatter: Vec2,
    pub row: Vec2,
    /// The row is as written for a volley that goes down, and turns with any other.
    pub row_turns: bool,
    pub radius: Fixed,
}

/// The directions and speeds of a volley's bullets.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Formation {
    pub count: u32,
    /// `None` makes an even ring.
    pub spread: Option<Angle>,
    pub gap: u32,
    /// The first place that is left out, before any sway.
    pub gap_start: u32,
    pub gap_sway: u32,
    pub direction: Angle,
    pub aim: bool,
    pub hold_aim: bool,
    pub direction_offset: Angle,
    pub burst_offset: Angle,
    pub sway: Angle,
    pub sway_period: u32,
    pub scatter: Angle,
    pub speed: Fixed,
    pub speed_offset: Fixed,
    pub speed_scatter: Fixed,
    pub layers: u32,
    pub layer_speed: Fixed,
    pub mirror: bool,
    pub alternate: bool,
}

/// What acts on a bullet in flight.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Motion {
    pub accel: Fixed,
    pub gravity: Fixed,
    pub turn_rate: Angle,
    pub curve: Angle,
}

/// A change of course. What is `None` carries over.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Leg {
    /// Frames since the bullet began to fly.
    pub at: Frames,
    pub aim: bool,
    pub direction: Option<Angle>,
    pub turn: Angle,
    pub speed: Option<Fixed>,
    pub motion: Motion,
    pub look: Look,
}

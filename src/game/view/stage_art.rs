//! One stage's pictures.

use alloc::vec::Vec;

use cldc::{CostOwner, Footprint, Frames, Named};
use handset::lcd::Sprite;
use handset::{Memory, MemoryKind};

use crate::World;
use crate::art::{Animation, Backdrop, Baker, BossArt, Figure, RiderArt, Scenery};
use crate::world::Cast;

/// In pixels visited. A slice takes a desktop about 2 ms.
const SLICE_EFFORT: i32 = 100_000;

/// A stage's scenery, the rider, and the figures that appear in it.
#[derive(Clone)]
pub(super) struct StageArt {
    pub backdrop: Backdrop,
    pub rider: RiderArt,
    scenery: Scenery,
    /// In [`Figure`]'s order.
    figures: Vec<Option<Animation>>,
    bosses: Vec<Option<BossArt>>,
    cast: Cast,
    /// Until all is baked.
    baker: Option<Baker>,
}

impl StageArt {
    /// Bakes a slice more than `baker` has. What matters most in play comes first.
    pub fn bake_some(world: &World, mut baker: Baker) -> Self {
        baker.begin_slice(SLICE_EFFORT);
        let appearing = || {
            Figure::ALL
                .iter()
                .map(|&it| world.cast.has(it).then_some(it))
        };
        let scenery = world.stage().scenery;
        Self {
            rider: RiderArt::bake(world.setup.rider, &mut baker),
            figures: appearing()
                .map(|it| Some(Animation::of(it?, &mut baker)))
                .collect(),
            backdrop: Backdrop::bake(scenery, &mut baker),
            bosses: appearing()
                .map(|it| BossArt::bake(it?, &mut baker))
                .collect(),
            scenery,
            cast: world.cast,
            baker: Some(baker).filter(|it| !it.is_finished()),
        }
    }

    /// Whether it is all baked, and is all that `world` needs.
    pub fn is_ready_for(&self, world: &World) -> bool {
        self.baker.is_none() && self.is_set_for(world) && self.cast.has_all(world.cast)
    }

    /// To go on with, if it was baking for `world`.
    pub fn into_baker(self, world: &World) -> Option<Baker> {
        let is_wanted = self.is_set_for(world) && self.cast == world.cast;
        self.baker.filter(|_| is_wanted)
    }

    fn is_set_for(&self, world: &World) -> bool {
        self.rider.rider == world.setup.rider && self.scenery == world.stage().scenery
    }

    pub fn add_memory(&self, memory: &mut Memory) {
        let shots = self.rider.shots_bytes();
        for (owner, bytes) in [
            (CostOwner::Scenery, self.backdrop.bytes()),
            (CostOwner::Shots, shots),
            (CostOwner::Player, self.rider.bytes() - shots),
            (
                CostOwner::Enemies,
                self.figures.bytes() + self.bosses.bytes(),
            ),
        ] {
            memory.add(owner, MemoryKind::Art, bytes);
        }
    }

    pub fn boss(&self, figure: Figure) -> Option<&BossArt> {
        self.bosses[figure as usize].as_ref()
    }

    pub fn sprite(&self, figure: Figure, clock: Frames) -> Option<&Sprite> {
        let animation = self.figures[figure as usize].as_ref();
        animation.map(|it| it.frame(clock))
    }
}

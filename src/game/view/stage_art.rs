//! One stage's pictures.

use alloc::vec::Vec;

use cldc::{Frames, Named, footprint};
use handset::lcd::{Scale, Sprite};

use crate::World;
use crate::art::{Animation, Backdrop, BossArt, Figure, RiderArt, Scenery};
use crate::campaign::Act;

/// A stage's scenery, the rider, and the figures that appear in it.
#[derive(Clone)]
pub(super) struct StageArt {
    pub backdrop: Backdrop,
    pub rider: RiderArt,
    scenery: Scenery,
    /// In [`Figure`]'s order.
    figures: Vec<Option<Animation>>,
    bosses: Vec<Option<BossArt>>,
}

footprint!(StageArt: backdrop, rider, figures, bosses);

impl StageArt {
    pub fn bake(world: &World, scale: Scale) -> Self {
        let scenery = world.stage().scenery;
        let bake = |&figure| {
            let appears = figures(world).any(|it| it == figure);
            appears.then(|| Animation::of(figure, scale))
        };
        let bake_boss = |&figure| {
            let appears = figures(world).any(|it| it == figure);
            appears.then(|| BossArt::bake(figure, scale))?
        };
        Self {
            bosses: Figure::ALL.iter().map(bake_boss).collect(),
            backdrop: Backdrop::bake(scenery, scale),
            rider: RiderArt::bake(world.setup.rider, scale),
            scenery,
            figures: Figure::ALL.iter().map(bake).collect(),
        }
    }

    pub fn has_art_for(&self, world: &World) -> bool {
        let is_baked = |figure| self.figures[figure as usize].is_some();
        self.rider.rider == world.setup.rider
            && self.scenery == world.stage().scenery
            && figures(world).all(is_baked)
    }

    pub fn boss(&self, figure: Figure) -> Option<&BossArt> {
        self.bosses[figure as usize].as_ref()
    }

    pub fn sprite(&self, figure: Figure, clock: Frames) -> Option<&Sprite> {
        let animation = self.figures[figure as usize].as_ref();
        animation.map(|it| it.frame(clock))
    }
}

/// Everyone who can appear in the stage, as often as they do.
fn figures(world: &World) -> impl Iterator<Item = Figure> {
    let acts = world.setup.acts(world.stage_number() as usize - 1);
    acts.map(|it| &world.stage().acts[it]).flat_map(|act| {
        let waves = match act {
            Act::Waves(spawns) => &spawns[..],
            Act::Boss(_) => &[],
        };
        let attacks = act.boss().into_iter().flat_map(|boss| &boss.attacks);
        let summons = attacks.flat_map(|it| &it.summons).map(|it| &it.spawn);
        let kinds = waves.iter().chain(summons).map(|it| usize::from(it.kind));
        let figures = kinds.map(|it| world.campaign().enemy_kinds[it].figure);
        figures.chain(act.boss().map(|boss| boss.figure))
    })
}

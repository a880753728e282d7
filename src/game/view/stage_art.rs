//! One stage's pictures.

use alloc::vec::Vec;

use cldc::{Frames, Named, footprint};
use handset::lcd::{Scale, Sprite};

use crate::World;
use crate::art::{Animation, Backdrop, Figure, Scenery};
use crate::campaign::{Act, Span};

/// A stage's scenery, and the figures that appear in it.
#[derive(Clone)]
pub(super) struct StageArt {
    pub backdrop: Backdrop,
    scenery: Scenery,
    /// In [`Figure`]'s order.
    figures: Vec<Option<Animation>>,
}

footprint!(StageArt: backdrop, figures);

impl StageArt {
    pub fn bake(world: &World, scale: Scale) -> Self {
        let scenery = world.stage().scenery;
        let bake = |&figure| {
            let appears = figures(world).any(|it| it == figure);
            appears.then(|| Animation::of(figure, scale))
        };
        Self {
            backdrop: Backdrop::bake(scenery, scale),
            scenery,
            figures: Figure::ALL.iter().map(bake).collect(),
        }
    }

    pub fn has_art_for(&self, world: &World) -> bool {
        let is_baked = |figure| self.figures[figure as usize].is_some();
        self.scenery == world.stage().scenery && figures(world).all(is_baked)
    }

    pub fn sprite(&self, figure: Figure, clock: Frames) -> Option<&Sprite> {
        let animation = self.figures[figure as usize].as_ref();
        animation.map(|it| it.frame(clock))
    }
}

/// Everyone who can appear in the stage, as often as they do.
fn figures(world: &World) -> impl Iterator<Item = Figure> {
    let acts = match world.setup.span {
        Span::Attack { act, .. } => &world.stage().acts[act..=act],
        _ => &world.stage().acts,
    };
    acts.iter().flat_map(|act| {
        let spawns = match act {
            Act::Waves(spawns) => &spawns[..],
            Act::Boss(_) => &[],
        };
        let enemy_kinds = spawns
            .iter()
            .map(|it| &world.campaign().enemy_kinds[usize::from(it.kind)]);
        let figures = enemy_kinds.map(|kind| kind.figure);
        figures.chain(act.boss().map(|boss| boss.figure))
    })
}

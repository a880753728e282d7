//! Who can appear in a stage. It is found as the stage begins, so that no frame has to look.

use cldc::Named;

use super::Setup;
use crate::campaign::{Act, Figure};

/// A bit for each figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cast(u64);

const _: () = assert!(Figure::ALL.len() <= u64::BITS as usize);

impl Cast {
    pub(super) fn of(setup: &Setup, stage: usize) -> Self {
        let campaign = &setup.campaign;
        let mut cast = Self(0);
        let mut add = |figure: Figure| cast.0 |= 1 << figure as u32;
        let figure_of = |kind: u16| campaign.enemy_kinds[usize::from(kind)].figure;
        for act in setup.acts(stage) {
            match &campaign.stages[stage].acts[act] {
                Act::Waves(spawns) => spawns.iter().for_each(|it| add(figure_of(it.kind))),
                Act::Boss(boss) => {
                    add(boss.figure);
                    let summons = boss.attacks.iter().flat_map(|it| &it.summons);
                    summons.for_each(|it| add(figure_of(it.spawn.kind)));
                }
            }
        }
        cast
    }

    pub fn has(self, figure: Figure) -> bool {
        self.has_all(Self(1 << figure as u32))
    }

    pub fn has_all(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }
}

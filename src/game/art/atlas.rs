//! The sprites that every stage needs.

use cldc::{Angle, CostOwner, Footprint, Frames};
use handset::lcd::Sprite;
use handset::{Memory, MemoryKind};

use super::animation::Drawing;
use super::{Animation, Baker, Bullets, items};

/// Something to collect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PickupSprite {
    Coin,
    Power,
    /// The mote of score that a cleared bullet turns into.
    Spark,
}

/// Bullets, pickups and the Bell, at one scale.
#[derive(Clone)]
pub(crate) struct Atlas {
    pub bullets: Bullets,
    hitbox: Animation,
    pickups: [Animation; 3],
    bell: Animation,
    cracks: Animation,
    caught: Animation,
    sword: Animation,
}

impl Atlas {
    pub fn bake(baker: &mut Baker) -> Self {
        let mut bake = |item: Drawing| item.thinned(baker.detail).bake(baker);
        Self {
            hitbox: bake(items::HITBOX),
            pickups: [items::COIN, items::PEACH, items::SPARK].map(&mut bake),
            bell: bake(items::BELL),
            cracks: bake(items::CRACKS),
            caught: bake(items::CAUGHT),
            sword: items::SWORD.bake(baker),
            bullets: Bullets::bake(baker.scale, baker.detail),
        }
    }

    pub fn add_memory(&self, memory: &mut Memory) {
        let players = [&self.hitbox, &self.bell, &self.cracks, &self.caught].map(Animation::bytes);
        memory.add(
            CostOwner::Player,
            MemoryKind::Art,
            players.iter().sum::<usize>() + self.pickups.bytes(),
        );
        memory.add(CostOwner::Shots, MemoryKind::Art, self.sword.bytes());
        memory.add(CostOwner::Bullets, MemoryKind::Art, self.bullets.bytes());
    }

    pub fn hitbox(&self) -> &Sprite {
        self.hitbox.frame(0)
    }

    pub fn sword(&self, angle: Angle) -> &Sprite {
        self.sword.frame(angle.sector(items::SWORD.poses))
    }

    pub fn caught(&self) -> &Sprite {
        self.caught.frame(0)
    }

    pub fn cracks(&self) -> &Sprite {
        self.cracks.frame(0)
    }

    pub fn pickup(&self, kind: PickupSprite, clock: Frames) -> &Sprite {
        self.pickups[kind as usize].frame(clock)
    }

    pub fn mote(&self) -> &Animation {
        &self.pickups[PickupSprite::Spark as usize]
    }

    /// The Golden Bell, placed like the rider.
    pub fn bell(&self, clock: Frames) -> &Sprite {
        self.bell.frame(clock)
    }
}

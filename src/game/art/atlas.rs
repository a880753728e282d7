//! The sprites that every stage needs.

use alloc::vec::Vec;

use barrage::{Look, Tint};
use cldc::{Angle, Frames, footprint};
use handset::lcd::{Scale, Sprite};

use super::bullets::{self, Bullets};
use super::{Animation, items};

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
    bullets: Bullets,
    sparks: Vec<Sprite>,
    hitbox: Animation,
    pickups: [Animation; 3],
    bell: Animation,
    cracks: Animation,
    caught: Animation,
    sword: Animation,
}

footprint!(Atlas: bullets, sparks, hitbox, pickups, bell, cracks, caught, sword);

impl Atlas {
    pub fn bake(scale: Scale) -> Self {
        Self {
            bullets: Bullets::bake(scale),
            sparks: bullets::sparks(scale),
            hitbox: items::HITBOX.bake(scale),
            pickups: [items::COIN, items::PEACH, items::SPARK].map(|item| item.bake(scale)),
            bell: items::BELL.bake(scale),
            cracks: items::CRACKS.bake(scale),
            caught: items::CAUGHT.bake(scale),
            sword: items::SWORD.bake(scale),
        }
    }

    pub fn bullet(&self, look: Look, angle: Angle, clock: Frames) -> &Sprite {
        self.bullets.sprite(look, angle, clock)
    }

    /// What a bullet grows from.
    pub fn spark(&self, tint: Tint) -> &Sprite {
        &self.sparks[tint as usize]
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

    /// The Golden Bell, placed like the rider.
    pub fn bell(&self, clock: Frames) -> &Sprite {
        self.bell.frame(clock)
    }
}

//! The sprites that every stage needs.

use alloc::vec::Vec;

use barrage::Look;
use cldc::{Angle, Frames, footprint};
use handset::lcd::bake::at;
use handset::lcd::{Scale, Sprite};

use super::bullets::Bullets;
use super::{Animation, items, rider};

/// Something to collect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PickupSprite {
    Coin,
    Power,
    /// The mote of score that a cleared bullet turns into.
    Spark,
}

/// How many steps the rider banks each way.
const BANKS: i32 = 2;
/// Shots are baked this many degrees apart, and this many steps each way from straight up.
const SHOT_DEGREES: i32 = 6;
const SHOT_STEPS: i32 = 5;

/// The rider, bullets, shots and pickups at one scale.
#[derive(Clone)]
pub(crate) struct Atlas {
    bullets: Bullets,
    riders: Vec<Animation>,
    hitbox: Animation,
    shots: [Vec<Animation>; 2],
    pickups: [Animation; 3],
    bell: Animation,
}

footprint!(Atlas: bullets, riders, hitbox, shots, pickups, bell);

impl Atlas {
    pub fn bake(scale: Scale) -> Self {
        let banked = |bank| rider::RIDER.bake_with(scale, &|c| rider::draw(c, bank));
        let shots = [items::SHOT, items::HEAVY_SHOT].map(|shot| {
            let turned = |step| at(0, 0).turned(step * SHOT_DEGREES);
            (-SHOT_STEPS..=SHOT_STEPS)
                .map(|step| shot.bake_with(scale, &|c| c.with(turned(step), shot.draw)))
                .collect()
        });
        Self {
            bullets: Bullets::bake(scale),
            riders: (-BANKS..=BANKS).map(banked).collect(),
            hitbox: rider::HITBOX.bake(scale),
            shots,
            pickups: [items::COIN, items::PEACH, items::SPARK].map(|item| item.bake(scale)),
            bell: items::BELL.bake(scale),
        }
    }

    pub fn bullet(&self, look: Look, angle: Angle, clock: Frames) -> &Sprite {
        self.bullets.sprite(look, angle, clock)
    }

    /// Placed by the hitbox. `bank` runs from -2, hard left, to 2.
    pub fn rider(&self, bank: i32, clock: Frames) -> &Sprite {
        self.riders[(bank.clamp(-BANKS, BANKS) + BANKS) as usize].frame(clock)
    }

    pub fn hitbox(&self) -> &Sprite {
        self.hitbox.frame(0)
    }

    /// The rider's sword-light, which flies within 30 degrees of straight up.
    pub fn shot(&self, heavy: bool, angle: Angle) -> &Sprite {
        let sectors = 360 / SHOT_DEGREES;
        let from_up = (angle - Angle::QUARTER).sector(sectors as u32) as i32 - sectors / 2;
        let index = from_up.clamp(-SHOT_STEPS, SHOT_STEPS) + SHOT_STEPS;
        self.shots[usize::from(heavy)][index as usize].frame(0)
    }

    pub fn pickup(&self, kind: PickupSprite, clock: Frames) -> &Sprite {
        self.pickups[kind as usize].frame(clock)
    }

    /// The Golden Bell, placed like the rider.
    pub fn bell(&self, clock: Frames) -> &Sprite {
        self.bell.frame(clock)
    }
}

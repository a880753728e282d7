//! Coins and peaches.

use cldc::{Fixed, Operation, Vec2};

use super::{Event, FIELD, Player, World};
use crate::campaign::{Loot, Rules};

/// A pickup is tossed up at this speed, and gains this much each frame until it falls steadily.
const TOSS: Fixed = Fixed::from_int(-2);
const GRAVITY: Fixed = Fixed::from_ratio(1, 6);

#[derive(Clone, Copy, Debug)]
pub struct Pickup {
    pub loot: Loot,
    pub position: Vec2,
    fall: Fixed,
    is_pulled: bool,
}

impl World {
    pub(super) fn drop_loot(&mut self, loot: Option<Loot>, at: Vec2) {
        if let Some(loot) = loot {
            self.pickups.offer(Pickup {
                loot,
                position: Player::RANGE.nearest(at),
                fall: TOSS,
                is_pulled: false,
            });
        }
    }

    /// Sends every pickup flying to the player.
    pub(super) fn gather_pickups(&mut self) {
        for pickup in self.pickups.iter_mut() {
            pickup.is_pulled = true;
        }
    }

    pub(super) fn move_pickups(&mut self, rules: &Rules) {
        if self.pickups.is_empty() {
            return;
        }
        self.work
            .add_operation(Operation::MovePickup, self.pickups.len());
        let player = self.player;
        let radius = rules.pickup.radius;
        let is_caught =
            |it: &Pickup| player.lives > 0 && (player.position - it.position).is_within(radius);
        for index in 0..self.pickups.len() {
            let pickup = &mut self.pickups[index];
            let to_player = player.position - pickup.position;
            pickup.is_pulled |= to_player.is_within(rules.pickup.pull_radius);
            pickup.fall = (pickup.fall + GRAVITY).min(rules.pickup.fall_speed);
            pickup.position += if pickup.is_pulled && player.lives > 0 {
                self.work.add_operation(Operation::LimitSpeed, 1);
                to_player.limited_to(rules.pickup.pull_speed)
            } else {
                Vec2::new(Fixed::ZERO, pickup.fall)
            };
            if is_caught(pickup) {
                self.collect(self.pickups[index].loot, rules);
            }
        }
        self.pickups
            .retain(|it| !is_caught(it) && it.position.y < FIELD.max.y + radius);
    }

    fn collect(&mut self, loot: Loot, rules: &Rules) {
        let player = &mut self.player;
        self.events.offer(Event::Collected(loot));
        match loot {
            Loot::Coin => player.coins = (player.coins + 1).min(rules.bell.purse),
            Loot::Peach if player.power < rules.shot.full_power() => {
                player.power += 1;
                self.events.offer(Event::PoweredUp);
            }
            Loot::Peach => {}
        }
        self.score(rules.score.pickup, rules);
    }
}

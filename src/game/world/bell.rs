//! The Golden Bell: a shield, bought with coins, that holds bullets outside its rim.

use super::{Event, Input, World};
use crate::campaign::Rules;

impl World {
    pub(crate) fn can_afford_bell(&self) -> bool {
        self.player.coins >= self.campaign().rules.bell.price
    }

    pub(super) fn work_bell(&mut self, input: Input, rules: &Rules) {
        if input.bell && self.player.bell == 0 && self.player.lives > 0 {
            self.raise_bell(rules);
        }
        if self.player.bell == 0 {
            return;
        }
        let center = self.player.position;
        let radius = rules.bell.radius;
        for bullet in self.manager.bullets_mut() {
            let rim = radius + rules.radius_of(bullet);
            bullet.keep_outside(center, rim, &mut self.work);
        }
        self.player.bell -= 1;
        if self.player.bell == 0 {
            // What has piled up on the rim would otherwise fall in all at once.
            self.player.safe = self.player.safe.max(rules.bell.safe_frames);
            self.events.offer(Event::BellFell);
            self.clear_bullets(|bullet| (bullet.position - center).is_within(radius * 2));
        }
    }

    fn raise_bell(&mut self, rules: &Rules) {
        if !self.can_afford_bell() {
            return self.events.offer(Event::BellRefused);
        }
        self.player.coins -= rules.bell.price;
        self.player.bell = rules.bell.frames;
        self.player.grace = None;
        self.tally.shields += 1;
        self.events.offer(Event::BellRaised);
    }
}

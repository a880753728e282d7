//! The Golden Bell: a shield, bought with coins, that holds bullets outside its rim.

use cldc::Operation;

use super::{Event, Input, World};
use crate::campaign::Rules;

impl World {
    pub(crate) fn can_afford_bell(&self) -> bool {
        self.player.coins >= self.campaign().rules.bell.price
    }

    pub(super) fn work_bell(&mut self, input: Input, rules: &Rules) {
        match self.player.bell {
            _ if !input.bell || self.player.lives == 0 => {}
            0 => self.raise_bell(rules),
            _ => self.toll(rules),
        }
        if self.player.bell == 0 {
            return;
        }
        self.work.add_operation(Operation::HoldBell, 1);
        let center = self.player.position;
        let mut beams = 0;
        for laser in self.manager.lasers_mut() {
            beams += u32::from(laser.stop_at(center, rules.bell.radius, &mut self.work));
        }
        match &rules.toll {
            Some(toll) => self.catch_bullets(beams, toll, rules),
            None => self.push_bullets_out(rules),
        }
        match self.player.bell {
            0 => {}
            1 => self.lower_bell(rules),
            _ => self.player.bell -= 1,
        }
    }

    /// Coins come of grazes, where the rules say so.
    pub(super) fn mint_coins(&mut self, grazes: u32, rules: &Rules) {
        let Some(price) = rules.bell.grazes_per_coin else {
            return;
        };
        let player = &mut self.player;
        player.grazes_saved += grazes;
        if player.grazes_saved >= price && player.coins < rules.bell.purse {
            player.coins += 1;
            player.grazes_saved -= price;
            self.events.offer(Event::CoinMinted);
        }
        player.grazes_saved = player.grazes_saved.min(price);
    }

    fn push_bullets_out(&mut self, rules: &Rules) {
        for bullet in self.manager.bullets_mut() {
            let rim = rules.bell.radius + rules.radius_of(bullet);
            bullet.keep_outside(self.player.position, rim, &mut self.work);
        }
    }

    /// Left alone, it ends safely and pays nothing.
    fn lower_bell(&mut self, rules: &Rules) {
        let center = self.player.position;
        self.player.bell = 0;
        self.player.safe = self.player.safe.max(rules.bell.safe_frames);
        self.catch.clear();
        self.events.offer(Event::BellFell);
        // What has piled up around the rim would otherwise fall in all at once.
        self.clear_bullets(|it, _| (it.position - center).is_within(rules.bell.radius * 2));
    }

    fn raise_bell(&mut self, rules: &Rules) {
        if !self.can_afford_bell() {
            return self.events.offer(Event::BellRefused);
        }
        self.player.coins -= rules.bell.price;
        self.player.bell = rules.bell.frames;
        self.catch.is_rescue = self.player.grace.take().is_some();
        self.catch.is_late = !self.is_paying(rules);
        self.tally.shields += 1;
        self.events.offer(Event::BellRaised);
    }
}

//! A boss's parts and decoys: enemies that come and go with an attack.

use super::{BossFight, Enemy, Event, World};
use crate::campaign::{Attack, Campaign};

impl World {
    /// Calls up whichever are due.
    pub(super) fn summon(&mut self, boss_fight: &BossFight, attack: &Attack, campaign: &Campaign) {
        for (index, summon) in (0..).zip(&attack.summons) {
            let is_it = |enemy: &Enemy| enemy.role.is_some() && enemy.summon == index;
            if summon.is_due(boss_fight.clock)
                && !self.enemies.iter().any(is_it)
                && let Some(enemy) = self.spawn(&summon.spawn, campaign)
            {
                enemy.role = Some(summon.role);
                enemy.summon = index;
                if enemy.is_part() {
                    enemy.origin = boss_fight.position();
                }
                let at = enemy.position();
                self.events.offer(Event::Summoned(at));
            }
        }
    }

    pub(super) fn carry_parts(&mut self) {
        let Some(boss) = self.boss_fight.map(|it| it.position()) else {
            return;
        };
        for part in self.enemies.iter_mut().filter(|it| it.is_part()) {
            part.last_move += boss - core::mem::replace(&mut part.origin, boss);
        }
    }

    pub(super) fn dismiss_summons(&mut self) {
        for enemy in self.enemies.iter().filter(|it| it.role.is_some()) {
            self.events.offer(Event::Summoned(enemy.position()));
        }
        self.enemies.retain(|it| it.role.is_none());
    }
}

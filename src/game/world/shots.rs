//! The rider's fire.

use barrage::Rect;
use cldc::{Angle, Fixed, Heading, Task, Vec2};

use super::{Event, FIELD, World};
use crate::campaign::{Campaign, Rules};

const MUZZLE_HEIGHT: Fixed = Fixed::from_int(8);

#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub position: Vec2,
    pub angle: Angle,
    pub damage: u32,
    velocity: Vec2,
}

impl World {
    /// The centre and reach of everything that shots can hit.
    #[doc(hidden)]
    pub fn targets(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let enemies = self.enemies.iter().filter(|enemy| enemy.is_alive());
        let boss = self.boss_fight.filter(|boss_fight| boss_fight.is_solid());
        enemies
            .map(|enemy| (enemy.position(), enemy.reach))
            .chain(boss.map(|boss_fight| (boss_fight.position(), boss_fight.reach)))
    }

    pub(super) fn move_shots(&mut self, campaign: &Campaign) {
        self.work.count(Task::Update, self.shots.len());
        for index in 0..self.shots.len() {
            let shot = self.shots[index];
            let moved = shot.position + shot.velocity;
            let swept = Rect::spanning(shot.position, moved).grown(campaign.rules.shot.radius);
            let struck = self
                .strike_enemy(swept, shot.damage, campaign)
                .or_else(|| self.strike_boss(swept, shot.damage));
            self.shots[index].position = moved;
            if let Some(target) = struck {
                self.shots[index].damage = 0;
                self.events.offer(Event::Struck(target.nearest(moved)));
            }
        }
        self.shots
            .retain(|shot| shot.damage > 0 && FIELD.contains(shot.position));
        let can_fire = self.player.is_flying() && self.stage().is_armed;
        if can_fire && self.frame.is_multiple_of(campaign.rules.shot.interval) {
            self.fire(&campaign.rules);
        }
    }

    fn fire(&mut self, rules: &Rules) {
        let player = self.player;
        let divisor = match player.is_focused {
            true => rules.shot.focus_divisor,
            false => 1,
        };
        for stream in &rules.shot.powers[player.power as usize - 1] {
            let lean = stream.lean.scaled(1, divisor);
            let angle = lean - Angle::QUARTER;
            self.shots.offer(Shot {
                position: player.position + Vec2::new(stream.x, -MUZZLE_HEIGHT),
                angle,
                damage: stream.damage,
                velocity: Heading::from(angle) * rules.shot.speed,
            });
        }
        self.events.offer(Event::ShotFired);
    }
}

//! The small beasts that come in waves.

use barrage::{Owner, Presence, Rect};
use cldc::{Fixed, Frames, Operation, Vec2};

use super::{Event, FIELD, Shot, World};
use crate::campaign::{Campaign, Loot, Role, RouteFollower, Rules, Spawn};

/// How far past the field's edge the largest enemy still shows.
const SPRITE_REACH: Fixed = Fixed::from_int(18);
const LARGE: Fixed = Fixed::from_int(11);

#[derive(Clone, Copy, Debug)]
pub struct Enemy {
    pub kind: u16,
    pub health: u32,
    pub age: Frames,
    /// Its age when a shot last hit it.
    pub struck_at: Option<Frames>,
    /// The last frame's move.
    pub last_move: Vec2,
    pub reach: Vec2,
    /// What it is to the attack that summoned it.
    pub role: Option<Role>,
    /// Which of that attack's summons it is.
    pub(super) summon: u8,
    /// What its route counts from: for a part, the boss.
    pub(super) origin: Vec2,
    pub(super) owner: Owner,
    follower: RouteFollower,
    loot: Option<Loot>,
    /// Its age when it came onto the field.
    entered_at: Option<Frames>,
}

impl Enemy {
    pub fn position(&self) -> Vec2 {
        self.origin + self.follower.position
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0
    }

    pub fn is_part(&self) -> bool {
        matches!(self.role, Some(Role::Part { .. }))
    }

    /// Nothing fires from off the screen, or at point-blank range.
    pub(super) fn presence(&self, player: Vec2, rules: &Rules) -> Presence {
        let at = self.position();
        if FIELD.contains(at) && !(player - at).is_within(rules.point_blank) {
            Presence::At(at)
        } else {
            Presence::HoldingFire
        }
    }
}

impl World {
    pub(super) fn spawn(&mut self, spawn: &Spawn, campaign: &Campaign) -> Option<&mut Enemy> {
        let kind = &campaign.enemy_kinds[usize::from(spawn.kind)];
        let owner = self.new_owner();
        self.work.add_operation(Operation::SpawnEnemy, 1);
        for &barrage in &kind.barrages {
            self.manager.start(barrage, owner, spawn.is_mirrored);
        }
        self.unspawned += u32::from(self.enemies.room() == 0);
        self.enemies.offer(Enemy {
            kind: spawn.kind,
            health: kind.health,
            age: 0,
            struck_at: None,
            last_move: Vec2::ZERO,
            reach: kind.reach,
            role: None,
            summon: 0,
            origin: Vec2::ZERO,
            owner,
            follower: RouteFollower::new(spawn.position, spawn.is_mirrored),
            loot: spawn.loot,
            entered_at: None,
        });
        self.enemies.last_mut().filter(|it| it.owner == owner)
    }

    /// An enemy is gone once it has left the screen, or its route has ended. A part's route repeats.
    pub(super) fn move_enemies(&mut self, campaign: &Campaign) {
        self.work
            .add_operation(Operation::MoveEnemy, self.enemies.len());
        self.enemies.retain(|enemy| {
            let route = &campaign.enemy_kinds[usize::from(enemy.kind)].route;
            let from = enemy.follower.position;
            if enemy.is_part() && enemy.follower.has_finished(route) {
                enemy.follower =
                    RouteFollower::new(enemy.follower.position, enemy.follower.is_mirrored);
            }
            enemy
                .follower
                .advance(route, self.player.position, &mut self.work);
            enemy.last_move = enemy.follower.position - from;
            enemy.age += 1;
            if FIELD.contains(enemy.position()) {
                enemy.entered_at.get_or_insert(enemy.age);
            }
            let is_in_sight = FIELD.grown(SPRITE_REACH).contains(enemy.position());
            let has_left = !is_in_sight && enemy.entered_at.is_some();
            enemy.is_part() || !(has_left || enemy.follower.has_finished(route))
        });
    }

    /// Hurts the first enemy in the area that `shot` has `swept`, and returns it and its rectangle.
    pub(super) fn strike_enemy(
        &mut self,
        shot: &Shot,
        swept: Rect,
        campaign: &Campaign,
    ) -> Option<(Owner, Rect)> {
        self.work
            .add_operation(Operation::TestShot, self.enemies.len());
        let target = |enemy: &Enemy| Rect::around(enemy.position(), enemy.reach);
        let enemy = self.enemies.iter_mut().find(|it| {
            let is_in_play = it.is_alive() && it.entered_at.is_some();
            target(it).overlaps(swept) && is_in_play && !shot.has_struck(it.owner)
        })?;
        enemy.health = enemy.health.saturating_sub(shot.damage);
        enemy.struck_at = Some(enemy.age);
        let enemy = *enemy;
        if !enemy.is_alive() {
            self.kill(&enemy, campaign);
        }
        Some((enemy.owner, target(&enemy)))
    }

    fn kill(&mut self, enemy: &Enemy, campaign: &Campaign) {
        let rules = &campaign.rules;
        let kind = &campaign.enemy_kinds[usize::from(enemy.kind)];
        let at = enemy.position();
        let cancelled = match kind.cancels {
            true => self.clear_bullets(|_, owner| owner == Some(enemy.owner)),
            false => 0,
        };
        for &barrage in &kind.parting {
            self.manager
                .start(barrage, enemy.owner, enemy.follower.is_mirrored);
        }
        if let (Some(Role::Part { harm }), Some(boss_fight)) = (enemy.role, &mut self.boss_fight) {
            boss_fight.health = boss_fight.health.saturating_sub(harm);
        }
        // A tough one is allowed the time that it takes to wear it down.
        let allowed = rules.score.quick_frames + kind.health / 2;
        let is_quick = rules.score.quick_kill > 1
            && enemy.entered_at.is_some_and(|it| enemy.age - it <= allowed);
        let mut points = 0;
        // Or an attack that summons again and again could be farmed.
        if enemy.role.is_none() || self.is_paying(rules) {
            let times = if is_quick { rules.score.quick_kill } else { 1 };
            self.drop_loot(enemy.loot, at);
            points = self.score(kind.score.saturating_mul(times), rules);
            self.score(cancelled.saturating_mul(rules.score.cleared_bullet), rules);
        }
        self.events.offer(Event::Killed {
            at,
            is_large: enemy.reach.x >= LARGE,
            quick_points: (is_quick && points > 0).then_some(points),
        });
    }
}

//! The small beasts that come in waves.

use barrage::{Owner, Presence, Rect};
use cldc::{Fixed, Frames, Task, Vec2};

use super::{Event, FIELD, World};
use crate::campaign::{Campaign, Loot, RouteFollower, Rules, Spawn};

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
    pub(super) owner: Owner,
    follower: RouteFollower,
    loot: Option<Loot>,
    has_entered: bool,
}

impl Enemy {
    pub fn position(&self) -> Vec2 {
        self.follower.position
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0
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
    pub(super) fn spawn(&mut self, spawn: &Spawn, campaign: &Campaign) {
        let kind = &campaign.enemy_kinds[usize::from(spawn.kind)];
        let owner = self.new_owner();
        for &barrage in &kind.barrages {
            self.manager.start(barrage, owner, spawn.is_mirrored);
        }
        self.enemies.offer(Enemy {
            kind: spawn.kind,
            health: kind.health,
            age: 0,
            struck_at: None,
            last_move: Vec2::ZERO,
            reach: kind.reach,
            owner,
            follower: RouteFollower::new(spawn.position, spawn.is_mirrored),
            loot: spawn.loot,
            has_entered: false,
        });
    }

    /// An enemy is gone once it has left the screen, or its route has ended.
    pub(super) fn move_enemies(&mut self, campaign: &Campaign) {
        self.work.count(Task::Update, self.enemies.len());
        self.enemies.retain(|enemy| {
            let route = &campaign.enemy_kinds[usize::from(enemy.kind)].route;
            let from = enemy.position();
            enemy
                .follower
                .advance(route, self.player.position, &mut self.work);
            enemy.last_move = enemy.position() - from;
            enemy.age += 1;
            enemy.has_entered |= FIELD.contains(enemy.position());
            let is_in_sight = FIELD.grown(SPRITE_REACH).contains(enemy.position());
            !enemy.follower.has_finished(route) && (is_in_sight || !enemy.has_entered)
        });
    }

    /// Hurts the first enemy that `shot` overlaps, and returns its rectangle.
    pub(super) fn strike_enemy(
        &mut self,
        shot: Rect,
        damage: u32,
        campaign: &Campaign,
    ) -> Option<Rect> {
        self.work.count(Task::Collision, self.enemies.len());
        let target = |enemy: &Enemy| Rect::around(enemy.position(), enemy.reach);
        let mut enemies = self.enemies.iter_mut();
        let enemy =
            enemies.find(|it| it.is_alive() && it.has_entered && target(it).overlaps(shot))?;
        enemy.health = enemy.health.saturating_sub(damage);
        enemy.struck_at = Some(enemy.age);
        let enemy = *enemy;
        if !enemy.is_alive() {
            self.kill(&enemy, campaign);
        }
        Some(target(&enemy))
    }

    fn kill(&mut self, enemy: &Enemy, campaign: &Campaign) {
        let kind = &campaign.enemy_kinds[usize::from(enemy.kind)];
        let at = enemy.position();
        for &barrage in &kind.parting {
            self.manager
                .start(barrage, enemy.owner, enemy.follower.is_mirrored);
        }
        self.drop_loot(enemy.loot, at);
        self.score(kind.score, &campaign.rules);
        let is_large = enemy.reach.x >= LARGE;
        self.events.offer(Event::Killed { at, is_large });
    }
}

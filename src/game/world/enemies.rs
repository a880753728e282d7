//! The small beasts that come in waves.

use super::{Event, FIELD, World};
use crate::barrage::{Owner, Presence, Rect};
use crate::cldc::{Fixed, Frames, Task, Vec2};
use crate::game::campaign::{Campaign, Loot, Rules, Spawn, Traveller};

/// How far past the field's edge the largest enemy still shows.
const SPRITE_REACH: Fixed = Fixed::from_int(18);
const LARGE: Fixed = Fixed::from_int(11);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Enemy {
    pub breed: u16,
    pub health: u32,
    pub age: Frames,
    /// Its age when a shot last hit it.
    pub struck_at: Option<Frames>,
    /// The last frame's move.
    pub stride: Vec2,
    pub reach: Vec2,
    pub(super) owner: Owner,
    traveller: Traveller,
    loot: Option<Loot>,
    has_entered: bool,
}

impl Enemy {
    pub fn position(&self) -> Vec2 {
        self.traveller.position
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
        let (breed, owner) = (&campaign.breeds[usize::from(spawn.breed)], self.new_owner());
        for &barrage in &breed.barrages {
            self.manager.start(barrage, owner, spawn.is_mirrored);
        }
        self.enemies.offer(Enemy {
            breed: spawn.breed,
            health: breed.health,
            age: 0,
            struck_at: None,
            stride: Vec2::ZERO,
            reach: breed.reach,
            owner,
            traveller: Traveller::new(spawn.position, spawn.is_mirrored),
            loot: spawn.loot,
            has_entered: false,
        });
    }

    /// An enemy is gone once it has left the screen, or its route has ended.
    pub(super) fn move_enemies(&mut self, campaign: &Campaign) {
        self.work.count(Task::Update, self.enemies.len());
        self.enemies.retain(|enemy| {
            let (route, from) = (
                &campaign.breeds[usize::from(enemy.breed)].route,
                enemy.position(),
            );
            enemy
                .traveller
                .advance(route, self.player.position, &mut self.work);
            enemy.stride = enemy.position() - from;
            enemy.age += 1;
            enemy.has_entered |= FIELD.contains(enemy.position());
            let is_in_sight = FIELD.grown(SPRITE_REACH).contains(enemy.position());
            !enemy.traveller.has_finished(route) && (is_in_sight || !enemy.has_entered)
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
        let (breed, at) = (&campaign.breeds[usize::from(enemy.breed)], enemy.position());
        for &barrage in &breed.parting {
            self.manager
                .start(barrage, enemy.owner, enemy.traveller.is_mirrored);
        }
        self.drop_loot(enemy.loot, at);
        self.score(breed.score, &campaign.rules);
        let is_large = enemy.reach.x >= LARGE;
        self.events.offer(Event::Killed { at, is_large });
    }
}

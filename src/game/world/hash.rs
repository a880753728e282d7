//! The state hash. `docs/replays.md` lists its fields; changing them needs a new rules version.

use cldc::Hash;

use super::World;

impl World {
    /// A fingerprint of the state, the same on every host and handset.
    pub fn hash(&self) -> u32 {
        let player = self.player;
        let tally = self.tally;
        let words = [
            self.frame,
            self.director.stage as u32,
            self.director.act as u32,
            player.lives,
            player.coins,
            player.power,
            player.safe,
            player.bell,
            tally.score,
            tally.hits,
            tally.shields,
            tally.grazes,
        ];
        let mut hash = words.into_iter().fold(Hash::START, Hash::word);
        hash = hash.bytes(&self.manager.random().state().to_le_bytes());
        hash = hash.point(player.position);
        if let Some(boss_fight) = self.boss_fight {
            hash = hash.point(boss_fight.position()).word(boss_fight.health);
        }
        for enemy in self.enemies.iter() {
            hash = hash.point(enemy.position()).word(enemy.health);
        }
        let shots = self.shots.iter().map(|shot| shot.position);
        let pickups = self.pickups.iter().map(|pickup| pickup.position);
        let bullets = self.bullets().iter().map(|bullet| bullet.position);
        let lasers = self.lasers().iter().map(|laser| laser.tip());
        let points = shots.chain(pickups).chain(bullets).chain(lasers);
        hash = points.fold(hash, Hash::point);
        match self.catch.count() {
            0 => hash.finish(),
            catch => hash.word(catch).finish(),
        }
    }
}

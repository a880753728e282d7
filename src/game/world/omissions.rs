//! What a stage asked for and did not get.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use barrage::Shortage;

use super::World;

/// The counts of a run so far. A run with any is not the one that its author wrote.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Omissions {
    /// Bullets and lasers that found their pool empty.
    pub unfired: u32,
    /// Enemies that did likewise.
    pub unspawned: u32,
    pub is_script_stopped: bool,
}

impl Omissions {
    /// A clause for each kind that there is.
    pub fn in_words(self) -> Vec<String> {
        let Self {
            unfired, unspawned, ..
        } = self;
        let clauses = [
            (unfired > 0).then(|| {
                format!("the pool of bullets or lasers ran out, leaving {unfired} unfired")
            }),
            (unspawned > 0).then(|| {
                format!(
                    "the pool of enemies (`pools.enemies`) ran out, leaving {unspawned} unspawned"
                )
            }),
            self.is_script_stopped
                .then(|| "a BulletML file did too much in a step, and was stopped".into()),
        ];
        clauses.into_iter().flatten().collect()
    }
}

impl World {
    #[doc(hidden)]
    pub fn omissions(&self) -> Omissions {
        Omissions {
            unfired: self.manager.shortfall(),
            unspawned: self.unspawned,
            is_script_stopped: matches!(self.manager.last_shortage(), Some((Shortage::Time, _))),
        }
    }
}

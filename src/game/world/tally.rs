//! Keeping score.

use super::{Event, World};
use crate::campaign::Rules;

/// The counts of a run so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Points since the start or the last continue.
    pub score: u32,
    /// Hits that cost a life, or would have outside the trainer.
    pub hits: u32,
    /// Times that the Bell was raised.
    pub shields: u32,
    /// Bullets grazed.
    pub grazes: u32,
    /// Attacks cleared with no hit and no Bell.
    pub flawless: u32,
    /// Continues spent.
    pub continues: u32,
}

impl Tally {
    /// What spoils an attack's bonus.
    pub(super) fn mistakes(self) -> u32 {
        self.hits + self.shields
    }
}

impl World {
    pub(super) fn score(&mut self, points: u32, rules: &Rules) {
        self.tally.score = self.tally.score.saturating_add(points);
        let next = rules.score.extra_lives.get(self.player.extra_lives);
        if next.is_some_and(|&needed| self.tally.score >= needed) && self.player.lives > 0 {
            self.player.extra_lives += 1;
            self.player.lives += 1;
            self.events.offer(Event::ExtraLife);
        }
    }
}

//! Keeping score.

use cldc::named_enum;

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
    /// Attacks cleared with no hit, and no Bell that did not end in a great toll.
    pub flawless: u32,
    /// Continues spent.
    pub continues: u32,
    /// Times that the Bell was rung.
    pub tolls: u32,
    /// Those with a large catch, from a Bell that undid no hit.
    pub(crate) great_tolls: u32,
    /// Attacks that have ended, one way or another.
    pub(crate) attacks: u32,
}

named_enum! {
    /// How well something was cleared, from worst to best.
    #[derive(PartialOrd, Ord)]
    pub enum Grade {
        C = "C",
        B = "B",
        A = "A",
        S = "S",
    }
}

impl Tally {
    /// What spoils an attack's bonus.
    pub(super) fn mistakes(self) -> u32 {
        self.hits + self.shields - self.great_tolls
    }

    /// What has been added since it was `earlier`. After a continue, the score is all there is.
    pub(crate) fn since(self, earlier: Self) -> Self {
        let continues = self.continues - earlier.continues;
        Self {
            score: self.score - if continues == 0 { earlier.score } else { 0 },
            hits: self.hits - earlier.hits,
            shields: self.shields - earlier.shields,
            grazes: self.grazes - earlier.grazes,
            flawless: self.flawless - earlier.flawless,
            continues,
            tolls: self.tolls - earlier.tolls,
            great_tolls: self.great_tolls - earlier.great_tolls,
            attacks: self.attacks - earlier.attacks,
        }
    }

    #[doc(hidden)]
    pub fn grade(self) -> Grade {
        let is_flawless = self.hits == 0 && self.flawless == self.attacks;
        match self.great_tolls {
            tolls if is_flawless && tolls >= self.attacks.max(1) => Grade::S,
            _ if is_flawless => Grade::A,
            _ if self.hits <= self.attacks / 3 => Grade::B,
            _ => Grade::C,
        }
    }
}

impl World {
    /// Returns what `points` came to at this difficulty.
    pub(super) fn score(&mut self, points: u32, rules: &Rules) -> u32 {
        let points = rules.score.scaled(points);
        self.tally.score = self.tally.score.saturating_add(points);
        let next = rules.score.extra_lives.get(self.player.extra_lives);
        let is_earned = next.is_some_and(|&it| self.tally.score >= rules.score.scaled(it));
        if is_earned && self.player.lives > 0 {
            self.player.extra_lives += 1;
            self.player.lives += 1;
            self.events.offer(Event::ExtraLife);
        }
        points
    }
}

//! What the readouts tell.

use handset::lcd::Numeral;

use crate::text::{self, Phrase};
use crate::view::ViewOptions;
use crate::{Difficulty, World};

/// A reading that often changes, and seldom needs a new layout when it does.
#[derive(Clone, Copy)]
pub(super) enum Number {
    Score,
    Best,
    Hits,
    Coins,
    Graze,
}

/// In [`Number`]'s order.
pub(super) type Numbers = [u32; 5];

impl Number {
    #[inline]
    pub fn all_of(world: &World, view_options: &ViewOptions) -> Numbers {
        let tally = &world.tally;
        let best = view_options.best_score.max(tally.score);
        [
            tally.score,
            best,
            tally.hits,
            world.player.coins,
            tally.grazes,
        ]
    }

    pub fn spelt(self, numbers: &Numbers, is_terse: bool) -> Numeral {
        let least_digits = match self {
            Self::Score | Self::Best if !is_terse => 7,
            _ => 1,
        };
        Numeral::new(numbers[self as usize], least_digits)
    }
}

/// All the other readings. A change in any of them needs a new layout.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Readings {
    pub lives: u32,
    /// Hits are shown in place of lives.
    pub is_trainer: bool,
    pub can_buy_bell: bool,
    can_toll: bool,
    pub has_gauge: bool,
    pub power: u32,
    pub full_power: u32,
    pub difficulty: Difficulty,
    has_caption: bool,
    soft_keys: Option<[Phrase; 2]>,
}

impl Readings {
    #[inline]
    pub fn of(world: &World, view_options: &ViewOptions, has_gauge: bool) -> Self {
        Self {
            lives: world.player.lives,
            is_trainer: world.setup.is_trainer,
            can_buy_bell: world.can_afford_bell(),
            can_toll: world.can_toll(),
            has_gauge,
            power: world.player.power,
            full_power: world.campaign().rules.shot.full_power(),
            difficulty: world.setup.difficulty(),
            has_caption: view_options.caption.is_some(),
            soft_keys: view_options.soft_keys,
        }
    }

    /// The left soft key's label, and whether the key would work.
    pub fn left_key(&self) -> Option<(Phrase, bool)> {
        match self.soft_keys {
            Some([left, _]) => Some((left, true)),
            None if self.has_caption => None,
            None if self.can_toll => Some((text::TOLL, true)),
            None => Some((text::BELL, self.can_buy_bell)),
        }
    }

    pub fn right_key(&self) -> Phrase {
        self.soft_keys.map_or(text::PAUSE, |[_, right]| right)
    }
}

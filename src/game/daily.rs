//! The daily run: one attack from each stage and a rider, all drawn from the date, on normal.

use alloc::format;
use alloc::string::String;
use core::fmt;

use crate::campaign::Span;
use crate::{Difficulty, Setup, World};

/// A day, as the number that its digits make: 20061231. That is also the seed of its run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Date(pub u32);

impl Date {
    pub const DIFFICULTY: Difficulty = Difficulty::Normal;

    /// The day whose run this is, if it is set up just as everyone else's was.
    pub fn of(setup: &Setup) -> Option<Self> {
        let date = Self(setup.seed.try_into().ok()?);
        let is_a_day = (2000..=9999).contains(&date.year())
            && (1..=12).contains(&date.month())
            && (1..=31).contains(&date.day());
        let is_plain = !setup.is_trainer && setup.power.is_none() && setup.start.is_none();
        let is_as_drawn = setup.span == Span::Daily
            && setup.difficulty() == Self::DIFFICULTY
            && setup.rider == Setup::daily_rider(setup.seed);
        (is_a_day && is_plain && is_as_drawn).then_some(date)
    }

    pub fn year(self) -> u32 {
        self.0 / 10_000
    }

    pub fn month(self) -> u32 {
        self.0 / 100 % 100
    }

    pub fn day(self) -> u32 {
        self.0 % 100
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year(), self.month(), self.day())
    }
}

/// The line that a player shares, once a daily run is over. It ends in the state's hash, so only
/// that run's replay gives it again.
pub fn daily_result(world: &World) -> Option<String> {
    let date = Date::of(&world.setup).filter(|_| world.is_over())?;
    let tally = world.tally();
    let end = match world.is_cleared() {
        true => format!("grade {:?}", tally.grade()),
        false => format!("fell in stage {}", world.stage_number()),
    };
    let rider = world.setup.rider.label();
    let hash = world.hash();
    Some(format!(
        "Kunlun daily {date}: {} points as {rider}, {end} [{hash:08x}]",
        tally.score
    ))
}

//! Scores, and the tables that they stand in.

use alloc::string::String;

use cldc::named_enum;

use super::Initials;
use crate::campaign::Span;
use crate::world::Grade;
use crate::{Date, Difficulty, Rider, Setup};

named_enum! {
    /// What was played.
    #[derive(PartialOrd, Ord)]
    pub enum Mode {
        Campaign = "campaign",
        BossRush = "boss-rush",
        Daily = "daily",
        /// The campaign, under the rules that had no toll and one rider.
        Earlier = "earlier",
    }
}

/// Scores that can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table {
    pub difficulty: Difficulty,
    pub mode: Mode,
    pub rider: Rider,
}

impl Table {
    /// The one that a run plays for, unless it is practice.
    pub fn of(setup: &Setup) -> Option<Self> {
        let mode = match setup.span {
            _ if setup.is_trainer => return None,
            Span::Campaign if setup.campaign.rules.toll.is_none() => Mode::Earlier,
            Span::Campaign => Mode::Campaign,
            Span::BossRush => Mode::BossRush,
            Span::Daily => Date::of(setup).map(|_| Mode::Daily)?,
            Span::Stage(_) | Span::Attack { .. } => return None,
        };
        Some(Self {
            difficulty: setup.difficulty(),
            mode,
            rider: setup.rider,
        })
    }
}

/// What one set of lives earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub table: Table,
    pub points: u32,
    pub name: Initials,
    /// The name is only the one last used, and the player has yet to give theirs.
    pub is_unsigned: bool,
    pub stages_cleared: u32,
    /// Some of it was played at less than full speed.
    pub is_slowed: bool,
    /// Which daily run it was.
    pub date: Option<Date>,
    /// The run's last state hash, which tells apart two scores that are otherwise alike.
    pub run: u32,
}

impl Score {
    pub fn is_same_run(&self, other: &Self) -> bool {
        (self.table, self.points, self.run) == (other.table, other.points, other.run)
    }
}

/// A stage or an attack, as one rider plays it at one difficulty.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RecordKey {
    pub difficulty: Difficulty,
    pub rider: Rider,
    pub scene: String,
}

/// A player's best at one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub best: u32,
    pub attempts: u32,
    /// None until it has been cleared.
    pub grade: Option<Grade>,
}

impl Record {
    /// The better of the two in each respect.
    pub fn merged(self, other: Self) -> Self {
        Self {
            best: self.best.max(other.best),
            attempts: self.attempts.max(other.attempts),
            grade: self.grade.max(other.grade),
        }
    }
}

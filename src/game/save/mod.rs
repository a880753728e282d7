//! What a player keeps between visits: scores, progress and options.

mod initials;
mod options;
mod score;

use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;

use cldc::Named;

pub use initials::Initials;
pub use options::{MotionOption, Options};
pub use score::{Mode, Record, RecordKey, Score, Table};

use super::{Difficulty, Rider};

/// Places in each table.
pub(crate) const TABLE_SIZE: usize = 8;
/// Attacks remembered at each difficulty, however many saves are merged.
pub const MAX_FLAWLESS: usize = 1024;
/// In all, likewise.
pub const MAX_RECORDS: usize = 2048;

/// The choice that lies `steps` after `current`, going round.
pub fn stepped<T: Copy + PartialEq>(choices: &[T], current: T, steps: i32) -> T {
    let index = choices.iter().position(|&it| it == current).unwrap_or(0);
    choices[(index as i32 + steps).rem_euclid(choices.len() as i32) as usize]
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    pub options: Options,
    /// The most stages of the campaign cleared, at each difficulty.
    pub stages_cleared: [u32; Difficulty::ALL.len()],
    /// The attacks cleared flawlessly, at each difficulty.
    pub flawless: [Vec<String>; Difficulty::ALL.len()],
    /// By table, and then best first. A file may bring more than the tables have places for.
    scores: Vec<Score>,
    /// In order.
    records: Vec<(RecordKey, Record)>,
}

impl Save {
    pub fn table(&self, table: Table) -> impl Iterator<Item = &Score> {
        self.scores().filter(move |score| score.table == table)
    }

    /// All that have a place in their tables.
    pub fn scores(&self) -> impl Iterator<Item = &Score> {
        let tables = self.scores.chunk_by(|one, next| one.table == next.table);
        tables.flat_map(|table| table.iter().take(TABLE_SIZE))
    }

    pub fn records(&self) -> &[(RecordKey, Record)] {
        &self.records
    }

    pub fn record(&self, difficulty: Difficulty, rider: Rider, scene: &str) -> Record {
        let is_it = |key: &RecordKey| {
            (key.difficulty, key.rider, &*key.scene) == (difficulty, rider, scene)
        };
        let found = self.records.iter().find(|(key, _)| is_it(key));
        found.map_or_else(Record::default, |&(_, record)| record)
    }

    /// Keeps whatever is better in `record` than in the one that is there.
    pub fn add_record(&mut self, key: RecordKey, record: Record) {
        match self.records.binary_search_by(|(it, _)| it.cmp(&key)) {
            Ok(place) => self.records[place].1 = self.records[place].1.merged(record),
            Err(place) if self.records.len() < MAX_RECORDS => {
                self.records.insert(place, (key, record))
            }
            Err(_) => {}
        }
    }

    /// Its place in its table, from 0.
    pub fn rank(&self, score: &Score) -> Option<usize> {
        self.table(score.table).position(|it| it.is_same_run(score))
    }

    /// Puts `score` in its table if it is good enough.
    pub fn enter(&mut self, score: Score) {
        self.add_scores(&[score]);
        self.trim_tables();
    }

    /// Where a run is here already its entry stands, unless only the other is signed.
    pub fn add_scores(&mut self, scores: &[Score]) {
        let order = |it: &Score| (it.table, Reverse(it.points), it.run);
        for &score in scores {
            match self.scores.binary_search_by_key(&order(&score), order) {
                Ok(place) if score.is_unsigned || !self.scores[place].is_unsigned => {}
                Ok(place) => self.scores[place] = score,
                Err(place) => self.scores.insert(place, score),
            }
        }
    }

    pub fn unsigned(&self) -> impl Iterator<Item = &Score> {
        self.scores.iter().filter(|score| score.is_unsigned)
    }

    /// Puts the name in the options to every score that has none yet.
    pub fn sign(&mut self) {
        for score in self.scores.iter_mut().filter(|it| it.is_unsigned) {
            score.name = self.options.name;
            score.is_unsigned = false;
        }
    }

    pub fn mark_flawless(&mut self, difficulty: Difficulty, attack: &str) {
        let attacks = &mut self.flawless[difficulty as usize];
        if let Err(place) = attacks.binary_search_by(|it| it.as_str().cmp(attack))
            && attacks.len() < MAX_FLAWLESS
        {
            attacks.insert(place, attack.into());
        }
    }

    pub fn is_flawless(&self, difficulty: Difficulty, attack: &str) -> bool {
        self.flawless[difficulty as usize]
            .iter()
            .any(|it| it == attack)
    }

    /// Takes in the scores and progress of `other`, such as another tab's save, and keeps its own
    /// options. Returns how many scores found no place in their table.
    pub fn absorb(&mut self, other: &Self) -> usize {
        for &difficulty in Difficulty::ALL {
            let index = difficulty as usize;
            self.stages_cleared[index] =
                self.stages_cleared[index].max(other.stages_cleared[index]);
            for attack in &other.flawless[index] {
                self.mark_flawless(difficulty, attack);
            }
        }
        for (key, record) in &other.records {
            self.add_record(key.clone(), *record);
        }
        self.add_scores(&other.scores);
        self.trim_tables()
    }

    /// Returns how many scores it dropped.
    fn trim_tables(&mut self) -> usize {
        let before = self.scores.len();
        self.scores = self.scores().copied().collect();
        before - self.scores.len()
    }
}

//! What a run leaves in the save. Only a person's play counts.

use super::App;
use crate::campaign::Span;
use crate::save::{Record, RecordKey, Score, Table};
use crate::world::{Event, Status};
use crate::{Date, Setup};

impl App {
    /// Follows each frame of play.
    pub(super) fn note_progress(&mut self) {
        let session = self.session.as_ref().filter(|_| self.is_person_playing());
        let Some(session) = session else { return };
        let world = session.world();
        let setup = &world.setup;
        let difficulty = setup.difficulty();
        self.save.options.has_tolled |= world.tally().tolls > 0;
        if session.is_campaign() && matches!(world.status, Status::StageCleared | Status::Won) {
            let cleared = &mut self.save.stages_cleared[difficulty as usize];
            *cleared = world.stage_number().max(*cleared);
        }
        for event in world.events.iter() {
            if let (&Event::AttackEnded { attack, bonus }, Some((boss, _))) = (event, world.boss())
                && bonus.is_some()
            {
                self.save
                    .mark_flawless(difficulty, &boss.attacks[attack as usize].id);
            }
        }
        // A run that was begun under the earlier rules has no score to compare.
        if setup.campaign.rules.toll.is_none() {
            return;
        }
        for &span in session.log.begun.iter() {
            let key = key(setup, span);
            let mut record = self.save.record(difficulty, key.rider, &key.scene);
            record.attempts = record.attempts.saturating_add(1);
            self.save.add_record(key, record);
        }
        for &(span, counts) in session.log.cleared.iter().filter(|_| !setup.is_trainer) {
            let record = Record {
                best: counts.score,
                attempts: 1,
                grade: Some(counts.grade()),
            };
            self.save.add_record(key(setup, span), record);
        }
    }

    /// The score of the run being played, if it is one for a table.
    pub(super) fn score(&self) -> Option<Score> {
        let session = self.session.as_ref().filter(|it| it.is_persons())?;
        let world = session.world();
        let is_stage_done = matches!(world.status, Status::StageCleared | Status::Won);
        let score = Score {
            table: Table::of(&world.setup)?,
            points: world.tally().score,
            name: self.save.options.name,
            is_unsigned: true,
            stages_cleared: world.stage_number() - u32::from(!is_stage_done),
            is_slowed: session.is_slowed,
            date: Date::of(&world.setup),
            run: world.hash(),
        };
        (score.points > 0).then_some(score)
    }

    /// The one to beat: the top of a climb's table, or the best at a stage or an attack.
    pub(super) fn best_score(&self, setup: &Setup) -> u32 {
        match Table::of(setup) {
            Some(table) => self.save.table(table).next().map_or(0, |it| it.points),
            None => {
                self.save
                    .record(setup.difficulty(), setup.rider, setup.scene().id)
                    .best
            }
        }
    }

    /// A score goes in at once, so that neither a retry nor a closed tab can lose it.
    pub(super) fn enter_score(&mut self) {
        if let Some(score) = self.score() {
            self.save.enter(score);
        }
    }

    pub(super) fn has_score_to_sign(&self) -> bool {
        self.save.unsigned().next().is_some()
    }
}

fn key(setup: &Setup, span: Span) -> RecordKey {
    RecordKey {
        difficulty: setup.difficulty(),
        rider: setup.rider,
        scene: setup.campaign.scene_at(span).id.into(),
    }
}

//! What a run leaves in the save. Only a person's play counts, and only the campaign is scored.

use super::App;
use crate::save::Score;
use crate::world::{Event, Status};

impl App {
    /// Follows each frame of play.
    pub(super) fn note_progress(&mut self) {
        let session = self.session.as_ref().filter(|_| self.is_person_playing());
        let Some(session) = session else { return };
        let world = session.world();
        let difficulty = session.world().setup.difficulty();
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
    }

    /// The score of the run being played, if it is one for the table.
    pub(super) fn score(&self) -> Option<Score> {
        let session = self.session.as_ref()?;
        let world = session.world();
        let points = session.world().tally().score;
        let is_stage_done = matches!(world.status, Status::StageCleared | Status::Won);
        (session.is_persons() && session.is_campaign() && points > 0).then(|| Score {
            difficulty: world.setup.difficulty(),
            points,
            name: self.save.options.name,
            is_unsigned: true,
            stages_cleared: world.stage_number() - u32::from(!is_stage_done),
            is_slowed: session.is_slowed,
            run: world.hash(),
        })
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

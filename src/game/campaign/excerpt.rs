//! A campaign changed for an author's question. Its `sources` no longer give it, so a run on it
//! is not for a replay file.

use cldc::Frames;

use super::{Act, Campaign};

impl Campaign {
    /// With a stage beginning at this frame of one of its acts.
    #[doc(hidden)]
    pub fn beginning_at(mut self, stage: usize, act: usize, frame: Frames) -> Self {
        let acts = &mut self.stages[stage].acts;
        acts.drain(..act);
        if let Some(Act::Waves(spawns)) = acts.first_mut() {
            spawns.retain(|it| it.at >= frame);
            spawns.iter_mut().for_each(|it| it.at -= frame);
        }
        self
    }

    /// With each attack going on for so many more frames, and never shot down.
    #[doc(hidden)]
    pub fn with_overtime(mut self, frames: Frames) -> Self {
        for act in self.stages.iter_mut().flat_map(|it| &mut it.acts) {
            let Act::Boss(boss) = act else { continue };
            for attack in &mut boss.attacks {
                attack.time_limit += frames;
                attack.health = None;
            }
        }
        self
    }
}

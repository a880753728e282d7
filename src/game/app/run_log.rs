//! What the result screens and the save need to know of a run, and the world does not keep.

use barrage::Pool;
use cldc::{Frames, Vec2};

use crate::campaign::Span;
use crate::world::{Event, Status};
use crate::{Tally, World};

/// A trainer's later hits are counted, and not listed.
const HITS_KEPT: usize = 64;

#[derive(Clone, Copy, Debug)]
pub(super) struct Hit {
    pub span: Span,
    pub frame: Frames,
    pub position: Vec2,
}

#[derive(Clone, Debug)]
pub(super) struct RunLog {
    pub hits: Pool<Hit>,
    /// The stages and attacks that began in the last frame.
    pub begun: Pool<Span>,
    /// Those that were cleared in it, each with its own counts.
    pub cleared: Pool<(Span, Tally)>,
    /// The counts as the stage and the attack began, and after the last frame.
    before_stage: Tally,
    before_attack: Tally,
    last: Tally,
    attack: Span,
}

impl RunLog {
    pub fn new() -> Self {
        Self {
            hits: Pool::new(HITS_KEPT),
            begun: Pool::new(2),
            cleared: Pool::new(2),
            before_stage: Tally::default(),
            before_attack: Tally::default(),
            last: Tally::default(),
            attack: Span::Campaign,
        }
    }

    /// The counts of the stage so far.
    pub fn in_stage(&self) -> Tally {
        self.last.since(self.before_stage)
    }

    /// Follows each frame.
    pub fn follow(&mut self, world: &World) {
        let before = core::mem::replace(&mut self.last, world.tally());
        let stage = Span::Stage(world.stage_number() as usize - 1);
        // A boss rush has only part of each stage.
        let is_whole_stage = matches!(world.setup.span, Span::Campaign | Span::Stage(_));
        self.begun.clear();
        self.cleared.clear();
        for event in world.events.iter() {
            match event {
                Event::StageBegan if is_whole_stage => {
                    self.before_stage = before;
                    self.begun.offer(stage);
                }
                Event::AttackEnded { .. } if world.player.lives > 0 => {
                    let counts = self.last.since(self.before_attack);
                    self.cleared.offer((self.attack, counts));
                }
                Event::AttackAnnounced => {
                    self.before_attack = self.last;
                    self.attack = world.place_in_campaign();
                    self.begun.offer(self.attack);
                }
                _ => {}
            }
        }
        if is_whole_stage && matches!(world.status, Status::StageCleared | Status::Won) {
            let mut counts = self.in_stage();
            if world.setup.is_campaign() && world.is_cleared() {
                let for_lives = world
                    .campaign()
                    .rules
                    .score
                    .scaled(world.spare_life_bonus());
                counts.score = counts.score.saturating_sub(for_lives);
            }
            self.cleared.offer((stage, counts));
        }
        if self.last.hits > before.hits {
            self.hits.offer(Hit {
                span: world.place_in_campaign(),
                frame: world.frame(),
                position: world.player_position(),
            });
        }
    }
}

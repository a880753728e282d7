//! Moves a run through its stages and their acts, to its end.

use cldc::{Fixed, Frames};

use super::{Event, Player, Status, World};
use crate::campaign::{Act, Campaign, Rules, Span, Stage};

/// A breath after a stage's last blast, and after the last life, before a screen covers it.
const END_DELAY: Frames = 30;

/// The place in the campaign.
#[derive(Clone, Copy, Debug)]
pub(super) struct Director {
    pub stage: usize,
    /// One past the last once the stage is over.
    pub act: usize,
    /// Frames into the act.
    pub clock: Frames,
    spawned: usize,
    frames_dead: Frames,
}

impl Director {
    pub fn new(span: Span) -> Self {
        match span {
            Span::Campaign => Self::at(0, 0),
            Span::Stage(stage) => Self::at(stage, 0),
            Span::Attack { stage, act, .. } => Self::at(stage, act),
        }
    }

    fn at(stage: usize, act: usize) -> Self {
        Self {
            stage,
            act,
            clock: 0,
            spawned: 0,
            frames_dead: 0,
        }
    }
}

impl World {
    #[doc(hidden)]
    pub fn stage(&self) -> &Stage {
        &self.campaign().stages[self.director.stage]
    }

    /// From 1.
    pub(crate) fn stage_number(&self) -> u32 {
        self.director.stage as u32 + 1
    }

    pub(crate) fn is_in_last_act(&self) -> bool {
        self.director.act + 1 == self.stage().acts.len()
    }

    /// Whether the stage's last act is over.
    pub(crate) fn is_stage_over(&self) -> bool {
        self.director.act == self.stage().acts.len()
    }

    pub(crate) fn stage_bonus(&self) -> u32 {
        self.campaign().rules.score.stage * self.stage_number()
    }

    pub(crate) fn continues_left(&self) -> u32 {
        match self.setup.span {
            Span::Campaign => self.campaign().rules.player.continues - self.tally.continues,
            _ => 0,
        }
    }

    /// How much of the stage's journey lies behind, from 0 to 1.
    #[doc(hidden)]
    pub fn progress(&self) -> Fixed {
        let Director { act, clock, .. } = self.director;
        let acts = &self.stage().acts;
        let act = match self.setup.span {
            Span::Attack { act, .. } => act,
            _ => act,
        };
        let journey = |acts: &[Act]| acts.iter().map(Act::journey).sum::<Frames>();
        let in_act = acts.get(act).map_or(0, |act| act.journey().min(clock));
        match journey(acts) {
            0 => Fixed::ONE,
            whole => Fixed::from_ratio((journey(&acts[..act]) + in_act) as i32, whole as i32),
        }
    }

    pub(super) fn direct(&mut self, campaign: &Campaign) {
        match core::mem::replace(&mut self.status, Status::Playing) {
            Status::StageCleared => self.director = Director::at(self.director.stage + 1, 0),
            Status::Fallen => self.spend_continue(campaign),
            _ => {}
        }
        if self.player.lives == 0 {
            self.count_down_to_game_over();
        }
        let acts = &campaign.stages[self.director.stage].acts;
        let only_attack = match self.setup.span {
            Span::Attack { attack, .. } => Some(attack),
            _ => None,
        };
        let Director { act, clock, .. } = self.director;
        if (act, clock, only_attack) == (0, 0, None) {
            self.events.offer(Event::StageBegan);
        }
        self.director.clock += 1;
        let is_done = match acts.get(act) {
            Some(Act::Waves(spawns)) => {
                let due = spawns[self.director.spawned..].iter();
                for spawn in due.take_while(|spawn| spawn.at <= clock) {
                    self.spawn(spawn, campaign);
                    self.director.spawned += 1;
                }
                self.director.spawned == spawns.len() && self.enemies.is_empty()
            }
            Some(Act::Boss(boss)) => {
                if clock == 0 {
                    self.begin_boss_fight(boss, act + 1 == acts.len(), only_attack);
                }
                self.boss_fight.is_none()
            }
            None => return self.end_stage(campaign),
        };
        if is_done && self.player.lives > 0 {
            let next = only_attack.map_or(act + 1, |_| acts.len());
            self.director = Director::at(self.director.stage, next);
        }
    }

    fn end_stage(&mut self, campaign: &Campaign) {
        self.gather_pickups();
        if self.director.clock < END_DELAY || !self.player.is_flying() {
            return;
        }
        let rules = &campaign.rules;
        let span = self.setup.span;
        if !matches!(span, Span::Attack { .. }) {
            self.score(self.stage_bonus(), rules);
        }
        self.status = match span {
            Span::Campaign if self.director.stage + 1 < campaign.stages.len() => {
                Status::StageCleared
            }
            Span::Campaign => {
                self.score(self.spare_life_bonus(rules), rules);
                Status::Won
            }
            _ => Status::Won,
        };
    }

    fn spare_life_bonus(&self, rules: &Rules) -> u32 {
        rules.score.spare_life.saturating_mul(self.player.lives)
    }

    fn count_down_to_game_over(&mut self) {
        self.director.frames_dead += 1;
        if self.director.frames_dead >= END_DELAY {
            self.status = match self.continues_left() {
                0 => Status::Lost,
                _ => Status::Fallen,
            };
        }
    }

    /// A continue starts the score again, so the table only holds what one set of lives earned.
    fn spend_continue(&mut self, campaign: &Campaign) {
        self.player = Player::new(&campaign.rules, self.stage());
        self.player.safe = campaign.rules.player.safe_frames;
        self.tally.continues += 1;
        self.tally.score = 0;
        self.director.frames_dead = 0;
        self.manager.remove(|_| true);
    }
}

//! Moves a run through its stages and their acts, to its end.

use cldc::{Fixed, Frames};

use super::{Cast, Event, Player, Setup, Status, World};
use crate::campaign::{Act, Campaign, Span, Stage};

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
    journey: Journey,
    spawned: usize,
    frames_dead: Frames,
    /// The stage has had no frame yet.
    is_new_stage: bool,
}

/// How long the rider travels: before an act, in it, and in its whole stage.
#[derive(Clone, Copy, Debug)]
struct Journey {
    before: Frames,
    in_act: Frames,
    whole: Frames,
}

impl Journey {
    fn at(setup: &Setup, stage: usize, act: usize) -> Self {
        let acts = &setup.campaign.stages[stage].acts;
        let act = match setup.span {
            Span::Campaign | Span::Stage(_) => act,
            // With no waves to travel through, the scenery stays where the last boss waits.
            _ => setup.acts(stage).last().unwrap_or(0),
        };
        let through = |acts: &[Act]| acts.iter().map(Act::journey).sum();
        Self {
            before: through(&acts[..act]),
            in_act: acts.get(act).map_or(0, Act::journey),
            whole: through(acts),
        }
    }
}

impl Director {
    pub fn new(setup: &Setup) -> Self {
        match setup.span {
            Span::Stage(stage) | Span::Attack { stage, .. } => Self::at(setup, stage, 0),
            _ => Self::at(setup, 0, 0),
        }
    }

    /// At the first act that is played, from this one on.
    fn at(setup: &Setup, stage: usize, act: usize) -> Self {
        let played = setup.acts(stage).find(|&it| it >= act);
        let played = played.unwrap_or(setup.campaign.stages[stage].acts.len());
        Self {
            stage,
            act: played,
            clock: 0,
            journey: Journey::at(setup, stage, played),
            spawned: 0,
            frames_dead: 0,
            is_new_stage: act == 0,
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

    /// Whether the run has no stage after this one.
    pub(crate) fn is_in_last_stage(&self) -> bool {
        !self.setup.span.is_climb() || self.director.stage + 1 == self.campaign().stages.len()
    }

    /// Whether the stage's last act is over.
    pub(crate) fn is_stage_over(&self) -> bool {
        self.director.act == self.stage().acts.len()
    }

    pub(crate) fn stage_bonus(&self) -> u32 {
        self.campaign().rules.score.stage * self.stage_number()
    }

    /// The attack under way, or else the stage.
    pub(crate) fn place_in_campaign(&self) -> Span {
        let Director { stage, act, .. } = self.director;
        let attack = self.boss_fight.map(|it| it.attack);
        attack.map_or(Span::Stage(stage), |attack| Span::Attack {
            stage,
            act,
            attack,
        })
    }

    pub(crate) fn continues_left(&self) -> u32 {
        match self.setup.span {
            Span::Campaign => self.campaign().rules.player.continues - self.tally.continues,
            _ => 0,
        }
    }

    /// How much of the stage's journey lies behind, from 0 to 1.
    #[doc(hidden)]
    #[inline]
    pub fn progress(&self) -> Fixed {
        let Director { journey, clock, .. } = self.director;
        let behind = journey.before + journey.in_act.min(clock);
        match journey.whole {
            0 => Fixed::ONE,
            whole => Fixed::from_ratio(behind as i32, whole as i32),
        }
    }

    pub(super) fn direct(&mut self, campaign: &Campaign) {
        match core::mem::replace(&mut self.status, Status::Playing) {
            Status::StageCleared => self.begin_next_stage(),
            Status::Fallen => self.spend_continue(campaign),
            _ => {}
        }
        if self.player.lives == 0 {
            self.count_down_to_game_over();
        }
        let acts = &campaign.stages[self.director.stage].acts;
        let Director {
            stage, act, clock, ..
        } = self.director;
        let is_new_stage = core::mem::take(&mut self.director.is_new_stage);
        if is_new_stage && !matches!(self.setup.span, Span::Attack { .. }) {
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
                    let only = self.setup.only_attack(stage).map(|(_, attack)| attack);
                    self.begin_boss_fight(boss, act + 1 == acts.len(), only);
                }
                self.boss_fight.is_none()
            }
            None => return self.end_stage(campaign),
        };
        if is_done && self.player.lives > 0 {
            self.director = Director::at(&self.setup, stage, act + 1);
        }
    }

    fn begin_next_stage(&mut self) {
        self.director = Director::at(&self.setup, self.director.stage + 1, 0);
        self.cast = Cast::of(&self.setup, self.director.stage);
        // The peaches that a stage's waves would have left.
        if self.setup.span != Span::Campaign {
            self.player.power = self.player.power.max(self.stage().power);
        }
    }

    fn end_stage(&mut self, campaign: &Campaign) {
        self.gather_pickups();
        if self.director.clock < END_DELAY || !self.player.is_flying() {
            return;
        }
        let rules = &campaign.rules;
        let span = self.setup.span;
        if !matches!(span, Span::Attack { .. } | Span::Daily) {
            self.score(self.stage_bonus(), rules);
        }
        self.status = Status::Won;
        if !self.is_in_last_stage() {
            self.status = Status::StageCleared;
        } else if span.is_climb() {
            self.score(self.spare_life_bonus(), rules);
        }
    }

    /// What the end of a climb pays, before it is scaled.
    pub(crate) fn spare_life_bonus(&self) -> u32 {
        let each = self.campaign().rules.score.spare_life;
        each.saturating_mul(self.player.lives)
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
        self.player = Player::new(&self.setup, self.director.stage);
        self.player.safe = campaign.rules.player.safe_frames;
        self.tally.continues += 1;
        self.tally.score = 0;
        self.director.frames_dead = 0;
        self.empty_the_field();
    }
}

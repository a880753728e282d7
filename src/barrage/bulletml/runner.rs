//! Steps a script, its emitter and its bullets, in time with the frames.

use cldc::{Fixed, Operation, Vec2, Work, footprint};
use serde::{Deserialize, Serialize};

use super::actor::{Actor, Actors, Slot};
use super::course::{Course, Glide};
use super::machine::{Machine, Operands, StepResult};
use super::{Number, Op, Script};
use crate::bullet::{Flight, SPRITE_REACH};
use crate::store::BulletStore;
use crate::trajectory::BOUNDS;
use crate::{Arena, Bullet, Catalog, Owner, Presence, Rect, ScriptId};

/// Time is counted in fifths of a step, because a frame of 1/25 s is twelve of them.
const STEP: i32 = 5;
/// Steps between a pattern's end and its next beginning.
const REST: i32 = 60;
/// How far off the field a bullet can go, while its actions might bring it back.
const CULL_MARGIN: Fixed = Fixed::from_int(96);

/// A script, and how to play it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ScriptCall {
    pub script: ScriptId,
    pub rank: Number,
    /// World pixels to one of the pattern's.
    pub scale: Fixed,
}

impl ScriptCall {
    pub const DEFAULT_RANK: Number = Number::HALF;
}

/// The world around a script.
#[derive(Clone, Copy, Debug)]
pub enum ScriptMode {
    /// 12 steps in 5 ticks. The emitter keeps to the field, and a pattern that ends begins again.
    Game,
    /// A step a tick, and nothing but the field's edge ends a bullet. It can fix `$rand`.
    Trace { rand: Option<Number> },
}

/// What a script's `top` actions steer and fire from. Their slots are the first.
#[derive(Clone, Copy, Debug)]
struct TopEmitter {
    course: Course,
    /// How far it has flown from its owner.
    offset: Vec2,
    is_active: bool,
    rest: i32,
}

/// Plays one script at a time.
#[derive(Clone, Debug)]
pub(crate) struct Runner {
    mode: ScriptMode,
    playing: Option<(ScriptCall, Owner)>,
    emitter: TopEmitter,
    actors: Actors,
    step: u32,
    /// How far the frames are ahead of the steps. Bullets are shown that much further on, or
    /// they would judder between frames of two steps and of three.
    lead: i32,
}

footprint!(Runner: actors);

impl TopEmitter {
    fn new() -> Self {
        Self {
            course: Course::new(Number::from_int(180), Number::ZERO),
            offset: Vec2::ZERO,
            is_active: true,
            rest: REST,
        }
    }
}

impl Runner {
    /// With room for any of the catalog's scripts to run each of `bullets`.
    pub fn new(catalog: &Catalog, bullets: usize, mode: ScriptMode) -> Option<Self> {
        let scripts = catalog.scripts().iter();
        let tops = scripts.clone().map(|it| it.tops.len()).max()?;
        let stack_cells = scripts.clone().map(|it| it.stack_cells).max()?;
        let mut ops = scripts.flat_map(|it| &it.code);
        let can_bullets_act = ops.any(|op| matches!(op, Op::Fire(_, Some(_))));
        let actors = tops + if can_bullets_act { bullets } else { 0 };
        Some(Self {
            mode,
            playing: None,
            emitter: TopEmitter::new(),
            actors: Actors::new(actors, stack_cells),
            step: 0,
            lead: 0,
        })
    }

    /// The last script's bullets must be gone.
    pub fn start(&mut self, script_call: ScriptCall, owner: Owner, catalog: &Catalog) {
        self.playing = Some((script_call, owner));
        self.begin(&catalog[script_call.script]);
    }

    /// How far the emitter has flown from `owner`.
    pub fn offset_from(&self, owner: Owner) -> Option<Vec2> {
        let (_, known) = self.playing?;
        (known == owner).then_some(self.emitter.offset)
    }

    pub fn actors(&self) -> usize {
        self.actors.len()
    }

    /// Takes back what a bullet that is leaving the pool had.
    pub fn release(&mut self, glide: Glide) {
        if let Some(slot) = glide.actor {
            self.actors.release(slot);
        }
    }

    pub fn tick(
        &mut self,
        store: &mut BulletStore,
        arena: &Arena,
        presence: impl Fn(Owner) -> Presence,
        work: &mut Work,
    ) {
        let Some((script_call, owner)) = self.playing else {
            return;
        };
        let home = match presence(owner) {
            Presence::At(position) => Some(position),
            Presence::HoldingFire | Presence::Gone => None,
        };
        for (bullet, glide) in store.bullets.iter_mut().filter_map(with_glide) {
            bullet.previous = bullet.position;
            bullet.position = bullet.position - glide.velocity / STEP * self.lead;
        }
        self.lead += match self.mode {
            ScriptMode::Game => 12,
            ScriptMode::Trace { .. } => STEP,
        };
        while self.lead >= STEP {
            self.lead -= STEP;
            if self.playing.is_some() {
                self.step(script_call, home, store, arena, work);
            }
        }
        for (bullet, glide) in store.bullets.iter_mut().filter_map(with_glide) {
            bullet.position += glide.velocity / STEP * self.lead;
        }
    }

    fn begin(&mut self, script: &Script) {
        self.actors.clear();
        self.emitter = TopEmitter::new();
        for &start in &script.tops {
            let due = self.step.saturating_add(1);
            self.actors
                .add(Actor::new(self.emitter.course, start, 0, due));
        }
    }

    /// Everyone acts and then moves. What is fired does neither until the next step.
    fn step(
        &mut self,
        script_call: ScriptCall,
        home: Option<Vec2>,
        store: &mut BulletStore,
        arena: &Arena,
        work: &mut Work,
    ) {
        let script = &arena.catalog[script_call.script];
        let field = arena.field;
        let (rand, range, stage, sight) = match self.mode {
            ScriptMode::Game => (None, field, CULL_MARGIN, SPRITE_REACH),
            ScriptMode::Trace { rand } => (rand, BOUNDS, Fixed::ZERO, Fixed::ZERO),
        };
        self.step = self.step.saturating_add(1);
        let bullets = store.bullets.len();
        let mut machine = Machine {
            script,
            script_call,
            rand,
            step: self.step,
            target: arena.target,
            actors: &mut self.actors,
            store,
            work,
            operands: Operands::EMPTY,
            ops_left: Script::MAX_OPS_A_STEP,
        };
        if let Some(home) = home.filter(|_| self.emitter.is_active) {
            machine.move_emitter(&mut self.emitter, home, range);
        }
        let stage = field.grown(stage);
        let sight = field.grown(sight);
        let mut is_any_spent = false;
        for index in 0..bullets {
            is_any_spent |= machine.move_bullet(index, stage, sight);
        }

        let ops = Script::MAX_OPS_A_STEP - machine.ops_left;
        work.add_operation(Operation::RunScript, ops);
        let has_run_away = ops == Script::MAX_OPS_A_STEP;
        if is_any_spent || has_run_away {
            store.bullets.retain(|bullet| match bullet.flight {
                Flight::Scripted(glide) if glide.is_spent || has_run_away => {
                    self.release(glide);
                    false
                }
                _ => true,
            });
        }
        if has_run_away {
            self.playing = None;
        } else if matches!(self.mode, ScriptMode::Game) && home.is_some() {
            self.rest(script);
        }
    }

    /// Once nobody has anything left to do, the emitter drifts home and begins again.
    fn rest(&mut self, script: &Script) {
        let emitter = &mut self.emitter;
        if emitter.is_active || self.actors.len() > script.tops.len() {
            return;
        }
        emitter.offset = emitter.offset - emitter.offset / emitter.rest;
        emitter.rest -= 1;
        if emitter.rest == 0 {
            self.begin(script);
        }
    }
}

impl Machine<'_> {
    fn move_emitter(&mut self, emitter: &mut TopEmitter, home: Vec2, range: Rect) {
        let at = home + emitter.offset;
        let mut is_acting = false;
        let mut has_vanished = false;
        for slot in 0..self.script.tops.len() as Slot {
            let actor = &mut self.actors[slot];
            actor.course = emitter.course;
            let is_changing = actor.follow_ramps(self.step);
            emitter.course = actor.course;
            let fate = self.act(slot, at, is_changing);
            is_acting |= fate == StepResult::Acting;
            has_vanished |= fate == StepResult::Vanished;
        }
        emitter.is_active = is_acting && !has_vanished;
        let glide = emitter
            .course
            .glide(self.script_call.scale, None, self.work);
        if glide.velocity != Vec2::ZERO {
            emitter.offset = range.nearest(at + glide.velocity) - home;
        }
    }

    /// Returns whether it is spent: vanished, off the `stage`, or out of `sight` for good.
    fn move_bullet(&mut self, index: usize, stage: Rect, sight: Rect) -> bool {
        let bullet = &self.store.bullets[index];
        let (at, Flight::Scripted(mut glide)) = (bullet.position, bullet.flight) else {
            return false;
        };
        self.work.add_operation(Operation::MoveScripted, 1);
        if let Some(slot) = glide.actor {
            let actor = &mut self.actors[slot];
            let is_changing = actor.follow_ramps(self.step);
            if is_changing {
                glide = actor
                    .course
                    .glide(self.script_call.scale, glide.actor, self.work);
            }
            match self.act(slot, at, is_changing) {
                StepResult::Acting => {}
                StepResult::Vanished => glide.is_spent = true,
                StepResult::Finished => {
                    self.actors.release(slot);
                    glide.actor = None;
                }
            }
        }
        let position = at + glide.velocity;
        let beyond = position - sight.nearest(position);
        if beyond != Vec2::ZERO {
            let is_leaving = glide.actor.is_none() && beyond.dot(glide.velocity) >= 0;
            glide.is_spent |= is_leaving || !stage.contains(position);
        }
        let bullet = &mut self.store.bullets[index];
        bullet.position = position;
        bullet.flight = Flight::Scripted(glide);
        glide.is_spent
    }
}

fn with_glide(bullet: &mut Bullet) -> Option<(&mut Bullet, Glide)> {
    match bullet.flight {
        Flight::Scripted(glide) => Some((bullet, glide)),
        Flight::Planned(_) => None,
    }
}

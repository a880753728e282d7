//! Carries out a script's ops. Where the specification is silent, it does as libbulletml does.

use core::ops::Range;

use cldc::{Operation, Vec2, Work, atan2};

use super::actor::{Actor, Actors, Slot, StackFrame};
use super::course::{Course, Tween};
use super::{Channel, CodeAddress, Number, Op, Reference, Script, ScriptCall};
use crate::bullet::Flight;
use crate::store::BulletStore;
use crate::{Bullet, Look, Shortage};

/// Lives for one step, and runs each actor that is due in it.
pub(super) struct Machine<'a> {
    pub script: &'a Script,
    pub script_call: ScriptCall,
    /// What `$rand` is fixed at.
    pub rand: Option<Number>,
    pub step: u32,
    pub target: Vec2,
    pub actors: &'a mut Actors,
    pub store: &'a mut BulletStore,
    pub work: &'a mut Work,
    pub operands: Operands,
    pub ops_left: usize,
}

pub(super) struct Operands {
    values: [Number; Script::MAX_OPERANDS],
    len: usize,
}

impl Operands {
    pub const EMPTY: Self = Self {
        values: [Number::ZERO; Script::MAX_OPERANDS],
        len: 0,
    };

    fn push(&mut self, value: Number) {
        self.values[self.len] = value;
        self.len += 1;
    }

    fn pop(&mut self) -> Number {
        self.len -= 1;
        self.values[self.len]
    }
}

/// What became of an actor in a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum StepResult {
    Acting,
    /// It has nothing left to do.
    Finished,
    Vanished,
}

impl Machine<'_> {
    /// Runs an actor whose changes have been followed, and that is `at` a point.
    pub fn act(&mut self, slot: Slot, at: Vec2, is_changing: bool) -> StepResult {
        let actor = &self.actors[slot];
        match (actor.due <= self.step, actor.has_ended) {
            (true, false) => self.run(slot, at),
            (true, true) if !is_changing => StepResult::Finished,
            _ => StepResult::Acting,
        }
    }

    /// Up to its next wait. Having vanished does not stop it any sooner.
    fn run(&mut self, slot: Slot, at: Vec2) -> StepResult {
        let mut actor = self.actors[slot];
        let floor = self.actors.floor(slot);
        let mut direction = None;
        let mut speed = None;
        let mut term = 0;
        let mut fate = StepResult::Acting;
        while !actor.has_ended && self.ops_left > 0 {
            let address = actor.frame.next;
            let op = self.script.code[address as usize];
            if actor.due > self.step && !op.is_unwinding() {
                break;
            }
            self.ops_left = self.ops_left.saturating_sub(op.cost());
            if self.ops_left == 0 {
                self.report(Shortage::Time, address);
            }
            actor.frame.next += 1;
            let base = floor + usize::from(actor.frame.base);
            let params = base..base + usize::from(actor.frame.params);
            let top = floor + usize::from(actor.height);
            match op {
                Op::Number(value) => self.operands.push(value),
                Op::Rank => self.operands.push(self.script_call.rank),
                Op::Rand => self.push_random(),
                Op::Param(index) => {
                    let cell = self.actors.cells[params].get(usize::from(index));
                    let value = cell.map_or(Number::ONE, |&it| Number::from_raw(it));
                    self.operands.push(value);
                }
                Op::Params => {
                    for &cell in &self.actors.cells[params] {
                        self.operands.push(Number::from_raw(cell));
                    }
                }
                Op::Negate => {
                    let value = self.operands.pop();
                    self.operands.push(-value);
                }
                Op::Apply(operator) => {
                    let (right, left) = (self.operands.pop(), self.operands.pop());
                    self.operands.push(operator.apply(left, right));
                }
                Op::Direction(basis) => direction = Some(self.direction(&mut actor, basis, at)),
                Op::Speed(basis) => speed = Some(self.speed(&mut actor, basis)),
                Op::Fire(look, start) => {
                    let direction = direction.take().unwrap_or_else(|| self.aim(at));
                    let speed = speed.take().unwrap_or(Number::ONE);
                    actor.last_direction = Some(direction);
                    actor.last_speed = Some(speed);
                    match self.store.bullets.room() {
                        0 => self.refuse(address),
                        _ => self.fire(at, Course::new(direction, speed), look, start, params),
                    }
                }
                Op::Term => term = self.operands.pop().trunc(),
                Op::Change(channel, basis) => self.change(&mut actor, channel, basis, term, at),
                Op::Wait => actor.due = later(actor.due, self.operands.pop().trunc()),
                Op::Vanish => fate = StepResult::Vanished,
                Op::Repeat => {
                    self.actors.cells[top] = self.operands.pop().trunc();
                    actor.height += 1;
                }
                Op::Loop(body) => {
                    let count = &mut self.actors.cells[top - 1];
                    *count -= 1;
                    match *count {
                        1.. => actor.frame.next = body,
                        _ => actor.height -= 1,
                    }
                }
                Op::Call(start) => {
                    self.actors.cells[top] = actor.frame.to_cell();
                    let base = actor.height + 1;
                    self.enter(&mut actor, floor, base, start);
                }
                Op::Jump(start) => self.enter(&mut actor, floor, 0, start),
                Op::Return if actor.frame.base == 0 => actor.has_ended = true,
                Op::Return => {
                    actor.height = actor.frame.base - 1;
                    actor.frame = StackFrame::from_cell(self.actors.cells[base - 1]);
                }
                Op::Yield => break,
            }
        }
        self.actors[slot] = actor;
        fate
    }

    fn push_random(&mut self) {
        let drawn = self.store.random.below(Number::ONE.to_raw() as u32);
        let value = self.rand.unwrap_or(Number::from_raw(drawn.into()));
        self.operands.push(value);
    }

    /// Moves the operands to the stack, as the parameters of a new frame.
    fn enter(&mut self, actor: &mut Actor, floor: usize, base: u8, next: CodeAddress) {
        let params = core::mem::take(&mut self.operands.len);
        let cells = &mut self.actors.cells[floor + usize::from(base)..][..params];
        for (cell, value) in cells.iter_mut().zip(&self.operands.values) {
            *cell = value.to_raw();
        }
        let params = params as u8;
        actor.frame = StackFrame { next, base, params };
        actor.height = base + params;
    }

    /// A target on the very spot is straight up.
    fn aim(&mut self, at: Vec2) -> Number {
        self.work.add_operation(Operation::AimBullet, 1);
        let offset = self.target - at;
        Number::from_angle(atan2(offset.x.to_raw(), -offset.y.to_raw()))
    }

    /// Even that of a `changeDirection` is the one from which the next in a sequence counts.
    fn direction(&mut self, actor: &mut Actor, basis: Reference, at: Vec2) -> Number {
        let value = self.operands.pop();
        let direction = match (basis, actor.last_direction) {
            (Reference::Aim, _) => value + self.aim(at),
            (Reference::Absolute, _) => value,
            (Reference::Relative, _) => value + actor.course[Channel::Direction],
            (Reference::Sequence, Some(last)) => value + last,
            (Reference::Sequence, None) => self.aim(at),
        };
        *actor.last_direction.insert(direction.within_a_turn())
    }

    /// Likewise.
    fn speed(&mut self, actor: &mut Actor, basis: Reference) -> Number {
        let value = self.operands.pop();
        let speed = match basis {
            Reference::Aim | Reference::Absolute => value,
            Reference::Relative => value + actor.course[Channel::Speed],
            Reference::Sequence => actor.last_speed.map_or(Number::ONE, |last| value + last),
        };
        *actor.last_speed.insert(speed)
    }

    fn change(
        &mut self,
        actor: &mut Actor,
        channel: Channel,
        basis: Reference,
        term: i64,
        at: Vec2,
    ) {
        let from = actor.course[channel];
        let goal = match (channel, basis) {
            (_, Reference::Sequence) => from + self.operands.pop() * Number::from_int(term),
            (Channel::Direction, _) => {
                // Rounding must not choose the way round for one that has flown through its target.
                let doubt = match basis {
                    Reference::Aim => Number::AIM_ERROR,
                    _ => Number::ZERO,
                };
                from + (self.direction(actor, basis, at) - from).shorter_turn(doubt)
            }
            (Channel::Speed, _) => self.speed(actor, basis),
            (_, Reference::Relative) => from + self.operands.pop(),
            _ => self.operands.pop(),
        };
        let last_step = later(actor.due, term).max(later(self.step, 1));
        actor.ramps[channel as usize] = Tween::new(from, goal, term, last_step);
    }

    fn fire(
        &mut self,
        at: Vec2,
        course: Course,
        look: Look,
        start: Option<CodeAddress>,
        params: Range<usize>,
    ) {
        let actor = start.map(|start| {
            let actor = Actor::new(course, start, params.len() as u8, later(self.step, 1));
            let slot = self.actors.add(actor);
            let floor = self.actors.floor(slot);
            self.actors.cells.copy_within(params, floor);
            slot
        });
        let glide = course.glide(self.script_call.scale, actor, self.work);
        let bullet = Bullet::new(at, look, Flight::Scripted(glide));
        self.store.bullets.offer(bullet);
        self.store.count(1, 0);
        self.work.add_operation(Operation::FireBullet, 1);
    }

    fn refuse(&mut self, address: CodeAddress) {
        self.store.count(0, 1);
        self.report(Shortage::Bullets, address);
    }

    fn report(&mut self, shortage: Shortage, address: CodeAddress) {
        self.store.last_shortage = Some((shortage, self.script.offsets[address as usize]));
    }
}

/// A count below zero is none.
fn later(step: u32, steps: i64) -> u32 {
    step.saturating_add(steps.max(0) as u32)
}

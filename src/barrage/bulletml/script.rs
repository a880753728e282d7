//! A BulletML file, compiled.

use alloc::vec::Vec;

use cldc::{Footprint, block_of};
use serde::{Deserialize, Serialize};

use super::Number;
use crate::Look;

/// A place in a script's code.
pub type CodeAddress = u32;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Script {
    pub code: Vec<Op>,
    /// For each op, the byte of the file that it came from.
    pub offsets: Vec<u32>,
    pub tops: Vec<CodeAddress>,
    /// The most cells that an actor's stack ever holds. BulletML has no conditions, so this is
    /// known beforehand, and running needs no check.
    pub stack_cells: usize,
}

impl Footprint for Script {
    fn bytes(&self) -> usize {
        block_of::<Op>(self.code.len()) + block_of::<u32>(self.offsets.len())
    }
}

impl Script {
    pub const MAX_OPERANDS: usize = 192;
    pub const MAX_OPS_A_STEP: usize = 250_000;
}

/// Formulas are in postfix order, and leave their values as operands for the command after them.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Op {
    Number(Number),
    Rank,
    Rand,
    /// From 0.
    Param(u8),
    /// Every parameter, to be passed on.
    Params,
    Negate,
    Apply(Operator),

    /// Sets the direction of the next bullet.
    Direction(Reference),
    /// Sets the speed of the next bullet.
    Speed(Reference),
    /// The bullet's own actions, if it has any, get the parameters that are in force.
    Fire(Look, Option<CodeAddress>),
    /// Sets how long the next changes take.
    Term,
    Change(Channel, Reference),
    Wait,
    Vanish,

    /// Puts a count on the stack, for the `Loop` at the end of the body.
    Repeat,
    Loop(CodeAddress),
    /// Takes all the operands as parameters.
    Call(CodeAddress),
    /// A call within a circle of references. None can ever return, so it empties the stack.
    Jump(CodeAddress),
    Return,
    /// Between two actions of a bullet: the second begins in a later step.
    Yield,
}

impl Op {
    /// How many operations it counts as, toward the limit and on the meter.
    pub(super) fn cost(self) -> usize {
        match self {
            Self::Apply(Operator::Divide) => 16,
            _ => 1,
        }
    }

    /// Whether it only finds the next command, which is done before a wait rather than after.
    pub(super) fn is_unwinding(self) -> bool {
        matches!(self, Self::Loop(_) | Self::Return | Self::Yield)
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Operator {
    pub fn apply(self, left: Number, right: Number) -> Number {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            Self::Remainder => left % right,
        }
    }
}

/// What a value counts from: its element's `type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reference {
    Aim,
    Absolute,
    Relative,
    Sequence,
}

/// A part of a course that can change over time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Channel {
    Direction,
    Speed,
    DriftX,
    DriftY,
}

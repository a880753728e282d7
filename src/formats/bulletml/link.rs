//! Joins routines into a script, and works out what follows from how they call each other: how
//! much stack a bullet needs, which calls never return, and what each bullet should look like.

use barrage::Shape;
use barrage::bulletml::{Channel, CodeAddress, Op, Reference, Script};

use super::compile::{Program, Routine};
use crate::error::Fault;
use crate::reader::Result;

/// Each repeat, reference and parameter that is in force takes one cell.
const MAX_CELLS: usize = 128;

/// The most telling thing that a routine does, in rising order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Effect {
    #[default]
    Drifts,
    ChangesSpeed,
    Curves,
    Tracks,
    Fires,
}

/// What a routine does and needs, counting all that it calls.
#[derive(Clone, Copy, Default)]
struct RoutineSummary {
    cells: usize,
    effect: Effect,
}

#[derive(Clone, Copy)]
enum Visit {
    Due,
    UnderWay,
    Done(RoutineSummary),
}

struct Linker {
    routines: Vec<Routine>,
    visits: Vec<Visit>,
    /// The most that any reference has.
    params: usize,
}

pub(super) fn link(Program { routines, tops }: Program) -> Result<Script> {
    let mut linker = Linker {
        visits: vec![Visit::Due; routines.len()],
        params: routines.iter().map(most_params).max().unwrap_or(0),
        routines,
    };
    let summaries = (0..linker.routines.len()).map(|routine| linker.visit(routine, 0));
    let summaries = summaries.collect::<Result<Vec<_>>>()?;
    let starts: Vec<_> = linker
        .routines
        .iter()
        .scan(0, |next, it| {
            Some(std::mem::replace(next, *next + it.len() as CodeAddress))
        })
        .collect();
    let start_of = |routine: CodeAddress| starts[routine as usize];

    let mut script = Script {
        tops: tops.into_iter().map(start_of).collect(),
        stack_cells: linker.params + summaries.iter().map(|it| it.cells).max().unwrap_or(0),
        ..Script::default()
    };
    for (routine, start) in linker.routines.iter().zip(&starts) {
        for &(op, offset) in routine {
            script.offsets.push(offset as u32);
            script.code.push(match op {
                Op::Loop(body) => Op::Loop(start + body),
                Op::Call(routine) => Op::Call(start_of(routine)),
                Op::Jump(routine) => Op::Jump(start_of(routine)),
                Op::Fire(mut look, Some(life)) => {
                    look.shape = summaries[life as usize].effect.shape();
                    Op::Fire(look, Some(start_of(life)))
                }
                _ => op,
            });
        }
    }
    Ok(script)
}

impl Linker {
    /// `beneath` is the cells that its callers hold.
    fn visit(&mut self, routine: usize, beneath: usize) -> Result<RoutineSummary> {
        if let Visit::Done(summary) = self.visits[routine] {
            return Ok(summary);
        }
        self.visits[routine] = Visit::UnderWay;
        let mut summary = RoutineSummary::default();
        let mut repeats = 0;
        let mut operands = 0;
        for index in 0..self.routines[routine].len() {
            let (op, offset) = self.routines[routine][index];
            let mut held = repeats;
            match op {
                Op::Repeat => repeats += 1,
                Op::Loop(_) => repeats -= 1,
                Op::Call(callee) if matches!(self.visits[callee as usize], Visit::UnderWay) => {
                    self.routines[routine][index].0 = Op::Jump(callee);
                }
                Op::Call(callee) => {
                    held += 1 + operands;
                    within_limit(beneath + held, offset)?;
                    let inner = self.visit(callee as usize, beneath + held)?;
                    held += inner.cells;
                    summary.effect = summary.effect.max(inner.effect);
                }
                _ => summary.effect = summary.effect.max(Effect::of(op)),
            }
            within_limit(beneath + held, offset)?;
            summary.cells = summary.cells.max(held);
            operands = operands_after(op, operands, self.params);
        }
        self.visits[routine] = Visit::Done(summary);
        Ok(summary)
    }
}

fn within_limit(cells: usize, offset: usize) -> Result<()> {
    if cells <= MAX_CELLS {
        return Ok(());
    }
    let what = "repeats, references and parameters in force at once";
    Err(Fault::at(
        offset,
        format!("more than the limit of {MAX_CELLS} {what}"),
    ))
}

fn most_params(routine: &Routine) -> usize {
    let mut most = 0;
    let mut operands = 0;
    for &(op, _) in routine {
        if matches!(op, Op::Call(_)) {
            most = operands.max(most);
        }
        operands = operands_after(op, operands, 0);
    }
    most
}

/// `params` is how many parameters might be in force. A command leaves no operands.
fn operands_after(op: Op, before: usize, params: usize) -> usize {
    match op {
        Op::Number(_) | Op::Rank | Op::Rand | Op::Param(_) => before + 1,
        Op::Params => before + params,
        Op::Negate => before,
        Op::Apply(_) => before - 1,
        _ => 0,
    }
}

impl Effect {
    fn of(op: Op) -> Self {
        match op {
            Op::Fire(..) => Self::Fires,
            Op::Change(Channel::Direction, Reference::Aim) => Self::Tracks,
            Op::Change(Channel::Speed, _) => Self::ChangesSpeed,
            Op::Change(..) => Self::Curves,
            _ => Self::Drifts,
        }
    }

    fn shape(self) -> Shape {
        match self {
            Self::Drifts => Shape::Pearl,
            Self::ChangesSpeed => Shape::Rice,
            Self::Curves => Shape::Petal,
            Self::Tracks => Shape::Flame,
            Self::Fires => Shape::Star,
        }
    }
}

//! Elements into routines: runs of ops that refer to each other by number.

use std::collections::BTreeMap;

use barrage::bulletml::{Channel, CodeAddress, Op, Operator, Reference};
use barrage::{Look, Number, Shape, Tint};
use roxmltree::Document;

use super::element::{Element, excerpt};
use super::formula::{MAX_PARAMS, formula};
use crate::error::Log;
use crate::reader::{Result, likeliest};

const MAX_TOPS: usize = 256;
const DEFINITIONS: &[&str] = &["action", "bullet", "fire"];
const ACTIONS: &[&str] = &["action", "actionRef"];
const BULLETS: &[&str] = &["bullet", "bulletRef"];
/// All that libbulletml can run. The specification has the first two only in a `fire`.
const RUNNABLE: &[&str] = &[
    "bullet",
    "bulletRef",
    "fire",
    "fireRef",
    "wait",
    "repeat",
    "changeDirection",
    "changeSpeed",
    "accel",
    "vanish",
    "action",
    "actionRef",
];
const COMMANDS: &[&str] = RUNNABLE.split_at(BULLETS.len()).1;
const DIRECTION_TYPES: &[(&str, Reference)] = &[
    ("aim", Reference::Aim),
    ("absolute", Reference::Absolute),
    ("relative", Reference::Relative),
    ("sequence", Reference::Sequence),
];
const OTHER_TYPES: &[(&str, Reference)] = DIRECTION_TYPES.split_at(1).1;
/// Handed to each `<bullet>` in turn, in an order that keeps neighbours unlike.
const TINTS: [Tint; 5] = [
    Tint::Red,
    Tint::Blue,
    Tint::Orange,
    Tint::Violet,
    Tint::Pink,
];

/// A file before linking. An address in a `Call` or a `Fire` is a routine's number, and one in a
/// `Loop` counts from its routine's start.
pub(super) struct Program {
    pub routines: Vec<Routine>,
    pub tops: Vec<CodeAddress>,
}

/// Each op, with the byte of the file that it came from.
pub(super) type Routine = Vec<(Op, usize)>;

struct Compiler<'a> {
    is_horizontal: bool,
    /// The routine of each element that can be referred to, by its offset.
    definitions: BTreeMap<usize, CodeAddress>,
    /// The same, by name and label.
    labels: BTreeMap<(&'a str, &'a str), CodeAddress>,
    routines: Vec<Routine>,
    routine: Routine,
    bullets: usize,
    log: &'a Log,
}

pub(super) fn compile(document: &Document, log: &Log) -> Result<Program> {
    let root = Element(document.root_element());
    if root.name() != "bulletml" {
        let name = excerpt(root.name());
        return Err(root.fault(format!("the file must be a <bulletml>, not a <{name}>")));
    }
    root.refuse_misspelt_attribute()?;
    root.tolerate(DEFINITIONS, &[], log)?;
    let elements = root.0.descendants().map(Element);
    let definitions: Vec<_> = elements
        .filter(|it| DEFINITIONS.contains(&it.name()))
        .filter(|it| it.label().is_some() || it.0.parent() == Some(root.0))
        .collect();
    let mut compiler = Compiler {
        is_horizontal: root.kind(&[("none", false), ("vertical", false), ("horizontal", true)])?,
        definitions: BTreeMap::new(),
        labels: BTreeMap::new(),
        routines: vec![Routine::new(); definitions.len()],
        routine: Routine::new(),
        bullets: 0,
        log,
    };
    for (number, &element) in (0..).zip(&definitions) {
        compiler.declare(element, number)?;
    }
    for (number, &element) in definitions.iter().enumerate() {
        compiler.routines[number] = compiler.routine(element, |it| it.body(element))?;
    }
    Ok(Program {
        routines: compiler.routines,
        tops: tops(root, &definitions)?,
    })
}

fn tops(root: Element, definitions: &[Element]) -> Result<Vec<CodeAddress>> {
    let is_top = |it: Element| it.name() == "action" && it.label().unwrap_or("").starts_with("top");
    let numbers = (0..).zip(definitions).filter(|&(_, &it)| is_top(it));
    let tops: Vec<_> = numbers.map(|(number, _)| number).collect();
    match tops.get(MAX_TOPS) {
        Some(&extra) => {
            let cause = format!("more than the limit of {MAX_TOPS} `top` actions");
            Err(definitions[extra as usize].fault(cause))
        }
        None if tops.is_empty() => {
            Err(root.fault("nothing would run: no <action> has a label that starts with `top`"))
        }
        None => Ok(tops),
    }
}

impl<'a> Compiler<'a> {
    /// Of two with one label the later counts, as in libbulletml; real files rely on it.
    fn declare(&mut self, element: Element<'a>, number: CodeAddress) -> Result<()> {
        self.definitions.insert(element.offset(), number);
        if let Some(label) = element.label()
            && self
                .labels
                .insert((element.name(), label), number)
                .is_some()
            && label.contains(char::REPLACEMENT_CHARACTER)
        {
            let cause = "this label cannot be told from another; save the file as UTF-8";
            return Err(element.fault(cause));
        }
        Ok(())
    }

    fn routine(
        &mut self,
        element: Element,
        write: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<Routine> {
        let outer = std::mem::take(&mut self.routine);
        write(self)?;
        self.emit(Op::Return, element);
        Ok(std::mem::replace(&mut self.routine, outer))
    }

    fn emit(&mut self, op: Op, element: Element) {
        self.routine.push((op, element.offset()));
    }

    /// An element where it stands. One that has a label is a routine too, and is compiled once.
    fn command(&mut self, element: Element) -> Result<()> {
        let Some(&routine) = self.definitions.get(&element.offset()) else {
            return self.body(element);
        };
        self.emit(Op::Params, element);
        self.emit(Op::Call(routine), element);
        Ok(())
    }

    fn body(&mut self, element: Element) -> Result<()> {
        match element.name() {
            "action" => self.action(element),
            "fire" => self.fire(element),
            "bullet" => self.bullet(element),
            "repeat" => self.repeat(element),
            "wait" => self.take(element, Op::Wait),
            "vanish" => {
                self.emit(Op::Vanish, element);
                element.text().map(drop)
            }
            "changeDirection" => self.change(element, "direction", Channel::Direction),
            "changeSpeed" => self.change(element, "speed", Channel::Speed),
            "accel" => self.accel(element),
            _ => self.reference(element),
        }
    }

    fn action(&mut self, element: Element) -> Result<()> {
        let children: Vec<_> = element.children().collect();
        match children.iter().all(|it| RUNNABLE.contains(&it.name())) {
            true => element.tolerate(COMMANDS, &children, self.log)?,
            // Anything else makes libbulletml crash.
            false => element.allow(COMMANDS)?,
        }
        // An empty action still comes after the wait before it.
        if children.is_empty() {
            self.emit(Op::Number(Number::ZERO), element);
            self.emit(Op::Wait, element);
        }
        self.in_turn(&children)
    }

    fn fire(&mut self, element: Element) -> Result<()> {
        let names = ["direction", "speed", "bullet", "bulletRef"];
        let run = element.run_from(BULLETS, RUNNABLE, self.log);
        element.tolerate(&names, run.as_deref().unwrap_or_default(), self.log)?;
        self.course(element)?;
        let run = run?;
        self.command(run[0])?;
        self.in_turn(&run[1..])
    }

    /// A bullet with no `fire` of its own goes as the last one did, unless it says otherwise.
    fn in_turn(&mut self, commands: &[Element]) -> Result<()> {
        for &command in commands {
            if BULLETS.contains(&command.name()) {
                for op in [Op::Speed, Op::Direction] {
                    self.emit(Op::Number(Number::ZERO), command);
                    self.emit(op(Reference::Sequence), command);
                }
            }
            self.command(command)?;
        }
        Ok(())
    }

    fn repeat(&mut self, element: Element) -> Result<()> {
        let names = ["times", "action", "actionRef"];
        let run = element.run_from(ACTIONS, RUNNABLE, self.log);
        element.tolerate(&names, run.as_deref().unwrap_or_default(), self.log)?;
        self.take(element.required("times", self.log)?, Op::Repeat)?;
        let body = self.routine.len() as CodeAddress;
        self.in_turn(&run?)?;
        self.emit(Op::Loop(body), element);
        Ok(())
    }

    /// libbulletml runs a bullet's `action`s first, and then its `actionRef`s.
    fn bullet(&mut self, element: Element) -> Result<()> {
        element.tolerate(
            &["direction", "speed", "action", "actionRef"],
            &[],
            self.log,
        )?;
        self.course(element)?;
        let look = Look {
            shape: Shape::Pearl,
            tint: TINTS[self.bullets % TINTS.len()],
        };
        self.bullets += 1;
        let named = |&name| element.children().filter(move |it| it.name() == name);
        let mut actions = ACTIONS.iter().flat_map(named);
        let mut life = None;
        if let Some(first) = actions.next() {
            let routine = self.routine(element, |compiler| {
                compiler.command(first)?;
                actions.try_for_each(|action| {
                    compiler.emit(Op::Yield, action);
                    compiler.command(action)
                })
            })?;
            life = Some(self.routines.len() as CodeAddress);
            self.routines.push(routine);
        }
        self.emit(Op::Fire(look, life), element);
        Ok(())
    }

    /// The speed and the direction of a `fire` or a `bullet`.
    fn course(&mut self, element: Element) -> Result<()> {
        if let Some(speed) = element.optional("speed", self.log) {
            let basis = self.value(speed)?;
            self.emit(Op::Speed(basis), speed);
        }
        if let Some(direction) = element.optional("direction", self.log) {
            let basis = self.value(direction)?;
            self.emit(Op::Direction(basis), direction);
        }
        Ok(())
    }

    fn change(&mut self, element: Element, name: &str, channel: Channel) -> Result<()> {
        element.tolerate(&[name, "term"], &[], self.log)?;
        self.take(element.required("term", self.log)?, Op::Term)?;
        let basis = self.value(element.required(name, self.log)?)?;
        self.emit(Op::Change(channel, basis), element);
        Ok(())
    }

    fn accel(&mut self, element: Element) -> Result<()> {
        element.tolerate(&["horizontal", "vertical", "term"], &[], self.log)?;
        self.take(element.required("term", self.log)?, Op::Term)?;
        let axes = match self.is_horizontal {
            true => [
                ("vertical", Channel::DriftX),
                ("horizontal", Channel::DriftY),
            ],
            false => [
                ("horizontal", Channel::DriftX),
                ("vertical", Channel::DriftY),
            ],
        };
        for (name, channel) in axes {
            if let Some(part) = element.optional(name, self.log) {
                let basis = self.value(part)?;
                self.emit(Op::Change(channel, basis), part);
            }
        }
        Ok(())
    }

    /// A number that has a `type`. A horizontal pattern is turned here, so that its left is down.
    fn value(&mut self, element: Element) -> Result<Reference> {
        let basis = element.kind(match element.name() {
            "direction" => DIRECTION_TYPES,
            _ => OTHER_TYPES,
        })?;
        self.formula(element)?;
        match (self.is_horizontal, element.name(), basis) {
            (true, "direction", Reference::Absolute) => {
                self.emit(Op::Number(Number::from_int(90)), element);
                self.emit(Op::Apply(Operator::Subtract), element);
            }
            (true, "horizontal", _) => self.emit(Op::Negate, element),
            _ => {}
        }
        Ok(basis)
    }

    fn reference(&mut self, element: Element) -> Result<()> {
        element.allow(&["param"])?;
        if let Some(extra) = element.children().nth(MAX_PARAMS) {
            return Err(extra.fault(format!("more than the limit of {MAX_PARAMS} parameters")));
        }
        let routine = self.target_of(element)?;
        element.children().try_for_each(|it| self.formula(it))?;
        self.emit(Op::Call(routine), element);
        Ok(())
    }

    fn target_of(&self, reference: Element) -> Result<CodeAddress> {
        let name = reference.name().trim_end_matches("Ref");
        let Some(label) = reference.label() else {
            return Err(reference.fault(format!("<{name}Ref> is missing its `label`")));
        };
        self.labels.get(&(name, label)).copied().ok_or_else(|| {
            let label = excerpt(label);
            let known = self.labels.keys();
            let known = known.filter(|it| it.0 == name && it.1.len() <= 60);
            let meant = likeliest(&label, known.map(|it| it.1));
            let hint = meant.map(|it| format!("; did you mean `{}`?", excerpt(it)));
            let hint = hint.unwrap_or_default();
            reference.fault(format!("no <{name}> has the label `{label}`{hint}"))
        })
    }

    /// `element`'s formula, and the op that takes its value.
    fn take(&mut self, element: Element, op: Op) -> Result<()> {
        self.formula(element)?;
        self.emit(op, element);
        Ok(())
    }

    fn formula(&mut self, element: Element) -> Result<()> {
        let ops = formula(element)?.into_iter();
        self.routine.extend(ops.map(|op| (op, element.offset())));
        Ok(())
    }
}

//! Formulas, into postfix ops.

use barrage::Number;
use barrage::bulletml::{Op, Operator, Script};

use super::element::{Element, excerpt};
use crate::error::Fault;
use crate::reader::Result;

pub(super) const MAX_PARAMS: usize = 16;
const MAX_BRACKETS: usize = 64;

// A sum and a product can be waiting outside each bracket, and the earlier parameters beneath.
const _: () = assert!(MAX_PARAMS + 2 * (MAX_BRACKETS + 1) < Script::MAX_OPERANDS);

/// The ops that leave the value of `element`'s text as an operand.
pub(super) fn formula(element: Element) -> Result<Vec<Op>> {
    let text = element.text()?;
    let mut parser = Parser {
        rest: &text,
        end: text.last().map_or(0, |&(offset, _)| offset + 1),
        ops: Vec::new(),
    };
    if parser.peek().is_none() {
        return Err(element.fault(format!("<{}> has no number", element.name())));
    }
    parser.sum(0)?;
    match parser.peek() {
        Some(_) => Err(parser.expected("an operator: + - * / or %")),
        None => Ok(parser.ops),
    }
}

struct Parser<'a> {
    rest: &'a [(usize, char)],
    end: usize,
    ops: Vec<Op>,
}

impl Parser<'_> {
    fn sum(&mut self, depth: usize) -> Result<()> {
        self.product(depth)?;
        while let Some(op) = self.take(&[('+', Operator::Add), ('-', Operator::Subtract)]) {
            self.product(depth)?;
            self.ops.push(Op::Apply(op));
        }
        Ok(())
    }

    fn product(&mut self, depth: usize) -> Result<()> {
        use Operator::{Divide, Multiply, Remainder};
        self.signed(depth)?;
        while let Some(op) = self.take(&[('*', Multiply), ('/', Divide), ('%', Remainder)]) {
            self.signed(depth)?;
            self.ops.push(Op::Apply(op));
        }
        Ok(())
    }

    fn signed(&mut self, depth: usize) -> Result<()> {
        let mut is_negative = false;
        while let Some(is_minus) = self.take(&[('+', false), ('-', true)]) {
            is_negative ^= is_minus;
        }
        match self.peek() {
            Some('(') => self.bracket(depth + 1)?,
            Some('$') => self.variable()?,
            Some('0'..='9' | '.') => self.number()?,
            _ => return Err(self.expected("a number, a variable or `(`")),
        }
        self.ops.extend(is_negative.then_some(Op::Negate));
        Ok(())
    }

    fn bracket(&mut self, depth: usize) -> Result<()> {
        let opening = self.offset();
        if depth > MAX_BRACKETS {
            let cause =
                format!("more than the limit of {MAX_BRACKETS} brackets inside one another");
            return Err(Fault::at(opening, cause));
        }
        self.rest = &self.rest[1..];
        self.sum(depth)?;
        match (self.take(&[(')', ())]), self.peek()) {
            (Some(()), _) => Ok(()),
            (None, Some(_)) => Err(self.expected("an operator or `)`")),
            (None, None) => Err(Fault::at(opening, "this `(` is never closed")),
        }
    }

    fn variable(&mut self) -> Result<()> {
        let offset = self.offset();
        self.rest = &self.rest[1..];
        let name = self.word(|it| it.is_ascii_alphanumeric());
        self.ops.push(match (name.as_str(), name.parse::<usize>()) {
            ("rank", _) => Op::Rank,
            ("rand", _) => Op::Rand,
            (_, Ok(place @ 1..=MAX_PARAMS)) => Op::Param(place as u8 - 1),
            _ => {
                let cause = format!(
                    "unknown variable `${}`; use $rank, $rand, or $1 to ${MAX_PARAMS}",
                    excerpt(&name)
                );
                return Err(Fault::at(offset, cause));
            }
        });
        Ok(())
    }

    fn number(&mut self) -> Result<()> {
        let offset = self.offset();
        let text = self.word(|it| it.is_ascii_digit() || it == '.');
        let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
        if text == "." || fraction.contains('.') {
            let cause = format!("`{}` is not a number", excerpt(&text));
            return Err(Fault::at(offset, cause));
        }
        // With only digits left, nothing but its size can stop it from parsing.
        let billionths = format!("{whole}{fraction:0<9.9}")
            .parse()
            .unwrap_or(i64::MAX);
        let rounds_up = fraction.as_bytes().get(9) >= Some(&b'5');
        let value = Number::from_raw(billionths.saturating_add(rounds_up.into()));
        self.ops.push(Op::Number(value));
        Ok(())
    }

    /// The next character after any spaces.
    fn peek(&mut self) -> Option<char> {
        self.word(char::is_whitespace);
        self.rest.first().map(|&(_, it)| it)
    }

    /// What the next character means, if it is among `choices`.
    fn take<T: Copy>(&mut self, choices: &[(char, T)]) -> Option<T> {
        let next = self.peek()?;
        let &(_, meaning) = choices.iter().find(|&&(it, _)| it == next)?;
        self.rest = &self.rest[1..];
        Some(meaning)
    }

    fn word(&mut self, belongs: fn(char) -> bool) -> String {
        let length = self.rest.iter().take_while(|&&(_, it)| belongs(it)).count();
        let (word, rest) = self.rest.split_at(length);
        self.rest = rest;
        word.iter().map(|&(_, it)| it).collect()
    }

    fn offset(&self) -> usize {
        self.rest.first().map_or(self.end, |&(offset, _)| offset)
    }

    fn expected(&self, wanted: &str) -> Fault {
        let cause = match self.rest.first() {
            Some((_, found)) => format!("`{found}` comes where the formula needs {wanted}"),
            None => format!("the formula ends where it needs {wanted}"),
        };
        Fault::at(self.offset(), cause)
    }
}

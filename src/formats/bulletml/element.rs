//! Elements, checked against what the specification allows in each.

use roxmltree::Node;

use crate::error::{Fault, Log};
use crate::reader::{Result, likeliest};

/// Every element that libbulletml knows. It refuses a file with any other.
const KNOWN: [&str; 20] = [
    "bulletml",
    "action",
    "actionRef",
    "bullet",
    "bulletRef",
    "fire",
    "fireRef",
    "repeat",
    "times",
    "wait",
    "vanish",
    "changeDirection",
    "changeSpeed",
    "accel",
    "direction",
    "speed",
    "horizontal",
    "vertical",
    "term",
    "param",
];

/// Its namespace, if it has one, is ignored.
#[derive(Clone, Copy)]
pub(super) struct Element<'a>(pub Node<'a, 'a>);

impl<'a> Element<'a> {
    pub fn name(self) -> &'a str {
        self.0.tag_name().name()
    }

    pub fn offset(self) -> usize {
        self.0.range().start
    }

    pub fn fault(self, cause: impl Into<String>) -> Fault {
        Fault::at(self.offset(), cause)
    }

    pub fn label(self) -> Option<&'a str> {
        self.0.attribute("label").map(str::trim)
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.0.children().filter(Node::is_element).map(Self)
    }

    /// Refuses text, and any child that is not one of `names`. Order is free, as in libbulletml.
    pub fn allow(self, names: &[&str]) -> Result<()> {
        self.allow_where(names, |_| false)
    }

    /// The same, but that a known element out of its place only gets a warning. libbulletml runs
    /// those that are `run`, and ignores the rest.
    pub fn tolerate(self, names: &[&str], run: &[Self], log: &Log) -> Result<()> {
        self.allow_where(names, |child| {
            let is_known = KNOWN.contains(&child.name());
            let fate = match run.iter().any(|it| it.0 == child.0) {
                true => "run in its turn",
                false => "ignored",
            };
            if is_known {
                let (parent, name) = (self.name(), child.name());
                let cause =
                    format!("<{parent}> should not hold <{name}>; it is {fate}, as in libbulletml");
                log.warn(child.fault(cause));
            }
            is_known
        })
    }

    fn allow_where(self, names: &[&str], is_tolerated: impl Fn(Self) -> bool) -> Result<()> {
        let parent = self.name();
        let mut texts = self.0.children().filter(Node::is_text);
        let stray = texts.find_map(|it| characters(it).find(|(_, it)| !it.is_whitespace()));
        if let Some((offset, _)) = stray {
            return Err(Fault::at(offset, format!("<{parent}> cannot hold text")));
        }
        for child in self.children() {
            child.refuse_misspelt_attribute()?;
            if !names.contains(&child.name()) && !is_tolerated(child) {
                let hint = match likeliest(child.name(), names.iter().copied()) {
                    Some(meant) => format!("did you mean <{meant}>?"),
                    None if names.is_empty() => "it holds nothing".into(),
                    None => format!("it can hold <{}>", names.join(">, <")),
                };
                let name = excerpt(child.name());
                return Err(child.fault(format!("<{parent}> cannot hold <{name}>; {hint}")));
            }
        }
        Ok(())
    }

    /// The first child called `name`, if there is one.
    pub fn optional(self, name: &str, log: &Log) -> Option<Self> {
        let mut found = self.children().filter(|it| it.name() == name);
        let first = found.next();
        for extra in found {
            let rule = self.rule("should hold only one", &[name]);
            log.warn(extra.fault(format!("{rule}; this is ignored, as in libbulletml")));
        }
        first
    }

    pub fn required(self, name: &str, log: &Log) -> Result<Self> {
        let child = self.optional(name, log);
        child.ok_or_else(|| self.fault(self.rule("is missing its", &[name])))
    }

    /// What libbulletml runs of a `repeat` or a `fire`: the first child that has the first of
    /// `names`, or else the second, and then each of `commands` that follows it.
    pub fn run_from(self, names: &[&str], commands: &[&str], log: &Log) -> Result<Vec<Self>> {
        let place_of = |&name| self.children().position(|it| it.name() == name);
        let first = names.iter().find_map(place_of);
        let first = first.ok_or_else(|| self.fault(self.rule("is missing its", names)))?;
        for (place, child) in self.children().enumerate() {
            if place != first && names.contains(&child.name()) {
                let fate = if place < first {
                    "ignored"
                } else {
                    "run in its turn"
                };
                let rule = self.rule("should hold only one", names);
                log.warn(child.fault(format!("{rule}; this is {fate}, as in libbulletml")));
            }
        }
        let run = self.children().skip(first);
        Ok(run.filter(|it| commands.contains(&it.name())).collect())
    }

    /// Which of `choices` its `type` is. The first is the default.
    pub fn kind<T: Copy>(self, choices: &[(&str, T)]) -> Result<T> {
        let Some(attribute) = self.0.attribute_node("type") else {
            return Ok(choices[0].1);
        };
        let value = attribute.value().trim();
        let choice = choices.iter().find(|(name, _)| *name == value);
        choice.map(|&(_, it)| it).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
            let name = self.name();
            let value = excerpt(value);
            let names = names.join("\", \"");
            let cause = format!("<{name}> has no type \"{value}\"; use one of \"{names}\"");
            Fault::at(attribute.range().start, cause)
        })
    }

    /// Its text without any comments, and the byte of the file at which each character is.
    pub fn text(self) -> Result<Vec<(usize, char)>> {
        if let Some(child) = self.children().next() {
            let parent = self.name();
            let name = excerpt(child.name());
            return Err(child.fault(format!("<{parent}> holds a number, not <{name}>")));
        }
        let texts = self.0.children().filter(Node::is_text);
        Ok(texts.flat_map(characters).collect())
    }

    /// Editors add attributes of their own, which do no harm. A misspelt `type` would.
    pub fn refuse_misspelt_attribute(self) -> Result<()> {
        for attribute in self.0.attributes() {
            let name = attribute.name();
            if let Some(meant) = likeliest(name, ["type", "label"]).filter(|&it| it != name) {
                let cause = format!("unknown attribute `{name}`; did you mean `{meant}`?");
                return Err(Fault::at(attribute.range().start, cause));
            }
        }
        Ok(())
    }

    fn rule(self, verb: &str, names: &[&str]) -> String {
        format!("<{}> {verb} <{}>", self.name(), names.join("> or <"))
    }
}

/// As much of the file's own words as a message can carry.
pub(super) fn excerpt(text: &str) -> String {
    let printable = |it: char| if it.is_control() { '?' } else { it };
    text.chars().take(60).map(printable).collect()
}

/// The parser has turned each CRLF into one character, so the file is followed alongside.
fn characters<'a>(node: Node<'a, 'a>) -> impl Iterator<Item = (usize, char)> {
    let file = node.document().input_text();
    let mut next = node.range().start;
    node.text().unwrap_or_default().chars().map(move |it| {
        let offset = next;
        let is_crlf = file.as_bytes().get(offset..offset + 2) == Some(b"\r\n");
        next += it.len_utf8() + usize::from(is_crlf);
        (offset, it)
    })
}
